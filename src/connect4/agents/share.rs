//! A share with its confidence interval.

use serde::Serialize;
use std::fmt;

/// The normal quantile for 95%.
const Z: f64 = 1.959_963_984_540_054;

/// A share from 0 to 1, with Wilson's 95% interval. It prints in per cent, or as `-` if there was no trial.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Share {
    /// The successes. In a match, a draw is half of one.
    pub count: f64,
    /// The trials.
    pub total: usize,
    /// Their ratio, or NaN.
    pub share: f64,
    /// The lower end of the interval.
    pub low: f64,
    /// The upper end.
    pub high: f64,
}

impl Share {
    /// So many successes in so many trials.
    pub fn new(count: f64, total: usize) -> Self {
        let (trials, share) = (total as f64, count / total as f64);
        let margin = Z * (count * (1.0 - share) + Z * Z / 4.0).sqrt();
        let end = |margin: f64| (count + Z * Z / 2.0 + margin) / (trials + Z * Z);
        let low = if count == 0.0 { 0.0 } else { end(-margin) };
        Self { count, total, share, low, high: if count == trials { 1.0 } else { end(margin) } }
    }
}

impl fmt::Display for Share {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [share, low, high] = [self.share, self.low, self.high].map(|share| 100.0 * share);
        if self.total == 0 { f.write_str("-") } else { write!(f, "{share:.1}% ({low:.1}-{high:.1})") }
    }
}
