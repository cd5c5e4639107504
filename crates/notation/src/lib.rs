//! Positions as text: several forms, told apart by their looks, and converted into each other.
//!
//! [`parse`] reads one position, [`Reader`] a stream of them, and [`write()`] gives any form. Reading has two layers.
//! `cut` settles what an input is and cuts it into records: lines, drawn boards, rows of a table and JSON values.
//! `decode` turns a record into a position. It obeys what the record states, and where two readings are legal and
//! differ it gives an error that names the setting.
//!
//! ```
//! use bestmove_notation::{self as notation, Format};
//!
//! let position = notation::parse("4, 4, 5", None)?.position;
//! assert_eq!(notation::write(&position, Format::State), "01010106020101");
//! assert_eq!(notation::parse("334", Some(Format::Moves0))?.position, position);
//! assert_eq!(notation::parse(notation::write(&position, Format::Grid), None)?.position, position);
//! # Ok::<(), notation::ParseError>(())
//! ```

mod cut;
mod decode;
mod error;
mod expected;
mod fields;
mod format;
mod hint;
mod input;
mod moves;
mod node;
mod parsed;
mod symbols;
mod syntax;
mod texts;
mod write;

pub use cut::{Entry, Reader};
#[doc(hidden)]
pub use decode::layout::Layout;
pub use error::{ErrorKind, ParseError};
pub use expected::Expected;
pub use format::{Format, UnknownFormat};
pub use hint::{Hint, Hinted, Language};
pub use moves::Moves;
pub use parsed::Parsed;
pub use symbols::{BadSymbols, Symbols};
pub use syntax::{FirstRow, Syntax, sides};
pub use texts::{parse, parse_after};
pub use write::{word, write};

/// The most bytes of UTF-8 in a line without its end, and in a text that is one position.
pub const MAX_BYTES: usize = 64 * 1024;
