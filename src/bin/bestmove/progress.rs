//! What someone who waits gets on standard error: a bar on a terminal, and anywhere, advice and early results.

use crate::background;
use crate::failure::report;
use crate::source::StoredFile;
use indicatif::{HumanCount, ProgressBar, ProgressStyle};
use std::collections::BTreeMap;
use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

/// How long a batch runs before it gets a bar.
const PATIENCE: Duration = Duration::from_millis(500);

/// How long a command works with no answer before it gives advice.
const LONG_WAIT: Duration = Duration::from_secs(4);

/// How long a log waits for the next line about a search.
const LOG_EVERY: Duration = Duration::from_secs(10);

/// Says how far a long search has come, if there is one.
type Watcher = Box<dyn FnMut() -> Option<String> + Send>;

/// A bar for `total` steps that shows its message and the time left, and is erased when dropped.
pub fn bar(total: u64) -> ProgressBar {
    ProgressBar::new(total).with_style(style("{msg} [{wide_bar}] {human_pos}/{human_len}, {eta} left"))
}

/// Gives advice after a long wait, unless what it returns has been dropped by then.
pub fn remind(bar: &ProgressBar, advice: String) -> Sender<()> {
    let ((waiting, ended), bar) = (mpsc::channel(), bar.downgrade());
    // The work matters more than the advice, so it goes on without the thread.
    let _ = background::spawn(move || {
        if ended.recv_timeout(LONG_WAIT) == Err(RecvTimeoutError::Timeout) {
            bar.upgrade().inspect(|bar| bar.suspend(|| report(format_args!("still at work: {advice}"))));
        }
    });
    waiting
}

fn style(template: &str) -> ProgressStyle {
    ProgressStyle::with_template(template).expect("the template is well formed").progress_chars("=> ")
}

/// Where a batch ends.
pub enum Total {
    Known(u64),
    /// At the last line of a file. The lines are counted only if a bar is drawn.
    LinesOf(StoredFile),
    Unknown,
}

/// The progress of a batch of positions. It shows only while the batch keeps the program busy.
pub struct Batch {
    /// `None` if nothing is to be drawn.
    total: Option<Total>,
    bar: Option<ProgressBar>,
    busy_since: Instant,
    reached: u64,
    done: u64,
    stdout_is_terminal: bool,
    search: Watcher,
    /// When the log last had a line, if it is to have any.
    logged_at: Option<Instant>,
    /// When it last gave an answer or waited for input.
    silent_since: Instant,
    /// What is said after a long wait, once.
    pub advice: Option<&'static str>,
    /// What is proven of the answers that are not whole, by their places. It is said after a long wait.
    early: BTreeMap<u64, Vec<String>>,
    /// Whether the program is waiting for input.
    pub waiting: bool,
}

impl Batch {
    pub fn new(total: Total) -> Self {
        Self {
            total: io::stderr().is_terminal().then_some(total),
            bar: None,
            busy_since: Instant::now(),
            reached: 0,
            done: 0,
            stdout_is_terminal: io::stdout().is_terminal(),
            search: Box::new(|| None),
            logged_at: None,
            silent_since: Instant::now(),
            advice: None,
            early: BTreeMap::new(),
            waiting: false,
        }
    }

    pub fn watch(&mut self, search: Watcher, in_a_log: bool) {
        (self.search, self.logged_at) = (search, (in_a_log && self.total.is_none()).then(Instant::now));
    }

    /// Counts the position at this line or argument as done.
    pub fn advance(&mut self, place: u64) {
        (self.reached, self.done) = (place, self.done + 1);
        while self.early.first_key_value().is_some_and(|(&first, _)| first <= place) {
            self.early.pop_first();
        }
    }

    /// Keeps a part of the answer for this line or argument, in case the rest takes long.
    pub fn add_early(&mut self, place: u64, result: String) {
        self.early.entry(place).or_default().push(result);
    }

    /// What is due to someone who has waited until now.
    fn overdue(&mut self, now: Instant) -> Vec<String> {
        if self.waiting {
            self.silent_since = now;
        }
        if now < self.silent_since + LONG_WAIT {
            return Vec::new();
        }
        let done =
            if self.done > 0 { format!(", with {} done", HumanCount(self.done)) } else { String::new() };
        let advice = self.advice.take().map(|advice| format!("still at work{done}: {advice}"));
        let early = std::mem::take(&mut self.early).into_values().flatten();
        advice.into_iter().chain(early.map(|result| format!("so far, {result}"))).collect()
    }

    /// Draws the bar, if it is due. To be called many times a second.
    pub fn tick(&mut self) {
        // It is asked every time, so that it sees when a search begins.
        let search = (self.search)();
        if self.logged_at.is_some_and(|then| then.elapsed() >= LOG_EVERY) {
            self.logged_at = Some(Instant::now());
            search.iter().for_each(report);
        }
        for message in self.overdue(Instant::now()) {
            self.suspend(|| report(message));
        }
        let Some(total) = &self.total else { return };
        if self.waiting && matches!(total, Total::Unknown) {
            self.busy_since = Instant::now();
            self.erase();
        } else if self.busy_since.elapsed() >= PATIENCE {
            // The search comes last, where a narrow terminal cuts it short.
            let (has_length, template) = match total {
                Total::Known(2..) | Total::LinesOf(_) => {
                    (true, "{prefix} [{bar:16}] {human_pos}/{human_len}, {eta} left {wide_msg}")
                }
                _ if self.done == 0 && search.is_some() => (false, "{wide_msg}"),
                _ => (false, "{prefix}, {elapsed_precise} {wide_msg}"),
            };
            let bar = self.bar.get_or_insert_with(|| {
                if has_length { ProgressBar::new(total.count()) } else { ProgressBar::no_length() }
            });
            bar.set_style(style(template));
            bar.set_prefix(format!("{} done", HumanCount(self.done)));
            bar.set_message(search.unwrap_or_default());
            bar.set_position(self.reached);
        }
    }

    /// Takes the bar off the screen while a message is printed.
    pub fn suspend<T>(&self, print: impl FnOnce() -> T) -> T {
        match &self.bar {
            Some(bar) => bar.suspend(print),
            None => print(),
        }
    }

    /// As `suspend`, if standard output is on the screen too.
    pub fn suspend_for_stdout<T>(&mut self, print: impl FnOnce() -> T) -> T {
        let printed = if self.stdout_is_terminal { self.suspend(print) } else { print() };
        self.silent_since = Instant::now();
        printed
    }

    /// Erases the bar for good.
    pub fn finish(&mut self) {
        (self.total, self.logged_at, self.advice) = (None, None, None);
        self.early.clear();
        self.erase();
    }

    fn erase(&mut self) {
        self.bar.take().inspect(|bar| bar.finish_and_clear());
    }
}

impl Total {
    fn count(&self) -> u64 {
        match self {
            Self::Known(total) => *total,
            Self::LinesOf(file) => file.count_lines().unwrap_or(0),
            Self::Unknown => 0,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_long_wait_gets_advice_and_the_early_results_of_open_answers() {
        let mut batch = Batch::new(Total::Unknown);
        let (start, late) = (batch.silent_since, batch.silent_since + LONG_WAIT);
        batch.advice = Some("advice");
        batch.add_early(1, "answered".into());
        batch.add_early(2, "open".into());
        batch.advance(1);
        assert!(batch.overdue(start).is_empty());
        assert_eq!(batch.overdue(late), ["still at work, with 1 done: advice", "so far, open"]);
        assert!(batch.overdue(late).is_empty());
        (batch.advice, batch.waiting) = (Some("advice"), true);
        assert!(batch.overdue(late + LONG_WAIT).is_empty());
    }
}
