//! How many wrong guesses lose a game.

use std::str::FromStr;

/// The number of wrong guesses that lose a game: 1 to 26, and 10 by default.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lives(u8);

impl Lives {
    pub(in crate::engine) const MAX: u8 = 26;

    /// The number itself.
    pub fn get(self) -> u8 {
        self.0
    }
}

impl Default for Lives {
    fn default() -> Self {
        Self(10)
    }
}

impl TryFrom<u8> for Lives {
    type Error = LivesError;

    fn try_from(lives: u8) -> Result<Self, LivesError> {
        if (1..=Self::MAX).contains(&lives) { Ok(Self(lives)) } else { Err(LivesError) }
    }
}

impl FromStr for Lives {
    type Err = LivesError;

    fn from_str(text: &str) -> Result<Self, LivesError> {
        text.trim().parse::<u8>().map_err(|_| LivesError)?.try_into()
    }
}

/// The value is not a number of [`Lives`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("lives must be a whole number from 1 to {}", Lives::MAX)]
#[non_exhaustive]
pub struct LivesError;
