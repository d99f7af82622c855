//! The moves that a scenario's text stands for: legal ones, and those that a rule stopped.

use itertools::Itertools;

use crate::error::Fault;
use crate::play::{Game, Move, MovePattern, Ply, Reason, Refusal, Table, Watcher};
use crate::rules::{Rule, RuleId, Ruleset};
use crate::script::Frame;
use crate::world::{Phase, State};

/// The legal moves that a test may mean by some text.
pub(super) fn meant<'g>(game: &'g Game, text: &str) -> Vec<&'g Move> {
    parse(text, game.rules()).and_then(|_| game.moves_matching(text)).unwrap_or_default()
}

pub(super) fn parse(text: &str, rules: &Ruleset) -> Result<MovePattern, Fault> {
    if text.trim_start_matches('#').parse::<u64>().is_ok() {
        return Err(Fault::new("a test cannot name a move by its number in the list")
            .help("write its id, as `mehen play` shows it"));
    }
    MovePattern::parse(text, rules)
}

/// Every move whose way the rules worked out in a state.
pub(super) struct Weighed<'r> {
    rules: &'r Ruleset,
    table: Table<'r>,
    /// With those that are not listed, as they lead to the same position as one that is.
    allowed: Vec<Ply>,
    stopped: Vec<Refusal>,
}

struct Stopped(Vec<Refusal>);

impl Watcher for Stopped {
    const HEARS_REFUSALS: bool = true;

    fn refusal(&mut self, refusal: Refusal, _frame: &mut Frame) {
        if refusal.reason.forbidder().is_some() || matches!(refusal.reason, Reason::CannotPay(_)) {
            self.0.push(refusal);
        }
    }
}

impl<'r> Weighed<'r> {
    pub fn of(rules: &'r Ruleset, state: &State) -> Result<Self, Fault> {
        let (mut table, mut stopped) = (Table::new(rules, state)?, Stopped(Vec::new()));
        let pass = table.plies().iter().copied().find(Ply::is_pass);
        table.load(state);
        for &fall in state.pool.iter().dedup().filter(|_| state.turn.phase == Phase::Move) {
            table.moves_for(fall, &mut stopped)?;
        }
        let allowed = table.plies().iter().copied().chain(pass).collect();
        Ok(Self { rules, table, allowed, stopped: stopped.0 })
    }

    /// The rules that forbid any move.
    pub fn all_forbidders(&self) -> impl Iterator<Item = RuleId> {
        self.stopped.iter().filter_map(|refusal| refusal.reason.forbidder())
    }

    /// The rules that forbid this move.
    pub fn forbidders(&mut self, id: &MovePattern) -> Vec<&'r Rule> {
        let fitting =
            self.stopped.iter().filter(|refusal| id.fits(&refusal.ply, None, &mut self.table));
        fitting.filter_map(|refusal| Some(self.rules.rule(refusal.reason.forbidder()?))).collect()
    }

    /// The allowed moves that the id is true of.
    pub fn fitting(&mut self, id: &MovePattern) -> Vec<Ply> {
        self.allowed.iter().copied().filter(|ply| id.fits(ply, None, &mut self.table)).collect()
    }

    /// The allowed moves that stand against a claim that this one is refused. Details that are
    /// true of no move are taken for a slip, and do not set it apart from one that is allowed.
    pub fn against(&mut self, id: &MovePattern) -> Vec<Ply> {
        let fitting = self.fitting(id);
        if !fitting.is_empty()
            || self.stopped.iter().any(|it| id.fits(&it.ply, None, &mut self.table))
        {
            return fitting;
        }
        self.allowed.iter().copied().filter(|ply| id.resembles(ply, &self.table)).collect()
    }
}
