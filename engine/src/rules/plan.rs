//! What is known of each throw's moves before play, as tables by spot.
//!
//! A plan is only a short cut: it gives the moves that working through the rules would give,
//! in the same order, and sends every doubtful case the long way round.

use itertools::Itertools;

use super::{Jump, Meeting, Motion, MoveRule, Upshot, Veto};
use crate::world::{Census, Spot, World};

/// Leads that one ruleset may hold, at 12 bytes each.
const MOST_LEADS: usize = 500_000;

/// The moves that one fall of the dice may allow.
pub(crate) struct FallPlan {
    pub usual: Vec<RulePlan>,
    pub fallbacks: Vec<RulePlan>,
    /// Whether two of them might move one piece to one spot, or both move none.
    pub may_repeat: bool,
}

pub(crate) struct RulePlan {
    /// An index in the ruleset's moves.
    pub rule: u8,
    pub short_cut: ShortCut,
}

pub(crate) enum ShortCut {
    /// The rule must be worked through.
    None,
    /// It moves no piece, and nothing can stand in its way.
    Always,
    Leads(Box<LeadTable>),
}

pub(crate) struct LeadTable {
    /// Where the rule's pieces are among a player's.
    pub slots: std::ops::Range<usize>,
    /// Whether the rule's `when` is known to hold.
    pub is_unconditional: bool,
    pub ways: Vec<Way>,
    /// The piece and the way that each bit of a word stands for, in the order of their moves.
    pub slot_and_way: [(u8, u8); 64],
}

/// One number of steps, by one stride.
pub(crate) struct Way {
    pub steps: i16,
    pub stride: u8,
    /// By the spot that the piece starts from.
    pub leads: Vec<Lead>,
}

/// Where a piece would land, and what in the census of `space` bears on it.
#[derive(Clone, Copy)]
pub(crate) struct Lead {
    /// The groups that surely block it.
    pub blockers: u32,
    /// The groups whose presence sends it the long way round.
    pub doubters: u32,
    pub space: u16,
    pub landing: Spot,
}

pub(super) struct Planner<'a> {
    pub world: &'a World,
    pub moves: &'a [MoveRule],
    pub jumps: &'a [Jump],
    pub meetings: &'a [Meeting],
    pub vetoes: &'a [Veto],
}

impl Planner<'_> {
    /// A plan for each fall. With `interpreted`, they take no short cuts.
    pub fn plans(&self, interpreted: bool) -> Vec<FallPlan> {
        let mut budget = if interpreted { 0 } else { MOST_LEADS };
        let arrivals = if interpreted { None } else { self.arrivals() };
        let plan = |fall: usize| {
            let is_possible = |rule: &MoveRule| {
                interpreted || rule.when.as_ref().is_none_or(|when| when.settled(fall) != Some(0))
            };
            let plans =
                (0..).zip(self.moves).filter(|(_, rule)| is_possible(rule)).map(|(index, rule)| {
                    RulePlan {
                        rule: index,
                        short_cut: match &arrivals {
                            Some(_) if self.is_always_legal(rule, fall) => ShortCut::Always,
                            Some(arrivals) => self
                                .table(rule, fall, arrivals, &mut budget)
                                .map(Box::new)
                                .map_or(ShortCut::None, ShortCut::Leads),
                            None => ShortCut::None,
                        },
                    }
                });
            let (fallbacks, usual): (Vec<_>, Vec<_>) =
                plans.partition(|plan| self.rule(plan).is_fallback);
            FallPlan {
                may_repeat: self.may_repeat(&usual) || self.may_repeat(&fallbacks),
                usual,
                fallbacks,
            }
        };
        (0..self.world.dice.falls.len()).map(plan).collect()
    }

    fn is_always_legal(&self, rule: &MoveRule, fall: usize) -> bool {
        matches!(rule.motion, Motion::Still)
            && rule.choices.is_empty()
            && rule.pay.is_empty()
            && self.vetoes_for(fall).all(|veto| veto.scope.needs_piece)
            && rule.when.as_ref().is_none_or(|when| when.settled(fall) == Some(1))
    }

    /// The vetoes that may apply to this fall of the dice.
    fn vetoes_for(&self, fall: usize) -> impl Iterator<Item = &Veto> {
        self.vetoes
            .iter()
            .filter(move |veto| veto.when.as_ref().is_none_or(|when| when.settled(fall) != Some(0)))
    }

    fn rule(&self, plan: &RulePlan) -> &MoveRule {
        &self.moves[usize::from(plan.rule)]
    }

    /// The lead of a move that simply lands on each spot. None if there is too much to work out.
    fn arrivals(&self) -> Option<Vec<Lead>> {
        let world = self.world;
        if world.footings.len() * world.routes.len() * self.meetings.len() > 20 * MOST_LEADS {
            return None;
        }
        let can_block = self.meetings.iter().any(|meeting| meeting.upshot == Upshot::Block);
        let fields = world.census_fields();
        let arrival = |landing: Spot| {
            let here = world.footing(landing);
            let mut lead = Lead { blockers: 0, doubters: 0, space: here.space, landing };
            let Some(fields) = fields.as_ref().filter(|_| can_block) else {
                return Lead { doubters: if can_block { u32::MAX } else { 0 }, ..lead };
            };
            for (route, field) in world.routes.iter().zip(fields) {
                let theirs = world.footing(route.reserve);
                let applies = |m: &&Meeting| {
                    m.concerns(here, theirs, true) && m.scope.at.contains(landing.index())
                };
                match self.meetings.iter().find(applies) {
                    Some(meeting) if meeting.when.is_some() || meeting.scope.has_from => {
                        lead.doubters |= field
                    }
                    Some(meeting) if meeting.upshot == Upshot::Block => lead.blockers |= field,
                    _ => {}
                }
            }
            // A meeting in doubt could fail before the one that blocks is reached.
            if lead.doubters != 0 {
                (lead.doubters, lead.blockers) = (lead.doubters | lead.blockers, 0);
            }
            lead
        };
        Some((0..world.footings.len() as u16).map(Spot).map(arrival).collect())
    }

    fn table(
        &self,
        rule: &MoveRule,
        fall: usize,
        arrivals: &[Lead],
        budget: &mut usize,
    ) -> Option<LeadTable> {
        let (Motion::Steps(amounts), &[kind], []) =
            (&rule.motion, &rule.scope.kinds[..], &rule.choices[..])
        else {
            return None;
        };
        if rule.when.as_ref().is_some_and(|when| !when.cannot_fail()) {
            return None;
        }
        let steps = |amount: &crate::script::Expression| {
            amount.settled(fall).filter(|steps| steps.unsigned_abs() <= 100)
        };
        let steps: Vec<i64> = amounts.iter().map(steps).collect::<Option<_>>()?;
        let count = steps.len() * rule.strides.len();
        if count == 0 || count * self.world.kinds[kind].count().max(1) > 64 {
            return None;
        }
        *budget = budget.checked_sub(count * arrivals.len() * (1 + self.vetoes.len() / 8))?;
        let slot_and_way = std::array::from_fn(|bit| ((bit / count) as u8, (bit % count) as u8));
        let is_unconditional = rule.when.as_ref().is_none_or(|when| when.settled(fall).is_some());
        let is_plain = (is_unconditional || !rule.when_is_per_piece) && rule.pay.is_empty();
        let vetoes: Vec<&Veto> = self.vetoes_for(fall).collect();
        let ways =
            steps.into_iter().cartesian_product(0..rule.strides.len()).map(|(steps, stride)| {
                let is_plain =
                    |from, to| is_plain && !vetoes.iter().any(|veto| veto.scope.covers(from, to));
                let lead = |from| self.lead(rule, from, steps, stride, arrivals, is_plain);
                Way {
                    steps: steps as i16,
                    stride: stride as u8,
                    leads: (0..arrivals.len() as u16).map(Spot).map(lead).collect(),
                }
            });
        Some(LeadTable {
            slots: self.world.kinds[kind].slots(),
            is_unconditional,
            ways: ways.collect(),
            slot_and_way,
        })
    }

    fn lead(
        &self,
        rule: &MoveRule,
        from: Spot,
        steps: i64,
        stride: usize,
        arrivals: &[Lead],
        is_plain: impl Fn(Spot, Spot) -> bool,
    ) -> Lead {
        let world = self.world;
        let space = Census::always_full(world);
        let walk = || world.walk(world.route_of(from), from, steps, &rule.strides[stride]);
        let walked = rule.scope.from.contains(from.index()).then(walk).flatten();
        let may_jump = |landing| self.jumps.iter().any(|jump| jump.scope.covers(from, landing));
        let may_fit = |landing: Spot| rule.scope.at.contains(landing.index()) || may_jump(landing);
        let Some((landing, _)) = walked.filter(|&(landing, _)| may_fit(landing)) else {
            return Lead { blockers: u32::MAX, doubters: 0, space, landing: from };
        };
        let arrival = arrivals[landing.index()];
        let meets_itself = arrival.space == world.footing(from).space;
        if is_plain(from, landing) && !meets_itself && !may_jump(landing) {
            // Passing comes before landing: it may take the blocker away, or fail.
            let Lead { blockers, doubters, .. } = arrival;
            return match rule.acts_by_passing {
                true => Lead { blockers: 0, doubters: doubters | blockers, ..arrival },
                false => arrival,
            };
        }
        Lead { blockers: 0, doubters: u32::MAX, space, landing }
    }

    fn may_repeat(&self, plans: &[RulePlan]) -> bool {
        let is_still = |plan: &&RulePlan| {
            let rule = self.rule(plan);
            matches!(rule.motion, Motion::Still) && rule.choices.is_empty()
        };
        let tables: Option<Vec<_>> = plans
            .iter()
            .filter(|plan| !is_still(plan))
            .map(
                |plan| {
                    if let ShortCut::Leads(table) = &plan.short_cut { Some(table) } else { None }
                },
            )
            .collect();
        let Some(tables) = tables.filter(|_| self.jumps.is_empty()) else { return true };
        let ways: Vec<&Way> = tables.iter().flat_map(|table| &table.ways).collect();
        let exists =
            |lead: &Lead| lead.space != Census::always_full(self.world) || lead.doubters != 0;
        let repeats_from = |from: usize| {
            let landings = ways
                .iter()
                .map(|way| way.leads[from])
                .filter(exists)
                .map(|lead| lead.landing.index());
            let landings: smallvec::SmallVec<[usize; 8]> = landings.collect();
            landings.contains(&from) || landings.iter().array_combinations().any(|[a, b]| a == b)
        };
        let has_optional = plans.iter().any(|plan| self.rule(plan).is_optional);
        plans.iter().filter(is_still).count() + usize::from(has_optional) > 1
            || ways.len() > 16
            || (0..self.world.footings.len()).any(repeats_from)
    }
}
