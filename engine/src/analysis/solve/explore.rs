//! Lists every position that play can reach, breadth first and within limits.

use itertools::Itertools;

use super::caps::Gauge;
use super::expander::Expander;
use super::graph::{Graph, Node};
use super::growth::HighWaterMarks;
use super::odds::ValueTable;
use super::store::Store;
use super::{Progress, Solver, Stage, best, components, interrupted, values};
use crate::compile::Ruleset;
use crate::diagnostics::{Fault, Result};
use crate::model::{State, Value, World};
use crate::play::{self, Move, Position};

const NODES_BETWEEN_REPORTS: usize = 1 << 12;
/// With debug assertions, so many nodes are checked to unpack as they were packed.
const NODES_CHECKED: Node = 300;
const DIGIT_BITS: usize = 10;
const MEGABYTE: usize = 1_000_000;

pub(super) struct Explored {
    pub store: Store,
    pub graph: Graph,
    pub has_choices: bool,
}

pub(super) enum Stop {
    Unbounded(Vec<Gauge>),
    Fault(Fault),
}

impl From<Fault> for Stop {
    fn from(fault: Fault) -> Self {
        Self::Fault(fault)
    }
}

pub(super) fn explore(
    solver: &Solver,
    should_continue: &mut dyn FnMut(Progress) -> bool,
) -> Result<Explored, Stop> {
    let (rules, world) = (&solver.rules, solver.rules.world());
    let mut state = play::opening(rules)?;
    solver.caps.apply(&mut state, world);
    let mut expander = Expander::new(rules, &solver.caps, &state)?;
    let mut marks = HighWaterMarks::new(world, &solver.caps);
    let mut found =
        Explored { store: Store::new(rules), graph: Graph::new(world), has_choices: false };
    found.store.intern(&state);
    while found.graph.len() < found.store.len() {
        found.store.unpack(found.graph.len() as Node, &mut state);
        marks.note(&state);
        let kind = expander.expand(&state, |next, is_last| {
            let node = found.store.intern(next);
            debug_assert!(node > NODES_CHECKED || unpacked(&found.store, node, world) == *next);
            found.graph.add_edge(node, is_last);
            found.has_choices |= !is_last;
        })?;
        found.graph.add_node(kind);
        if found.has_choices && world.side_count() > 2 {
            return Err(too_many_choosers(rules, &expander.last_choice)?.into());
        }
        let (done, states) = (found.graph.len(), found.store.len());
        let excess = found.excess(solver);
        if done.is_power_of_two() || excess.is_some() {
            let gauges = marks.unbounded(&mut expander);
            if !gauges.is_empty() {
                return Err(Stop::Unbounded(gauges));
            }
        }
        if let Some(fault) = excess {
            return Err(with_ways_to_shrink(fault, solver, &marks).into());
        }
        if done.is_multiple_of(NODES_BETWEEN_REPORTS)
            && !should_continue(Progress { stage: Stage::Exploring, done, states })
        {
            return Err(interrupted().into());
        }
    }
    found.sort_by_progress(world);
    Ok(found)
}

fn unpacked(store: &Store, node: Node, world: &World) -> State {
    let mut state = State::opening(world);
    store.unpack(node, &mut state);
    state
}

impl Explored {
    /// Numbers the nodes after the start by their pieces' steps, as if those were digits. Most
    /// moves then lead to a higher number, so a sweep from the top down gets far more done; and
    /// neighbours lead to neighbours, so it seldom waits for memory.
    fn sort_by_progress(&mut self, world: &World) {
        let mut state = State::opening(world);
        let mut order = (0..self.store.len() as Node).collect_vec();
        order[1..].sort_by_cached_key(|&node| {
            self.store.unpack(node, &mut state);
            let steps = state.all_pieces().iter().rev().map(|&spot| world.spot_info(spot).step);
            let digits = steps.map(|step| step.clamp(0, (1 << DIGIT_BITS) - 1) as u128);
            digits.take(u128::BITS as usize / DIGIT_BITS).fold(0, |key, it| key << DIGIT_BITS | it)
        });
        let mut numbers = vec![0; order.len()];
        (0..).zip(&order).for_each(|(new, &old)| numbers[old as usize] = new);
        self.store.renumber(&order, &numbers);
        self.graph.renumber(&order, &numbers);
    }

    /// The limit that has been passed, if one has. The memory is what the later stages will need.
    fn excess(&self, solver: &Solver) -> Option<Fault> {
        let (states, world) = (self.store.len(), solver.rules.world());
        if states > solver.max_states {
            let fault = format!("this game has more than {} positions", solver.max_states);
            return Some(Fault::new(fault).note("`mehen solve --max-states N` raises the limit"));
        }
        let chosen_moves = size_of::<usize>() + size_of::<Node>() * self.graph.outcomes();
        let sides = world.side_count();
        let per_node = components::BYTES_PER_NODE
            + values::BYTES_PER_NODE
            + ValueTable::bytes_per_node(&solver.rules)
            + if self.has_choices { best::bytes_per_node(sides) + chosen_moves } else { 0 };
        let (store, graph) = (self.store.size(), self.graph.size());
        let renumbering = store.max(graph) + states * 2 * size_of::<Node>();
        let bytes = store + graph + renumbering.max(states * per_node);
        (bytes > solver.max_megabytes.saturating_mul(MEGABYTE)).then(|| {
            let most = solver.max_megabytes;
            Fault::new(format!("solving this game takes more than {most} MB of memory"))
                .note(format!("{states} positions had been found"))
                .note("`mehen solve --max-memory MB` raises the limit")
        })
    }
}

fn with_ways_to_shrink(fault: Fault, solver: &Solver, marks: &HighWaterMarks<'_>) -> Fault {
    let (rules, world) = (&solver.rules, solver.rules.world());
    let players = (rules.players() > *rules.player_range().start())
        .then(|| format!("--players (now {})", rules.players()));
    let options = rules.options().iter().filter_map(|option| match *option.value() {
        Value::Number(number) if number > 1 && option.admits(number - 1) => {
            Some(format!("the option {} (now {number})", option.name()))
        }
        _ => None,
    });
    let capped = solver.caps.0.iter().map(|&(gauge, most)| (gauge, "now", most.into()));
    let risen = marks.risen().map(|(gauge, reading)| (gauge, "it reached", reading));
    let caps = capped
        .chain(risen)
        .filter(|&(.., reading)| reading > 2)
        .map(|(gauge, words, reading)| format!("--cap {} ({words} {reading})", gauge.name(world)));
    let ways = players.into_iter().chain(options).chain(caps).join(", ");
    fault.help(match ways.is_empty() {
        true => "use fewer pieces or a shorter board, or estimate with `mehen sim`".to_owned(),
        false => format!("shrink the game by lowering {ways}; or estimate with `mehen sim`"),
    })
}

fn too_many_choosers(rules: &Ruleset, state: &State) -> Result<Fault> {
    let moves = Position::new(rules, state)?.named_moves()?;
    let ids = moves.iter().take(2).map(Move::id).join("` and `");
    let fewer = if rules.player_range().contains(&2) { "use `--players 2`, or " } else { "" };
    let who = if rules.has_partners() { "sides" } else { "players" };
    let count = rules.world().side_count();
    Ok(Fault::new(format!("a game with choices cannot be solved for {count} {who}"))
        .note(format!("seat {} can come to choose between `{ids}`", state.seat()))
        .note("with three or more, what is best for one player depends on whom the others favour")
        .help(format!("{fewer}estimate with `mehen sim`")))
}
