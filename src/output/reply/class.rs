//! The reply of `stats` for several saves, which shows a teacher the whole class.

use serde::Serialize;
use textwrap::Options;
use unicode_width::UnicodeWidthStr;

use super::Reply;
use super::stats::{StatsFields, StatsReport, spoken};
use crate::engine::{Effort, Word};
use crate::error::excerpt;
use crate::output::look::{Look, Style};
use crate::output::text::{MAX_COLUMN, WIDTH, escape, join, pack_rows, pad, wrap};

/// The width at which the label of a column is wrapped, so that the table fits in every language.
const LABEL_WIDTH: usize = 10;

pub(crate) struct Player<'a> {
    pub(crate) name: String,
    pub(crate) report: StatsReport<'a>,
    pub(crate) effort: Effort,
}

#[derive(Default, Serialize)]
pub(crate) struct ClassFields {
    pub(crate) players: Vec<PlayerFields>,
    most_missed: Vec<MissedFields>,
}

#[derive(Default, Serialize)]
pub(crate) struct PlayerFields {
    player: String,
    #[serde(flatten)]
    stats: StatsFields,
    hints: usize,
    last_played: Option<String>,
}

#[derive(Serialize)]
struct MissedFields {
    word: String,
    players: usize,
}

/// Builds the reply. `most_missed` has each word with the number of players who have lost it.
pub(crate) fn reply(
    players: &[Player<'_>],
    most_missed: &[(Word, usize)],
    look: &Look,
) -> Reply<ClassFields> {
    let host = &look.host;
    let mut lines = Vec::new();
    if let Some(list) = players.first().and_then(|player| player.report.list.as_ref()) {
        let heading = host.message("class-list").text("list", list.printable_name());
        lines.push(wrap(&heading.count("total", list.progress.size()).to_string()) + "\n");
    }
    lines.extend(match look.style {
        Style::Plain => players.iter().map(|player| sentences(player, look)).collect(),
        _ => table(players, look),
    });
    let heading = if most_missed.is_empty() { "class-none-missed" } else { "class-missed" };
    lines.push(format!("\n{}", wrap(&host.say(heading))));
    lines.extend(most_missed.iter().map(|(word, count)| match look.style {
        Style::Plain => wrap(&spoken(word.as_str(), count, host)),
        _ => wrap(&format!("{count:>4}  {word}")),
    }));

    let players = players.iter().map(|Player { name, report, effort }| PlayerFields {
        player: name.clone(),
        stats: report.fields(),
        hints: effort.hints,
        last_played: effort.last_played.map(|date| date.to_string()),
    });
    let missed = |(word, players): &(Word, usize)| MissedFields {
        word: word.to_string(),
        players: *players,
    };
    let fields = ClassFields {
        players: players.collect(),
        most_missed: most_missed.iter().map(missed).collect(),
    };
    Reply { text: lines.join("\n"), fields }
}

/// Returns the figures of a player, each after the message key of its label.
fn figures(Player { report, effort, .. }: &Player<'_>, look: &Look) -> Vec<(&'static str, String)> {
    let stats = &report.stats;
    let counts = match &report.list {
        Some(list) => list.counts().map(|(key, count)| (key, count.to_string())),
        None => [
            ("stats-played", stats.played()),
            ("stats-won", stats.won()),
            ("stats-lost", stats.lost),
        ]
        .map(|(key, count)| (key, count.to_string())),
    };
    let date =
        effort.last_played.map_or_else(|| look.host.say("class-no-date"), |it| it.to_string());
    counts
        .into_iter()
        .chain([("class-hints", effort.hints.to_string()), ("class-date", date)])
        .collect()
}

fn printable_name(player: &Player<'_>) -> String {
    escape(&excerpt(player.name.clone()), &[])
}

/// Describes a player for a screen reader.
fn sentences(player: &Player<'_>, look: &Look) -> String {
    let figures = figures(player, look).into_iter();
    let all = [("class-player", printable_name(player))].into_iter().chain(figures);
    let sentences = all.map(|(key, value)| spoken(&look.host.say(key), value, &look.host));
    join(pack_rows(sentences, " ").iter().map(|row| textwrap::fill(row, WIDTH)), "\n")
}

/// Formats one row for each player. A name that is too long for its column has its own line.
fn table(players: &[Player<'_>], look: &Look) -> Vec<String> {
    let rows: Vec<_> = players.iter().map(|player| figures(player, look)).collect();
    let Some(first) = rows.first() else { return Vec::new() };
    let label = |key| -> Vec<String> {
        let options = Options::new(LABEL_WIDTH).break_words(false);
        textwrap::wrap(&look.host.say(key), options).into_iter().map(Into::into).collect()
    };
    let labels: Vec<Vec<String>> = first.iter().map(|(key, _)| label(key)).collect();
    let height = labels.iter().map(Vec::len).max().unwrap_or(0);
    // Each column is its label, moved down to touch the figures, and then the figures.
    let columns = labels.into_iter().enumerate().map(|(at, label)| {
        let cells = vec![String::new(); height - label.len()].into_iter().chain(label);
        let cells: Vec<String> = cells.chain(rows.iter().map(|row| row[at].1.clone())).collect();
        let width = cells.iter().map(|cell| cell.width()).max().unwrap_or(0);
        cells.into_iter().map(|cell| pad("", 2 + width - cell.width()) + &cell).collect()
    });
    let columns: Vec<Vec<String>> = columns.collect();

    let mut names = vec![String::new(); height.saturating_sub(1)];
    names.extend(
        [look.host.say("class-player")].into_iter().chain(players.iter().map(printable_name)),
    );
    let room = WIDTH.saturating_sub(columns.iter().map(|cells| cells[0].width()).sum());
    let fitting =
        names.iter().map(|name| name.width()).filter(|&width| width <= room.min(MAX_COLUMN));
    let width = fitting.max().unwrap_or(0);
    let line = |(at, name): (usize, &String)| {
        let start = if name.width() <= width {
            pad(name, width)
        } else {
            format!("{}\n{}", textwrap::fill(name, WIDTH), pad("", width))
        };
        (start + &join(columns.iter().map(|cells| &cells[at]), "")).trim_end().to_owned()
    };
    names.iter().enumerate().map(line).collect()
}
