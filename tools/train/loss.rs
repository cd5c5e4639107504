//! What the network is trained towards: the fewest nodes until a move succeeds.
//!
//! Imagine that the moves are drawn one by one, each with the odds `exp(merit)`. The loss is the logarithm of
//! the nodes that this is expected to cost. A little of a plainer loss, which pulls towards the cheapest
//! successes, keeps a move with hardly any odds from being forgotten.

/// The share of the plainer loss.
const BLEND: f32 = 0.1;
/// A sample counts as this power of its least cost, since a large subtree has more to lose.
const SIZE_POWER: f32 = 0.2;

/// A move of a sample.
#[derive(Clone, Copy, Default)]
pub struct Move {
    pub cost: f32,
    pub succeeds: bool,
    pub merit: f32,
}

impl Move {
    /// `nodes` is as a sample has them: negative for a failure.
    pub fn new(nodes: i32, merit: f32) -> Self {
        Self { cost: nodes.abs() as f32 + 1.0, succeeds: nodes > 0, merit }
    }
}

pub fn importance(moves: &[Move]) -> f32 {
    least(moves).powf(SIZE_POWER)
}

/// The logarithm of what the order costs over the least.
pub fn waste(moves: &[Move]) -> f32 {
    (paid(moves) / least(moves)).ln()
}

/// The cost of the cheapest success. Every sample has one.
fn least(moves: &[Move]) -> f32 {
    moves.iter().filter(|one| one.succeeds).map(|one| one.cost).fold(f32::MAX, f32::min)
}

/// The cost of trying the moves by falling merit.
fn paid(moves: &[Move]) -> f32 {
    let last = moves.iter().filter(|one| one.succeeds).map(|one| one.merit).fold(f32::MIN, f32::max);
    moves.iter().filter(|one| one.merit >= last).map(|one| one.cost).sum()
}

/// How fast the loss grows with the merit of each move, of which there are at most `WIDTH`.
pub fn slopes<const WIDTH: usize>(moves: &[Move]) -> [f32; WIDTH] {
    let each = |value: &dyn Fn(usize, &Move) -> f32| -> [f32; WIDTH] {
        std::array::from_fn(|index| moves.get(index).map_or(0.0, |one| value(index, one)))
    };
    let sum = |values: [f32; WIDTH]| values.iter().sum::<f32>();
    let top = moves.iter().map(|one| one.merit).fold(f32::MIN, f32::max);
    let odds = each(&|_, one| (one.merit - top).max(-30.0).exp());
    let good = sum(each(&|index, one| if one.succeeds { odds[index] } else { 0.0 }));
    // The chance that a success is the first success, or that a failure comes before it.
    let tried = each(&|index, one| odds[index] / if one.succeeds { good } else { good + odds[index] });
    let expected = sum(each(&|index, one| one.cost * tried[index]));
    let of_success = sum(each(&|index, one| if one.succeeds { one.cost * tried[index] } else { 0.0 }));
    let of_failure =
        each(&|index, one| if one.succeeds { 0.0 } else { one.cost * tried[index] * (1.0 - tried[index]) });
    let least = least(moves);
    let wishes = each(&|_, one| if one.succeeds { (least / one.cost).powi(3) } else { 0.0 });
    let (all_odds, all_failures, all_wishes) = (sum(odds), sum(of_failure), sum(wishes));
    each(&|index, one| {
        let success = tried[index] * (one.cost - of_success - all_failures);
        let slope = if one.succeeds { success } else { of_failure[index] };
        slope / expected + BLEND * (odds[index] / all_odds - wishes[index] / all_wishes)
    })
}
