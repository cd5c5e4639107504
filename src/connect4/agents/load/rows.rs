//! What the three forms of a sample's file have in common.

use crate::connect4::Size;
use std::io;

/// The rows of a file, not yet checked against the rules.
#[derive(Debug, Default)]
pub(super) struct Rows {
    /// The board's columns and rows.
    pub(super) sides: (usize, usize),
    /// Version 1 of the format lacks it.
    pub(super) connect: Option<usize>,
    /// A byte for each cell: the moves, and then NULs.
    pub(super) moves: Vec<u8>,
    /// One for each column.
    pub(super) scores: Vec<i32>,
    /// Version 1 lacks them too, and has -1 here.
    pub(super) games: Vec<i64>,
}

/// Why a file gives no sample.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum LoadError {
    /// It cannot be read, or has the wrong kind of name.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// It is some other file.
    #[error("it is no sample: it lacks {0}")]
    NoSample(&'static str),
    /// This part of it is wrong, for this reason.
    #[error("{0}: {1}")]
    Damaged(String, String),
    /// It is on another board than the one that was asked for.
    #[error("the sample is on {0}")]
    OtherBoard(Size),
}

pub(super) fn damaged(place: impl ToString, cause: impl ToString) -> LoadError {
    LoadError::Damaged(place.to_string(), bestmove_text::escape(cause.to_string()))
}
