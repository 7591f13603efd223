//! Files with no header: choosing their layout by the look of the rows.

use super::columns::{Columns, Name, Picked};
use super::notice::Choice;
use super::rows::{COMMA, Cell, Dialect, Row, TAB, UNLIMITED};
use super::survey::{self, content, most};
use super::{Entries, Refusal, Warning, tidy};
use crate::engine::Word;

/// What parts the words of a single line: the first of these that it holds.
const COMMAS: Dialect = Dialect::new(&[",", ";"], UNLIMITED);
const SPACES: Dialect = Dialect::new(&[" ", "\u{A0}", "\u{3000}"], UNLIMITED);

/// Where a row has its word and its clue.
enum Layout {
    /// The word is the whole line.
    Lines,
    /// In the filled cells, as a run of tabs may only line them up.
    Aligned(Columns),
    /// In their columns, and any further ones are ignored.
    Wide(Columns),
    /// In their columns, and the clue runs to the end of the line.
    Pairs(Columns),
    /// The word is beside a number.
    Numbered,
}

pub(super) fn read(text: &str, entries: &mut Entries) -> Result<(), Refusal> {
    let Some(top) = content(TAB.rows(text, 1)).next() else { return Ok(()) };
    let (mut first, doubt) = survey::below_title(top);
    let mut rows = content(first.onward(TAB));
    let second = rows.clone().nth(1);
    let is_sentence = |row: Row<'_>| !row.is_parted() && row.entry().split_whitespace().count() > 4;
    let layout = if let Some(name) = survey::lone_name(first) {
        let Some(second) = second else { return Ok(()) };
        first = second;
        entries.warn(doubt.or_else(|| (name == Name::WORD).then(|| doubt_phrases(first))?));
        tabbed(text, first, entries)?
    } else if second.is_none() && !first.is_parted() {
        entries.warn(doubt);
        return read_single_line(first, entries);
    } else if let Some(dialect) = survey::separator(first) {
        // What looked like a title may be a row of two columns.
        first = top.onward(dialect).next().map_or(first, |top| survey::below_title(top).0);
        pairs(&mut first, entries)?
    } else if rows.all(is_sentence) {
        return Err(Refusal::Ambiguous(
            "every line has five words or more",
            Choice::new(first, None),
        ));
    } else if survey::is_frequency_list(first) {
        entries.warn([Warning::NumbersDropped(Choice::new(first, None))]);
        Layout::Numbered
    } else {
        entries.warn(doubt);
        tabbed(text, first, entries)?
    };
    for row in first.onward(first.dialect) {
        let Picked { word, clue } = layout.pick(row);
        let word = word.entry();
        if row.is_content(word) {
            entries.add(row.line, word, clue.as_ref());
        }
    }
    Ok(())
}

impl Layout {
    fn pick<'a>(&self, mut row: Row<'a>) -> Picked<'a> {
        match self {
            Self::Lines => Picked { word: Cell::new(row.text), clue: None },
            Self::Aligned(columns) => columns.pick(row.filled()),
            Self::Pairs(columns) if row.width() > columns.names.len() => {
                row.dialect.max_cells = columns.names.len();
                columns.pick(row.cells())
            }
            Self::Wide(columns) | Self::Pairs(columns) => columns.pick(row.cells()),
            Self::Numbered => {
                let word = tidy::unnumbered(row.entry()).unwrap_or(row.entry());
                Picked { word: Cell::Bare(word), clue: None }
            }
        }
    }
}

/// For rows that a header made single entries, though they look like columns.
pub(super) fn doubt_phrases(first: Row<'_>) -> Option<Warning> {
    let row = first.onward(survey::separator(first)?).next()?;
    Some(Warning::TakenAsPhrases(Choice::new(row, Some(&survey::header_for(row)))))
}

/// For rows that a sign other than a tab parts.
fn pairs(first: &mut Row<'_>, entries: &mut Entries) -> Result<Layout, Refusal> {
    let (lead, choice) =
        (survey::lead(*first), Choice::new(*first, Some(&survey::header_for(*first))));
    first.dialect.max_cells = first.dialect.max_cells.saturating_add(lead);
    let mut rows = content(first.onward(first.dialect));
    if first.dialect == COMMA && !most(&rows, |row| (2..=lead + 2).contains(&row.width())) {
        return Err(Refusal::Ambiguous("most lines hold several commas", choice));
    } else if lead == 0 && survey::is_frequency_list(*first) {
        entries.warn([Warning::NumbersDropped(choice)]);
        return Ok(Layout::Numbered);
    }
    entries.warn(rows.any(|row| row.width() > lead + 1).then_some(Warning::TakenAsPairs(choice)));
    Ok(Layout::Pairs(Columns::pair(lead)))
}

/// For an entry a line, perhaps with a clue after a tab.
fn tabbed(text: &str, first: Row<'_>, entries: &mut Entries) -> Result<Layout, Refusal> {
    let mut rows = content(first.onward(TAB));
    let is_indented = |row: Row<'_>| row.text.starts_with('\t') && !row.is_marked();
    if !text.contains('\t') {
        return Ok(Layout::Lines);
    } else if !is_indented(first)
        && most(&[first].into_iter().chain(rows.clone()), Row::is_parted)
        && let Some(row) = rows.clone().find(|&row| is_indented(row) && !row.is_parted())
    {
        return Err(Refusal::ClueAlone(row.line));
    }
    let numbers = usize::from(survey::has_numbers(first));
    let Some(wide) = rows.find(|row| row.filled().nth(numbers + 2).is_some()) else {
        return Ok(Layout::Aligned(Columns::pair(numbers)));
    };
    // Anki's export says so, and names the columns of its own, as in `#deck column:1`.
    let anki = text.lines().map(str::trim).take_while(|line| line.starts_with('#'));
    let says = |end: &str| anki.clone().any(|line| line.to_lowercase().ends_with(end));
    entries.warn((!says("#separator:tab")).then_some(Warning::ColumnsIgnored(wide.line)));
    let ankis = (1..=4).take_while(|at| says(&format!(" column:{at}"))).count();
    Ok(Layout::Wide(Columns::pair(survey::lead(first).max(ankis))))
}

fn read_single_line(row: Row<'_>, entries: &mut Entries) -> Result<(), Refusal> {
    let line = row.entry();
    let cells = |dialect: Dialect| dialect.rows(line, row.line).flat_map(Row::cells);
    let dialect = if cells(COMMAS).nth(1).is_some() { COMMAS } else { SPACES };
    if dialect == COMMAS && line.contains(": ") {
        return Err(Refusal::Ambiguous("its single line has a label", Choice::new(row, None)));
    } else if dialect == SPACES && cells(SPACES).nth(1).is_some() && line.parse::<Word>().is_ok() {
        entries.warn([Warning::SplitAtSpaces(Choice::new(row, None))]);
    }
    for cell in cells(dialect).filter(|cell| !tidy::is_blank_or_heading(cell.entry())) {
        entries.add(row.line, cell.entry(), None);
    }
    Ok(())
}
