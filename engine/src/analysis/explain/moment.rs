//! Explains what is not for this moment or this player: moves that are not due, players who were
//! passed over, and the contest for the first turn.

use itertools::Itertools;

use super::audit::{Audit, Relevance};
use super::formatter::Formatter;
use super::page::Page;
use super::query::Query;
use crate::compile::{Decider, MoveRule, Opening};
use crate::diagnostics::Result;
use crate::model::{NO_THROW, Spot, State};
use crate::play::{Attempt, Position};
use crate::text::listed;

impl<'a> Audit<'a> {
    /// What the players could do who were asked before the decider, or before the throw.
    pub fn of_those_asked_before(fmt: Formatter<'a>, state: &State) -> Vec<Self> {
        let (seats, outcomes) = Position::without_moves(&fmt.rules.0, state.clone()).asked_before();
        // A fault is dropped, as play may never have asked this player in this position.
        let audits =
            seats.into_iter().flat_map(|it| Self::of_seat(fmt, state, it, outcomes.clone()));
        audits.filter(|audit| !audit.attempts.is_empty()).collect()
    }

    /// The rules in force that are for another moment or another player.
    pub fn not_due(&self) -> impl Iterator<Item = &'a MoveRule> {
        let mut position = Position::without_moves(&self.fmt.rules.0, self.state.clone());
        let outcome = self.outcomes.first().copied().unwrap_or(NO_THROW);
        self.fmt
            .rules
            .0
            .moves
            .iter()
            .filter(move |it| !position.is_due(it, outcome).unwrap_or(true))
    }

    /// Answers a query, and adds why the rules that it could mean are not due.
    pub fn answer_fully(&self, query: &Query, page: &mut Page<'_>) -> Relevance {
        let relevance = self.answer(query, page);
        if relevance < Relevance::Allowed {
            for rule in self.not_due().filter(|rule| self.is_meant(rule, query)) {
                page.cite(rule.id);
                page.detail(&self.moment_of(rule));
            }
        }
        relevance
    }

    /// Whether a query could mean a rule, and a piece for that rule stands where the query says.
    fn is_meant(&self, rule: &MoveRule, query: &Query) -> bool {
        let is_there = |spot: &Spot| match query {
            Query::Move(pattern) if pattern.is_about_a_piece() => {
                let kind = self.world().spot_info(*spot).kind;
                pattern.starts_at(*spot, self.world())
                    && rule.scope.kinds.contains(&kind)
                    && rule.scope.from.contains(spot.index())
            }
            _ => true,
        };
        query.could_mean(rule) && self.state.all_pieces().iter().any(is_there)
    }

    fn moment_of(&self, rule: &MoveRule) -> String {
        let [actor, owner] =
            [self.seat().index(), self.state.turn_of()].map(|it| self.fmt.player(it));
        let whose = match (rule.spends_a_throw, self.precedes_the_throw(), rule.decider) {
            (true, true, _) => {
                return "it spends a throw, and the throw is still to come".to_owned();
            }
            (false, false, _) => {
                return "it can be made only before a turn's first throw".to_owned();
            }
            (.., None | Some(Decider::Anyone)) => format!("{owner}, whose turn it is"),
            (.., Some(Decider::Next)) => format!("the player after {owner}"),
            (.., Some(Decider::Others)) => format!("players other than {owner}"),
        };
        format!("it is for {whose}, and {actor} is the one asked")
    }
}

/// A position in which somebody must choose a move.
pub(super) fn decision(state: &State, query: &Query, page: &mut Page<'_>) -> Result<()> {
    let (fmt, audit) = (page.fmt, Audit::of(page.fmt, state)?);
    let [actor, owner] = [state.seat().index(), state.turn_of()].map(|seat| fmt.player(seat));
    let is_general = matches!(query, Query::Everything);
    match (state.awaits_choice(), state.seat().index() == state.turn_of()) {
        (true, true) if is_general => page.say(format!("{actor} decides before throwing.")),
        (true, false) => page.say(format!("{actor} decides before {owner} throws.")),
        (false, false) => page.say(format!("{owner} cannot play the throw, so {actor} decides.")),
        (_, true) => {}
    }
    if audit.answer_fully(query, page) == Relevance::Allowed && !is_general {
        return Ok(());
    }
    for earlier in Audit::of_those_asked_before(fmt, state).iter().filter(|it| it.must_pass()) {
        let is_telling = match query {
            Query::Everything => !state.awaits_choice(),
            _ => earlier.attempts.iter().any(|it| query.could_mean(it.rule)),
        };
        if is_telling && earlier.explain(query, &mut Page::new(fmt)) > Relevance::Irrelevant {
            page.say(format!("{} was asked first:", fmt.player(earlier.seat().index())));
            earlier.explain(query, page);
        }
    }
    Ok(())
}

/// Answers for a move `on: turn` when the throw is due. False if the query could mean another.
pub(super) fn before_the_turn(state: &State, query: &Query, page: &mut Page<'_>) -> bool {
    let fmt = page.fmt;
    let meant = fmt.rules.0.moves.iter().filter(|rule| query.could_mean(rule)).collect_vec();
    if meant.is_empty() || meant.iter().any(|rule| rule.spends_a_throw) {
        return false;
    }
    let is_meant = |attempt: &Attempt<'_>| query.could_mean(attempt.rule);
    let audits = Audit::of_those_asked_before(fmt, state);
    let audit = audits.iter().find(|audit| audit.attempts.iter().any(is_meant));
    let thrower = fmt.player(state.seat().index());
    match audit.filter(|audit| audit.answer(query, &mut Page::new(fmt)) < Relevance::Allowed) {
        Some(audit) => {
            page.say(format!("{thrower} is to throw, and this is not offered first."));
            audit.answer(query, page);
        }
        None => {
            page.say(format!("{thrower} is to throw, and the moment for this has passed."));
            for rule in meant {
                page.cite(rule.id);
                page.detail("it is offered only as a turn starts");
            }
        }
    }
    true
}

pub(super) fn contest(state: &State, page: &mut Page<'_>) {
    let (fmt, Some(contest)) = (page.fmt, state.contest()) else { return };
    let Opening { criterion, is_a_race, is_played, .. } =
        &fmt.rules.0.opening[usize::from(contest.rule)];
    let players = |seats: u16| {
        let seats = (0..fmt.rules.players()).filter(|seat| seats >> seat & 1 == 1);
        listed(seats.map(|seat| fmt.player(seat)), "and")
    };
    let thrower = fmt.player(state.seat().index());
    let use_of_it = match (is_played, is_a_race) {
        (false, _) => "This throw moves nothing",
        (true, false) => "The winner plays the throws that decide it",
        (true, true) => "The winner plays the throw that decides it",
    };
    page.say(format!("{thrower} is to throw for the first turn. {use_of_it}."));
    page.cite(criterion.id);
    if *is_a_race {
        return page.detail("the players throw in turn until one succeeds");
    } else if contest.leaders != 0 {
        let best = if criterion.most_wins { contest.best } else { -contest.best };
        page.detail(&format!("the best so far is {best}, by {}", players(contest.leaders)));
    }
    page.detail(&format!("still to throw: {}", players(contest.waiting)));
}
