//! Figures from a sample of games, and how far they can be trusted.

use distrs::StudentsT;

/// The standard errors on each side of a 95% interval, for the normal distribution.
const Z: f64 = 1.959_963_984_540_054;

/// A figure measured by sampling.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Estimate {
    value: f64,
    low: f64,
    high: f64,
    /// Half the width of the interval, before it is cut to the values that are possible.
    margin: f64,
}

impl Estimate {
    /// What was measured.
    pub fn value(&self) -> f64 {
        self.value
    }

    /// The ends of its 95% confidence interval. A mean of one game has no finite upper end.
    pub fn interval(&self) -> (f64, f64) {
        (self.low, self.high)
    }

    /// The estimate of a ratio that is a share.
    pub(super) fn at_most_one(self) -> Self {
        if self.high.is_finite() { Self { high: self.high.min(1.0), ..self } } else { self }
    }
}

#[doc(hidden)]
impl Estimate {
    /// The share that `count` is of `trials`, with Wilson's interval; none without a trial.
    pub fn share(count: u64, trials: u64) -> Option<Self> {
        let n = (trials > 0).then_some(trials as f64)?;
        let (value, pull) = (count as f64 / n, Z * Z / n);
        let middle = (value + pull / 2.0) / (1.0 + pull);
        let margin = Z * ((value * (1.0 - value) + pull / 4.0) / n).sqrt() / (1.0 + pull);
        let low = if count == 0 { 0.0 } else { middle - margin };
        let high = if count == trials { 1.0 } else { middle + margin };
        Some(Self { value, low, high, margin })
    }

    /// The standard error that an interval of this width implies.
    pub fn standard_error(&self) -> f64 {
        self.margin / Z
    }
}

/// The sums behind "so many `x` for each `y`", where each game gives one of both. Throws in one
/// game are not independent, so the error is judged from game to game.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Ratio {
    games: u64,
    x: u64,
    y: u64,
    xx: u128,
    xy: u128,
    yy: u128,
}

impl Ratio {
    pub fn count(&mut self, x: u64, y: u64) {
        let product = |a: u64, b: u64| u128::from(a) * u128::from(b);
        self.add(&Self { games: 1, x, y, xx: product(x, x), xy: product(x, y), yy: product(y, y) });
    }

    pub fn add(&mut self, other: &Self) {
        self.games += other.games;
        self.x += other.x;
        self.y += other.y;
        self.xx += other.xx;
        self.xy += other.xy;
        self.yy += other.yy;
    }

    /// The standard deviation of a game's `x` from what its `y` would suggest.
    pub fn deviation(&self) -> Option<f64> {
        let ratio = self.x as f64 / self.y as f64;
        let squares = self.xx as f64 - ratio * (2.0 * self.xy as f64 - ratio * self.yy as f64);
        (self.games > 1 && self.y > 0).then(|| (squares.max(0.0) / (self.games - 1) as f64).sqrt())
    }

    /// The ratio, with an interval by Student's t.
    pub fn estimate(&self) -> Option<Estimate> {
        let y = (self.y > 0).then_some(self.y as f64)?;
        let value = self.x as f64 / y;
        let games = self.games as f64;
        let margin = self.deviation().map_or(f64::INFINITY, |deviation| {
            StudentsT::ppf(0.975, games - 1.0) * deviation * games.sqrt() / y
        });
        Some(Estimate { value, low: (value - margin).max(0.0), high: value + margin, margin })
    }
}

/// The sums behind the mean of a number that may be negative, and of any size.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Mean {
    games: u64,
    sum: i128,
    /// It saturates, which gives the same in any order.
    squares: u128,
}

impl Mean {
    pub fn count(&mut self, value: i64) {
        let squares = u128::from(value.unsigned_abs()).pow(2);
        self.add(&Self { games: 1, sum: value.into(), squares });
    }

    pub fn add(&mut self, other: &Self) {
        self.games += other.games;
        self.sum += other.sum;
        self.squares = self.squares.saturating_add(other.squares);
    }

    /// The mean, with an interval by Student's t.
    pub fn estimate(&self) -> Option<Estimate> {
        let games = (self.games > 0).then_some(self.games as f64)?;
        let value = self.sum as f64 / games;
        // The spread is taken about a whole number near the mean, so that large values lose nothing.
        let pivot = self.sum / i128::from(self.games);
        let rest = self.sum - pivot * i128::from(self.games);
        let shift = pivot.unsigned_abs().checked_mul((self.sum + rest).unsigned_abs());
        let spread = shift.and_then(|shift| self.squares.checked_sub(shift));
        let margin = match spread.filter(|_| self.games > 1 && self.squares < u128::MAX) {
            Some(spread) => {
                let variance = (spread as f64 - (rest as f64).powi(2) / games) / (games - 1.0);
                StudentsT::ppf(0.975, games - 1.0) * (variance.max(0.0) / games).sqrt()
            }
            None => f64::INFINITY,
        };
        Some(Estimate { value, low: value - margin, high: value + margin, margin })
    }
}
