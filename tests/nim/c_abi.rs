//! The C functions, called through their symbols.

use bestmove::ffi::Status;
use std::ffi::{CStr, c_char};
use std::ptr::{null, null_mut};

unsafe extern "C" {
    fn bestmove_nim_solve(piles: *const u64, count: usize, stones: *mut u64) -> Status;
    fn bestmove_nim_plan(piles: *const u64, count: usize, stones: *mut u64, final_piles: *mut u64) -> Status;
    safe fn bestmove_last_error() -> *const c_char;
}

const UNTOUCHED: u64 = 99;

/// The status, stones and final piles, on which both functions must agree.
fn call(piles: &[u64]) -> (Status, u64, Vec<u64>) {
    let (mut alone, mut stones, mut after) = (UNTOUCHED, UNTOUCHED, vec![UNTOUCHED; piles.len()]);
    // SAFETY: both arrays hold `piles.len()` values.
    let (solved, planned) = unsafe {
        (
            bestmove_nim_solve(piles.as_ptr(), piles.len(), &mut alone),
            bestmove_nim_plan(piles.as_ptr(), piles.len(), &mut stones, after.as_mut_ptr()),
        )
    };
    assert_eq!((solved, alone), (planned, stones));
    (planned, stones, after)
}

fn message() -> String {
    // SAFETY: the library gives a C string, which is copied before the next call.
    unsafe { CStr::from_ptr(bestmove_last_error()) }.to_str().unwrap().into()
}

#[test]
fn answers_and_plans() {
    assert_eq!(call(&[1, 11, 11]), (Status::Ok, 3, vec![1, 13, 12]));
    assert_eq!(call(&[6, 0]), (Status::Ok, 6, vec![6, 6]));
    assert_eq!(call(&[]), (Status::Ok, 0, vec![]));
}

#[test]
fn a_plan_may_replace_its_piles() {
    let (mut piles, mut stones) = ([7, 1, 7], 0);
    let pointer = piles.as_mut_ptr();
    // SAFETY: the array holds three values.
    let status = unsafe { bestmove_nim_plan(pointer, 3, &mut stones, pointer) };
    assert_eq!((status, stones, piles), (Status::Ok, 3, [9, 1, 8]));
}

#[test]
fn a_failure_gives_its_reason_and_writes_nothing() {
    assert_eq!(call(&[5]), (Status::NoPlan, UNTOUCHED, vec![UNTOUCHED]));
    assert!(message().contains("single pile"));
    assert_eq!(call(&[1, 1 << 62]), (Status::InvalidArgument, UNTOUCHED, vec![UNTOUCHED; 2]));
    assert!(message().starts_with("piles[1] is 4611686018427387904"));
}

#[test]
fn null_and_impossible_counts_are_refused() {
    let (piles, mut stones, mut after) = ([1, 2].as_ptr(), UNTOUCHED, [UNTOUCHED; 2]);
    let null_was = |status, name: &str| {
        assert_eq!((status, message()), (Status::NullPointer, format!("{name} is NULL")))
    };
    // SAFETY: each pointer is NULL or valid, and the one false count is refused before any access.
    unsafe {
        null_was(bestmove_nim_solve(null(), 0, &mut stones), "piles");
        null_was(bestmove_nim_solve(piles, 2, null_mut()), "stones");
        null_was(bestmove_nim_plan(null(), 2, &mut stones, after.as_mut_ptr()), "piles");
        null_was(bestmove_nim_plan(piles, 2, null_mut(), after.as_mut_ptr()), "stones");
        null_was(bestmove_nim_plan(piles, 2, &mut stones, null_mut()), "final_piles");
        assert_eq!(bestmove_nim_solve(piles, usize::MAX, &mut stones), Status::InvalidArgument);
    }
    assert_eq!((stones, after), (UNTOUCHED, [UNTOUCHED; 2]));
}
