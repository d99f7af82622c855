//! `trace`.

use itertools::Itertools;

use super::audit::{Audit, Relevance};
use super::formatter::{Formatter, line_of};
use super::page::Page;
use crate::compile::{RuleId, Ruleset};
use crate::diagnostics::Result;
use crate::model::{Next, Spot, State, Value};
use crate::notation::prose;
use crate::play::{Action, Attempt, Event, Position, RejectReason, Step};
use crate::script::inspect;

/// The rules that fired in a step, in order, and then those that allowed or refused a move for
/// the throws that it left waiting: a line each, with the rule's name, file and line.
/// The step must be from a game played by these rules.
pub fn trace(rules: &Ruleset, step: &Step, names: &[String]) -> Result<String> {
    let fmt = Formatter { rules, names };
    let mut entries = Vec::new();
    let mut position = Position::new(rules, step.before())?;
    match step.action() {
        Action::Throw(throw) => {
            let dice = rules.rules().first().map(|rule| rule.id());
            entries.push((dice, format!("the throw scores {}", throw.score())));
            position.throw(throw.dice_outcome, &mut ())?;
        }
        Action::Move(made) => position.play(made.mv, &mut ())?,
        Action::SetUp(edits) => {
            entries.push((None, format!("set-up: {}", edits.iter().join("; "))));
            position.set_up(edits, &mut ())?;
        }
    }
    entries.extend(step.events().iter().filter_map(|event| fmt.event(event)));
    let ranking = position.outcome()?.map(|outcome| outcome.applied().to_vec()).unwrap_or_default();
    entries.extend(ranking.into_iter().map(|rule| (Some(rule), "it ranks the players".to_owned())));
    entries.extend(rulings(fmt, position.state())?);

    let mut page = Page::new(fmt);
    for (rule, clause) in entries {
        match rule.map(|rule| rules.rule(rule)) {
            Some(it) => page.say(format!("{} ({}): {clause}", it.name(), line_of(&it.location()))),
            None => page.remark(clause),
        }
    }
    Ok(page.into_text())
}

fn rulings(fmt: Formatter<'_>, state: &State) -> Result<Vec<(Option<RuleId>, String)>> {
    if !matches!(state.next(), Next::Decision { .. }) {
        return Ok(Vec::new());
    }
    let audit = Audit::of(fmt, state)?;
    let is_told = |attempt: &&Attempt<'_>| {
        !matches!(attempt.rejected, Some(RejectReason::Disabled | RejectReason::Unneeded))
            && audit.relevance(attempt) > Relevance::Irrelevant
    };
    let entry = |attempt: &Attempt<'_>| {
        let (rule, mut clause) = audit.ruling(attempt);
        if let (true, Some(when)) = (Audit::turns_on_condition(attempt), fmt.condition(rule)) {
            let findings = inspect::findings(when, &audit.frame(attempt));
            let outermost = findings.iter().filter(|finding| finding.depth == 0);
            clause += &outermost.map(|finding| format!("; {}", fmt.finding(finding))).join("");
        }
        let names_no_piece = match attempt.rejected {
            Some(RejectReason::When) => attempt.rule.when_is_per_piece,
            Some(RejectReason::Vetoed(_) | RejectReason::Blocked(..)) | None => false,
            _ => attempt.mv.has_piece(),
        };
        if names_no_piece {
            clause = format!("for the {}, {clause}", fmt.piece(attempt.mv.from));
        }
        if audit.outcomes.len() > 1 && !attempt.is_allowed() {
            clause = format!("with the {}, {clause}", fmt.throw(attempt.mv.dice_outcome));
        }
        (Some(rule), clause)
    };
    Ok(audit.attempts.iter().filter(is_told).map(entry).unique().collect())
}

impl Formatter<'_> {
    /// An event in a clause, with the rule that it is the work of, if it names one.
    pub fn event(&self, event: &Event) -> Option<(Option<RuleId>, String)> {
        let kind = |spot| self.rules.piece(spot).kind();
        let clause = match *event {
            Event::Passed { seat } | Event::Declined { seat } => {
                format!("{} passes", self.player(seat))
            }
            Event::Chose { seat, .. } => format!("{} chooses it", self.player(seat)),
            Event::Moved { from, to, count: 1, .. } | Event::Sent { from, to } => {
                self.sent(from, to)
            }
            Event::Moved { from, to, count, .. } => {
                format!("{}, {count} {} in all", self.sent(from, to), kind(to).plural())
            }
            Event::Jumped { from, to, .. } => {
                let (kind, from, to) = (kind(from).name(), self.place(from), self.place(to));
                format!("the {kind} goes on from {from} to {to}")
            }
            Event::Met { piece, other, now, .. } => {
                let result = match (now == other, self.rules.piece(now).place()) {
                    (true, _) => "stays".to_owned(),
                    (_, "captured") => format!("is {}", self.place(now)),
                    _ => format!("goes to {}", self.place(now)),
                };
                format!("the {} meets {}, which {result}", kind(piece).name(), self.owned(other))
            }
            Event::Held { holder, prisoner, is_carried } => {
                let verb = if is_carried { "carries" } else { "pins" };
                format!("the {} now {verb} {}", kind(holder).name(), self.owned(prisoner))
            }
            Event::Carried { from, to } => {
                format!("{} is carried to {}", self.owned(from), self.place(to))
            }
            Event::Freed { piece } => format!("{} is set free", self.owned(piece)),
            Event::PieceCounted { piece, counter, ref from, ref to } => {
                self.piece_counted(piece, counter, from, to)
            }
            Event::Narrowed { .. } => "it rules out some players for the first turn".to_owned(),
            Event::Tied { .. } => "the best throws are equal, and are thrown again".to_owned(),
            Event::RoundEnded { .. } => "the round ends".to_owned(),
            Event::RoundBegan { round } => format!("round {round} begins"),
            Event::Fired { seat, .. } => format!("it applies to {}", self.player(seat)),
            Event::Counted { seat, counter, ref from, ref to } => {
                self.counted(seat, counter, from, to)
            }
            Event::Finished { seat, place } => {
                format!("{} finishes in place {place}", self.player(seat))
            }
            Event::ThrowsAgain { .. }
            | Event::MissedTurn { .. }
            | Event::Skipped { .. }
            | Event::Starts { .. } => prose::turn_order(event, self.names)?,
            Event::Ended { rule: None } => "nobody can ever move again".to_owned(),
            Event::Ended { .. } => "the game ends".to_owned(),
            Event::Told { .. } => return None,
        };
        Some((event.rule(), clause))
    }

    pub fn sent(&self, from: Spot, to: Spot) -> String {
        format!("{} goes to {}", self.owned(from), self.place(to))
    }

    pub fn piece_counted(&self, piece: Spot, counter: usize, from: &Value, to: &Value) -> String {
        let name = self.rules.piece_counters()[counter].name();
        format!("`{name}` of {} goes from {from} to {to}", self.owned(piece))
    }

    pub fn counted(&self, seat: Option<usize>, counter: usize, from: &Value, to: &Value) -> String {
        let whose = seat.map_or(String::new(), |seat| format!("{}'s ", self.player(seat)));
        format!("{whose}`{}` goes from {from} to {to}", self.rules.counters()[counter].name())
    }
}
