//! Double-double arithmetic: about 31 digits, as the unevaluated sum of two `f64`s.

use std::ops::{Add, AddAssign, Mul, MulAssign, Sub};

#[derive(Clone, Copy, Default)]
pub(in crate::analysis::solve) struct DoubleDouble {
    /// The nearest `f64`.
    pub high: f64,
    low: f64,
}

impl DoubleDouble {
    /// A bound on the relative error of one operation.
    pub const ROUNDING: f64 = 4.0 * f64::EPSILON * f64::EPSILON;

    pub fn parts(self) -> [f64; 2] {
        [self.high, self.low]
    }

    pub fn from_parts([high, low]: [f64; 2]) -> Self {
        Self { high, low }
    }

    /// The exact sum, by Knuth's TwoSum.
    fn sum(a: f64, b: f64) -> Self {
        let high = a + b;
        let of_b = high - a;
        Self { high, low: (a - (high - of_b)) + (b - of_b) }
    }

    /// One step of Newton's method from the reciprocal in `f64`.
    pub fn recip(self) -> Self {
        let guess = self.high.recip();
        (Self::from(1.0) - self * guess) * guess + guess
    }

    /// Rounds up if `direction` is 1, and down if it is -1.
    pub fn round_toward(self, direction: f64) -> f64 {
        let falls_short = self.low * direction > 0.0;
        if falls_short { direction * (direction * self.high).next_up() } else { self.high }
    }
}

impl From<f64> for DoubleDouble {
    fn from(high: f64) -> Self {
        Self { high, low: 0.0 }
    }
}

impl From<u64> for DoubleDouble {
    fn from(number: u64) -> Self {
        let low = number & u64::from(u32::MAX);
        Self::sum((number - low) as f64, low as f64)
    }
}

impl<T: Into<Self>> Add<T> for DoubleDouble {
    type Output = Self;

    fn add(self, other: T) -> Self {
        let other = other.into();
        let (highs, lows) = (Self::sum(self.high, other.high), Self::sum(self.low, other.low));
        let most = Self::sum(highs.high, highs.low + lows.high);
        Self::sum(most.high, most.low + lows.low)
    }
}

impl Sub for DoubleDouble {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.add(Self { high: -other.high, low: -other.low })
    }
}

impl<T: Into<Self>> Mul<T> for DoubleDouble {
    type Output = Self;

    fn mul(self, other: T) -> Self {
        let other = other.into();
        let high = self.high * other.high;
        let lost = self.high.mul_add(other.high, -high);
        Self::sum(high, lost + (self.high * other.low + self.low * other.high))
    }
}

impl AddAssign for DoubleDouble {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl MulAssign for DoubleDouble {
    fn mul_assign(&mut self, other: Self) {
        *self = *self * other;
    }
}
