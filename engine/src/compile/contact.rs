//! The rules that have a say in a move once it is under way: jumps, meetings and vetoes.

use std::collections::HashMap;

use super::RuleId;
use super::compiler::{Compiler, OF_A_MOVE, RuleContext, known_to};
use super::scope::Scope;
use crate::diagnostics::Fault;
use crate::model::{KindId, OFF_BOARD, Role, Spot, SpotInfo, Symbol, World};
use crate::script::{Expected, Expression, Var};
use crate::syntax::Node;

pub(crate) struct Jump {
    pub id: RuleId,
    pub scope: Scope,
    pub when: Option<Expression>,
    pub target: JumpTarget,
    pub is_last: bool,
}

pub(crate) enum JumpTarget {
    Follow(HashMap<Spot, Spot>),
    Steps(Expression),
    To(Expression),
}

pub(crate) struct Meeting {
    pub id: RuleId,
    pub scope: Scope,
    pub friends: bool,
    pub enemies: bool,
    pub other_kind: Option<KindId>,
    pub by_landing: bool,
    pub by_passing: bool,
    pub when: Option<Expression>,
    pub action: MeetingAction,
    pub effect: Option<Expression>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MeetingAction {
    Share,
    Block,
    Capture,
    SendBack,
    Swap,
}

impl Meeting {
    /// Whether it is about such a piece meeting such another in this way.
    #[inline]
    pub fn concerns(&self, mover: &SpotInfo, other: &SpotInfo, is_landing: bool) -> bool {
        (if other.seat == mover.seat { self.friends } else { self.enemies })
            && (if is_landing { self.by_landing } else { self.by_passing })
            && self.other_kind.is_none_or(|kind| kind == other.kind)
    }

    /// Whether it can move any piece but an enemy that is met.
    pub fn shifts_more(&self) -> bool {
        self.friends && !matches!(self.action, MeetingAction::Share | MeetingAction::Block)
            || shifts_pieces(&self.effect)
    }
}

pub(crate) fn shifts_pieces(effect: &Option<Expression>) -> bool {
    effect.as_ref().is_some_and(Expression::moves_pieces)
}

pub(crate) struct Veto {
    pub id: RuleId,
    pub scope: Scope,
    pub when: Option<Expression>,
}

impl Compiler<'_> {
    pub(super) fn jump(&mut self, rule: &RuleContext<'_>) -> Option<Jump> {
        let scope = self.scope(rule, None);
        let when = self.when(rule, &OF_A_MOVE);
        let (key, node) = self.recover(rule.one_of(&["follow", "steps", "to"]))?;
        if key != "follow" && rule.get("at").is_none() {
            let fault =
                rule.entry.key.fault(format!("`{}` does not say where it applies", rule.name));
            self.report(fault.help("give it `at`"));
        }
        let target = match key {
            "steps" => self
                .expression(rule, key, node, Expected::Number, &OF_A_MOVE)
                .map(JumpTarget::Steps),
            "to" => {
                self.destination(rule, node, &scope.as_ref()?.at, &OF_A_MOVE).map(JumpTarget::To)
            }
            _ => self.recover(links(node, scope.as_ref()?, self.world())).map(JumpTarget::Follow),
        };
        let mut scope = scope?;
        if let Some(JumpTarget::Follow(links)) = &target {
            scope.at = links.keys().map(|spot| spot.index()).collect();
        }
        Some(Jump {
            id: rule.id,
            scope,
            when,
            target: target?,
            is_last: rule.entry.node.flag("last"),
        })
    }

    pub(super) fn meeting(&mut self, rule: &RuleContext<'_>) -> Option<Meeting> {
        let node = &rule.entry.node;
        let vars = [&OF_A_MOVE[..], &[Var::Other, Var::Hits]].concat();
        let (scope, when, effect) =
            (self.scope(rule, None), self.when(rule, &vars), self.effect(rule, &vars));
        let action = match node.word("then")? {
            "share" => MeetingAction::Share,
            "block" => MeetingAction::Block,
            "capture" => MeetingAction::Capture,
            "send_back" => MeetingAction::SendBack,
            _ => MeetingAction::Swap,
        };
        if action == MeetingAction::Block {
            self.recover(rule.refuse(&["do", "verb"], "a move that is blocked never happens"));
        }
        let is_on_board = |spot: usize| self.world().spot_infos[spot].space != OFF_BOARD;
        if let (Some(scope), Some(at)) = (&scope, node.get("at"))
            && !scope.at.ones().any(is_on_board)
        {
            self.report(at.fault("pieces meet only on the board").help("name spaces here"));
        }
        let (seating_index, other_kind) = self.recover(whom(node.get("meets"), self.world()))?;
        let by = |way: &str| node.list("by").iter().any(|word| word.text().trim() == way);
        Some(Meeting {
            id: rule.id,
            scope: scope?,
            friends: seating_index != "enemy",
            enemies: seating_index != "friend",
            other_kind,
            by_landing: by("landing") || !by("passing"),
            by_passing: by("passing"),
            when,
            action,
            effect,
        })
    }

    pub(super) fn veto(&mut self, rule: &RuleContext<'_>) -> Option<Veto> {
        let (scope, when) = (self.scope(rule, None), self.when(rule, &known_to(rule)));
        if !scope.as_ref()?.needs_piece && rule.get("when").is_none() {
            let fault = rule.entry.key.fault(format!("`{}` would forbid every move", rule.name));
            return self.recover(Err(fault.help("give it a `when`, `piece`, `from` or `at`")));
        }
        Some(Veto { id: rule.id, scope: scope?, when })
    }
}

/// Where one of the board's kinds of link takes a piece from each spot in scope.
fn links(name: &Node, scope: &Scope, world: &World) -> Result<HashMap<Spot, Spot>, Fault> {
    let wanted = name.text().trim();
    let kinds = || world.board.areas.iter().filter(|area| matches!(area.role, Role::Links(_)));
    if !kinds().any(|area| area.name == wanted) {
        let fault = name.fault(format!("the board has no `links` called `{wanted}`"));
        return Err(fault.suggest(wanted, kinds().map(|area| &area.name)));
    }
    let ends: HashMap<usize, usize> = world
        .board
        .links()
        .filter(|link| link.0 == wanted)
        .map(|(_, from, to)| (from + 1, to))
        .collect();
    let spots = scope.at.ones().map(|index| Spot(index as u16));
    let linked =
        spots.filter_map(|spot| Some((spot, *ends.get(&world.spot_info(spot).space.into())?)));
    linked
        .map(|(spot, end)| {
            let place = Symbol::of_space(end);
            let to = world
                .destination(spot, place)
                .ok_or_else(|| world.off_route(place, spot).at(&name.span))?;
            Ok((spot, to))
        })
        .collect()
}

/// Reads `meets`: a side, and perhaps a kind.
fn whom<'a>(meets: Option<&'a Node>, world: &World) -> Result<(&'a str, Option<KindId>), Fault> {
    const SIDES: [&str; 3] = ["any", "friend", "enemy"];
    let Some(meets) = meets else { return Ok(("any", None)) };
    let words: Vec<&str> = meets.text().split_whitespace().collect();
    let fault =
        meets.fault("`meets` is `any`, `friend` or `enemy`, and then perhaps a kind of piece");
    match words[..] {
        [seating_index] if SIDES.contains(&seating_index) => Ok((seating_index, None)),
        [seating_index, kind] if SIDES.contains(&seating_index) => Ok((
            seating_index,
            Some(world.kind_named(kind).map_err(|fault| fault.at(&meets.span))?),
        )),
        [kind] if world.kind_named(kind).is_ok() => Err(fault.help(format!("write `any {kind}`"))),
        [seating_index] | [seating_index, _] => Err(fault.suggest(seating_index, SIDES)),
        _ => Err(fault),
    }
}
