//! Each kind of claim in an explanation, checked by plain search on the naive twin.

use super::naive::{Board, Minimax};
use super::support::{from_moves, games_on, solver};
use bestmove::connect4::explain::{Account, Kind, Reason};
use bestmove::connect4::{Cell, Player, Position, Size};
use std::collections::{HashMap, HashSet};
use std::time::Duration;

/// Red has a forcing run here, and a faster win by a quiet move.
const SLOWER_RUN: &str = "412167737315365541173442713376";

fn moves(board: &Board) -> impl Iterator<Item = (usize, Board, bool)> {
    (0..board.columns).filter_map(|column| board.play(column).map(|(next, wins)| (column, next, wins)))
}

fn winning_columns(board: &Board) -> Vec<usize> {
    moves(board).filter(|&(_, _, wins)| wins).map(|(column, ..)| column).collect()
}

/// The columns in which the side that has just moved would win if it could move again.
fn threatened_columns(board: &Board) -> Vec<usize> {
    let mut passed = *board;
    passed.stones += 1;
    winning_columns(&passed)
}

/// The board after the side to move takes a cell, and whether that wins.
fn take(board: &Board, cell: Cell) -> (Board, bool) {
    let (next, wins) = board.play(cell.column.index()).unwrap();
    assert!(
        board.cells[cell.column.index()][cell.row] == 0 && next.cells[cell.column.index()][cell.row] != 0
    );
    (next, wins)
}

fn is_threat(board: &Board, colour: u8, cell: Cell) -> bool {
    let mut propped = *board;
    propped.stones = colour - 1;
    propped.cells[cell.column.index()][..cell.row]
        .iter_mut()
        .filter(|below| **below == 0)
        .for_each(|below| *below = 3);
    board.cells[cell.column.index()][cell.row] == 0 && take(&propped, cell).1
}

/// Whether the side to move wins by moves that each threaten to win.
fn wins_by_force(board: &Board) -> bool {
    moves(board).any(|(_, next, wins)| {
        wins || !threatened_columns(&next).is_empty()
            && moves(&next).all(|(_, after, wins)| !wins && wins_by_force(&after))
    })
}

/// Whether the side to move can be made to play under one of the threats, by an opponent whose lines do not count.
fn must_concede(board: &Board, threats: &[Cell], known: &mut HashMap<Board, bool>) -> bool {
    let concedes =
        |next: &Board| threats.iter().any(|cell| next.cells[cell.column.index()][cell.row - 1] != 0);
    if let Some(&answer) = known.get(board) {
        return answer;
    }
    let answer = moves(board).all(|(_, next, wins)| {
        !wins
            && (concedes(&next)
                || moves(&next)
                    .any(|(_, after, _)| !concedes(&after) && must_concede(&after, threats, known)))
    });
    known.insert(*board, answer);
    answer
}

fn can_end_in_a_win(board: &Board, seen: &mut HashSet<Board>) -> bool {
    seen.insert(*board) && moves(board).any(|(_, next, wins)| wins || can_end_in_a_win(&next, seen))
}

#[derive(Default)]
struct Checker {
    minimax: Minimax,
    kinds: HashMap<Kind, usize>,
}

impl Checker {
    /// Checks each reason, and that it starts where the reasons before it have led.
    fn account(&mut self, start: &Board, account: &Account) {
        let mut reached = vec![*start];
        for reason in &account.reasons {
            let is_here = |board: &&Board| {
                let owner = |column, row| reason.position.cell(column, row).map_or(0, |side| 1 + side as u8);
                let mut columns = reason.position.size().each_column();
                columns
                    .all(|column| (0..16).all(|row| board.cells[column.index()][row] == owner(column, row)))
            };
            let board = *reached.iter().find(is_here).unwrap_or_else(|| panic!("{account:?}"));
            assert!(self.holds(&board, reason), "{reason:?} in {account}");
            *self.kinds.entry(reason.kind).or_default() += 1;
            if matches!(
                reason.kind,
                Kind::Block | Kind::Move | Kind::ForcingRun | Kind::NoDefence | Kind::Deep
            ) {
                reached.extend(reason.cells.iter().scan(board, |board, &cell| {
                    *board = take(board, cell).0;
                    Some(*board)
                }));
            }
        }
        let (last, score) = (account.reasons.last().unwrap().kind, self.minimax.score(start));
        assert!(score != 0 || matches!(last, Kind::Deep | Kind::NoRoom | Kind::Unproven), "{account}");
    }

    fn is_best(&mut self, board: &Board, cell: Cell) -> bool {
        self.minimax.columns(board)[cell.column.index()] == Some(self.minimax.score(board))
    }

    fn holds(&mut self, board: &Board, reason: &Reason) -> bool {
        let (cells, score) = (&reason.cells[..], self.minimax.score(board));
        let columns: Vec<_> = cells.iter().map(|cell| cell.column.index()).collect();
        let (is_calm, waiter) = (winning_columns(board).is_empty(), 2 - board.stones % 2);
        let are_threats = || cells.iter().all(|&cell| is_threat(board, waiter, cell));
        match reason.kind {
            Kind::Four => take(board, cells[0]).1,
            Kind::Block => is_calm && are_threats() && threatened_columns(board) == columns,
            Kind::DoubleThreat => {
                is_calm && are_threats() && columns.len() > 1 && threatened_columns(board) == columns
            }
            Kind::StackedThreat => {
                is_calm
                    && threatened_columns(board) == columns[..1]
                    && take(&take(board, cells[0]).0, cells[1]).1
            }
            Kind::ForcingRun => {
                let mut now = *board;
                let is_forced = cells.iter().enumerate().all(|(index, &cell)| {
                    let is_block =
                        winning_columns(&now).is_empty() && threatened_columns(&now) == [columns[index]];
                    now = take(&now, cell).0;
                    index % 2 == 0 || is_block
                });
                is_forced
                    && score > 0
                    && moves(&now).all(|(_, next, wins)| !wins && !winning_columns(&next).is_empty())
            }
            Kind::Move | Kind::Sooner => score > 0 && self.is_best(board, cells[0]),
            Kind::NoDefence => moves(board).all(|(_, next, wins)| !wins && wins_by_force(&next)),
            Kind::Zugzwang => score < 0 && are_threats() && must_concede(board, cells, &mut HashMap::new()),
            Kind::NoRoom => !can_end_in_a_win(board, &mut HashSet::new()),
            Kind::Deep => {
                let (mut now, mut is_won) = (*board, false);
                let are_best = cells.iter().all(|&cell| {
                    let is_best = self.is_best(&now, cell);
                    (now, is_won) = take(&now, cell);
                    is_best
                });
                are_best && (is_won || moves(&now).next().is_none())
            }
            kind => kind == Kind::Unproven,
        }
    }
}

#[test]
fn every_claim_holds_by_plain_search() {
    let (mut solver, mut checker) = (solver(|_| ()), Checker::default());
    let boards = [
        ((7, 6, 4), 31..39, 25),
        ((5, 4, 4), 11..17, 10),
        ((4, 4, 3), 6..10, 10),
        ((6, 5, 5), 21..23, 5),
        ((9, 8, 4), 63..64, 2),
    ];
    let play = |board: Board, digit: u8| board.play(usize::from(digit - b'1')).unwrap().0;
    let slower_run = (from_moves(SLOWER_RUN), SLOWER_RUN.bytes().fold(Board::default(), play));
    checker.account(&slower_run.1, &solver.explain(&slower_run.0).unwrap().account);
    for ((columns, rows, connect), stones, count) in boards {
        let size = Size::new(columns, rows, connect).unwrap();
        for (position, board) in stones.flat_map(|stones| games_on(size, 16, stones).take(count)) {
            checker.minimax = Minimax::default();
            let explanation = solver.explain(&position).unwrap();
            checker.account(&board, &explanation.account);
            let (scores, kept) = (checker.minimax.columns(&board), checker.minimax.score(&board).signum());
            let spoilers =
                (0..columns).filter(|&column| scores[column].is_some_and(|score| score.signum() < kept));
            assert!(spoilers.eq(explanation.refutations.iter().map(|refutation| refutation.column.index())));
            for refutation in &explanation.refutations {
                assert_eq!(
                    refutation.bounds.score().map(|score| score.get()),
                    scores[refutation.column.index()]
                );
                checker.account(&board.play(refutation.column.index()).unwrap().0, &refutation.account);
            }
            for (colour, player) in [(1, Player::Red), (2, Player::Yellow)] {
                let cells =
                    size.each_column().flat_map(|column| (0..rows).map(move |row| Cell { column, row }));
                assert!(cells.filter(|&cell| is_threat(&board, colour, cell)).eq(position.threats(player)));
            }
        }
    }
    assert!(checker.kinds.len() == 11 && checker.kinds[&Kind::Zugzwang] > 50, "{:?}", checker.kinds);
}

#[test]
fn the_sentences_name_the_sides_and_the_cells() {
    let mut solver = solver(|options| options.time_limit = Some(Duration::from_millis(1)));
    for (game, sentences) in [
        ("171717", "Red completes four on a4."),
        ("44556", "Red has a double threat, on c1 and g1, and yellow can block only one."),
        ("4455", "Red plays c1. Then red has a double threat, on b1 and f1, and yellow can block only one."),
        (
            "17171",
            "Yellow must block on a4, where red threatens four. The search was stopped before it found what decides the game.",
        ),
    ] {
        assert_eq!(solver.explain(&from_moves(game)).unwrap().account.to_string(), sentences);
    }
}

#[test]
fn a_stopped_search_claims_only_what_holds() {
    let (mut solver, mut checker) = (solver(|_| ()), Checker::default());
    solver.canceller().cancel();
    for (position, board) in games_on(Size::STANDARD, 17, 30).take(20) {
        checker.account(&board, &solver.explain(&position).unwrap().account);
    }
    assert_eq!(solver.explain(&Position::EMPTY).unwrap().account.reasons[0].kind, Kind::Unproven);
}

#[test]
fn a_whole_game_is_reviewed_from_any_position() {
    let mut solver = solver(|_| ());
    for (start, board) in games_on(Size::STANDARD, 18, 30).take(12) {
        let (mut position, mut boards, mut columns) = (start, vec![board], Vec::new());
        while let Some(column) = position.legal_moves().iter().next() {
            position = position.play(column).unwrap();
            boards.push(boards[columns.len()].play(column.index()).unwrap().0);
            columns.push(column);
        }
        let (game, mut checker) = (solver.review_game(&start, &columns).unwrap(), Checker::default());
        assert_eq!(game.len(), columns.len());
        for (reviewed, pair) in game.iter().zip(boards.windows(2)) {
            let (score, best) =
                (checker.minimax.columns(&pair[0])[reviewed.column.index()], checker.minimax.score(&pair[0]));
            assert_eq!(
                reviewed.review.map(|review| (review.score.get(), review.best_score.get())),
                score.zip(Some(best))
            );
            assert_eq!(reviewed.turning_point.is_some(), score.unwrap().signum() < best.signum());
            if let Some(point) = &reviewed.turning_point {
                checker.account(&pair[0], &point.better);
                checker.account(&pair[1], &point.refutation.account);
            }
        }
        columns.push(columns[0]);
        assert_eq!(solver.review_game(&start, &columns).unwrap_err().number, columns.len());
    }
}
