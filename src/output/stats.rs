//! A player's record, for people.

use super::history::NO_GAMES;
use super::look::{GOOD, Look, Style};
use super::text::count;
use crate::engine::{Days, Stats};

const LONGEST_BAR: u64 = 40;

pub(super) fn text(stats: &Stats, days: &Days, daily_streak: u32, look: Look) -> String {
    let Some(mean) = stats.mean_wrong() else {
        return NO_GAMES.into();
    };
    let rate = 100.0 * f64::from(stats.won()) / f64::from(stats.played());
    let mut rows = vec![
        ("Played", stats.played().to_string()),
        ("Won", stats.won().to_string()),
        ("Lost", stats.lost.to_string()),
        ("Win rate", format!("{rate:.0}%")),
        ("Current streak", stats.streak.to_string()),
        ("Best streak", stats.best_streak.to_string()),
        ("Mean wrong guesses", format!("{mean:.1}")),
    ];
    if days.played > 0 {
        rows.extend([
            ("Daily words played", days.played.to_string()),
            ("Daily words won", days.won.to_string()),
            ("Daily streak", daily_streak.to_string()),
            ("Best daily streak", days.best_streak.to_string()),
        ]);
    }
    let mut lines: Vec<_> = (rows.into_iter().map(|(name, value)| match look.style {
        Style::Plain => format!("{name}: {value}."),
        _ => format!("{name:<20}{value}"),
    }))
    .collect();
    if stats.won() > 0 {
        lines.push("\nWins by wrong guesses:".into());
        lines.extend(chart(&stats.wins_by_wrong, look));
    }
    lines.join("\n")
}

fn chart(wins_by_wrong: &[u32], look: Look) -> impl Iterator<Item = String> {
    let scale = wins_by_wrong.iter().copied().map(u64::from).fold(LONGEST_BAR, u64::max);
    wins_by_wrong.iter().enumerate().filter_map(move |(wrong, &wins)| match (look.style, wins) {
        (Style::Plain, 0) => None,
        (Style::Plain, _) => Some(format!("{} with {wrong} wrong.", count(wins, "win", "wins"))),
        (_, 0) => Some(format!("{wrong:>4} | 0")),
        _ => {
            let bar: String =
                (0..(u64::from(wins) * LONGEST_BAR).div_ceil(scale)).map(|_| '#').collect();
            Some(format!("{wrong:>4} | {} {wins}", look.paint(GOOD, &bar)))
        }
    })
}
