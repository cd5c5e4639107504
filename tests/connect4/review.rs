//! Verdicts on moves, against a plain minimax.

use super::support::{DRAWN, from_moves, game, seeded, solver};
use bestmove::connect4::{Column, Columns, Ending, MoveError, Position, ReviewError, Verdict};
use proptest::prelude::*;

/// The score of the move that led to `child`.
pub fn minimax(child: &Position) -> i8 {
    match child.ending() {
        Some(Ending::Won(_)) => 22 - child.stones().div_ceil(2) as i8,
        Some(Ending::Drawn) => 0,
        None => -child.children().map(|(_, next)| minimax(&next)).max().unwrap(),
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn verdicts_agree_with_minimax(moves in game(31..=41)) {
        let (position, mut solver) = (from_moves(&moves), solver(|options| options.book = true));
        let scores: Vec<_> = position.children().map(|(column, child)| (column, minimax(&child))).collect();
        for &(column, score) in &scores {
            let best = scores.iter().map(|&(_, score)| score).max().unwrap();
            let best_moves: Columns = scores.iter().filter(|&&(_, score)| score == best).map(|&(column, _)| column).collect();
            let verdict = match score {
                _ if score == best => Verdict::Best,
                _ if score.signum() == best.signum() => Verdict::Slower,
                _ => Verdict::Blunder,
            };
            let review = solver.review(&position, column)?;
            prop_assert_eq!(
                (review.verdict, review.score.get(), review.best_score.get(), review.best_moves),
                (verdict, score, best, best_moves)
            );
        }
    }
}

#[test]
fn each_verdict_comes_out() {
    let mut solver = solver(|options| options.book = true);
    let mut verdict =
        |moves, column| solver.review(&from_moves(moves), Column::new(column).unwrap()).unwrap().verdict;
    assert_eq!(verdict("445566", 7), Verdict::Best);
    assert_eq!(verdict("445566", 4), Verdict::Slower);
    assert_eq!(verdict("171717", 4), Verdict::Blunder);
    assert_eq!(verdict(&DRAWN[..41], 4), Verdict::Best);
}

#[test]
fn no_verdict_for_an_illegal_move_or_a_stopped_search() {
    let (mut solver, column) = (solver(|options| options.book = true), Column::new(1).unwrap());
    assert_eq!(solver.review(&from_moves("111111"), column), Err(MoveError::ColumnFull(column).into()));
    assert_eq!(solver.review(&from_moves("1212121"), column), Err(MoveError::GameOver.into()));
    solver.canceller().cancel();
    assert_eq!(
        solver.review(&from_moves("11111177777722"), Column::new(3).unwrap()),
        Err(ReviewError::Stopped)
    );
}
