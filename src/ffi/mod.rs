//! The C ABI: a thin layer that checks arguments, converts them and calls the solvers.
//!
//! `include/bestmove.h` is generated from it, and states the conventions.

// The header follows this order. Blank lines keep rustfmt from sorting it.
mod contest;
mod errors;
mod guard;
mod sized;
mod status;
mod values;

mod size;

mod position;
mod result;
mod solver;

mod questions;
mod reading;

mod batch;
mod opponent;
mod standard;

mod answer;
mod explain;
mod owned;
mod show;

mod agents;

mod hanoi;
mod hanoi_search;
mod nim;

pub use status::Status;

use std::ffi::c_char;

/// The library's version, such as "0.1.0". The text is static.
#[unsafe(no_mangle)]
pub extern "C" fn bestmove_version() -> *const c_char {
    concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast()
}
