//! A line by itself: a position and, if one is asked for, its expected score.

use crate::decode::word::{self, Form};
use crate::error::{ParseError, quote};
use crate::fields::{self, is_digits};
use crate::moves::is_wide;
use crate::parsed::Decoded;
use crate::{Expected, Hint, Syntax, expected};

/// Reads the content of a line. One that `is_indented` may lack its position, as Pons's solver prints the empty board.
pub fn read(text: &str, is_indented: bool, syntax: &Syntax, form: Form) -> Decoded {
    if syntax.scored {
        return with_score(text, is_indented, syntax, form);
    }
    let result = word::read(text, syntax, form);
    let is_open = syntax.format.is_none() && form == Form::Any;
    match result {
        // This is also how we print a position of one move, or of none, with its score.
        Ok(parsed)
            if is_open
                && parsed.basis.digits
                && parsed.moves.is_some_and(|moves| {
                    let fields: Vec<_> = text.split(' ').collect();
                    fields.len() == moves.len()
                        && fields.iter().all(|field| is_digits(field))
                        && (fields.len() == 2 || fields.len() == 1 && is_indented)
                }) =>
        {
            Err(ParseError::doubt(
                format!("the last field of {} may be a move or a score", quote(text)),
                Hint::Scored,
            )
            .suggesting("moves"))
        }
        Err(error) if !error.counts_from_zero() || fields::split(text).count() == 2 => {
            let has_score = with_score(text, is_indented, syntax, form).is_ok();
            let is_moves = fields::split(text).count() > 2
                && fields::split(text)
                    .all(|field| field.len() <= 1 + usize::from(is_wide(syntax.size)) && is_digits(field));
            Err(if has_score && !is_moves {
                stray_score(fields::split(text).next_back().unwrap_or(text))
            } else {
                error
            })
        }
        result => result,
    }
}

fn with_score(text: &str, is_indented: bool, syntax: &Syntax, form: Form) -> Decoded {
    let (size, count) = (syntax.size, fields::split(text).count());
    let position = |text: &str| word::read(text, syntax, form);
    // A score for each column has some field that is no move.
    if count == size.columns() + usize::from(!is_indented)
        && !fields::split(text).all(|field| field.len() == 1 && field != "0")
    {
        let all: Vec<&str> = fields::split(text).collect();
        let (lead, scores) = all.split_at(count - size.columns());
        let is_scores = scores.iter().all(|score| fields::whole_number(score).is_some());
        let is_moves = all[..count - 1]
            .iter()
            .all(|field| field.len() == 1 || is_wide(size) && field.len() == 2 && is_digits(field));
        if is_scores && !is_moves {
            let parsed = position(lead.first().unwrap_or(&"-"))?;
            return Ok(parsed.expecting(Expected::best_of(scores, &parsed.position)?));
        }
    }
    let alone = (is_indented && Expected::parse(text, size).is_some()).then_some(("-", text));
    let (rest, last) = fields::split_last(text)
        .or_else(|| word::without_label(text, syntax))
        .or(alone)
        .ok_or_else(expected::missing)?;
    let parsed =
        position(rest).map_err(|error| if position(text).is_ok() { expected::missing() } else { error })?;
    Ok(parsed.expecting(Expected::read(last, parsed.position.size())?))
}

pub fn stray_score(field: &str) -> ParseError {
    ParseError::syntax(format!("the position is followed by {}", quote(field))).hinting(Some(Hint::Scored))
}
