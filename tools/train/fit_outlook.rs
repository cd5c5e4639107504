//! Fits the network of all other boards to samples, in floating point, and rounds it to integers.

use crate::adam::{self, Adam, add, dot};
use crate::loss::{self, Move};
use crate::samples::Sample;
use bestmove_engine::search::outlook::{self, CONTEXTS, HIDDEN, INPUTS, Outlook, SCALES};
use bestmove_engine::{Column, Random};
use rayon::prelude::*;

type Row = [f32; HIDDEN];

const EPOCHS: usize = 12;
const BATCH: usize = 256;
const RATE: f32 = 0.008;

/// The moves of a sample: their inputs, and their nodes.
type Example = Vec<([u8; INPUTS], i32)>;

/// The network, and on the samples that it did not learn from, the geometric mean of its cost over the least.
pub fn fit(samples: &[Sample]) -> (Box<Outlook>, f32) {
    let mut by_context = vec![Vec::new(); CONTEXTS];
    for sample in samples {
        let (context, moves) = outlook::describe(&sample.position, sample.beta);
        let example =
            moves.map(|(column, inputs)| (inputs.map(|input| input as u8), sample.costs[column.index()]));
        by_context[context].push(example.collect::<Example>());
    }
    let fitted: Vec<_> = by_context.into_par_iter().map(fit_context).collect();
    let wastes: Vec<f32> = fitted.iter().flat_map(|(_, wastes)| wastes.iter().copied()).collect();
    let mut rounded =
        fitted.iter().flat_map(|(rows, _)| rows.as_flattened()).map(|weight| weight.round() as i16);
    let waste = (wastes.iter().sum::<f32>() / wastes.len() as f32).exp();
    (Box::new(Outlook::from_fn(|| rounded.next().unwrap_or(0))), waste)
}

/// The rows of one context on the scale of the integers, and the waste on each example that was held out.
fn fit_context(mut examples: Vec<Example>) -> (Vec<Row>, Vec<f32>) {
    let (held, mut random) = (examples.len() / 30, Random::new(0));
    let (held_out, examples) = examples.split_at_mut(held);
    let mut model = Model { weights: adam::noise(INPUTS + 1, &mut random), scaling: scaling(examples) };
    let mut adam = Adam::new(INPUTS + 1, RATE, EPOCHS * examples.len().div_ceil(BATCH));
    for _ in 0..EPOCHS {
        adam::shuffle(examples, &mut random);
        for batch in examples.chunks(BATCH) {
            batch.iter().for_each(|example| model.backward(example, &mut adam.gradient));
            adam.step(&mut model.weights);
        }
    }
    let wastes = held_out.iter().map(|example| loss::waste(&model.forward(example).1)).collect();
    (model.for_raw_inputs(), wastes)
}

/// The mean of each input, and the factor that gives it a spread of about 1. The first is the constant 1, and stays so.
fn scaling(examples: &[Example]) -> [(f32, f32); INPUTS] {
    std::array::from_fn(|input| {
        let values = || examples.iter().flatten().map(|(inputs, _)| f64::from(inputs[input]));
        let count = values().count().max(1) as f64;
        let mean = values().sum::<f64>() / count;
        let spread = (values().map(|value| (value - mean).powi(2)).sum::<f64>() / count).sqrt();
        if input == 0 { (0.0, 1.0) } else { (mean as f32, 1.0 / spread.max(0.3) as f32) }
    })
}

struct Model {
    /// A row for each input, and then that of the output.
    weights: Vec<Row>,
    scaling: [(f32, f32); INPUTS],
}

impl Model {
    fn scaled(&self, inputs: &[u8; INPUTS]) -> [f32; INPUTS] {
        std::array::from_fn(|at| (f32::from(inputs[at]) - self.scaling[at].0) * self.scaling[at].1)
    }

    /// The hidden layer of each move, and the moves with their merits.
    fn forward(&self, example: &Example) -> (Vec<Row>, Vec<Move>) {
        let pass = |(inputs, nodes): &([u8; INPUTS], i32)| {
            let mut hidden = [0.0; HIDDEN];
            self.weights
                .iter()
                .zip(self.scaled(inputs))
                .for_each(|(row, input)| add(&mut hidden, row, input));
            hidden = hidden.map(|sum| sum.max(0.0));
            (hidden, Move::new(*nodes, dot(&hidden, &self.weights[INPUTS])))
        };
        example.iter().map(pass).unzip()
    }

    fn backward(&self, example: &Example, gradient: &mut [Row]) {
        let (layers, moves) = self.forward(example);
        let (importance, slopes) = (loss::importance(&moves), loss::slopes::<{ Column::MAX }>(&moves));
        for (((inputs, _), hidden), slope) in example.iter().zip(&layers).zip(slopes) {
            let (slope, output) = (importance * slope, &self.weights[INPUTS]);
            add(&mut gradient[INPUTS], hidden, slope);
            let back: Row =
                std::array::from_fn(|unit| if hidden[unit] > 0.0 { slope * output[unit] } else { 0.0 });
            gradient.iter_mut().zip(self.scaled(inputs)).for_each(|(row, input)| add(row, &back, input));
        }
    }

    /// The same function of the inputs as they are counted, with the means folded into the constant's row.
    fn for_raw_inputs(mut self) -> Vec<Row> {
        for (input, (mean, factor)) in self.scaling.into_iter().enumerate() {
            let row = self.weights[input].map(|weight| (weight * factor * SCALES[0] as f32).round());
            self.weights[input] = row;
            add(&mut self.weights[0], &row, -mean);
        }
        self.weights[INPUTS] = self.weights[INPUTS].map(|weight| weight * SCALES[1] as f32);
        self.weights
    }
}
