//! What rows look like when no header explains them.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::iter;

use super::columns::{Name, Role};
use super::rows::{COMMA, Cell, DIALECTS, Dialect, Row, Rows, TAB};
use super::{Warning, tidy};

/// Only what holds of this many rows is checked against the rest, which spares a dictionary.
const SAMPLE: usize = 1000;

/// The rows that are no blank, comment or heading.
pub(super) fn content<'a>(rows: impl Rows<'a>) -> impl Rows<'a> {
    rows.filter(|row| row.is_content(row.first_filled().entry()))
}

pub(super) fn most<'a>(rows: &impl Rows<'a>, test: impl Fn(Row<'a>) -> bool) -> bool {
    let votes = rows.clone().map(|row| if test(row) { 1_i64 } else { -1 });
    votes.clone().take(SAMPLE).sum::<i64>() > 0 && votes.sum::<i64>() > 0
}

/// The name of a header that has one column: `word` or `phrase`.
pub(super) fn lone_name(row: Row<'_>) -> Option<Name> {
    let name = Name::of(&row.first_filled())?;
    (name.role == Role::Word && !row.is_parted() && !row.is_marked()).then_some(name)
}

/// Passes over `top` if it is a title: several words that a blank line sets off from the list.
pub(super) fn below_title(top: Row<'_>) -> (Row<'_>, Option<Warning>) {
    let rest = content(top.onward(top.dialect).skip(1));
    let is_set_off = |row: Row<'_>, next: Row<'_>| {
        let mut between = row.onward(TAB).take_while(|blank| blank.line < next.line);
        between.any(|blank| tidy::entry(blank.text).is_empty())
    };
    let may_be = top.entry().contains(char::is_whitespace) && !top.is_marked() && !top.is_parted();
    let Some(second) = rest.clone().next().filter(|&next| may_be && is_set_off(top, next)) else {
        return (top, None);
    };
    // Of a row of words, only the first is looked at.
    let is_phrase = |row: &Row<'_>| {
        row.first_filled()
            .entry()
            .chars()
            .take_while(|&c| c != ',' && c != ';')
            .any(char::is_whitespace)
    };
    let (total, phrases) = (rest.clone().count(), rest.clone().filter(is_phrase).count());
    if lone_name(second).is_some() || rest.clone().all(|row| row.is_marked() || row.is_parted()) {
        (second, None)
    } else if phrases == 0 {
        let all_set_off = rest.clone().zip(rest.skip(1)).all(|(row, next)| is_set_off(row, next));
        (second, (total > 1 && all_set_off).then_some(Warning::TakenAsTitle(top.line)))
    } else {
        (top, (2 * phrases <= total || total == 1).then_some(Warning::TakenAsPhrase(top.line)))
    }
}

/// The dialect that parts most rows. Of several, it is the one that does so earliest
/// in the line, though `, ` is more likely prose.
pub(super) fn separator(first: Row<'_>) -> Option<Dialect> {
    let is_parted = |row: Row<'_>| {
        let parts = |dialect: Dialect, text| dialect.rows(text, 1).take(1).any(Row::is_parted);
        parts(row.dialect, tidy::uncomment(row.text)) && !parts(TAB, row.text)
    };
    let found =
        DIALECTS.into_iter().filter(|&it| it != TAB && most(&content(first.onward(it)), is_parted));
    found.min_by_key(|&dialect| {
        let parted = content(first.onward(dialect)).take(SAMPLE).filter(|&row| is_parted(row));
        let place = parted.clone().flat_map(Row::filled).next().map(|cell| cell.text().len());
        (Reverse(parted.count()), dialect == COMMA && first.text.contains(", "), place)
    })
}

/// Whether twenty rows or more are, nine in ten, a different word and a number.
pub(super) fn is_frequency_list(first: Row<'_>) -> bool {
    let sample = content(first.onward(TAB)).take(SAMPLE).map(|row| tidy::unnumbered(row.entry()));
    let (rows, words) = (sample.clone().count(), sample.flatten().collect::<HashSet<_>>().len());
    rows >= 20 && 10 * words >= 9 * rows
}

/// Whether the first filled column holds numbers, and not the start of `10:30 train`.
pub(super) fn has_numbers(first: Row<'_>) -> bool {
    most(&content(first.onward(first.dialect)), |row| {
        let mut cells = row.filled();
        let is_word = |cell: Cell<'_>| row.dialect == TAB || !tidy::starts_with_digit(cell.text());
        cells.next().is_some_and(|cell| tidy::is_number(cell.text()))
            && cells.next().is_some_and(is_word)
    })
}

/// How many columns of blanks, bullets or numbers stand before the word.
pub(super) fn lead(first: Row<'_>) -> usize {
    let blank = first.cells().take_while(|cell| tidy::unmark(cell.text()).is_empty());
    blank.count() + usize::from(has_numbers(first))
}

/// The header that names each column from `first` on, as far as a line of advice can.
pub(super) fn header_for(first: Row<'_>) -> String {
    let (lead, rows) = (lead(first), content(first.onward(first.dialect)));
    let width = rows.map(Row::width).fold(lead + 2, usize::max).min(12);
    let names = iter::repeat_n("no", lead).chain(["word", "clue"]).chain(iter::repeat("notes"));
    names.take(width).collect::<Vec<_>>().join(first.dialect.signs[0])
}
