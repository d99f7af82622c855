//! Times random play beside hand-coded games: `cargo bench --bench speed`.

mod by_hand;
mod spellings;

use std::cmp::Ordering;
use std::hint::black_box;
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::time::Instant;

use by_hand::SplitMix;
use mehen::Settings;
use mehen::sim::Simulation;

/// Every contestant is timed in each round, and its best counts, so that noise hits all alike.
const ROUNDS: usize = 3;
const THROWS: u64 = 30_000_000;

type HandCoded = fn(&mut SplitMix) -> (u64, Option<Ordering>);

/// Something that plays about [`THROWS`] throws, and gives its throws a second.
type Contestant = Box<dyn Fn() -> f64>;

fn hand_coded(play: HandCoded) -> Contestant {
    Box::new(move || {
        let (mut generator, mut throws, start) = (SplitMix(1), 0, Instant::now());
        while throws < THROWS {
            throws += black_box(play(&mut generator)).0;
        }
        throws as f64 / start.elapsed().as_secs_f64()
    })
}

/// The rate that `mehen sim` reports.
fn simulated(name: &str, settings: Settings, threads: usize, throws: u64) -> Contestant {
    let rules = mehen::bundled().load(name, &settings).expect("it is bundled");
    let play = move |games| {
        Simulation::new(&rules).seed(1).threads(threads).games(games).run().expect("it is sound")
    };
    let games = throws * 10 / play(10).throws();
    Box::new(move || {
        let report = play(games);
        report.throws() as f64 / report.seconds
    })
}

/// Starts a second: the time from starting the program to its first line, turned over.
fn first_prompt() -> f64 {
    let start = Instant::now();
    let mut program = Command::new(env!("CARGO_BIN_EXE_mehen"));
    let program =
        program.args(["play", "mehen-sticks"]).stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut child = program.spawn().expect("it was built");
    let mut output = BufReader::new(child.stdout.take().expect("it is piped"));
    output.read_line(&mut String::new()).expect("it prints");
    let rate = 1.0 / start.elapsed().as_secs_f64();
    child.wait().expect("it stops at the end of its input");
    rate
}

fn main() {
    if std::env::args().any(|argument| argument == "spellings") {
        return spellings::run();
    }
    let usual = |name| simulated(name, Settings::new(), 1, THROWS);
    let sized = |spaces: u32| {
        simulated("mehen-sticks", Settings::new().option("spaces", spaces), 1, THROWS)
    };
    // Each is named, and set against the one with the given index.
    let field: [(&str, Contestant, Option<usize>); 11] = [
        ("Ur by hand", hand_coded(by_hand::ur), None),
        ("mehen-sticks by hand", hand_coded(by_hand::mehen_sticks), None),
        ("ur-finkel", usual("ur-finkel"), Some(0)),
        ("mehen-sticks", usual("mehen-sticks"), Some(1)),
        ("hyena-davies", usual("hyena-davies"), Some(0)),
        ("ludo", usual("ludo"), None),
        ("ur-finkel, 2 threads", simulated("ur-finkel", Settings::new(), 2, 2 * THROWS), Some(2)),
        ("mehen-sticks, 49 spaces", sized(49), None),
        ("mehen-sticks, 490 spaces", sized(490), Some(7)),
        (
            "hyena-davies, interpreted",
            simulated("hyena-davies", Settings::new().interpreted(), 1, THROWS / 1_000),
            Some(4),
        ),
        ("first prompt", Box::new(first_prompt), None),
    ];
    let mut best = [0.0f64; 11];
    for _ in 0..ROUNDS {
        for (best, (_, contestant, _)) in best.iter_mut().zip(&field) {
            *best = best.max(contestant());
        }
    }
    println!("{:28}{:>14}{:>12}", "", "a second", "ns each");
    for ((name, _, rival), rate) in field.iter().zip(best) {
        let against = |rival: usize| match rate / best[rival] {
            ratio @ 0.6.. => format!("  {ratio:.2} times {}", field[rival].0),
            ratio => format!("  1/{:.1} of {}", 1.0 / ratio, field[rival].0),
        };
        println!(
            "{name:28}{rate:14.0}{:12.1}{}",
            1e9 / rate,
            rival.map(against).unwrap_or_default()
        );
    }
    spellings::run();
}
