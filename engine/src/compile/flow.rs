//! The rules that steer a game: events, endings and the ranking.

use super::RuleId;
use super::compiler::{Compiler, RuleContext, known_to};
use super::scope::Scope;
use crate::diagnostics::Fault;
use crate::script::{Expected, Expression, Var};
use crate::syntax::Node;

/// What a move or an event does to the turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Then {
    pub again: bool,
    pub end_turn: bool,
    pub miss_turn: bool,
    pub finish: bool,
    pub pool: bool,
}

fn says(rule: &Node, word: &str) -> bool {
    rule.list("then").iter().any(|item| item.text().trim() == word)
}

/// When an event is tried.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Trigger {
    /// Before each throw, to see whether the player takes part. These are the `then: skip` events.
    Skip,
    Turn,
    Throw,
    Move,
    Change,
}

impl Trigger {
    pub const COUNT: usize = Self::Change as usize + 1;

    fn allows(self) -> &'static [&'static str] {
        match self {
            Self::Skip | Self::Turn => &["skip", "end_turn", "finish"],
            Self::Throw => &["pool", "miss_turn", "finish"],
            Self::Move => &["again", "end_turn", "miss_turn", "finish"],
            Self::Change => &["finish"],
        }
    }
}

/// An entry of `events`.
pub(crate) struct EventRule {
    pub id: RuleId,
    pub trigger: Trigger,
    pub scope: Scope,
    /// Whether it follows only passes, or only moves.
    pub passed: Option<bool>,
    pub when: Option<Expression>,
    pub effect: Option<Expression>,
    pub then: Then,
    /// Whether `then: again` is all that it does.
    pub only_throws_again: bool,
}

pub(crate) struct Ending {
    pub id: RuleId,
    pub when: Expression,
    pub result: EndingResult,
}

impl Ending {
    /// Whether it settles the result by itself, and leaves the ranking only ties to break.
    pub fn decides(&self) -> bool {
        match self.result {
            EndingResult::Win | EndingResult::Lose => self.when.reads_me(),
            EndingResult::Draw => true,
            EndingResult::Rank => false,
        }
    }
}

/// What an ending means for the players for whom it holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum EndingResult {
    Win,
    Lose,
    Draw,
    /// Nothing: the ranking alone decides.
    Rank,
}

/// An entry of `ranking`.
pub(crate) struct Criterion {
    pub id: RuleId,
    pub value: Expression,
    pub most_wins: bool,
}

impl Compiler<'_> {
    pub(super) fn then(&mut self, rule: &RuleContext<'_>) -> Then {
        let says = |word| says(&rule.entry.node, word);
        if let Some(then) = rule.get("then").filter(|_| says("again") && says("end_turn")) {
            self.report(then.fault("a turn cannot both go on and end").help("keep one of the two"));
        }
        Then {
            again: says("again"),
            end_turn: says("end_turn"),
            miss_turn: says("miss_turn"),
            finish: says("finish"),
            pool: says("pool"),
        }
    }

    pub(super) fn event_rule(&mut self, rule: &RuleContext<'_>) -> Option<EventRule> {
        let node = &rule.entry.node;
        let on = node.word("on").unwrap_or("move");
        let (trigger, vars) = match on {
            "turn" if says(node, "skip") => (Trigger::Skip, Vec::new()),
            "turn" => (Trigger::Turn, Vec::new()),
            "throw" => (Trigger::Throw, vec![Var::Roll]),
            "change" => (Trigger::Change, Vec::new()),
            _ => (Trigger::Move, [known_to(rule), vec![Var::Hits]].concat()),
        };
        if trigger != Trigger::Move {
            self.recover(rule.refuse(&Scope::KEYS, "only an event `on: move` has a moving piece"));
            self.recover(rule.refuse(&["passed"], "only an event `on: move` can follow a pass"));
        }
        let passed = node.get("passed").and_then(Node::truth);
        if passed == Some(true) {
            self.recover(rule.refuse(&Scope::KEYS, "no piece moves in a pass"));
        }
        if trigger == Trigger::Skip {
            if let Some(other) = node.list("then").iter().find(|word| word.text().trim() != "skip")
            {
                let fault = other.fault("nothing else happens in a turn that is skipped");
                self.report(fault.help("give this an event of its own"));
            }
            self.recover(rule.refuse(&["do"], "nothing happens in a turn that is skipped"));
        }
        if let Some(odd) =
            node.list("then").iter().find(|word| !trigger.allows().contains(&word.text().trim()))
        {
            let fault = odd
                .fault(format!("this event, being `on: {on}`, cannot have `then: {}`", odd.text()));
            self.report(fault.help(match odd.text().trim() {
                "again" if on == "throw" => {
                    "to throw again after moving, remove `on`; to throw again first, write `pool`"
                        .to_owned()
                }
                "skip" if on == "move" => "to lose the next turn, write `miss_turn`".to_owned(),
                _ => format!("change `on`, or choose from: {}", trigger.allows().join(", ")),
            }));
        }
        if rule.get("do").or(rule.get("then")).is_none() {
            let fault = rule.entry.key.fault(format!("`{}` does nothing", rule.name));
            self.report(fault.help("give it a `do` or a `then`"));
        }
        let (scope, when, effect) =
            (self.scope(rule, None), self.when(rule, &vars), self.effect(rule, &vars));
        let then = self.then(rule);
        let only_throws_again = !self.interpreted
            && effect.is_none()
            && then == Then { again: true, ..Then::default() };
        Some(EventRule {
            id: rule.id,
            trigger,
            scope: scope?,
            passed,
            when,
            effect,
            then,
            only_throws_again,
        })
    }

    pub(super) fn ending(&mut self, rule: &RuleContext<'_>) -> Option<Ending> {
        let result = match rule.entry.node.word("then") {
            Some("lose") => EndingResult::Lose,
            Some("draw") => EndingResult::Draw,
            Some("rank") => EndingResult::Rank,
            _ => EndingResult::Win,
        };
        Some(Ending { id: rule.id, when: self.when(rule, &[])?, result })
    }

    pub(super) fn criterion(&mut self, rule: &RuleContext<'_>) -> Option<Criterion> {
        let (key, node) = self.recover(rule.one_of(&["most", "least"]))?;
        Some(Criterion {
            id: rule.id,
            value: self.expression(rule, key, node, Expected::Score, &[])?,
            most_wins: key == "most",
        })
    }
}

/// Why every player would come out level when an ending holds, if that is so and is likely a slip.
pub(super) fn always_level(ending: &Ending, players: usize) -> Option<Fault> {
    let (cause, help) = match ending.result {
        _ if ending.decides() => return None,
        EndingResult::Rank => ("there is no `ranking`", "add one, or remove `then: rank`"),
        _ => (
            "this holds for all players or for none, and there is no `ranking`",
            "speak of `me` alone, as in `seat == 2 && ...`; or add a `ranking`, or `then: draw`",
        ),
    };
    let fault = ending.when.span().fault(format!("the players would all be level, as {cause}"));
    (players > 1).then(|| fault.help(help).warning())
}
