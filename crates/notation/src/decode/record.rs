//! The position in a record with named fields: a row of a table, or a JSON object.

use super::array::{self, Clues};
use super::board::{Manner, Up};
use super::layout::Layout;
use super::names::{Names, Order, Place};
use super::turn::{self, Claim};
use super::word::{self, Form};
use super::{grid, link, python, title};
use crate::error::{self, ErrorKind, ParseError, quote};
use crate::fields::{self, is_digits, is_gap};
use crate::input::Input;
use crate::node::Node;
use crate::parsed::{Decoded, Parsed};
use crate::{Expected, Format, Hint, Moves, Syntax, sides, symbols};
use bestmove_engine::{Player, Position, Size};
use std::borrow::Cow;
use std::cell::Cell;

/// Under a name such as `game`, a number with fewer digits may be the game's own.
const DIGITS_OF_NO_SERIAL: usize = 8;

/// The fields of a record, by their place.
pub type Fields<'f, 'a> = &'f dyn Fn(usize) -> Cow<'f, Node<'a>>;

/// How to read records.
#[derive(Clone, Copy)]
pub struct Reading<'a> {
    pub syntax: &'a Syntax,
    pub column: Option<&'a str>,
    /// Whether the input has shown that it numbers its players from 0.
    pub players_from_zero: &'a Cell<bool>,
    pub clues: Clues,
    /// How many texts around the record were themselves JSON.
    pub depth: u8,
}

impl<'a> Reading<'a> {
    pub fn new(syntax: &'a Syntax, column: Option<&'a str>, players_from_zero: &'a Cell<bool>) -> Self {
        Self { syntax, column, players_from_zero, clues: Clues::default(), depth: 0 }
    }

    /// The one position in a value, with its expected score if one is asked for and it has one.
    pub fn value(self, value: &Node, form: Form) -> Decoded {
        match value {
            Node::Object(fields) => self.object(fields, &self.names_of(fields)),
            Node::List(steps) if is_replay(value) => self.replay(steps),
            Node::List(items) if self.is_tuple(items) => {
                self.scored(self.value(&items[0], form)?, items[1..].iter().find(|item| item.is_scalar()))
            }
            Node::List(_) | Node::Numbers(_) if self.is_game(value, form) => array::game(value, self.syntax),
            Node::List(_) | Node::Numbers(_) => array::board(value, self.syntax, self.clues),
            _ => self.text(&value.text().unwrap_or_default(), form),
        }
    }

    /// Whether a list holds moves, and not cells.
    fn is_game(self, list: &Node, form: Form) -> bool {
        let (size, length) = (self.syntax.size, list.shape()[0]);
        let is_named = form == Form::Moves || self.syntax.moves_format().is_some();
        // No game has more moves in the columns that cells can spell than three columns hold.
        let may_be_cells = length == size.cells() || !is_named && length > 3 * size.rows();
        let is_flat_board = !is_named && length == size.cells() && matches!(list, Node::Numbers(_));
        (is_named || length > 0)
            && !is_flat_board
            && array::is_game(list)
            && !(may_be_cells && array::is_cells(list, self.syntax))
    }

    /// Whether a list is a position followed by other things, as `env.last()` and `(board, policy, value)` are.
    pub fn is_tuple(self, items: &[Node]) -> bool {
        let [first, second, ..] = items else { return false };
        let is_board =
            |node: &Node| Layout::of(&node.shape(), self.syntax).is_ok() && array::is_one(node, self.syntax);
        let is_position = |node: &Node| matches!(node, Node::Object(_)) || is_board(node);
        match (first, second) {
            (Node::Text(_), Node::Number(_)) => items.len() == 2,
            _ => {
                is_position(first)
                    && !is_position(second)
                    && first.shape().len() >= second.shape().len()
                    && *second != Node::Null
            }
        }
    }

    /// What the keys of an object say. Kaggle's `board` or PettingZoo's `observation` has no rival.
    pub fn names_of(self, fields: &[(Cow<str>, Node)]) -> Names {
        let usual =
            ["board", "observation"].into_iter().find(|name| fields.iter().any(|(key, _)| key == name));
        let wanted =
            self.column.or(usual.filter(|_| matches!(self.syntax.format, None | Some(Format::Json))));
        Names::new(fields.iter().map(|(key, _)| key.to_string()).collect(), wanted, self.syntax)
    }

    pub fn object(mut self, fields: &[(Cow<str>, Node)], names: &Names) -> Decoded {
        let (mut sized, get) =
            (None, |name: &str| fields.iter().find(|(key, _)| key == name).map(|(_, value)| value));
        let (configuration, steps) = (get("configuration"), get("steps").filter(|steps| is_replay(steps)));
        for settings in
            configuration.into_iter().chain(configuration.and_then(|it| it.get("openSpielGameParameters")))
        {
            if let Node::Object(settings) = settings {
                let size = self.size(&self.names_of(settings), &|at| Cow::Borrowed(&settings[at].1))?;
                sized = size.map(|size| Syntax { size, ..*self.syntax }).or(sized);
            }
        }
        let mut reading = Reading { syntax: sized.as_ref().unwrap_or(self.syntax), ..self };
        if let Some(Node::List(steps)) = steps.filter(|_| get("board").is_none()) {
            return reading.replay(steps);
        }
        if names.places.is_empty() {
            return Err(match self.column {
                Some(name) => ParseError::syntax(format!("the JSON object has no field {}", quote(name))),
                None => ParseError::syntax(
                    r#"the JSON object has no "board", "observation", "position" or "moves""#,
                )
                .hinting(Some(Hint::Column)),
            });
        }
        self.clues.waits |= matches!(get("action_mask"), Some(Node::Numbers(mask)) if !mask.is_empty() && mask.iter().all(|&bit| bit == 0));
        // OpenSpiel's `to_json`.
        self.clues.bottom_first |= get("is_terminal").is_some() && get("current_player").is_some();
        reading.clues = self.clues;
        reading.row(names, &|at| Cow::Borrowed(&fields[at].1))
    }

    /// The board that some fields state, if they state one.
    fn size(self, names: &Names, field: Fields) -> Result<Option<Size>, ParseError> {
        if names.sizes == [None; 4] {
            return Ok(None);
        }
        let [whole, columns, rows, connect] = names.sizes.map(|at| field(at?).text().map(Cow::into_owned));
        let [columns, rows, connect] =
            [columns, rows, connect].map(|text| usize::try_from(fields::whole_number(text?.trim())?).ok());
        let (given, whole) = (self.syntax.size, whole.and_then(|text| sides(&text).ok()));
        let (columns, rows) =
            whole.unwrap_or((columns.unwrap_or(given.columns()), rows.unwrap_or(given.rows())));
        let size = link::stated_size([columns, rows, connect.unwrap_or(given.connect())], "record", given)?;
        Ok((size != given).then_some(size))
    }

    /// The position in the fields that have these names.
    pub fn row(self, names: &Names, field: Fields) -> Decoded {
        let sized = self.size(names, field)?.map(|size| Syntax { size, ..*self.syntax });
        let reading = Reading { syntax: sized.as_ref().unwrap_or(self.syntax), column: None, ..self };
        let parsed = match &names.places[..] {
            [only] => reading.obeying(only, names, field)?,
            several => reading.agreeing(several, names, field)?,
        };
        if let Some(mark) =
            names.mark.filter(|_| parsed.moves.is_none() && parsed.position.ending().is_none())
        {
            let observer = match *field(mark) {
                Node::Number(1.0) => Some(Player::Red),
                Node::Number(2.0) => Some(Player::Yellow),
                ref other => other.text().and_then(|text| symbols::colour(text.trim(), None)),
            };
            if observer.is_some_and(|observer| observer != parsed.colour_to_move()) {
                let message = r#"by the stone counts it is not the turn of "mark", so the answer would be for the other side"#;
                return Err(ParseError::new(ErrorKind::Contradiction, message)
                    .adding("for that answer, give the board alone"));
            }
        }
        reading.scored(parsed, names.score.filter(|_| self.syntax.scored).map(field).as_deref())
    }

    /// The position that several places hold. One that has nothing, or words, is no rival of the others.
    fn agreeing(self, places: &[Place], names: &Names, field: Fields) -> Decoded {
        let is_rival = |place: &&Place| match place {
            Place::Field(at, _) => match &*field(*at) {
                Node::List(items) => !items.iter().all(|item| matches!(item, Node::Object(_))),
                other => other
                    .text()
                    .is_none_or(|text| !text.trim().is_empty() && !title::is_title(&text, self.syntax.size)),
            },
            _ => true,
        };
        let mut rivals = places.iter().filter(is_rival);
        let chosen = rivals.next().unwrap_or(&places[0]);
        rivals.try_fold(self.obeying(chosen, names, field), |result, rival| {
            match (result, self.obeying(rival, names, field)) {
                // Each confirms how the other was read.
                (Ok(one), Ok(other)) if one.position == other.position => Ok(Ok(Parsed {
                    basis: Default::default(),
                    ..if one.moves.is_some() { one } else { other }
                })),
                (Err(error), Err(_)) => Ok(Err(error)),
                _ => {
                    let [one, other] = [chosen, rival].map(|place| quote(&names.all[place.fields()[0]]));
                    Err(ParseError::doubt(
                        format!("the position may be in {one} or in {other}, which do not agree"),
                        Hint::Column,
                    ))
                }
            }
        })?
    }

    /// The position in one place, read as the fields about the turn say.
    fn obeying(self, place: &Place, names: &Names, field: Fields) -> Decoded {
        let read = |syntax: &Syntax| Reading { syntax, ..self }.place(place, names, field);
        if (names.turn, names.began) == (None, None) {
            return read(self.syntax);
        }
        let side = |at: usize| self.side(field(at).text()?.trim());
        let obey = |claim: Option<Claim>,
                    at: Option<usize>,
                    syntax: &Syntax,
                    read: &dyn Fn(&Syntax) -> Decoded| match claim.zip(at) {
            Some((claim, at)) => {
                turn::obey(claim, &|| format!("the field {}", quote(&names.all[at])), syntax, read)
            }
            None => read(syntax),
        };
        let mut to_move = names.turn.and_then(side).map(Claim::ToMove);
        // Under this name, a number that equals the stones may count them.
        if let Some(at) =
            names.turn.filter(|&at| names.all[at].eq_ignore_ascii_case("turn") && to_move.is_some())
            && read(self.syntax)
                .is_ok_and(|parsed| field(at).text() == Some(parsed.position.stones().to_string().into()))
        {
            to_move = Some(Claim::Unclear).filter(|_| field(at).text().as_deref() != Some("0"));
        }
        let began = names.began.and_then(side).map(Claim::Began);
        let mut parsed =
            obey(began, names.began, self.syntax, &|syntax| obey(to_move, names.turn, syntax, &read))?;
        let number = names.turn.or(names.began).and_then(|at| fields::whole_number(field(at).text()?.trim()));
        let is_decided = parsed.moves.is_none()
            && parsed.format != Format::State
            && parsed.position.stones().is_multiple_of(2);
        parsed.basis.player =
            match number.filter(|_| self.syntax.symbols.is_none() && to_move.or(began).is_some()) {
                Some(1) => (is_decided && !self.players_from_zero.get()).then_some(1),
                other => other.and_then(|number| number.try_into().ok()),
            };
        Ok(parsed)
    }

    /// The colour that a field names: by the symbol of its stones, or by its number from 0.
    fn side(self, text: &str) -> Option<Player> {
        let own = self.syntax.symbols.as_ref();
        let number = fields::whole_number(text);
        if own.is_none() && number == Some(0) {
            self.players_from_zero.set(true);
        }
        match number.filter(|_| self.players_from_zero.get()) {
            Some(number) => [Player::Red, Player::Yellow].get(usize::try_from(number).ok()?).copied(),
            None => symbols::colour(text, own)
                .or_else(|| symbols::colour(text, None).filter(|_| number.is_none())),
        }
    }

    fn place(self, place: &Place, names: &Names, field: Fields) -> Decoded {
        let texts = |places: &[usize]| places.iter().map(|&at| field(at)).collect::<Vec<_>>();
        match place {
            Place::Field(at, form) => {
                let value = field(*at);
                if names.are_vague
                    && value
                        .text()
                        .is_some_and(|text| text.trim().len() < DIGITS_OF_NO_SERIAL && is_digits(text.trim()))
                {
                    return Err(serial_number(names, *at));
                }
                self.value(&value, *form)
            }
            Place::Moves(places) => {
                let moves: Vec<_> = texts(places)
                    .iter()
                    .map(|value| plain(&value.text().unwrap_or_default()).to_owned())
                    .collect();
                let moves = moves.join(",");
                word::read(
                    Some(moves.trim_end_matches(',')).filter(|moves| !moves.is_empty()).unwrap_or("-"),
                    self.syntax,
                    Form::Moves,
                )
            }
            Place::Cells(places, order) => {
                let values = texts(places);
                let texts: Vec<_> =
                    values.iter().map(|value| value.text().unwrap_or("[...]".into())).collect();
                self.cells(&texts.iter().map(|text| text.trim()).collect::<Vec<_>>(), *order)
            }
        }
    }

    fn cells(self, cells: &[&str], order: Order) -> Decoded {
        let size = self.syntax.size;
        if cells.len() != size.cells() {
            return Err(error::cell_count(size, cells.len()));
        } else if order == Order::Turned && !self.syntax.transpose {
            let other = Size::new(size.rows(), size.columns(), size.connect()).ok();
            let message = format!(
                "the cells' names have {} letters, but the board has {} columns",
                size.rows(),
                size.columns()
            );
            return Err(ParseError::doubt(message, Hint::Transpose(other)).suggesting("rows"));
        }
        let syntax = &Syntax { transpose: self.syntax.transpose && order == Order::Flat, ..*self.syntax };
        let mut layout = Layout::nested(Format::Grid, syntax);
        match order {
            Order::Flat => layout = Layout::flat(Format::Grid, syntax).or_uci(cells, syntax),
            Order::Chess => layout.manner = Manner { up: Up::AsARule, ..Manner::UCI },
            Order::Rows | Order::Turned => layout.manner.may_be_columns = false,
        }
        layout.decode_symbols(cells, syntax)
    }

    /// A field that holds a whole position, in any form.
    pub fn text(self, text: &str, form: Form) -> Decoded {
        let format = self.syntax.format.filter(|&format| format != Format::Json);
        let (syntax, line) = (&Syntax { scored: false, format, ..*self.syntax }, text.trim_matches(is_gap));
        if line.is_empty() {
            Err(ParseError::syntax("the position is missing; the empty board is -"))
        } else if python::opens(line) && self.depth < 2 {
            let (json, _) =
                python::to_json(line).filter(|&(_, length)| length == line.len()).unwrap_or((line.into(), 0));
            let value = serde_json::from_str(&json).map_err(|error| python::refusal(&error))?;
            Reading { syntax, depth: self.depth + 1, ..self }.value(&value, form)
        } else if line.contains('\n') {
            let input: &mut Input<dyn crate::input::Source> = &mut Input::new(text.trim_matches('\n'));
            let found = grid::find(input, syntax, None).filter(|found| input.line(found.end).is_none());
            found.map_or_else(|| word::read(line, syntax, form), |found| found.parsed)
        } else {
            word::read(plain(line), syntax, form)
        }
    }

    /// With the score in a field, if one is asked for.
    pub fn scored(self, parsed: Parsed, field: Option<&Node>) -> Decoded {
        let Some(field) = field.filter(|_| self.syntax.scored) else { return Ok(parsed) };
        let expected = match (field.items(), field.text().unwrap_or_default()) {
            (Some(items), _) => {
                let texts: Vec<_> = items.iter().map(|item| item.text().unwrap_or_default()).collect();
                Expected::best_of(&texts, &parsed.position)
            }
            (None, text) if text.starts_with('[') => Expected::best_of(
                &fields::split(text.trim_matches(['[', ']'])).collect::<Vec<_>>(),
                &parsed.position,
            ),
            (None, text) => Expected::read(fields::content(&text), parsed.position.size()),
        };
        Ok(parsed.expecting(expected?))
    }

    /// One game from the steps of a Kaggle episode. Its moves are found from the boards, since an agent that
    /// waits or times out has an `action` too.
    fn replay(self, steps: &[Node]) -> Decoded {
        let (size, mut columns, mut has_board) = (self.syntax.size, Vec::new(), false);
        let (syntax, mut position) = (&Syntax::new(size, None), Position::empty(size));
        for (number, step) in steps.iter().enumerate() {
            let (at, agents) = (
                |error: ParseError| error.at(format_args!("step {number}")),
                step.items().unwrap_or_default(),
            );
            let mut seen = agents.iter().filter_map(|agent| agent.get("observation"));
            let Some(board) = seen.find_map(|seen| seen.get("board").or(seen.get("observationString")))
            else {
                continue;
            };
            let after =
                Reading { syntax, column: None, ..self }.value(board, Form::Any).map_err(at)?.position;
            if after != position {
                let played = position.children().find(|&(_, child)| child == after);
                let cause = "the board does not follow from the one before by one move";
                columns.push(played.ok_or_else(|| at(ParseError::new(ErrorKind::IllegalMove, cause)))?.0);
            }
            (position, has_board) = (after, true);
        }
        let game = Parsed { moves: Some(Moves::new(size, columns)), ..Parsed::new(position, Format::Json) };
        has_board.then_some(game).ok_or_else(|| ParseError::syntax("no agent of the replay observes a board"))
    }
}

/// Whether a list is the steps of a Kaggle episode.
pub fn is_replay(list: &Node) -> bool {
    matches!(list, Node::List(steps) if steps.first().is_some_and(is_step))
}

pub fn is_step(step: &Node) -> bool {
    matches!(step, Node::List(agents) if agents.first().is_some_and(|agent| agent.get("observation").and(agent.get("status")).is_some()))
}

/// A field without a comment, without the `="` that keeps a spreadsheet from taking it for a number, and without
/// the `.0` of a data frame's column that has a gap. Up to 15 digits, such a decimal is exact.
fn plain(field: &str) -> &str {
    let field = fields::content(field.strip_prefix("=\"").unwrap_or(field));
    field.strip_suffix(".0").filter(|moves| moves.len() <= 15 && is_digits(moves)).unwrap_or(field)
}

fn serial_number(names: &Names, at: usize) -> ParseError {
    let name = &names.all[at];
    if names.has(&["column", "col", "move", "action"]) {
        let message = format!("the input has one move a row, and {} is only a game's number", quote(name));
        return ParseError::syntax(message).adding("join each game's moves into one field named moves");
    }
    ParseError::doubt(format!("{} may hold a game's number, and not its moves", quote(name)), Hint::Column)
        .suggesting(name)
}
