//! The C ABI: a thin layer that checks arguments, converts them and calls the solvers.
//!
//! `include/bestmove.h` is generated from it and from `tools/bindings/outline.h`, which states the conventions.

mod agents;
mod answer;
mod batch;
mod contest;
mod errors;
mod explain;
mod guard;
mod hanoi;
mod hanoi_search;
mod nim;
mod opponent;
mod owned;
mod position;
mod prove;
mod questions;
mod reading;
mod result;
mod show;
mod size;
mod sized;
mod solver;
mod standard;
mod status;
mod values;

pub use status::Status;

use std::ffi::c_char;

/// The library's version, such as "0.1.0". The text is static.
#[unsafe(no_mangle)]
pub extern "C" fn bestmove_version() -> *const c_char {
    concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast()
}
