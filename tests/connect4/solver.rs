//! Every answer of the solver against the naive twin, and every way to run it against the others.

use super::naive::Minimax;
use super::support::{from_moves, games, solver};
use bestmove::connect4::{Column, Columns, Ending, GameOver, Player, Position, Score, Simd, Solver};
use std::ops::ControlFlow;

fn score(solver: &mut Solver, position: &Position) -> Score {
    solver.solve(position).unwrap().bounds.score().unwrap()
}

#[test]
fn every_answer_agrees_with_minimax() {
    let mut solver = solver(|_| ());
    for stones in 26..42 {
        for (position, twin) in games(2, stones).take(if stones < 30 { 8 } else { 100 }) {
            let scores = Minimax::default().columns(&twin);
            let columns: [_; 7] = std::array::from_fn(|index| scores[index].map(|s| Score::new(s).unwrap()));
            let best = columns.into_iter().flatten().max().unwrap();
            let best_moves: Columns =
                Column::ALL.into_iter().filter(|c| columns[c.index()] == Some(best)).collect();

            let weak = solver.solve_weak(&position).unwrap();
            assert_eq!(weak.bounds.outcome(), Some(best.outcome()), "{position:?}");
            assert_eq!(columns[weak.best_move.index()].unwrap().outcome(), best.outcome(), "{position:?}");
            let solution = solver.solve(&position).unwrap();
            assert_eq!(solution.bounds.score(), Some(best), "{position:?}");
            assert!(best_moves.contains(solution.best_move), "{position:?}");
            assert_eq!(
                Some(solver.best_move(&position).unwrap().best_move),
                position.size().centre_first().find(|&column| best_moves.contains(column))
            );
            assert_eq!(solver.best_moves(&position), Ok(best_moves), "{position:?}");
            let analysis = solver.analyze(&position).unwrap();
            assert_eq!(
                Column::ALL.map(|column| analysis.column(column)),
                columns.map(|score| score.map(Into::into)),
                "{position:?}"
            );
            assert_eq!(analysis.best_moves(), best_moves);
        }
    }
}

#[test]
fn the_best_line_ends_as_the_score_says() {
    let mut solver = solver(|_| ());
    for (position, _) in (18..42).flat_map(|stones| games(3, stones).take(5)) {
        let (score, line) = (score(&mut solver, &position), solver.best_line(&position).unwrap());
        let end = line.moves.iter().fold(position, |position, &column| position.play(column).unwrap());
        assert!(line.complete);
        assert_eq!(end.ending(), Some(score.winner(&position).map_or(Ending::Drawn, Ending::Won)));
        assert_eq!(line.moves.len(), score.stones_to_go(&position), "{position:?}");
    }
}

#[test]
fn the_fastest_wins_have_the_extreme_scores() {
    let mut solver = solver(|_| ());
    assert_eq!(score(&mut solver, &from_moves("4455")), Score::new(18).unwrap());
    assert_eq!(score(&mut solver, &from_moves("44556")), Score::new(-18).unwrap());
    assert_eq!(score(&mut solver, &from_moves("1212127")), Score::new(18).unwrap());
    assert_eq!(solver.solve(&from_moves("1212121")), Err(GameOver(Ending::Won(Player::Red))));
}

/// Positions deep enough for the shared table, the network and the threads to take part.
fn openings() -> Vec<Position> {
    (13..22).flat_map(|stones| games(4, stones).take(6)).map(|(position, _)| position).collect()
}

#[test]
fn every_path_that_the_cpu_has_gives_the_same_answers_from_the_same_nodes() {
    let run = |simd| {
        let mut solver = solver(|options| options.simd = simd);
        openings().iter().map(|position| (solver.solve(position), solver.nodes())).collect::<Vec<_>>()
    };
    let portable = run(Simd::Portable);
    for &simd in Simd::ALL.iter().filter(|&&simd| simd != Simd::Portable) {
        if simd.is_supported() {
            assert_eq!(run(simd), portable, "{simd}");
        } else {
            eprintln!("this CPU has no {simd}, so that path is not run");
        }
    }
}

#[test]
fn threads_table_size_and_mirroring_change_no_answer() {
    let mut reference = solver(|_| ());
    let mut others = [solver(|o| o.threads = 2), solver(|o| o.threads = 5), solver(|o| o.table_mb = 1)];
    for position in openings() {
        let expected = reference.best_move(&position).unwrap();
        for other in &mut others {
            assert_eq!(other.best_move(&position), Ok(expected), "{position:?} with {other:?}");
        }
        assert_eq!(reference.solve(&position.mirrored()).unwrap().bounds, expected.bounds);
    }
}

#[test]
fn a_batch_keeps_the_input_order() {
    // Far more quick positions than may wait behind the slow ones.
    let mut positions = openings();
    positions.extend(games(5, 36).take(500).map(|(position, _)| position).collect::<Vec<_>>().repeat(80));
    let run = |threads| {
        let mut scores = Vec::new();
        solver(|options| options.threads = threads).batch(positions.iter(), score, |score| {
            scores.push(score);
            ControlFlow::Continue(())
        });
        scores
    };
    let alone = run(1);
    assert_eq!(alone.len(), positions.len());
    assert!(run(3) == alone);
}

#[test]
fn a_batch_ends_when_told_to_and_leaves_the_solver_usable() {
    let (mut solver, mut emitted) = (solver(|options| options.threads = 3), 0);
    let quick_then_endless = std::iter::once(from_moves("4455")).chain(std::iter::repeat(Position::EMPTY));
    solver.batch(
        quick_then_endless,
        |solver, position| solver.solve(&position),
        |_| {
            emitted += 1;
            ControlFlow::Break(())
        },
    );
    assert_eq!(emitted, 1);
    assert!(
        openings().iter().take(3).all(|position| solver.solve(position).unwrap().bounds.score().is_some())
    );
}
