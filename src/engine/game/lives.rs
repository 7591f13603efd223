//! The number of lives that a game starts with.

use std::str::FromStr;

/// The number of misses that loses a game. The range is 1 to 26, and the default is 10.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lives(u8);

impl Lives {
    pub(crate) const MAX: u8 = 26;

    /// Returns the number of lives.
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

/// The error returned when a value is not a valid number of [`Lives`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("lives must be a whole number from 1 to {}", Lives::MAX)]
pub struct LivesError;
