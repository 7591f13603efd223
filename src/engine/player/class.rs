//! What the games of several players show together.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use jiff::civil::Date;

use super::finished_game::FinishedGame;
use super::list_progress::Lesson;
use crate::engine::deal::played::{Index, PlayedWord};
use crate::engine::letters::language::Language;
use crate::engine::letters::rules::LetterRules;
use crate::engine::letters::word::Word;

/// The number of words that [`Class::most_missed`] returns if there is no lesson.
const MOST_MISSED: usize = 10;

/// A word that was lost, and the language of that game.
type Loss = (Word, Option<Language>);

/// The losses of several players. With a lesson, only the games of its words count.
pub(crate) struct Class<'a> {
    lesson: Option<&'a Lesson>,
    /// The losses of each player.
    losses: Vec<Vec<Loss>>,
}

/// What one player's games add up to. With a lesson, only the games of its words count.
pub(crate) struct Effort {
    pub(crate) wrong: usize,
    pub(crate) hints: usize,
    pub(crate) last_played: Option<Date>,
    /// Whether the player has games from a list with the lesson's name, and none of them counts.
    pub(crate) played_other_words: bool,
}

pub(crate) struct MostMissed {
    /// Each word with the number of players who have lost it.
    pub(crate) words: Vec<(Word, usize)>,
    /// The number of lost words that were left out.
    pub(crate) more: usize,
}

impl<'a> Class<'a> {
    pub(crate) fn new(lesson: Option<&'a Lesson>) -> Self {
        Self { lesson, losses: Vec::new() }
    }

    /// Adds a player who has finished `games`.
    pub(crate) fn add(&mut self, games: &[FinishedGame]) -> Effort {
        let counted: Vec<&FinishedGame> = match self.lesson {
            Some(Lesson { list, language, .. }) => {
                let played = games.iter().map(FinishedGame::played_word);
                let index = Index::new(played.enumerate(), *language);
                let positions: BTreeSet<usize> =
                    list.words().flat_map(|it| index.positions(it)).collect();
                positions.into_iter().map(|position| &games[position]).collect()
            }
            None => games.iter().collect(),
        };
        let lost = counted.iter().filter(|game| !game.is_won());
        self.losses.push(lost.map(|game| (game.word.clone(), game.language())).collect());
        let name = self.lesson.and_then(|lesson| lesson.name.as_ref());
        let is_from_list = |game: &FinishedGame| name.is_some() && game.list() == name;
        Effort {
            wrong: counted.iter().map(|game| game.wrong().count()).sum(),
            hints: counted.iter().filter_map(|game| game.hints()).sum(),
            last_played: counted.iter().filter_map(|game| game.date()).max(),
            played_other_words: games.iter().any(is_from_list)
                && !counted.into_iter().any(is_from_list),
        }
    }

    /// Returns the words that the most players have lost. Ties are in alphabetical order.
    pub(crate) fn most_missed(&self) -> MostMissed {
        let mut counted = Vec::new();
        for (language, words) in self.words_by_language() {
            let players: Vec<_> = self.losses.iter().map(|it| index(it.iter(), language)).collect();
            let count = |word| players.iter().filter(|lost| lost.contains(word)).count();
            counted.extend(
                words.into_iter().map(|it| (it, count(it))).filter(|&(_, count)| count > 0),
            );
        }
        let rules = LetterRules::new(self.lesson.and_then(|lesson| lesson.language), false);
        counted.sort_by_cached_key(|&(word, count)| {
            let letters: Vec<_> =
                word.letters(rules).map(|letter| rules.sort_key(letter)).collect();
            (Reverse(count), letters, word)
        });
        let more =
            if self.lesson.is_some() { 0 } else { counted.len().saturating_sub(MOST_MISSED) };
        counted.truncate(counted.len() - more);
        MostMissed {
            words: counted.into_iter().map(|(word, count)| (word.clone(), count)).collect(),
            more,
        }
    }

    /// Returns the words to count: those of the lesson, or else every word that was lost.
    fn words_by_language(&self) -> Vec<(Option<Language>, BTreeSet<&Word>)> {
        if let Some(Lesson { list, language, .. }) = self.lesson {
            return vec![(*language, list.words().collect())];
        }
        let all = || self.losses.iter().flatten();
        // A loss with no language is counted with the same word in a language, if there is one.
        let with_language = index(all().filter(|(_, it)| it.is_some()), None);
        let mut groups = BTreeMap::new();
        for &(ref word, language) in all() {
            if language.is_some() || !with_language.contains(word) {
                let group = groups.entry(language.map(Language::name));
                group.or_insert((language, BTreeSet::new())).1.insert(word);
            }
        }
        groups.into_values().collect()
    }
}

fn index<'a>(losses: impl Iterator<Item = &'a Loss>, language: Option<Language>) -> Index {
    Index::new(losses.map(|(word, lost_in)| PlayedWord::new(word, *lost_in)).enumerate(), language)
}
