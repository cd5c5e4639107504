//! Why a match cannot be played.

pub(super) const MOST_GAMES: usize = 20_000;

/// Why a match cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MatchError {
    /// This is no even number in range.
    #[error(
        "each opening is played from both sides, so the games are an even number from 2 to {most}, not {0}",
        most = MOST_GAMES
    )]
    Games(usize),
    /// The board has only this many openings.
    #[error("this board has only {0} openings, so a match has at most {games} games", games = 2 * .0)]
    Openings(usize),
    /// The system refused the memory.
    #[error("cannot allocate the memory for the openings")]
    OutOfMemory,
    /// The time limit passed, or the search was cancelled.
    #[error("the search was stopped before the openings were chosen")]
    Stopped,
}
