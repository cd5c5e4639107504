//! The library and the command, through their public interfaces. It is one program, as each takes seconds to build.

mod book;
#[cfg(feature = "cli")]
mod cli;
mod connect4;
mod contest;
#[path = "docs/paths.rs"]
mod docs;
mod hanoi;
mod nim;
mod released;
