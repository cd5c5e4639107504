//! The weights of a network, and their file.

/// A weights file starts with this: its format's version, padded to a cache line.
const HEADER: &[u8; 64] = b"bestmove move-ordering weights, format 1                       \n";

/// Rows of 16-bit numbers. A file is the header and then the rows, each number with its low byte first.
#[repr(align(64))]
pub struct Weights<const ROWS: usize, const HIDDEN: usize> {
    pub(super) rows: [[i16; HIDDEN]; ROWS],
}

impl<const ROWS: usize, const HIDDEN: usize> Weights<ROWS, HIDDEN> {
    /// The weights in a file, unless it has another format or size.
    pub const fn from_bytes(bytes: &[u8]) -> Option<Self> {
        if bytes.len() != HEADER.len() + size_of::<[[i16; HIDDEN]; ROWS]>() {
            return None;
        }
        let mut at = 0;
        while at < HEADER.len() {
            if bytes[at] != HEADER[at] {
                return None;
            }
            at += 1;
        }
        // SAFETY: the bytes after the header are as many as the rows take, and any are valid numbers.
        // For a constant, a loop over them takes the compiler 5 s.
        let mut rows =
            unsafe { bytes.as_ptr().add(HEADER.len()).cast::<[[i16; HIDDEN]; ROWS]>().read_unaligned() };
        let (numbers, mut at) = (rows.as_flattened_mut(), 0);
        while cfg!(target_endian = "big") && at < numbers.len() {
            numbers[at] = numbers[at].swap_bytes();
            at += 1;
        }
        Some(Self { rows })
    }

    /// These weights, row by row.
    pub fn from_fn(weight: impl FnMut() -> i16) -> Self {
        let mut rows = [[0; HIDDEN]; ROWS];
        rows.as_flattened_mut().fill_with(weight);
        Self { rows }
    }

    /// The bytes of their file.
    pub fn bytes(&self) -> impl Iterator<Item = u8> {
        HEADER.iter().copied().chain(self.rows.as_flattened().iter().flat_map(|weight| weight.to_le_bytes()))
    }
}
