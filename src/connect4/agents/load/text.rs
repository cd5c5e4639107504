//! Reads a sample as CSV or JSON Lines, also after a spreadsheet or a data frame has saved it again.

use super::rows::{LoadError, Rows, damaged};
use crate::connect4::agents::arrays::NO_SCORE;
use serde::Deserialize;
use serde::de::IgnoredAny;
use std::io::{BufRead, Read};

/// So many lines of titles may stand above a header.
const MOST_TITLES: usize = 16;

/// The fields of a row that the others follow from. A data frame may write a whole number as `2.0`.
#[derive(Deserialize)]
struct Row {
    position: String,
    scores: Vec<Option<f64>>,
    board: Vec<IgnoredAny>,
    game: Option<f64>,
    connect: Option<f64>,
}

impl Rows {
    fn push(&mut self, row: Row) -> Result<(), String> {
        let whole = |number: f64| match number.fract() {
            0.0 => Ok(number as i64),
            _ => Err(format!("{number} is no whole number")),
        };
        let (sides, connect) = ((row.scores.len(), row.board.len()), row.connect.map(whole).transpose()?);
        let board = (sides, connect.map(|connect| connect as usize));
        if !self.games.is_empty() && board != (self.sides, self.connect) {
            return Err("it is on another board than the rows before it".into());
        }
        let (moves, end) = (row.position.trim(), self.moves.len() + sides.0 * sides.1);
        if moves.is_empty() || self.moves.len() + moves.len() > end {
            return Err("the position is missing, or is longer than any game".into());
        }
        (self.sides, self.connect) = board;
        self.moves.extend(moves.as_bytes());
        self.moves.resize(end, 0);
        for score in row.scores {
            self.scores
                .push(score.map(whole).transpose()?.and_then(|it| it.try_into().ok()).unwrap_or(NO_SCORE));
        }
        self.games.push(row.game.map_or(Ok(-1), whole)?);
        Ok(())
    }
}

pub(super) fn json_lines(input: impl BufRead) -> Result<Rows, LoadError> {
    let mut rows = Rows::default();
    for (number, line) in (1..).zip(input.lines()) {
        let (line, place) = (line?, format_args!("line {number}"));
        match serde_json::from_str(&line) {
            Ok(row) => rows.push(row).map_err(|cause| damaged(place, cause))?,
            Err(_) if line.trim().is_empty() => {}
            Err(_) if rows.games.is_empty() => {
                return Err(LoadError::NoSample("objects with position, scores and board"));
            }
            Err(error) => return Err(damaged(place, error)),
        }
    }
    if rows.games.is_empty() {
        Err(LoadError::NoSample("a row, which would show its board"))
    } else {
        Ok(rows)
    }
}

pub(super) fn csv(mut input: impl BufRead) -> Result<Rows, LoadError> {
    let (mut header, mut titles) = (String::new(), 0);
    while !(header.contains("position") && header.contains("score_1") && header.contains("r0c0")) {
        header.clear();
        titles += 1;
        if titles > MOST_TITLES || input.read_line(&mut header)? == 0 {
            return Err(LoadError::NoSample("a header with position, score_1 and r0c0"));
        }
        header.make_ascii_lowercase();
    }
    let separator = b"\t;".iter().copied().find(|byte| header.as_bytes().contains(byte)).unwrap_or(b',');
    let mut settings = csv::ReaderBuilder::new();
    settings.delimiter(separator).trim(csv::Trim::All).flexible(true);
    let mut table = settings.from_reader(header.as_bytes().chain(input));
    let names = table.headers().map_err(|error| damaged("the header", error))?.clone();
    let find = |name: &str| names.iter().position(|own| own == name);
    let scores: Vec<_> = (1..).map_while(|column| find(&format!("score_{column}"))).collect();
    let height = (0..).map_while(|row| find(&format!("r{row}c0"))).count();
    let position = find("position").ok_or(LoadError::NoSample("a column named position"))?;
    let (game, connect) = (find("game"), find("connect"));
    let mut rows = Rows { sides: (scores.len(), height), ..Rows::default() };
    for record in table.records() {
        let record = record.map_err(std::io::Error::from)?;
        let number = |at: Option<usize>| match at.map_or("", |at| &record[at]) {
            "" | "NA" => Ok(None),
            field => field
                .parse()
                .map(Some)
                .map_err(|_| format!("\"{}\" is no number", bestmove_text::excerpt(field))),
        };
        let mut push = || match record.len() {
            _ if record.iter().all(str::is_empty) => Ok(()),
            found if found != names.len() => {
                Err(format!("the header has {} fields, but the row has {found}", names.len()))
            }
            _ => rows.push(Row {
                position: record[position].to_owned(),
                scores: scores.iter().map(|&at| number(Some(at))).collect::<Result<_, _>>()?,
                board: vec![IgnoredAny; height],
                game: number(game)?,
                connect: number(connect)?,
            }),
        };
        let line = record.position().map_or(0, csv::Position::line) + titles as u64 - 1;
        push().map_err(|cause| damaged(format_args!("line {line}"), cause))?;
    }
    Ok(rows)
}
