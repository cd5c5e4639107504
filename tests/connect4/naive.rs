//! The naive twin: an array of cells and full minimax. It shares no code or idea with the search.

use std::collections::HashMap;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Board {
    /// 0 is empty, 1 red and 2 yellow; `cells[column][row]`.
    pub cells: [[u8; 16]; 16],
    pub stones: u8,
    pub columns: usize,
    rows: usize,
    connect: usize,
}

impl Default for Board {
    fn default() -> Self {
        Self::new(7, 6, 4)
    }
}

impl Board {
    pub fn new(columns: usize, rows: usize, connect: usize) -> Self {
        Self { cells: [[0; 16]; 16], stones: 0, columns, rows, connect }
    }

    /// The board after a move, and whether that move made a line. `None` if the column is full.
    pub fn play(&self, column: usize) -> Option<(Board, bool)> {
        let row = self.cells[column][..self.rows].iter().position(|&cell| cell == 0)?;
        let colour = 1 + self.stones % 2;
        let mut next = *self;
        next.cells[column][row] = colour;
        next.stones += 1;
        let run = |dx: i32, dy: i32| {
            (1..)
                .map(|step| (column as i32 + step * dx, row as i32 + step * dy))
                .take_while(|&(x, y)| {
                    (0..16).contains(&x)
                        && (0..16).contains(&y)
                        && next.cells[x as usize][y as usize] == colour
                })
                .count()
        };
        let is_line = |&(dx, dy): &(i32, i32)| 1 + run(dx, dy) + run(-dx, -dy) >= self.connect;
        Some((next, [(1, 0), (0, 1), (1, 1), (1, -1)].iter().any(is_line)))
    }
}

#[derive(Default)]
pub struct Minimax(HashMap<Board, i8>);

impl Minimax {
    /// The score of each move, for the side that plays it.
    pub fn columns(&mut self, board: &Board) -> Vec<Option<i8>> {
        let score = |column| {
            let (next, wins) = board.play(column)?;
            let empty = board.columns * board.rows - usize::from(next.stones);
            Some(if wins { 1 + (empty / 2) as i8 } else { -self.score(&next) })
        };
        (0..board.columns).map(score).collect()
    }

    pub fn score(&mut self, board: &Board) -> i8 {
        if let Some(&score) = self.0.get(board) {
            return score;
        }
        let score = self.columns(board).into_iter().flatten().max().unwrap_or(0);
        self.0.insert(*board, score);
        score
    }
}
