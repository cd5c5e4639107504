//! The naive twin: an array of cells and full minimax. It shares no code or idea with the search.

use std::collections::HashMap;

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Board {
    /// 0 is empty, 1 red and 2 yellow; `cells[column][row]`.
    pub cells: [[u8; 6]; 7],
    pub stones: u8,
}

impl Board {
    /// The board after a move, and whether that move made four. `None` if the column is full.
    pub fn play(&self, column: usize) -> Option<(Board, bool)> {
        let row = self.cells[column].iter().position(|&cell| cell == 0)?;
        let colour = 1 + self.stones % 2;
        let mut next = *self;
        next.cells[column][row] = colour;
        next.stones += 1;
        let run = |dx: i32, dy: i32| {
            (1..)
                .map(|step| (column as i32 + step * dx, row as i32 + step * dy))
                .take_while(|&(x, y)| {
                    (0..7).contains(&x) && (0..6).contains(&y) && next.cells[x as usize][y as usize] == colour
                })
                .count()
        };
        let four = [(1, 0), (0, 1), (1, 1), (1, -1)].iter().any(|&(dx, dy)| run(dx, dy) + run(-dx, -dy) >= 3);
        Some((next, four))
    }
}

#[derive(Default)]
pub struct Minimax(HashMap<Board, i8>);

impl Minimax {
    /// The score of each move, for the side that plays it.
    pub fn columns(&mut self, board: &Board) -> [Option<i8>; 7] {
        std::array::from_fn(|column| {
            let (next, four) = board.play(column)?;
            let own_stones = next.stones.div_ceil(2) as i8;
            Some(if four { 22 - own_stones } else { -self.score(&next) })
        })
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
