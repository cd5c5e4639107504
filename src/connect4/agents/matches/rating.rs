//! From a score against a nearby strength to a place on the strength dial.
//!
//! Players' scores follow Elo's curve only roughly: a network beats a random player less surely than its even
//! match on the dial does. So a rating comes from games against a strength near the agent's own.

use crate::connect4::Strength;
use crate::connect4::agents::Share;
use serde::Serialize;
use std::fmt;

/// The Elo of strength 0, 10, 20 and so on, in matches on the standard board. `make bench-dial` measures it.
const ELO: [f64; 11] = [0.0, 247.0, 459.0, 674.0, 793.0, 876.0, 991.0, 1123.0, 1272.0, 1416.0, 1544.0];

/// The strength that a player is an even match for, with its 95% interval.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Rating {
    /// From 0 to 100. If it is a bound, it is that end of the interval.
    pub strength: f64,
    /// The lower end of the interval.
    pub low: f64,
    /// The upper end.
    pub high: f64,
    /// The strength that was played for it.
    pub against: u8,
    /// If all those games were won or all were lost, the rating is only a bound.
    pub bound: Option<Bound>,
}

/// The one side from which a rating is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Bound {
    /// The agent is at least so strong.
    Lower,
    /// It is at most so strong.
    Upper,
}

impl Rating {
    pub(super) fn new(score: Share, against: Strength) -> Self {
        let [middle, low, high] = [score.share, score.low, score.high].map(|share| place(share, against));
        let (strength, bound) = match score.share {
            1.0 => (low, Some(Bound::Lower)),
            0.0 => (high, Some(Bound::Upper)),
            _ => (middle, None),
        };
        Self { strength, low, high, against: against.get(), bound }
    }
}

/// The best guess at an even match, from the scores of a few games against other strengths. An even score says the most.
pub(super) fn nearer(scouted: &[(Share, Strength)]) -> Strength {
    let (sum, weights) = scouted.iter().fold((0.0, 0.0), |(sum, weights), &(score, against)| {
        let share = (score.count + 0.5) / (score.total as f64 + 1.0);
        let weight = (share * (1.0 - share)).powi(2);
        (sum + weight * place(share, against), weights + weight)
    });
    Strength::new((sum / weights).round() as u8).expect("a place is on the dial")
}

fn place(share: f64, against: Strength) -> f64 {
    let tens = usize::from(against.get() / 10).min(ELO.len() - 2);
    let base = ELO[tens] + (ELO[tens + 1] - ELO[tens]) * (f64::from(against.get()) / 10.0 - tens as f64);
    let elo = base + 400.0 * (share / (1.0 - share)).log10();
    ELO.windows(2).map(|step| 10.0 * ((elo - step[0]) / (step[1] - step[0])).clamp(0.0, 1.0)).sum()
}

/// Such as `42 (38-46)` or `at least 90`.
impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { strength, low, high, .. } = self;
        match self.bound {
            Some(Bound::Lower) => write!(f, "at least {strength:.0}"),
            Some(Bound::Upper) => write!(f, "at most {strength:.0}"),
            None => write!(f, "{strength:.0} ({low:.0}-{high:.0})"),
        }
    }
}
