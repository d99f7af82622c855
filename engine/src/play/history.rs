//! A game's steps, in memory that grows with neither the size of its states nor its events, and
//! with indexes that spare the prompt from scanning them.

use std::collections::BTreeMap;

use super::transition::GameNode;
use super::{Action, Event, Step, StepKind};
use crate::compile::{RuleId, Ruleset};

/// The latest steps keep their states and events, up to this many bytes.
const CACHE_BYTES: usize = 16 << 20;
/// Checkpoints are spaced so as to cost about this many bytes for each step.
const CHECKPOINT_BYTES: usize = 128;
const SHORTEST_INTERVAL: usize = 8;

#[derive(Clone, Debug, Default)]
pub(super) struct History {
    pub steps: Vec<Step>,
    /// The indices of the steps of each kind, in order.
    pub by_kind: BTreeMap<StepKind, Vec<usize>>,
    /// The index of the first step with each [`Event::rule_key`].
    pub first_triggers: BTreeMap<(RuleId, Option<usize>), usize>,
    /// The steps from this index on have their caches, which hold `cached_bytes` in all.
    cached_from: usize,
    cached_bytes: usize,
}

impl History {
    pub fn push(
        &mut self,
        rules: &Ruleset,
        before: GameNode,
        action: Action,
        events: Vec<Event>,
        work: u64,
    ) -> &Step {
        let index = self.steps.len();
        for trigger in events.iter().filter_map(Event::rule_key) {
            self.first_triggers.entry(trigger).or_insert(index);
        }
        let interval = SHORTEST_INTERVAL + before.state.heap_bytes() / CHECKPOINT_BYTES;
        let previous = self.steps.last().filter(|_| !index.is_multiple_of(interval));
        let total_work = self.steps.last().map_or(0, |last| last.total_work) + work;
        let step = Step::new(rules, previous, before, action, events, total_work);
        self.by_kind.entry(step.kind()).or_default().push(index);
        self.cached_bytes += step.cached_bytes();
        while self.cached_bytes > CACHE_BYTES && self.cached_from < index {
            let oldest = &mut self.steps[self.cached_from];
            self.cached_bytes -= oldest.cached_bytes();
            oldest.evict();
            self.cached_from += 1;
        }
        self.steps.push_mut(step)
    }

    /// Removes the steps from this index on, and gives them.
    pub fn split_off(&mut self, index: usize) -> Vec<Step> {
        let cached = &self.steps[self.cached_from.max(index)..];
        self.cached_bytes -= cached.iter().map(Step::cached_bytes).sum::<usize>();
        self.cached_from = self.cached_from.min(index);
        self.first_triggers.retain(|_, first| *first < index);
        let removed: Vec<Step> = self.steps.drain(index..).collect();
        for step in &removed {
            self.by_kind.entry(step.kind()).or_default().pop();
        }
        removed
    }
}
