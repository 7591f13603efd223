//! The rounds. A round is one pass through a list in one language, in which no word comes twice.

use rustc_hash::FxHashSet;

use super::played::{Index, PlayedWord, push_within_limit};
use super::pool::Pool;
use crate::engine::game::provenance::ListName;
use crate::engine::letters::language::Language;
use crate::engine::letters::seed::lowest_hash;
use crate::engine::letters::word::Word;

/// The list from which a word was dealt.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum DealtFrom {
    List(ListName),
    /// A list on standard input. All such lists count as one.
    Pipe,
    /// An earlier release did not record the list, so the word is in the round of every list.
    Unknown,
}

impl From<Option<&ListName>> for DealtFrom {
    /// Converts the name of a list. Only a piped list has none.
    fn from(name: Option<&ListName>) -> Self {
        name.cloned().map_or(Self::Pipe, Self::List)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct DealtWord {
    pub(crate) word: PlayedWord,
    pub(crate) from: DealtFrom,
}

/// The list and the language that identify a round.
pub(crate) struct Round {
    pub(crate) list: DealtFrom,
    pub(crate) language: Option<Language>,
}

impl Round {
    fn includes(&self, DealtWord { word, from }: &DealtWord) -> bool {
        // Either column of a user's list can be played, and the English one often has no
        // `--language`. A built-in list has only one language.
        let or_english = |language: Option<Language>| language.unwrap_or_else(Language::english);
        match from {
            DealtFrom::Unknown => true,
            DealtFrom::List(ListName::Builtin(_)) => *from == self.list,
            _ => *from == self.list && or_english(word.language) == or_english(self.language),
        }
    }
}

/// The words that have been dealt in the current round of each list, oldest first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Rounds(pub(crate) Vec<DealtWord>);

impl Rounds {
    pub(in crate::engine) fn index(&self, round: &Round) -> Index {
        let in_round = self.0.iter().enumerate().filter(|(_, dealt)| round.includes(dealt));
        Index::new(in_round.map(|(position, dealt)| (position, dealt.word.clone())), round.language)
    }

    pub(in crate::engine) fn contains(&self, round: &Round, word: &Word) -> bool {
        self.0.iter().any(|it| round.includes(it) && it.word.is(word.as_str(), round.language))
    }

    /// Uses the number `random` to pick a word that `round` has not had. If it has had every word of
    /// `pool`, this avoids only the word that was dealt last.
    pub(super) fn draw<'a>(&self, round: &Round, pool: &'a Pool, random: u64) -> Option<&'a Word> {
        let (dealt, seed) = (self.index(round), &random.to_string());
        lowest_hash(seed, pool.words().filter(|word| !dealt.contains(word))).or_else(|| {
            let last = dealt.among(pool.words()).pop()?;
            lowest_hash(seed, pool.words().filter(|&word| word != last)).or(Some(last))
        })
    }

    /// Takes the words of `pool` out of `round`, so that they can be dealt again.
    pub(in crate::engine) fn start_over(&mut self, round: &Round, pool: &Pool) {
        let dealt = self.index(round);
        let used: FxHashSet<usize> = pool.words().flat_map(|word| dealt.positions(word)).collect();
        let others = self.0.drain(..).enumerate().filter(|(position, _)| !used.contains(position));
        self.0 = others.map(|(_, dealt)| dealt).collect();
    }

    /// Makes `word` the newest word of `round`.
    pub(crate) fn push(&mut self, round: &Round, word: &Word) {
        self.0.retain(|it| !(round.includes(it) && it.word.is(word.as_str(), round.language)));
        let word = PlayedWord::new(word, round.language);
        push_within_limit(&mut self.0, DealtWord { word, from: round.list.clone() });
    }
}
