//! From an input to its records.

pub mod convention;
mod json;
mod line;
mod reader;
mod table;

pub use line::read as line;
pub use reader::{Entry, Reader};
