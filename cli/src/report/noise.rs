//! Tests whether two figures differ by more than chance.

use std::f64::consts::SQRT_2;

use itertools::Itertools;

use super::Figure;

/// The chance of marking anything at all among variants that do not differ.
const ALPHA: f64 = 0.05;
/// With fewer games, a standard error is itself too rough to go by.
const FEWEST_GAMES: u64 = 30;

/// The p-value of a two-sided z-test; none if it cannot be judged.
pub fn p_value(one: &Figure, other: &Figure) -> Option<f64> {
    let gap = (one.value - other.value).abs();
    let errors =
        if gap == 0.0 { 0.0 } else { gap / one.standard_error.hypot(other.standard_error) };
    (one.games.min(other.games) >= FEWEST_GAMES).then(|| both_tails(errors))
}

/// Whether two figures differ, where they are the only two compared.
pub fn differ(one: &Figure, other: &Figure) -> bool {
    p_value(one, other).is_some_and(|p_value| p_value <= ALPHA)
}

/// The indices of the p-values that are significant, by the Holm-Bonferroni method.
pub fn significant(p_values: &[f64]) -> impl Iterator<Item = usize> {
    let rising = (0..p_values.len()).sorted_by(|&a, &b| p_values[a].total_cmp(&p_values[b]));
    let with_rivals = rising.zip((1..=p_values.len()).rev());
    with_rivals
        .take_while(|&(index, left)| p_values[index] * left as f64 <= ALPHA)
        .map(|(index, _)| index)
}

/// The chance that a normal variable is this many deviations from its mean.
fn both_tails(deviations: f64) -> f64 {
    libm::erfc(deviations / SQRT_2)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_tails_are_those_of_the_normal_distribution() {
        for (deviations, chance) in [(1.959_963_985, 0.05), (3.290_526_731, 0.001)] {
            assert!((both_tails(deviations) / chance - 1.0).abs() < 1e-7);
        }
        assert_eq!(both_tails(f64::INFINITY), 0.0);
    }

    #[test]
    fn the_more_is_compared_the_more_a_mark_takes() {
        let marked = |p_values: &[f64]| significant(p_values).collect_vec();
        assert_eq!(marked(&[0.03]), [0]);
        assert!(marked(&[0.03, 0.5]).is_empty());
        assert_eq!(marked(&[0.04, 0.02, 0.001]), [2, 1, 0]);
        assert_eq!(marked(&[0.04, 0.03, 0.001]), [2]);
    }
}
