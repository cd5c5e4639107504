//! A long search in words: what it asks, how far it has come, and how fast it goes.

use bestmove::connect4::{Position, SearchProgress};
use std::time::Instant;

/// The search that is being watched, and when and with how many nodes it was first seen.
#[derive(Default)]
pub struct Pace(Option<(Position, Instant, u64)>);

impl Pace {
    pub fn describe(&mut self, progress: Option<SearchProgress>, now: Instant) -> Option<String> {
        self.0.take_if(|(position, _, nodes)| {
            progress.is_none_or(|it| it.position != *position || it.nodes < *nodes)
        });
        let SearchProgress { position, bounds, nodes, question, settled, moves, is_proving, .. } = progress?;
        let &mut (_, start, first_nodes) = self.0.get_or_insert((position, now, nodes));
        let (time, verb) = (now - start, if is_proving { "proving" } else { "asking" });
        let rate = (nodes - first_nodes) as f64 / time.as_secs_f64().max(0.001);
        let (stones, [nodes, rate]) = (position.stones(), [nodes as f64, rate].map(|count| count / 1e6));
        Some(format!(
            "{stones} stones: {bounds}, {verb} >={question}, {settled}/{moves} moves settled, \
             {nodes:.1}M nodes, {} s, {rate:.1}M/s",
            time.as_secs()
        ))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use bestmove::connect4::{Budget, Options, Precision, Size, Solver};
    use std::sync::{Arc, Mutex};
    use std::time::Duration;

    #[test]
    fn it_tells_of_the_question_the_moves_the_time_and_the_rate() {
        let mut solver = Solver::new(&Options::default()).unwrap();
        let (monitor, seen) = (solver.monitor(), Arc::new(Mutex::new(Vec::new())));
        let log = seen.clone();
        let budget = Budget::default().with_stop(move || {
            log.lock().unwrap().extend(monitor.progress());
            false
        });
        solver
            .within(&budget)
            .prove(&Position::empty(Size::new(8, 4, 4).unwrap()), Precision::Outcome)
            .unwrap();
        let seen = seen.lock().unwrap();
        assert!(seen.iter().all(|it| (it.question, it.moves) == (0, 8)) && seen.last().unwrap().is_proving);
        assert!(seen[0].settled < 2 && seen.iter().any(|it| !it.is_proving && it.settled >= 2));

        let (mut pace, mut later, start) = (Pace::default(), seen[0], Instant::now());
        pace.describe(Some(later), start);
        (later.nodes, later.settled) = (later.nodes + 10_000_000, 3);
        assert_eq!(
            pace.describe(Some(later), start + Duration::from_secs(4)).unwrap(),
            "0 stones: -13..13, asking >=0, 3/8 moves settled, 10.0M nodes, 4 s, 2.5M/s"
        );
        assert_eq!(pace.describe(None, start), None);
    }
}
