//! Reads a sample as npz: a zip archive of arrays in NumPy's format.

use super::rows::{LoadError, Rows, damaged};
use crate::connect4::agents::files::NPZ_COMMENT;
use std::fs::File;
use std::io::{BufReader, Read};
use zip::ZipArchive;
use zip::result::ZipError;

type Archive = ZipArchive<BufReader<File>>;

pub(super) fn read(file: File) -> Result<Rows, LoadError> {
    let mut archive = ZipArchive::new(BufReader::new(file)).map_err(|error| damaged("the archive", error))?;
    let comment = String::from_utf8_lossy(archive.comment()).into_owned();
    let connect = comment.strip_prefix(NPZ_COMMENT).and_then(|number| number.parse().ok());
    if connect.is_none() && comment.starts_with("bestmove") {
        return Err(damaged("the archive", "it is from a later version"));
    }
    let missing = || LoadError::NoSample("the arrays position, score and boards");
    let (_, shape, _) = array(&mut archive, "boards", "i1")?.ok_or_else(missing)?;
    let [count, height, columns] = shape[..] else { return Err(missing()) };
    let mut items = |name, kind: &str, shape: &[usize], bytes: usize| {
        let Some((is_big, own, mut data)) = array(&mut archive, name, kind)? else { return Ok(None) };
        if own != shape
            || Some(data.len()) != shape.iter().try_fold(bytes, |all, &side| all.checked_mul(side))
        {
            return Err(damaged(format_args!("the array {name}"), "its size is not that of the others"));
        }
        data.chunks_mut(bytes.max(1)).filter(|_| is_big && kind.starts_with('i')).for_each(<[u8]>::reverse);
        Ok(Some(data))
    };
    let cells = columns.saturating_mul(height);
    let moves = items("position", &format!("S{cells}"), &[count], cells)?.ok_or_else(missing)?;
    let scores = items("score", "i4", &[count, columns], 4)?.ok_or_else(missing)?;
    let scores: Vec<_> = scores.as_chunks().0.iter().copied().map(i32::from_le_bytes).collect();
    let games = match items("game", "i8", &[count], 8)? {
        Some(games) => games.as_chunks().0.iter().copied().map(i64::from_le_bytes).collect(),
        None => vec![-1; scores.len() / columns.max(1)],
    };
    Ok(Rows { sides: (columns, height), connect, moves, scores, games })
}

/// Whether an array of this kind has its high bytes first, its shape, and its bytes.
type Array = (bool, Vec<usize>, Vec<u8>);

fn array(archive: &mut Archive, name: &str, kind: &str) -> Result<Option<Array>, LoadError> {
    let refuse = |cause: &dyn ToString| damaged(format_args!("the array {name}"), cause.to_string());
    let mut bytes = Vec::new();
    match archive.by_name(&format!("{name}.npy")) {
        Ok(mut entry) => entry.read_to_end(&mut bytes).map_err(|error| refuse(&error))?,
        Err(ZipError::FileNotFound) => return Ok(None),
        Err(error) => return Err(refuse(&error)),
    };
    let header = || {
        let (length, rest) = bytes.strip_prefix(b"\x93NUMPY\x01\x00")?.split_first_chunk()?;
        let fields = str::from_utf8(rest.get(..u16::from_le_bytes(*length).into())?).ok()?;
        let (order, rest) = fields.strip_prefix("{'descr': '")?.split_at_checked(1)?;
        let (shape, _) = rest
            .strip_prefix(kind)?
            .strip_prefix("', 'fortran_order': False, 'shape': (")?
            .split_once(')')?;
        let sides = shape.split_terminator(',').map(|side| side.trim().parse().ok());
        Some((order == ">", sides.collect::<Option<_>>()?, 10 + fields.len()))
    };
    let (is_big, shape, start) =
        header().ok_or_else(|| refuse(&format!("it does not hold rows of {kind}")))?;
    bytes.drain(..start);
    Ok(Some((is_big, shape, bytes)))
}
