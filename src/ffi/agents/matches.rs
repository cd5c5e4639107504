//! A match in C.

use super::arrays::{Arrays, Rows};
use super::grade::{Reply, owned_report};
use crate::connect4::Size;
use crate::connect4::training::{Match, MatchError, Seat};
use crate::ffi::Status;
use crate::ffi::guard::{Failure, guard, input, non_null};
use crate::ffi::opponent::OpponentHandle;
use crate::ffi::size::{AnyPosition, BESTMOVE_ANY_MAX_MOVES, BoardSize};
use crate::ffi::sized::{self, Growable, Output, fill};
use crate::ffi::solver::{SolverHandle, ask};
use crate::ffi::values::invalid;
use static_assertions::assert_eq_size;
use std::ffi::c_char;

/// A match from balanced openings, each of which is played from both sides. The caller asks for a turn, and
/// brings that player's reply, until the match is over.
///
/// `bestmove_match_new` makes one, and `bestmove_match_free` frees it. Any thread may use it, but only one at a time.
pub struct MatchHandle(Match, Size);

/// Who must move, and in which game.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct Turn {
    /// The position. Its `low` is 0 if the match is over.
    pub position: AnyPosition,
    /// 1 for the agent, 2 for the opponent, or 0 if the match is over.
    pub player: i32,
    /// The games that have ended.
    pub games_done: i32,
    /// All the games, with those for the rating.
    pub games: i32,
    /// The number of `moves`.
    pub move_count: i32,
    /// The game so far.
    pub moves: [i32; BESTMOVE_ANY_MAX_MOVES],
}

assert_eq_size!(Turn, [u8; 32 + (4 + 120) * 4]);
// SAFETY: its fields are integers, and the assertion shows that they fill it.
unsafe impl Growable for Turn {
    const FIRST_SIZE: usize = 528;
}

/// Who must move, and in how many games.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct Turns {
    /// 1 for the agent, 2 for the opponent, or 0 if the match is over.
    pub player: i32,
    /// The rows that were written.
    pub count: i32,
    /// The games that have ended.
    pub games_done: i32,
    /// All the games, with those for the rating.
    pub games: i32,
}

assert_eq_size!(Turns, [i32; 4]);
// SAFETY: its fields are integers, and the assertion shows that they fill it.
unsafe impl Growable for Turns {
    const FIRST_SIZE: usize = 16;
}

fn player_number(seat: Seat) -> i32 {
    if seat == Seat::Agent { 1 } else { 2 }
}

impl From<MatchError> for Failure {
    fn from(error: MatchError) -> Self {
        match error {
            MatchError::OutOfMemory => Self::new(Status::OutOfMemory, error),
            MatchError::Stopped => Self::new(Status::Stopped, error),
            _ => invalid(error),
        }
    }
}

/// Makes a match of an even number of games, up to 20000, whose openings follow from the seed. The caller owns `*contest`.
///
/// A copy of `opponent` plays by itself. If that is NULL, the caller brings both players' replies.
/// On the standard board the agent then plays the strength dial, for its rating.
///
/// # Safety
/// `solver` is live, `opponent` is NULL or live, and `contest` is writable.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bestmove_match_new(
    solver: *mut SolverHandle,
    board: BoardSize,
    games: usize,
    seed: u64,
    opponent: *const OpponentHandle,
    contest: *mut *mut MatchHandle,
) -> Status {
    // SAFETY: the caller vouches for all three pointers.
    guard(|| unsafe {
        fill(contest, "contest", || {
            let (size, opponent) = (board.checked()?, opponent.as_ref().map(|handle| handle.0.clone()));
            let made = ask(solver, size, |solver| Ok(Match::new(solver, size, games, seed, opponent)?))?;
            Ok(Box::into_raw(Box::new(MatchHandle(made, size))))
        })
    })
}

/// Leaves out the rating of a match, and its games.
///
/// # Safety
/// `contest` is live.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bestmove_match_skip_rating(contest: *mut MatchHandle) -> Status {
    // SAFETY: the caller vouches for the pointer, and that no other thread has the match.
    guard(|| non_null(contest, "contest").map(|()| unsafe { (*contest).0.skip_rating() }))
}

/// The next turn of a player that the caller brings. It fails if the search of an opponent's level is stopped.
///
/// # Safety
/// `contest` and `solver` are live, and `turn` points to `size` writable bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bestmove_match_turn(
    contest: *mut MatchHandle,
    solver: *mut SolverHandle,
    turn: *mut Turn,
    size: usize,
) -> Status {
    guard(|| {
        non_null(contest, "contest")?;
        // SAFETY: the caller vouches for both pointers, and that no other thread has the match.
        let (MatchHandle(contest, board), mut output) =
            unsafe { (&mut *contest, Output::new(turn, size, 1, "turn")?) };
        // SAFETY: the caller vouches for the solver.
        let next = unsafe { ask(solver, *board, |solver| Ok(contest.turn(solver)?)) }?;
        let (done, games) = contest.progress();
        let (position, moves) = (AnyPosition::none(BoardSize::of(*board)), [0; _]);
        let mut turn =
            Turn { position, player: 0, games_done: done as i32, games: games as i32, move_count: 0, moves };
        if let Some((seat, game)) = next {
            (turn.position, turn.move_count) = (AnyPosition::of(&game.position), game.moves.len() as i32);
            turn.player = player_number(seat);
            turn.moves
                .iter_mut()
                .zip(game.moves.iter())
                .for_each(|(slot, column)| *slot = column.number().into());
        }
        output.push(turn);
        Ok(())
    })
}

/// The same for up to `most` games at once, whose positions it writes without their labels.
///
/// # Safety
/// `contest` and `solver` are live, `arrays` points to `size` bytes, whose arrays have room for `most` rows,
/// and `turns` to `turns_size` writable bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bestmove_match_turns(
    contest: *mut MatchHandle,
    solver: *mut SolverHandle,
    most: usize,
    arrays: *const Arrays,
    size: usize,
    turns: *mut Turns,
    turns_size: usize,
) -> Status {
    // SAFETY: the caller vouches for all the pointers, and that no other thread has the match.
    guard(|| unsafe {
        non_null(contest, "contest")?;
        let (MatchHandle(contest, board), mut output) =
            (&mut *contest, Output::new(turns, turns_size, 1, "turns")?);
        let rows = Rows::with_room(sized::read(arrays, size, "arrays")?, most)?;
        let next = ask(solver, *board, |solver| Ok(contest.turns(solver, most)?))?;
        let (player, count) =
            next.map_or((0, 0), |(seat, games)| (player_number(seat), rows.fill_unlabelled(&games)));
        let (done, games) = contest.progress();
        output.push(Turns { player, count: count as i32, games_done: done as i32, games: games as i32 });
        Ok(())
    })
}

/// Plays the reply to the last turn, or to each of the last turns in order. Anything but a legal move loses that game.
///
/// # Safety
/// `contest` is live, and `reply` points to one value.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bestmove_match_reply(contest: *mut MatchHandle, reply: *const Reply) -> Status {
    // SAFETY: the caller vouches for both pointers, and that no other thread has the match.
    guard(|| unsafe {
        non_null(contest, "contest")?;
        (*contest).0.answer(input(reply, 1, "reply")?[0].answer()?);
        Ok(())
    })
}

/// The results of a match that is over, as `bestmove_grade` gives its report.
///
/// # Safety
/// `contest` is live, and `json` is writable.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bestmove_match_report(
    contest: *const MatchHandle,
    json: *mut *mut c_char,
) -> Status {
    // SAFETY: the caller vouches for both pointers.
    guard(|| unsafe {
        non_null(contest, "contest")?;
        fill(json, "json", || {
            let report = (*contest).0.report().ok_or_else(|| invalid("the match is not over"))?;
            Ok(owned_report(&report, report.html()))
        })
    })
}

/// Frees a match. NULL is ignored.
///
/// # Safety
/// `contest` is NULL or a live match, which is not used again.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bestmove_match_free(contest: *mut MatchHandle) {
    if !contest.is_null() {
        // SAFETY: a live match comes from `Box::into_raw`, and the caller gives it up.
        drop(unsafe { Box::from_raw(contest) });
    }
}
