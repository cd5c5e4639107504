//! The yes-or-no question that one pass of the search answers, and the nodes that it visits.

use crate::board::Bitboards;
use crate::geometry::{General, Geometry};
use crate::lanes::{Sets, Word};
use crate::rules;
use crate::{Columns, Position, score};

/// Can the *attacker* make a line by the time the board holds `deadline` stones?
///
/// "Does the mover score at least `beta`?" is always of this kind: the attacker
/// is the mover if `beta` is positive, and otherwise the mover *defends*.
#[derive(Clone, Copy, Debug)]
pub(super) struct Question {
    /// The score that the attacker needs, 1 or more.
    pub(super) need: i8,
    /// The stones on the board after the attacker's last move.
    pub(super) deadline: usize,
}

impl Question {
    /// Whether the side to move scores at least `beta`.
    #[inline]
    pub(super) fn new(position: &Position, beta: i8) -> Self {
        let (need, attacker) =
            if beta > 0 { (beta, position.to_move()) } else { (1 - beta, position.to_move().opponent()) };
        Self { need, deadline: score::last_stone(position.size().cells(), need, attacker) }
    }

    /// The score that the mover must reach to succeed.
    #[cfg_attr(optimised, inline(always))]
    pub(super) fn beta(self, attacks: bool) -> i8 {
        if attacks { self.need } else { 1 - self.need }
    }
}

/// A position in which the mover cannot win at once, with what its parent already worked out.
#[derive(Clone, Copy, Debug)]
pub(super) struct Node<W> {
    pub(super) board: Bitboards<W>,
    pub(super) mover_threats: W,
    pub(super) waiter_threats: W,
    /// The waiter's last stone, or none at the root.
    pub(super) last_move: W,
    /// The moves that do not lose at once.
    pub(super) moves: W,
    /// The stones that may still be played before the deadline. It is odd when the attacker is to move.
    pub(super) plies: usize,
}

impl<W: Word> Node<W> {
    pub(super) fn new(geometry: &impl Geometry<Word = W>, position: &Position, plies: usize) -> Self {
        let board = position.board.map(|cells| geometry.import(cells));
        let [mover_threats, waiter_threats] =
            [board.mover, board.waiter].map(|own| rules::threats(geometry, own, board.occupied()));
        let moves = rules::safe_moves(geometry, board.occupied(), waiter_threats);
        Self { board, mover_threats, waiter_threats, last_move: W::default(), moves, plies }
    }

    /// The node after the move `cell`, which leaves the mover with `threats` and the other side with `replies`.
    #[cfg_attr(optimised, inline(always))]
    pub(super) fn child(&self, cell: W, threats: W, replies: W) -> Self {
        Self {
            board: self.board.after(cell),
            mover_threats: self.waiter_threats.without(cell),
            waiter_threats: threats,
            last_move: cell,
            moves: replies,
            plies: self.plies - 1,
        }
    }

    /// The same node on a board of 64 bits.
    #[cfg_attr(optimised, inline(always))]
    pub(super) fn low_half(&self) -> Node<u64> {
        let low = |cells: W| cells.halves()[0];
        let (mover_threats, waiter_threats) = (low(self.mover_threats), low(self.waiter_threats));
        Node {
            board: self.board.map(low),
            mover_threats,
            waiter_threats,
            last_move: low(self.last_move),
            moves: low(self.moves),
            plies: self.plies,
        }
    }

    /// The number of safe moves.
    #[cfg_attr(optimised, inline(always))]
    pub(super) fn choices(&self, geometry: &impl Geometry) -> usize {
        (Sets::count(self.moves) as usize).min(geometry.size().columns())
    }

    /// Whether there is no choice of safe moves.
    #[cfg_attr(optimised, inline(always))]
    pub(super) fn is_forced(&self) -> bool {
        self.moves.but_first().is_empty()
    }
}

/// The moves of an unfinished game after which the opponent cannot win at once.
pub fn safe_moves(position: &Position) -> Columns {
    let geometry = General::new(position.size());
    Node::new(&geometry, position, 0).moves.each().map(|cell| geometry.column_of(cell)).collect()
}

/// The stones that may still be played before it is settled whether the side to move scores at least `beta`.
#[inline]
pub fn plies_to_go(position: &Position, beta: i8) -> usize {
    Question::new(position, beta).deadline - position.stones()
}
