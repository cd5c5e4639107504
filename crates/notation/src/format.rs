//! The names of the forms.

use bestmove_text::excerpt;
use std::fmt;
use std::str::FromStr;

/// A way to write a position, described as it is on the standard board. It prints as its name, and parses from it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// Columns 1 to 7 or a to g: `445`, `4, 4, 5`, `dde`.
    Moves,
    /// Columns 0 to 6: `334`. It is never detected.
    Moves0,
    /// The contest's 14 hex digits: `01010106020101`.
    State,
    /// Six rows of seven cells, top first.
    Grid,
    /// An observation of Kaggle's ConnectX or of PettingZoo, or six lists of seven.
    Json,
    /// A row of the UCI connect-4 data set.
    Uci,
    /// Columns 1 to 9 and then a for 10, b for 11 and so on, as digits count in base 36. It is never detected.
    Moves36,
}

impl Format {
    /// Every form.
    pub const ALL: &[Self] =
        &[Self::Moves, Self::Moves0, Self::State, Self::Grid, Self::Json, Self::Uci, Self::Moves36];

    /// Its name: `moves`, `moves0`, `state`, `grid`, `json`, `uci` or `moves36`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Moves => "moves",
            Self::Moves0 => "moves0",
            Self::State => "state",
            Self::Grid => "grid",
            Self::Json => "json",
            Self::Uci => "uci",
            Self::Moves36 => "moves36",
        }
    }

    /// Whether it gives the moves of a game.
    pub const fn is_moves(self) -> bool {
        matches!(self, Self::Moves | Self::Moves0 | Self::Moves36)
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A name that is no [`Format`]'s.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("unknown format \"{}\": the formats are moves, moves0, state, grid, json, uci and moves36", excerpt(.0))]
pub struct UnknownFormat(String);

impl FromStr for Format {
    type Err = UnknownFormat;

    fn from_str(name: &str) -> Result<Self, UnknownFormat> {
        let found = Self::ALL.iter().find(|format| format.name().eq_ignore_ascii_case(name));
        found.copied().ok_or_else(|| UnknownFormat(name.to_owned()))
    }
}
