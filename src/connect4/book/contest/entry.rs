//! What the book knows of one position, and the nine bytes that hold it.
//!
//! A record is the seven column codes of the contest's state, the score as a signed
//! byte, and the mask of [`Entry::moves`]. The key is the whole position, so a look-up
//! cannot mistake one position for another.

use crate::connect4::{Column, Columns, Position, Score, Size, Solution, WIDTH};

pub type Record = [u8; WIDTH + 2];

/// The lesser of a position's state and its mirror image's, as a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Key(u64);

impl Key {
    /// The key, and whether it is the state of the mirror image.
    pub fn of(position: &Position) -> (Self, bool) {
        let (own, mirrored) = (position.code() as u64, position.mirrored().code() as u64);
        (Self(own.min(mirrored)), mirrored < own)
    }

    pub fn in_record(record: &Record) -> Self {
        let [codes @ .., _] = *record;
        Self(u64::from_be_bytes(codes) >> 8)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    pub score: Score,
    /// The best move nearest to the centre, and its mirror column if that is best too.
    /// So the first best move is known both for the position and for its mirror image.
    pub moves: Columns,
}

impl Entry {
    /// The entry with this first best move.
    pub fn new(score: Score, first: Column, mirror_is_best: bool) -> Self {
        let moves = [Some(first), mirror_is_best.then(|| Size::STANDARD.mirror(first))]
            .into_iter()
            .flatten()
            .collect();
        Self { score, moves }
    }

    /// The entry that follows from the scores of all the moves, if `known` has them all.
    pub fn by_minimax(position: &Position, known: impl Fn(&Position) -> Option<Self>) -> Option<Self> {
        let scores = position.children().map(|(column, child)| Some((column, move_score(&child, &known)?)));
        let scores: Vec<(Column, Score)> = scores.collect::<Option<_>>()?;
        let score = scores.iter().map(|&(_, score)| score).max()?;
        let &(first, _) = scores.iter().find(|&&(_, other)| other == score)?;
        Some(Self::new(score, first, scores.contains(&(Size::STANDARD.mirror(first), score))))
    }

    fn in_record(record: &Record) -> Option<Self> {
        let [.., score, moves] = *record;
        let moves = Size::STANDARD.each_column().filter(|column| moves >> column.index() & 1 != 0).collect();
        Some(Self { score: Score::new(score.cast_signed())?, moves })
    }

    pub fn record(self, position: &Position) -> Record {
        let (Key(key), flipped) = Key::of(position);
        let [_, a, b, c, d, e, f, g] = key.to_be_bytes();
        [a, b, c, d, e, f, g, self.score.get().cast_unsigned(), self.mirrored_if(flipped).moves.mask() as u8]
    }

    fn mirrored_if(self, flipped: bool) -> Self {
        let mirrored = self.moves.iter().map(|column| Size::STANDARD.mirror(column));
        Self { moves: if flipped { mirrored.collect() } else { self.moves }, ..self }
    }

    fn first_move(self) -> Option<Column> {
        Size::STANDARD.centre_first().find(|&column| self.moves.contains(column))
    }

    pub fn solution(self) -> Solution {
        let best_move = self.first_move().expect("an entry has a move");
        Solution::new(self.score.into(), best_move)
    }
}

/// The entry of a position, from a store that finds a record by its key.
pub fn look_up<'a>(position: &Position, find: impl FnOnce(Key) -> Option<&'a Record>) -> Option<Entry> {
    let (key, flipped) = Key::of(position);
    Some(Entry::in_record(find(key)?)?.mirrored_if(flipped))
}

/// The score of the move that leads to `child`, for the side that plays it.
pub fn move_score(child: &Position, known: impl Fn(&Position) -> Option<Entry>) -> Option<Score> {
    Score::of_last_move(child).or_else(|| Some(-known(child)?.score))
}

/// What a record holds, if it is one that [`Entry::record`] could have written.
pub fn decode(record: &Record) -> Option<(Position, Entry)> {
    let position = Position::from_code(Size::STANDARD, Key::in_record(record).0.into()).ok()?;
    let stored = Entry::in_record(record)?;
    let first = stored.first_move()?;
    let entry = Entry::new(stored.score, first, stored.moves.len() > 1);
    let playable = entry.moves.iter().all(|column| position.play(column).is_ok());
    (playable && entry.record(&position) == *record).then_some((position, entry))
}
