//! The Rust that the released manual shows. If a path is gone, this file does not compile.

use bestmove::connect4::notation::{Hint, Hinted};
use bestmove::connect4::{
    Budget, Canceller, Checkpoint, Level, Opponent, Options, Position, Puzzles, Size, Solution, Solver,
    Strength, book, judge, notation, training, view,
};
use bestmove::hanoi::{self, Moves, Pegs, Search};
use std::error::Error;
use std::ops::ControlFlow;

#[allow(dead_code, reason = "it only has to compile")]
fn every_path_exists(solver: &mut Solver, error: notation::ParseError) {
    let _: (Options, Budget, Canceller, Level, Strength, Puzzles, notation::Syntax, view::View);
    let _: (training::Sampler, training::SampleFile, training::Grader, training::Match);
    let _: (Pegs, Search, bestmove::nim::Cases<&[u8]>);

    let _ = (Size::new, Position::empty, Position::threats, judge::points, Opponent::choose_in_time);
    let _ = (notation::parse("445", None), notation::write, Hinted::hint(&error));
    let _ = (book::Book::read, book::Book::from_bytes(&[], "name"), Solver::set_book);
    let _ = (Checkpoint::open, Solver::set_checkpoint, Solver::monitor, Solver::within);
    let _ = (Solver::score, Solver::evaluate, Solver::solve, Solver::solve_weak, Solver::best_move);
    let _ = (Solver::analyze, Solver::best_moves, Solver::best_line, Solver::label);
    let _ = (Solver::review, Solver::review_game, Solver::explain);
    Solver::batch(solver, [Position::EMPTY].iter(), Solver::solve, |_: Result<Solution, _>| {
        ControlFlow::Break(())
    });

    let _ = [Hint::Moves0, Hint::State, Hint::MoveList, Hint::Scored, Hint::Symbols, Hint::Column];
    let _ = (Hint::First, Hint::Size, Hint::Transpose);

    let _ = (hanoi::count, hanoi::solve, hanoi::prove, Moves::fill, hanoi::check(&b"B"[..], Some(1), |_| ()));
}

#[test]
fn a_position_is_read_and_written() -> Result<(), Box<dyn Error>> {
    let position: Position = "4453".parse()?;
    assert_eq!(bestmove::connect4::notation::parse(position.to_string(), None)?.position, position);
    Ok(())
}

#[test]
fn the_example_of_nim() -> Result<(), Box<dyn Error>> {
    let mut piles = [1, 11, 11];
    let plan = bestmove::nim::solve(&piles)?;
    assert_eq!(plan.stones(), 3);
    plan.apply(&mut piles); // 1, 13, 12
    assert_eq!(piles, [1, 13, 12]);
    Ok(())
}
