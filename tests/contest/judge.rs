use super::solver;
use bestmove::connect4::book::{Book, CompleteBook, ContestBook};
use bestmove::connect4::judge::{Game, Judge, Ruling, TESTS};
use bestmove::connect4::{Column, Ending, Options, Player, Position, Solver};
use std::collections::HashSet;
use std::convert::Infallible;

/// The statement's table, and the points for a win.
const POINTS: [u32; 22] =
    [0, 1, 2, 4, 8, 16, 32, 64, 128, 256, 343, 486, 512, 666, 1024, 1248, 1557, 1717, 2023, 2320, 2780, 2790];

/// A player that makes this many best moves, and then gives `answer`.
fn good_for(
    solver: &mut Solver,
    best_moves: usize,
    answer: i64,
) -> impl FnMut(&Position) -> Result<i64, Infallible> {
    move |position| {
        Ok(if position.stones() < 2 * best_moves {
            solver.best_move(position).unwrap().best_move.number().into()
        } else {
            answer
        })
    }
}

fn judge() -> Judge {
    let mut judge = Judge::new(&Options::default()).unwrap();
    // With the books, it saves seconds.
    judge.set_book(Book::Contest(ContestBook::EMBEDDED.clone()));
    CompleteBook::embedded().into_iter().for_each(|book| judge.set_book(Book::Complete(book.clone())));
    judge
}

#[test]
fn by_default_it_has_no_book() {
    let judge = format!("{:?}", Judge::new(&Options::default()).unwrap());
    assert!(judge.contains("book: false"), "{judge}");
}

fn position_after(moves: &[Column]) -> Position {
    moves.iter().fold(Position::EMPTY, |position, &column| position.play(column).unwrap())
}

#[test]
fn the_ten_opponents_differ_and_each_repeats_itself() {
    let mut solver = solver(true);
    let mut play = |judge: &mut Judge, test| judge.play(test, good_for(&mut solver, 21, 0)).unwrap();
    let mut warm = judge();
    let games: Vec<Game> = (1..=TESTS).map(|test| play(&mut warm, test)).collect();
    for (test, game) in (1..).zip(&games) {
        assert_eq!((game.ruling, game.moves.len(), game.points()), (Ruling::Won, 41, 2790));
        assert_eq!(position_after(&game.moves).ending(), Some(Ending::Won(Player::Red)));
        assert_eq!(&play(&mut judge(), test), game);
    }
    assert_eq!(games.iter().map(|game| &game.moves).collect::<HashSet<_>>().len(), 10);
}

#[test]
fn every_row_of_the_table_comes_out() {
    let (mut judge, mut solver) = (judge(), solver(true));
    for (best_moves, &points) in POINTS.iter().enumerate() {
        let game = judge.play(1, good_for(&mut solver, best_moves, 0)).unwrap();
        let ruling = if best_moves < 21 { Ruling::Resigned } else { Ruling::Won };
        assert_eq!((game.ruling, game.best_moves() as usize, game.points()), (ruling, best_moves, points));
    }
}

#[test]
fn each_best_move_is_accepted_and_no_other() {
    let (mut judge, mut solver) = (judge(), solver(true));
    let perfect = judge.play(2, good_for(&mut solver, 21, 0)).unwrap().moves;
    // Between the first moves and these, a column outside the book takes a long search.
    for best_moves in [0, 1].into_iter().chain(7..21) {
        let position = position_after(&perfect[..2 * best_moves]);
        let best = solver.analyze(&position).unwrap().best_moves();
        for column in Column::ALL {
            let mut start = good_for(&mut solver, best_moves, column.number().into());
            let player =
                |asked: &Position| if asked.stones() > position.stones() { Ok(0) } else { start(asked) };
            let game = judge.play(2, player).unwrap();
            assert_eq!(
                game.ruling == Ruling::NotBest(column),
                !best.contains(column),
                "{position:?} {column}"
            );
            assert_eq!(game.points(), POINTS[best_moves + usize::from(best.contains(column))]);
        }
    }
}

#[test]
fn an_answer_out_of_range_loses_every_point() {
    let (mut judge, mut solver) = (judge(), solver(true));
    for answer in [-1, 8, 256 + 4, i64::MIN] {
        let game = judge.play(3, good_for(&mut solver, 20, answer)).unwrap();
        assert_eq!((game.ruling, game.best_moves(), game.points()), (Ruling::OutOfRange(answer), 20, 0));
    }
}

#[test]
fn the_walk_finds_a_slip_in_a_single_position() {
    let (mut judge, mut solver) = (judge(), solver(true));
    let game = judge.play(4, good_for(&mut solver, 21, 0)).unwrap();
    let (weak_spot, mut perfect) = (position_after(&game.moves[..38]), good_for(&mut solver, 21, 0));
    let walk = judge.walk(|position| if *position == weak_spot { Ok(0) } else { perfect(position) }).unwrap();
    assert!(0 < walk.wins && walk.wins < walk.games);
    assert_eq!((walk.worst.ruling, walk.worst.points()), (Ruling::Resigned, 2320));
    assert_eq!(position_after(&walk.worst.moves), weak_spot);
}
