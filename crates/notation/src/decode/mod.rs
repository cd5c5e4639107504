//! From one record to a position.

pub mod array;
pub mod board;
pub mod drawing;
pub mod game;
pub mod grid;
pub mod kaggle;
pub mod layout;
pub mod link;
pub mod names;
pub mod python;
pub mod record;
pub mod title;
pub mod turn;
pub mod word;
