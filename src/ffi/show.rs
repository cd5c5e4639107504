//! Boards and tables for people in C, as the command has them and as a notebook does.

use super::Status;
use super::guard::{Failure, guard, input};
use super::owned::owned;
use super::size::AnyPosition;
use super::sized::fill;
use super::values::{self, invalid};
use crate::connect4::view::{self, View, svg};
use crate::connect4::{Analysis, Bounds, Column, Columns, Position, Review, ReviewedMove, Score, Size};
use std::ffi::c_char;

fn score(size: Size, value: i32) -> Result<Score, Failure> {
    let score = value.try_into().ok().and_then(|value| size.score(value));
    score.ok_or_else(|| invalid(format!("no move on {size} scores {value}")))
}

fn written(write: impl FnOnce(&mut String) -> std::fmt::Result) -> String {
    let mut text = String::new();
    write(&mut text).expect("a string takes any text");
    text
}

pub(super) fn board(
    position: &Position,
    last_move: Option<Column>,
    analysis: Option<&Analysis>,
    as_svg: bool,
) -> String {
    if as_svg {
        return svg::board(position, last_move, analysis);
    }
    written(|out| {
        View::default().board(out, position, last_move)?;
        analysis.iter().try_for_each(|analysis| View::default().analysis(out, position, analysis))
    })
}

/// The table of a game that ends in this position.
pub(super) fn table(game: &[ReviewedMove], end: &Position, as_html: bool) -> String {
    if as_html { view::review_html(game, end) } else { written(|out| View::default().review(out, game, end)) }
}

/// Draws a board, as the command does or, unless `as_svg` is 0, as a picture. `last_move` is marked, unless it is 0.
///
/// Unless `bounds` is NULL, what each move leads to stands under it. The caller frees `*text` with `bestmove_text_free`.
///
/// # Safety
/// `bounds` is NULL, or has the `lower` and `upper` of each column in turn. `text` is writable.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bestmove_any_show(
    position: AnyPosition,
    last_move: i32,
    bounds: *const i32,
    as_svg: i32,
    text: *mut *mut c_char,
) -> Status {
    let work = || {
        let position = position.checked()?;
        let size = position.size();
        let last_move = (last_move != 0).then(|| values::column(size, last_move)).transpose()?;
        // SAFETY: the caller vouches for two numbers for each column.
        let bounds = (!bounds.is_null())
            .then(|| unsafe { input(bounds, 2 * size.columns(), "bounds") })
            .transpose()?;
        let analysis = bounds
            .filter(|_| position.ending().is_none())
            .map(|bounds| analysis(&position, bounds))
            .transpose()?;
        Ok(owned(board(&position, last_move, analysis.as_ref(), as_svg != 0)))
    };
    // SAFETY: the caller vouches for the pointer.
    guard(|| unsafe { fill(text, "text", work) })
}

fn analysis(position: &Position, numbers: &[i32]) -> Result<Analysis, Failure> {
    let mut bounds = [position.size().widest_bounds(); Column::MAX];
    for column in position.legal_moves().iter() {
        let [lower, upper] = [0, 1].map(|end| score(position.size(), numbers[2 * column.index() + end]));
        bounds[column.index()] = Bounds { lower: lower?, upper: upper? };
    }
    Ok(Analysis::from_fn(position, |column| bounds[column.index()]))
}

/// The table of `count` reviewed moves that follow `start`, as the command has it or, unless `as_html` is 0, for a page.
///
/// Each move is four numbers: its column, and the `score`, `best_score` and `best_moves` of its review. Without
/// a verdict, `best_moves` is 0. The caller frees `*text` with `bestmove_text_free`.
///
/// # Safety
/// `moves` points to 4 times `count` numbers, and `text` is writable.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bestmove_any_show_review(
    start: AnyPosition,
    moves: *const i32,
    count: usize,
    as_html: i32,
    text: *mut *mut c_char,
) -> Status {
    let work = || {
        let (mut position, mut game) = (start.checked()?, Vec::new());
        let size = position.size();
        // SAFETY: the caller vouches for the numbers.
        let numbers = unsafe { input(moves, count.saturating_mul(4), "moves") }?;
        for &[column, own, best, mask] in numbers.as_chunks().0 {
            let column = values::column(size, column)?;
            let best_moves: Columns =
                size.each_column().filter(|column| mask >> column.index() & 1 != 0).collect();
            let review = (mask != 0)
                .then(|| Ok::<_, Failure>(Review::new(score(size, own)?, score(size, best)?, best_moves)));
            game.push(ReviewedMove { position, column, review: review.transpose()?, turning_point: None });
            position = position.play(column)?;
        }
        Ok(owned(table(&game, &position, as_html != 0)))
    };
    // SAFETY: the caller vouches for the pointer.
    guard(|| unsafe { fill(text, "text", work) })
}
