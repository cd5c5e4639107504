//! Many positions at once: a thread for each, with the results in input order.

use super::Solver;
use super::budget::Canceller;
use super::threads::{WAIT_BETWEEN_POLLS, on_threads};
use std::collections::VecDeque;
use std::ops::ControlFlow;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};

/// How many results may wait behind a slow one. It bounds the memory of a batch of any length.
const WINDOW: usize = 1 << 14;

impl Solver {
    /// Runs `work` on each input and hands the results to `emit`, in input order, each as soon as it can.
    ///
    /// Each of the solver's threads takes one input at a time, and gives `work` a solver of one thread that
    /// shares this one's table, books and canceller. Each input has the time limit, or the budget under way,
    /// afresh. Inputs are read only as they are needed. Once `emit` breaks, it is not called again and the searches under way are stopped.
    ///
    /// ```
    /// use bestmove::connect4::{Options, Position, Solver};
    /// use std::ops::ControlFlow;
    ///
    /// let positions = [Position::from_state("0305146a032501")?; 3];
    /// let mut solutions = Vec::new();
    /// Solver::new(&Options::default())?.batch(positions.iter(), Solver::solve, |solution| {
    ///     solutions.push(solution);
    ///     ControlFlow::Continue(())
    /// });
    /// assert_eq!(solutions.len(), 3);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn batch<T, R: Send>(
        &mut self,
        mut inputs: impl Iterator<Item = T> + Send,
        work: impl Fn(&mut Solver, T) -> R + Sync,
        mut emit: impl FnMut(R) -> ControlFlow<()> + Send,
    ) {
        self.run_batch(&mut inputs, &work, &mut emit);
    }

    /// It is compiled once for each type of input and result, and not for each call.
    fn run_batch<T, R: Send>(
        &mut self,
        mut inputs: &mut (dyn Iterator<Item = T> + Send),
        work: &(dyn Fn(&mut Solver, T) -> R + Sync),
        emit: &mut (dyn FnMut(R) -> ControlFlow<()> + Send),
    ) {
        let work = |solver: &mut Solver, input| {
            solver.meter.restart();
            work(solver, input)
        };
        let (mut solver, mut window) = (self.as_one_call(), VecDeque::new());
        if solver.helpers.is_empty() || window.try_reserve_exact(WINDOW).is_err() {
            let _ = (&mut inputs).try_for_each(|input| emit(work(&mut solver, input)));
            return;
        }
        let (meter, stop_searches) = solver.meter.with_own_canceller();
        let (inputs, queue) =
            (Mutex::new(inputs.fuse().enumerate()), Queue::new(window, emit, stop_searches));
        let mut solver = solver.metered(meter.clone());
        let (helpers, shared) = (std::mem::take(&mut solver.helpers), &solver.shared);
        let alone = |own| Self { shared: shared.clone(), own, helpers: Vec::new(), meter: meter.clone() };
        let mut others: Vec<_> = helpers.into_iter().map(alone).collect();
        on_threads(&mut *solver, &mut others, &meter, &|solver| {
            let _wake_the_others = AbandonOnPanic(&queue);
            while !queue.is_abandoned() {
                let Some((place, input)) = lock(&inputs).next() else { break };
                let result = work(solver, input);
                queue.deliver(place, result, || _ = solver.meter.is_signalled());
            }
        });
        solver.helpers = others.into_iter().map(|other| other.own).collect();
    }
}

/// A panic elsewhere abandons the batch and is passed on by the scope, so poison adds nothing.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Puts results back in order.
struct Queue<R, E> {
    waiting: Mutex<Waiting<R, E>>,
    advanced: Condvar,
    /// Cancelled once nobody wants more results.
    searches: Canceller,
}

struct Waiting<R, E> {
    /// The place in the input of `results[0]`.
    next: usize,
    results: VecDeque<Option<R>>,
    emit: E,
}

impl<R, E: FnMut(R) -> ControlFlow<()>> Queue<R, E> {
    fn new(results: VecDeque<Option<R>>, emit: E, searches: Canceller) -> Self {
        let waiting = Mutex::new(Waiting { next: 0, results, emit });
        Self { waiting, advanced: Condvar::new(), searches }
    }

    /// A solver that is cancelled still answers every input, so that alone does not count.
    fn is_abandoned(&self) -> bool {
        self.searches.is_cancelled_itself()
    }

    fn deliver(&self, place: usize, result: R, while_waiting: impl Fn()) {
        let going = || !self.is_abandoned();
        let mut waiting = lock(&self.waiting);
        while place >= waiting.next + WINDOW {
            if !going() {
                return;
            }
            drop(self.advanced.wait_timeout(waiting, WAIT_BETWEEN_POLLS));
            while_waiting();
            waiting = lock(&self.waiting);
        }
        let slot = place - waiting.next;
        if waiting.results.len() <= slot {
            waiting.results.resize_with(slot + 1, || None);
        }
        waiting.results[slot] = Some(result);
        while going()
            && let Some(result) = waiting.results.front_mut().and_then(Option::take)
        {
            waiting.results.pop_front();
            waiting.next += 1;
            if (waiting.emit)(result).is_break() {
                self.searches.cancel();
            }
        }
        if slot == 0 {
            self.advanced.notify_all();
        }
    }
}

/// Without it, the other threads would wait for ever for a result that is not coming.
struct AbandonOnPanic<'a, R, E>(&'a Queue<R, E>);

impl<R, E> Drop for AbandonOnPanic<'_, R, E> {
    fn drop(&mut self) {
        if std::thread::panicking() {
            let _no_waiter_misses_it = lock(&self.0.waiting);
            self.0.searches.cancel();
            self.0.advanced.notify_all();
        }
    }
}
