//! The C ABI: a thin layer that checks arguments, converts them and calls the solvers.

mod guard;
mod hanoi;
mod nim;
mod status;

pub use status::Status;
