//! The part of the reply of `stats` that shows the progress through a list.

use serde::Serialize;

use super::lists::word_and_clue_lines;
use super::spoken;
use crate::engine::{ListName, ListProgress};
use crate::output::Host;
use crate::output::look::{BAD, GOOD, Look, Style};
use crate::output::text::{escape, pack_rows, printable_name, wrap};
use crate::shell_command::ShellCommand;

/// The length of the bar, in characters.
const BAR_LENGTH: usize = 40;

/// The default has the null fields for a reply without a list.
#[derive(Default, Serialize)]
pub(super) struct ProgressFields {
    list: Option<String>,
    list_size: Option<usize>,
    list_missed: Option<Vec<String>>,
    list_won: Option<usize>,
    list_unplayed: Option<usize>,
}

impl ListProgress {
    pub(super) fn fields(&self) -> ProgressFields {
        let Self { name, missed, won, unplayed } = self;
        ProgressFields {
            list: name.as_ref().map(|name| name.as_str().to_owned()),
            list_size: Some(self.size()),
            list_missed: Some(missed.iter().map(|entry| entry.word.to_string()).collect()),
            list_won: Some(*won),
            list_unplayed: Some(*unplayed),
        }
    }

    pub(super) fn printable_name(&self) -> String {
        printable_name(self.name.as_ref().map_or("-", ListName::as_str))
    }

    /// Returns the numbers of won, missed and unplayed words, each after the message key of its label.
    pub(super) fn counts(&self) -> [(&'static str, usize); 3] {
        let Self { missed, won, unplayed, .. } = self;
        [
            ("progress-won", *won),
            ("progress-missed", missed.len()),
            ("progress-unplayed", *unplayed),
        ]
    }

    /// Formats a heading, the bar with its key, and the words that `practice_command` practises.
    pub(super) fn text(&self, practice_command: &ShellCommand, look: &Look) -> String {
        let (host, Self { missed, won, .. }) = (&look.host, self);
        let heading =
            host.message("progress").text("list", self.printable_name()).count("won", won);
        let mut lines = vec![wrap(&heading.count("total", self.size()).to_string())];
        let counts = self.counts().map(|(key, count)| spoken(&host.say(key), count, host));
        if look.style == Style::Plain {
            lines.extend(counts);
        } else {
            lines.push(bar(self, look));
            let key = ['#', 'x', '-'].iter().zip(&counts);
            let key =
                key.map(|(symbol, count)| format!("{symbol} {}", count.trim_end_matches('.')));
            lines.extend(pack_rows(key, "    "));
        }
        if !missed.is_empty() {
            lines.push(format!("\n{}", practice_reminder(missed.len(), practice_command, host)));
            lines.extend(word_and_clue_lines(missed).map(|line| format!("  {line}")));
        }
        lines.join("\n")
    }
}

/// Says how many missed words are waiting, and which command practises them.
pub(crate) fn practice_reminder(words: usize, command: &ShellCommand, host: &Host) -> String {
    let reminder = host.message("practice-waiting").count("count", words);
    wrap(&reminder.text("command", escape(&command.to_string(), &[])).to_string())
}

/// Draws `#` for the words that were won, `x` for the missed words, and `-` for the rest. Each count
/// above zero gets at least one character, so the bar is all `#` only when every word is won.
fn bar(progress: &ListProgress, look: &Look) -> String {
    let counts = [progress.won, progress.missed.len(), progress.unplayed];
    let mut lengths = counts.map(|count| (count * BAR_LENGTH).div_ceil(progress.size().max(1)));
    // Rounding up can add two characters, which the longest part gives back.
    let excess = lengths.iter().sum::<usize>().saturating_sub(BAR_LENGTH);
    if let Some(longest) = lengths.iter_mut().max() {
        *longest -= excess;
    }
    let [won, missed, unplayed] = lengths;
    let (won, missed) = (look.paint(GOOD, &"#".repeat(won)), look.paint(BAD, &"x".repeat(missed)));
    format!("[{won}{missed}{}]", "-".repeat(unplayed))
}
