//! The reply of `stats`.

use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use super::progress::ProgressFields;
use super::{Reply, spoken};
use crate::engine::{DailyStats, ListProgress, Stats};
use crate::output::Host;
use crate::output::look::{GOOD, Look, Style};
use crate::output::text::{join, pad, wrap};
use crate::shell_command::ShellCommand;

/// The maximum length of a bar in the chart, in characters.
const LONGEST_BAR: u64 = 40;

#[derive(Default, Serialize)]
pub(crate) struct StatsFields {
    played: u32,
    won: u32,
    lost: u32,
    streak: u32,
    best_streak: u32,
    mean_wrong: Option<f64>,
    wins_by_wrong: Vec<u32>,
    daily_played: u32,
    daily_won: u32,
    daily_streak: u32,
    best_daily_streak: u32,
    #[serde(flatten)]
    progress: ProgressFields,
}

/// The statistics of one player.
pub(crate) struct StatsReport {
    pub(crate) stats: Stats,
    pub(crate) daily: DailyStats,
    pub(crate) daily_streak: u32,
    pub(crate) list: Option<ListProgress>,
}

impl StatsReport {
    pub(super) fn fields(&self) -> StatsFields {
        let Self { stats, daily, daily_streak, list } = self;
        StatsFields {
            played: stats.played(),
            won: stats.won(),
            lost: stats.lost,
            streak: stats.streak,
            best_streak: stats.best_streak,
            mean_wrong: stats.mean_wrong(),
            wins_by_wrong: stats.wins_by_wrong.clone(),
            daily_played: daily.played,
            daily_won: daily.won,
            daily_streak: *daily_streak,
            best_daily_streak: daily.best_streak,
            progress: list.as_ref().map(ListProgress::fields).unwrap_or_default(),
        }
    }
}

/// Builds the reply for one player. `practice_command` practises the missed words of the list.
pub(crate) fn reply(
    report: &StatsReport,
    practice_command: &ShellCommand,
    look: &Look,
) -> Reply<StatsFields> {
    let list = report.list.as_ref().map(|list| list.text(practice_command, look));
    Reply {
        text: join([text(report, look)].into_iter().chain(list), "\n\n"),
        fields: report.fields(),
    }
}

fn text(StatsReport { stats, daily, daily_streak, .. }: &StatsReport, look: &Look) -> String {
    let host = &look.host;
    let Some(mean) = stats.mean_wrong() else { return wrap(&host.say("no-games")) };
    let rate = 100.0 * f64::from(stats.won()) / f64::from(stats.played());
    // Rounding must not hide a single win or a single loss.
    let rate = if stats.won() > 0 && stats.lost > 0 { rate.clamp(1.0, 99.0) } else { rate };
    let percent = host.message("stats-percent").text("percent", format!("{rate:.0}"));
    let mut rows = vec![
        (host.say("stats-played"), stats.played().to_string()),
        (host.say("stats-won"), stats.won().to_string()),
        (host.say("stats-lost"), stats.lost.to_string()),
        (host.say("stats-rate"), percent.to_string()),
        (host.say("stats-streak"), stats.streak.to_string()),
        (host.say("stats-best-streak"), stats.best_streak.to_string()),
        (host.say("stats-mean"), format_decimal(mean, host)),
    ];
    if daily.played > 0 {
        rows.extend([
            (host.say("stats-daily-played"), daily.played.to_string()),
            (host.say("stats-daily-won"), daily.won.to_string()),
            (host.say("stats-daily-streak"), daily_streak.to_string()),
            (host.say("stats-best-daily-streak"), daily.best_streak.to_string()),
        ]);
    }
    let mut lines = table(&rows, look);
    if stats.won() > 0 {
        lines.push(format!("\n{}", host.say("stats-chart")));
        lines.extend(match look.style {
            Style::Plain => wins_in_words(&stats.wins_by_wrong, host),
            _ => chart(&stats.wins_by_wrong, look),
        });
    }
    lines.join("\n")
}

/// Formats `number` with one decimal place, using the decimal separator of the host's language.
fn format_decimal(number: f64, host: &Host) -> String {
    let rounded = format!("{number:.1}");
    let (whole, tenths) = rounded.split_once('.').unwrap_or_default();
    host.message("stats-decimal").text("whole", whole).text("tenths", tenths).to_string()
}

/// Formats label and value pairs as two aligned columns, or as sentences in the plain style.
fn table(rows: &[(String, String)], look: &Look) -> Vec<String> {
    let widest = rows.iter().map(|(label, _)| label.width()).max().unwrap_or(0);
    let line = |(label, value): &(String, String)| match look.style {
        Style::Plain => spoken(label, value, &look.host),
        _ => format!("{}  {value}", pad(label, widest)),
    };
    rows.iter().map(line).collect()
}

/// Describes the wins in sentences. The plain style uses this instead of [`chart`].
fn wins_in_words(wins_by_wrong: &[u32], host: &Host) -> Vec<String> {
    let sentence = |(misses, wins): (usize, &u32)| {
        host.message("stats-wins").count("wins", wins).count("misses", misses).to_string()
    };
    wins_by_wrong.iter().enumerate().filter(|&(_, &wins)| wins > 0).map(sentence).collect()
}

/// Draws a bar chart of wins by number of wrong guesses. Each `#` is one win, unless a bar would
/// exceed [`LONGEST_BAR`], in which case all the bars are scaled down.
fn chart(wins_by_wrong: &[u32], look: &Look) -> Vec<String> {
    let scale = wins_by_wrong.iter().copied().map(u64::from).fold(LONGEST_BAR, u64::max);
    let mut lines = Vec::new();
    for (misses, &wins) in wins_by_wrong.iter().enumerate() {
        let length = (u64::from(wins) * LONGEST_BAR).div_ceil(scale);
        let bar: String = (0..length).map(|_| '#').collect();
        lines.push(match wins {
            0 => format!("{misses:>4} | 0"),
            _ => format!("{misses:>4} | {} {wins}", look.paint(GOOD, &bar)),
        });
    }
    lines
}
