//! A link to a position, as this project's page and other solvers' have it.

use crate::error::{ErrorKind, ParseError, quote};
use crate::fields::is_gap;
use crate::parsed::{Decoded, Parsed};
use crate::{Hint, Moves, Syntax, sides};
use bestmove_engine::{Position, Size};

/// What follows the `?` of an address.
pub fn query(text: &str) -> Option<&str> {
    let (_, query) = text.trim_end_matches('>').split_once('?')?;
    (query.contains('=') && !text.contains(char::is_whitespace) || text.contains("://"))
        .then(|| query.trim_matches(is_gap))
}

/// Reads the board and the moment that a link states. `read` takes the text of its position.
pub fn read(query: &str, syntax: &Syntax, read: &dyn Fn(&str, &Syntax) -> Decoded) -> Decoded {
    let pairs: Vec<_> = form_urlencoded::parse(query.as_bytes()).collect();
    let field = |name: &str| {
        pairs.iter().find(|(key, _)| key.eq_ignore_ascii_case(name)).map(|(_, value)| value.as_ref())
    };
    let number = |name: &str| {
        let refusal =
            |text| ParseError::syntax(format!("the link's {name}, {}, is no whole number", quote(text)));
        field(name).map(|text| text.parse::<usize>().map_err(|_| refusal(text))).transpose()
    };
    let stated = field("size")
        .map(sides)
        .transpose()
        .map_err(|rule| ParseError::syntax(format!("the link's size: {rule}")))?;
    // Our page leaves out what is usual, and another site may have a board of its own.
    let usual = if stated.is_some() || field("connect").is_some() { Size::STANDARD } else { syntax.size };
    let (columns, rows) = stated.unwrap_or((usual.columns(), usual.rows()));
    let size =
        stated_size([columns, rows, number("connect")?.unwrap_or(usual.connect())], "link", syntax.size)?;
    let is_empty_board = ["size", "connect", "mode"].into_iter().any(|name| field(name).is_some());
    let text = ["pos", "moves", "position"].into_iter().find_map(field).or(is_empty_board.then_some(""));
    let text = text.ok_or_else(|| ParseError::syntax("the link has no field pos, moves or position"))?;
    let mut parsed = read(if text.is_empty() { "-" } else { text }, &Syntax { size, ..*syntax })?;
    // A link's digits are a game.
    parsed.basis.also_state = false;
    let stones = parsed.position.stones();
    let lacks =
        |what: String| ParseError::new(ErrorKind::Contradiction, format!("{what}, which its game lacks"));
    let (at, from) = (number("at")?.unwrap_or(stones), number("from")?.unwrap_or(0));
    if from > stones {
        return Err(lacks(format!("the link starts from move {from}")));
    }
    parsed.set_up = if parsed.moves.is_some() { from.min(at) as u8 } else { 0 };
    if at == stones {
        return Ok(parsed);
    }
    let moves = parsed.moves.as_deref().and_then(|moves| moves.get(..at));
    let moves = moves.ok_or_else(|| lacks(format!("the link is at move {at}")))?;
    let position = Position::empty(size).play_all(moves).expect("the whole game was legal");
    Ok(Parsed { position, moves: Some(Moves::new(size, moves.iter().copied())), ..parsed })
}

/// The board that an input states, which may take the place of the default one only.
pub fn stated_size(
    [columns, rows, connect]: [usize; 3],
    input: &str,
    given: Size,
) -> Result<Size, ParseError> {
    let refuse = |message| ParseError::new(ErrorKind::BoardSize, message);
    let stated = Size::new(columns, rows, connect).map_err(|error| refuse(error.to_string()))?;
    if stated != given && !given.is_standard() {
        return Err(refuse(format!("the {input} is for {stated}, not {given}"))
            .hinting(Some(Hint::Size(Some(stated)))));
    }
    Ok(stated)
}
