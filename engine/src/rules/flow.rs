//! The rules that steer a game: events, endings and the ranking.

use super::RuleId;
use super::compiler::{Compiler, Draft, known_to};
use super::scope::Scope;
use crate::script::{Expression, Var, Want};
use crate::text::Node;

/// What a move or an event does to the turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Then {
    pub again: bool,
    pub end_turn: bool,
    pub miss_turn: bool,
    pub finish: bool,
    pub pool: bool,
}

impl Then {
    pub(super) fn read(rule: &Node) -> Self {
        let says = |word| says(rule, word);
        Self {
            again: says("again"),
            end_turn: says("end_turn"),
            miss_turn: says("miss_turn"),
            finish: says("finish"),
            pool: says("pool"),
        }
    }
}

fn says(rule: &Node, word: &str) -> bool {
    rule.list("then").iter().any(|item| item.text().trim() == word)
}

/// When an event is tried.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Moment {
    /// Before each throw, to see whether the player takes part. These are the `then: skip` events.
    Skip,
    Turn,
    Throw,
    Move,
    Change,
}

impl Moment {
    pub const COUNT: usize = Self::Change as usize + 1;

    fn allows(self) -> &'static [&'static str] {
        match self {
            Self::Skip => &["skip"],
            Self::Turn => &["skip", "end_turn", "finish"],
            Self::Throw => &["pool", "miss_turn", "finish"],
            Self::Move => &["again", "end_turn", "miss_turn", "finish"],
            Self::Change => &["finish"],
        }
    }
}

/// An entry of `events`.
pub(crate) struct Reaction {
    pub id: RuleId,
    pub moment: Moment,
    pub scope: Scope,
    pub when: Option<Expression>,
    pub effect: Option<Expression>,
    pub then: Then,
    /// Whether `then: again` is all that it does.
    pub only_throws_again: bool,
}

pub(crate) struct Ending {
    pub id: RuleId,
    pub when: Expression,
    pub is_draw: bool,
}

/// An entry of `ranking`.
pub(crate) struct Criterion {
    pub id: RuleId,
    pub value: Expression,
    pub most_wins: bool,
}

impl Compiler<'_> {
    pub(super) fn reaction(&mut self, rule: &Draft<'_>) -> Option<Reaction> {
        let node = &rule.entry.node;
        let on = node.word("on").unwrap_or("move");
        let (moment, vars) = match on {
            "turn" if says(node, "skip") => (Moment::Skip, Vec::new()),
            "turn" => (Moment::Turn, Vec::new()),
            "throw" => (Moment::Throw, vec![Var::Roll]),
            "change" => (Moment::Change, Vec::new()),
            _ => (Moment::Move, [known_to(rule), vec![Var::Hits]].concat()),
        };
        if moment != Moment::Move {
            self.keep(
                rule.refuse(
                    &["piece", "from", "at"],
                    "only an event `on: move` has a moving piece",
                ),
            );
        }
        if moment == Moment::Skip {
            self.keep(rule.refuse(&["do"], "nothing happens in a turn that is skipped"));
        }
        if let Some(odd) =
            node.list("then").iter().find(|word| !moment.allows().contains(&word.text().trim()))
        {
            let fault = odd
                .fault(format!("this event, being `on: {on}`, cannot have `then: {}`", odd.text()));
            self.keep::<()>(Err(
                fault.help(format!("change `on`, or choose from: {}", moment.allows().join(", ")))
            ));
        }
        if rule.get("do").or(rule.get("then")).is_none() {
            let fault = rule.entry.key.fault(format!("`{}` does nothing", rule.name));
            self.keep::<()>(Err(fault.help("give it a `do` or a `then`")));
        }
        let (scope, when, effect) =
            (self.scope(rule, None), self.when(rule, &vars), self.effect(rule, &vars));
        let then = Then::read(node);
        let only_throws_again = effect.is_none() && then == Then { again: true, ..Then::default() };
        Some(Reaction { id: rule.id, moment, scope: scope?, when, effect, then, only_throws_again })
    }

    pub(super) fn ending(&mut self, rule: &Draft<'_>) -> Option<Ending> {
        Some(Ending {
            id: rule.id,
            when: self.when(rule, &[])?,
            is_draw: rule.entry.node.flag("draw"),
        })
    }

    pub(super) fn criterion(&mut self, rule: &Draft<'_>) -> Option<Criterion> {
        let (key, node) = self.keep(rule.one_of(&["most", "least"]))?;
        Some(Criterion {
            id: rule.id,
            value: self.expression(rule, key, node, Want::Score, &[])?,
            most_wins: key == "most",
        })
    }
}
