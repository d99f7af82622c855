//! Turns a game in which a mutant differs into a short scenario.
//!
//! A draft is kept only if the original passes it and the mutant fails it, so any way of
//! shortening is safe to try.

use std::collections::HashSet;
use std::path::Path;

use itertools::Itertools;

use super::super::format::POSITION;
use super::super::{file, scenario_of};
use super::suite::passes_under;
use crate::compile::{Ruleset, Settings};
use crate::diagnostics::{Origin, Source};
use crate::notation::odds_text;
use crate::play::{Action, Game};
use crate::syntax::{Content, Node, yaml};

/// So many of a game's last steps are each tried as a start, and earlier ones ever more sparsely.
const NEAR_STARTS: usize = 16;
/// In a longer scenario, each try at thinning the position would cost too much.
const LONGEST_THINNED: usize = 200;

#[derive(Clone, Copy)]
pub(super) struct Pair<'r> {
    pub original: &'r Ruleset,
    pub mutant: &'r Ruleset,
}

/// A key of a position or an expectation, and perhaps a key under it.
type Line = (String, Option<String>);

impl Pair<'_> {
    /// A scenario of the odds of a set of dice, if those differ. Unless the game starts with that
    /// set, the games are searched for a position in which it is due.
    pub fn scenario_of_odds(self, games: impl Iterator<Item = Game>) -> Option<Node> {
        let [own, other] = [self.original, self.mutant].map(|it| it.world().dice_sets());
        let set = own.zip(other).position(|(own, other)| odds_text(own) != odds_text(other))?;
        let odds = odds_text(self.original.world().dice_set(set));
        let mut scenario = parse(&format!("expect: {{ odds: {{ {odds} }} }}"))?;
        if self.is_told_apart_by(&scenario) {
            return Some(scenario);
        }
        let position = games.into_iter().find_map(|game| {
            let steps = game.detailed_steps(0..game.steps().len());
            let mut due = steps.positions(|step| step.before().dice_set() == set);
            due.find_map(|index| self.exact_position(&game.starting_at(index)))
        })?;
        let expect = scenario.remove("expect")?;
        scenario = starting_from(&position);
        scenario.set("expect", expect);
        self.is_told_apart_by(&scenario).then_some(scenario)
    }

    /// The end of a game, from the latest position that still shows the difference.
    pub fn scenario_from(self, game: &Game) -> Option<Node> {
        let actions = game.steps().iter().map(|step| step.action().clone()).collect_vec();
        let opening = position_of(&Game::new(self.original, 0).ok()?)?;
        let next = |&back: &usize| Some(if back < NEAR_STARTS { back + 1 } else { back * 2 });
        let lengths = std::iter::successors(Some(1), next);
        let starts = lengths.map_while(|back| actions.len().checked_sub(back).filter(|&at| at > 0));
        let (mut position, mut actions) = starts.chain([0]).find_map(|start| {
            let position = match start {
                0 => Node::empty_map(&opening.span),
                _ => self.exact_position(&game.starting_at(start))?,
            };
            self.draft(&position, &actions[start..]).map(|_| (position, actions[start..].to_vec()))
        })?;
        if actions.len() <= LONGEST_THINNED {
            let shows = |&end: &usize| self.draft(&position, &actions[..end]).is_some();
            actions.truncate((0..actions.len()).find(shows).unwrap_or(actions.len()));
            // A turn that pools its throws may have some to spare.
            for index in (0..actions.len()).rev() {
                let fewer = [&actions[..index], &actions[index + 1..]].concat();
                if self.draft(&position, &fewer).is_some() {
                    actions = fewer;
                }
            }
            position = self.thinned(position, &actions, &opening);
        }
        Some(self.focused(self.draft(&position, &actions)?))
    }

    fn is_told_apart_by(self, scenario: &Node) -> bool {
        !passes_under(self.mutant, scenario) && passes_under(self.original, scenario)
    }

    /// None if a `position` cannot say all of it, as in the middle of a turn.
    fn exact_position(self, game: &Game) -> Option<Node> {
        let position = position_of(game)?;
        (self.set_up(&position)?.state() == game.state()).then_some(position)
    }

    fn set_up(self, position: &Node) -> Option<Game> {
        file::start(self.original, &starting_from(position)).ok()
    }

    /// A scenario that expects all that the original does, if the mutant fails it.
    fn draft(self, position: &Node, actions: &[Action]) -> Option<Node> {
        let mut game = self.set_up(position)?;
        for action in actions {
            match action {
                Action::Throw(throw) => game.take_throw(throw.clone()).ok()?,
                Action::Move(chosen) => game.play(chosen.id()).ok()?,
                Action::SetUp(_) => return None,
            };
        }
        let (mut scenario, mut written) = (starting_from(position), written(&game)?);
        for key in ["play", "expect"] {
            written.remove(key).into_iter().for_each(|part| scenario.set(key, part));
        }
        self.is_told_apart_by(&scenario).then_some(scenario)
    }

    /// The position without the lines and the pieces that play no part. A piece is left out only
    /// if that puts it back where it starts.
    fn thinned(self, mut position: Node, actions: &[Action], opening: &Node) -> Node {
        let is_in_reserve = |item: &Node| item.text().split('*').next() == Some("reserve");
        for line in lines(&position) {
            let fewer = only(&position, |other| *other != line);
            if self.draft(&fewer, actions).is_some() {
                position = fewer;
                continue;
            }
            let (key, Some(kind)) = &line else { continue };
            let items = |of: &Node| of.get(key).map_or(Vec::new(), |it| it.list(kind).to_vec());
            let starts_in_reserve = items(opening).iter().all(is_in_reserve);
            for index in (0..items(&position).len()).rev() {
                let (mut left, mut fewer) = (items(&position), position.clone());
                let may_go = is_in_reserve(&left.remove(index)) || starts_in_reserve;
                let value = match &left[..] {
                    [] => continue,
                    [only] => only.value.clone(),
                    _ => Content::List(left),
                };
                fewer.map_at(key).set(kind, Node { value, span: position.span.clone() });
                if may_go && self.draft(&fewer, actions).is_some() {
                    position = fewer;
                }
            }
        }
        position
    }

    /// The scenario with only the expectations that the mutant fails. If it fails before it gets
    /// to them, the last is kept, which says what comes next.
    fn focused(self, scenario: Node) -> Node {
        let Some(all) = scenario.get("expect") else { return scenario };
        let expecting = |kept: &[Line]| {
            let mut fewer = scenario.clone();
            fewer.set("expect", only(all, |line| kept.contains(line)));
            fewer
        };
        let fails = |kept: &[Line]| !passes_under(self.mutant, &expecting(kept));
        let mut kept = lines(all);
        match fails(&[]) {
            true => drop(kept.drain(..kept.len().saturating_sub(1))),
            false => kept.retain(|line| fails(std::slice::from_ref(line))),
        }
        // A shared counter is written under every seat, and once is enough.
        let counters = self.original.counters();
        let is_shared =
            |name: &&String| counters.iter().any(|it| it.is_shared() && it.name() == *name);
        let mut seen = HashSet::new();
        kept.retain(|(_, name)| {
            name.as_ref().filter(is_shared).is_none_or(|it| seen.insert(it.clone()))
        });
        Some(expecting(&kept)).filter(|it| self.is_told_apart_by(it)).unwrap_or(scenario)
    }
}

fn parse(text: &str) -> Option<Node> {
    yaml::read(&Source::new("", text, Origin::Memory)).ok()
}

/// The scenario that the prompt would save.
fn written(game: &Game) -> Option<Node> {
    let file = parse(&scenario_of(game, "rules", &Settings::new(), Path::new("draft")))?;
    file.section("scenarios").next().map(|(_, entry)| entry.node.clone())
}

fn position_of(game: &Game) -> Option<Node> {
    let is_score = |name: &String| game.score(0, name).is_some();
    let is_of_a_position = |(key, name): &Line| {
        POSITION.keys.iter().any(|known| known.name == key) && !name.as_ref().is_some_and(is_score)
    };
    Some(only(written(game)?.get("expect")?, is_of_a_position))
}

fn starting_from(position: &Node) -> Node {
    let mut scenario = Node::empty_map(&position.span);
    if position.entries().next().is_some() {
        scenario.set("position", position.clone());
    }
    scenario
}

fn lines(node: &Node) -> Vec<Line> {
    let lines = node.entries().flat_map(|(key, entry)| {
        let inner = entry.node.entries().map(|(name, _)| Some(name.to_owned()));
        inner.chain(entry.node.map().is_none().then_some(None)).map(|name| (key.to_owned(), name))
    });
    lines.collect()
}

fn only(node: &Node, is_kept: impl Fn(&Line) -> bool) -> Node {
    let mut kept = Node::empty_map(&node.span);
    for (key, name) in lines(node).iter().filter(|line| is_kept(line)) {
        match (node.get(key), name) {
            (Some(value), None) => kept.set(key, value.clone()),
            (Some(map), Some(name)) => {
                map.get(name)
                    .into_iter()
                    .for_each(|value| kept.map_at(key).set(name, value.clone()));
            }
            (None, _) => {}
        }
    }
    kept
}
