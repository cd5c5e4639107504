//! Matches and ratings.

use super::agents::{canonical, twin};
use super::naive::Minimax;
use super::support::with_book;
use bestmove::connect4::training::*;
use bestmove::connect4::{Opponent, Player, Size, Strength};
use std::collections::HashSet;

/// A match of up to `most` games at once.
fn play(
    (size, games, most): (Size, usize, usize),
    opponent: Option<u8>,
    mut answer: impl FnMut(Seat, &Game) -> Reply,
) -> MatchReport {
    let (mut solver, dial) =
        (with_book(), |strength| Opponent::with_strength(Strength::new(strength).unwrap(), 1));
    let (mut contest, mut largest) =
        (Match::new(&mut solver, size, games, 3, opponent.map(dial)).unwrap(), 0);
    while let Some((seat, games)) = contest.turns(&mut solver, most).unwrap() {
        assert!(contest.report().is_none());
        largest = games.len().max(largest);
        games.iter().for_each(|game| contest.answer(answer(seat, game)));
    }
    let all = Match::games_in_all(size, games, true);
    assert!(contest.progress() == (all, all) && (most.min(games / 2)..=most).contains(&largest));
    contest.report().unwrap()
}

fn central(_: Seat, game: &Game) -> Reply {
    let (position, legal) = (game.position, game.position.legal_moves());
    let win = position.children().find(|(_, child)| child.ending().is_some()).map(|(column, _)| column);
    Ok(win
        .or_else(|| position.size().centre_first().find(|&column| legal.contains(column)))
        .unwrap()
        .number()
        .into())
}

#[test]
fn a_match_plays_drawn_openings_from_both_sides() {
    let (size, mut own, mut minimax) = (Size::new(4, 4, 4).unwrap(), with_book(), Minimax::default());
    let report = play((size, 40, 1), Some(0), |_, game| {
        Ok(own.best_move(&game.position).unwrap().best_move.number().into())
    });
    let openings = report.games.as_chunks().0.iter().map(|[one, other]| {
        assert_eq!(
            (one.side, other.side, &one.moves[..one.opening]),
            (Player::Red, Player::Yellow, &other.moves[..other.opening])
        );
        let board = twin(size, &one.moves[..one.opening]);
        assert_eq!(minimax.score(&board), 0);
        canonical(&board)
    });
    assert_eq!(
        (openings.collect::<HashSet<_>>().len(), report.balanced_openings, report.all.losses),
        (20, 20, 0)
    );
    assert!(report.all.wins > 0 && report.rating.is_none() && !report.to_string().contains("Rating"));
    assert_eq!(report.all.score.count, report.games.iter().map(|game| game.points).sum::<f64>());
}

#[test]
fn a_fault_loses_one_game() {
    let report = play((Size::new(9, 7, 5).unwrap(), 6, 4), None, |seat, game| match seat {
        Seat::Agent => central(seat, game),
        Seat::Opponent => Ok(0),
    });
    assert_eq!((report.all.wins, report.opponent_faults[0].count, report.faults.len()), (6, 6, 0));
    let refusal =
        |games| Match::new(&mut with_book(), Size::new(3, 3, 3).unwrap(), games, 1, None).unwrap_err();
    assert!(matches!(
        [refusal(3), refusal(0), refusal(9000)],
        [MatchError::Games(3), MatchError::Games(0), MatchError::Openings(_)]
    ));
}

#[test]
fn a_rating_owes_nothing_to_the_opponent_nor_a_game_to_the_others_under_way() {
    let [weak, strong, other] =
        [Some(0), Some(50), None].map(|opponent| play((Size::STANDARD, 40, 1), opponent, central));
    let rating = weak.rating.unwrap();
    assert_eq!([strong.rating, other.rating], [Some(rating); 2]);
    assert!(
        rating.low < rating.strength && rating.strength < rating.high && rating.against < 35,
        "{rating:?}"
    );
    assert_eq!(play((Size::STANDARD, 40, 1000), Some(50), central), strong);
    assert_eq!(play((Size::STANDARD, 40, 7), None, central), other);
}

#[test]
fn a_rating_is_a_bound_where_every_game_was_lost() {
    let report = play((Size::STANDARD, 20, 1), Some(50), |_, _| Ok(0));
    let rating = report.rating.unwrap();
    assert_eq!((rating.bound, rating.low, rating.strength), (Some(Bound::Upper), 0.0, rating.high));
    assert!(report.to_string().contains("strength at most") && report.faults[0].count == 20);
}
