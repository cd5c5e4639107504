//! A sample as CSV, JSON Lines or npz.
//!
//! Moves are letters here, since a reader of tables takes digits for a number, and loses some of a long one.

use super::arrays::number;
use super::{Array, Labelled, Origins};
use crate::connect4::{Column, Columns, Score, Size};
use crate::stored::{self, Spool};
use serde::ser::{SerializeMap, Serializer};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

/// The comment of an npz file has the format's version, and then the length of a line, which no array shows.
pub(super) const NPZ_COMMENT: &str = "bestmove sample 2, connect ";

/// A form with a line for each position, which `c4 solve --check` reads back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TextForm {
    /// A header, and a field for each number.
    Csv,
    /// An object a line.
    JsonLines,
}

impl TextForm {
    /// What comes before the first position.
    pub fn header(self, size: Size) -> String {
        if self == Self::JsonLines {
            return String::new();
        }
        let by_column = ["score", "legal", "best", "good", "policy"]
            .map(|name| size.each_column().map(|column| format!(",{name}_{column}")).collect::<String>());
        let cell = |cell| format!(",r{}c{}", cell / size.columns(), cell % size.columns());
        let cells: String = (0..size.cells()).map(cell).collect();
        format!("position,stones,score,value,game,size,connect{}{cells}\n", by_column.concat())
    }

    /// Appends a position's line, which is ASCII.
    pub fn append(self, labelled: &Labelled, out: &mut Vec<u8>) {
        match self {
            Self::Csv => csv_row(labelled, out),
            Self::JsonLines => json_object(labelled, out).expect("memory takes any text"),
        }
        out.push(b'\n');
    }
}

fn csv_row(labelled: &Labelled, out: &mut Vec<u8>) {
    let (game, size) = (labelled.game(), labelled.game().position.size());
    game.as_word(|letters| out.extend(letters.as_bytes()));
    let own = [game.moves.len() as i8, labelled.score().get(), labelled.value()].map(Some);
    own.into_iter().for_each(|field| csv_number(field, out));
    csv_number(labelled.origin(), out);
    write!(out, ",{},{}", sides(size), size.connect()).expect("memory takes any text");
    size.each_column().for_each(|column| csv_number(labelled.score_of(column).map(Score::get), out));
    for set in [labelled.legal(), labelled.best(), labelled.good()] {
        out.extend(size.each_column().flat_map(|column| [b',', b'0' + u8::from(set.contains(column))]));
    }
    for column in size.each_column() {
        out.push(b',');
        serde_json::to_writer(&mut *out, &labelled.policy(column)).expect("memory takes any text");
    }
    out.extend(game.position.rows()[..size.cells()].iter().flat_map(|&cell| [b',', b'0' + number(cell)]));
}

fn csv_number(field: Option<impl itoa::Integer>, out: &mut Vec<u8>) {
    out.push(b',');
    field.into_iter().for_each(|field| out.extend(itoa::Buffer::new().format(field).as_bytes()));
}

fn sides(size: Size) -> String {
    format!("{}x{}", size.columns(), size.rows())
}

fn json_object(labelled: &Labelled, out: &mut Vec<u8>) -> serde_json::Result<()> {
    fn each<T>(size: Size, item: impl Fn(Column) -> T) -> Vec<T> {
        size.each_column().map(item).collect()
    }
    let (game, size) = (labelled.game(), labelled.game().position.size());
    let mask = |set: Columns| each(size, |column| set.contains(column));
    let (mut serializer, cells) = (serde_json::Serializer::new(out), game.position.rows().map(number));
    let mut fields = serializer.serialize_map(None)?;
    game.as_word(|letters| fields.serialize_entry("position", letters))?;
    fields.serialize_entry("stones", &game.moves.len())?;
    fields.serialize_entry("score", &labelled.score().get())?;
    fields.serialize_entry("value", &labelled.value())?;
    fields.serialize_entry("game", &labelled.origin())?;
    fields.serialize_entry("size", &sides(size))?;
    fields.serialize_entry("connect", &size.connect())?;
    fields.serialize_entry("scores", &each(size, |column| labelled.score_of(column).map(Score::get)))?;
    fields.serialize_entry("legal", &mask(labelled.legal()))?;
    fields.serialize_entry("best", &mask(labelled.best()))?;
    fields.serialize_entry("good", &mask(labelled.good()))?;
    fields.serialize_entry("policy", &each(size, |column| labelled.policy(column)))?;
    fields.serialize_entry("board", &cells[..size.cells()].chunks(size.columns()).collect::<Vec<_>>())?;
    fields.end()
}

/// A sample on its way to a file, in constant memory. Until it is finished, it waits in files that have
/// no name, so an interruption leaves nothing behind. It is never on the disk twice.
pub struct SampleFile {
    path: PathBuf,
    size: Size,
    /// `None` for npz.
    text: Option<TextForm>,
    /// One for text, or one for each array.
    spools: Vec<Spool>,
    count: usize,
    origins: Origins,
    row: Vec<u8>,
}

impl SampleFile {
    /// Starts a file whose name ends in `.csv`, `.jsonl` or `.npz`. Another name is `InvalidFilename`.
    pub fn create(path: &Path, size: Size) -> io::Result<Self> {
        let text = form_of(path)?;
        let spool = |_| Spool::beside(path);
        let spools = 0..if text.is_some() { 1 } else { Array::ALL.len() };
        let mut spools = spools.map(spool).collect::<io::Result<Vec<_>>>()?;
        text.into_iter().try_for_each(|form| spools[0].push(form.header(size).as_bytes()))?;
        Ok(Self {
            path: path.to_owned(),
            size,
            text,
            spools,
            count: 0,
            origins: Origins::default(),
            row: Vec::new(),
        })
    }

    /// Adds a position.
    ///
    /// # Panics
    /// If it is on another board.
    pub fn push(&mut self, labelled: &Labelled) -> io::Result<()> {
        assert_eq!(labelled.game().position.size(), self.size, "a sample is on one board");
        self.count += 1;
        let labelled = &labelled.with_origin(self.origins.number(labelled));
        self.spools.iter_mut().zip(Array::ALL).try_for_each(|(spool, (array, _))| {
            self.row.clear();
            match self.text {
                Some(form) => form.append(labelled, &mut self.row),
                None => array.append(labelled, &mut self.row),
            }
            spool.push(&self.row)
        })
    }

    /// Replaces the file in one step.
    pub fn finish(mut self) -> io::Result<()> {
        stored::replace_with(&self.path, &mut |file| {
            if self.text.is_some() {
                return self.spools[0].drain(file);
            }
            let mut archive = ZipWriter::new(file);
            archive.set_comment(format!("{NPZ_COMMENT}{}", self.size.connect()));
            for (spool, (array, name)) in self.spools.iter_mut().zip(Array::ALL) {
                archive.start_file(format!("{name}.npy"), SimpleFileOptions::default().large_file(true))?;
                archive.write_all(&npy_header(array, self.size, self.count))?;
                spool.drain(&mut archive)?;
            }
            Ok(archive.finish().map(drop)?)
        })
    }
}

/// The form that a file's name asks for, which is `None` for npz.
pub(super) fn form_of(path: &Path) -> io::Result<Option<TextForm>> {
    match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
        Some("csv") => Ok(Some(TextForm::Csv)),
        Some("jsonl") => Ok(Some(TextForm::JsonLines)),
        Some("npz") => Ok(None),
        _ => Err(io::Error::new(io::ErrorKind::InvalidFilename, "the name must end in .csv, .jsonl or .npz")),
    }
}

/// Version 1.0 of NumPy's format: a dictionary, padded so that the data starts at a multiple of 64.
fn npy_header(array: Array, size: Size, count: usize) -> Vec<u8> {
    const LENGTH: u16 = 128 - 10;
    let ((kind, bytes, row), order) =
        (array.layout(size), if cfg!(target_endian = "big") { '>' } else { '<' });
    let row: String = row.iter().map(|length| format!(" {length},")).collect();
    let fields =
        format!("{{'descr': '{order}{kind}{bytes}', 'fortran_order': False, 'shape': ({count},{row})}}");
    let padded = format!("{fields:width$}\n", width = usize::from(LENGTH) - 1);
    [&b"\x93NUMPY\x01\x00"[..], &LENGTH.to_le_bytes(), padded.as_bytes()].concat()
}
