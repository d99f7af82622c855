//! The rules of the `obligations` section, and what lets the look-ahead for them stop early.

use super::compiler::{Compiler, known_to};
use super::scope::{Scope, ScopeKeys};
use super::{CompiledRules, Criterion, FastPath, Motion, RuleId, Trigger};
use crate::model::DirtyMask;
use crate::script::{Expression, Var};
use crate::spec;

pub(crate) struct Obligation {
    pub scope: Scope,
    pub when: Option<Expression>,
    /// Whether it has a `when` that reads nothing of a move.
    pub can_be_waived: bool,
    pub criterion: Criterion,
}

#[derive(Default)]
pub(crate) struct Obligations {
    pub rules: Vec<Obligation>,
    /// By roll, what a move with it adds to each rule's sum. It is empty unless that is all that
    /// matters, and no turn can beat one that spends every roll.
    pub by_roll: Vec<Vec<i64>>,
    /// By move rule: what must stay as it is for such a move to stay legal, if it is *quiet*. A quiet
    /// move meets nobody, and quiet moves of different pieces can be made in any order.
    pub quiet: Vec<Option<DirtyMask>>,
    /// By seat, the groups in the occupancy that are its own.
    pub own_groups: Vec<u32>,
}

impl Obligation {
    pub fn id(&self) -> RuleId {
        self.criterion.id
    }

    fn fixed_worth(&self, roll: usize) -> Option<i64> {
        let worth =
            self.criterion.value.folded(roll).filter(|worth| (0..1 << 20).contains(worth))?;
        let holds = self.when.as_ref().map_or(Some(1), |when| when.folded(roll))?;
        (self.criterion.most_wins && !self.scope.needs_piece).then_some(worth * holds)
    }
}

impl Compiler<'_> {
    pub(super) fn obligation(&mut self, spec: &spec::Obligation) -> Option<Obligation> {
        let spec::Obligation { text, shown, _before, piece, from, at, when, most, least } = spec;
        self.describe(text, shown);
        let keys = ScopeKeys { piece, from, at };
        let vars = [known_to(keys), vec![Var::Hits]].concat();
        let (scope, when) = (self.scope(keys, None), self.when(when.as_deref(), &vars));
        let can_be_waived = when.as_ref().is_some_and(|it| !vars.iter().any(|&var| it.reads(var)));
        let criterion = self.most_or_least(most, least, &vars)?;
        Some(Obligation { scope: scope?, when, can_be_waived, criterion })
    }
}

/// Fills in the fast paths.
pub(super) fn plan(rules: &mut CompiledRules) {
    let world = &rules.program.world;
    let gains_rolls = rules.event_rules.iter().flatten().any(|event| !event.gives.is_empty());
    let has_compounds = usize::from(world.first_compound) < world.rolls.len();
    if rules.obligations.rules.is_empty() || gains_rolls || has_compounds {
        return;
    }
    let worths = |roll: usize| match world.rolls[roll].spends.is_empty() {
        true => Some(Vec::new()),
        false => rules.obligations.rules.iter().map(|rule| rule.fixed_worth(roll)).collect(),
    };
    let by_roll: Option<_> = (0..world.rolls.len()).map(worths).collect();
    let quiet = by_roll.as_ref().and_then(|_| quiet_moves(rules));
    let masks = world.occupancy_masks().unwrap_or_default();
    let union = |masks: &[u32]| masks.iter().fold(0, |all, mask| all | mask);
    rules.obligations.own_groups = masks.chunks(world.kinds.len()).map(union).collect();
    (rules.obligations.by_roll, rules.obligations.quiet) =
        (by_roll.unwrap_or_default(), quiet.unwrap_or_default());
}

/// None if anything but the moves' own conditions and enemies in their way could have a say.
fn quiet_moves(rules: &CompiledRules) -> Option<Vec<Option<DirtyMask>>> {
    let world = &rules.program.world;
    let cannot_fail = |when: &Option<Expression>| when.as_ref().is_none_or(|it| it.cannot_fail);
    let mut plans = rules.plans.iter().flat_map(|plan| plan.usual.iter().chain(&plan.fallbacks));
    let triggers = [Trigger::Skip, Trigger::Move, Trigger::Change];
    let is_plain = !rules.plans.is_empty()
        && plans.all(|plan| matches!(plan.fast_path, FastPath::Table(_) | FastPath::Always))
        && rules.moves.iter().all(|rule| rule.pay.is_empty() && cannot_fail(&rule.when))
        && !rules.has_victims
        && rules.jumps.is_empty()
        && rules.vetoes.is_empty()
        && triggers.iter().all(|&trigger| rules.event_rules[trigger as usize].is_empty())
        && rules.meetings.iter().all(|it| !it.friends && !it.by_passing && cannot_fail(&it.when))
        && rules.endings.iter().all(|ending| ending.when.cannot_fail)
        && !world.has_shared_pieces()
        && world.occupancy_masks().is_some();
    let watched = |rule: &super::MoveRule| {
        let own = rule.when.iter().map(|when| when.depends_on);
        let watched: DirtyMask = own.chain([rules.ending_dependencies]).collect();
        let is_simple =
            rule.fast_paths.only_moves_a_piece && matches!(rule.motion, Motion::Steps(_));
        (is_simple
            && !rule.is_fallback
            && !rule.when_is_per_piece
            && !watched.overlaps(DirtyMask::PIECES))
        .then_some(watched)
    };
    is_plain.then(|| rules.moves.iter().map(watched).collect())
}
