//! The reply of `stats` for several saves, which shows a teacher the whole class.

use comfy_table::{CellAlignment, ColumnConstraint, ContentArrangement, Table, presets};
use serde::Serialize;
use textwrap::Options;

use super::stats::{StatsFields, StatsReport};
use super::{Reply, spoken};
use crate::engine::{Effort, MostMissed, Word};
use crate::output::Host;
use crate::output::look::{Look, Style};
use crate::output::text::{WIDTH, join, left_to_right, pack_rows, printable_name, wrap};

/// The width at which the label of a column is wrapped, so that the table fits in every language.
const LABEL_WIDTH: usize = 10;

pub(crate) struct Player {
    pub(crate) name: String,
    pub(crate) report: StatsReport,
    pub(crate) effort: Effort,
}

#[derive(Serialize)]
pub(crate) struct ClassFields {
    pub(crate) players: Vec<PlayerFields>,
    most_missed: Vec<MissedFields>,
}

#[derive(Default, Serialize)]
pub(crate) struct PlayerFields {
    player: String,
    #[serde(flatten)]
    stats: StatsFields,
    wrong: usize,
    hints: usize,
    last_played: Option<String>,
}

#[derive(Serialize)]
struct MissedFields {
    word: String,
    players: usize,
}

pub(crate) fn reply(
    players: &[Player],
    MostMissed { words: most_missed, more }: &MostMissed,
    look: &Look,
) -> Reply<ClassFields> {
    let host = &look.host;
    let mut lines = Vec::new();
    if let Some(list) = players.first().and_then(|player| player.report.list.as_ref()) {
        let heading = host.message("class-list").text("list", list.printable_name());
        lines.push(wrap(&heading.count("total", list.size()).to_string()) + "\n");
    }
    match look.style {
        Style::Plain => lines.extend(players.iter().map(|player| sentences(player, host))),
        _ => lines.push(table(players, host)),
    }
    let heading = if most_missed.is_empty() { "class-none-missed" } else { "class-missed" };
    lines.push(format!("\n{}", wrap(&host.say(heading))));
    lines.extend(most_missed.iter().map(|(word, count)| match look.style {
        Style::Plain => wrap(&spoken(word.as_str(), count, host)),
        _ => left_to_right(&wrap(&format!("{count:>4}  {word}"))),
    }));
    if *more > 0 {
        lines.push(wrap(&host.message("class-more-missed").count("count", more).to_string()));
    }

    let players = players.iter().map(|Player { name, report, effort }| PlayerFields {
        player: name.clone(),
        stats: report.fields(),
        wrong: effort.wrong,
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

/// Returns the name and the figures of a player, each after its label.
fn row(Player { name, report, effort }: &Player, host: &Host) -> Vec<(String, String)> {
    let stats = &report.stats;
    let totals =
        [("stats-played", stats.played()), ("stats-won", stats.won()), ("stats-lost", stats.lost)];
    let mut cells = vec![("class-player", printable_name(name))];
    match &report.list {
        Some(list) => cells.extend(list.counts().map(|(key, count)| (key, count.to_string()))),
        None => cells.extend(totals.map(|(key, count)| (key, count.to_string()))),
    }
    let date = effort.last_played.map_or_else(|| host.say("class-no-date"), |it| it.to_string());
    cells.extend([
        ("class-wrong", effort.wrong.to_string()),
        ("class-hints", effort.hints.to_string()),
        ("class-date", date),
    ]);
    cells.into_iter().map(|(key, value)| (host.say(key), value)).collect()
}

/// Describes a player for a screen reader.
fn sentences(player: &Player, host: &Host) -> String {
    let sentences = row(player, host).into_iter().map(|(label, value)| spoken(&label, value, host));
    join(pack_rows(sentences, " ").iter().map(|row| textwrap::fill(row, WIDTH)), "\n")
}

/// Formats one row for each player. The names are wrapped to the width that the figures leave.
fn table(players: &[Player], host: &Host) -> String {
    let mut table = Table::new();
    table.load_style(presets::NOTHING).set_content_arrangement(ContentArrangement::Dynamic);
    for player in players {
        let (labels, values): (Vec<_>, Vec<_>) = row(player, host).into_iter().unzip();
        let options = Options::new(LABEL_WIDTH).break_words(false);
        table.set_header(labels.iter().map(|it| textwrap::fill(it, &options))).add_row(values);
    }
    for column in table.column_iter_mut() {
        column.set_padding((0, 2));
        if column.index > 0 {
            column.set_constraint(ColumnConstraint::ContentWidth);
            column.set_cell_alignment(CellAlignment::Right);
        }
    }
    left_to_right(&table.set_width(u16::try_from(WIDTH).unwrap_or(u16::MAX)).trim_fmt())
}
