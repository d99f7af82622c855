//! Best play against every other way to play, on random graphs that are full of ways to stall.

use itertools::Itertools;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::*;
use crate::analysis::solve::graph::Node;
use crate::analysis::solve::meter::Meter;
use crate::{Library, Settings};

const COIN: &str = "
format: 1
name: Coin
board: { layout: { ring: 5 }, tracks: { lap: { from: 1, to: 5 } } }
players: 2
pieces: { runner: { route: lap } }
dice: { text: A coin., faces: 2 }
moves: { run: { text: Run., piece: runner, from: in_play, steps: roll } }
endings: { won: { text: Home., when: runner.at(\"home\") } }
";
const LIVE: usize = 6;

fn edge(target: usize) -> Edge {
    Edge::new(target as Node, false)
}

fn unwatched(work: impl FnOnce(&mut Sweeper<'_>) -> Result<()>) {
    work(&mut Sweeper::new(&Meter::new(&|_| true), 0.0, 1)).unwrap();
}

fn random_graph(empty: &Graph, generator: &mut impl Rng) -> Graph {
    let mut below = |bound: usize| (generator.next_u64() % bound as u64) as usize;
    let mut graph = empty.emptied();
    for _ in 0..LIVE {
        let (side, branches) = (below(2) as u8, 1 + below(2));
        for _ in 0..branches {
            let moves = 1 + below(2);
            (1..=moves).for_each(|nth| graph.add_edge(edge(below(LIVE + 3)), nth == moves));
        }
        graph.add_node(if branches == 1 {
            NodeKind::Moves(Side::new(side.into()))
        } else {
            NodeKind::Throws(Side::new(side.into()), 0)
        });
    }
    [NodeKind::Won(Side::FIRST), NodeKind::Won(Side::new(1)), NodeKind::Tied]
        .into_iter()
        .for_each(|kind| graph.add_node(kind));
    graph
}

/// The lead from node 0 when each branch leads to the one target given for it.
fn lead_by_playing(targets: &[Vec<usize>]) -> f64 {
    let mut leads = [0.0; LIVE + 3];
    (leads[LIVE], leads[LIVE + 1]) = (1.0, -1.0);
    loop {
        let before = leads;
        for (node, next) in targets.iter().enumerate() {
            leads[node] = next.iter().map(|&next| leads[next]).sum::<f64>() / next.len() as f64;
        }
        if leads.iter().zip(before).all(|(new, old)| (new - old).abs() < 1e-12) {
            return leads[0];
        }
    }
}

/// The same by a direct solve, for a coin that is too loaded to iterate with.
fn lead_by_solving(graph: &Graph, targets: &[Vec<usize>]) -> f64 {
    let mut chain = graph.emptied();
    for node in 0..graph.len() {
        targets.get(node).into_iter().flatten().for_each(|&to| chain.add_edge(edge(to), true));
        chain.add_node(graph.kind(node));
    }
    let (components, lead) = (Components::of(&chain), Objective::Lead { sides: 2 });
    let mut values = Values::with_exits(chain.len(), std::iter::empty());
    unwatched(|sweeper| values.solve(&mut chain, &components, lead, sweeper));
    values.bounds[0][0]
}

/// Neither side can do better against the strategy than the lead, and its bounds are close.
fn assert_unbeatable(rules: &str, rounds: usize, lead_of: fn(&Graph, &[Vec<usize>]) -> f64) {
    let rules = Library::default().load_text("coin.yaml", rules, &Settings::new()).unwrap();
    let (empty, mut generator) = (Graph::new(rules.world()), Xoshiro256PlusPlus::seed_from_u64(1));
    for round in 0..rounds {
        let graph = random_graph(&empty, &mut generator);
        let mut strategy = Strategy::gather(graph.len(), 2, std::iter::empty());
        let mut chosen = graph.clone();
        unwatched(|sweeper| strategy.find(&mut chosen, 2, None, sweeper));
        strategy.follow(&mut chosen);
        let [low, high] = strategy.leads.bounds[0];
        assert!(low <= high, "graph {round}: {low} to {high}");
        for rebel in [0, 1].map(Side::new) {
            let ways = (0..LIVE).map(|node| {
                let graph = if graph.kind(node).mover() == Some(rebel) { &graph } else { &chosen };
                graph.branches(node).multi_cartesian_product().collect_vec()
            });
            let worths = ways.multi_cartesian_product().map(|way| lead_of(&graph, &way));
            let most = worths.map(|lead| sign(rebel) * lead).fold(-1.0, f64::max);
            for promised in [low, high].map(|lead| sign(rebel) * lead) {
                assert!((most - promised).abs() < 1e-8, "graph {round}: {most} against {promised}");
            }
        }
    }
}

#[test]
fn best_play_is_unbeatable_with_a_fair_coin() {
    assert_unbeatable(COIN, 5_000, |_, targets| lead_by_playing(targets));
}

#[test]
fn best_play_is_unbeatable_with_a_coin_that_takes_policy_iteration() {
    let loaded = COIN.replace("faces: 2", "faces: 2, weights: [1, 200]");
    assert_unbeatable(&loaded, 5_000, lead_by_solving);
}
