//! The strength dial. `make bench-dial` measures its steps.

use super::naive::Minimax;
use super::support::{from_moves, games, solver};
use bestmove::connect4::{Budget, Ending, Opponent, Position, Size, Strength, words};
use std::collections::HashSet;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

fn opponent(strength: u8, seed: u64) -> Opponent {
    Opponent::with_strength(Strength::new(strength).unwrap(), seed)
}

#[test]
fn it_runs_from_random_to_perfect_and_claims_only_what_is_so() {
    let mut solver = solver(|_| ());
    let (mut random, won) = (opponent(0, 1), from_moves("171717"));
    let counts = (0..700).fold([0; 7], |mut counts, _| {
        counts[random.choose(&mut solver, &won).unwrap().index()] += 1;
        counts
    });
    assert!(counts.iter().all(|count| (70..130).contains(count)), "{counts:?}");
    for (seed, (position, board)) in (0..).zip(games(19, 31).take(50)) {
        let scores = Minimax::default().columns(&board);
        for strength in [30, 60, 90, 100] {
            let choice = opponent(strength, seed).choose_in_time(&mut solver, &position).unwrap();
            let score = scores[choice.column.index()].unwrap();
            assert!(
                (choice.bounds.lower.get()..=choice.bounds.upper.get()).contains(&score)
                    && !choice.was_stopped
            );
            assert!(strength < 100 || Some(&score) == scores.iter().flatten().max());
        }
    }
    assert_eq!(Strength::new(101), None);
}

#[test]
fn it_misses_deep_wins_sooner_than_shallow_ones() {
    let (mut solver, mut player) = (solver(|_| ()), opponent(60, 2));
    let (mut found, mut chances) = ([0; 3], [0; 3]);
    for (position, _) in games(20, 22).take(1500) {
        let (score, best) = (solver.score(&position).unwrap().lower, solver.best_moves(&position).unwrap());
        if score.get() > 0 && best.len() == 1 && position.legal_moves().len() > 5 {
            let depth =
                [1, 4].iter().filter(|&&moves| words::moves_to_win(&position, score) > Some(moves)).count();
            chances[depth] += 1;
            found[depth] += usize::from(best.contains(player.choose(&mut solver, &position).unwrap()));
        }
    }
    let percents = [0, 1, 2].map(|depth| 100 * found[depth] / chances[depth]);
    assert!(percents[0] > percents[1] && percents[1] > percents[2], "{found:?} of {chances:?}");
}

#[test]
fn from_30_up_it_takes_a_win_and_blocks_one() {
    let mut solver = solver(|_| ());
    for (strength, seed) in
        (30..100).step_by(5).flat_map(|strength| (0..30).map(move |seed| (strength, seed)))
    {
        for moves in ["17171", "171717"] {
            let position = from_moves(moves);
            let after =
                position.play(opponent(strength, seed).choose(&mut solver, &position).unwrap()).unwrap();
            assert_eq!(after.ending().is_some(), position.wins_at_once(), "{strength}, {moves}");
            assert!(moves != "17171" || !after.wins_at_once(), "{strength}");
        }
    }
}

#[test]
fn a_stronger_one_wins_and_the_openings_vary() {
    let (mut solver, mut openings) = (solver(|_| ()), HashSet::new());
    for strength in [20, 40] {
        let mut lead = 0;
        for game in 0..100 {
            let mut players = [opponent(strength, game), opponent(strength - 20, 100 + game)];
            let (mut position, mut turn) = (Position::EMPTY, game as usize % 2);
            while position.ending().is_none() {
                position = position.play(players[turn].choose(&mut solver, &position).unwrap()).unwrap();
                openings.extend((position.stones() == 4).then_some(position));
                turn = 1 - turn;
            }
            lead += if position.ending() == Some(Ending::Drawn) { 0 } else { 2 * turn as i32 - 1 };
        }
        assert!(lead > 30, "{strength}: {lead}");
    }
    assert!(openings.len() > 100, "{}", openings.len());
}

#[test]
fn it_has_a_sensible_move_however_soon_it_is_stopped() {
    let mut solver = solver(|options| options.time_limit = Some(Duration::from_nanos(1)));
    for is_cancelled in [false, true] {
        for strength in [0, 50, 99, 100] {
            for position in [from_moves("4"), Position::empty(Size::new(12, 9, 4).unwrap())] {
                assert!(opponent(strength, 3).choose(&mut solver, &position).is_ok(), "{is_cancelled}");
            }
        }
        for strength in [99, 100] {
            assert_eq!(opponent(strength, 3).choose(&mut solver, &from_moves("17171")).unwrap().number(), 1);
        }
        solver.canceller().cancel();
    }
}

#[test]
fn on_a_large_board_a_seed_gives_one_game_in_few_nodes_however_it_is_interrupted() {
    let (mut plain, mut other) =
        (solver(|_| ()), solver(|options| (options.table_mb, options.threads) = (1, 2)));
    let (mut position, mut player) = (Position::empty(Size::new(9, 7, 4).unwrap()), opponent(80, 1));
    let (mut guesses, mut interruptions) = (0, 0);
    for _ in 0..4 {
        let (before, nodes) = (player.clone(), plain.nodes());
        let choice = player.choose_in_time(&mut plain, &position).unwrap();
        assert!(plain.nodes() - nodes < (1 << 20) + (1 << 14));
        // As JavaScript does, it asks again until a call runs to its end.
        let sliced = loop {
            let was_cut = Arc::new(AtomicBool::new(false));
            let cut = Arc::clone(&was_cut);
            let slice = Budget::default().with_stop(move || {
                cut.store(true, Relaxed);
                true
            });
            let found = before.clone().choose_in_time(&mut other.within(&slice), &position).unwrap();
            if !was_cut.load(Relaxed) {
                break found;
            }
            interruptions += 1;
        };
        assert_eq!(sliced, choice);
        assert_eq!(choice.bounds.score(), None);
        guesses += usize::from(choice.was_stopped);
        position = position.play(choice.column).unwrap();
    }
    assert!(guesses > 0 && interruptions > 4, "{guesses}, {interruptions}");
}

#[test]
fn on_a_small_board_its_nodes_suffice_for_perfect_play() {
    let (mut solver, mut position) = (solver(|_| ()), Position::empty(Size::new(5, 4, 4).unwrap()));
    while position.ending().is_none() {
        let choice = opponent(100, 1).choose_in_time(&mut solver, &position).unwrap();
        assert!(!choice.was_stopped && solver.best_moves(&position).unwrap().contains(choice.column));
        assert_eq!(choice.bounds, solver.score(&position).unwrap());
        position = position.play(choice.column).unwrap();
    }
}

#[test]
fn a_weaker_player_costs_no_more() {
    let nodes = |strength| -> u64 {
        let cost = |seed| {
            let mut solver = solver(|options| options.book = false);
            opponent(strength, seed).choose(&mut solver, &from_moves("44444326")).unwrap();
            solver.nodes()
        };
        (0..6).map(cost).sum()
    };
    let (weaker, perfect) = (nodes(80), nodes(100));
    assert!(weaker <= perfect, "{weaker}, {perfect}");
}
