//! The trainer.
pub mod fit;
pub mod samples;
