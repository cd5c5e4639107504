//! JSON values, as serde_json's stream reader cuts them.

use super::line::stray_score;
use super::many::{frame, list};
use crate::decode::names::Names;
use crate::decode::record::{Reading, is_replay, is_step};
use crate::decode::word::Form;
use crate::decode::{array, python};
use crate::error::{ErrorKind, ParseError, quote};
use crate::fields;
use crate::input::AnyInput;
use crate::node::Node;
use crate::parsed::Decoded;
use crate::{Expected, MAX_BYTES};
use std::borrow::Cow;
use std::collections::VecDeque;

/// The most bytes of a value that is held whole, such as a replay. A list may be longer, as it is read item by item.
const MOST_BYTES: usize = 4 << 20;

/// Reads the values of one input.
#[derive(Default)]
pub struct Json {
    /// What the keys of the last object say. The next mostly has the same.
    names: Option<Names>,
    /// The positions of a value that has several, each with its line.
    ready: VecDeque<(u64, Decoded)>,
    /// How many items of a long list have been read, while it is open.
    items: Option<u64>,
}

/// Why there is no value.
enum Fault {
    TooLong,
    Bad(ParseError),
}

/// Gives `take` the value at the start of the input, and tells how many bytes it has.
fn value<T>(
    input: &mut AnyInput,
    limit: usize,
    indent: usize,
    take: &mut dyn FnMut(&Node) -> T,
) -> Result<(T, usize), Fault> {
    loop {
        let text = input.rest();
        let mut stream = serde_json::Deserializer::from_str(text).into_iter();
        let error = match stream.next() {
            Some(Ok(_)) if stream.byte_offset() > limit => return Err(Fault::TooLong),
            // A number may go on in what has yet to come.
            Some(Ok(Node::Number(_))) if stream.byte_offset() == text.len() => None,
            Some(Ok(node)) => return Ok((take(&node), stream.byte_offset())),
            Some(Err(error)) => Some(error),
            None => None,
        };
        let refusal = || {
            Fault::Bad(error.as_ref().map_or(ParseError::syntax("the JSON is cut short"), python::refusal))
        };
        if error.as_ref().is_some_and(|error| !error.is_eof()) {
            // Python indents the lines of a value after its first.
            let end =
                text.match_indices('\n').map(|(at, _)| at + 1).find(|&at| !is_inside(&text[at..], indent));
            let end = end.filter(|_| {
                !text.lines().next().is_some_and(|first| first.trim_end().ends_with(['[', '{', '(']))
            });
            match python::to_json(&text[..end.unwrap_or(text.len())]) {
                Some((json, length)) => {
                    return serde_json::from_str(&json)
                        .map(|node| (take(&node), length))
                        .map_err(|_| refusal());
                }
                None if end.is_some() || error.as_ref().is_some_and(|error| error.is_data()) => {
                    return Err(refusal());
                }
                None => {}
            }
        }
        let had = text.len();
        if had > limit {
            return Err(Fault::TooLong);
        }
        // Each try starts again, so it pays to have twice as much, or from a live writer something that may end it.
        let is_enough = |input: &AnyInput| {
            input.rest().len() > 2 * had
                || input.live && input.rest()[had.min(input.rest().len())..].contains([']', '}', ')', '\n'])
        };
        while !is_enough(input) && input.fill() {}
        if input.rest().len() <= had {
            return Err(refusal());
        }
    }
}

/// Whether a line may be a later one of a value that starts at this indent.
fn is_inside(line: &str, indent: usize) -> bool {
    let content = line.trim_start_matches([' ', '\t']);
    let own = line.len() - content.len();
    content.is_empty()
        || content.starts_with('\n')
        || own > indent
        || own == indent && content.starts_with([')', ']', '}'])
}

/// Passes the lines of a value that cannot be read: its first and, if it is drawn over several, those that belong to it.
fn skip_bad(input: &mut AnyInput, indent: usize) {
    let Some(first) = input.line(0) else { return };
    let balance =
        |text: &str| text.matches(['[', '{']).count() as isize - text.matches([']', '}']).count() as isize;
    let (is_open, mut depth) =
        (indent == 0 && input.text(first).trim_end().ends_with(['[', '{', ':']), balance(input.text(first)));
    input.pass(first);
    while depth > 0
        && !first.is_too_long()
        && let Some(line) = input.line_at_hand(0)
    {
        let is_last =
            input.line_at_hand(line.next()).is_some_and(|next| input.text(next).starts_with([']', '}']));
        let text = input.text(line);

        // With no indents at all, a part of a value ends as no position does.
        if !(is_inside(text, indent)
            || is_open && (text.trim_end().ends_with([',', '[', '{', ':']) || is_last))
        {
            break;
        }
        depth += balance(text);
        input.pass(line);
    }
}

/// Passes gaps, and tells what follows them, with its indent if it starts a line.
fn skip_gaps(input: &mut AnyInput) -> Option<(char, usize)> {
    input.finish_skipping();
    loop {
        let rest = input.rest();
        let (gaps, next) = rest.split_at(
            rest.find(|symbol: char| !symbol.is_whitespace() && symbol != ',').unwrap_or(rest.len()),
        );
        let line_start = gaps.rfind('\n').map(|end| end + 1).or(input.is_at_line_start().then_some(0));
        let found =
            next.chars().next().map(|first| (first, line_start.map_or(0, |start| gaps.len() - start)));
        // An indent stays until what follows it has come.
        let kept = line_start
            .filter(|&start| found.is_none() && gaps.len() - start < MAX_BYTES)
            .unwrap_or(gaps.len());
        input.advance(kept);
        if found.is_some() || !input.fill() {
            return found;
        }
    }
}

impl Json {
    /// Whether a value has positions left.
    pub fn is_open(&self) -> bool {
        !self.ready.is_empty() || self.items.is_some()
    }

    pub fn has_ready(&self) -> bool {
        !self.ready.is_empty()
    }

    /// The next position of a value that [`is_open`](Self::is_open), with its line.
    pub fn more(&mut self, input: &mut AnyInput, reading: Reading) -> Option<(u64, Decoded)> {
        let Some(count) = self.items.filter(|_| self.ready.is_empty()) else { return self.ready.pop_front() };
        let (next, line) = (skip_gaps(input), input.number);
        self.items = next.filter(|&(first, _)| first != ']').map(|_| count + 1);
        let parsed = match next {
            None => Err(ParseError::syntax("the JSON list is cut short")),
            Some((']', _)) => {
                input.advance(1);
                return None;
            }
            Some((_, indent)) => {
                match value(input, MOST_BYTES, indent, &mut |node| self.one(node, reading)) {
                    Ok((parsed, length)) => {
                        input.advance(length);
                        parsed.and_then(|parsed| parsed.require_score(reading.syntax))
                    }
                    Err(fault) => {
                        skip_bad(input, indent);
                        let error = fault.into_error();
                        // An item in the middle of a line has nothing to show where the next one starts.
                        self.items = self.items.filter(|_| indent > 0);
                        Err(if indent > 0 {
                            error
                        } else {
                            error.adding("the rest of the list is not read as one")
                        })
                    }
                }
            }
        };
        Some((line, parsed.map_err(|error| error.at(format_args!("item {}", count + 1)))))
    }

    /// Reads the value at the start of the input. `None` if its positions come from [`more`](Self::more).
    ///
    /// Unless it `may_be_many`, a list of planes is no list of boards.
    pub fn start(&mut self, input: &mut AnyInput, reading: Reading, may_be_many: bool) -> Option<Decoded> {
        let (line, is_list) = (input.number, input.rest().starts_with('['));
        let first = is_list.then(|| first_item(input, reading));
        if first == Some(Item::Record) && may_be_many {
            return self.open_list(input);
        }
        let limit = if matches!(first, Some(Item::Board | Item::Other)) { MAX_BYTES } else { MOST_BYTES };
        let (mut many, mut row) = (Vec::new(), None);
        let found = value(input, limit, 0, &mut |node| {
            if is_row(node, reading) {
                row = Some(node.items().unwrap_or_default().iter().map(owned).collect());
                return None;
            }
            self.each(node, reading, may_be_many).map_err(|all| many = all).ok()
        });
        let (parsed, length) = match found {
            Ok(found) => found,
            Err(Fault::TooLong) if first == Some(Item::Other) => return self.open_list(input),
            Err(_) if first == Some(Item::Board) => return self.open_list(input),
            Err(fault) => {
                skip_bad(input, 0);
                return Some(Err(fault.into_error()));
            }
        };
        input.advance(length);
        let parsed = row.map(|top| rows(top, input, reading)).or(parsed);
        let numbered = (1..).zip(many).map(|(number, parsed): (u64, Decoded)| {
            (
                line,
                parsed
                    .and_then(|parsed| parsed.require_score(reading.syntax))
                    .map_err(|error| error.at(format_args!("item {number}"))),
            )
        });
        self.ready.extend(numbered);
        parsed.map(|parsed| after_value(parsed, input, reading))
    }

    fn open_list(&mut self, input: &mut AnyInput) -> Option<Decoded> {
        input.advance(1);
        self.items = Some(0);
        None
    }

    fn names(&mut self, fields: &[(Cow<str>, Node)], reading: Reading) -> &Names {
        self.names.take_if(|names| {
            !names.all.iter().map(String::as_str).eq(fields.iter().map(|(key, _)| key.as_ref()))
        });
        self.names.get_or_insert_with(|| reading.names_of(fields))
    }

    fn one(&mut self, node: &Node, reading: Reading) -> Decoded {
        match node {
            Node::Object(fields) => reading.object(fields, self.names(fields, reading)),
            _ => reading.value(node, Form::Any),
        }
    }

    /// The one position of a value, or else all that it has.
    fn each(&mut self, node: &Node, reading: Reading, may_be_many: bool) -> Result<Decoded, Vec<Decoded>> {
        let syntax = reading.syntax;
        let many = match node {
            Node::Object(fields) => frame(fields, self.names(fields, reading), reading),
            Node::List(items) if is_replay(node) || reading.is_tuple(items) => None,
            Node::List(items) if may_be_many && array::is_one(node, syntax) && node.shape().len() > 2 => {
                let is_board = |item: &Node| {
                    item.shape().len() == 2 && array::board(item, syntax, Default::default()).is_ok()
                };
                let planes = self.one(node, reading);
                let doubt = "these may be the planes of one board, or a board each; put planes in a field named board, and boards on a line each";
                return Ok(if planes.is_ok() && items.len() > 1 && items.iter().all(is_board) {
                    Err(ParseError::new(ErrorKind::Ambiguous, doubt))
                } else {
                    planes
                });
            }
            Node::List(_) | Node::Numbers(_) if !array::is_one(node, syntax) => {
                Some(list(&node.items().unwrap_or_default(), reading))
            }
            _ => None,
        };
        many.map_or_else(|| Ok(self.one(node, reading)), Err)
    }
}

impl Fault {
    fn into_error(self) -> ParseError {
        let too_long = || {
            ParseError::new(
                ErrorKind::TooLarge,
                format!("the JSON value is too long: the limit is {MOST_BYTES} bytes"),
            )
        };
        if let Self::Bad(error) = self { error } else { too_long() }
    }
}

/// What a list starts with.
#[derive(Clone, Copy, PartialEq)]
enum Item {
    /// An object, and then another.
    Record,
    /// A step of a replay, or a cell.
    Part,
    Board,
    Other,
}

fn first_item(input: &mut AnyInput, reading: Reading) -> Item {
    loop {
        let text = input.rest()[1..].trim_start();
        let mut stream = serde_json::Deserializer::from_str(text).into_iter::<Node>();
        let (first, next) =
            (stream.next(), text[stream.byte_offset()..].trim_start_matches([',', ' ', '\t']).chars().next());
        let waits = match &first {
            Some(Ok(Node::Object(_))) if matches!(next, Some('{' | '\n' | ']')) => return Item::Record,
            Some(Ok(step)) if is_step(step) => return Item::Part,
            Some(Ok(Node::Number(number))) if *number < 3.0 && next.is_some() => return Item::Part,
            Some(Ok(board @ (Node::List(_) | Node::Numbers(_))))
                if array::board(board, reading.syntax, Default::default()).is_ok() =>
            {
                return Item::Board;
            }
            Some(Ok(_)) => next.is_none(),
            Some(Err(error)) => error.is_eof() && text.starts_with(['{', '[']),
            None => true,
        };
        let had = input.rest().len();
        while waits && had < MOST_BYTES && input.fill() && !input.live && input.rest().len() < 2 * had {}
        if input.rest().len() <= had {
            return Item::Other;
        }
    }
}

fn owned(cell: &Node) -> Node<'static> {
    Node::Text(cell.text().unwrap_or_default().into_owned().into())
}

/// Whether a value is one row of a board that has a list on each line.
fn is_row(node: &Node, reading: Reading) -> bool {
    let length = match node {
        Node::Numbers(numbers) => numbers.len(),
        Node::List(items) => items.len(),
        _ => 0,
    };
    length == reading.syntax.lists().1
        && reading.syntax.moves_format().is_none()
        && array::is_cells(node, reading.syntax)
}

/// Reads the board of which this is the first row.
fn rows(top: Vec<Node<'static>>, input: &mut AnyInput, reading: Reading) -> Decoded {
    let mut rows = vec![Node::List(top)];
    while rows.len() < reading.syntax.lists().0
        && let Some(line) = input.line(0).filter(|&line| fields::content(input.text(line)).is_empty())
        && let Some(next) = input.line(line.next())
        && let Some((json, length)) =
            python::to_json(input.text(next)).filter(|_| input.text(next).trim_start().starts_with('['))
        && let Some(row) = serde_json::from_str(&json).ok().filter(|row| is_row(row, reading))
    {
        rows.push(Node::List(row.items().unwrap_or_default().iter().map(owned).collect()));
        input.advance(next.start + length);
    }
    if rows.len() == 1 {
        array::game(&rows[0], reading.syntax)
    } else {
        array::board(&Node::List(rows), reading.syntax, Default::default())
    }
}

/// Takes what follows a value on its line: nothing, another value, or its expected score.
fn after_value(parsed: Decoded, input: &mut AnyInput, reading: Reading) -> Decoded {
    let line = input
        .line(0)
        .filter(|&line| !input.text(line).trim_start_matches([',', ' ', '\t']).starts_with(['{', '[']));
    let field = line.map_or("", |line| fields::content(input.text(line)));
    let parsed = parsed.and_then(|parsed| match Expected::parse(field, parsed.position.size()) {
        _ if field.is_empty() => parsed.require_score(reading.syntax),
        _ if reading.syntax.scored => Ok(parsed.expecting(Expected::read(field, parsed.position.size())?)),
        Some(_) => Err(stray_score(field)),
        None => Err(ParseError::syntax(format!("the JSON value is followed by {}", quote(field)))),
    });
    line.inspect(|&line| input.pass(line));
    parsed
}
