//! The library's hints, in terms of the command's flags.

use bestmove::connect4::Player;
use bestmove::connect4::notation::{Hint, Hinted};

/// An error or a warning, with the flag that might help.
pub fn worded(message: &impl Hinted) -> String {
    message.worded(|hint| {
        let flags = match hint {
            Hint::Moves0 => "--format moves0",
            Hint::State => "--format state",
            Hint::MoveList => "--format moves or --format moves0",
            Hint::First(Player::Red) => "--first red",
            Hint::First(Player::Yellow) => "--first yellow",
            Hint::Scored => "--check to c4 solve",
            Hint::Size(Some(size)) => &super::board::flags(size),
            Hint::Size(None) => "--size COLUMNSxROWS",
            _ => return None,
        };
        Some(format!("pass {flags}"))
    })
}
