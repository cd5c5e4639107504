use super::{column, numbers};
use crate::{position, small_options};
use bestmove::connect4::judge::{self, Game, Judge, Walk};
use bestmove::connect4::{
    Analysis, Bounds, Canceller, Ending, GameOver, Level, Line, MoveError, Opponent, Options, Outcome,
    Player, Position, Review, ReviewError, Score, SetupError, Simd, Solution, Solver, Unsolved, Verdict,
};
use std::ops::ControlFlow;
use std::time::Duration;

const EXAMPLE: &str = "0305146a032501";

fn without_book() -> Solver {
    let mut options = small_options();
    options.book = false;
    Solver::new(&options).unwrap()
}

fn exact(score: i8) -> Bounds {
    Score::new(score).unwrap().into()
}

#[test]
fn options() {
    let Options { table_mb, threads, book, time_limit, simd, .. } = Options::default();
    assert_eq!((table_mb, threads, book, time_limit, simd), (64usize, 1usize, true, None, Simd::best()));
    assert_eq!((Options::MAX_TABLE_MB, Options::MAX_THREADS), (1usize << 20, 256usize));
    let paths: &[Simd] = Simd::ALL;
    assert!([Simd::Portable, Simd::Avx2, Simd::Avx512].iter().all(|simd| paths.contains(simd)));
    assert_eq!((const { Simd::Avx512.name() }, Simd::Avx2.to_string()), ("avx512", "avx2".to_owned()));
    assert!(Simd::Portable.is_supported());

    let refusal = |change: fn(&mut Options)| {
        let mut options = small_options();
        change(&mut options);
        Solver::new(&options).err()
    };
    assert_eq!(refusal(|options| options.table_mb = 0), Some(SetupError::TableSize(0)));
    assert_eq!(refusal(|options| options.threads = 257), Some(SetupError::Threads(257)));
    let unsupported = (!Simd::Avx512.is_supported()).then_some(SetupError::Unsupported(Simd::Avx512));
    assert_eq!(refusal(|options| options.simd = Simd::Avx512), unsupported);
    assert!(SetupError::OutOfMemory(4096usize).to_string().contains("4096"));
}

#[test]
fn questions() {
    let (mut solver, example) = (without_book(), position(EXAMPLE));
    assert_eq!((solver.book_score(&Position::EMPTY), solver.nodes()), (None, 0u64));
    assert_eq!(Solver::new(&small_options()).unwrap().book_score(&Position::EMPTY), Score::new(1));
    assert_eq!(solver.score(&example), Ok(exact(-1)));
    let Solution { bounds, best_move, .. } = solver.solve(&example).unwrap();
    assert_eq!((bounds, best_move), (exact(-1), column(3)));
    solver.clear();
    assert_eq!(solver.solve_weak(&example).unwrap().bounds.outcome(), Some(Outcome::Loss));
    assert_eq!(solver.best_move(&example).unwrap().best_move, column(3));
    assert_eq!(numbers(solver.best_moves(&example).unwrap().iter()), [3]);
    let analysis @ Analysis { columns, .. } = solver.analyze(&example).unwrap();
    assert_eq!(columns, [-6, -2, -1, 0, -8, -6, -6].map(|score| (score != 0).then(|| exact(score))));
    assert_eq!((analysis.bounds(), analysis.is_exact(), analysis.best_moves().bits()), (exact(-1), true, 4));
    let Line { moves, complete, .. } = solver.best_line(&example).unwrap();
    assert_eq!((moves.len(), moves[0], complete), (22, column(3), true));
    assert!(solver.nodes() > 0);

    let over = GameOver(Ending::Won(Player::Red));
    assert_eq!(solver.solve(&position("1212121")), Err(over));
    assert_eq!(solver.best_moves(&position("1212121")), Err(Unsolved::GameOver(over)));
}

#[test]
fn reviews() {
    let (mut solver, example) = (without_book(), position(EXAMPLE));
    let Review { verdict, score, best_score, best_moves, .. } = solver.review(&example, column(2)).unwrap();
    assert_eq!((score.get(), best_score.get(), numbers(best_moves.iter())), (-2, -1, vec![3]));
    match verdict {
        Verdict::Slower => assert_eq!(verdict.to_string(), "slower"),
        Verdict::Best | Verdict::Blunder => panic!("{verdict}"),
    }
    assert_eq!(
        solver.review(&example, column(4)),
        Err(ReviewError::Illegal(MoveError::ColumnFull(column(4))))
    );
}

#[test]
fn stopping() {
    let mut solver = without_book();
    let canceller: Canceller = solver.canceller();
    canceller.cancel();
    assert!(canceller.is_cancelled());
    assert_eq!(solver.best_moves(&Position::EMPTY), Err(Unsolved::Stopped));
    canceller.reset();
    assert_eq!(solver.score(&position(EXAMPLE)), Ok(exact(-1)));
    solver.set_time_limit(Some(Duration::from_millis(1)));
    assert_eq!(solver.options().time_limit, Some(Duration::from_millis(1)));
    assert_eq!(solver.review(&Position::EMPTY, column(4)), Err(ReviewError::Stopped));
}

#[test]
fn batches() {
    let (mut options, mut scores) = (small_options(), Vec::new());
    options.threads = 2;
    let work = |solver: &mut Solver, text| solver.score(&position(text)).unwrap();
    Solver::new(&options).unwrap().batch([EXAMPLE, "445566", "44556"].into_iter(), work, |bounds| {
        scores.push(bounds);
        if scores.len() < 2 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    assert_eq!(scores, [exact(-1), exact(18)]);
}

#[test]
fn opponents() {
    const SECOND: Opponent = Opponent::new(Level::new(2).unwrap(), 7u64);
    assert_eq!(const { [Level::RANDOM.get(), SECOND.level().get(), Level::PERFECT.get()] }, [1u8, 2, 5]);
    assert_eq!((Level::new(6), Level::PERFECT.to_string()), (None, "5".to_owned()));
    assert_eq!(SECOND.clone().choose(&mut without_book(), &position("4")), Ok(column(3)));
}

#[test]
fn the_judge() {
    assert_eq!([judge::TESTS, judge::POINTS_FOR_A_WIN, judge::MOVES_TO_WIN], [10u32, 2790, 21]);
    assert_eq!([judge::points(10), judge::points(22)], [Some(343u32), None]);
    let mut judge = Judge::new(&small_options()).unwrap();
    let four_and_then =
        |answer: i64| move |position: &Position| Ok::<_, ()>([4, answer][position.stones() / 2]);
    for (answer, expected, points) in [
        (0, judge::Verdict::Resigned, 1u32),
        (3, judge::Verdict::NotBest(column(3)), 1),
        (8, judge::Verdict::OutOfRange(8), 0),
    ] {
        let game = judge.play(1, four_and_then(answer)).unwrap();
        assert_eq!((game.best_moves(), game.points()), (1u32, points));
        let Walk { positions, games, wins, worst, .. } = judge.walk(four_and_then(answer)).unwrap();
        assert_eq!(([positions, games, wins], &worst), ([2u64, 1, 0], &game));
        let Game { moves, verdict, .. } = game;
        assert_eq!((moves, verdict), (vec![column(4); 2], expected));
    }
    assert_eq!(judge.play(1, |_| Err("gone")), Err("gone"));
    assert_eq!(judge::Verdict::Won.to_string(), "won");
}
