//! Fits the network to samples with Adam, in floating point, and rounds it to integers.

use super::super::features::{self, CONTEXTS, INPUTS, OUTPUTS};
use super::super::network::{HIDDEN, Network, ROWS};
use super::super::{rules, tune};
use super::samples::Sample;
use crate::connect4::random::Random;
use crate::connect4::{Column, WIDTH, board};

type Row = [f32; HIDDEN];

const BATCH: usize = 1024;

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

struct Move {
    rows: [usize; 2],
    cost: f32,
    succeeds: bool,
    merit: f32,
    slope: f32,
}

/// Sets the slope of the loss for each move, and gives the logarithm of the waste of the present order.
fn judge(moves: &mut [Move], blend: f32) -> (f32, f32) {
    let cheapest = moves.iter().filter(|m| m.succeeds).map(|m| m.cost).fold(f32::MAX, f32::min);
    let top = moves.iter().map(|m| m.merit).fold(f32::MIN, f32::max);
    let mut odds = [0.0; WIDTH];
    odds.iter_mut().zip(&*moves).for_each(|(odds, m)| *odds = (m.merit - top).max(-30.0).exp());
    let good: f32 = moves.iter().zip(odds).filter(|(m, _)| m.succeeds).map(|(_, odds)| odds).sum();
    let all: f32 = odds.iter().sum();
    let good_cost = moves.iter().zip(odds).filter(|(m, _)| m.succeeds).map(|(m, odds)| m.cost * odds / good).sum::<f32>();
    let (mut expected, mut pull) = (good_cost, 0.0);
    for (m, odds) in moves.iter_mut().zip(odds).filter(|(m, _)| !m.succeeds) {
        let before = odds / (odds + good);
        expected += m.cost * before;
        m.slope = m.cost * before * (1.0 - before);
        pull += m.slope;
    }
    let wish = |m: &Move| if m.succeeds { (cheapest / m.cost).powi(tune(11, 3)) } else { 0.0 };
    let wishes: f32 = moves.iter().map(wish).sum();
    let scale = match tune(12, 0) { 0 => expected, 1 => (expected * cheapest).sqrt(), _ => moves.iter().map(|m| m.cost).sum::<f32>() / 6.0 };
    for (m, odds) in moves.iter_mut().zip(odds) {
        if m.succeeds {
            m.slope = odds / good * (m.cost - good_cost - pull);
        }
        m.slope = m.slope / scale + blend * (odds / all - wish(m) / wishes);
    }
    let first = moves.iter().filter(|m| m.succeeds).max_by(|a, b| a.merit.total_cmp(&b.merit)).expect("a move succeeds");
    let paid = first.cost + moves.iter().filter(|m| m.merit > first.merit).map(|m| m.cost).sum::<f32>();
    (paid, cheapest)
}

fn pass(weights: &[Row], mut gradient: Option<&mut [Row]>, sample: &Sample, blend: f32) -> (f32, f32) {
    let (node, question) = sample.node();
    let planes = features::planes(&node, question);
    let inputs = || planes.iter().enumerate().flat_map(|(plane, &bits)| board::each(bits).map(move |bit| 64 * plane + bit.trailing_zeros() as usize));
    let mut hidden = [0.0; HIDDEN];
    inputs().for_each(|input| add(&mut hidden, &weights[input], 1.0));
    hidden = hidden.map(|sum| sum.max(0.0));
    let base = INPUTS + OUTPUTS * features::context(&node, question);
    let mut moves: Vec<Move> = board::each(node.moves).map(|cell| {
        let threats = rules::threats(node.position.mover | cell, node.position.occupied() | cell);
        let rows = features::outputs(&node, cell, threats).map(|row| base + row);
        let cost = sample.costs[Column::of(cell).index()];
        let merit = rows.iter().map(|&row| dot(&hidden, &weights[row])).sum();
        Move { rows, cost: cost.abs() as f32 + 1.0, succeeds: cost > 0, merit, slope: 0.0 }
    }).collect();
    let waste = judge(&mut moves, blend);
    if let Some(gradient) = &mut gradient {
        let w = (waste.1).powf(tune(13, 20) as f32 / 100.0);
        let mut back = [0.0; HIDDEN];
        for m in &moves {
            for row in m.rows {
                add(&mut back, &weights[row], w * m.slope);
                add(&mut gradient[row], &hidden, w * m.slope);
            }
        }
        back.iter_mut().zip(hidden).for_each(|(back, unit)| *back = if unit > 0.0 { *back } else { 0.0 });
        inputs().for_each(|input| add(&mut gradient[input], &back, 1.0));
    }
    waste
}

pub fn fit(samples: &[Sample], epochs: usize) -> Box<Network> {
    let (held_out, samples) = samples.split_at(samples.len() / 20);
    let mut samples = samples.to_vec();
    let mut random = Random::new(0);
    let mut noise = || (random.next() % 2001) as f32 / 10_000.0 - 0.1;
    let mut weights: Vec<Row> = (0..ROWS).map(|_| std::array::from_fn(|_| noise())).collect();
    let zeros = vec![[0.0; HIDDEN]; ROWS];
    let (mut gradient, mut mean, mut square) = (zeros.clone(), zeros.clone(), zeros);
    let (steps, mut step) = (epochs * samples.len().div_ceil(BATCH), 0);
    for _ in 0..epochs {
        for last in (1..samples.len()).rev() {
            samples.swap(last, random.next() as usize % (last + 1));
        }
        for batch in samples.chunks(BATCH) {
            for sample in batch {
                let sample = if random.next().is_multiple_of(2) { *sample } else { sample.mirrored() };
                pass(&weights, Some(&mut gradient), &sample, tune(14, 10) as f32 / 100.0);
            }
            step += 1;
            let rate = tune(15, 60) as f32 / 10000.0 * (1.0 - step as f32 / steps as f32).min(step as f32 / 100.0);
            let decay = 1.0 - rate * tune(16, 3) as f32 / 100.0;
            for row in 0..ROWS { for unit in 0..HIDDEN {
                let slope = std::mem::take(&mut gradient[row][unit]) + 1e-12;
                let (mean, square) = (&mut mean[row][unit], &mut square[row][unit]);
                *mean += 0.1 * (slope - *mean);
                *square += 0.01 * (slope * slope - *square);
                weights[row][unit] = weights[row][unit] * decay - rate * *mean / (square.sqrt() + 1e-3);
            } }
        }
    }
    for set in [held_out, &samples[..held_out.len()]] {
        let mut by = [(0.0, 0.0, 0); 8];
        for s in set { let (p, c) = pass(&weights, None, s, 0.0); let b = &mut by[((s.node().0.plies.max(10) - 10) / 4).min(7)]; b.0 += (p / c).ln(); b.1 += 1.0; b.2 += 1; }
        println!("{}", by.iter().filter(|b| b.2 > 0).map(|b| format!("{:.3}({}) ", b.0 / b.1, b.2)).collect::<String>());
    }
    let mut rounded = weights.as_flattened().iter().map(|weight| (weight * 256.0).round() as i16);
    Network::from_fn(|| rounded.next().unwrap_or(0))
}
