//! A labelled position as one row of each of the arrays that NumPy gets.

use super::{Game, Labelled};
use crate::connect4::{Columns, Player, Size};

/// Stands for the score of a full column.
pub(super) const NO_SCORE: i32 = -128;

/// An array with a row for each position. Boards have their top row first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Array {
    /// The moves as letters, or `-`, with NULs up to a byte for each cell. `nan` and `inf` are `n-a-n` and `i-n-f`.
    Position,
    /// The stones on the board, as an `i32`.
    Stones,
    /// An `i8` for each cell: 0 for empty, 1 for the first player and 2 for the second.
    Boards,
    /// Two boards of `u8`: 1 for each stone of the side to move, and then for each of the other side's.
    Planes,
    /// An `i32` for each column: its score, or -128 if it is full.
    Score,
    /// A `bool` for each column: [`Labelled::legal`].
    Legal,
    /// A `bool` for each column: [`Labelled::best`].
    Best,
    /// A `bool` for each column: [`Labelled::good`].
    Good,
    /// An `f32` for each column: [`Labelled::policy`].
    Policy,
    /// An `f32`: [`Labelled::value`].
    Value,
    /// An `i64`: [`Labelled::origin`], or -1.
    Game,
}

impl Array {
    /// Each array, with its name in an npz file.
    pub const ALL: [(Self, &str); 11] = [
        (Self::Position, "position"),
        (Self::Stones, "stones"),
        (Self::Boards, "boards"),
        (Self::Planes, "planes"),
        (Self::Score, "score"),
        (Self::Legal, "legal"),
        (Self::Best, "best"),
        (Self::Good, "good"),
        (Self::Policy, "policy"),
        (Self::Value, "value"),
        (Self::Game, "game"),
    ];

    /// NumPy's letter for its items, their bytes, and the shape of one row.
    pub(super) fn layout(self, size: Size) -> (char, usize, Vec<usize>) {
        let (rows, columns) = (size.rows(), size.columns());
        match self {
            Self::Position => ('S', size.cells(), vec![]),
            Self::Stones => ('i', 4, vec![]),
            Self::Boards => ('i', 1, vec![rows, columns]),
            Self::Planes => ('u', 1, vec![2, rows, columns]),
            Self::Score => ('i', 4, vec![columns]),
            Self::Legal | Self::Best | Self::Good => ('b', 1, vec![columns]),
            Self::Policy => ('f', 4, vec![columns]),
            Self::Value => ('f', 4, vec![]),
            Self::Game => ('i', 8, vec![]),
        }
    }

    /// Appends a position's row, in this machine's order of bytes.
    pub fn append(self, labelled: &Labelled, out: &mut Vec<u8>) {
        let size = labelled.game().position.size();
        let columns = size.each_column();
        match self {
            Self::Score => out.extend(columns.flat_map(|column| {
                labelled.score_of(column).map_or(NO_SCORE, |score| score.get().into()).to_ne_bytes()
            })),
            Self::Best => out.extend(mask(size, labelled.best())),
            Self::Good => out.extend(mask(size, labelled.good())),
            Self::Policy => out.extend(columns.flat_map(|column| labelled.policy(column).to_ne_bytes())),
            Self::Value => out.extend(f32::from(labelled.value()).to_ne_bytes()),
            Self::Game => out.extend(labelled.origin().map_or(-1, u64::cast_signed).to_ne_bytes()),
            _ => self.append_unlabelled(labelled.game(), out),
        }
    }

    /// The same for a position that an agent is asked about. An array of labels gets nothing.
    pub(crate) fn append_unlabelled(self, game: &Game, out: &mut Vec<u8>) {
        let (size, mover) = (game.position.size(), game.position.to_move());
        match self {
            Self::Position => {
                let end = out.len() + size.cells();
                game.as_word(|letters| out.extend(letters.as_bytes()));
                out.resize(end, 0);
            }
            Self::Stones => out.extend((game.moves.len() as i32).to_ne_bytes()),
            Self::Boards => out.extend(game.position.rows()[..size.cells()].iter().copied().map(number)),
            Self::Planes => {
                let cells = &game.position.rows()[..size.cells()];
                for side in [mover, mover.opponent()] {
                    out.extend(cells.iter().map(|&cell| u8::from(cell == Some(side))));
                }
            }
            Self::Legal => out.extend(mask(size, game.position.legal_moves())),
            _ => {}
        }
    }
}

fn mask(size: Size, set: Columns) -> impl Iterator<Item = u8> {
    size.each_column().map(move |column| u8::from(set.contains(column)))
}

pub(super) fn number(cell: Option<Player>) -> u8 {
    cell.map_or(0, |side| 1 + side as u8)
}
