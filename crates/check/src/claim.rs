//! The two lines of text at the start of a proof, and what has to be shown for them.

use crate::board::{Board, Cells};
use std::io::{BufRead, Read};

pub struct Claim {
    pub text: String,
    pub board: Board,
    /// The columns that lead to the position, from 0.
    pub moves: Vec<usize>,
    /// The stones of the side to move, and of the other side. The game is not over.
    pub stones: [Cells; 2],
    pub goals: Vec<Goal>,
}

/// What one side, the *winner*, achieves against any play of the *loser*.
pub struct Goal {
    pub winner_moves: bool,
    /// If so, the winner makes a line first, and by the deadline. If not, the loser does not do that.
    pub attacks: bool,
    /// A number of stones on the board.
    pub deadline: usize,
}

impl Claim {
    pub fn read(proof: &mut impl BufRead) -> Result<Self, String> {
        match line(proof)?.strip_prefix("bestmove proof ") {
            Some("1") => Self::parse(line(proof)?),
            Some(version) => Err(format!("it has the version {version:?}, and this checker knows only 1")),
            None => Err("it is no proof".into()),
        }
    }

    fn parse(text: String) -> Result<Self, String> {
        let bad = |what: &str| format!("the claim {text:?} {what}");
        let [size, connect, moves, value] = text.split(' ').collect::<Vec<_>>()[..] else {
            return Err(bad("does not have four words"));
        };
        let board = size
            .split_once('x')
            .and_then(|(columns, rows)| Board::new(number(columns)?, number(rows)?, number(connect)?));
        let board = board.ok_or_else(|| bad("names no board"))?;
        let names = column_names(&board);
        let moves: Option<Vec<_>> = if moves == "-" {
            Some(Vec::new())
        } else {
            moves.chars().map(|name| names.find(name)).collect()
        };
        let moves =
            moves.filter(|_| !text.contains("  ")).ok_or_else(|| bad("has a move that is no column"))?;
        let stones =
            play(&board, &moves).ok_or_else(|| bad("has an illegal move, or a game that is over"))?;
        let (lower, upper) = bounds(value).ok_or_else(|| bad("names no score"))?;
        let goal = |winner_moves, score| Goal::new(&board, moves.len(), winner_moves, score);
        let goals = lower
            .map(|score| goal(true, score))
            .into_iter()
            .chain(upper.map(|score| goal(false, -score)))
            .collect();
        Ok(Self { text, board, moves, stones, goals })
    }

    /// A game as a claim would have it.
    pub fn spell(&self, moves: &[usize]) -> String {
        let names = column_names(&self.board);
        if moves.is_empty() {
            "-".into()
        } else {
            moves.iter().map(|&column| &names[column..=column]).collect()
        }
    }
}

impl Goal {
    /// That the winner scores at least so much. A win with stone number `n` scores `1 + (cells - n) / 2`.
    fn new(board: &Board, stones: usize, winner_moves: bool, score: i32) -> Self {
        // To score at least 0 or less is to keep the other side from scoring more than the opposite.
        let attacks = score > 0;
        let needed = if attacks { score } else { 1 - score };
        let attackers_next_stone = stones + if attacks == winner_moves { 1 } else { 2 };
        let in_time = |&stone: &usize| 1 + (board.cells() - stone) as i32 / 2 >= needed;
        let deadline =
            (attackers_next_stone..=board.cells()).step_by(2).take_while(in_time).last().unwrap_or(stones);
        Self { winner_moves, attacks, deadline }
    }
}

fn column_names(board: &Board) -> &'static str {
    if board.columns <= 9 { "123456789" } else { "abcdefghijklmnop" }
}

fn line(proof: &mut impl BufRead) -> Result<String, String> {
    let mut bytes = Vec::new();
    proof.take(200).read_until(b'\n', &mut bytes).map_err(|error| error.to_string())?;
    let text = bytes.strip_suffix(b"\n").ok_or("it does not start with the two lines of a proof")?;
    Ok(String::from_utf8_lossy(text).into())
}

/// Only a number's plain spelling counts, so that what is printed is what was checked.
fn number<T: std::str::FromStr + ToString>(text: &str) -> Option<T> {
    text.parse().ok().filter(|number: &T| number.to_string() == text)
}

/// The least and the most that the side to move is said to score.
fn bounds(value: &str) -> Option<(Option<i32>, Option<i32>)> {
    let score = |text| number::<i8>(text).map(i32::from);
    Some(match (value, value.strip_prefix(">="), value.strip_prefix("<=")) {
        ("win", ..) => (Some(1), None),
        ("draw", ..) => (Some(0), Some(0)),
        ("loss", ..) => (None, Some(-1)),
        (_, Some(lower), _) => (Some(score(lower)?), None),
        (_, _, Some(upper)) => (None, Some(score(upper)?)),
        _ => (Some(score(value)?), score(value)),
    })
}

/// The stones of the side to move and of the other, if the moves are legal and the game goes on.
fn play(board: &Board, moves: &[usize]) -> Option<[Cells; 2]> {
    let [mut mover, mut waiter] = [0, 0];
    for &column in moves {
        let cell = board.playable(mover | waiter) & board.column(column);
        [mover, waiter] = [waiter, mover | cell];
        if cell == 0 || board.lines_within(waiter) != [0; 4] {
            return None;
        }
    }
    (moves.len() < board.cells()).then_some([mover, waiter])
}
