//! From a score against a known opponent to a place on the strength dial.

use super::Share;
use crate::connect4::{Opponent, Strength};
use serde::Serialize;

/// The Elo of strength 0, 10, 20 and so on, in matches on the standard board. `make bench-dial` fits it.
const ELO: [f64; 11] = [0.0, 129.0, 267.0, 397.0, 530.0, 701.0, 851.0, 999.0, 1165.0, 1326.0, 1464.0];
/// The strength that each level plays as.
const LEVELS: [u8; 5] = [0, 35, 53, 74, 100];

/// The strength that would be expected to score as a player did, with its 95% interval.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Rating {
    /// From 0 to 100.
    pub strength: f64,
    /// The lower end of the interval.
    pub low: f64,
    /// The upper end.
    pub high: f64,
    /// The strength of the opponent.
    pub against: u8,
}

impl Rating {
    pub(super) fn new(score: Share, opponent: &Opponent) -> Self {
        let as_level = opponent.level().map(|level| LEVELS[usize::from(level.get()) - 1]);
        let against = as_level.or(opponent.strength().map(Strength::get)).expect("it has one or the other");
        let tens = usize::from(against / 10).min(ELO.len() - 2);
        let base = ELO[tens] + (ELO[tens + 1] - ELO[tens]) * (f64::from(against) / 10.0 - tens as f64);
        let [strength, low, high] = [score.share, score.low, score.high].map(|share| {
            let elo = base + 400.0 * (share / (1.0 - share)).log10();
            ELO.windows(2).map(|step| 10.0 * ((elo - step[0]) / (step[1] - step[0])).clamp(0.0, 1.0)).sum()
        });
        Self { strength, low, high, against }
    }
}
