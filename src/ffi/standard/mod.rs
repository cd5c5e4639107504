//! The calls for the standard board, whose position is one number. Each converts, and calls its general twin.

mod batch;
mod position;
mod questions;
