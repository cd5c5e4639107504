//! Files of positions in any mix of forms.

#![no_main]

use bestmove::connect4::notation::Format;
use bestmove_fuzz::{text, whole_file};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some((&settings, data)) = data.split_last() else { return };
    let format = Format::ALL[usize::from(settings >> 4) % Format::ALL.len()];
    whole_file(&text(data, format), settings);
});
