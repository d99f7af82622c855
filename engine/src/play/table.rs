//! A state under play, with its legal moves. It changes in place, and after a fault it must
//! be loaded afresh.

use super::{Event, Ply, Watcher};
use crate::error::Fault;
use crate::limits;
use crate::rules::{Compiled, Moment, MoveRule, RuleId, Ruleset};
use crate::script::{Expression, Frame, Touched, Var};
use crate::world::{Phase, State, World};

pub(crate) struct Table<'r> {
    pub(super) rules: &'r Compiled,
    pub(super) world: &'r World,
    pub(super) frame: Frame,
    pub(super) plies: Vec<Ply>,
    /// Whether pieces besides the moving one may be out of order.
    pub(super) disordered: bool,
    /// For trying moves out.
    pub(super) spare: Option<Box<Table<'r>>>,
    /// Room for the states that those trials lead to.
    pub(super) results: Vec<State>,
    /// The operations that scripts took in those trials.
    pub(super) trial_effort: u64,
}

impl<'r> Table<'r> {
    /// A table on which the first player is about to throw.
    pub fn opening(rules: &'r Ruleset, watcher: &mut impl Watcher) -> Result<Self, Fault> {
        let mut table = Self::bare(&rules.0, State::opening(rules.world()));
        table.frame.touched = Touched::ALL;
        if !table.check_endings(watcher)? {
            table.begin_turn(0, watcher)?;
        }
        Ok(table)
    }

    /// A table with a state and its moves.
    pub fn new(rules: &'r Ruleset, state: &State) -> Result<Self, Fault> {
        let mut table = Self::bare(&rules.0, state.clone());
        table.list_moves(&mut ())?;
        Ok(table)
    }

    /// A table whose moves have not been listed.
    pub fn bare(rules: &'r Compiled, state: State) -> Self {
        let frame = Frame::new(&rules.program, state);
        Self {
            rules,
            world: &rules.program.world,
            frame,
            plies: Vec::new(),
            disordered: false,
            spare: None,
            results: Vec::new(),
            trial_effort: 0,
        }
    }

    /// Takes up another state without listing its moves.
    pub fn load(&mut self, state: &State) {
        self.frame.load(state);
        self.plies.clear();
        self.disordered = false;
    }

    #[inline]
    pub fn state(&self) -> &State {
        &self.frame.state
    }

    /// The distinct legal moves: at least one, unless a throw is awaited or the game is over.
    #[inline]
    pub fn plies(&self) -> &[Ply] {
        &self.plies
    }

    /// The operations that scripts took for the last throw or move, and in trials since last asked.
    pub fn take_effort(&mut self) -> u64 {
        self.frame.effort + std::mem::take(&mut self.trial_effort)
    }

    /// All that scripts have ever done here and in trials, in lowered operations.
    pub(super) fn work(&self) -> u64 {
        self.frame.work() + self.spare.as_ref().map_or(0, |spare| spare.work())
    }

    #[inline]
    pub(super) fn seat(&self) -> usize {
        self.frame.state.turn.seat.into()
    }

    #[inline]
    pub fn move_rule(&self, ply: &Ply) -> Option<&'r MoveRule> {
        self.rules.moves.get(usize::from(ply.rule))
    }

    /// Takes a fall of the dice, in a state that awaits one.
    #[inline(always)]
    pub fn throw(&mut self, fall: u16, watcher: &mut impl Watcher) -> Result<(), Fault> {
        self.take_throw(fall, watcher)?;
        self.list_moves(watcher)
    }

    /// Makes a move that this state offers.
    #[inline(always)]
    pub fn play(&mut self, ply: Ply, watcher: &mut impl Watcher) -> Result<(), Fault> {
        self.apply(ply, watcher)?;
        if ply.is_pass() && !self.state().is_over() && self.is_stuck() {
            self.end(Phase::Stuck, watcher);
        }
        self.list_moves(watcher)
    }

    #[inline(always)]
    pub(super) fn take_throw(
        &mut self,
        fall: u16,
        watcher: &mut impl Watcher,
    ) -> Result<(), Fault> {
        let pool = &mut self.frame.state.pool;
        pool.push(fall);
        if pool.len() > 1 {
            pool.sort_unstable();
        }
        self.frame.state.turn.phase = Phase::Move;
        if self.rules.reactions[Moment::Throw as usize].is_empty() {
            return Ok(());
        }
        self.react_to_throw(fall, watcher)
    }

    #[inline(never)]
    fn react_to_throw(&mut self, fall: u16, watcher: &mut impl Watcher) -> Result<(), Fault> {
        self.show_throw(fall);
        let flow = self.react(Moment::Throw, watcher)?;
        if self.settle(watcher)? {
            return Ok(());
        }
        if let Some(rule) = flow.pooled_by {
            if self.state().pool.len() >= limits::POOL {
                let limit = limits::POOL;
                let message = format!("more than the limit of {limit} throws wait to be spent");
                let help = "narrow when the rule applies, so that it stops applying";
                return Err(self.blame(rule, Fault::new(message).help(help)));
            }
            self.frame.state.turn.phase = Phase::Throw;
            watcher.event(Event::ThrowsAgain { seat: self.seat() });
        }
        Ok(())
    }

    /// Starts on the work of a throw or a move.
    #[inline]
    pub(super) fn show_throw(&mut self, fall: u16) {
        self.frame.reset_effort();
        self.show_fall(fall);
    }

    /// Lets rules see the mover and a throw.
    #[inline]
    pub(super) fn show_fall(&mut self, fall: u16) {
        self.frame.set(Var::Me, self.frame.state.turn.seat.into());
        self.frame.set(Var::Fall, fall.into());
        self.frame.set(Var::Roll, self.world.dice.falls[usize::from(fall)].score);
    }

    /// Lets rules see a move.
    #[inline]
    pub(super) fn show_move(&mut self, ply: &Ply) {
        ply.show(&mut self.frame);
    }

    /// Runs one of a rule's expressions.
    #[inline(always)]
    pub(super) fn value(&mut self, rule: RuleId, expression: &Expression) -> Result<i64, Fault> {
        expression.run(&mut self.frame).map_err(|fault| self.blame(rule, fault))
    }

    #[inline(always)]
    pub(super) fn holds(&mut self, rule: RuleId, when: &Option<Expression>) -> Result<bool, Fault> {
        match when {
            Some(when) => Ok(self.value(rule, when)? != 0),
            None => Ok(true),
        }
    }

    /// Says which rule was running when a fault came up.
    #[cold]
    pub(super) fn blame(&self, rule: RuleId, fault: Fault) -> Fault {
        let rule = &self.rules.rules[rule.index()];
        fault.at(&rule.span).note(format!("in the rule `{}`, at {}", rule.name, rule.location()))
    }

    #[cold]
    pub(super) fn endless(&self, rule: RuleId, does: &str) -> Fault {
        let rule = &self.rules.rules[rule.index()];
        let fault = rule.span.fault(format!("the rule `{}` {does}, without end", rule.name));
        fault.help("narrow where and when it applies, so that it stops applying")
    }
}
