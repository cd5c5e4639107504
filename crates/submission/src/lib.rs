//! What `make submission` compiles into the one-file submission: the engine, and a book of red's moves.

#![no_std]

#[cfg(feature = "player")]
mod player;
pub mod tree;
