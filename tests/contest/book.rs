use super::{BOOK_FILE, solver};
use bestmove::connect4::Position;
use bestmove::connect4::book::{Book, ContestBook};

#[test]
fn the_embedded_book_is_its_file_and_agrees_with_itself() {
    assert_eq!(Book::read(BOOK_FILE.as_ref()).unwrap(), Book::Contest(ContestBook::EMBEDDED.clone()));
    ContestBook::EMBEDDED.check_consistency().unwrap();
}

#[test]
fn the_opening_needs_no_search() {
    let mut solver = solver(true);
    let first_moves = solver
        .analyze(&Position::EMPTY)
        .unwrap()
        .moves()
        .map(|(_, bounds)| bounds.to_string())
        .collect::<Vec<_>>();
    assert_eq!(first_moves, ["-2", "-1", "0", "1", "0", "-1", "-2"]);
    let mut layer = vec![Position::EMPTY];
    for _ in 0..3 {
        layer.iter().for_each(|position| assert!(solver.analyze(position).unwrap().is_exact()));
        layer = layer.iter().flat_map(Position::children).map(|(_, child)| child).collect();
    }
    assert_eq!(solver.nodes(), 0);
}

#[test]
fn the_book_changes_no_score_and_no_move() {
    let (mut with, mut without) = (solver(true), solver(false));
    let quick = ContestBook::EMBEDDED
        .entries()
        .map(|(position, _)| position)
        .filter(|position| position.stones() >= 15);
    for position in quick.step_by(40).flat_map(|position| [position, position.mirrored()]) {
        assert_eq!(with.best_move(&position), without.best_move(&position), "{position:?}");
    }
    assert!(with.nodes() == 0 && without.nodes() > 0);
}

#[test]
fn a_cancelled_solver_answers_from_the_book_and_claims_nothing_beyond_it() {
    let mut solver = solver(true);
    solver.canceller().cancel();
    assert_eq!(solver.best_move(&Position::EMPTY).ok(), ContestBook::EMBEDDED.get(&Position::EMPTY));

    let mut without = super::solver(false);
    without.canceller().cancel();
    let at_the_edge = |position: &Position| {
        position.stones() == 14
            && position.children().all(|(_, child)| solver.book_score(&child).is_none())
            && without.score(position).unwrap().score().is_none()
    };
    let edge = ContestBook::EMBEDDED.entries().map(|(position, _)| position).find(at_the_edge).unwrap();
    let (known, analysis) = (ContestBook::EMBEDDED.get(&edge).unwrap(), solver.analyze(&edge).unwrap());
    assert_eq!(analysis.bounds(), known.bounds);
    assert_eq!(analysis.column(known.best_move), Some(known.bounds));
    assert!(!analysis.is_exact() && solver.best_moves(&edge).is_err());
    assert!(!solver.best_line(&edge).unwrap().complete);
}
