//! The drawings, and how much of the figure a number of misses draws.

use crate::engine::Lives;

/// Eleven drawings, each under a `# n: part` line and above a blank one.
const DRAWINGS: &str = include_str!("gallows.txt");
const HEIGHT: usize = 12;

/// What the host says as each part is drawn.
pub(super) const PARTS: [&str; 10] = [
    "First comes the head.",
    "Now for the body.",
    "Up goes the right arm.",
    "There's the left arm.",
    "Down comes the right leg.",
    "That makes the left leg.",
    "On goes the left hand.",
    "Here's the right hand.",
    "Next is the right foot.",
    "Last comes the left foot.",
];

/// How many parts the whole figure has: a short game stops at the legs.
pub(super) fn size(lives: Lives) -> usize {
    if lives.get() <= 6 { 6 } else { PARTS.len() }
}

/// How many parts `misses` draw. The last part waits for the last miss.
pub(super) fn parts(misses: usize, lives: Lives) -> usize {
    let (size, lives) = (size(lives), usize::from(lives.get()));
    if misses >= lives { size } else { (misses * size).div_ceil(lives).min(size - 1) }
}

pub(super) fn drawing(parts: usize) -> String {
    DRAWINGS.lines().skip(parts * (HEIGHT + 2) + 1).take(HEIGHT).collect::<Vec<_>>().join("\n")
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
