//! The settings of the reader.

use crate::{Format, Symbols};
use bestmove_engine::{Player, Size};
use std::str::FromStr;

/// How to read positions. Each default leaves the matter to the input.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Syntax {
    /// The form of every position.
    pub format: Option<Format>,
    /// Which of a board's colours began: [`Player::Red`] for `x`, `R` or `1`, which is the convention, and
    /// [`Player::Yellow`] for `o`, `Y` or `2`. A colour with one stone more overrules it.
    pub first: Option<Player>,
    /// Which row of a board comes first.
    pub first_row: Option<FirstRow>,
    /// Whether a board's lists or lines are its columns.
    pub transpose: bool,
    /// The only symbols that stand for cells, in place of all the usual ones.
    pub symbols: Option<Symbols>,
    /// Whether each position comes with its expected score: see [`Parsed::expected`](crate::Parsed::expected).
    pub scored: bool,
    /// The board, by default the standard one. It is never guessed from a shape, since a grid may have lost
    /// a row. But in place of the default, a text may state its own, as a link or Kaggle's configuration does.
    pub size: Size,
}

/// The row that a board lists first. It parses from `top` or `bottom`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FirstRow {
    /// As a board is drawn.
    Top,
    /// As stones fill it.
    Bottom,
}

impl FromStr for FirstRow {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text.to_ascii_lowercase().as_str() {
            "top" => Ok(Self::Top),
            "bottom" => Ok(Self::Bottom),
            _ => Err("it must be top or bottom"),
        }
    }
}

impl Syntax {
    /// The defaults on this board, in this form.
    pub fn new(size: Size, format: Option<Format>) -> Self {
        Self { size, format, ..Self::default() }
    }

    /// How many lists or lines a board has, and how many cells each.
    pub(crate) fn lists(&self) -> (usize, usize) {
        let (rows, columns) = (self.size.rows(), self.size.columns());
        if self.transpose { (columns, rows) } else { (rows, columns) }
    }

    /// The form of moves that it names, if any.
    pub(crate) fn moves_format(&self) -> Option<Format> {
        self.format.filter(|format| format.is_moves())
    }
}

/// Reads the columns and rows of a board, such as `8x7`. [`Size::new`] checks their range.
pub fn sides(text: &str) -> Result<(usize, usize), &'static str> {
    let parse =
        |(columns, rows): (&str, &str)| Some((columns.trim().parse().ok()?, rows.trim().parse().ok()?));
    text.split_once(['x', 'X', '×']).and_then(parse).ok_or("it must be columns by rows, such as 8x7")
}
