//! Fits the network to samples with Adam, in floating point, and rounds it to integers.

use crate::loss::{self, Move};
use crate::samples::Sample;
use bestmove_engine::search::features::{self, Features};
use bestmove_engine::search::network::{HIDDEN, Network, ROWS};
use bestmove_engine::{Random, WIDTH, board};

type Row = [f32; HIDDEN];

const EPOCHS: usize = 6;
const BATCH: usize = 1024;
/// The learning rate starts here, after a short climb, and falls evenly to 0.
const RATE: f32 = 0.006;
const WEIGHT_DECAY: f32 = 0.03;
/// A sample counts as this power of its least cost, since a large subtree has more to lose.
const SIZE_POWER: f32 = 0.2;
/// An integer weight counts in steps of one over this.
const SCALE: f32 = 256.0;

/// The network, and on the samples that it did not learn from, the geometric mean of its cost over the least.
pub fn fit(samples: &[Sample]) -> (Box<Network>, f32) {
    let (held_out, samples) = samples.split_at(samples.len() / 100);
    let (mut samples, mut random) = (samples.to_vec(), Random::new(0));
    let mut noise = || (random.draw() % 2001) as f32 / 10_000.0 - 0.1;
    let mut weights: Vec<Row> = (0..ROWS).map(|_| std::array::from_fn(|_| noise())).collect();
    let mut adam = Adam::new(EPOCHS * samples.len().div_ceil(BATCH));
    for _ in 0..EPOCHS {
        for last in (1..samples.len()).rev() {
            samples.swap(last, random.draw() as usize % (last + 1));
        }
        for batch in samples.chunks(BATCH) {
            for sample in batch {
                let sample = if random.draw().is_multiple_of(2) { *sample } else { sample.mirrored() };
                Pass::forward(&weights, &sample).backward(&weights, &mut adam.gradient);
            }
            adam.step(&mut weights);
        }
    }
    let passes = held_out.iter().map(|sample| Pass::forward(&weights, sample));
    let waste: f32 = passes.map(|pass| (loss::paid(pass.moves()) / loss::least(pass.moves())).ln()).sum();
    let mut rounded = weights.as_flattened().iter().map(|weight| (weight * SCALE).round() as i16);
    (Box::new(Network::from_fn(|| rounded.next().unwrap_or(0))), (waste / held_out.len() as f32).exp())
}

/// One sample on its way through the network.
struct Pass {
    planes: [u64; features::PLANES],
    hidden: Row,
    moves: [Move; WIDTH],
    /// The two output rows of each move.
    rows: [[usize; 2]; WIDTH],
    choices: usize,
}

impl Pass {
    fn forward(weights: &[Row], sample: &Sample) -> Self {
        let features = Features::new(&sample.position, sample.beta);
        let planes = features.planes();
        let mut hidden = [0.0; HIDDEN];
        inputs(planes).for_each(|input| add(&mut hidden, &weights[input], 1.0));
        hidden = hidden.map(|sum| sum.max(0.0));
        let (mut moves, mut rows) = ([Move::default(); WIDTH], [[0; 2]; WIDTH]);
        for (index, (column, outputs)) in features.moves().enumerate() {
            rows[index] = outputs;
            let merit = rows[index].iter().map(|&row| dot(&hidden, &weights[row])).sum();
            let cost = sample.costs[column.index()];
            moves[index] = Move { cost: cost.abs() as f32 + 1.0, succeeds: cost > 0, merit };
        }
        Self { planes, hidden, moves, rows, choices: features.moves().count() }
    }

    fn moves(&self) -> &[Move] {
        &self.moves[..self.choices]
    }

    fn backward(&self, weights: &[Row], gradient: &mut [Row]) {
        let importance = loss::least(self.moves()).powf(SIZE_POWER);
        let mut back = [0.0; HIDDEN];
        for (rows, slope) in self.rows[..self.choices].iter().zip(loss::slopes(self.moves())) {
            for &row in rows {
                add(&mut back, &weights[row], importance * slope);
                add(&mut gradient[row], &self.hidden, importance * slope);
            }
        }
        back = std::array::from_fn(|unit| if self.hidden[unit] > 0.0 { back[unit] } else { 0.0 });
        inputs(self.planes).for_each(|input| add(&mut gradient[input], &back, 1.0));
    }
}

fn inputs(planes: [u64; features::PLANES]) -> impl Iterator<Item = usize> {
    let rows = |(plane, bits)| board::each(bits).map(move |bit| 64 * plane + bit.trailing_zeros() as usize);
    planes.into_iter().enumerate().flat_map(rows)
}

fn add(to: &mut Row, row: &Row, factor: f32) {
    to.iter_mut().zip(row).for_each(|(to, from)| *to += factor * from);
}

/// Sums in 16 strands, so that it compiles to vector code with one fixed order of additions.
fn dot(left: &Row, right: &Row) -> f32 {
    let mut strands = [0.0; 16];
    for (left, right) in left.as_chunks::<16>().0.iter().zip(right.as_chunks::<16>().0) {
        (0..16).for_each(|strand| strands[strand] += left[strand] * right[strand]);
    }
    strands.iter().sum()
}

/// The gradient of this batch, and running means of the earlier ones and of their squares.
struct Adam {
    gradient: Vec<Row>,
    mean: Vec<Row>,
    square: Vec<Row>,
    done: usize,
    steps: usize,
}

impl Adam {
    fn new(steps: usize) -> Self {
        let zeros = vec![[0.0; HIDDEN]; ROWS];
        Self { gradient: zeros.clone(), mean: zeros.clone(), square: zeros, done: 0, steps }
    }

    fn step(&mut self, weights: &mut [Row]) {
        self.done += 1;
        let rate = RATE * (1.0 - self.done as f32 / self.steps as f32).min(self.done as f32 / 100.0);
        let means = self.mean.as_flattened_mut().iter_mut().zip(self.square.as_flattened_mut());
        let slopes = self.gradient.as_flattened_mut().iter_mut().zip(means);
        for (weight, (slope, (mean, square))) in weights.as_flattened_mut().iter_mut().zip(slopes) {
            // The tiny term keeps the means of unused rows from becoming subnormal, which is slow.
            let slope = std::mem::take(slope) + 1e-12;
            *mean += 0.1 * (slope - *mean);
            *square += 0.01 * (slope * slope - *square);
            *weight = *weight * (1.0 - rate * WEIGHT_DECAY) - rate * *mean / (square.sqrt() + 1e-3);
        }
    }
}
