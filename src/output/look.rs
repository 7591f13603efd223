//! How answers are presented: the style of the board, colour, and the host's language.

use std::rc::Rc;
use std::{env, io};

use anstream::{AutoStream, ColorChoice};
use anstyle::AnsiColor;
use clap::ValueEnum;

use super::{Host, Terminals};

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
    /// Whether this style must never mention hanging or a gallows.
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

/// The presentation of everything that is printed on standard output.
#[derive(Clone, Default)]
pub(crate) struct Look {
    pub(super) style: Style,
    pub(super) colored: bool,
    /// Whether standard output is a terminal that understands escape codes.
    pub(super) is_screen: bool,
    pub(crate) host: Rc<Host>,
}

impl Look {
    pub(crate) fn new(style: Style, color: Color, host: Rc<Host>, terminals: Terminals) -> Self {
        let is_screen = terminals.stdout && env::var_os("TERM").is_none_or(|term| term != "dumb");
        let is_wanted = match color {
            Color::Auto => AutoStream::choice(&io::stdout()) != ColorChoice::Never,
            Color::Always => true,
            Color::Never => false,
        };
        Self { style, colored: is_wanted && style != Style::Classic, is_screen, host }
    }

    pub(super) fn without_color(&self) -> Self {
        Self { colored: false, ..self.clone() }
    }

    /// Wraps `text` in the escape codes for `color`, unless colour is off.
    pub(super) fn paint(&self, color: anstyle::Style, text: &str) -> String {
        if self.colored { format!("{color}{text}{color:#}") } else { text.to_owned() }
    }

    /// Paints `text` for use inside a longer text that is painted in `outer`. Painting ends by
    /// resetting every attribute, so `outer` has to be turned on again afterwards.
    pub(super) fn paint_within(
        &self,
        outer: anstyle::Style,
        color: anstyle::Style,
        text: &str,
    ) -> String {
        if self.colored { format!("{color}{text}{color:#}{outer}") } else { text.to_owned() }
    }
}
