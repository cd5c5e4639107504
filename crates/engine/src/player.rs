//! The two sides, and how a game between them ends.

use core::fmt;

/// One of the two sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Player {
    /// The side that moves first.
    Red,
    /// The side that moves second.
    Yellow,
}

impl Player {
    /// The other side.
    pub const fn opponent(self) -> Self {
        match self {
            Self::Red => Self::Yellow,
            Self::Yellow => Self::Red,
        }
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Red => "red",
            Self::Yellow => "yellow",
        })
    }
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ending {
    /// This side has a winning line.
    Won(Player),
    /// The board is full and nobody has.
    Drawn,
}

impl Ending {
    /// The side that has won, unless it is a draw.
    pub const fn winner(self) -> Option<Player> {
        if let Self::Won(player) = self { Some(player) } else { None }
    }
}
