//! Adam, which turns the gradients of batches into steps for rows of weights.

use bestmove_engine::Random;

const WEIGHT_DECAY: f32 = 0.03;

/// The gradient of this batch, and running means of the earlier ones and of their squares.
pub struct Adam<const HIDDEN: usize> {
    pub gradient: Vec<[f32; HIDDEN]>,
    mean: Vec<[f32; HIDDEN]>,
    square: Vec<[f32; HIDDEN]>,
    /// The learning rate starts here, after a short climb, and falls evenly to 0.
    rate: f32,
    done: usize,
    steps: usize,
}

impl<const HIDDEN: usize> Adam<HIDDEN> {
    pub fn new(rows: usize, rate: f32, steps: usize) -> Self {
        let zeros = vec![[0.0; HIDDEN]; rows];
        Self { gradient: zeros.clone(), mean: zeros.clone(), square: zeros, rate, done: 0, steps }
    }

    pub fn step(&mut self, weights: &mut [[f32; HIDDEN]]) {
        self.done += 1;
        let rate = self.rate * (1.0 - self.done as f32 / self.steps as f32).min(self.done as f32 / 100.0);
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

/// Small weights to start from.
pub fn noise<const HIDDEN: usize>(rows: usize, random: &mut Random) -> Vec<[f32; HIDDEN]> {
    (0..rows).map(|_| std::array::from_fn(|_| (random.draw() % 2001) as f32 / 10_000.0 - 0.1)).collect()
}

pub fn shuffle<T>(items: &mut [T], random: &mut Random) {
    for last in (1..items.len()).rev() {
        items.swap(last, random.draw() as usize % (last + 1));
    }
}

pub fn add<const N: usize>(to: &mut [f32; N], row: &[f32; N], factor: f32) {
    to.iter_mut().zip(row).for_each(|(to, from)| *to += factor * from);
}

/// Sums in 16 strands, so that it compiles to vector code with one fixed order of additions.
pub fn dot<const N: usize>(left: &[f32; N], right: &[f32; N]) -> f32 {
    let mut strands = [0.0; 16];
    for (left, right) in left.as_chunks::<16>().0.iter().zip(right.as_chunks::<16>().0) {
        (0..16).for_each(|strand| strands[strand] += left[strand] * right[strand]);
    }
    strands.iter().sum()
}
