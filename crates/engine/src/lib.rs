//! The Connect Four position and the exact search of bestmove.
//!
//! It has no clock, thread or file, and a search allocates nothing. Whoever runs a [`search::Search`] lends it the tables, and
//! a [`search::Host`] for all else. The `bestmove` crate is the interface that stays stable.

#![cfg_attr(not(test), no_std)]

#[cfg(feature = "full")]
extern crate alloc;

pub mod board;
mod cell;
mod column;
mod error;
mod geometry;
mod history;
mod lanes;
mod lines;
mod player;
mod position;
mod random;
pub mod ribbon;
mod rules;
mod score;
pub mod search;
mod size;
mod state;
mod text;

pub use board::{Bitboards, CELLS, HEIGHT, WIDTH};
pub use cell::Cell;
pub use column::{Column, Columns};
pub use error::{GameOver, MoveError, PositionError, StateError};
pub use player::{Ending, Player};
pub use position::Position;
pub use random::Random;
pub use score::{Bounds, Outcome, Score};
pub use size::{Size, SizeError};
pub use state::State;
pub use text::ParsePositionError;
