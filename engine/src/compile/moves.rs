//! The rules of the `moves` section.

use itertools::Itertools;

use super::compiler::{Compiler, RuleContext};
use super::scope::Scope;
use super::{Meeting, MeetingAction, RuleId, Then};
use crate::diagnostics::Fault;
use crate::model::{
    CounterId, KindId, Overshoot, Route, Seat, Spot, Symbol, WalkMode, World, check_word,
};
use crate::script::{Expected, Expression, Var};
use crate::syntax::Node;

pub(crate) struct MoveRule {
    pub id: RuleId,
    pub scope: Scope,
    pub when: Option<Expression>,
    /// Whether `when` can differ from one piece to the next.
    pub when_is_per_piece: bool,
    pub choices: Vec<Expression>,
    pub motion: Motion,
    /// One for each branch that it may start along, or just one.
    pub walk_modes: Vec<WalkMode>,
    pub together: bool,
    /// Each counter and its amount.
    pub pay: Vec<(CounterId, Expression)>,
    pub effect: Option<Expression>,
    pub then: Then,
    /// Its `id` key.
    pub word: Option<String>,
    pub is_fallback: bool,
    pub is_optional: bool,
    /// Whether any meeting is about its pieces landing.
    pub meets_by_landing: bool,
    pub meets_by_passing: bool,
    /// Whether passing a piece can do more than block the move: shift it, run a script, or fail.
    pub acts_by_passing: bool,
    /// By seat, the groups in a census whose passing a meeting may be about.
    pub passed_groups: Vec<u32>,
    /// Whether it does nothing but move one piece.
    pub only_moves_a_piece: bool,
}

pub(crate) enum Motion {
    NoPiece,
    Steps(Vec<Expression>),
    To(Box<Expression>),
}

impl MoveRule {
    pub(super) fn note_meetings(
        &mut self,
        meetings: &[Meeting],
        world: &World,
        is_reference: bool,
    ) {
        let concerned = || {
            meetings.iter().filter(|meeting| {
                meeting.scope.kinds.iter().any(|kind| self.scope.kinds.contains(kind))
            })
        };
        self.meets_by_landing = !matches!(self.motion, Motion::NoPiece)
            && concerned().any(|meeting| meeting.by_landing);
        self.meets_by_passing = matches!(self.motion, Motion::Steps(_))
            && concerned().any(|meeting| meeting.by_passing);
        let only_blocks = |meeting: &Meeting| {
            !is_reference
                && meeting.action == MeetingAction::Block
                && meeting.when.as_ref().is_none_or(Expression::cannot_fail)
        };
        self.acts_by_passing = self.meets_by_passing
            && concerned().any(|meeting| meeting.by_passing && !only_blocks(meeting));
        let fields = world.occupancy_masks().filter(|_| self.meets_by_passing && !is_reference);
        let passed = |seat| {
            let Some(fields) = &fields else { return u32::MAX };
            let mover = world.spot_info(world.route(seat, KindId::default()).reserve);
            let matters = |route: &Route| {
                concerned()
                    .any(|meeting| meeting.concerns(mover, world.spot_info(route.reserve), false))
            };
            world
                .routes
                .iter()
                .zip(fields)
                .filter(|(route, _)| matters(route))
                .fold(0, |all, (_, field)| all | field)
        };
        self.passed_groups = world.seats().map(passed).collect();
    }
}

const WAYS_OF_STEPPING: [&str; 3] = ["along", "via", "overshoot"];

impl Compiler<'_> {
    pub(super) fn move_rule(&mut self, rule: &RuleContext<'_>) -> Option<MoveRule> {
        let node = &rule.entry.node;
        let has_piece = node.get("piece").is_some();
        let mut vars =
            if has_piece { vec![Var::Roll, Var::Piece, Var::From] } else { vec![Var::Roll] };
        let scope = self.scope(rule, Some(Symbol::BOARD));
        let when = self.when(rule, &vars);
        let choices = self.amounts(rule, "choose", &vars);
        vars.extend(node.get("choose").map(|_| Var::Choice));
        let motion = self.motion(rule, scope.as_ref(), &vars);
        vars.extend(has_piece.then_some([Var::To, Var::Steps]).into_iter().flatten());
        let pay = node.section("pay").filter_map(|(name, cost)| {
            let counter =
                self.recover(payable(name, self.world()).map_err(|fault| fault.at(&cost.key)));
            counter.zip(self.expression(rule, "pay", &cost.node, Expected::Number, &vars))
        });
        let pay = pay.collect();
        vars.push(Var::Hits);
        let effect = self.effect(rule, &vars);
        let word = self.recover(node.get("id").map(word).transpose());
        let scope = scope?;
        let only_moves_a_piece = has_piece
            && !self.interpreted
            && ["together", "pay", "do", "then"].iter().all(|key| node.get(key).is_none());
        Some(MoveRule {
            id: rule.id,
            walk_modes: self.recover(walk_modes(node, &scope.kinds, self.world()))?,
            when_is_per_piece: when
                .as_ref()
                .is_some_and(|when| when.reads(Var::Piece) || when.reads(Var::From)),
            scope,
            when,
            choices,
            motion: motion?,
            together: node.flag("together"),
            pay,
            effect,
            then: self.then(rule),
            word: word?,
            is_fallback: node.flag("fallback"),
            is_optional: node.flag("optional"),
            meets_by_landing: false,
            meets_by_passing: false,
            acts_by_passing: false,
            passed_groups: Vec::new(),
            only_moves_a_piece,
        })
    }

    fn amounts(&mut self, rule: &RuleContext<'_>, key: &str, vars: &[Var]) -> Vec<Expression> {
        let items = rule.entry.node.list(key).iter().take(crate::limits::MOVES + 1);
        items.filter_map(|item| self.expression(rule, key, item, Expected::Numbers, vars)).collect()
    }

    fn motion(
        &mut self,
        rule: &RuleContext<'_>,
        scope: Option<&Scope>,
        vars: &[Var],
    ) -> Option<Motion> {
        if rule.get("piece").is_none() {
            let keys = [&["from", "at", "steps", "to", "together"][..], &WAYS_OF_STEPPING].concat();
            let refused = rule.refuse(&keys, "this move has no `piece`");
            self.recover(
                refused.map_err(|fault| fault.help("say which kind moves, with `piece`")),
            )?;
            let nameless = rule
                .entry
                .key
                .fault(format!("`{}` moves no piece, so it needs an `id`", rule.name));
            self.recover(
                rule.get("id").ok_or(nameless.help("give the word that players type for it")),
            )?;
            return Some(Motion::NoPiece);
        }
        match self.recover(rule.one_of(&["steps", "to"]))? {
            ("steps", steps) => {
                let is_captured = |spot: usize| {
                    let spot = Spot(spot as u16);
                    spot == self.world().route_of(spot).captured
                };
                if scope.is_some_and(|scope| scope.from.ones().any(is_captured)) {
                    let fault =
                        steps.fault("a captured piece is off its route, and can take no steps");
                    self.report(fault.help("bring it back by a move with `to`"));
                }
                Some(Motion::Steps(self.amounts(rule, "steps", vars)))
            }
            (_, to) => {
                self.recover(rule.refuse(&WAYS_OF_STEPPING, "a move with `to` takes no steps"));
                self.destination(rule, to, &scope?.from, vars).map(Box::new).map(Motion::To)
            }
        }
    }
}

fn payable(name: &str, world: &World) -> Result<CounterId, Fault> {
    let counter = world.counter_named(name)?;
    if world.counters[counter].is_truth {
        return Err(Fault::new(format!(
            "`{name}` holds true or false, so nothing can be paid from it"
        )));
    }
    Ok(counter)
}

fn word(node: &Node) -> Result<String, Fault> {
    let word = node.text().trim();
    check_word(word, "a move").map_err(|fault| fault.at(&node.span))?;
    if word == "pass" || word.starts_with(|c: char| c.is_ascii_digit()) {
        return Err(node
            .fault(format!("`{word}` would be taken for another move"))
            .help("choose another `id`"));
    }
    Ok(word.to_owned())
}

fn walk_modes(rule: &Node, kinds: &[KindId], world: &World) -> Result<Vec<WalkMode>, Fault> {
    let routes = || kinds.iter().map(|&kind| world.route(Seat::FIRST, kind));
    let mut along = 0;
    for name in rule.list("along") {
        let track = world.board.track_named(name)?;
        if !routes()
            .flat_map(|route| &world.spot_infos[route.reserve.index()..route.beyond.index()])
            .any(|f| f.track == track)
        {
            return Err(
                name.fault(format!("`{}` is not in the `route` of this piece", name.text()))
            );
        }
        along |= 1 << track;
    }
    let overshoot = match rule.word("overshoot") {
        Some("stop") => Overshoot::Stop,
        Some("bounce") => Overshoot::Bounce,
        _ => Overshoot::Forbid,
    };
    let walk_mode = WalkMode { overshoot, along, via: None };
    let Some(via) = rule.get("via") else { return Ok(vec![walk_mode]) };
    let by_branch = |name: &Node| {
        let track = world.board.track_named(name)?;
        if !routes().flat_map(|route| &route.branches).any(|branch| branch.track == track) {
            return Err(
                name.fault(format!("`{}` is not among the `branches` of this piece", name.text()))
            );
        }
        let mut branches = routes().flat_map(|route| &route.branches);
        if branches.any(|branch| branch.track == track && !branch.has_fork) {
            let fault =
                name.fault(format!("the branch `{}` does not fork from the route", name.text()));
            return Err(fault.help("list the space where it forks first in its track"));
        }
        Ok(WalkMode { via: Some(track), ..walk_mode })
    };
    via.items().iter().unique_by(|name| name.text().trim()).map(by_branch).collect()
}
