//! What the input hands to the output.

use bestmove::connect4::notation::Parsed;

/// A position, good or bad, with its place in the input.
pub struct Record {
    /// The number of its first line, or of its argument.
    pub line: u64,
    pub parsed: Result<Parsed, String>,
}
