//! Links `bestmove::ffi` as the shared and the static library.
//!
//! As a crate of its own it takes the code that the command links too, so nothing is compiled twice,
//! and a Rust project that depends on `bestmove` builds neither library.

extern crate library;
