//! Which reasons account for a result: the shortest that can be proven, or else the best line.

use super::forcing::{self, Run, play};
use super::reason::{Kind, Reason};
use super::zugzwang;
use crate::connect4::{Bounds, Column, Line, Position, Score, words};

/// The positions that each of the two small searches may visit for one account. What takes more is not short.
const EFFORT: u32 = 20_000;
/// The most moves of the winner that may lead up to a reason.
const MOST_MOVES_BEFORE: usize = 3;

/// The reasons for what is proven about an unfinished game, whose best play begins with `line`.
pub(super) fn reasons(position: &Position, bounds: Bounds, line: &Line) -> Vec<Reason> {
    let mut finder = Finder::new(bounds.score().and_then(|score| words::moves_to_win(position, score)));
    let (may_win, may_lose) = (bounds.upper > Score::DRAW, bounds.lower < Score::DRAW);
    let short = may_win.then(|| finder.attack(position, &line.moves, 0)).flatten();
    let short = short.or_else(|| may_lose.then(|| finder.defence(position, &line.moves, 0)).flatten());
    short.unwrap_or_else(|| long(position, line))
}

fn long(position: &Position, line: &Line) -> Vec<Reason> {
    let (size, board) = (position.size(), position.bitboards());
    if [board.mover, board.waiter].iter().all(|stones| !size.has_line(size.board() & !stones)) {
        return vec![Reason::new(Kind::NoRoom, position, [])];
    }
    let block = forcing::block(position).map(|cell| Reason::new(Kind::Block, position, [cell]));
    if !line.complete {
        return block.into_iter().chain([Reason::new(Kind::Unproven, position, [])]).collect();
    }
    let (mut cells, mut positions) = (Vec::new(), vec![*position]);
    for &column in &line.moves {
        let (cell, next) = play(&positions[cells.len()], column);
        cells.push(cell);
        positions.push(next);
    }
    // From the end backwards, the loser's turns have a short reason up to the first that lacks one.
    let (mut finder, is_won) = (Finder::new(None), positions[cells.len() - 1].wins_at_once());
    let turns = positions[1..].iter().rev().skip(2).step_by(2).filter(|_| is_won);
    let ending = turns.map_while(|lost| finder.defence(lost, &[], 0)).last().unwrap_or_default();
    block.into_iter().chain([Reason::new(Kind::Deep, position, cells)]).chain(ending).collect()
}

struct Finder {
    /// The winner's moves in best play, if they are known.
    wins_in: Option<usize>,
    effort_for_runs: u32,
    effort_for_zugzwang: u32,
}

impl Finder {
    fn new(wins_in: Option<usize>) -> Self {
        Self { wins_in, effort_for_runs: EFFORT, effort_for_zugzwang: EFFORT }
    }

    /// Why the side to move wins, after it has `made` so many moves of best play.
    fn attack(&mut self, position: &Position, line: &[Column], made: usize) -> Option<Vec<Reason>> {
        let forced = self.by_force(position);
        let Some((&best, rest)) = line.split_first() else { return forced.map(|(_, reasons)| reasons) };
        if let Some((moves, reasons)) = &forced
            && self.wins_in.is_none_or(|wins_in| made + moves <= wins_in)
        {
            return Some(reasons.clone());
        }
        let (cell, next) = play(position, best);
        let kind = if forcing::block(position).is_some() { Kind::Block } else { Kind::Move };
        match (made < MOST_MOVES_BEFORE).then(|| self.defence(&next, rest, made + 1)).flatten() {
            Some(reasons) => Some([vec![Reason::new(kind, position, [cell])], reasons].concat()),
            None => Some([forced?.1, vec![Reason::new(Kind::Sooner, position, [cell])]].concat()),
        }
    }

    /// Why the side to move loses.
    fn defence(&mut self, position: &Position, line: &[Column], made: usize) -> Option<Vec<Reason>> {
        if position.wins_at_once() {
            return None;
        }
        if let Some(trap) = forcing::trap(position) {
            return Some(vec![trap]);
        }
        if let Some(cell) = forcing::block(position) {
            // Every other move loses at once, so the line starts with this one.
            let reasons =
                self.attack(&play(position, cell.column).1, line.get(1..).unwrap_or_default(), made)?;
            return Some([vec![Reason::new(Kind::Block, position, [cell])], reasons].concat());
        }
        self.no_defence(position).or_else(|| {
            let threats = zugzwang::winning_threats(position, &mut self.effort_for_zugzwang)?;
            Some(vec![Reason::new(Kind::Zugzwang, position, threats)])
        })
    }

    /// If every move loses by force, the one that lasts longest. If all lose at once, that is zugzwang.
    fn no_defence(&mut self, position: &Position) -> Option<Vec<Reason>> {
        let mut longest = (1, Vec::new());
        for (column, child) in position.children() {
            let (moves, reasons) = self.by_force(&child)?;
            if moves > longest.0 {
                let example = Reason::new(Kind::NoDefence, position, position.landing(column));
                longest = (moves, [vec![example], reasons].concat());
            }
        }
        (longest.0 > 1).then_some(longest.1)
    }

    /// A four on the spot or a forcing run, with the moves that it takes to win.
    fn by_force(&mut self, position: &Position) -> Option<(usize, Vec<Reason>)> {
        if let Some(cell) = forcing::open_threats(position, position.to_move()).next() {
            return Some((1, vec![Reason::new(Kind::Four, position, [cell])]));
        }
        let run = forcing::shortest_run(position, &mut self.effort_for_runs)?;
        let (moves, Run { cells, trap }) = (run.moves(), run);
        Some((moves, vec![Reason::new(Kind::ForcingRun, position, cells), trap]))
    }
}
