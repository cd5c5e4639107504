//! The follow-up plan: a strategy for the rest of the game that needs no bytes. The loser is to move.
//!
//! In a column with an even number of empty cells, the winner answers each stone on top of it. When the loser starts on a
//! column with an odd number, the winner starts on another such, and both are then even. If one odd column would be
//! left over, the winner answers on top there too. That leaves it no answer to the column's last stone, so it must
//! have won before, by a threat in that column.

use crate::board::{Board, Cells, first};
use crate::claim::Goal;
use crate::lemma::Lemma;

/// What the plan needs in order to reach the goal, or `None` if it does not reach it. The lemma may not fit.
pub fn follow_up(board: &Board, goal: &Goal, winner: Cells, occupied: Cells) -> Option<Lemma> {
    let empty = board.all & !occupied;
    let (playable, threats) = (board.playable(occupied), board.threats(winner, empty));
    // The top row and every second one below it. A column is odd just when its playable cell is in one of them.
    let top_rows: Cells = (0..board.rows).rev().step_by(2).map(|row| board.row(row)).sum();

    // The empty cells that only the winner can get.
    let mut sure = empty & top_rows & !playable;
    if empty.count_ones() % 2 == 1 {
        let mut columns = (0..board.columns).map(|column| board.column(column));
        let Some(left_over) =
            columns.find(|column| column & playable & top_rows != 0 && column & threats & !top_rows != 0)
        else {
            return (!goal.attacks).then(|| cover(board, winner, occupied, threats));
        };
        sure = sure & !left_over | empty & left_over & !top_rows;
    }

    // The game ends when the winner reaches a threat among those, so nothing above the lowest in a column is played.
    let (mut caps, mut unplayed) = (0, 0);
    for column in (0..board.columns).map(|column| board.column(column)) {
        let cap = first(sure & threats & column);
        caps |= cap;
        unplayed |= column & cap.wrapping_neg();
    }
    let losers_reach = occupied | empty & !sure & !unplayed;
    let safe = Lemma { dead: board.lines_within(losers_reach), ..Lemma::threatening(board, winner, caps) };

    // At the latest when all else is full, the loser plays under a cap, and the winner on it.
    let spared = (unplayed | caps >> 1).count_ones() as usize;
    if !goal.attacks || caps != 0 && board.cells() - spared + 2 <= goal.deadline {
        return Some(safe);
    }
    // Without a cap the board fills up, and the winner gets all its sure cells. The last stone must be in time.
    let late = board.lines_within(winner | sure);
    let way = late
        .iter()
        .position(|&starts| starts != 0)
        .filter(|_| caps == 0 && goal.deadline == board.cells())?;
    let mut line = [0; 4];
    line[way] = first(late[way]);
    Some(Lemma { kept: board.cells_of(line) & winner, ..safe })
}

/// Where no column can be left over, the winner still covers each stone while there is room, and else plays anywhere.
///
/// The loser then gets no two new stones on top of each other. Nor does it get the cell above a threat: if it takes
/// the threat it is covered, and if the winner takes it the game is over.
fn cover(board: &Board, winner: Cells, occupied: Cells, threats: Cells) -> Lemma {
    let mut dead = board.lines_within(board.all & !(threats << 1));
    dead[0] = 0;
    Lemma { dead, ..Lemma::threatening(board, winner, threats) }.and(Lemma::no_sudden_loss(board, occupied))
}
