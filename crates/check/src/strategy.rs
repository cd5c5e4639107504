//! The walk through every game that a strategy allows.
//!
//! Each call has an unfinished game, with one stone more than its caller's, and gives a lemma that fits it.
//! An earlier step can be named only once it has ended, so no argument can go in a circle.

use crate::board::{Board, Cells, first};
use crate::claim::{Claim, Goal};
use crate::lemma::Lemma;
use crate::plan::follow_up;
use std::collections::HashMap;
use std::io;

/// The most steps that are remembered at one time, at 80 bytes each.
const MAX_STEPS: usize = 1 << 28;

/// The column and the reason of the byte that says that a reply is for the mirror image.
const MIRROR: (usize, usize) = (0, 3);

type Checked<T> = Result<T, String>;

/// The lemmas of the steps that have ended, in that order, by the cells that hold a stone.
type Shelves = HashMap<Cells, Vec<Lemma>>;

struct Walk<'a, B> {
    board: &'a Board,
    goal: &'a Goal,
    bytes: B,
    bytes_read: u64,
    /// The game so far. After a failure it leads to the place.
    moves: Vec<usize>,
    shelves: Shelves,
    steps: usize,
}

/// Reads one strategy, and fails unless it reaches the goal from the claim's position.
pub fn check(claim: &Claim, goal: &Goal, bytes: impl Iterator<Item = io::Result<u8>>) -> Checked<()> {
    let (board, moves, [mover, waiter]) = (&claim.board, claim.moves.clone(), claim.stones);
    let mut walk = Walk { board, goal, bytes, bytes_read: 0, moves, shelves: Shelves::new(), steps: 0 };
    let result = if goal.winner_moves { walk.reply(mover, waiter, 0) } else { walk.step(waiter, mover) };
    result.map(drop).map_err(|reason| {
        let bound = if goal.winner_moves { "lower" } else { "upper" };
        format!("the {bound} bound fails after the moves {}: {reason}", claim.spell(&walk.moves))
    })
}

impl<B: Iterator<Item = io::Result<u8>>> Walk<'_, B> {
    /// The stones that may still be played before the deadline.
    fn plies(&self) -> usize {
        self.goal.deadline.saturating_sub(self.moves.len())
    }

    /// Whether the goal is settled with no more moves: a defence has then held, and an attack has failed.
    fn is_over(&self) -> Checked<bool> {
        if self.plies() == 0 && self.goal.attacks {
            Err("the deadline has passed".into())
        } else {
            Ok(self.plies() == 0)
        }
    }

    /// The loser is to move, and each of its moves needs a reply.
    fn step(&mut self, winner: Cells, loser: Cells) -> Checked<Lemma> {
        let (board, occupied, start) = (self.board, winner | loser, self.bytes_read);
        if self.is_over()? {
            return Ok(Lemma::default());
        }
        let mut lemma = Lemma::no_sudden_loss(board, occupied);
        if !lemma.fits(board, winner) {
            return Err("the side to move wins at once".into());
        } else if self.plies() == 1 {
            // An attacker's last stone is the deadline's, so this is a defence, and it has held.
            return Ok(lemma);
        }
        let (playable, threats) = (board.playable(occupied), board.threats(winner, board.all & !occupied));
        let mut used = 0;
        for column in (0..board.columns).filter(|&column| playable & board.column(column) != 0) {
            let cell = playable & board.column(column);
            // A reply that wins at once is not written down. It takes a threat that was playable before, if it can.
            let wins = match first(threats & playable & !cell) {
                0 => threats & cell << 1,
                other => other,
            };
            used |= wins;
            if wins == 0 {
                self.moves.push(column);
                lemma = lemma.and(self.reply(winner, loser | cell, cell)?);
                self.moves.pop();
            }
        }
        lemma = lemma.and(Lemma::threatening(board, winner, used));
        if self.bytes_read > start {
            self.remember(occupied, lemma)?;
        }
        Ok(lemma)
    }

    /// The winner is to move. The loser has just taken the cell `last`, unless this is the claim's position.
    fn reply(&mut self, winner: Cells, loser: Cells, last: Cells) -> Checked<Lemma> {
        let (board, playable) = (self.board, self.board.playable(winner | loser));
        // Below the claim's position, `step` has dealt with a win at once. Nothing uses that position's lemma.
        if self.is_over()? || last == 0 && board.threats(winner, playable) != 0 {
            return Ok(Lemma::default());
        } else if self.plies() == 1 {
            return Err("the side to move cannot win at once, and its time is up".into());
        } else if self.plies() == 2 {
            return self.last_defence(winner, loser, last);
        }
        let choice = self.read_reply()?;
        if choice != MIRROR {
            return self.play(winner, loser, choice);
        }
        // What follows is for the mirror image, and so is the game that a failure names.
        let flip = |moves: &mut Vec<usize>| {
            moves.iter_mut().for_each(|column| *column = board.columns - 1 - *column)
        };
        flip(&mut self.moves);
        let choice = self.read_reply()?;
        let lemma = self.play(board.mirror(winner), board.mirror(loser), choice)?;
        flip(&mut self.moves);
        Ok(lemma.mirrored(board))
    }

    fn play(&mut self, winner: Cells, loser: Cells, (column, reason): (usize, usize)) -> Checked<Lemma> {
        let board = self.board;
        let cell = board.playable(winner | loser) & board.column(column);
        if cell == 0 {
            return Err(format!("its reply in column {} is illegal", column + 1));
        }
        self.moves.push(column);
        let lemma = self.after_reply(winner | cell, loser, reason)?;
        self.moves.pop();
        Ok(lemma.before(board, cell))
    }

    /// The loser has one stone left. The reply is not written down: on top if that holds, and otherwise the leftmost that does.
    fn last_defence(&self, winner: Cells, loser: Cells, last: Cells) -> Checked<Lemma> {
        let (board, playable) = (self.board, self.board.playable(winner | loser));
        let cells = [last << 1].into_iter().chain((0..board.columns).map(|column| board.column(column)));
        let mut replies = cells.map(|cells| cells & playable).filter(|&cell| cell != 0);
        let holds = replies.find_map(|cell| {
            let lemma = Lemma::no_sudden_loss(board, winner | loser | cell);
            lemma.fits(board, winner | cell).then(|| lemma.before(board, cell))
        });
        holds.ok_or_else(|| "the side to move loses to the next stone".into())
    }

    fn after_reply(&mut self, winner: Cells, loser: Cells, reason: usize) -> Checked<Lemma> {
        let (board, occupied) = (self.board, winner | loser);
        let lemma = match reason {
            0 => return self.step(winner, loser),
            1 => follow_up(board, self.goal, winner, occupied)
                .ok_or("the follow-up plan does not reach the goal")?,
            2 => return self.part(winner, loser),
            3 => return Err("a byte has no meaning here".into()),
            _ => {
                let (later, is_mirrored) = ((reason - 4) / 2, reason % 2 == 1);
                let shelf = self.shelves.get(&if is_mirrored { board.mirror(occupied) } else { occupied });
                let lemma = shelf.and_then(|shelf| shelf.iter().nth_back(later));
                let lemma = *lemma.ok_or("it names a step that has not ended, or that there is not")?;
                if is_mirrored { lemma.mirrored(board) } else { lemma }
            }
        };
        let misfit = if reason == 1 {
            "the follow-up plan leaves a line open"
        } else {
            "the earlier step does not fit"
        };
        if lemma.fits(board, winner) { Ok(lemma) } else { Err(misfit.into()) }
    }

    /// A step with shelves of its own, so that a proof of many parts takes only the memory of the largest.
    fn part(&mut self, winner: Cells, loser: Cells) -> Checked<Lemma> {
        let outer = (std::mem::take(&mut self.shelves), self.steps);
        let lemma = self.step(winner, loser)?;
        (self.shelves, self.steps) = outer;
        self.remember(winner | loser, lemma)?;
        Ok(lemma)
    }

    fn remember(&mut self, occupied: Cells, lemma: Lemma) -> Checked<()> {
        self.steps += 1;
        if self.steps > MAX_STEPS {
            return Err(format!("it has more than the {MAX_STEPS} steps that can be remembered"));
        }
        let no_memory = |_| "the system has no more memory";
        self.shelves.try_reserve(1).map_err(no_memory)?;
        let shelf = self.shelves.entry(occupied).or_default();
        shelf.try_reserve(1).map_err(no_memory)?;
        shelf.push(lemma);
        Ok(())
    }

    /// A column from 0, and the number of a reason. From 15, up to four more bytes add 7 bits each to that.
    fn read_reply(&mut self) -> Checked<(usize, usize)> {
        let byte = self.read_byte()?;
        let (column, mut reason) = (byte % 16, byte / 16);
        let mut goes_on = reason == 15;
        for shift in [0, 7, 14, 21] {
            if goes_on {
                let byte = self.read_byte()?;
                (reason, goes_on) = (reason + ((byte % 128) << shift), byte >= 128);
            }
        }
        if goes_on { Err("a number is too long".into()) } else { Ok((column, reason)) }
    }

    fn read_byte(&mut self) -> Checked<usize> {
        self.bytes_read += 1;
        Ok(self
            .bytes
            .next()
            .ok_or("the file ends before its reply")?
            .map_err(|error| error.to_string())?
            .into())
    }
}
