//! The pictures that replace the usual drawing when a game is won.

use anstyle::{AnsiColor, Style as Color};

use crate::output::look::{GOOD, Look, STRONG};
use crate::output::text::join;

// Yellow and white are avoided, because they are hard to see on a light background.
const PINK: Color = AnsiColor::Magenta.on_default().bold();
const CYAN: Color = AnsiColor::Cyan.on_default().bold();

/// The first columns of the free figure's picture, which contain the empty gallows.
const GALLOWS_COLUMNS: usize = 7;

/// The first rows of the flower's picture, which contain the bloom. The stem comes next.
const BLOOM_ROWS: usize = 5;
const STEM_ROWS: usize = 4;

/// Draws the figure standing free next to an empty gallows.
pub(super) fn free_figure(look: &Look) -> String {
    paint(include_str!("won-gallows.txt"), look, |_, column, c| match c {
        _ if column < GALLOWS_COLUMNS => None,
        '*' | 'o' => Some(PINK),
        '+' => Some(CYAN),
        _ => Some(GOOD),
    })
}

/// Draws a smiling flower with all of its petals.
pub(super) fn flower_in_bloom(look: &Look) -> String {
    paint(include_str!("won-flower.txt"), look, |row, column, c| match c {
        '*' | '+' => Some(CYAN),
        _ if row < BLOOM_ROWS => {
            let is_face = (1..=3).contains(&row) && (4..=10).contains(&column);
            Some(if is_face { STRONG } else { PINK })
        }
        _ if row < BLOOM_ROWS + STEM_ROWS => Some(GOOD),
        _ => None,
    })
}

/// Colours `picture`. The function `color_at` receives the row, the column and the character there.
fn paint(
    picture: &str,
    look: &Look,
    color_at: impl Fn(usize, usize, char) -> Option<Color>,
) -> String {
    let rows = picture.lines().enumerate().map(|(row, line)| {
        let color = |(column, c)| (c, color_at(row, column, c).filter(|_| c != ' '));
        let cells: Vec<(char, Option<Color>)> = line.chars().enumerate().map(color).collect();
        let runs = cells.chunk_by(|(_, one), (_, other)| one == other).map(|run| {
            let text: String = run.iter().map(|(c, _)| c).collect();
            match run.first() {
                Some(&(_, Some(color))) => look.paint(color, &text),
                _ => text,
            }
        });
        runs.collect::<String>()
    });
    join(rows, "\n")
}
