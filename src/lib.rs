//! Provably best moves for three contest problems, behind a C ABI.
//!
//! - [`connect4`]: the exact score and the best moves of any position.
//! - [`hanoi`]: the median Tower of Hanoi in the fewest moves.
//! - [`nim`]: the fewest stones to add so that a Nim game is lost for its first player.

pub mod connect4;
// A WebAssembly module would export all of it.
#[cfg(not(target_family = "wasm"))]
pub mod ffi;
pub mod hanoi;
mod memory;
pub mod nim;
// The command and the trainer write their files through it.
#[doc(hidden)]
pub mod stored;
