//! The yes-or-no question that one pass of the search answers, and the nodes that it visits.

use crate::board::Bitboards;
use crate::geometry::{General, Geometry};
use crate::lanes::{Sets, Word};
use crate::rules;
use crate::{Columns, Position, Size, score};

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
    /// Whether the board has an odd number of empty cells at the attacker's turns.
    is_odd: bool,
}

impl Question {
    /// Whether the side to move scores at least `beta`.
    #[inline]
    pub(super) fn new(position: &Position, beta: i8) -> Self {
        let (need, attacker) =
            if beta > 0 { (beta, position.to_move()) } else { (1 - beta, position.to_move().opponent()) };
        let cells = position.size().cells();
        let deadline = score::last_stone(cells, need, attacker);
        Self { need, deadline, is_odd: (cells - deadline).is_multiple_of(2) }
    }

    /// The score that the mover must reach to succeed.
    #[cfg_attr(optimised, inline(always))]
    pub(super) fn beta(self, attacks: bool) -> i8 {
        if attacks { self.need } else { 1 - self.need }
    }

    /// Whether the board has an odd number of empty cells at the attacker's turns, or else at the defender's.
    #[cfg_attr(optimised, inline(always))]
    pub(super) fn leaves_odd(self, attacks: bool) -> bool {
        self.is_odd == attacks
    }

    /// The score of a win with the next stone, at a node with so many plies to go.
    #[cfg_attr(optimised, inline(always))]
    pub(super) fn score_of_next_stone(self, size: Size, plies: usize) -> i8 {
        crate::Score::winning_now(size.cells(), self.deadline - plies).0
    }

    /// The claim that the mover succeeds, or that it fails.
    #[cfg_attr(optimised, inline(always))]
    pub(super) fn claim<W: Word>(self, board: Bitboards<W>, attacks: bool, succeeds: bool) -> Claim<W> {
        let winner = core::hint::select_unpredictable(succeeds, board.mover, board.waiter);
        Claim {
            occupied: board.occupied(),
            winner,
            winner_moves: succeeds,
            score: self.beta(attacks == succeeds).into(),
        }
    }
}

/// That one side of a position scores at least `score`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Claim<W> {
    pub(super) occupied: W,
    /// The stones of that side.
    pub(super) winner: W,
    pub(super) winner_moves: bool,
    pub(super) score: i64,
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
    /// Where the local table keeps the lemmas for its heights.
    pub(super) place: usize,
}

impl<W: Word> Node<W> {
    pub(super) fn new(geometry: &impl Geometry<Word = W>, position: &Position, plies: usize) -> Self {
        let board = position.board.map(|cells| geometry.import(cells));
        let [mover_threats, waiter_threats] =
            [board.mover, board.waiter].map(|own| rules::threats(geometry, own, board.occupied()));
        let moves = rules::safe_moves(geometry, board.occupied(), waiter_threats);
        Self { board, mover_threats, waiter_threats, last_move: W::default(), moves, plies, place: 0 }
    }

    /// The node after the move `cell`, which leaves the mover with `threats` and the other side with `replies`.
    #[cfg_attr(optimised, inline(always))]
    pub(super) fn child(&self, cell: W, threats: W, replies: W, place: usize) -> Self {
        Self {
            board: self.board.after(cell),
            mover_threats: self.waiter_threats.without(cell),
            waiter_threats: threats,
            last_move: cell,
            moves: replies,
            plies: self.plies - 1,
            place,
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
            place: self.place,
        }
    }

    /// The number of safe moves.
    #[cfg_attr(optimised, inline(always))]
    pub(super) fn choices(&self) -> usize {
        Sets::count(self.moves) as usize
    }

    /// Whether the mover is the attacker.
    #[cfg_attr(optimised, inline(always))]
    pub(super) fn attacks(&self) -> bool {
        self.plies % 2 == 1
    }

    /// The safe move on top of the last one, or else the first.
    #[cfg_attr(optimised, inline(always))]
    pub(super) fn natural_move(&self, geometry: &impl Geometry<Word = W>) -> W {
        let on_top = self.moves & geometry.above(self.last_move);
        on_top | self.moves.first() & W::all_if(on_top.if_empty())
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
