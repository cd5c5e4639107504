//! Progress bars, drawn on standard error and only when that is a terminal.

use indicatif::{ProgressBar, ProgressStyle};

/// A bar for `total` steps that shows its message and the time left, and is erased when dropped.
pub fn bar(total: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{msg} [{wide_bar}] {human_pos}/{human_len}, {eta} left")
        .expect("the template is well formed")
        .progress_chars("=> ");
    ProgressBar::new(total).with_style(style)
}
