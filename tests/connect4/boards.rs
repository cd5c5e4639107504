//! Other boards: against the naive twin, and against the published results.

use super::naive::{Board, Minimax};
use super::support::{games_on, solver};
use bestmove::connect4::{Budget, Ending, Level, Opponent, Player, Position, Score, Simd, Size, SizeError};
use bestmove_engine::Random;
use bestmove_engine::search::safe_moves;
use std::sync::atomic::{AtomicU64, Ordering};

fn size(columns: usize, rows: usize, connect: usize) -> Size {
    Size::new(columns, rows, connect).unwrap()
}

/// Compares every move's score, and gives the number of positions that took a search.
fn compare(size: Size, empty: usize, count: usize) -> usize {
    let (mut solver, mut minimax, mut searched) =
        (solver(|options| options.table_mb = 1), Minimax::default(), 0);
    for (position, board) in games_on(size, 1, size.cells().saturating_sub(empty)).take(count) {
        let (before, analysis) = (solver.nodes(), solver.analyze(&position).unwrap());
        let scores = size.each_column().map(|column| Some(analysis.column(column)?.score().unwrap().get()));
        assert_eq!(scores.collect::<Vec<_>>(), minimax.columns(&board), "{position:?}");
        searched += usize::from(solver.nodes() > before);
    }
    searched
}

#[test]
fn each_parity_and_length_of_line_agrees_with_the_naive_twin() {
    for (connect, least) in [(3, 3), (4, 5), (5, 6), (6, 6)] {
        for (more, higher) in [(0, 0), (0, 1), (1, 0), (1, 1)] {
            let size = size(least + more, least + higher, connect);
            let searched: usize = [8, 11].map(|empty| compare(size, empty, 12)).iter().sum();
            assert!(searched >= 6, "{size}: only {searched} took a search");
        }
    }
}

#[test]
fn the_extremes_of_the_limits_agree_with_the_naive_twin() {
    let narrow = [(3, 3, 3), (3, 16, 4), (16, 3, 4), (4, 15, 4), (8, 7, 4), (9, 7, 4), (8, 8, 4), (13, 4, 4)];
    let large =
        [(16, 7, 6), (7, 16, 6), (8, 15, 6), (11, 10, 6), (12, 6, 5), (7, 6, 5), (16, 3, 5), (3, 6, 3)];
    for (columns, rows, connect) in narrow.into_iter().chain(large) {
        let size = size(columns, rows, connect);
        assert!(compare(size, 9, 6) > 0, "{size}: none took a search");
    }
    // No line fits this board.
    compare(size(3, 3, 6), 9, 1);
}

/// The naive twin of one question, which sees only to the deadline, and so works on an open board.
fn wins_within(board: &Board, moves: usize) -> bool {
    let children = |board: Board| (0..board.columns).filter_map(move |column| board.play(column));
    let holds = |next: &Board| children(*next).any(|(after, wins)| wins || !wins_within(&after, moves - 1));
    children(*board).any(|(_, wins)| wins) || moves > 1 && children(*board).any(|(next, _)| !holds(&next))
}

#[test]
fn quick_wins_on_open_boards_agree_with_the_naive_twin() {
    for (size, stones) in
        [(size(16, 7, 4), 22), (size(7, 16, 4), 40), (size(11, 10, 3), 4), (size(12, 9, 5), 60)]
    {
        let (mut solver, mut wins) = (solver(|_| {}), 0);
        for (position, board) in games_on(size, 2, stones).take(12) {
            let bounds = solver.within(&polls(30)).solve(&position).unwrap().bounds;
            let in_three = 1 + (size.cells() - stones - 5) as i8 / 2;
            let expected = wins_within(&board, 3);
            assert!(
                if expected { bounds.lower.get() >= in_three } else { bounds.upper.get() < in_three },
                "{position:?}"
            );
            wins += usize::from(expected);
        }
        assert!(wins > 0, "{size}");
    }
}

/// Tromp's table: the stone that wins, or 0 for a draw.
#[test]
fn small_empty_boards_have_their_published_results() {
    let mut solver = solver(|_| {});
    for (columns, rows, stone) in
        [(4, 4, 0), (5, 4, 0), (6, 4, 24), (4, 5, 0), (5, 5, 0), (4, 6, 0), (5, 6, 0)]
    {
        let empty = Position::empty(size(columns, rows, 4));
        let score = solver.solve(&empty).unwrap().bounds.score().unwrap();
        assert_eq!(score.winner(&empty).map_or(0, |_| score.stones_to_go(&empty)), stone, "{empty:?}");
    }
}

#[test]
fn paths_tables_and_threads_agree_on_positions_that_take_every_part_of_the_search() {
    for (size, stones) in [
        (size(8, 7, 4), 24),
        (size(9, 7, 4), 30),
        (size(8, 8, 4), 32),
        (size(10, 7, 4), 38),
        (size(12, 4, 4), 22),
        (size(6, 6, 5), 14),
    ] {
        let positions: Vec<_> = games_on(size, 3, stones).take(8).map(|(position, _)| position).collect();
        let run = |simd, table_mb, threads| {
            let mut solver = solver(|options| {
                (options.simd, options.table_mb, options.threads) = (simd, table_mb, threads)
            });
            let scores: Vec<_> =
                positions.iter().map(|position| solver.solve(position).unwrap().bounds).collect();
            (scores, solver.nodes())
        };
        let portable = run(Simd::Portable, 32, 1);
        assert!(portable.1 > 5000, "{size}");
        for &simd in Simd::ALL[1..].iter().filter(|simd| simd.is_supported()) {
            assert_eq!(run(simd, 32, 1), portable, "{size}, {simd}");
        }
        // The small table takes another geometry on some boards.
        for table_mb in [1, 32] {
            assert_eq!(run(Simd::best(), table_mb, 3).0, portable.0, "{size}");
        }
    }
}

#[test]
fn a_solver_that_changes_boards_keeps_no_entry_of_the_last() {
    let (mut shared, sizes) = (solver(|_| {}), [size(5, 4, 4), size(5, 4, 3), size(4, 4, 3), size(5, 4, 4)]);
    for empty in sizes.map(Position::empty) {
        assert_eq!(shared.analyze(&empty), solver(|_| {}).analyze(&empty));
    }
}

#[test]
fn every_position_of_a_long_game_reads_back_from_its_code() {
    let mut random = Random::new(4);
    for size in [size(16, 7, 6), size(7, 16, 6), size(11, 10, 6), size(9, 7, 4), size(8, 15, 5)] {
        for _ in 0..20 {
            let mut position = Position::empty(size);
            while let Some(column) = random.choose(safe_moves(&position)) {
                position = position.play(column).unwrap();
                assert_eq!(Position::from_code(size, position.code()), Ok(position));
            }
        }
    }
}

#[test]
fn a_size_past_the_limits_is_refused_by_its_cause() {
    assert_eq!(Size::new(2, 6, 4), Err(SizeError::Columns(2)));
    assert_eq!(Size::new(7, 17, 4), Err(SizeError::Rows(17)));
    assert_eq!(Size::new(13, 9, 4), Err(SizeError::Area { columns: 13, rows: 9 }));
    assert_eq!(Size::new(7, 6, 7), Err(SizeError::Connect(7)));
}

/// A budget that ends after so many looks at it, whatever the machine's speed.
pub fn polls(count: u64) -> Budget {
    let seen = AtomicU64::new(0);
    Budget::default().with_stop(move || seen.fetch_add(1, Ordering::Relaxed) >= count)
}

#[test]
fn an_opponent_that_is_always_stopped_beats_one_that_sees_six_stones() {
    let (mut solver, mut wins) = (solver(|_| {}), 0);
    for (seed, side) in [Player::Red, Player::Yellow].into_iter().cycle().take(6).enumerate() {
        let (mut ours, mut theirs) =
            (Opponent::new(Level::PERFECT, 0), Opponent::new(Level::new(3).unwrap(), seed as u64));
        let mut position = Position::empty(size(9, 7, 4));
        assert!(ours.choose(&mut solver.within(&polls(0)), &position).is_err());
        while position.ending().is_none() {
            let player = if position.to_move() == side { &mut ours } else { &mut theirs };
            let choice = player.choose_in_time(&mut solver.within(&polls(0)), &position).unwrap();
            position = position.play(choice.column).unwrap();
            assert!(Score::of_last_move(&position).is_none_or(|score| choice.bounds == score.into()));
        }
        wins += usize::from(position.ending() == Some(Ending::Won(side)));
    }
    assert!(wins >= 5, "{wins} of 6");
}

#[test]
fn a_stopped_search_proves_only_what_is_true() {
    for (position, _) in games_on(size(8, 7, 4), 5, 30).take(20) {
        let mut solver = solver(|_| {});
        let stopped = solver.within(&polls(1)).solve(&position).unwrap();
        // The same tables go on, so a made-up answer that had been stored would show.
        let analysis = solver.analyze(&position).unwrap();
        assert_eq!(Ok(analysis), super::support::solver(|_| {}).analyze(&position));
        assert!(stopped.bounds.lower <= analysis.column(stopped.best_move).unwrap().lower);
        assert!(stopped.bounds.upper >= analysis.bounds().upper);
    }
}
