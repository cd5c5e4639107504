//! The calls for the standard board, whose position is one number. Each converts, and calls its general twin.

mod position;
mod questions;

mod batch;
