//! The moves that a scenario's text stands for: legal ones, and those that a rule stopped.

use crate::compile::{Rule, RuleId, Ruleset};
use crate::diagnostics::{Fault, Result};
use crate::model::State;
use crate::notation::MovePattern;
use crate::play::{Game, Move, Position, RawMove, RejectReason, Rejection};

/// The legal moves that a test may mean by some text.
pub(super) fn meant<'g>(game: &'g Game, text: &str) -> Vec<&'g Move> {
    parse(text, game.rules()).and_then(|_| game.moves_matching(text)).unwrap_or_default()
}

pub(super) fn parse(text: &str, rules: &Ruleset) -> Result<MovePattern> {
    if text.trim_start_matches('#').parse::<u64>().is_ok() {
        return Err(Fault::new("a test cannot name a move by its number in the list")
            .help("write its id, as `mehen play` shows it"));
    }
    MovePattern::parse(text, rules)
}

/// Every move whose way the rules worked out in a state.
pub(super) struct Candidates<'r> {
    rules: &'r Ruleset,
    position: Position<'r>,
    /// With those that are not listed, as they lead to the same position as one that is.
    allowed: Vec<RawMove>,
    stopped: Vec<Rejection>,
}

impl<'r> Candidates<'r> {
    pub fn of(rules: &'r Ruleset, state: &State) -> Result<Self> {
        let mut position = Position::new(rules, state)?;
        let pass = position.legal_moves().iter().copied().find(RawMove::is_pass);
        // Passing is the only move that is no rule's attempt.
        let ruled_out =
            if rules.0.has_optional_moves { position.moves_ruled_out()? } else { vec![] };
        let no_pass = ruled_out.into_iter().find(|(mv, _)| mv.is_pass());
        let no_pass =
            no_pass.map(|(mv, rule)| Rejection { mv, reason: RejectReason::Obliged(rule) });
        let mut attempts = position.attempts(&state.outcomes_to_play(position.world))?;
        attempts.extend(position.attempts_of_those_passed_over());
        let allowed = attempts.iter().filter(|it| it.is_allowed()).map(|it| it.mv).chain(pass);
        let stopped = attempts.iter().filter_map(|it| {
            Some(Rejection { mv: it.mv, reason: it.rejected.filter(|why| why.stops_a_move())? })
        });
        let stopped = stopped.chain(no_pass).collect();
        Ok(Self { rules, position, allowed: allowed.collect(), stopped })
    }

    /// Whether a throw is due, and the id could be that of a move `on: turn`.
    pub fn could_precede_the_throw(&self, id: &MovePattern) -> bool {
        let mut rules = self.rules.0.moves.iter().chain(&self.rules.0.disabled_moves);
        self.position.state().awaits_throw()
            && rules.any(|rule| !rule.spends_a_throw && id.could_be_by(rule))
    }

    /// The rules that forbid any move.
    pub fn all_forbidders(&self) -> impl Iterator<Item = RuleId> {
        self.stopped.iter().filter_map(|rejection| rejection.reason.forbidder())
    }

    /// The rules that forbid this move.
    pub fn forbidders(&mut self, id: &MovePattern) -> Vec<&'r Rule> {
        let fitting = self.stopped.iter().filter(|it| id.fits(&it.mv, None, &mut self.position));
        fitting.filter_map(|it| Some(self.rules.rule(it.reason.forbidder()?))).collect()
    }

    /// The allowed moves that the id is true of.
    pub fn fitting(&mut self, id: &MovePattern) -> Vec<RawMove> {
        self.allowed.iter().copied().filter(|mv| id.fits(mv, None, &mut self.position)).collect()
    }

    /// The allowed moves that stand against a claim that this one is refused. Details that are
    /// true of no move are taken for a typo, and do not set it apart from one that is allowed.
    pub fn against(&mut self, id: &MovePattern) -> Vec<RawMove> {
        let fitting = self.fitting(id);
        if !fitting.is_empty()
            || self.stopped.iter().any(|it| id.fits(&it.mv, None, &mut self.position))
        {
            return fitting;
        }
        self.allowed.iter().copied().filter(|mv| id.resembles(mv, &self.position)).collect()
    }
}
