//! Threats, explanations, reviews of whole games and puzzles in C.

use super::Status;
use super::guard::{Failure, guard, non_null};
use super::owned::{owned, owned_json};
use super::size::{AnyPosition, BoardSize};
use super::sized::{Growable, Output, fill};
use super::solver::{SolverHandle, ask};
use super::values::{self, invalid};
use crate::connect4::{self, Position, Puzzles, ReviewedMove, Solver, answers, notation};
use static_assertions::{assert_eq_size, const_assert_eq};
use std::ffi::c_char;

/// The most puzzles that one call makes.
pub const BESTMOVE_MAX_PUZZLES: usize = 1_000_000;
const_assert_eq!(BESTMOVE_MAX_PUZZLES, Puzzles::MOST);

/// A position in which exactly one move wins: every other draws or loses.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct Puzzle {
    /// The position.
    pub position: AnyPosition,
    /// The move that wins.
    pub column: i32,
    /// The winner's moves in best play, with that one.
    pub wins_in: i32,
}

assert_eq_size!(Puzzle, [u8; 32 + 2 * 4]);
// SAFETY: its fields are integers, and the assertion shows that they fill it.
unsafe impl Growable for Puzzle {
    const FIRST_SIZE: usize = 40;
}

/// The threats of a `bestmove_side`: the empty cells that would complete its line.
///
/// `rows[0]` is a mask for column 1, whose bit 0 is the lowest row, and so on.
///
/// # Safety
/// `rows` points to a writable number for each column.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bestmove_any_threats(position: AnyPosition, side: i32, rows: *mut u32) -> Status {
    guard(|| {
        non_null(rows, "rows")?;
        let player = values::player(side).ok_or_else(|| invalid(format!("there is no side {side}")))?;
        let position = position.checked()?;
        let mut masks = vec![0; position.size().columns()];
        position.threats(player).for_each(|cell| masks[cell.column.index()] |= 1 << cell.row);
        // SAFETY: it is not NULL, so the caller vouches for a number for each column.
        unsafe { rows.copy_from_nonoverlapping(masks.as_ptr(), masks.len()) };
        Ok(())
    })
}

/// Says what decides the game, and refutes each move that spoils it: in lines of plain sentences or, unless
/// `as_json` is 0, as the JSON object that docs/playing.md describes. It fails on a finished game.
///
/// A search that is stopped says less, which is still true. The caller frees `*text` with `bestmove_text_free`.
///
/// # Safety
/// `solver` is a live solver, and `text` is writable.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bestmove_any_explain(
    solver: *mut SolverHandle,
    position: AnyPosition,
    as_json: i32,
    text: *mut *mut c_char,
) -> Status {
    let question = |solver: &mut Solver| {
        let explanation = solver.explain(&position.checked()?)?;
        Ok(if as_json == 0 {
            owned(explanation.to_string())
        } else {
            owned_json(&answers::Explanation::from(&explanation))
        })
    };
    // SAFETY: the caller vouches for both pointers.
    guard(|| unsafe { fill(text, "text", || ask(solver, position.size.checked()?, question)) })
}

/// Reviews the moves that follow `start`, which are text such as "4455667". It fails on an illegal move.
///
/// `*json` is a list with the object that docs/playing.md describes for each move, where every blunder is explained.
/// If the search is stopped, early moves lack a verdict. The caller frees it with `bestmove_text_free`.
///
/// # Safety
/// `solver` is a live solver, `moves` points to `len` bytes, and `json` is writable.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bestmove_any_review_game(
    solver: *mut SolverHandle,
    start: AnyPosition,
    moves: *const c_char,
    len: usize,
    json: *mut *mut c_char,
) -> Status {
    let question = |solver: &mut Solver| {
        // SAFETY: the caller vouches for `len` bytes.
        let (game, _) = review_game(solver, &start.checked()?, unsafe { values::text(moves, len) }?)?;
        Ok(owned_json(&game.iter().map(answers::PlayedMove::from).collect::<Vec<_>>()))
    };
    // SAFETY: the caller vouches for both pointers.
    guard(|| unsafe { fill(json, "json", || ask(solver, start.size.checked()?, question)) })
}

/// The moves that follow `start`, reviewed, and the position after them.
pub(super) fn review_game(
    solver: &mut Solver,
    start: &Position,
    moves: &str,
) -> Result<(Vec<ReviewedMove>, Position), Failure> {
    let parsed = notation::parse_after(start, moves, None)?;
    let game = solver.review_game(start, parsed.moves.as_deref().unwrap_or_default());
    Ok((game.map_err(|illegal| illegal.error)?, parsed.position))
}

/// Makes `count` puzzles that the side to move wins in `least` to `most` of its own moves.
///
/// They follow from the seed, and no two are equal or mirror images. It fails if it cannot find so many, which is
/// an invalid argument, or if it is stopped.
///
/// # Safety
/// `solver` is a live solver, and `puzzles` points to `count` writable structs of `size` bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bestmove_any_puzzles(
    solver: *mut SolverHandle,
    board: BoardSize,
    seed: u64,
    least: u32,
    most: u32,
    count: usize,
    puzzles: *mut Puzzle,
    size: usize,
) -> Status {
    guard(|| {
        if count > BESTMOVE_MAX_PUZZLES {
            return Err(invalid(format!("count is {count}, but the limit is {BESTMOVE_MAX_PUZZLES}")));
        }
        let board = board.checked()?;
        let mut source = Puzzles::new(board, least as usize..=most as usize, seed)?;
        let question = |solver: &mut Solver| {
            let mut solver = solver.as_one_call();
            (0..count)
                .map(|_| Ok(Puzzle::of(&source.next(&mut solver)?)))
                .collect::<Result<Vec<_>, Failure>>()
        };
        // SAFETY: the caller vouches for both pointers.
        let (mut output, made) =
            unsafe { (Output::new(puzzles, size, count, "puzzles")?, ask(solver, board, question)?) };
        made.into_iter().for_each(|puzzle| output.push(puzzle));
        Ok(())
    })
}

impl Puzzle {
    fn of(puzzle: &connect4::Puzzle) -> Self {
        let (column, wins_in) = (puzzle.solution.number().into(), puzzle.wins_in as i32);
        Self { position: AnyPosition::of(&puzzle.position), column, wins_in }
    }
}
