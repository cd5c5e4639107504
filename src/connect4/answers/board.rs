//! Positions and puzzles.

use super::score::{Side, numbers};
use crate::connect4::notation::Moves;
use crate::connect4::{self, Ending, Player, lines};
use serde::Serialize;

/// A cell of a board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS), ts(rename_all = "camelCase"))]
#[non_exhaustive]
pub struct Cell {
    /// Its column's letter and its row from the bottom, such as `c3`.
    pub name: String,
    /// Whose stone it holds.
    pub stone: Option<Side>,
    /// The sides that would complete a line on it.
    pub threats: Vec<Side>,
    /// Whether it holds the last of the moves.
    pub is_last: bool,
    /// Whether a move in its column lands on it.
    pub is_next: bool,
    /// Whether it is in a completed line.
    pub is_winning: bool,
}

/// A winning line, or one that lacks a single stone.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS), ts(rename_all = "camelCase"))]
#[non_exhaustive]
pub struct StoneLine {
    /// Whose stones it holds.
    pub side: Side,
    /// The names of its cells, from one end to the other.
    pub cells: Vec<String>,
    /// Its empty cell, which is a threat.
    pub gap: Option<String>,
}

/// A position, with all that it takes to draw it and play on it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS), ts(rename_all = "camelCase"))]
#[non_exhaustive]
pub struct Position {
    /// The moves as one word, or `-` for none.
    pub text: String,
    /// Columns by rows.
    pub size: (usize, usize),
    /// The stones in a winning line.
    pub connect: usize,
    /// The moves from the empty board.
    pub moves: Vec<u8>,
    /// False if it was read as a board, so that `moves` are just some game that reaches it.
    pub has_own_moves: bool,
    /// Whether it was read as a board that `o`, `Y` or `2` began. That side is red in every answer.
    pub is_swapped: bool,
    /// The rows, from the top.
    pub cells: Vec<Vec<Cell>>,
    /// The winning lines, and those behind the threats.
    pub lines: Vec<StoneLine>,
    /// Whose turn it is, or would be if the game went on.
    pub to_move: Side,
    /// The columns that can be played: none, once the game is over.
    pub legal_moves: Vec<u8>,
    /// Whether a side has won or the board is full.
    pub is_over: bool,
    /// The side that has a winning line.
    pub winner: Option<Side>,
}

/// The empty cells that would complete a line of each side.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Threats {
    /// Red's.
    pub red: Vec<String>,
    /// Yellow's.
    pub yellow: Vec<String>,
}

/// A position in which exactly one move wins: every other draws or loses.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS), ts(rename_all = "camelCase"))]
#[non_exhaustive]
pub struct Puzzle {
    /// The position.
    pub position: Position,
    /// The move that wins.
    pub r#move: u8,
    /// The side that wins.
    pub to_move: Side,
    /// The winner's moves in best play, with that one.
    pub wins_in: usize,
}

impl Position {
    /// A position with moves that reach it, which are its own if they were given.
    pub fn new(position: &connect4::Position, moves: Moves, has_own_moves: bool) -> Self {
        let (size, ending) = (position.size(), position.ending());
        let cell = |cell: connect4::Cell| {
            let threatens = |&side: &Player| position.threats(side).any(|threat| threat == cell);
            Cell {
                name: cell.to_string(),
                stone: position.cell(cell.column, cell.row).map(Side::from),
                threats: [Player::Red, Player::Yellow]
                    .into_iter()
                    .filter(threatens)
                    .map(Side::from)
                    .collect(),
                is_last: moves.last() == Some(&cell.column) && position.height(cell.column) == cell.row + 1,
                is_next: ending.is_none() && position.landing(cell.column) == Some(cell),
                is_winning: position.is_winning_stone(cell.column, cell.row),
            }
        };
        let row = |row| size.each_column().map(|column| cell(connect4::Cell { column, row })).collect();
        Self {
            text: moves.to_string(),
            size: (size.columns(), size.rows()),
            connect: size.connect(),
            moves: numbers(moves.iter().copied()),
            has_own_moves,
            is_swapped: false,
            lines: lines::all(size).filter_map(|cells| StoneLine::new(position, &cells)).collect(),
            cells: (0..size.rows()).rev().map(row).collect(),
            to_move: position.to_move().into(),
            legal_moves: numbers(position.legal_moves().iter()),
            is_over: ending.is_some(),
            winner: ending.and_then(Ending::winner).map(Side::from),
        }
    }
}

impl StoneLine {
    fn new(position: &connect4::Position, cells: &[connect4::Cell]) -> Option<Self> {
        let stone = |cell: &connect4::Cell| position.cell(cell.column, cell.row);
        let side = cells.iter().find_map(stone)?;
        let mut others = cells.iter().filter(|cell| stone(cell) != Some(side));
        let gap = others.next();
        (others.next().is_none() && gap.and_then(stone).is_none()).then(|| Self {
            side: side.into(),
            cells: cells.iter().map(ToString::to_string).collect(),
            gap: gap.map(ToString::to_string),
        })
    }
}

impl From<&connect4::Position> for Threats {
    fn from(position: &connect4::Position) -> Self {
        let of = |side| position.threats(side).map(|cell| cell.to_string()).collect();
        Self { red: of(Player::Red), yellow: of(Player::Yellow) }
    }
}

impl From<&connect4::Puzzle> for Puzzle {
    fn from(puzzle: &connect4::Puzzle) -> Self {
        Self {
            position: Position::new(&puzzle.position, puzzle.moves, true),
            r#move: puzzle.solution.number(),
            to_move: puzzle.position.to_move().into(),
            wins_in: puzzle.wins_in,
        }
    }
}
