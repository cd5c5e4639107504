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
            Hint::Transpose(None) => "--transpose",
            Hint::Transpose(Some(size)) => {
                &format!("--transpose; if that is its size, pass {}", super::board::flags(size))
            }
            Hint::Symbols => "--symbols with those of an empty cell, the first side and the second",
            Hint::Column => "--column NAME",
            _ => return None,
        };
        Some(format!("pass {flags}"))
    })
}

/// The command's own words, with a hint of the library.
pub struct Notice(pub String, pub Option<Hint>);

impl Hinted for Notice {
    fn reason(&self) -> &str {
        &self.0
    }

    fn hint(&self) -> Option<Hint> {
        self.1
    }
}
