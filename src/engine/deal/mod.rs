//! What is asked of a new game, and how its secret is drawn.

pub(super) mod list_name;
pub(super) mod pool;
pub(super) mod recent;

use std::collections::HashSet;
use std::ops::RangeInclusive;

use jiff::civil::Date;
use unicode_normalization::UnicodeNormalization;

use crate::engine::game::Game;
use crate::engine::game::lives::Lives;
use crate::engine::letters::clue::Clue;
use crate::engine::letters::list::WordList;
use crate::engine::letters::rules::LetterRules;
use crate::engine::letters::seed::lowest_hash;
use crate::engine::letters::word::Word;
use list_name::ListName;
use pool::{Difficulty, Pool};
use recent::RecentWords;

/// What `new` or `play` asks for. It takes no word list to make one.
#[derive(Clone, Debug)]
pub(crate) struct Deal {
    pub(crate) pick: Pick,
    /// The bounds on the number of letters.
    pub(crate) length: RangeInclusive<usize>,
    pub(crate) difficulty: Option<Difficulty>,
    pub(crate) lives: Lives,
    pub(crate) clue: ClueChoice,
    pub(crate) evil: bool,
    /// Those that spell the list and a chosen word.
    pub(crate) rules: LetterRules,
    /// Whether a running game is kept instead.
    pub(crate) resumes: bool,
    /// The name of the word list, unless the list was piped in or there is none.
    pub(crate) list_name: Option<ListName>,
}

/// How the secret is chosen.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Pick {
    /// Among the words not used lately.
    Random,
    /// By this text and the set of words alone.
    Seed(String),
    /// As the seed `YYYY-MM-DD`.
    Daily(Date),
    /// The word that was missed the longest ago.
    Missed,
    /// By the player.
    Word(Word),
}

/// What the board shows beside the blanks.
#[derive(Clone, Debug)]
pub(crate) enum ClueChoice {
    /// The list's clue, where the game allows one.
    Listed,
    Own(Clue),
    Hidden,
}

impl Deal {
    /// The words of `list` that may be dealt.
    pub(crate) fn pool(&self, list: WordList) -> Pool {
        let mut pool = Pool::new(list, &self.length);
        if let Some(difficulty) = self.difficulty {
            pool.narrow_to(difficulty, self.rules);
        }
        pool
    }

    /// Today, if the daily word is asked for.
    pub(crate) fn day(&self) -> Option<Date> {
        match self.pick {
            Pick::Daily(day) => Some(day),
            _ => None,
        }
    }

    /// Turns this into the deal for the further games of a sitting. They abandon no game,
    /// and a seed or a chosen word, with that word's clue, gives way to random words.
    pub(crate) fn prepare_next_game(&mut self) {
        self.resumes = true;
        if !self.picks_from_list() && matches!(self.clue, ClueChoice::Own(_)) {
            self.clue = ClueChoice::Listed;
        }
        if matches!(self.pick, Pick::Seed(_) | Pick::Word(_)) {
            self.pick = Pick::Random;
        }
    }

    pub(super) fn picks_from_list(&self) -> bool {
        !matches!(self.pick, Pick::Word(_))
    }

    /// The secret, if `pool` has one. `missed` has the words to practise, the most due
    /// first, and `roll` is a random number.
    pub(super) fn draw<'a>(
        &'a self,
        pool: &'a Pool,
        used: &mut RecentWords,
        missed: &[Word],
        roll: u64,
    ) -> Option<&'a Word> {
        match &self.pick {
            Pick::Random => draw_unused(pool, used, &roll.to_string()),
            Pick::Seed(seed) => lowest_hash(&seed.nfc().collect::<String>(), pool.words()),
            Pick::Daily(day) => lowest_hash(&day.to_string(), pool.words()),
            Pick::Missed => pool.first_of(missed),
            Pick::Word(word) => Some(word),
        }
    }

    pub(super) fn game(&self, secret: &Word, list: &WordList) -> Game {
        // A missed word stays the secret, so that winning clears it.
        let evil = self.evil && self.picks_from_list() && self.pick != Pick::Missed;
        // An evil host may swap the word that the clue is for, and a hard game has no help.
        let allows_listed_clue =
            self.picks_from_list() && !self.evil && self.difficulty != Some(Difficulty::Hard);
        let clue = match &self.clue {
            ClueChoice::Listed if allows_listed_clue => {
                list.clue(secret).and_then(|clue| clue.masking(secret, self.rules))
            }
            ClueChoice::Own(clue) => Some(clue.clone()),
            ClueChoice::Listed | ClueChoice::Hidden => None,
        };
        let game = Game::with_rules(secret.clone(), self.lives, list, self.rules);
        game.dealt_with(clue, evil, self.day())
    }
}

/// A word that has not been used. If all have, they are forgotten, for another round.
fn draw_unused<'a>(pool: &'a Pool, used: &mut RecentWords, seed: &str) -> Option<&'a Word> {
    // In a long list the first draw is nearly always unused, which spares the filter.
    let first = lowest_hash(seed, pool.words())?;
    if !used.contains(first) {
        return Some(first);
    }
    if let Some(secret) = lowest_hash(seed, used.leaving_out(pool.words())) {
        return Some(secret);
    }
    let last = used.forget(&pool.words().map(Word::as_str).collect::<HashSet<_>>());
    // A round does not open with the word that closed the one before.
    let others = pool.words().filter(|word| Some(word.as_str()) != last.as_deref());
    Some(lowest_hash(seed, others).unwrap_or(first))
}
