//! Fits the network of the standard board to samples with Adam, in floating point, and rounds it to integers.

use crate::adam::{self, Adam, add, dot};
use crate::loss::{self, Move};
use crate::samples::Sample;
use bestmove_engine::search::features::{self, Features};
use bestmove_engine::search::network::{HIDDEN, Network, ROWS};
use bestmove_engine::{Random, WIDTH, board};

type Row = [f32; HIDDEN];

const EPOCHS: usize = 6;
const BATCH: usize = 1024;
const RATE: f32 = 0.006;
/// An integer weight counts in steps of one over this.
const SCALE: f32 = 256.0;

/// The network, and on the samples that it did not learn from, the geometric mean of its cost over the least.
pub fn fit(samples: &[Sample]) -> (Box<Network>, f32) {
    let (held_out, samples) = samples.split_at(samples.len() / 100);
    let (mut samples, mut random) = (samples.to_vec(), Random::new(0));
    let mut weights: Vec<Row> = adam::noise(ROWS, &mut random);
    let mut adam = Adam::new(ROWS, RATE, EPOCHS * samples.len().div_ceil(BATCH));
    for _ in 0..EPOCHS {
        adam::shuffle(&mut samples, &mut random);
        for batch in samples.chunks(BATCH) {
            for sample in batch {
                let sample = if random.draw().is_multiple_of(2) { *sample } else { sample.mirrored() };
                Pass::forward(&weights, &sample).backward(&weights, &mut adam.gradient);
            }
            adam.step(&mut weights);
        }
    }
    let passes = held_out.iter().map(|sample| Pass::forward(&weights, sample));
    let waste: f32 = passes.map(|pass| loss::waste(pass.moves())).sum();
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
            moves[index] = Move::new(sample.costs[column.index()], merit);
        }
        Self { planes, hidden, moves, rows, choices: features.moves().count() }
    }

    fn moves(&self) -> &[Move] {
        &self.moves[..self.choices]
    }

    fn backward(&self, weights: &[Row], gradient: &mut [Row]) {
        let importance = loss::importance(self.moves());
        let mut back = [0.0; HIDDEN];
        for (rows, slope) in self.rows[..self.choices].iter().zip(loss::slopes::<WIDTH>(self.moves())) {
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
