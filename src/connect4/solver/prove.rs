//! From a search to its proof.

use super::Solver;
use super::results::Precision;
use super::worker::Task;
use crate::connect4::proof::{Claim, Game, Proof, ProofError};
use crate::connect4::{Bounds, Position};
use bestmove_engine::search::Goal;

impl Solver {
    /// A [proof](crate::connect4::proof) of the score or the outcome. It names the position by some game that reaches it.
    ///
    /// It uses no book. All threads find the answer, and one then writes it down.
    pub fn prove(&mut self, position: &Position, precision: Precision) -> Result<Proof, ProofError> {
        self.prove_game(&Game::reaching(position)?, precision)
    }

    /// As [`prove`](Self::prove), but the proof has this game's order of moves.
    pub fn prove_game(&mut self, game: &Game, precision: Precision) -> Result<Proof, ProofError> {
        self.begin(&game.position)?;
        let bounds = self.without_books(|solver| solver.search(&game.position, precision.goal())).bounds;
        self.transcribe(game, bounds, Claim::of(bounds, precision).ok_or(ProofError::Stopped)?)
    }

    /// Whether the mover of an unfinished game scores at least `beta`, with the bounds, unless the search is stopped.
    pub(in crate::connect4) fn decide(&mut self, position: &Position, beta: i8) -> Option<(Bounds, bool)> {
        self.meter.begin_call();
        let bounds = self.without_books(|solver| solver.search(position, Goal::reaching(beta))).bounds;
        (bounds.lower.get() >= beta || bounds.upper.get() < beta)
            .then_some((bounds, bounds.lower.get() >= beta))
    }

    fn without_books<R>(&mut self, work: impl FnOnce(&mut Self) -> R) -> R {
        let books = std::mem::take(&mut self.shared.books);
        let result = work(self);
        self.shared.books = books;
        result
    }

    /// The proof of a claim that follows from the bounds which the last search found.
    pub(in crate::connect4) fn transcribe(
        &mut self,
        game: &Game,
        bounds: Bounds,
        claim: Claim,
    ) -> Result<Proof, ProofError> {
        let (position, mut bytes) = (&game.position, game.heading(claim).into_bytes());
        let result = self.without_books(|solver| {
            let task = Task { bounds: bounds.into(), is_proving: true, ..Task::new(position, &solver.meter) };
            solver.own.run(&solver.shared, &task, |search| {
                claim.answers().into_iter().try_for_each(|(beta, reached)| {
                    task.asks(beta);
                    search.transcribe(position, beta, reached, &mut bytes)
                })
            })
        });
        self.shared.monitor.end(position);
        Ok(result.map(|()| Proof { claim, bytes })?)
    }
}
