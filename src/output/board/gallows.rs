//! The drawings, and how much of the figure a number of misses draws.

use super::progress;
use crate::engine::Lives;

/// Eleven drawings, each under a `# n: part` line and above a blank one.
const DRAWINGS: &str = include_str!("gallows.txt");

/// The message for each part, in the order drawn.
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

/// How many parts the whole figure has: a short game stops at the legs.
pub(in crate::output) fn size(lives: Lives) -> usize {
    if lives.get() <= 6 { 6 } else { PARTS.len() }
}

/// The messages for the parts that the last of so many `misses` draws.
pub(in crate::output) fn parts_drawn_by(misses: usize, lives: Lives) -> &'static [&'static str] {
    &PARTS[parts(misses.saturating_sub(1), lives)..parts(misses, lives)]
}

pub(super) fn drawing(misses: usize, lives: Lives) -> String {
    let titled = DRAWINGS.split("\n\n").nth(parts(misses, lives)).unwrap_or_default();
    titled.split_once('\n').map_or("", |(_, drawing)| drawing.trim_end()).to_owned()
}

fn parts(misses: usize, lives: Lives) -> usize {
    progress(size(lives), misses, lives)
}

#[cfg(test)]
mod tests {
    use super::parts;

    #[test]
    fn parts_are_spread_over_the_lives() {
        let drawn = |lives: u8| -> Vec<usize> {
            (0..=lives).map(|misses| parts(misses.into(), lives.try_into().unwrap())).collect()
        };
        assert_eq!(drawn(1), [0, 6]);
        assert_eq!(drawn(4), [0, 2, 3, 5, 6]);
        assert_eq!(drawn(6), [0, 1, 2, 3, 4, 5, 6]);
        assert_eq!(drawn(7), [0, 2, 3, 5, 6, 8, 9, 10]);
        assert_eq!(drawn(10), [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10]);
        assert_eq!(drawn(12), [0, 1, 2, 3, 4, 5, 5, 6, 7, 8, 9, 9, 10]);
    }
}
