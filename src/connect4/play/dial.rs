//! Play at any strength from random to perfect, with a person's kind of mistakes.
//!
//! For each move it draws how many stones ahead it sees. Every win and loss within that sight is seen exactly,
//! and none beyond it. Among the moves that then look alike, it goes by what catches a player's eye.

use crate::connect4::{Bounds, Column, Columns, Position, Score};
use bestmove_engine::Random;
use std::fmt;

/// The median of its sight, in stones, at strength 0, 10, 20 and so on. `make bench-dial` measures the steps.
const SIGHT: [f64; 11] = [0.0, 0.09, 0.36, 0.92, 2.1, 4.3, 8.7, 18.0, 38.0, 86.0, 300.0];
/// It never sees further than this many times the median, which bounds its search on a large board.
const MOST_SIGHT: f64 = 4.0;
/// With each this much strength, it weighs one more move by eye.
const STRENGTH_FOR_A_LOOK: f64 = 25.0;

/// An opponent's move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Choice {
    /// The move.
    pub column: Column,
    /// What is proven about it, for the side that plays it.
    pub bounds: Bounds,
    /// Whether the search was stopped before it had proven a best move.
    pub was_stopped: bool,
}

/// How well an [`Opponent`](super::Opponent) plays, from 0 for random to 100 for perfect. It prints as its number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Strength(u8);

impl Strength {
    /// 0: any legal move.
    pub const RANDOM: Self = Self(0);
    /// 100: any best move.
    pub const PERFECT: Self = Self(100);

    /// The strength with this number, 0 to 100.
    pub const fn new(number: u8) -> Option<Self> {
        if number <= Self::PERFECT.0 { Some(Self(number)) } else { None }
    }

    /// Its number, 0 to 100.
    pub const fn get(self) -> u8 {
        self.0
    }

    /// Its move in an unfinished game. It is below [`PERFECT`](Self::PERFECT).
    ///
    /// `achieving` gives those of some moves that score at least so much, or `None` if its search was stopped.
    pub(super) fn choose(
        self,
        random: &mut Random,
        position: &Position,
        achieving: impl FnMut(Columns, Score) -> Option<Columns>,
    ) -> Choice {
        let (sight, looks) = self.draw_sight_and_looks(random);
        let (columns, bounds, was_stopped) = best_in_sight(position, sight, achieving);
        Choice { column: by_eye(random, position, columns, looks), bounds, was_stopped }
    }

    /// The same move in about half the time, but none if the search is stopped.
    pub(super) fn choose_unless_stopped(
        self,
        random: &mut Random,
        position: &Position,
        achieving: impl FnMut(Columns, Score) -> Option<Columns>,
    ) -> Option<Column> {
        let (sight, looks) = self.draw_sight_and_looks(random);
        let columns = best_from_afar(position, sight, achieving)?;
        Some(by_eye(random, position, columns, looks))
    }

    fn draw_sight_and_looks(self, random: &mut Random) -> (usize, usize) {
        let (tens, rest) = (usize::from(self.0 / 10), f64::from(self.0 % 10) / 10.0);
        let median = SIGHT[tens] + rest * (SIGHT[tens + 1] - SIGHT[tens]);
        let [luck, up, more] = [(); 3].map(|()| f64::from(random.draw() as u32) / 2f64.powi(32));
        // A sight that varied less would let each step beat the one below too surely. Both numbers are rounded at random.
        let sight = (median * (luck / (1.0 - luck)).powf(2.0 / 3.0).min(MOST_SIGHT) + up) as usize;
        let looks = (1.0 + f64::from(self.0) / STRENGTH_FOR_A_LOOK + more) as usize;
        (sight, looks)
    }
}

impl fmt::Display for Strength {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// One more stone of sight.
struct Step {
    /// Whether the stone is the player's own.
    is_own: bool,
    /// The score of a win with it.
    win: Score,
    /// The score that a move needs to win with it or, if it is the other side's, not to lose to it.
    wanted: Score,
}

fn steps(position: &Position, sight: usize) -> impl Iterator<Item = Step> {
    let (size, stones) = (position.size(), position.stones());
    (1..=sight).filter_map(move |depth| {
        let (is_own, win) = (depth % 2 == 1, size.win_with_stone(stones + depth)?);
        let wanted = if is_own { win } else { size.score(1 - win.get()).expect("it is nearer to 0") };
        Some(Step { is_own, win, wanted })
    })
}

/// The best moves for a player who sees this many stones ahead, what is proven about each, and whether the search
/// was stopped. It looks one stone further at a time, so a stop only shortens its sight.
pub(super) fn best_in_sight(
    position: &Position,
    sight: usize,
    mut achieving: impl FnMut(Columns, Score) -> Option<Columns>,
) -> (Columns, Bounds, bool) {
    let (mut columns, mut bounds) = (position.legal_moves(), position.size().widest_bounds());
    for Step { is_own, win, wanted } in steps(position, sight) {
        let Some(passing) = achieving(columns, wanted) else {
            return (columns, bounds, true);
        };
        match (is_own, passing.is_empty()) {
            (true, true) => {}
            (true, false) => return (passing, win.into(), false),
            (false, true) => return (columns, (-win).into(), false),
            (false, false) => (columns, bounds.lower) = (passing, wanted),
        }
        if columns.len() == 1 {
            break;
        }
    }
    (columns, bounds, false)
}

/// The moves of [`best_in_sight`]. It starts at the far end of its sight, where two questions settle most positions.
fn best_from_afar(
    position: &Position,
    sight: usize,
    mut achieving: impl FnMut(Columns, Score) -> Option<Columns>,
) -> Option<Columns> {
    let mut scores: Vec<_> = steps(position, sight).map(|step| step.wanted).collect();
    scores.sort();
    let (mut open, mut columns) = (&scores[..], position.legal_moves());
    while !open.is_empty() && columns.len() > 1 {
        // The longest defence that is still in question, or else the slowest win.
        let asked = open.partition_point(|score| score.get() <= 0).saturating_sub(1);
        match achieving(columns, open[asked])? {
            passing if passing.is_empty() => open = &open[..asked],
            passing => (open, columns) = (&open[asked + 1..], passing),
        }
    }
    Some(columns)
}

/// The most appealing of `looks` draws from some moves.
fn by_eye(random: &mut Random, position: &Position, columns: Columns, looks: usize) -> Column {
    let looked_at = (0..looks).filter_map(|_| random.choose(columns));
    looked_at.max_by_key(|&column| appeal(position, column)).expect("there is a move")
}

/// How much a move catches the eye: the lines through its cell that a side can still make, and the stones in them.
fn appeal(position: &Position, column: Column) -> usize {
    let (size, row) = (position.size(), position.height(column));
    let length = size.connect() as isize;
    let line = |(across, up): (isize, isize), first: isize| {
        let mut stones = [0, 0];
        for place in first..first + length {
            let column = size.column((column.index() + 1).checked_add_signed(place * across)?)?;
            let row = row.checked_add_signed(place * up).filter(|&row| row < size.rows())?;
            position.cell(column, row).into_iter().for_each(|side| stones[side as usize] += 1);
        }
        stones.contains(&0).then_some(1 + stones[0] + stones[1])
    };
    let slopes = [(0, 1), (1, 0), (1, 1), (1, -1)].into_iter();
    slopes.flat_map(|slope| (1 - length..=0).filter_map(move |first| line(slope, first))).sum()
}
