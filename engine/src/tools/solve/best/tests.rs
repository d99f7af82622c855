//! Best play against every other way to play, on random graphs that are full of ways to stall.

use itertools::Itertools;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::*;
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

fn random_graph(empty: &Graph, generator: &mut impl Rng) -> Graph {
    let mut below = |bound: usize| (generator.next_u64() % bound as u64) as usize;
    let mut graph = empty.emptied();
    for _ in 0..LIVE {
        let (seat, branches) = (below(2) as u8, 1 + below(2));
        for _ in 0..branches {
            let moves = 1 + below(2);
            (1..=moves).for_each(|nth| graph.add_edge(below(LIVE + 3) as Node, nth == moves));
        }
        graph.add_node(if branches == 1 { Role::Moves(seat) } else { Role::Throws(seat) });
    }
    [Role::Won(0), Role::Won(1), Role::Tied].into_iter().for_each(|role| graph.add_node(role));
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

#[test]
fn neither_seat_can_do_better_against_the_strategy_than_the_lead() {
    let rules = Library::default().load_text("coin.yaml", COIN, &Settings::new()).unwrap();
    let (empty, mut generator) = (Graph::new(rules.dice()), Xoshiro256PlusPlus::seed_from_u64(1));
    for round in 0..5_000 {
        let graph = random_graph(&empty, &mut generator);
        let strategy = Strategy::find(&graph, &mut Sweeper::new(&mut |_| true, 0)).unwrap();
        let chosen = strategy.follow(&graph);
        for rebel in 0..2 {
            let ways = (0..LIVE).map(|node| {
                let graph = if graph.role(node).mover() == Some(rebel) { &graph } else { &chosen };
                graph.branches(node).multi_cartesian_product().collect_vec()
            });
            let worths = ways.multi_cartesian_product().map(|way| lead_by_playing(&way));
            let most = worths.map(|lead| sign(rebel) * lead).fold(-1.0, f64::max);
            let promised = sign(rebel) * strategy.leads[0];
            assert!((most - promised).abs() < 1e-8, "graph {round}: {most} against {promised}");
        }
    }
}
