//! Long searches: their progress, and their checkpoints.

use super::boards::polls;
use super::support::solver;
use bestmove::connect4::{Budget, Checkpoint, CheckpointError, Position, Size};
use std::sync::{Arc, Mutex};

fn empty() -> Position {
    Position::empty(Size::new(6, 6, 4).unwrap())
}

#[test]
fn a_search_resumes_from_its_checkpoint_with_any_options() {
    let folder = tempfile::tempdir().unwrap();
    let run = |threads, budget: &Budget| {
        let checkpoint = Checkpoint::open(&folder.path().join("saved"), empty().size()).unwrap();
        let mut solver = solver(|options| options.threads = threads);
        solver.set_checkpoint(&checkpoint);
        solver.clear();
        let bounds = solver.within(budget).solve(&empty()).unwrap().bounds;
        (bounds, solver.nodes())
    };
    let mut fresh = solver(|_| {});
    let score = fresh.solve(&empty()).unwrap().bounds;
    assert_ne!(run(1, &polls(fresh.nodes() / 1024 * 3 / 4)).0, score);
    let (resumed, again) = (run(1, &Budget::default()), run(2, &Budget::default()));
    assert_eq!((resumed.0, again.0), (score, score));
    assert!(resumed.1 < fresh.nodes(), "{resumed:?}, {}", fresh.nodes());
    // The first fact is saved at once, and the others only when the checkpoint is dropped.
    assert!(std::fs::metadata(folder.path().join("saved")).unwrap().len() > 300);
}

#[test]
fn another_file_is_refused_and_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("saved");
    Checkpoint::open(&path, empty().size()).unwrap();
    let good = std::fs::read(&path).unwrap();
    assert!(matches!(Checkpoint::open(&path, Size::STANDARD), Err(CheckpointError::OtherBoard(..))));
    let newer = [&good[..8], &[2], &good[9..]].concat();
    for (bytes, cause) in
        [(&b"my notes"[..], "another format"), (&good[..good.len() - 1], "damaged"), (&newer, "later")]
    {
        std::fs::write(&path, bytes).unwrap();
        assert!(Checkpoint::open(&path, empty().size()).unwrap_err().to_string().contains(cause));
        assert_eq!(std::fs::read(&path).unwrap(), bytes);
    }
    let nowhere = Checkpoint::open(&folder.path().join("no/such"), Size::STANDARD);
    assert!(matches!(nowhere, Err(CheckpointError::Write(..))));
}

#[test]
fn a_monitor_sees_true_bounds_close_in_and_the_nodes_grow() {
    let mut solver = solver(|_| {});
    let (monitor, seen) = (solver.monitor(), Arc::new(Mutex::new(Vec::new())));
    let log = Arc::clone(&seen);
    let watch = Budget::default().with_stop(move || {
        log.lock().unwrap().extend(monitor.progress());
        false
    });
    let score = solver.within(&watch).solve(&empty()).unwrap().bounds.lower;
    let seen = seen.lock().unwrap();
    assert!(
        seen.iter()
            .all(|now| now.position == empty() && (now.bounds.lower..=now.bounds.upper).contains(&score))
    );
    assert!(seen.is_sorted_by(|a, b| a.nodes <= b.nodes && a.bounds.lower <= b.bounds.lower));
    let (first, last) = (seen[0], seen[seen.len() - 1]);
    assert!(first.bounds != last.bounds && (solver.nodes() / 2..=solver.nodes()).contains(&last.nodes));
    assert_eq!(solver.monitor().progress(), None);
}

#[test]
fn one_search_at_a_time_has_a_checkpoint() {
    let folder = tempfile::tempdir().unwrap();
    let open = || Checkpoint::open(&folder.path().join("saved"), empty().size());
    let mut solver = solver(|_| {});
    solver.set_checkpoint(&open().unwrap());
    assert!(matches!(open(), Err(CheckpointError::Busy(_))));
    drop(solver);
    assert!(open().is_ok());
}

#[cfg(unix)]
#[test]
fn the_first_save_that_fails_stops_the_search_and_is_told() {
    for threads in [1, 2] {
        let (folder, mut solver) =
            (tempfile::tempdir().unwrap(), solver(|options| options.threads = threads));
        let checkpoint = Checkpoint::open(&folder.path().join("saved"), empty().size()).unwrap();
        solver.set_checkpoint(&checkpoint);
        std::fs::remove_dir_all(&folder).unwrap();
        assert_eq!(solver.solve(&empty()).unwrap().bounds.score(), None);
        std::fs::create_dir(&folder).unwrap();
        assert!(matches!(checkpoint.save(), Err(CheckpointError::Write(..))));
        assert!(solver.solve(&empty()).unwrap().bounds.score().is_some() && checkpoint.save().is_ok());
    }
}
