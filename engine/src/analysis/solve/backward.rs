//! The backward pass: solves the layers from the endings, those of one wave side by side.

use std::cmp::Reverse;
use std::ops::Range;
use std::sync::atomic::{AtomicUsize, Ordering};

use itertools::Itertools;
use rayon::prelude::*;

use super::atlas::Entry;
use super::best::Strategy;
use super::codec::Memo;
use super::crew::Crew;
use super::directory::Directory;
use super::explore::Explored;
use super::figures::{Columns, Figure};
use super::graph::Graph;
use super::link::{Linked, Linker};
use super::memory::Budget;
use super::odds::Estimates;
use super::shortcuts::Stop;
use super::sweep::Sweeper;
use super::{Solution, Solver, refusals};
use crate::solve_host::{Progress, Stage};

/// The shares of a layer's time that go on linking it, and on finding its best moves.
const LINKING: f64 = 0.3;
const CHOOSING: f64 = 0.4;

/// What is known of a layer. It is empty until the layer is solved.
#[derive(Default)]
pub(super) struct Solved {
    pub strategy: Strategy,
    /// In a game with choices, it is dropped once no unsolved layer needs it.
    pub columns: Columns,
    /// Dropped at the same time, in any game.
    pub directory: Directory,
}

impl Solved {
    fn size(&self) -> usize {
        self.strategy.size() + self.columns.size() + self.directory.size()
    }
}

struct Pass<'a, 's> {
    solver: &'a Solver,
    crew: &'a Crew<'s>,
    explored: &'a Explored,
    plan: Vec<Figure>,
    budget: Budget,
    blank: Graph,
    unit: f64,
    solved: Vec<Solved>,
}

pub(super) fn solve(
    solver: &Solver,
    explored: Explored,
    crew: &Crew<'_>,
) -> Result<Solution, Stop> {
    let Explored { atlas, total, start, .. } = &explored;
    crew.meter.set(Progress { stage: Stage::Solving, done: 0, states: total.nodes });
    let mut pass = Pass {
        solver,
        crew,
        explored: &explored,
        plan: Figure::plan(&solver.rules, &solver.caps, solver.shortcuts, total.has_choices),
        budget: Budget::new(solver, total.has_choices, atlas.codec.size()),
        blank: Graph::new(solver.rules.world()),
        unit: total.most_points.next_power_of_two() as f64,
        solved: atlas.ids.iter().map(|_| Solved::default()).collect(),
    };
    if !pass.budget.allows_solving(&explored) {
        return Err(refusals::too_much_memory(solver.max_megabytes, total.nodes).into());
    }
    let (mut past, mut needed) = (atlas.ids.len(), atlas.ids.len());
    for wave in atlas.ids.chunk_by(|one, next| one.wave() == next.wave()).rev() {
        while atlas.ids[needed - 1].wave() > wave[0].wave() + total.reach {
            needed -= 1;
            pass.release(needed);
        }
        pass.solve_wave(past - wave.len()..past)?;
        past -= wave.len();
    }
    let first = atlas.find(*start).ok_or_else(refusals::too_large)?;
    let estimates = Estimates::at(&pass.plan, &pass.solved, first, start.is_mirrored, pass.unit);
    (0..needed).for_each(|layer| pass.release(layer));
    Ok(Solution {
        rules: solver.rules.clone(),
        caps: solver.caps.clone(),
        shortcuts: solver.shortcuts,
        layers: pass.solved,
        atlas: explored.atlas,
        start: estimates,
    })
}

impl Pass<'_, '_> {
    fn release(&mut self, layer: usize) {
        self.solved[layer].directory = Directory::default();
        if self.explored.total.has_choices {
            self.solved[layer].columns = Columns::default();
        }
    }

    /// Takes as many layers at once as there are cores and room for, the largest first.
    fn solve_wave(&mut self, layers: Range<usize>) -> Result<(), Stop> {
        let Explored { censuses, total, .. } = self.explored;
        let scratch = |layer: usize| self.budget.scratch(&censuses[layer]);
        let queue = layers.sorted_by_key(|&layer| Reverse(scratch(layer))).collect_vec();
        let results = queue.iter().map(|&layer| self.budget.results(&censuses[layer]));
        let held =
            self.solved.iter().map(Solved::size).chain(results).fold(0, usize::saturating_add);
        let left = |lanes: usize| {
            let scratch = queue[..lanes].iter().map(|&layer| scratch(layer));
            self.budget.left(total.nodes, scratch.fold(held, usize::saturating_add))
        };
        let most = queue.len().min(rayon::current_num_threads());
        let Some((lanes, spare)) = (1..=most).rev().find_map(|it| Some((it, left(it)? / it)))
        else {
            return Err(refusals::too_much_memory(self.solver.max_megabytes, total.nodes).into());
        };
        let next = AtomicUsize::new(0);
        let lane = |_| {
            let layers = std::iter::from_fn(|| queue.get(next.fetch_add(1, Ordering::Relaxed)));
            let solved = layers.map(|&layer| Ok((layer, self.solve_layer(layer, spare)?)));
            let solved = solved.collect::<Result<Vec<_>, Stop>>();
            solved.inspect_err(|_| next.store(queue.len(), Ordering::Relaxed))
        };
        for solved in (0..lanes).into_par_iter().map(lane).collect::<Vec<_>>() {
            solved?.into_iter().for_each(|(layer, solved)| self.solved[layer] = solved);
        }
        Ok(())
    }

    fn solve_layer(&self, layer: usize, spare: usize) -> Result<Solved, Stop> {
        let Self { solver, crew, plan, blank, unit, solved, .. } = self;
        let Explored { atlas, censuses, total, .. } = self.explored;
        let (census, keys, world) = (&censuses[layer], &atlas.keys[layer], solver.rules.world());
        let share = (census.nodes + census.edges) as f64 / (total.nodes + total.edges) as f64;
        let mut sweeper = Sweeper::new(crew.meter, share * total.nodes as f64, keys.len());
        sweeper.limit_memory(spare, refusals::too_much_memory(solver.max_megabytes, total.nodes));

        sweeper.begin(LINKING);
        let directory = Directory::of(keys);
        let linker = Linker { atlas, solved, layer, directory: &directory, blank, unit: *unit };
        let Linked { mut graph, exits, points, .. } = linker.link(census, crew, &mut sweeper)?;
        let source = |exit: &Entry| (&solved[exit.layer as usize], exit.node as usize);

        let mut strategy = Strategy::default();
        if total.has_choices {
            sweeper.begin(CHOOSING);
            let onward = exits.iter().map(source).map(|(it, node)| (&it.strategy, node));
            strategy = Strategy::gather(keys.len(), world.side_count(), onward);
            let points = solver.rules.has_points().then_some(&points);
            strategy.find(&mut graph, world.side_count(), points, &mut sweeper)?;
            strategy.follow(&mut graph);
        }

        // A cap may be reached only between two throws.
        if solver.caps.0.is_empty() {
            graph.bypass_decisions();
        }
        let (mut state, mut memo) = (crew.start.clone(), Memo::default());
        let mut is_at_cap = |node: usize, cap: usize| {
            let (gauge, most) = solver.caps.0[cap];
            atlas.codec.decode(keys[node], false, &mut state, &mut memo);
            gauge.read(&state, world) >= most.into()
        };
        let onward = exits.iter().map(source).map(|(it, node)| (&it.columns, node));
        let columns =
            Columns::evaluate(plan, &mut graph, onward, &points, &mut is_at_cap, &mut sweeper)?;
        sweeper.end()?;
        Ok(Solved { strategy, columns, directory })
    }
}
