//! What an input states about whose turn it is or who began: it is obeyed, or is an error.

use crate::error::{ErrorKind, ParseError};
use crate::parsed::Decoded;
use crate::symbols::{self, Symbols};
use crate::{Format, Hint, Hinted, Syntax};
use bestmove_engine::Player;

/// A statement about a board, in which red is the board's `x`, `R` or `1`.
#[derive(Clone, Copy, PartialEq)]
pub enum Claim {
    ToMove(Player),
    Began(Player),
    /// It speaks of the turn, but not in a way that settles it.
    Unclear,
}

/// Reads a board as a claim says. `source` names what makes the claim.
///
/// The claim can decide only between equal numbers of stones. Otherwise it is checked.
pub fn obey(
    claim: Claim,
    source: &dyn Fn() -> String,
    syntax: &Syntax,
    read: &dyn Fn(&Syntax) -> Decoded,
) -> Decoded {
    let plain = read(syntax);
    let is_level = match &plain {
        // Moves have no colours of their own, and the answer is for the side to move whatever it is called.
        Ok(parsed) if parsed.moves.is_some() || parsed.format == Format::State => return plain,
        // The field of a finished game often names the winner.
        Ok(parsed) if parsed.position.ending().is_some() => return plain,
        Ok(parsed) => parsed.position.stones().is_multiple_of(2),
        Err(error) if error.kind() == ErrorKind::Unreachable => true,
        Err(_) => return plain,
    };
    let contradiction =
        |cause: &str| Err(ParseError::new(ErrorKind::Contradiction, format!("{} {cause}", source())));
    let is_planes = plain.as_ref().is_ok_and(|parsed| parsed.basis.planes);
    match (claim, &plain) {
        (Claim::ToMove(side), Ok(parsed))
            if !is_level && !is_planes && syntax.first.is_none() && side != parsed.colour_to_move() =>
        {
            contradiction(
                "names the side to move, but that side has one stone more; if it means something else, leave it out",
            )
        }
        (Claim::Began(side), Ok(parsed)) if !is_level && !is_planes && side == parsed.colour_to_move() => {
            contradiction("names the side that began, but that side has one stone fewer")
        }
        _ if !is_level => plain,
        (Claim::Unclear, Ok(_)) | (Claim::ToMove(Player::Yellow) | Claim::Began(Player::Yellow), Ok(_))
            if syntax.first.is_none() && (is_planes || claim == Claim::Unclear) =>
        {
            let message =
                format!("the sides have as many stones, and {} leaves open whose turn it is", source());
            Err(ParseError::doubt(message, Hint::First(Player::Yellow)))
        }
        (Claim::ToMove(side) | Claim::Began(side), _) if !is_planes => match syntax.first {
            Some(first) if first != side && plain.is_ok() => {
                contradiction(&format!("says that {side} began, but {first} was given as the first side"))
            }
            Some(_) => plain,
            None if side == Player::Red => plain.map_err(settled),
            None => read(&Syntax { first: Some(side), ..*syntax }).map_err(settled),
        },
        _ => plain,
    }
}

/// An error for a board whose first side is known.
fn settled(error: ParseError) -> ParseError {
    if matches!(error.hint(), Some(Hint::First(_))) { error.hinting(None) } else { error }
}

/// What a caption such as "Red to move" or "next: o" states.
pub fn in_caption(text: &str, own: Option<&Symbols>) -> Option<Claim> {
    const OF_TURN: [&str; 7] = ["play", "plays", "move", "moves", "turn", "next", "player"];
    const OF_START: [&str; 7] = ["first", "began", "begins", "starts", "started", "opens", "opened"];
    const OTHER_SIDES: [&str; 7] = ["black", "white", "blue", "green", "computer", "your", "my"];
    let lower = text.to_lowercase();
    let words: Vec<&str> =
        lower.split(|symbol: char| symbol.is_ascii() && !symbol.is_alphanumeric()).collect();
    let words: Vec<&str> = words.into_iter().filter(|word| !word.is_empty()).collect();
    let has = |known: &[&str]| words.iter().any(|word| known.contains(word));
    let named = words.iter().enumerate().filter_map(|(at, word)| {
        let is_number = word.starts_with(|first: char| first.is_ascii_digit());
        let is_side = !is_number || at > 0 && ["player", "next"].contains(&words[at - 1]);
        is_side.then(|| symbols::colour(word, own).or_else(|| symbols::colour(word, None)))?
    });
    let mut sides: Vec<Player> = named.collect();
    sides.dedup();
    match sides[..] {
        _ if !has(&OF_TURN) && !has(&OF_START) => None,
        [side] if has(&OF_START) => Some(Claim::Began(side)),
        [side] if has(&OF_TURN[..6]) || has(&["current"]) => Some(Claim::ToMove(side)),
        [] if !has(&OTHER_SIDES) => None,
        _ => Some(Claim::Unclear),
    }
}
