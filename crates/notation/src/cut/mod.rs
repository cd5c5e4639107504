//! From an input to its records.

pub mod convention;
mod json;
mod line;
mod many;
mod reader;
mod records;
mod table;

pub use line::read as line;
pub use reader::Reader;
pub use records::Entry;
