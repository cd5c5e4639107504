//! Files of positions in any mix of forms. The last byte chooses the settings.

#![no_main]

use bestmove::connect4::Player;
use bestmove::connect4::notation::{Entry, Format, Reader, Syntax};
use bestmove_fuzz::{assert_printable, assert_read_alike, assert_reads_back, text};
use std::io::Read;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some((&settings, data)) = data.split_last() else { return };
    let mut syntax = Syntax::default();
    syntax.scored = settings & 1 != 0;
    syntax.first = if settings & 2 != 0 { Player::Yellow } else { Player::Red };
    let format = Format::ALL[usize::from(settings >> 4) % Format::ALL.len()];
    syntax.format = (settings & 4 != 0).then_some(format);
    let read = |input: &mut dyn Read, live| -> Vec<_> {
        Reader::new(input, syntax).live(live).map(|entry| entry.map_err(|error| error.kind())).collect()
    };
    let file = text(data, format);
    let entries = assert_read_alike(&file, |input| read(input, false));
    assert_eq!(read(&mut &*file, true).is_empty(), entries.is_empty());
    let mut last_line = 0;
    for entry in entries.iter().flatten() {
        let (Entry::Position { line, .. } | Entry::Title { line, .. }) = *entry else { continue };
        assert!(line > last_line, "entries keep their order: {entries:?}");
        last_line = line;
        match entry {
            Entry::Position { parsed: Ok(parsed), .. } => {
                assert_eq!(parsed.expected.is_some(), syntax.scored);
                assert_reads_back(parsed);
            }
            Entry::Position { parsed: Err(error), .. } => assert_printable(error),
            _ => {}
        }
    }
});
