//! A share with its confidence interval.

use serde::Serialize;
use std::fmt;

/// The normal quantile for 95%.
const Z: f64 = 1.959_963_984_540_054;

/// A share from 0 to 1, with its 95% interval. It prints in per cent, or as `-` if there was no trial.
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
    /// So many successes in so many independent trials, with Wilson's interval.
    pub fn new(count: f64, total: usize) -> Self {
        Self::wilson(count, total, total as f64)
    }

    /// From the successes and the trials of each game. Trials from one game are alike, and so say less than
    /// independent ones. So it counts as many as would vary as much.
    pub fn by_games(games: impl Iterator<Item = (usize, usize)> + Clone) -> Self {
        let games = games.filter(|&(_, trials)| trials > 0);
        let (number, count, total) =
            games.clone().fold((0, 0, 0), |sums, game| (sums.0 + 1, sums.1 + game.0, sums.2 + game.1));
        let (count, trials) = (count as f64, total as f64);
        if number == total || number == 1 {
            return Self::wilson(count, total, number as f64);
        }
        let (share, freedom) = (count / trials, number as f64 - 1.0);
        let squares: f64 = games.map(|(count, trials)| (count as f64 - share * trials as f64).powi(2)).sum();
        // Without a spread there is no sign of how alike they are.
        let inflation = squares * (freedom + 1.0) / freedom / (count * (1.0 - share));
        let inflation = if inflation > 0.0 { inflation } else { 1.0 };
        Self::wilson(count, total, trials / inflation * (Z / student(freedom)).powi(2))
    }

    /// From the points of each pair of games with one opening, or of each game where `games_each` is 1.
    ///
    /// The spread also counts one imagined result that is a quarter off the mean. Without it, a run of
    /// draws would have an interval of no width.
    pub fn by_openings(points: impl Iterator<Item = f64> + Clone, games_each: usize) -> Self {
        let (number, count) = (points.clone().count(), points.clone().sum::<f64>());
        let (total, openings) = (number * games_each, number as f64);
        let share = count / total as f64;
        let squares: f64 = points.map(|points| (points / games_each as f64 - share).powi(2)).sum();
        let margin = student(openings) * (squares + 0.25f64.powi(2)).sqrt() / openings;
        let trials = share * (1.0 - share) * (Z / margin).powi(2);
        Self::wilson(count, total, if trials > 0.0 { trials } else { total as f64 })
    }

    fn wilson(count: f64, total: usize, trials: f64) -> Self {
        let share = count / total as f64;
        let margin = Z * (trials * share * (1.0 - share) + Z * Z / 4.0).sqrt();
        let end = |margin: f64| (trials * share + Z * Z / 2.0 + margin) / (trials + Z * Z);
        let low = if count == 0.0 { 0.0 } else { end(-margin) };
        Self { count, total, share, low, high: if count == total as f64 { 1.0 } else { end(margin) } }
    }
}

/// Student's quantile for 95%, by Fisher's series in the degrees of freedom. From 2 on it is good to 1%.
fn student(freedom: f64) -> f64 {
    [1.5895, 2.5558, 2.8225, 2.3723, Z].into_iter().fold(0.0, |sum, term| sum / freedom + term)
}

impl fmt::Display for Share {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [share, low, high] = [self.share, self.low, self.high].map(|share| 100.0 * share);
        if self.total == 0 { f.write_str("-") } else { write!(f, "{share:.1}% ({low:.1}-{high:.1})") }
    }
}
