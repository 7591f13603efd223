//! Words that have been played, such as the recent words and the missed words.

use std::borrow::Cow;

use rustc_hash::FxHashMap;

use crate::engine::game::provenance::ListName;
use crate::engine::letters::language::Language;
use crate::engine::letters::spelling::neutral_spelling;
use crate::engine::letters::word::Word;

/// The number of games that the history keeps, and the number of recent and of missed words.
pub(crate) const MAX_KEPT: usize = 10_000;

/// Where a word was played, which decides whether two plays are of the same word.
///
/// Across languages, KITAP and the Turkish KİTAP count as one spelling. Within Turkish, KIR and KİR
/// are two words.
#[derive(Clone, Debug)]
pub(crate) struct Scope {
    language: Option<Language>,
    /// The list whose round this is, as text on one line. It is empty for results.
    round: String,
}

impl Scope {
    /// Returns the scope of wins and losses. German MOND and Dutch MOND have separate results, but
    /// a word with no `language` shares the results of every language.
    pub(crate) fn results(language: Option<Language>) -> Self {
        Self { language, round: String::new() }
    }

    /// Returns the scope of the words that were dealt from `list`, which is `None` for piped lists.
    pub(crate) fn round(list: Option<&ListName>, language: Option<Language>) -> Self {
        // No file name has a `/`, so these replacements cannot make two names equal.
        let on_one_line = |it: &ListName| it.to_argument().replace('\n', "/n").replace('\r', "/r");
        Self { language, round: list.map_or("-".into(), on_one_line) }
    }

    fn language_code(&self) -> &'static str {
        self.language.map_or("", Language::code)
    }

    fn includes(&self, line: Line<'_>) -> bool {
        // An empty language or round matches any other. Only migrated words have an empty round.
        let agree = |one: &str, other: &str| one.is_empty() || other.is_empty() || one == other;
        match self.round.as_str() {
            "" => agree(line.language_code, self.language_code()),
            round => agree(line.round, round),
        }
    }

    /// Returns whether `line` is known to be spelled by the rules of this scope's language.
    fn has_spelling_of(&self, line: Line<'_>) -> bool {
        self.language.is_some() && line.language_code == self.language_code()
    }
}

/// The latest [`MAX_KEPT`] words of some kind, one per line and oldest first. After the word, a
/// line may have a tab and a language code, and then a tab and a round.
///
/// The words are stored as text, so that a command that does not need them does not parse them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct PlayedWords(String);

#[derive(Clone, Copy)]
struct Line<'a> {
    word: &'a str,
    language_code: &'a str,
    round: &'a str,
}

impl<'a> Line<'a> {
    fn new(word: &'a str, scope: &'a Scope) -> Self {
        Self { word, language_code: scope.language_code(), round: &scope.round }
    }

    fn parse(line: &'a str) -> Self {
        let mut fields = line.splitn(3, '\t');
        let mut next = || fields.next().unwrap_or_default();
        Self { word: next(), language_code: next(), round: next() }
    }

    fn is(self, word: &Word, scope: &Scope) -> bool {
        scope.includes(self)
            && (self.word == word.as_str()
                || (!scope.has_spelling_of(self)
                    && neutral_spelling(self.word) == neutral_spelling(word.as_str())))
    }
}

impl PlayedWords {
    pub(crate) fn from_lines(lines: String) -> Self {
        Self(lines)
    }

    pub(crate) fn as_lines(&self) -> &str {
        &self.0
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Moves each word to the scope that `new_scope` returns for the word and its language. A word
    /// stays as it is if the function returns `None`. Migrations use this.
    pub(crate) fn rescoped(
        &self,
        new_scope: impl Fn(&str, Option<Language>) -> Option<Scope>,
    ) -> Self {
        let scope_of = |line: Line<'_>| new_scope(line.word, line.language_code.parse().ok());
        let scopes: Vec<Option<Scope>> = self.lines().map(scope_of).collect();
        let lines = self.lines().zip(&scopes);
        Self::write(
            lines.map(|(line, new)| new.as_ref().map_or(line, |it| Line::new(line.word, it))),
        )
    }

    /// Adds `word` as the newest. Its lines from other rounds or languages stay, because a win in one
    /// language must not clear a loss in another.
    pub(crate) fn push(&mut self, word: &Word, scope: &Scope) {
        let is_replaced =
            |line: &Line<'_>| line.is(word, scope) && line.language_code == scope.language_code();
        let others = self.lines().filter(|line| !is_replaced(line));
        *self = Self::write(others.chain([Line::new(word.as_str(), scope)]));
    }

    pub(in crate::engine) fn remove(&mut self, word: &Word, scope: &Scope) {
        *self = Self::write(self.lines().filter(|line| !line.is(word, scope)));
    }

    pub(in crate::engine) fn remove_all<'a>(
        &mut self,
        words: impl Iterator<Item = &'a Word>,
        scope: &Scope,
    ) {
        let mut lines: Vec<Option<Line<'_>>> = self.lines().map(Some).collect();
        let index = self.index(scope);
        for position in words.flat_map(|word| index.positions(word)) {
            lines[position] = None;
        }
        *self = Self::write(lines.into_iter().flatten());
    }

    /// Returns the played words among `words`, without duplicates and starting with the oldest.
    pub(crate) fn among<'a>(
        &self,
        words: impl Iterator<Item = &'a Word>,
        scope: &Scope,
    ) -> Vec<&'a Word> {
        let index = self.index(scope);
        let mut found: Vec<(usize, &Word)> =
            words.filter_map(|word| Some((index.positions(word).max()?, word))).collect();
        found.sort_unstable();
        found.dedup();
        found.into_iter().map(|(_, word)| word).collect()
    }

    /// Prepares to look up many words.
    pub(in crate::engine) fn index(&self, scope: &Scope) -> Index<'_> {
        Index::new(self.lines(), scope)
    }

    fn lines(&self) -> impl Iterator<Item = Line<'_>> {
        let newest_first: Vec<&str> = self.0.lines().rev().take(MAX_KEPT).collect();
        newest_first.into_iter().rev().map(Line::parse)
    }

    fn write<'a>(lines: impl Iterator<Item = Line<'a>>) -> Self {
        let lines: Vec<Line<'_>> = lines.collect();
        let mut text = String::new();
        for line in &lines[lines.len().saturating_sub(MAX_KEPT)..] {
            match (line.language_code, line.round) {
                ("", "") => text.extend([line.word, "\n"]),
                (code, "") => text.extend([line.word, "\t", code, "\n"]),
                (code, round) => text.extend([line.word, "\t", code, "\t", round, "\n"]),
            }
        }
        Self(text)
    }
}

/// The positions of the played words that are in one [`Scope`], by spelling.
#[derive(Default)]
pub(in crate::engine) struct Index<'a> {
    same_language: FxHashMap<Cow<'a, str>, Vec<usize>>,
    /// The keys of this map are neutral spellings.
    other_languages: FxHashMap<Cow<'a, str>, Vec<usize>>,
}

impl<'a> Index<'a> {
    /// Indexes the results of `words`, each with its language, for looking up words in `language`.
    pub(in crate::engine) fn of_results(
        words: impl Iterator<Item = (&'a Word, Option<Language>)>,
        language: Option<Language>,
    ) -> Self {
        let lines = words.map(|(word, language)| Line {
            word: word.as_str(),
            language_code: language.map_or("", Language::code),
            round: "",
        });
        Self::new(lines, &Scope::results(language))
    }

    fn new(lines: impl Iterator<Item = Line<'a>>, scope: &Scope) -> Self {
        let mut index = Self::default();
        for (position, line) in lines.enumerate().filter(|&(_, line)| scope.includes(line)) {
            let (map, spelling) = if scope.has_spelling_of(line) {
                (&mut index.same_language, line.word.into())
            } else {
                (&mut index.other_languages, neutral_spelling(line.word))
            };
            map.entry(spelling).or_default().push(position);
        }
        index
    }

    pub(in crate::engine) fn contains(&self, word: &Word) -> bool {
        self.positions(word).next().is_some()
    }

    pub(in crate::engine) fn positions(&self, word: &Word) -> impl Iterator<Item = usize> {
        let respelled = self.other_languages.get(&*neutral_spelling(word.as_str()));
        self.same_language.get(word.as_str()).into_iter().chain(respelled).flatten().copied()
    }
}
