//! The gallows drawings, and how much of the figure is drawn after each miss.

use super::steps_shown;
use crate::engine::Lives;

/// Eleven drawings, from the empty gallows to the whole figure. Each starts with a title line of
/// the form `# n: part`, and blank lines separate them.
const DRAWINGS: &str = include_str!("gallows.txt");

/// The message key for each part of the figure, in the order in which the parts are drawn.
const PARTS: [&str; 10] = [
    "part-head",
    "part-body",
    "part-right-arm",
    "part-left-arm",
    "part-right-leg",
    "part-left-leg",
    "part-left-hand",
    "part-right-hand",
    "part-right-foot",
    "part-left-foot",
];

/// Returns how many parts the finished figure has. With six lives or fewer, the figure has no hands
/// or feet.
pub(in crate::output) fn total_parts(lives: Lives) -> usize {
    if lives.get() <= 6 { 6 } else { PARTS.len() }
}

/// Returns the message keys for the parts that are added by miss number `misses`, counted from 1.
pub(in crate::output) fn parts_drawn_by(misses: usize, lives: Lives) -> &'static [&'static str] {
    &PARTS[parts_shown(misses.saturating_sub(1), lives)..parts_shown(misses, lives)]
}

/// Returns the drawing to show after `misses` misses, without its title line.
pub(super) fn drawing(misses: usize, lives: Lives) -> String {
    let with_title = DRAWINGS.split("\n\n").nth(parts_shown(misses, lives)).unwrap_or_default();
    with_title.split_once('\n').map_or("", |(_, drawing)| drawing.trim_end()).to_owned()
}

fn parts_shown(misses: usize, lives: Lives) -> usize {
    steps_shown(total_parts(lives), misses, lives)
}

#[cfg(test)]
mod tests {
    use super::parts_shown;

    #[test]
    fn parts_are_spread_over_the_lives() {
        let drawn = |lives: u8| -> Vec<usize> {
            (0..=lives)
                .map(|misses| parts_shown(misses.into(), lives.try_into().unwrap()))
                .collect()
        };
        assert_eq!(drawn(1), [0, 6]);
        assert_eq!(drawn(4), [0, 2, 3, 5, 6]);
        assert_eq!(drawn(6), [0, 1, 2, 3, 4, 5, 6]);
        assert_eq!(drawn(7), [0, 2, 3, 5, 6, 8, 9, 10]);
        assert_eq!(drawn(10), [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10]);
        assert_eq!(drawn(12), [0, 1, 2, 3, 4, 5, 5, 6, 7, 8, 9, 9, 10]);
    }
}
