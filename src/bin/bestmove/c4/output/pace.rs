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
            "{stones} stones: score {bounds}, {verb} >={question}, {settled}/{moves} moves settled, \
             {nodes:.1}M nodes in {} s, {rate:.1}M/s",
            time.as_secs()
        ))
    }
}
