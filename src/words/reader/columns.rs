//! The names of columns, and which cells of a row they make the word and the clue.

use super::rows::Cell;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Role {
    Word,
    /// The word, but only beside a clue's column and where nothing is a `Word`.
    Term,
    Clue,
    /// A clue that is dropped if too long, where a `Clue` takes its word with it.
    Gloss,
}

/// The better name first. Each may be plural, and in any case.
const NAMES: [(&str, Role); 14] = [
    ("word", Role::Word),
    ("phrase", Role::Word),
    ("term", Role::Term),
    ("answer", Role::Term),
    ("clue", Role::Clue),
    ("hint", Role::Clue),
    ("category", Role::Clue),
    ("translation", Role::Gloss),
    ("meaning", Role::Gloss),
    ("definition", Role::Gloss),
    ("question", Role::Gloss),
    ("theme", Role::Gloss),
    ("topic", Role::Gloss),
    ("genre", Role::Gloss),
];

/// What a header's cell or a JSON key announces. The better name sorts first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Name {
    pub(super) role: Role,
    rank: u8,
}

impl Name {
    pub(super) const WORD: Self = Self { role: Role::Word, rank: 0 };
    const CLUE: Self = Self { role: Role::Clue, rank: 0 };
    pub(super) const GLOSS: Self = Self { role: Role::Gloss, rank: u8::MAX };

    pub(super) fn of(cell: &Cell<'_>) -> Option<Self> {
        let text = cell.entry().trim_end_matches(':');
        let text = text.strip_suffix(['s', 'S']).unwrap_or(text);
        let (rank, (_, role)) =
            (0..).zip(NAMES).find(|(_, (name, _))| text.eq_ignore_ascii_case(name))?;
        Some(Self { role, rank })
    }
}

/// A row's word and clue, still decorated.
pub(super) struct Picked<'a> {
    pub(super) word: Cell<'a>,
    pub(super) clue: Option<(Role, Cell<'a>)>,
}

pub(super) struct Columns {
    pub(super) names: Vec<Option<Name>>,
    pub(super) word: usize,
}

impl Columns {
    /// `None` if no name is for the words.
    pub(super) fn new(names: Vec<Option<Name>>) -> Option<Self> {
        let (best, word) =
            names.iter().zip(0..).filter_map(|(name, at)| Some(((*name)?, at))).min()?;
        let columns = Self { names, word };
        (best.role == Role::Word || (best.role == Role::Term && columns.has_clue()))
            .then_some(columns)
    }

    /// A word and its clue, after `lead` columns.
    pub(super) fn pair(lead: usize) -> Self {
        let names = [vec![None; lead], vec![Some(Name::WORD), Some(Name::CLUE)]].concat();
        Self { names, word: lead }
    }

    /// A word and its clue, in the first columns after `lead` that are not named for a clue.
    pub(super) fn unnamed(mut names: Vec<Option<Name>>, lead: usize) -> Option<Self> {
        let free =
            names.iter_mut().skip(lead).filter(|name| name.is_none_or(|it| it.role < Role::Clue));
        free.zip([Name::WORD, Name::GLOSS]).for_each(|(name, given)| *name = Some(given));
        Self::new(names)
    }

    pub(super) fn has_two_words(&self) -> bool {
        self.names[self.word].is_some_and(|name| self.count(name.role) > 1)
    }

    pub(super) fn count(&self, role: Role) -> usize {
        self.names.iter().flatten().filter(|name| name.role == role).count()
    }

    pub(super) fn has_clue(&self) -> bool {
        self.count(Role::Clue) + self.count(Role::Gloss) > 0
    }

    /// The clue is the filled cell with the best name.
    pub(super) fn pick<'a>(&self, cells: impl Iterator<Item = Cell<'a>>) -> Picked<'a> {
        let (mut picked, mut best) = (Picked { word: Cell::EMPTY, clue: None }, None);
        for (at, (&name, cell)) in self.names.iter().zip(cells).enumerate() {
            if at == self.word {
                picked.word = cell;
            } else if let Some(name) = name.filter(|name| name.role >= Role::Clue)
                && !cell.text().is_empty()
                && best.is_none_or(|best| name < best)
            {
                (picked.clue, best) = (Some((name.role, cell)), Some(name));
            }
        }
        picked
    }
}
