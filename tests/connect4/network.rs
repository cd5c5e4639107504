//! A network orders moves, and so changes the nodes but never a score.

use crate::support::games;
use bestmove_engine::Random;
use bestmove_engine::search::network::Network;
use bestmove_engine::search::{Goal, Host, MIN_SHARED_WORDS, Search, Simd};
use std::sync::atomic::AtomicU64;

static TRAINED: Network = Network::from_bytes(include_bytes!("../../data/ordering.weights"));

struct OrderedBy<'a>(Option<&'a Network>);

impl Host for OrderedBy<'_> {
    fn simd(&self) -> Simd {
        Simd::best()
    }

    fn network(&self) -> Option<&Network> {
        self.0
    }
}

#[test]
fn no_network_changes_a_score() {
    let mut random = Random::new(2);
    let noise = Box::new(Network::from_fn(|| random.draw() as i16));
    let openings: Vec<_> = games(9, 18).take(60).map(|(position, _)| position).collect();
    let run = |network| {
        let shared: Vec<_> = (0..MIN_SHARED_WORDS).map(|_| AtomicU64::new(0)).collect();
        let mut local = vec![0; 1 << 12];
        let mut search = Search::new(&shared, &mut local, OrderedBy(network));
        let scores: Vec<_> =
            openings.iter().map(|position| search.narrow(position, Goal::EXACT).bounds).collect();
        (scores, search.nodes())
    };
    let (trained, none, garbage) = (run(Some(&TRAINED)), run(None), run(Some(&noise)));
    assert!(trained.0 == none.0 && trained.0 == garbage.0);
    assert!(trained.1 < none.1 && none.1 < garbage.1, "{} {} {}", trained.1, none.1, garbage.1);
}
