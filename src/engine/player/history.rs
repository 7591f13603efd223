//! The last games before the current one.

use super::record::Record;

/// How many games the history holds.
pub(super) const KEPT_GAMES: usize = 200;

/// The games that count, oldest first.
#[derive(Clone, Debug, Default)]
pub(crate) struct History(Vec<PastGame>);

#[derive(Clone, Debug)]
pub(crate) enum PastGame {
    /// Just as a save had it, with the way to read it. Few commands look at the history, so
    /// this keeps a full one from slowing a move, and an unreadable game from being lost.
    Sealed {
        text: String,
        open: fn(&str) -> Option<Record>,
    },
    Open(Box<Record>),
}

impl PastGame {
    /// `None` if the game is unreadable.
    pub(crate) fn record(&self) -> Option<Record> {
        match self {
            Self::Sealed { text, open } => open(text),
            Self::Open(record) => Some(Record::clone(record)),
        }
    }
}

impl History {
    pub(crate) fn games(&self) -> &[PastGame] {
        &self.0
    }

    /// The games that can be read.
    pub(crate) fn records(&self) -> impl Iterator<Item = Record> {
        self.0.iter().filter_map(PastGame::record)
    }

    pub(crate) fn has_unreadable_games(&self) -> bool {
        self.0.iter().any(|game| game.record().is_none())
    }

    pub(super) fn push(&mut self, record: Record) {
        self.0.push(PastGame::Open(Box::new(record)));
        keep_the_last(&mut self.0, KEPT_GAMES);
    }
}

impl FromIterator<PastGame> for History {
    fn from_iter<I: IntoIterator<Item = PastGame>>(games: I) -> Self {
        Self(games.into_iter().collect())
    }
}

pub(super) fn keep_the_last<T>(items: &mut Vec<T>, count: usize) {
    let excess = items.len().saturating_sub(count);
    items.drain(..excess);
}
