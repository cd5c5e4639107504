//! A network or a hunch orders moves or questions, and so changes the nodes but never a score.

use super::support::games;
use bestmove_engine::search::guide::Guide;
use bestmove_engine::search::network::Network;
use bestmove_engine::search::{Goal, HUNCH_BYTES, Host, LOCAL_TABLE_BYTES, Search, Simd};
use bestmove_engine::{Bounds, Random};
use std::sync::atomic::AtomicU64;

static TRAINED: Network = Network::from_bytes(include_bytes!("../../data/ordering.weights")).unwrap();

static GUIDE: Guide = Guide::from_bytes(include_bytes!("../../data/guide.weights")).unwrap();

struct OrderedBy<'a>(Option<&'a Network>, Option<&'static Guide>);

impl Host for OrderedBy<'_> {
    fn simd(&self) -> Simd {
        Simd::best()
    }

    fn network(&self) -> Option<&Network> {
        self.0
    }

    fn guide(&self) -> Option<&Guide> {
        self.1
    }
}

/// The scores of some openings, and the nodes that they take.
fn run(stones: usize, host: OrderedBy, hunches: Option<&mut [u8; HUNCH_BYTES]>) -> (Vec<Bounds>, u64) {
    let shared: Vec<_> = (0..1 << 16).map(|_| AtomicU64::new(0)).collect();
    let mut local = vec![0; LOCAL_TABLE_BYTES / 8];
    let mut search = Search::new(&shared, &mut local).with_host(&host);
    if let Some(memory) = hunches {
        search = search.with_hunches(memory);
    }
    let solve = |(position, _)| search.narrow(&position, Goal::EXACT).bounds;
    (games(9, stones).take(60).map(solve).collect(), search.nodes())
}

fn assert_same_scores_and_rising_nodes([best, plain, worst]: [(Vec<Bounds>, u64); 3]) {
    assert!(best.0 == plain.0 && plain.0 == worst.0);
    assert!(best.1 < plain.1 && plain.1 < worst.1, "{} {} {}", best.1, plain.1, worst.1);
}

#[test]
fn no_network_changes_a_score() {
    let mut random = Random::new(2);
    let noise = Box::new(Network::from_fn(|| random.draw() as i16));
    let networks = [Some(&TRAINED), None, Some(&noise)];
    assert_same_scores_and_rising_nodes(networks.map(|network| run(18, OrderedBy(network, None), None)));
}

#[test]
fn no_guide_changes_a_score() {
    let mut random = Random::new(2);
    let noise = Box::leak(Box::new(Guide::from_fn(|| random.draw() as i16)));
    let guides = [Some(&GUIDE), None, Some(noise)];
    assert_same_scores_and_rising_nodes(guides.map(|guide| run(11, OrderedBy(Some(&TRAINED), guide), None)));
}

#[test]
fn no_hunch_changes_a_score() {
    let mut random = Random::new(2);
    let (mut zeros, mut noise) = ([0; HUNCH_BYTES], std::array::from_fn(|_| random.draw() as u8));
    let [learnt, none, misled] = [Some(&mut zeros), None, Some(&mut noise)]
        .map(|hunches| run(14, OrderedBy(Some(&TRAINED), None), hunches));
    assert!(learnt.0 == none.0 && none.0 == misled.0);
    assert!(learnt.1 < none.1.min(misled.1), "{} {} {}", learnt.1, none.1, misled.1);
}
