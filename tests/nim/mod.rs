//! The stone-adding game: the solver, its C functions and its command.

mod c_abi;
#[cfg(feature = "cli")]
mod command;
mod oracles;
mod solver;
