//! The library's hints, in terms of the command's flags.

use bestmove::connect4::Player;
use bestmove::connect4::notation::{Hint, Hinted};

/// An error or a warning, with the flag that might help.
pub fn worded(message: &impl Hinted) -> String {
    message.worded(|hint| match hint {
        Hint::Moves0 => Some("pass --format moves0"),
        Hint::State => Some("pass --format state"),
        Hint::MoveList => Some("pass --format moves or --format moves0"),
        Hint::First(Player::Red) => Some("pass --first red"),
        Hint::First(Player::Yellow) => Some("pass --first yellow"),
        Hint::Scored => Some("pass --check to c4 solve"),
        _ => None,
    })
}
