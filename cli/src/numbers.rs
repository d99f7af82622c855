//! Numbers as people read them.

use mehen::sim::Estimate;

/// A share in percent, with more places where it would otherwise read as none or all.
pub fn percent(share: f64) -> String {
    let margin = 100.0 * share.min(1.0 - share);
    format!("{:.*}%", places(margin, 1), 100.0 * share.min(1.0))
}

/// A mean, with more places where it is small.
pub fn mean(value: f64) -> String {
    format!("{value:.*}", places(value, if value < 10.0 { 2 } else { 1 }))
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
