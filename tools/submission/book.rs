//! Red's moves from the library's book, as the text that `tree` describes. Nothing is searched.

use crate::Result;
use bestmove::connect4::Position;
use bestmove::connect4::book::ContestBook;
use bestmove_submission::tree;
use std::collections::HashSet;

const LETTERS_IN_A_LINE: usize = 240;

pub struct Packed {
    pub text: String,
    pub positions: usize,
}

pub fn pack() -> Result<Packed> {
    let (mut seen, mut digits) = (HashSet::new(), Vec::new());
    tree::walk(Position::EMPTY, &mut |position| {
        if seen.contains(&position.mirrored()) || !seen.insert(*position) {
            return None;
        }
        let column = ContestBook::EMBEDDED.get(position).expect("the walk stays inside the book").best_move;
        let mut replies = tree::replies(position, column).peekable();
        let follow =
            replies.peek().is_some() && replies.all(|next| ContestBook::EMBEDDED.get(&next).is_some());
        digits.extend(follow.then_some(tree::FOLLOW));
        digits.push(column.number());
        follow.then_some(column)
    });
    if seen.len() > tree::MAX_POSITIONS {
        return Err(
            format!("the book has {} positions, and room for {}", seen.len(), tree::MAX_POSITIONS).into()
        );
    }
    digits.resize(digits.len().next_multiple_of(2), 0);
    let letter = |&pair: &[u8; 2]| (0..=u8::MAX).find(|&letter| tree::digits_of(letter) == Some(pair));
    let letters: Vec<char> =
        digits.as_chunks().0.iter().map(|pair| letter(pair).expect("digits are octal").into()).collect();
    let text = letters.chunks(LETTERS_IN_A_LINE).flat_map(|line| line.iter().chain(&['\n'])).collect();
    Ok(Packed { text, positions: seen.len() })
}
