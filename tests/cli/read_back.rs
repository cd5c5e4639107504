//! Whatever a command writes reads back as the same position or is refused, on any board.

use super::{objects, run};
use bestmove::connect4::notation::{self, Entry, Format, Reader, Syntax};
use bestmove::connect4::{Position, Size};
use proptest::prelude::*;
use proptest::test_runner::{RngAlgorithm, TestRng};

/// What is written on one board, and how it is read back.
struct Board {
    size: Size,
    flags: String,
}

impl Board {
    fn new(columns: usize, rows: usize, connect: usize) -> Self {
        let size = Size::new(columns, rows, connect).unwrap();
        Self { size, flags: format!("--size {columns}x{rows} --connect {connect}") }
    }

    /// A command's output, which is all that it has to say.
    #[track_caller]
    fn write(&self, words: &str, input: &str) -> String {
        let ran = run(&format!("c4 {words} {}", self.flags), input);
        assert!(ran.status == 0 && !ran.out.is_empty(), "{words} {}: {ran:?}", self.flags);
        ran.out
    }

    /// The position of an observation, or of the word that an answer starts with: moves, or else a state.
    fn position(&self, text: &str) -> Position {
        let read = |format| Syntax::new(self.size, Some(format)).parse(text).ok();
        let forms: &[_] =
            if text.starts_with('{') { &[Format::Json] } else { &[Format::Moves, Format::State] };
        forms.iter().find_map(|&format| read(format)).expect(text).position
    }

    /// The positions that the JSON Lines of a command are about.
    fn positions(&self, lines: &str) -> Vec<Position> {
        objects(lines).iter().map(|line| self.position(line["position"].as_str().unwrap())).collect()
    }

    /// Reads `text` as one input, without `--check` and with it. Gives the most positions that were accepted.
    ///
    /// Those are among the `written`, in their order, and are all of them unless the command fails.
    #[track_caller]
    fn read_back(&self, text: &str, written: &[Position], format: &str) -> usize {
        let read = |words: &str| {
            let ran = run(&format!("c4 {words} {format} {}", self.flags), text);
            let lines = ran.out.lines().filter(|line| !line.starts_with('?'));
            let found: Vec<_> = lines.map(|line| self.position(line.split(' ').next().unwrap())).collect();
            let mut rest = written.iter();
            assert!(
                found.iter().all(|found| rest.any(|one| one == found))
                    && (ran.status == 1 || ran.status == 0 && found == written),
                "{words} {format} {} of\n{text}gave {ran:#?}",
                self.flags
            );
            found.len()
        };
        // Under `--check` the last of several numbers is the score, so these lists of moves cannot be given to it.
        let is_list = self.size.columns() > 9 && format.ends_with("moves0");
        let checked = if is_list { 0 } else { read("solve --check --table-mb 1 --time-limit 1e-9") };
        read("convert --to json").max(checked)
    }

    /// As `read_back`, for a line each. A line is also read alone, where no other tells what it is.
    #[track_caller]
    fn lines_read_back(&self, text: &str, written: &[Position]) -> usize {
        assert_eq!(text.lines().count(), written.len(), "{text}");
        for ((line, position), scored) in
            text.lines().zip(written).flat_map(|one| [(one, false), (one, true)])
        {
            let mut syntax = Syntax::new(self.size, None);
            syntax.scored = scored;
            for entry in Reader::new(line.as_bytes(), syntax) {
                if let Entry::Position { parsed: Ok(parsed), .. } = entry.unwrap() {
                    assert_eq!(parsed.position, *position, "{line:?} with {}, scored: {scored}", self.flags);
                }
            }
        }
        self.read_back(text, written, "")
    }

    /// Games from the empty board to their end, as the columns' numbers and the position. They put off a win.
    fn games(&self, random: &mut TestRng) -> Vec<(String, Position)> {
        let mut game = vec![("-".to_owned(), Position::empty(self.size))];
        loop {
            let (moves, position) = game.last().unwrap();
            let (quiet, last): (Vec<_>, Vec<_>) =
                position.children().partition(|(_, child)| child.ending().is_none());
            let choices = if quiet.is_empty() { last } else { quiet };
            let Some(&(column, child)) = choices.get(random.next_u32() as usize % choices.len().max(1))
            else {
                return game;
            };
            game.push((
                format!("{}{}", moves.trim_start_matches('-'), char::from(b'a' + column.number() - 1)),
                child,
            ));
        }
    }
}

fn everything_reads_back(columns: usize, rows: usize, connect: usize) {
    let board = Board::new(columns, rows, connect);
    let size = board.size;
    let mut random = TestRng::from_seed(RngAlgorithm::ChaCha, &[size.cells() as u8; 32]);
    let games: Vec<_> = (0..4).map(|_| board.games(&mut random)).collect();
    let input = |keep: &dyn Fn(usize, usize) -> bool| -> (String, Vec<Position>) {
        let kept =
            games.iter().flat_map(|game| game.iter().filter(|(_, one)| keep(one.stones(), game.len())));
        kept.map(|(moves, position)| (format!("{moves}\n"), *position)).unzip()
    };
    // The length of a state is where a game may pass for one.
    let state = Position::empty(size).state().as_str().len();
    let (games, all) = input(&|stones, length| stones < 4 || stones == state || stones + 4 >= length);
    let (late_games, late) = input(&|stones, length| stones + 4 >= length);

    for &format in Format::ALL {
        let text = board.write(&format!("convert --format moves --to {format}"), &games);
        assert_eq!(board.read_back(&text, &all, &format!("--format {format}")), all.len(), "{format}");
        match format {
            Format::Moves0 | Format::Moves36 => {}
            Format::Grid => assert_eq!(board.read_back(&text, &all, ""), all.len()),
            _ => drop(board.lines_read_back(&text, &all)),
        }
    }

    let states = board.write("convert --format moves --to state", &games);
    for flags in ["", "--weak", "--stats", "--json"] {
        // Early in a game, the limit gives bounds in the place of a score.
        let solve = |more: &str, input| board.write(&format!("solve --table-mb 1 {flags} {more}"), input);
        let early = solve("--time-limit 1e-9 --format moves", &games)
            + &solve("--time-limit 1e-9 --format state", &states);
        board.lines_read_back(&early, &all.repeat(2));
        let count = board.lines_read_back(&solve("--format moves", &late_games), &late);
        assert!(count > 0 || flags == "--stats", "solve {flags}");
    }

    let analyses = board.write("analyze --table-mb 1 --format moves --json", &late_games);
    assert!(board.lines_read_back(&analyses, &late) > 0);

    let links: String = (games.lines().zip(&all))
        .map(|(moves, position)| {
            let moves = Syntax::new(size, Some(Format::Moves)).parse(moves).unwrap().write(Format::Moves);
            format!("https://example.org/?pos={moves}&size={columns}x{rows}&connect={connect}&from={}&mode=play\n", position.stones() / 2)
        })
        .collect();
    assert_eq!(board.lines_read_back(&links, &all), all.len());

    let most = late.iter().map(Position::stones).min().unwrap().min(40);
    let sample = format!("sample --table-mb 1 --count 6 --stones {}..{most}", most - 1);
    // On a larger board these searches are too long for a quick test.
    if size.cells() <= 48 {
        let lines = board.write(&format!("{sample} --json"), "");
        let sampled = board.positions(&lines);
        assert_eq!(board.lines_read_back(&lines, &sampled), sampled.len());
        assert_eq!(board.read_back(&board.write(&sample, ""), &sampled, ""), sampled.len());

        let puzzles = "puzzles --table-mb 1 --count 2 --wins-in 1..2";
        let lines = board.write(&format!("{puzzles} --json"), "");
        let posed = board.positions(&lines);
        assert_eq!(board.lines_read_back(&lines, &posed), posed.len());
        board.lines_read_back(&board.write(puzzles, ""), &posed);
    }
}

#[test]
fn on_tiny_boards() {
    everything_reads_back(3, 3, 3);
    everything_reads_back(4, 4, 4);
    everything_reads_back(5, 4, 3);
}

#[test]
fn on_boards_with_a_digit_for_each_column() {
    everything_reads_back(7, 6, 4);
    everything_reads_back(6, 7, 5);
    everything_reads_back(9, 7, 6);
}

#[test]
fn on_wide_boards() {
    everything_reads_back(10, 3, 4);
    everything_reads_back(14, 3, 5);
    everything_reads_back(16, 7, 6);
}

#[test]
fn the_tables_of_analyze() {
    let mut random = TestRng::from_seed(RngAlgorithm::ChaCha, &[2; 32]);
    for (columns, rows, connect) in [(3, 3, 3), (4, 4, 4), (7, 6, 4), (6, 7, 5), (10, 3, 4), (16, 7, 6)] {
        let board = Board::new(columns, rows, connect);
        let late = (0..3).flat_map(|_| board.games(&mut random).into_iter().rev().take(5));
        // An analysis names its position, and draws it.
        let (games, twice): (String, Vec<_>) =
            late.map(|(moves, position)| (moves + "\n", [position; 2])).unzip();
        for flags in ["", "--explain"] {
            let tables = board.write(&format!("analyze --table-mb 1 --format moves {flags}"), &games);
            board.read_back(&tables, twice.as_flattened(), "");
        }
    }
}

#[test]
fn the_answers_of_pons() {
    let board = Board { size: Size::STANDARD, flags: String::new() };
    let mut random = TestRng::from_seed(RngAlgorithm::ChaCha, &[1; 32]);
    let is_quick = |stones| stones >= 30 || stones < 4 && cfg!(feature = "book");
    let games = (0..6).flat_map(|_| board.games(&mut random));
    let (games, positions): (String, Vec<_>) = games
        .filter(|(_, position)| position.ending().is_none() && is_quick(position.stones()))
        .map(|(moves, position)| {
            let digits = notation::parse(moves, Some(Format::Moves)).unwrap().write(Format::Moves);
            (format!("{}\n", digits.trim_start_matches('-')), position)
        })
        .unzip();
    for flags in ["", "-w", "-a", "-a -w"] {
        let answers = board.write(&format!("pons --table-mb 1 {flags}"), &games);
        let count = board.lines_read_back(&answers, &positions);
        // A short game with a sign for each column looks like a row of a board, and may be refused.
        assert!(
            count == positions.len() || flags == "-a -w" && count > positions.len() / 2,
            "{flags}: {count}"
        );
    }
}
