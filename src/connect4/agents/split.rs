//! The fixed rule that holds positions out from training.

use crate::connect4::Position;
use bestmove_engine::Random;
use std::fmt;
use std::str::FromStr;

/// One position in so many is in the test split. Models are trained on this rule, so it never changes.
const ONE_IN: u64 = 5;

/// A part of all positions. It parses from and prints as `train`, `test` or `all`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Split {
    /// Four positions in five.
    Train,
    /// The others.
    Test,
    /// Both.
    All,
}

impl Split {
    /// Whether it has this position, and so its mirror image too.
    pub fn holds(self, position: &Position) -> bool {
        self == Self::All || {
            let code = position.code().min(position.mirrored().code());
            Random::new(code as u64 ^ (code >> 64) as u64).draw().is_multiple_of(ONE_IN)
                == (self == Self::Test)
        }
    }

    /// About how many positions must be looked at to find one of its own, rounded up.
    pub(super) fn rarity(self) -> u64 {
        match self {
            Self::Train => 2,
            Self::Test => ONE_IN,
            Self::All => 1,
        }
    }
}

impl fmt::Display for Split {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Train => "train",
            Self::Test => "test",
            Self::All => "all",
        })
    }
}

impl FromStr for Split {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let is_named = |split: &Self| split.to_string().eq_ignore_ascii_case(text);
        [Self::Train, Self::Test, Self::All].into_iter().find(is_named).ok_or("it must be train, test or all")
    }
}
