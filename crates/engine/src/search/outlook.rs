//! The network that orders moves in large subtrees on any board. It can change the speed, never an answer.
//!
//! Its inputs count things in the position after a move, and name no cell, so one set of weights serves every
//! size. They go through one small hidden layer, whose negative units become 0, to the move's merit.

use super::children::Children;
use super::question::{Node, Question};
use crate::geometry::{General, Geometry, In, Slope};
use crate::lanes::{Lanes, PerChild, Sets, Word};
use crate::rules;
use crate::{Column, Position, Size};

/// The plies to go from which a subtree repays it.
pub(super) const OUTLOOK_PLIES: usize = 22;
/// The numbers that describe a move.
pub const INPUTS: usize = 64;
/// Units in the hidden layer.
pub const HIDDEN: usize = 32;
/// Whether the mover attacks, and whether it would get the last cell. Each case has its own weights.
pub const CONTEXTS: usize = 4;
/// In each context, a row of weights for each input and then that of the output.
pub const ROWS: usize = CONTEXTS * (INPUTS + 1);

/// A hidden unit, and an output weight, count in steps of one over these.
pub const SCALES: [i32; 2] = [512, 256];
/// What a step of the hunches adds to a merit.
pub(super) const HUNCH_TRUST: i32 = 4000;

/// The weights. A file is the header, then the rows, with each number as 16 bits, low byte first.
pub type Outlook = super::weights::Weights<ROWS, HIDDEN>;

#[cfg_attr(optimised, inline(always))]
fn context<W: Word>(node: &Node<W>, question: Question) -> usize {
    2 * usize::from(node.attacks()) + usize::from(question.leaves_odd(node.attacks()))
}

impl Outlook {
    /// Gives each child the merit that the network sees in it.
    #[cfg_attr(optimised, inline(always))]
    pub(super) fn judge<G: Geometry, L: Lanes>(
        &self,
        geometry: &G,
        question: Question,
        node: &Node<G::Word>,
        children: &Children<G>,
        merits: &mut [i32; Column::MAX],
    ) {
        let rows = &self.rows[context(node, question) * (INPUTS + 1)..][..=INPUTS];
        let mut lanes = [[0; 8]; INPUTS];
        for first in (0..node.choices()).step_by(L::COUNT) {
            let (cells, threats) = (children.cells.load::<In<G, L>>(first), children.threats.load(first));
            for (input, lanes) in inputs(geometry, node, question, cells, threats).iter().zip(&mut lanes) {
                input.store(lanes);
            }
            let mut layers = [[0i16; HIDDEN]; 8];
            for (inputs, row) in lanes.iter().zip(rows) {
                for (hidden, &input) in layers.iter_mut().zip(&inputs[..L::COUNT]) {
                    L::add_multiple(hidden, row, input as i16);
                }
            }
            for (index, hidden) in (first..node.choices()).zip(&layers[..L::COUNT]) {
                let products = hidden
                    .iter()
                    .zip(&rows[INPUTS])
                    .map(|(&unit, &weight)| i32::from(unit.max(0)) * i32::from(weight));
                merits[index % Column::MAX] = products.fold(0, i32::wrapping_add);
            }
        }
    }
}

/// The inputs of the moves `cell`, which leave the mover with `threats`.
///
/// On a dense board a bare shift may wrap into a column that is still empty. That is rare, and only changes the order.
#[cfg_attr(optimised, inline(always))]
fn inputs<G: Geometry, S: Sets<Word = G::Word>>(
    geometry: &G,
    node: &Node<G::Word>,
    question: Question,
    cell: S,
    threats: S,
) -> [S::Numbers; INPUTS] {
    let (size, masks) = (geometry.size(), geometry.masks());
    let (board, top, mover_threats) =
        (S::splat(masks.board), S::splat(masks.top_rows), S::splat(node.mover_threats));
    let (own, other, other_threats) = (
        S::splat(node.board.mover) | cell,
        S::splat(node.board.waiter),
        S::splat(node.waiter_threats).without(cell),
    );
    let occupied = own | other;
    let (empty, playable) = (board.without(occupied), geometry.playable(occupied));
    let column = geometry.whole_columns(cell);
    // A side never gets the cell on top of the other's threat.
    let (useful, other_useful) = (threats.without(other_threats << 1), other_threats.without(threats << 1));
    let lowest = threats.without(geometry.upwards(other_threats));
    let other_lowest = other_threats.without(geometry.upwards(threats));
    let ours = Chances::new(geometry, own, other, other_threats);
    let theirs = Chances::new(geometry, other, own, threats);
    let (twos, other_twos) = (ours.twos.without(threats), theirs.twos.without(other_threats));
    let soon = playable << 1 | playable << 2;
    let has_room = geometry.below(playable.without(S::splat(masks.top)));
    [
        Sets::splat(1),
        Sets::splat(node.plies as u64),
        Sets::splat(question.need as u64),
        Sets::splat(size.columns() as u64),
        count(playable & top),
        // The move's own cell, and those on and under it.
        any(cell & S::splat(masks.middle))
            + any(cell.without(S::splat(masks.edges)))
            + any(cell & S::splat(masks.centre)),
        count(column & occupied),
        count(column & empty),
        any(cell & top),
        any(cell & other << 1),
        any(cell & own << 1),
        any(cell & own << 1 & own << 2),
        any(cell << 1 & mover_threats),
        any(cell << 1 & twos),
        any(cell << 1 & other_twos),
        any(cell << 2 & threats),
        any(cell << 2 & other_threats),
        any(cell << 2 & twos),
        any(cell << 2 & other_twos),
        any(column & mover_threats),
        any(column & other_threats),
        // Threats.
        count(rules::safe_moves(geometry, occupied, threats)),
        any(threats & playable),
        count(useful & top),
        count(useful.without(top)),
        any(useful & playable << 1),
        any(useful & useful << 1),
        any(lowest & top),
        any(lowest.without(top)),
        count(other_useful & top),
        count(other_useful.without(top)),
        any(other_useful & playable << 1),
        any(other_lowest & top),
        any(other_lowest.without(top)),
        count(geometry.whole_columns(lowest) & playable),
        count(geometry.whole_columns(other_lowest) & playable),
        // Threats to come.
        ours.two_lines,
        count(twos & top),
        count(twos.without(top)),
        count(twos & playable),
        count(twos & playable << 1),
        count(twos & twos << 1),
        count(twos & soon),
        any(twos & (threats << 1 | threats >> 1)),
        any(own & own << 1 & has_room),
        any((threats & playable) << 1 & twos),
        theirs.two_lines,
        count(other_twos & top),
        count(other_twos.without(top)),
        count(other_twos & playable),
        count(other_twos & other_twos << 1),
        count(other_twos & soon),
        count(other_twos & playable << 1),
        any(other & other << 1 & has_room),
        // The end of the game.
        ours.open_lines,
        ours.by_rows[0][0],
        ours.by_rows[0][1],
        ours.by_rows[1][0],
        ours.by_rows[1][1],
        theirs.open_lines,
        theirs.by_rows[0][0],
        theirs.by_rows[0][1],
        theirs.by_rows[1][0],
        theirs.by_rows[1][1],
    ]
}

#[cfg_attr(optimised, inline(always))]
fn count<S: Sets>(cells: S) -> S::Numbers {
    cells.count()
}

#[cfg_attr(optimised, inline(always))]
fn any<S: Sets>(cells: S) -> S::Numbers {
    S::Numbers::splat(1).without(cells.if_empty())
}

/// The lines across that a side can still make.
struct Chances<S: Sets> {
    open_lines: S::Numbers,
    /// Those that lack just two stones.
    two_lines: S::Numbers,
    /// The empty cells of those.
    twos: S,
    /// If it got the playable cells and the top rows, and if it got the other rows, as under
    /// the follow-up rule: the lines that would remain, and those of them that lack two stones.
    by_rows: [[S::Numbers; 2]; 2],
}

impl<S: Sets> Chances<S> {
    #[cfg_attr(optimised, inline(always))]
    fn new<G: Geometry<Word = S::Word>>(geometry: &G, own: S, other: S, other_threats: S) -> Self {
        let (size, masks, zero) = (geometry.size(), geometry.masks(), S::Numbers::splat(0));
        let (open, occupied) =
            (S::splat(masks.board).without(other | geometry.above(other_threats)), own | other);
        let mut reaches = [S::splat(masks.top_rows), S::splat(masks.board ^ masks.top_rows)];
        for reach in &mut reaches {
            let share = reach.without(occupied) | geometry.playable(occupied);
            *reach = own | share.without(geometry.upwards(other_threats.without(share)));
        }
        let mut chances = Self {
            open_lines: zero,
            two_lines: zero,
            twos: S::splat(Default::default()),
            by_rows: [[zero; 2]; 2],
        };
        for slope in Slope::ACROSS {
            let lines = rules::lines(geometry, open, slope);
            let (two_short, cells) = two_short(size, own, lines, geometry.step(slope, 1));
            chances.open_lines = chances.open_lines + lines.count();
            chances.two_lines = chances.two_lines + two_short.count();
            chances.twos = chances.twos | cells.without(own);
            for (counts, &reach) in chances.by_rows.iter_mut().zip(&reaches) {
                let lines = rules::lines(geometry, reach, slope);
                *counts = [counts[0] + lines.count(), counts[1] + (lines & two_short).count()];
            }
        }
        chances
    }
}

/// Of some lines in one direction, those that lack just two `own` stones, and all their cells.
#[cfg_attr(optimised, inline(always))]
fn two_short<S: Sets>(size: Size, own: S, lines: S, step: u32) -> (S, S) {
    if size.connect() == 4 {
        let (odd, both) = (own ^ own >> step, own & own >> step);
        let lines =
            lines.without(odd ^ odd >> (2 * step)) & (both ^ both >> (2 * step) | odd & odd >> (2 * step));
        let pairs = lines | lines << step;
        return (lines, pairs | pairs << (2 * step));
    }
    // By the stones that they lack among their cells so far.
    let (mut lacking, mut stones) =
        ([lines, S::splat(Default::default()), S::splat(Default::default())], own);
    for _ in 0..size.connect() {
        let [none, one, two] = lacking;
        lacking = [none & stones, one & stones | none.without(stones), two & stones | one.without(stones)];
        stones = stones >> step;
    }
    let mut cells = lacking[2];
    for _ in 1..size.connect() {
        cells = cells | cells << step;
    }
    (lacking[2], cells)
}

/// For the trainer: the context of the question whether the side to move scores
/// at least `beta`, and each safe move, from the left, with its inputs.
pub fn describe(position: &Position, beta: i8) -> (usize, impl Iterator<Item = (Column, [u64; INPUTS])>) {
    let (geometry, question) = (General::new(position.size()), Question::new(position, beta));
    let node = Node::new(&geometry, position, question.deadline - position.stones());
    let moves = node.moves.each().map(move |cell| {
        let threats = rules::threats(&geometry, node.board.mover | cell, node.board.occupied() | cell);
        (geometry.column_of(cell), inputs(&geometry, &node, question, cell, threats))
    });
    (context(&node, question), moves)
}
