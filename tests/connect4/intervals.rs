//! How often the 95% intervals hold the true value. `benches/intervals.py` measures it with real play on 7 by 6.

use super::agents::{plan, sample};
use super::support::solver;
use bestmove::connect4::training::{Grader, Labelled, Share};
use bestmove::connect4::{Opponent, Strength};
use bestmove_engine::Random;

fn assert_covers(name: &str, truth: f64, shares: impl Iterator<Item = Share>) {
    let held: Vec<_> = shares.map(|share| (share.low..=share.high).contains(&truth)).collect();
    let percent = 100.0 * held.iter().filter(|&&held| held).count() as f64 / held.len() as f64;
    assert!((93.0..=97.0).contains(&percent), "{name}: {percent}");
}

#[test]
fn wilsons_interval_is_that_of_the_textbook() {
    // Newcombe, Statistics in Medicine 17 (1998), table II.
    for (count, total, low, high) in
        [(81.0, 263, 0.2553, 0.3662), (0.0, 20, 0.0, 0.1611), (1.0, 29, 0.0061, 0.1718)]
    {
        let share = Share::new(count, total);
        assert!((share.low - low).abs() < 5e-5 && (share.high - high).abs() < 5e-5, "{share:?}");
    }
    assert_eq!(Share::new(0.0, 0).to_string(), "-");
}

#[test]
fn those_of_a_grade_cover_for_random_and_for_strong_play() {
    let (mut solver, mut random) = (solver(|_| {}), Random::new(1));
    for (strength, games_in_a_test) in [(0, 250), (40, 30)] {
        let all = sample(&plan((5, 4, 4), 6000, 8..=19, strength)).unwrap();
        let mut agent = Opponent::with_strength(Strength::new(10).unwrap(), 1);
        let mut answer = |each: &Labelled| agent.choose(&mut solver, &each.game().position).unwrap().number();
        let answered: Vec<_> = all.iter().map(|each| (each, i64::from(answer(each)))).collect();
        let games: Vec<_> = answered.chunk_by(|one, next| one.0.origin() == next.0.origin()).collect();
        let grade = |picks: &mut dyn Iterator<Item = usize>| {
            let mut grader = Grader::default();
            for (number, pick) in (0..).zip(picks) {
                games[pick]
                    .iter()
                    .for_each(|(each, column)| grader.add(&each.with_origin(number), Ok(*column)));
            }
            let all = grader.report().all;
            [all.best, all.good, all.critical]
        };
        let truth = grade(&mut (0..games.len()));
        let tests: Vec<_> = (0..1500)
            .map(|_| grade(&mut (0..games_in_a_test).map(|_| random.draw() as usize % games.len())))
            .collect();
        for (share, name) in ["best", "good", "critical"].into_iter().enumerate() {
            assert_covers(
                &format!("{name} at {strength}"),
                truth[share].share,
                tests.iter().map(|test| test[share]),
            );
        }
    }
}

#[test]
fn those_of_a_match_cover_with_few_draws_and_with_many() {
    let mut random = Random::new(2);
    for (wins, losses, pairs) in [
        (45, 45, 50),
        (66, 26, 50),
        (88, 8, 50),
        (17, 0, 30),
        (10, 3, 50),
        (5, 5, 100),
        (45, 45, 8),
        (95, 4, 50),
    ] {
        let mut game = || match random.draw() % 100 {
            luck if luck < wins => 1.0,
            luck if luck < wins + losses => 0.0,
            _ => 0.5,
        };
        let matches = (0..4000).map(|_| {
            let points: Vec<f64> = (0..pairs).map(|_| game() + game()).collect();
            Share::by_openings(points.into_iter(), 2)
        });
        assert_covers(
            &format!("{wins}, {losses}, {pairs}"),
            0.5 + (wins as f64 - losses as f64) / 200.0,
            matches,
        );
    }
}

#[test]
fn draws_are_no_coin_flips_and_one_win_proves_nothing() {
    let with_wins =
        |wins| Share::by_openings((0..30).map(move |pair| if pair < wins { 1.5 } else { 1.0 }), 2);
    assert_eq!(with_wins(10).to_string(), "58.3% (53.6-62.9)");
    assert!(with_wins(1).low < 0.5 && with_wins(0).high > 0.51);
    assert!(Share::by_openings([1.0].into_iter(), 2).low < 0.05);
    assert_eq!(Share::by_openings([2.0; 50].into_iter(), 2), Share::new(100.0, 100));
}
