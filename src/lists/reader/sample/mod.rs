//! Stage 2: splits the start of the text once with each separator that occurs in it.

mod anki;
mod json;
mod markdown;
mod table;

use super::notice::Refusal;
use super::split::Separator;
use super::text::Text;
pub(super) use anki::Anki;
use markdown::TableStart;
pub(super) use table::Table;

pub(super) struct Sample<'a> {
    /// The JSON in the text, or `None` if the file is not JSON.
    pub(super) json: Option<&'a str>,
    pub(super) anki: Option<Anki<'a>>,
    /// The lines split at tabs, or at the separator that the file declares. In a file without
    /// that separator, each row is one cell.
    pub(super) lines: Table<'a>,
    /// The same lines, split by each of the other column separators. A table is empty if its
    /// separator does not occur. There are none if the file declares its separator.
    pub(super) others: Vec<Table<'a>>,
    pub(super) split_at_spaces: Table<'a>,
    pub(super) markdown_tables: Vec<TableStart<'a>>,
    /// Whether a tab separates cells anywhere in the file, even after the sampled rows.
    pub(super) has_tab: bool,
}

impl<'a> Sample<'a> {
    pub(super) fn of(Text { content: text, separator }: &'a Text) -> Result<Self, Refusal> {
        let anki = Anki::read(text)?;
        let declared = anki.as_ref().and_then(|anki| anki.separator).or(*separator);
        let (lines, top) = Table::from_start_of(text, declared.unwrap_or(Separator::TAB));
        let split_top = |separator: Separator| {
            let text = if separator.occurs_in(top) { top } else { "" };
            Table::from_start_of(text, separator).0
        };
        let others = match declared {
            Some(_) => Vec::new(),
            None => Separator::COLUMN_SEPARATORS[1..].iter().copied().map(split_top).collect(),
        };
        Ok(Self {
            json: if anki.is_some() { None } else { json::find(text) },
            anki,
            has_tab: lines.separator == Separator::TAB && text.contains('\t'),
            lines,
            others,
            split_at_spaces: split_top(Separator::SPACES),
            markdown_tables: markdown::table_starts(if top.contains('|') { text } else { "" }),
        })
    }

    pub(super) fn declares_separator(&self) -> bool {
        self.others.is_empty()
    }

    /// Returns each way to split the lines into columns, in a fixed order that starts with tabs or
    /// the declared separator.
    pub(super) fn tables(&self) -> impl Iterator<Item = &Table<'a>> {
        [&self.lines].into_iter().chain(&self.others)
    }
}
