//! The complete book. `test_outside.py`, beside this file, compares it with another solver's.

#[cfg(feature = "cli")]
mod command;
#[cfg(feature = "book")]
mod embedded;
mod own;
