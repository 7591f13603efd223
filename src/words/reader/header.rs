//! Files with a header: finding it below any titles, and holding the rows to it.

use super::columns::{Columns, Name, Picked, Role};
use super::rows::{DIALECTS, Dialect, PIPE, Row, TAB, UNLIMITED};
use super::{Entries, Refusal, Warning, layout, survey, tidy};
use crate::engine::Language;

/// How many lines of title may stand above a header.
const MAX_TITLES: usize = 10;

pub(super) struct Header<'a> {
    row: Row<'a>,
    columns: Columns,
    /// A line above that is as wide as the header, and so might be a row.
    doubtful_title: Option<usize>,
}

pub(super) fn find(text: &str, language: Option<Language>) -> Result<Option<Header<'_>>, Refusal> {
    let found = DIALECTS.into_iter().filter_map(|dialect| {
        let rows = Dialect::new(dialect.signs, UNLIMITED).rows(text, 1);
        let has_content = |row: &Row<'_>| !row.is_comment() && !tidy::entry(row.text).is_empty();
        let top: Vec<_> = rows.filter(has_content).take(MAX_TITLES + 2).collect();
        (0..=MAX_TITLES).find_map(|at| Header::new(dialect, &top, at, language))
    });
    match found.min_by_key(|header| header.row.line) {
        Some(it) if it.columns.has_two_words() => Err(Refusal::TwoWordColumns(it.row.line)),
        header => Ok(header),
    }
}

impl<'a> Header<'a> {
    /// The row `at` in `top`, if it is a header.
    fn new(
        dialect: Dialect,
        top: &[Row<'a>],
        at: usize,
        language: Option<Language>,
    ) -> Option<Self> {
        let (mut row, above, next) = (*top.get(at)?, &top[..at], top.get(at + 1).copied());
        let mut names: Vec<_> = row.cells().map(|cell| Name::of(&cell)).collect();
        let is_bilingual = above.iter().all(|title| !title.is_parted())
            && next.is_some_and(|next| next.is_parted() || is_markdown_rule(next))
            && name_languages(row, language, &mut names).is_some();
        let (width, filled) = (names.len(), row.filled().count());
        if let Some(rule) = next.filter(|&next| is_markdown_rule(next)) {
            let lead = survey::lead(rule.onward(PIPE).nth(1).unwrap_or(rule));
            let columns = Columns::new(names.clone()).or_else(|| Columns::unnamed(names, lead))?;
            return Some(Self { row, columns, doubtful_title: None });
        }
        let columns = Columns::new(names).filter(|_| width > 1)?;
        let title = above.iter().find(|title| title.filled().count() >= filled);
        let over_columns = next.is_some_and(|next| next.cells().nth(1).is_some());
        let in_prose = dialect.max_cells != UNLIMITED;
        let names_clue = columns.count(Role::Word) > 0 && columns.count(Role::Clue) > 0;
        let is_header = match next {
            _ if is_bilingual => true,
            // `Topic: Words` is a title, unless a row like it comes right after.
            Some(next) if in_prose => {
                let is_alike = next.is_parted() && next.line == row.line + 1;
                let is_tabbed = next.onward(TAB).take(1).any(Row::is_parted);
                columns.has_clue() && !is_tabbed && (columns.word == 0 || is_alike)
            }
            // Alone in its file, the line is more likely a row of words.
            None => names_clue && (width == 2 || !above.is_empty()),
            Some(_) if names_clue || (columns.has_clue() && over_columns && dialect != TAB) => true,
            // Otherwise `word` may be an entry, so the lines round it must agree.
            Some(_) => title.is_none() && (over_columns || (above.is_empty() && filled > 1)),
        };
        row.dialect.max_cells = if in_prose { width } else { UNLIMITED };
        is_header.then_some(Self { row, columns, doubtful_title: title.map(|title| title.line) })
    }

    pub(super) fn read(self, entries: &mut Entries) -> Result<(), Refusal> {
        let Self { row: header, columns, doubtful_title } = self;
        let has_clue = columns.has_clue();
        let below = header.onward(header.dialect).skip(1);
        let mut rows = below.filter(|row| !row.is_comment()).peekable();
        entries.warn(doubtful_title.map(Warning::TakenAsTitle));
        if !rows.clone().any(Row::is_parted) {
            entries.warn(rows.peek().copied().and_then(layout::doubt_phrases));
        }
        while let Some(row) = rows.next() {
            if row.cells().any(|cell| cell.has_open_quote()) && rows.peek().is_some() {
                return Err(Refusal::OpenQuote(row.line));
            } else if row.cells().skip(columns.names.len()).any(|cell| !cell.entry().is_empty()) {
                return Err(Refusal::ExtraCells(row.line));
            }
            let Picked { word, clue } = columns.pick(row.cells());
            let role = |cell| Name::of(cell).map(|name| name.role);
            let is_header = (has_clue && row.text == header.text)
                || rows.peek().is_some_and(|&next| is_markdown_rule(next))
                || matches!(&clue, Some((Role::Clue, clue)) if role(&word) == Some(Role::Word) && role(clue) == Some(Role::Clue));
            if !(is_header || is_markdown_rule(row) || row.is_filler(word.entry())) {
                // As in any CSV reader, `"Jaws" film` is one cell without its quotes.
                let quotes = if word.entry().starts_with('"') { 2 } else { 0 };
                entries.add(row.line, &word.entry().replacen('"', "", quotes), clue.as_ref());
            }
        }
        Ok(())
    }
}

/// In `Spanish,English` the first is the word and the second its clue, unless the second
/// is the `language` of the game.
fn name_languages(
    row: Row<'_>,
    language: Option<Language>,
    names: &mut [Option<Name>],
) -> Option<()> {
    let found =
        row.cells().zip(0..).filter_map(|(cell, at)| Some((Language::named(cell.entry())?, at)));
    let [(_, first), (other, second)] = found.take(3).collect::<Vec<_>>()[..] else { return None };
    let (word, clue) = if Some(other) == language { (second, first) } else { (first, second) };
    let has_word = names.iter().flatten().any(|name| name.role == Role::Word);
    (!has_word).then(|| (names[word], names[clue]) = (Some(Name::WORD), Some(Name::GLOSS)))
}

/// The `|---|---|` under a Markdown table's header.
fn is_markdown_rule(row: Row<'_>) -> bool {
    let is_line = row.dialect == PIPE && row.text.chars().all(|c| "|-: ".contains(c));
    is_line && row.text.contains('|') && row.text.contains('-')
}
