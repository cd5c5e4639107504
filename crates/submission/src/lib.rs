//! What the one-file submission is translated from: the engine, and a book of moves for either colour.

#![no_std]

pub mod book;
// It has a panic handler, which no program with the standard library can link.
#[cfg(target_family = "wasm")]
mod player;
