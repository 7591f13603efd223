//! Generates the README's picture from the program's real output, and checks that the committed
//! picture is current.

use std::fs;
use std::path::Path;

use anstream::adapter::strip_str;
use anstyle::RgbColor;
use anstyle_svg::{Palette, Term};

use crate::harness::{Scratch, project};

/// The column at which the second screen starts.
const SECOND_COLUMN: usize = 56;

/// Returns a prompt with the command `line`, followed by the command's output in colour.
fn screen(game: &Scratch, line: &str) -> String {
    format!("$ hangman {line}\n{}", game.text(&format!("{line} --color always")))
}

fn side_by_side(left: &str, right: &str) -> String {
    let rows = left.lines().count().max(right.lines().count());
    let (mut left, mut right) = (left.lines(), right.lines());
    let mut text = String::new();
    for _ in 0..rows {
        let start = left.next().unwrap_or_default();
        let padding = " ".repeat(SECOND_COLUMN - strip_str(start).to_string().len());
        text.extend([start, &padding, right.next().unwrap_or_default(), "\n"]);
    }
    text
}

/// Returns colours that are bright enough for the picture's dark background.
fn palette() -> Palette {
    let mut palette = anstyle_svg::VGA;
    palette.0[2] = RgbColor(0x56, 0xD3, 0x64); // green
    palette.0[5] = RgbColor(0xF7, 0x78, 0xBA); // magenta
    palette.0[6] = RgbColor(0x56, 0xD4, 0xDD); // cyan
    palette.0[7] = RgbColor(0xE6, 0xED, 0xF3); // text
    palette
}

#[test]
fn the_picture_in_the_readme_is_current() {
    let game = Scratch::after(&["new --list animals --seed 160"]);
    for letter in "atsnil".chars() {
        game.text(&format!("guess {letter}"));
    }
    let screens = side_by_side(&screen(&game, "guess e"), &screen(&game, "solve otter"));
    let picture = Term::new().palette(palette()).render_svg(&screens);

    let fresh = Path::new(env!("CARGO_TARGET_TMPDIR")).join("game.svg");
    fs::write(&fresh, &picture).unwrap();
    assert!(
        fs::read_to_string(project("docs/game.svg")).is_ok_and(|committed| committed == picture),
        "out of date; run: cp {} docs/game.svg",
        fresh.display()
    );
}
