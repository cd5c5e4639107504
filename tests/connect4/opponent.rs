//! The opponent: what each level promises, and that a seed fixes its moves.

use super::review::minimax;
use super::support::{from_moves, game, seeded, solver};
use bestmove::connect4::{Ending, Level, Opponent, Player, Position, Solver, Unsolved};
use proptest::prelude::*;
use std::collections::BTreeSet;

fn opponent(level: u8, seed: u64) -> Opponent {
    Opponent::new(Level::new(level).unwrap(), seed)
}

/// Every move that some seed gives.
fn choices(level: u8, moves: &str) -> Vec<u8> {
    let (mut solver, position) = (solver(|options| options.book = true), from_moves(moves));
    let chosen = (0..100).map(|seed| opponent(level, seed).choose(&mut solver, &position).unwrap().number());
    chosen.collect::<BTreeSet<_>>().into_iter().collect()
}

fn play_out(solver: &mut Solver, start: &str, mut players: [Opponent; 2]) -> (String, Ending) {
    let (mut position, mut moves) = (from_moves(start), String::new());
    while position.ending().is_none() {
        let column = players[position.stones() % 2].choose(solver, &position).unwrap();
        position = position.play(column).unwrap();
        moves += &column.to_string();
    }
    (moves, position.ending().unwrap())
}

#[test]
fn what_each_level_sees() {
    assert_eq!(choices(1, "111111"), [2, 3, 4, 5, 6, 7]);
    for level in 2..=4 {
        assert_eq!(choices(level, "171717"), [1], "it takes a four before it blocks one");
        assert_eq!(choices(level, "17171"), [1], "it blocks a four");
    }
    assert_eq!(choices(2, "445").len(), 7);
    assert_eq!(choices(3, "445"), [3, 6], "it stops an open three");
    assert_eq!([0, 6].map(Level::new), [None; 2]);
}

/// No side has won here, and the rest of the game is quick to solve.
const MIDDLE: &str = "1233722555341451114725";

#[test]
fn each_level_beats_the_one_below() {
    let mut solver = solver(|options| options.book = true);
    for (level, start) in [(2, ""), (3, ""), (4, &MIDDLE[..16])] {
        let mut lead = 0;
        for seed in 0..10 {
            for side in [Player::Red, Player::Yellow] {
                let mut players = [opponent(level, seed), opponent(level - 1, seed + 100)];
                players.rotate_left(usize::from(side == Player::Yellow));
                if let (_, Ending::Won(winner)) = play_out(&mut solver, start, players) {
                    lead += if winner == side { 1 } else { -1 };
                }
            }
        }
        assert!(lead >= 5, "level {level} leads by {lead} of 20");
    }
}

#[test]
fn a_seed_fixes_the_game_whatever_the_solver() {
    let (mut warm, mut games) =
        (solver(|options| (options.book, options.threads) = (true, 2)), BTreeSet::new());
    for level in 1..=5 {
        for seed in 0..4 {
            let players = || [opponent(level, seed), opponent(level, !seed)];
            let game = play_out(&mut solver(|options| options.book = true), MIDDLE, players()).0;
            assert_eq!(play_out(&mut warm, MIDDLE, players()).0, game);
            games.insert(game);
        }
    }
    assert!(games.len() > 10);
    // A released seed keeps its game.
    assert_eq!(play_out(&mut warm, "", [opponent(3, 1), opponent(2, 2)]).0, "35314152425433555722664743326");
}

#[test]
fn a_failed_call_changes_nothing() {
    let (mut solver, mut player) = (solver(|options| options.book = true), opponent(5, 3));
    assert!(matches!(player.choose(&mut solver, &from_moves("1212121")), Err(Unsolved::GameOver(_))));
    solver.canceller().cancel();
    assert_eq!(player.choose(&mut solver, &from_moves("11111177777722")), Err(Unsolved::Stopped));
    solver.canceller().reset();
    let fresh = play_out(&mut solver, MIDDLE, [opponent(5, 3), opponent(1, 0)]);
    assert_eq!(play_out(&mut solver, MIDDLE, [player, opponent(1, 0)]), fresh);
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn late_moves_agree_with_minimax(moves in game(31..=41), seed: u64) {
        let position: Position = from_moves(&moves);
        let Some(best) = position.children().map(|(_, child)| minimax(&child)).max() else { return Ok(()) };
        let weakest = if position.stones() >= 36 { 3 } else { 4 };
        for level in weakest..=5 {
            let column = opponent(level, seed).choose(&mut solver(|options| options.book = true), &position)?;
            prop_assert_eq!(minimax(&position.play(column)?), best, "level {}", level);
        }
    }
}
