//! Fits the guide to lessons with Adam, in floating point, and rounds it to integers.
//!
//! Its odds learn the answers, its cost the logarithm of the nodes, and its appeal what the odds leave of the [`loss`].

use crate::adam::{self, Adam, add, dot};
use crate::lesson::Lesson;
use crate::loss::{self, Move};
use bestmove_engine::search::guide::{self, FIRST, Guide, LATER_UNIT, PLANES, ROWS, SECOND, UNIT};
use bestmove_engine::{Bitboards, Random, WIDTH, board};
use rayon::prelude::*;

type Row = [f32; FIRST];
type Planes = [u64; PLANES];

const EPOCHS: usize = 6;
const LEARNING_RATE: f32 = 0.002;
/// How much the losses of the cost and the appeal count, beside that of the odds.
const COST_SHARE: f32 = 0.3;
const APPEAL_SHARE: f32 = 1.2;
/// The families of lessons in one step.
const BATCH: usize = 4096;
/// A batch is split so, whatever the threads, which fixes the order of its sums.
const PARTS: usize = 2;

/// The guide, and on the siblings that it did not learn from, the geometric mean of its cost over the least.
pub fn fit(lessons: &[Lesson]) -> (Box<Guide>, f32) {
    let mut families: Vec<&[Lesson]> = lessons.chunk_by(|_, next| next.is_sibling).collect();
    let held_out = families.split_off(families.len() - families.len() / 30);
    let mut random = Random::new(0);
    let mut weights: Vec<Row> = adam::noise(ROWS, &mut random);
    let mut adam = Adam::new(ROWS, LEARNING_RATE, EPOCHS * families.len().div_ceil(BATCH));
    let mut gradients = vec![adam.gradient.clone(); PARTS];
    for _ in 0..EPOCHS {
        adam::shuffle(&mut families, &mut random);
        for batch in families.chunks(BATCH) {
            let is_mirrored = random.draw().is_multiple_of(2);
            batch.par_chunks(BATCH / PARTS).zip(&mut gradients).for_each(|(part, gradient)| {
                for (index, family) in part.iter().enumerate() {
                    Family::forward(&weights, family, is_mirrored == (index % 2 == 0))
                        .backward(&weights, gradient);
                }
            });
            for gradient in &mut gradients {
                adam.gradient
                    .iter_mut()
                    .zip(gradient)
                    .for_each(|(sum, row)| add(sum, &std::mem::replace(row, [0.0; _]), 1.0));
            }
            adam.step(&mut weights);
        }
    }
    let moves = held_out.iter().filter_map(|family| Family::forward(&weights, family, false).moves());
    let wastes: Vec<f32> = moves.map(|moves| loss::waste(&moves)).collect();
    let unit = |row: usize| if row < 64 * PLANES { UNIT } else { LATER_UNIT } as f32;
    let mut rounded = weights
        .iter()
        .enumerate()
        .flat_map(|(row, weights)| weights.map(|weight| (weight * unit(row)).round() as i16));
    let waste = (wastes.iter().sum::<f32>() / wastes.len() as f32).exp();
    (Box::new(Guide::from_fn(|| rounded.next().unwrap_or(0))), waste)
}

/// Siblings on their way through the network. The inputs that most of them share are added up once.
struct Family<'a> {
    lessons: &'a [Lesson],
    shared: Planes,
    /// The first row of their context.
    later: usize,
    members: Vec<Member>,
}

struct Member {
    planes: Planes,
    first: Row,
    second: [f32; SECOND],
    /// The odds, the cost and the appeal.
    outputs: [f32; 3],
}

impl<'a> Family<'a> {
    fn forward(weights: &[Row], lessons: &'a [Lesson], is_mirrored: bool) -> Self {
        let (mut members, mut later) = (Vec::with_capacity(lessons.len()), 0);
        for Lesson { board, beta, .. } in lessons {
            let [mover, waiter] =
                [board.mover, board.waiter].map(|own| if is_mirrored { board::mirror(own) } else { own });
            let planes;
            (planes, later) = guide::inputs(Bitboards { mover, waiter }, *beta);
            members.push(Member { planes, first: [0.0; _], second: [0.0; _], outputs: [0.0; _] });
        }
        let [a, b, c] = [0, members.len() / 2, members.len() - 1].map(|index| members[index].planes);
        let shared: Planes =
            std::array::from_fn(|plane| a[plane] & b[plane] | c[plane] & (a[plane] | b[plane]));
        let mut base = [0.0; FIRST];
        each_change(&[0; _], &shared, |row, sign| add(&mut base, &weights[row], sign));
        for member in &mut members {
            let mut sums = base;
            each_change(&shared, &member.planes, |row, sign| add(&mut sums, &weights[row], sign));
            member.first = sums.map(|sum| sum.max(0.0));
            member.second = std::array::from_fn(|unit| dot(&member.first, &weights[later + unit]).max(0.0));
            member.outputs = std::array::from_fn(|output| {
                dot(&member.second, &weights[later + SECOND].as_chunks().0[output])
            });
        }
        Self { lessons, shared, later, members }
    }

    /// The moves that lead to them, if they were searched and one succeeds.
    fn moves(&self) -> Option<Vec<Move>> {
        let succeeds = |lesson: &Lesson| lesson.reached == Some(false);
        let one = |(lesson, member): (&Lesson, &Member)| {
            let [odds, _, appeal] = member.outputs;
            let merit = appeal - guide::risk((odds * UNIT as f32) as i32) as f32 / UNIT as f32;
            Move { cost: lesson.nodes as f32 + 1.0, succeeds: succeeds(lesson), merit }
        };
        let is_choice = self.lessons[0].nodes > 0 && self.lessons.iter().any(succeeds);
        is_choice.then(|| self.lessons.iter().zip(&self.members).map(one).collect())
    }

    fn backward(&self, weights: &[Row], gradient: &mut [Row]) {
        let appeals = self.moves().map_or([0.0; WIDTH], |moves| {
            loss::slopes::<WIDTH>(&moves).map(|slope| slope * APPEAL_SHARE * loss::importance(&moves))
        });
        let mut all = [0.0; FIRST];
        for ((lesson, member), appeal) in self.lessons.iter().zip(&self.members).zip(appeals) {
            let [odds, cost, _] = member.outputs;
            let slopes = [
                lesson.reached.map_or(0.0, |reached| 1.0 / (1.0 + (-odds).exp()) - f32::from(reached)),
                if lesson.nodes > 0 { COST_SHARE * (cost - (lesson.nodes as f32).ln()) } else { 0.0 },
                appeal,
            ];
            let (mut second, mut first) = ([0.0; SECOND], [0.0; FIRST]);
            for (output, slope) in slopes.into_iter().enumerate() {
                add(&mut second, &weights[self.later + SECOND].as_chunks().0[output], slope);
                add(&mut gradient[self.later + SECOND].as_chunks_mut().0[output], &member.second, slope);
            }
            for unit in (0..SECOND).filter(|&unit| member.second[unit] > 0.0) {
                add(&mut first, &weights[self.later + unit], second[unit]);
                add(&mut gradient[self.later + unit], &member.first, second[unit]);
            }
            first = std::array::from_fn(|unit| if member.first[unit] > 0.0 { first[unit] } else { 0.0 });
            each_change(&self.shared, &member.planes, |row, sign| add(&mut gradient[row], &first, sign));
            add(&mut all, &first, 1.0);
        }
        each_change(&[0; _], &self.shared, |row, sign| add(&mut gradient[row], &all, sign));
    }
}

/// Calls `change` with the row of each input that comes on, and 1, and of each that goes off, and -1.
#[inline(always)]
fn each_change(from: &Planes, to: &Planes, mut change: impl FnMut(usize, f32)) {
    for plane in 0..PLANES {
        for bit in board::each(from[plane] ^ to[plane]) {
            change(64 * plane + bit.trailing_zeros() as usize, if to[plane] & bit != 0 { 1.0 } else { -1.0 });
        }
    }
}
