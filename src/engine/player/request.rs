//! What a request for a game does: keep the running one, refuse a day, or deal.

use jiff::civil::Date;

use super::Player;
use super::days::PlayedDay;
use super::event::{Abandoned, Event};

/// What `new` or `play` asks for, as far as it bears on the game that is there.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Request {
    /// Today, if the daily word is asked for.
    pub(crate) day: Option<Date>,
    pub(crate) if_running: IfRunning,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum IfRunning {
    Abandon,
    Resume,
}

#[derive(Debug)]
pub(crate) enum Decision {
    /// The current game stays, for the reason that the event gives.
    Keep(Event),
    /// That day's word has been played, with this result.
    Refuse(PlayedDay),
    Deal,
}

impl Request {
    /// Whether the decision is to deal, whatever the player has played.
    pub(crate) fn always_deals(self) -> bool {
        self.day.is_none() && self.if_running == IfRunning::Abandon
    }

    /// No word list is needed to decide, so a game outlives its list.
    pub(crate) fn decide(self, player: &Player) -> Decision {
        let resumes = self.if_running == IfRunning::Resume && player.is_playing();
        let Some(day) = self.day else {
            return if resumes { Decision::Keep(Event::Shown) } else { Decision::Deal };
        };
        if player.game.facts().day == Some(day) {
            let event = if player.is_playing() { Event::Shown } else { Event::DailyOver };
            return Decision::Keep(event);
        }
        match player.past.played(day) {
            Some(_) if resumes => Decision::Keep(Event::Shown),
            Some(result) => Decision::Refuse(result),
            None if resumes || player.abandons() == Abandoned::AsLost => {
                Decision::Keep(Event::DailyWaits)
            }
            None => Decision::Deal,
        }
    }
}
