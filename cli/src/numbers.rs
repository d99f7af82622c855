//! Numbers as people read them.

use mehen::sim::Estimate;

/// A share in percent, with more places where it would otherwise read as none or all.
pub fn percent(share: f64) -> String {
    let margin = 100.0 * share.min(1.0 - share);
    format!("{:.*}%", places(margin, 1), 100.0 * share.min(1.0))
}

/// A mean, with more places where it is small.
pub fn mean(value: f64) -> String {
    format!("{value:.*}", places(value.abs(), if value.abs() < 10.0 { 2 } else { 1 }))
}

/// Enough decimal places for two digits of a small number.
fn places(value: f64, least: usize) -> usize {
    if value > 0.0 && value < 0.1 { (1.0 - value.log10().floor()) as usize } else { least }
}

/// An estimate's value and its interval, each written by `show`.
pub fn with_interval(estimate: Option<Estimate>, show: fn(f64) -> String) -> [String; 2] {
    let Some(estimate) = estimate else { return ["-".to_owned(), String::new()] };
    let (low, high) = estimate.interval();
    let interval = high.is_finite().then(|| format!("{} to {}", show(low), show(high)));
    [show(estimate.value()), interval.unwrap_or_default()]
}

/// A number, and the most that it can be off by.
#[derive(Clone, Copy)]
pub struct Bounded {
    pub value: f64,
    pub error: f64,
}

impl Bounded {
    pub fn percent(self) -> Self {
        let value = 100.0 * self.value;
        let rounding = self.value.mul_add(100.0, -value).abs();
        Self { value, error: 100.0 * self.error + rounding }
    }

    /// The number to eight decimal places, or to as many digits as are certain.
    pub fn digits(self) -> String {
        if self.value < 0.0 {
            let size = self.negated().digits();
            return if size.parse() == Ok(0.0) { size } else { format!("-{size}") };
        }
        if self.value == 0.0 && self.error == 0.0 {
            return "0".to_owned();
        }
        let tiny = (self.value < 1e-8).then(|| self.scientific(2)).flatten();
        let text = tiny.or_else(|| self.decimal(8)).or_else(|| self.scientific(15));
        text.unwrap_or_else(|| format!("{:.0e}", self.value))
    }

    /// The number with only its certain digits, and a bound that takes in that rounding.
    pub fn rounded(self) -> Self {
        if self.error == 0.0 {
            return self;
        } else if self.value < 0.0 {
            return self.negated().rounded().negated();
        }
        let text = self.scientific(15).or_else(|| self.decimal(15));
        let value = text.and_then(|text| text.parse().ok()).unwrap_or(self.value);
        let error = self.error + (value - self.value).abs() + value * f64::EPSILON / 2.0;
        Self { value, error: Self { value, error }.short_error() }
    }

    /// The error, rounded up to one digit.
    pub fn short_error(self) -> f64 {
        let exponent = self.error.log10().floor();
        let digit = (self.error / 10f64.powf(exponent)).floor() + 1.0;
        format!("{digit}e{exponent}").parse().unwrap_or(self.error)
    }

    /// Never a negative zero.
    fn negated(self) -> Self {
        Self { value: 0.0 - self.value, ..self }
    }

    fn decimal(self, places: usize) -> Option<String> {
        (0..=places).rev().find_map(|places| self.certain(|it| format!("{it:.places$}")))
    }

    fn scientific(self, digits: usize) -> Option<String> {
        (0..digits).rev().find_map(|places| self.certain(|it| format!("{it:.places$e}")))
    }

    /// The text of the number, if every number within its bounds has the same.
    fn certain(self, show: impl Fn(f64) -> String) -> Option<String> {
        if self.error == 0.0 {
            return Some(show(self.value));
        }
        let low = show((self.value - self.error).next_down().max(0.0));
        (low == show((self.value + self.error).next_up())).then_some(low)
    }
}
