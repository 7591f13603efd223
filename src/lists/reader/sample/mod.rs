//! Stage 2: the top of the text, split once by each separator that it holds.

mod anki;
mod json;
mod markdown;
mod table;

use super::notice::Refusal;
use super::split::Separator;
pub(super) use anki::Anki;
use markdown::TableHead;
pub(super) use table::Table;

pub(super) struct Sample<'a> {
    /// The JSON that the text holds, if that is what it is.
    pub(super) json: Option<&'a str>,
    pub(super) anki: Option<Anki<'a>>,
    /// The lines split at tabs, which for most files means not at all, or as Anki says.
    pub(super) lines: Table<'a>,
    /// The same lines by each other separator of columns that they hold.
    pub(super) others: Vec<Table<'a>>,
    pub(super) at_spaces: Table<'a>,
    pub(super) markdown_tables: Vec<TableHead<'a>>,
    /// Whether there is a tab anywhere, even below the sample.
    pub(super) has_tab: bool,
}

impl<'a> Sample<'a> {
    pub(super) fn of(text: &'a str) -> Result<Self, Refusal> {
        let anki = Anki::read(text)?;
        let ankis_separator = anki.as_ref().and_then(|anki| anki.separator);
        let (lines, top) = Table::at_top_of(text, ankis_separator.unwrap_or(Separator::TAB));
        let split_top = |separator: Separator| {
            let text = if separator.occurs_in(top) { top } else { "" };
            Table::at_top_of(text, separator).0
        };
        let others = match ankis_separator {
            Some(_) => Vec::new(),
            None => Separator::OF_COLUMNS[1..].iter().copied().map(split_top).collect(),
        };
        Ok(Self {
            json: if anki.is_some() { None } else { json::find(text) },
            anki,
            lines,
            others,
            at_spaces: split_top(Separator::SPACES),
            markdown_tables: markdown::table_heads(if top.contains('|') { text } else { "" }),
            has_tab: text.contains('\t'),
        })
    }

    /// Each way to split the lines into columns, the likeliest first.
    pub(super) fn tables(&self) -> impl Iterator<Item = &Table<'a>> {
        [&self.lines].into_iter().chain(&self.others)
    }
}
