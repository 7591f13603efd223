//! The style of the board, and colour.

use std::env;
use std::io::{self, IsTerminal};

use anstyle::AnsiColor;
use clap::ValueEnum;

pub(super) const GOOD: anstyle::Style = AnsiColor::Green.on_default().bold();
pub(super) const BAD: anstyle::Style = AnsiColor::Red.on_default().bold();
pub(super) const STRONG: anstyle::Style = anstyle::Style::new().bold();

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
pub(crate) enum Style {
    /// The drawing, the letters, the word and the score
    #[default]
    Full,
    /// The drawing, the letters and the word, without colour
    Classic,
    /// Short sentences, for screen readers and classrooms
    Plain,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
pub(crate) enum Color {
    #[default]
    Auto,
    Always,
    Never,
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Look {
    pub(super) style: Style,
    colored: bool,
}

impl Look {
    pub(crate) fn new(style: Style, color: Color) -> Self {
        let wanted = match color {
            Color::Auto => {
                is_screen() && env::var_os("NO_COLOR").is_none_or(|value| value.is_empty())
            }
            Color::Always => true,
            Color::Never => false,
        };
        Self { style, colored: wanted && style != Style::Classic }
    }

    pub(super) fn without_color(self) -> Self {
        Self { colored: false, ..self }
    }

    pub(super) fn paint(self, ink: anstyle::Style, text: &str) -> String {
        if self.colored { format!("{ink}{text}{ink:#}") } else { text.to_owned() }
    }
}

/// Whether standard output is a terminal that understands escape codes.
pub(crate) fn is_screen() -> bool {
    io::stdout().is_terminal() && env::var_os("TERM").is_none_or(|term| term != "dumb")
}
