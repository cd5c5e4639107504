//! The C functions, called through their symbols as a C program would.

use super::letters;
use bestmove::ffi::Status;
use std::ffi::{CStr, c_char, c_void};
use std::ptr::{null, null_mut};

unsafe extern "C" {
    safe fn bestmove_last_error() -> *const c_char;
    fn bestmove_hanoi_count(discs: u32, high: *mut u64, low: *mut u64) -> Status;
    fn bestmove_hanoi_solve(discs: u32, buffer: *mut u8, capacity: usize) -> Status;
    fn bestmove_hanoi_stream_new(discs: u32, stream: *mut *mut c_void) -> Status;
    fn bestmove_hanoi_stream_read(
        stream: *mut c_void,
        buffer: *mut u8,
        capacity: usize,
        written: *mut usize,
    ) -> Status;
    fn bestmove_hanoi_stream_free(stream: *mut c_void);
    fn bestmove_hanoi_check(discs: u32, text: *const u8, len: usize, moves: *mut u64) -> Status;
    fn bestmove_hanoi_prove(discs: u32, optimum: *mut u64) -> Status;
}

fn last_error() -> String {
    // SAFETY: the text is valid until the next failed call on this thread.
    unsafe { CStr::from_ptr(bestmove_last_error()) }.to_str().unwrap().into()
}

#[test]
fn the_count_comes_in_two_halves() {
    let count = |discs| {
        let (mut high, mut low) = (7, 7);
        // SAFETY: both point to locals.
        (unsafe { bestmove_hanoi_count(discs, &mut high, &mut low) }, high, low)
    };
    assert_eq!(count(26), (Status::Ok, 0, 972_051));
    assert_eq!((count(83).1, count(84).1), (0, 1));
    let (_, high, low) = count(100);
    assert_eq!(u128::from(high) << 64 | u128::from(low), 90_784_201_346_668_086_450_793);
    assert_eq!(count(168), (Status::InvalidArgument, 7, 7));
    assert_eq!(last_error(), "168 discs are too many: the limit is 167");
}

#[test]
fn solve_needs_room_for_the_nul_and_writes_no_further() {
    let solve = |discs, capacity| {
        let mut buffer = *b"......";
        // SAFETY: no capacity below exceeds the buffer.
        (unsafe { bestmove_hanoi_solve(discs, buffer.as_mut_ptr(), capacity) }, buffer)
    };
    assert_eq!(solve(2, 4), (Status::Ok, *b"ABD\0.."));
    assert_eq!(solve(0, 6), (Status::Ok, *b"\0....."));
    assert_eq!(solve(167, 6), (Status::BufferTooSmall, *b"......"));
    assert_eq!(solve(2, 3), (Status::BufferTooSmall, *b"......"));
    assert_eq!(last_error(), "the answer needs 4 bytes with its NUL, but capacity is 3");
}

#[test]
fn a_stream_gives_the_same_moves_in_any_portions() {
    for capacity in [1, 1000, 5000, 14227, 20000] {
        let (mut stream, mut written) = (null_mut(), capacity);
        let (mut buffer, mut text) = (vec![0; capacity], Vec::<u8>::new());
        // SAFETY: the stream is live until it is freed, and the other pointers are to locals of the right size.
        unsafe {
            assert_eq!(bestmove_hanoi_stream_new(18, &mut stream), Status::Ok);
            let status = bestmove_hanoi_stream_read(stream, buffer.as_mut_ptr(), 0, &mut written);
            assert_eq!(status, Status::BufferTooSmall);
            while written == capacity {
                let status = bestmove_hanoi_stream_read(stream, buffer.as_mut_ptr(), capacity, &mut written);
                assert_eq!(status, Status::Ok);
                text.extend(&buffer[..written]);
            }
            bestmove_hanoi_stream_free(stream);
        }
        assert_eq!(text, letters(18).into_bytes());
    }
}

#[test]
fn check_gives_the_length_or_the_fault() {
    let check = |discs, text: &str| {
        let mut moves = 77;
        // SAFETY: the text has that length, and the number is a local.
        (unsafe { bestmove_hanoi_check(discs, text.as_ptr(), text.len(), &mut moves) }, moves)
    };
    assert_eq!(check(2, "Case #1\r\n2\r\nabd\r\n"), (Status::Ok, 3));
    assert_eq!(check(1, "AD"), (Status::Ok, 2));
    assert_eq!(check(200, "A"), (Status::InvalidArgument, 77));
    assert_eq!(check(2, "AB"), (Status::InvalidMoves, 77));
    assert_eq!(check(2, "ABB"), (Status::InvalidMoves, 77));
    assert_eq!(last_error(), "line 1, column 3: move 3 (B, peg 0 to peg 2) is illegal: peg 0 is empty");
}

#[test]
fn prove_gives_the_optimum() {
    let prove = |discs| {
        let mut optimum = 7;
        // SAFETY: the number is a local.
        (unsafe { bestmove_hanoi_prove(discs, &mut optimum) }, optimum)
    };
    assert_eq!(prove(14), (Status::Ok, 1723));
    assert_eq!(prove(31), (Status::InvalidArgument, 7));
}

#[test]
fn null_is_refused_by_name() {
    let refused =
        |status, name| assert_eq!((status, last_error()), (Status::NullPointer, format!("{name} is NULL")));
    let (mut number, mut size, mut byte, mut stream) = (7, 7, 7, null_mut());
    // SAFETY: each pointer is NULL, a live stream, or points to a local of the right size.
    unsafe {
        refused(bestmove_hanoi_count(1, null_mut(), &mut number), "high");
        refused(bestmove_hanoi_count(1, &mut number, null_mut()), "low");
        refused(bestmove_hanoi_solve(1, null_mut(), 9), "buffer");
        refused(bestmove_hanoi_check(1, null(), 0, &mut number), "text");
        refused(bestmove_hanoi_check(1, &byte, 1, null_mut()), "moves");
        refused(bestmove_hanoi_prove(1, null_mut()), "optimum");
        refused(bestmove_hanoi_stream_new(1, null_mut()), "stream");
        assert_eq!(bestmove_hanoi_stream_new(168, &mut stream), Status::InvalidArgument);
        refused(bestmove_hanoi_stream_read(stream, &mut byte, 1, &mut size), "stream");
        bestmove_hanoi_stream_free(stream);
        assert_eq!(bestmove_hanoi_stream_new(1, &mut stream), Status::Ok);
        refused(bestmove_hanoi_stream_read(stream, null_mut(), 1, &mut size), "buffer");
        refused(bestmove_hanoi_stream_read(stream, &mut byte, 1, null_mut()), "written");
        bestmove_hanoi_stream_free(stream);
    }
    assert_eq!((number, size, byte), (7, 7, 7));
}
