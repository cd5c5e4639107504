//! The library's errors, with a code each and with hints in terms of JavaScript's options.

use bestmove::connect4::notation::{Hint, Hinted, Language, ParseError};
use bestmove::connect4::{GameOver, MoveError};
use serde_json::{Value, json};
use std::fmt::Display;

#[derive(Clone, Copy)]
pub enum Code {
    InvalidArgument,
    InvalidPosition,
    InvalidBook,
    InvalidMoves,
    IllegalMove,
    GameOver,
    NoPlan,
    Stopped,
    OutOfMemory,
}

pub struct Error {
    code: Code,
    /// Its whole `message`, the `reason` alone, and the `setting` that might help.
    notice: Value,
}

impl Code {
    pub fn with(self, message: impl Display) -> Error {
        let message = message.to_string();
        Error { code: self, notice: json!({"message": message, "reason": message, "setting": null}) }
    }

    fn name(self) -> &'static str {
        match self {
            Self::InvalidArgument => "INVALID_ARGUMENT",
            Self::InvalidPosition => "INVALID_POSITION",
            Self::InvalidBook => "INVALID_BOOK",
            Self::InvalidMoves => "INVALID_MOVES",
            Self::IllegalMove => "ILLEGAL_MOVE",
            Self::GameOver => "GAME_OVER",
            Self::NoPlan => "NO_PLAN",
            Self::Stopped => "STOPPED",
            Self::OutOfMemory => "OUT_OF_MEMORY",
        }
    }
}

impl Error {
    pub fn json(mut self) -> Value {
        self.notice["code"] = self.code.name().into();
        self.notice
    }
}

impl From<ParseError> for Error {
    fn from(error: ParseError) -> Self {
        // Two of the settings are for files, and one has another spelling here.
        let setting = error.hint().and_then(|hint| match hint {
            Hint::Scored | Hint::Column => None,
            Hint::FirstRow => Some("firstRow"),
            _ => Some(hint.setting()),
        });
        let notice = json!({"message": error.worded(Language::JavaScript), "reason": error.reason(), "setting": setting});
        Self { code: Code::InvalidPosition, notice }
    }
}

impl From<GameOver> for Error {
    fn from(error: GameOver) -> Self {
        Code::GameOver.with(error)
    }
}

impl From<MoveError> for Error {
    fn from(error: MoveError) -> Self {
        if error == MoveError::GameOver { Code::GameOver } else { Code::IllegalMove }.with(error)
    }
}
