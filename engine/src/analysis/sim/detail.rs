//! What takes close watching: rules, landings, captures and the lead.

use super::Estimate;
use super::estimate::Ratio;
use super::tally::add_each;
use super::worker::PlayoutObserver;
use crate::analysis::bot::Heuristic;
use crate::compile::{MeetingAction, RuleId, Ruleset, Section};
use crate::model::{OFF_BOARD, Seat, Spot, World};
use crate::play::{Event, Observer, Outcome, Position, Rejection};
use crate::script::Frame;

/// Figures from the games that were watched closely: see [`Report::sampling`](super::Report::sampling).
/// Kinds and spaces are indices in `Ruleset::kinds` and `Board::spaces`.
#[derive(Clone, Debug, Default)]
pub struct Detail {
    /// How many games it covers. As with lengths, unfinished games are left out.
    pub games: u64,
    spaces: usize,
    applied: Vec<u64>,
    applied_in: Vec<u64>,
    /// By kind, then by space.
    landings: Vec<u64>,
    captures: Vec<u64>,
    captures_a_game: Ratio,
    lead_changes: Ratio,
    led_at_half_time: u64,
    overtaken: u64,
}

impl Detail {
    pub(super) fn new(rules: &Ruleset) -> Self {
        let spaces = rules.board().spaces().len();
        let (by_rule, map) = (vec![0; rules.rules().len()], vec![0; rules.kinds().len() * spaces]);
        Self {
            spaces,
            applied: by_rule.clone(),
            applied_in: by_rule,
            landings: map.clone(),
            captures: map,
            ..Self::default()
        }
    }

    /// How often a rule applied. A block, a veto or a jump applies when it forbids a move too,
    /// and a rule of the ranking when it breaks a tie.
    pub fn applied(&self, rule: RuleId) -> u64 {
        self.applied[rule.index()]
    }

    /// In how many games a rule applied at all.
    pub fn games_with(&self, rule: RuleId) -> u64 {
        self.applied_in[rule.index()]
    }

    /// How often a piece of a kind arrived on each space: by a move, a jump or another's doing.
    pub fn landings(&self, kind: usize) -> &[u64] {
        &self.landings[kind * self.spaces..][..self.spaces]
    }

    /// How often a piece of a kind was taken off each space, to be kept or to start again.
    pub fn captures(&self, kind: usize) -> &[u64] {
        &self.captures[kind * self.spaces..][..self.spaces]
    }

    /// The mean number of captures.
    pub fn captures_a_game(&self) -> Option<Estimate> {
        self.captures_a_game.estimate()
    }

    /// The mean number of times that the lead went from one side to another.
    pub fn lead_changes(&self) -> Option<Estimate> {
        self.lead_changes.estimate()
    }

    /// Of the games that somebody won, the share in which the side that led after half the
    /// throws did not finish first.
    pub fn half_time_leader_loses(&self) -> Option<Estimate> {
        Estimate::share(self.overtaken, self.led_at_half_time)
    }

    pub(super) fn add(&mut self, other: &Self) {
        if other.games == 0 {
            return;
        }
        self.games += other.games;
        add_each(&mut self.applied, &other.applied);
        add_each(&mut self.applied_in, &other.applied_in);
        add_each(&mut self.landings, &other.landings);
        add_each(&mut self.captures, &other.captures);
        self.captures_a_game.add(&other.captures_a_game);
        self.lead_changes.add(&other.lead_changes);
        self.led_at_half_time += other.led_at_half_time;
        self.overtaken += other.overtaken;
    }
}

/// Gathers the [`Detail`] of one game.
pub(super) struct DetailObserver<'r> {
    rules: &'r Ruleset,
    world: &'r World,
    heuristic: Heuristic<'r>,
    detail: Detail,
    throws: u64,
    throws_of_main_dice: u64,
    mover: Seat,
    /// After how many throws the side of each seat took the lead.
    leads: Vec<(u64, usize)>,
}

impl<'r> DetailObserver<'r> {
    pub fn new(rules: &'r Ruleset, prelude: &[Event]) -> Self {
        let mut observer = Self {
            rules,
            world: rules.world(),
            heuristic: Heuristic::new(rules),
            detail: Detail::new(rules),
            throws: 0,
            throws_of_main_dice: 0,
            mover: Seat::FIRST,
            leads: Vec::new(),
        };
        prelude.iter().for_each(|event| observer.event(event.clone()));
        observer
    }

    pub fn close(mut self, throws: u64, outcome: Option<&Outcome>) -> Detail {
        let Some(outcome) = outcome else { return self.detail };
        if outcome.winning_side(self.rules).is_some() {
            self.leads_now(outcome.winners()[0]);
        }
        let Self { mut detail, leads, rules, throws_of_main_dice, .. } = self;
        detail.games = 1;
        for rule in rules.rules() {
            let applied = &mut detail.applied[rule.id().index()];
            *applied += u64::from(outcome.applied().contains(&rule.id()));
            *applied += if rule.section() == Section::Dice { throws_of_main_dice } else { 0 };
            detail.applied_in[rule.id().index()] = u64::from(*applied > 0);
        }
        detail.captures_a_game.count(detail.captures.iter().sum(), 1);
        detail.lead_changes.count(leads.len().saturating_sub(1) as u64, 1);
        let leader = leads.iter().rfind(|(since, _)| *since <= throws / 2);
        if let Some(&rank) = leader.and_then(|&(_, seat)| outcome.ranks().get(seat)) {
            (detail.led_at_half_time, detail.overtaken) = (1, u64::from(rank > 1));
        }
        detail
    }

    fn leads_now(&mut self, seat: usize) {
        let sides = &self.world.sides;
        if self.leads.last().is_none_or(|&(_, leader)| sides[leader] != sides[seat]) {
            self.leads.push((self.throws, seat));
        }
    }

    fn applies(&mut self, rule: RuleId) {
        self.detail.applied[rule.index()] += 1;
    }

    fn is_swap(&self, rule: RuleId) -> bool {
        self.rules.0.meetings.iter().any(|it| it.id == rule && it.action == MeetingAction::Swap)
    }

    /// A spot's index in the maps. Home is on them if it is the route's last space.
    fn cell(&self, spot: Spot) -> Option<usize> {
        let (spot_info, route) = (self.world.spot_info(spot), self.world.route_of(spot));
        let space = if spot == route.home { route.home_space? } else { spot_info.space };
        (space != OFF_BOARD)
            .then(|| spot_info.kind.index() * self.detail.spaces + usize::from(space) - 1)
    }

    fn lands(&mut self, spot: Spot, count: usize) {
        if let Some(cell) = self.cell(spot) {
            self.detail.landings[cell] += count as u64;
        }
    }

    /// A piece was moved by a meeting or a script.
    fn shifts(&mut self, from: Spot, to: Spot, is_victim: bool) {
        let route = self.world.route_of(from);
        match self.cell(from) {
            Some(cell) if to == route.captured || is_victim && to == route.reserve => {
                self.detail.captures[cell] += 1;
            }
            _ => self.lands(to, 1),
        }
    }
}

impl Observer for DetailObserver<'_> {
    const WANTS_EVENTS: bool = true;
    const WANTS_REJECTIONS: bool = true;

    fn event(&mut self, event: Event) {
        if let Some(rule) = event.rule() {
            self.applies(rule);
        }
        match event {
            Event::Moved { to, count, .. } => self.lands(to, count),
            Event::Jumped { to, .. } => self.lands(to, 1),
            // A swap with a piece that enters leaves the other in reserve, and takes nothing.
            Event::Met { rule, other, now, .. } if now != other => {
                self.shifts(other, now, !self.is_swap(rule));
            }
            // A piece that only turns on to another track arrives nowhere.
            Event::Sent { from, to } | Event::Carried { from, to }
                if self.world.spot_info(from).place != self.world.spot_info(to).place =>
            {
                let owner = self.world.spot_info(from).seat;
                let is_enemy = owner != self.world.nobody()
                    && self.world.side(owner) != self.world.side(self.mover);
                self.shifts(from, to, is_enemy);
            }
            _ => {}
        }
    }

    fn rejection(&mut self, rejection: Rejection, _frame: &mut Frame) {
        if let Some(rule) = rejection.reason.forbidder() {
            self.applies(rule);
        }
    }
}

impl PlayoutObserver for DetailObserver<'_> {
    fn action(&mut self, _index: usize, position: &mut Position<'_>) {
        self.mover = position.state().seat();
        if !position.state().awaits_throw() {
            return;
        }
        if let Some(leader) = self.heuristic.leader(position) {
            self.leads_now(leader);
        }
        self.throws += 1;
        self.throws_of_main_dice += u64::from(position.state().dice_set() == 0);
    }
}
