//! Solves a Markov chain's expected rewards by sparse GTH elimination (Grassmann, Taksar and
//! Heyman), in double-double arithmetic and in Markowitz order.
//!
//! A pivot is the sum of the chances of leaving a state, and not 1 less the chance of staying.
//! With no subtraction, the relative error does not depend on how slowly the chain mixes.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::DoubleDouble;
use crate::analysis::solve::sweep::Sweeper;
use crate::diagnostics::Result;

const MOST_ENTRIES: usize = 3_000_000;
/// With its share of the rows and the policy.
const BYTES_PER_ENTRY: usize = 100;
/// A smaller pivot is too near to underflow.
const LEAST_PIVOT: f64 = 1e-200;
/// The kinds of reward that are solved for at once.
const REWARDS: usize = 3;
const ABSENT: usize = usize::MAX;

/// One state's equation.
#[derive(Clone)]
pub(super) struct Row {
    /// The chance of moving to each other state. A state is listed at most once.
    pub entries: Vec<(usize, DoubleDouble)>,
    /// The chance of leaving the chain, if it can be left from here.
    pub exit: Option<DoubleDouble>,
    pub rewards: [DoubleDouble; REWARDS],
}

pub(super) struct Solved {
    /// Each state's expected rewards. Those of a state that can never leave are 0.
    pub values: Vec<[DoubleDouble; REWARDS]>,
    /// A bound on their relative error.
    pub error: f64,
}

pub(super) enum Failure {
    /// It takes too much memory, or more operations than are left in the budget.
    TooLarge,
    /// Some states are too unlikely to be left.
    Underflow,
}

pub(super) fn most_entries(sweeper: &Sweeper<'_>) -> usize {
    MOST_ENTRIES.min(sweeper.spare_bytes() / BYTES_PER_ENTRY)
}

pub(super) fn solve(
    mut rows: Vec<Row>,
    budget: &mut usize,
    sweeper: &mut Sweeper<'_>,
) -> Result<Result<Solved, Failure>> {
    let mut sources = vec![Vec::new(); rows.len()];
    for (state, row) in rows.iter().enumerate() {
        row.entries.iter().for_each(|&(target, _)| sources[target].push(state));
    }
    let mut in_degrees: Vec<usize> = sources.iter().map(Vec::len).collect();
    let mut entries: usize = in_degrees.iter().sum();
    let fill = |state: usize, rows: &[Row], in_degrees: &[usize]| {
        Reverse((rows[state].entries.len() * in_degrees[state], state))
    };
    let mut queue: BinaryHeap<_> = (0..rows.len()).map(|it| fill(it, &rows, &in_degrees)).collect();
    let (mut order, mut is_done) = (Vec::new(), vec![false; rows.len()]);
    let (mut slots, mut roundings) = (vec![ABSENT; rows.len()], entries);

    while let Some(queued @ Reverse((_, state))) = queue.pop() {
        let current = fill(state, &rows, &in_degrees);
        if is_done[state] {
            continue;
        } else if current < queued {
            queue.push(current);
            continue;
        }
        is_done[state] = true;
        order.push(state);
        if !rows[state].normalise() {
            return Ok(Err(Failure::Underflow));
        }
        let (pivot, mut work) = (rows[state].clone(), 0);
        roundings += pivot.entries.len() + 4;
        for source in std::mem::take(&mut sources[state]).into_iter().filter(|&it| !is_done[it]) {
            let before = fill(source, &rows, &in_degrees);
            rows[source].substitute(source, state, &pivot, &mut slots, |target| {
                sources[target].push(source);
                in_degrees[target] += 1;
                entries += 1;
            });
            queue.extend(Some(fill(source, &rows, &in_degrees)).filter(|&now| now > before));
            roundings += pivot.entries.len() + 4;
            work += rows[source].entries.len() + REWARDS;
        }
        for &(target, _) in &pivot.entries {
            in_degrees[target] -= 1;
            queue.push(fill(target, &rows, &in_degrees));
        }
        sweeper.report(work)?;
        *budget = budget.saturating_sub(work + REWARDS);
        if *budget == 0 || entries > most_entries(sweeper) {
            return Ok(Err(Failure::TooLarge));
        }
    }

    let mut values: Vec<_> = rows.iter().map(|row| row.rewards).collect();
    for &state in order.iter().rev() {
        for &(target, chance) in &rows[state].entries {
            values[state] = std::array::from_fn(|n| values[state][n] + chance * values[target][n]);
        }
    }
    // By the matrix-tree theorem, a relative error in one row at most doubles in the results.
    Ok(Ok(Solved { values, error: 2.0 * DoubleDouble::ROUNDING * roundings as f64 }))
}

impl Row {
    /// Conditions the row on leaving its state. False if that is too unlikely to compute with.
    fn normalise(&mut self) -> bool {
        if self.entries.is_empty() && self.exit.is_none() {
            (self.exit, self.rewards) = (Some(1.0.into()), [0.0.into(); REWARDS]);
        }
        let total = self.entries.iter().fold(self.exit.unwrap_or_default(), |sum, it| sum + it.1);
        let factor = total.recip();
        let chances = self.entries.iter_mut().map(|(_, chance)| chance).chain(&mut self.exit);
        chances.chain(&mut self.rewards).for_each(|number| *number *= factor);
        total.high >= LEAST_PIVOT
    }

    /// Replaces this row's entry for `state` with that state's row, and drops any return to `own`.
    /// `slots` is all `ABSENT`, before and after.
    fn substitute(
        &mut self,
        own: usize,
        state: usize,
        pivot: &Self,
        slots: &mut [usize],
        mut on_fill: impl FnMut(usize),
    ) {
        let Some(slot) = self.entries.iter().position(|it| it.0 == state) else { return };
        let (_, chance) = self.entries.swap_remove(slot);
        self.entries.iter().enumerate().for_each(|(slot, it)| slots[it.0] = slot);
        for &(target, onward) in pivot.entries.iter().filter(|it| it.0 != own) {
            match self.entries.get_mut(slots[target]) {
                Some(entry) => entry.1 += chance * onward,
                None => {
                    self.entries.push((target, chance * onward));
                    on_fill(target);
                }
            }
        }
        self.entries.iter().for_each(|it| slots[it.0] = ABSENT);
        if let Some(exit) = pivot.exit {
            *self.exit.get_or_insert_default() += chance * exit;
        }
        self.rewards = std::array::from_fn(|n| self.rewards[n] + chance * pivot.rewards[n]);
    }
}
