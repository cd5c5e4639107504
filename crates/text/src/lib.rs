//! Text as people save it: its encodings, lines and titles, and how a message quotes it.

mod decoder;
mod escape;
mod lines;
pub mod title;

pub use decoder::Decoder;
pub use escape::{escape, excerpt};
pub use lines::Lines;
