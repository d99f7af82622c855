//! What is known of each throw's moves before play, as tables by spot.
//!
//! A plan is only a fast path: it gives the moves that the reference generator would give,
//! in the same order, and sends every doubtful case down the slow path.

mod aftermath;
mod arrivals;
mod lanes;
mod table;

use std::ops::Range;

use itertools::Itertools;
use smallvec::SmallVec;

pub(crate) use aftermath::{Aftermath, Sieve, disturbed};
pub(crate) use lanes::{Lanes, Scan};
pub(crate) use table::{Check, Column, MoveEntry, MoveTable};

use super::{CompiledRules, Motion, MoveRule, Veto, Whose};
use crate::limits::PLAYERS;
use crate::model::{Seat, Spot, World};
use crate::script::{Expression, Foresight, Premise};

/// Entries that one ruleset may hold, at 16 bytes each.
const MAX_ENTRIES: usize = 500_000;

/// The moves that one roll may allow.
pub(crate) struct MovePlan {
    pub usual: Vec<RulePlan>,
    pub fallbacks: Vec<RulePlan>,
    /// Whether two of them might move one piece to one spot, or both move none.
    pub may_repeat: bool,
    /// By the spot that a piece is simply moved to. Empty if there is too much to work out.
    pub aftermaths: Vec<Aftermath>,
    pub after_a_pass: Aftermath,
}

pub(crate) struct RulePlan {
    /// An index in the ruleset's moves.
    pub rule: u8,
    pub is_optional: bool,
    pub fast_path: FastPath,
    /// By seat.
    pub hands: [Hand; PLAYERS],
}

/// The pieces that a rule lets one player move.
#[derive(Clone, Default)]
pub(crate) struct Hand {
    /// Their indices in a state.
    pub pieces: Range<usize>,
    /// A run of spots that takes in all from which the rule could do anything.
    pub starts: Range<Spot>,
}

pub(crate) enum FastPath {
    /// The rule must be worked through.
    None,
    /// It must be worked through only if a piece of the hand is on one of its starts.
    Starts,
    /// It moves no piece, and nothing can stand in its way.
    Always,
    /// It moves no piece, and only its `when` can stand in its way.
    When,
    Table(MoveTable),
}

/// Fills in the plan for each roll, and the other tables.
pub(super) fn plan(rules: &mut CompiledRules) {
    let world = &rules.program.world;
    let mut planner = Planner {
        rules,
        world,
        arrivals: arrivals::arrivals(rules, world).unwrap_or_default(),
        premise: Premise::new(&rules.program),
        budget: MAX_ENTRIES,
    };
    let plans = (0..world.rolls.len() as u16).map(|roll| planner.plan(roll)).collect_vec();
    let sieve = planner.sieve();
    (rules.plans, rules.sieve) = (plans, sieve);
    rules.lanes = Lanes::of(rules);
}

fn may_hold(when: &Option<Expression>, roll: u16) -> bool {
    when.as_ref().is_none_or(|when| when.folded(roll.into()) != Some(0))
}

/// The shortest run that takes in some spots, which are in order.
fn hull(mut spots: impl DoubleEndedIterator<Item = Spot>) -> Range<Spot> {
    let Some(first) = spots.next() else { return Range::default() };
    first..Spot(spots.next_back().unwrap_or(first).0 + 1)
}

struct Planner<'a> {
    rules: &'a CompiledRules,
    world: &'a World,
    /// By spot; empty if there is too much to work out, and then no move has a fast path.
    arrivals: Vec<MoveEntry>,
    premise: Premise,
    /// How many more entries there may be.
    budget: usize,
}

impl<'a> Planner<'a> {
    fn plan(&mut self, roll: u16) -> MovePlan {
        let (mut usual, mut fallbacks) = (Vec::new(), Vec::new());
        let (rules, world) = ((0..).zip(&self.rules.moves), self.world);
        let may_apply = |rule: &MoveRule| {
            rule.spends_a_throw
                && rule.spends.allows(&world.rolls[usize::from(roll)])
                && may_hold(&rule.when, roll)
        };
        for (index, rule) in rules.filter(|(_, rule)| may_apply(rule)) {
            let fast_path = match self.table(rule, roll) {
                Some(table) => FastPath::Table(table),
                None if self.is_free(rule, roll) => match &rule.when {
                    Some(when) if when.folded(roll.into()) != Some(1) => FastPath::When,
                    _ => FastPath::Always,
                },
                None if self.has_a_hand(rule) => FastPath::Starts,
                None => FastPath::None,
            };
            let hands = std::array::from_fn(|seat| self.hand(rule, &fast_path, seat));
            let plans = if rule.is_fallback { &mut fallbacks } else { &mut usual };
            plans.push(RulePlan { rule: index, is_optional: rule.is_optional, fast_path, hands });
        }
        let may_repeat = self.may_repeat(&usual) || self.may_repeat(&fallbacks);
        let (aftermaths, after_a_pass) = (self.aftermaths(roll), self.aftermath(roll, None));
        MovePlan { usual, fallbacks, may_repeat, aftermaths, after_a_pass }
    }

    /// Whether a rule moves the pieces of just one group.
    fn has_a_hand(&self, rule: &MoveRule) -> bool {
        !matches!(rule.motion, Motion::NoPiece)
            && rule.scope.kinds.len() == 1
            && rule.whose == Whose::Own
            && !self.arrivals.is_empty()
    }

    fn hand(&self, rule: &MoveRule, fast_path: &FastPath, seat: usize) -> Hand {
        if seat >= self.world.players || !self.has_a_hand(rule) {
            return Hand::default();
        }
        let (seat, kind) = (Seat::new(seat), rule.scope.kinds[0]);
        let is_a_start = |spot: &Spot| match fast_path {
            FastPath::Table(table) => {
                table.columns.iter().any(|column| column.entries[spot.index()].exists(self.world))
            }
            _ => rule.scope.from.contains(spot.index()),
        };
        let pieces = self.world.group(seat, Some(kind));
        let starts = hull(self.world.route(seat, kind).spots().filter(is_a_start));
        Hand { pieces, starts }
    }

    fn is_free(&self, rule: &MoveRule, roll: u16) -> bool {
        rule.fast_paths.is_free
            && !self.arrivals.is_empty()
            && self.vetoes_for(roll).all(|veto| veto.scope.needs_piece)
    }

    /// The vetoes that may apply to this roll.
    fn vetoes_for(&self, roll: u16) -> impl Iterator<Item = &'a Veto> + use<'a> {
        self.rules.vetoes.iter().filter(move |veto| may_hold(&veto.when, roll))
    }

    /// Takes room for some entries, if there is any left.
    fn reserve(&mut self, entries: usize) -> Option<()> {
        self.budget = self.budget.checked_sub(entries)?;
        Some(())
    }

    fn foresee(&mut self, when: &Option<Expression>) -> Foresight {
        when.as_ref().map_or(Foresight::Known(1), |when| when.foresee(&mut self.premise))
    }

    fn may_repeat(&self, plans: &[RulePlan]) -> bool {
        let is_still = |plan: &&RulePlan| {
            let rule = &self.rules.moves[usize::from(plan.rule)];
            matches!(rule.motion, Motion::NoPiece) && rule.choices.is_empty()
        };
        let mut columns: Vec<&Column> = Vec::new();
        for plan in plans.iter().filter(|plan| !is_still(plan)) {
            let FastPath::Table(table) = &plan.fast_path else { return true };
            columns.extend(&table.columns);
        }
        let exists = |entry: &MoveEntry| entry.exists(self.world);
        let repeats_from = |from: usize| {
            let entries = columns.iter().map(|column| column.entries[from]).filter(exists);
            let landings: SmallVec<[usize; 8]> = entries.map(|it| it.landing.index()).collect();
            landings.contains(&from) || landings.iter().array_combinations().any(|[a, b]| a == b)
        };
        let is_forced = |it: &RulePlan| !it.is_optional && matches!(it.fast_path, FastPath::Always);
        let may_pass = plans.iter().any(|plan| plan.is_optional) && !plans.iter().any(is_forced);
        // Two pieces on one spot that differ can still make the same move, and so can two victims.
        let may_be_twins = self.world.pieces_differ() || self.rules.has_victims;
        plans.iter().filter(is_still).count() + usize::from(may_pass) > 1
            || !self.rules.jumps.is_empty()
            || may_be_twins
            || columns.len() > 16
            || (0..self.world.spot_infos.len()).any(repeats_from)
    }
}
