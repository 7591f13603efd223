//! The style of the board, and colour.

use std::env;
use std::io::{self, IsTerminal};
use std::rc::Rc;

use anstyle::AnsiColor;
use clap::ValueEnum;

use super::Host;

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
    /// The full board, with a flower that loses its petals
    Flower,
}

impl Style {
    /// Whether it keeps clear of any word of a gallows.
    pub(super) fn is_gentle(self) -> bool {
        matches!(self, Self::Plain | Self::Flower)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
pub(crate) enum Color {
    #[default]
    Auto,
    Always,
    Never,
}

/// How an answer looks and sounds.
#[derive(Clone, Default)]
pub(crate) struct Look {
    pub(super) style: Style,
    colored: bool,
    pub(crate) host: Rc<Host>,
}

impl Look {
    pub(crate) fn new(style: Style, color: Color, host: Rc<Host>) -> Self {
        let is_wanted = match color {
            Color::Auto => is_screen() && env::var_os("NO_COLOR").unwrap_or_default().is_empty(),
            Color::Always => true,
            Color::Never => false,
        };
        Self { style, colored: is_wanted && style != Style::Classic, host }
    }

    pub(super) fn without_color(&self) -> Self {
        Self { colored: false, ..self.clone() }
    }

    pub(super) fn paint(&self, ink: anstyle::Style, text: &str) -> String {
        if self.colored { format!("{ink}{text}{ink:#}") } else { text.to_owned() }
    }
}

/// Whether standard output is a terminal that understands escape codes.
pub(super) fn is_screen() -> bool {
    io::stdout().is_terminal() && env::var_os("TERM").is_none_or(|term| term != "dumb")
}
