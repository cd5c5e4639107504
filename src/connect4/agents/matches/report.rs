//! The results of a match.

use super::rating::Rating;
use crate::connect4::Player;
use crate::connect4::agents::{Fault, FaultCount, Share};
use crate::connect4::notation::Moves;
use serde::{Serialize, Serializer};

/// A game of a match.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Played {
    /// All its moves.
    pub moves: Moves,
    /// How many of them are the opening.
    pub opening: usize,
    /// The agent's side.
    #[serde(serialize_with = "as_text")]
    pub side: Player,
    /// The agent's points: 1, a half or 0.
    pub points: f64,
    /// Why the side to move lost, if it made no move.
    pub fault: Option<Fault>,
}

pub(in crate::connect4::agents) fn as_text<S: Serializer>(
    side: &Player,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    serializer.collect_str(side)
}

/// The agent's results in some games.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Tally {
    /// The games that it won.
    pub wins: usize,
    /// Those that it drew.
    pub draws: usize,
    /// Those that it lost.
    pub losses: usize,
    /// Its share of the points, with an interval that takes each opening as one trial.
    pub score: Share,
}

/// How a match went for the agent. It prints as the command's tables, and serialises as its JSON.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct MatchReport {
    /// All the games against the opponent.
    #[serde(flatten)]
    pub all: Tally,
    /// Those that it played as red.
    pub red: Tally,
    /// Those that it played as yellow.
    pub yellow: Tally,
    /// Its place on the strength dial, which is calibrated on the standard board alone.
    pub rating: Option<Rating>,
    /// The further games that the rating is from.
    pub rating_games: Option<Tally>,
    /// How many of the openings are balanced. All are, unless the board has too few.
    pub balanced_openings: usize,
    /// The agent's answers that were no legal move. Each lost a game.
    pub faults: Vec<FaultCount>,
    /// The opponent's.
    pub opponent_faults: Vec<FaultCount>,
    /// The games against the opponent.
    pub games: Vec<Played>,
}

impl Tally {
    /// From games of which each `games_each` in a row share an opening.
    pub(super) fn of<'a>(games: impl IntoIterator<Item = &'a Played>, games_each: usize) -> Self {
        let points: Vec<_> = games.into_iter().map(|game| game.points).collect();
        let [wins, draws, losses] =
            [1.0, 0.5, 0.0].map(|each| points.iter().filter(|&&own| own == each).count());
        let sums = points.chunks(games_each).map(|some| some.iter().sum());
        Self { wins, draws, losses, score: Share::by_openings(sums, games_each) }
    }
}
