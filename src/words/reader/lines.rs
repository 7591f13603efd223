//! Files with no columns but for a clue after a tab: an entry a line, or all on one.

use super::tidy::{self, Name};
use super::{Entries, Refusal, Warning};
use crate::engine::Word;

/// Signs that part columns as often as they stand in a phrase.
const SEPARATORS: [&str; 5] = [",", ";", ":", "|", " - "];

/// A line that is no blank, comment or heading.
#[derive(Clone, Copy)]
struct Line<'a> {
    number: usize,
    word: &'a str,
    clue: &'a str,
    form: Form,
    after_blank: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Form {
    /// Nothing but letters, like the lines of a dictionary, which skip all searching.
    Bare,
    /// After a bullet or a number.
    Marked,
    /// After a tab.
    Indented,
    Other,
}

fn lines(text: &str) -> impl Iterator<Item = Line<'_>> + Clone {
    let mut blank = false;
    (1..).zip(split(text)).filter_map(move |(number, (raw, bare))| {
        let mut line = Line { number, word: raw, clue: "", form: Form::Bare, after_blank: blank };
        if !bare {
            let trimmed = tidy::trim(raw);
            let unmarked = tidy::unmark(trimmed);
            let (word, clue) = unmarked.split_once('\t').unwrap_or((unmarked, ""));
            (line.word, line.clue) = (tidy::entry(word), tidy::trim(clue));
            line.form = match (unmarked.len() < trimmed.len(), raw.starts_with('\t')) {
                (true, _) => Form::Marked,
                (false, true) => Form::Indented,
                (false, false) => Form::Other,
            };
            if tidy::is_comment(word) {
                return None;
            } else if line.clue.is_empty() && tidy::is_blank_or_heading(line.word) {
                blank |= line.word.is_empty();
                return None;
            }
        }
        blank = false;
        Some(line)
    })
}

/// Each line, and whether it is bare. One pass finds both.
fn split(mut text: &str) -> impl Iterator<Item = (&str, bool)> + Clone {
    std::iter::from_fn(move || {
        let letters = tidy::undecorated_len(Some(text).filter(|text| !text.is_empty())?);
        let end = if text[letters..].starts_with('\n') {
            letters
        } else {
            text.find('\n').unwrap_or(text.len())
        };
        let line = &text[..end];
        text = text.get(end + 1..).unwrap_or_default();
        Some((line, end == letters && end > 0))
    })
}

pub(super) fn read(text: &str, entries: &mut Entries) -> Result<(), Refusal> {
    let mut lines = lines(text).peekable();
    if has_title(lines.clone(), entries) {
        lines.next();
    }
    let header = lines.next_if(|line| line.header().is_some()).and_then(|line| line.header());
    let Some(&first) = lines.peek() else { return Ok(()) };
    if header.is_none() && first.clue.is_empty() && lines.clone().nth(1).is_none() {
        return read_single_line(first, entries);
    }

    let (mut total, mut with_clue, mut sentences) = (0, 0, 0);
    let mut holding = SEPARATORS.map(|sign| (sign, 0));
    let mut clue_alone = None;
    for line in lines {
        total += 1;
        if line.clue.contains('\t') {
            return Err(Refusal::ExtraCells(line.number));
        } else if !line.clue.is_empty() {
            with_clue += 1;
        } else if line.form != Form::Bare {
            sentences += usize::from(line.word.split_whitespace().nth(4).is_some());
            for (sign, count) in &mut holding {
                *count += usize::from(line.word.contains(*sign));
            }
        }
        if line.form == Form::Indented && line.clue.is_empty() && first.form != Form::Indented {
            clue_alone.get_or_insert(line.number);
        }
        entries.add(line.number, line.word, &line.bare_clue());
    }
    if let Some(line) = clue_alone.filter(|_| 2 * with_clue >= total) {
        return Err(Refusal::ClueAlone(line));
    }
    match (header, holding.iter().find(|(_, count)| 2 * count > total)) {
        (None, Some((sign, _))) => return Err(Refusal::Separator(sign)),
        (None, None) if sentences == total => return Err(Refusal::Sentences),
        (Some(Name::Word), Some((sign, _))) => entries.warn(Warning::TakenAsPhrases(sign)),
        _ => {}
    }
    Ok(())
}

impl Line<'_> {
    fn header(&self) -> Option<Name> {
        Name::of(self.word)
            .filter(|name| name.is_entry() && self.clue.is_empty() && self.form != Form::Marked)
    }

    /// Of a row of words, only the first is looked at.
    fn is_phrase(&self) -> bool {
        self.word.split([',', ';']).next().is_some_and(|first| first.contains(char::is_whitespace))
    }

    /// The clue without the quoting of a spreadsheet's export.
    fn bare_clue(&self) -> String {
        match self.clue.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) {
            Some(inside) => inside.replace("\"\"", "\""),
            None => self.clue.to_owned(),
        }
    }
}

/// Whether the first line is several words that a blank line sets off from the list.
fn has_title<'a>(mut lines: impl Iterator<Item = Line<'a>> + Clone, entries: &mut Entries) -> bool {
    let (Some(first), Some(second)) = (lines.next(), lines.clone().next()) else { return false };
    if !first.word.contains(char::is_whitespace)
        || first.form == Form::Marked
        || !first.clue.is_empty()
        || !second.after_blank
    {
        return false;
    }
    if second.header().is_some()
        || lines.clone().all(|line| line.form == Form::Marked || !line.clue.is_empty())
    {
        return true;
    }
    let (total, phrases) = (lines.clone().count(), lines.clone().filter(Line::is_phrase).count());
    if phrases == 0 && total > 1 && lines.all(|line| line.after_blank) {
        entries.warn(Warning::TakenAsTitle(first.number));
    } else if phrases > 0 && (2 * phrases <= total || total == 1) {
        entries.warn(Warning::TakenAsPhrase(first.number));
    }
    phrases == 0
}

fn read_single_line(line: Line<'_>, entries: &mut Entries) -> Result<(), Refusal> {
    let is_split_by = |separators| tidy::split(line.word, separators).nth(1).is_some();
    let (commas, spaces) = (&[',', ';'][..], &[' ', '\u{A0}', '\u{3000}'][..]);
    let separators = if is_split_by(commas) { commas } else { spaces };
    if separators == commas && line.word.contains(": ") {
        return Err(Refusal::Separator(":"));
    }
    if separators == spaces && is_split_by(spaces) && line.word.parse::<Word>().is_ok() {
        entries.warn(Warning::SplitAtSpaces);
    }
    for piece in tidy::split(line.word, separators) {
        entries.offer(line.number, piece, "");
    }
    Ok(())
}
