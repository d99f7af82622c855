//! Times random play beside hand-coded games: `cargo bench --bench speed`.
//! Add `-- games` or `-- spellings` for one part only.

mod by_hand;
mod spellings;

use std::cmp::Ordering;
use std::collections::BTreeMap;
use std::hint::black_box;
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::time::Instant;

use by_hand::SplitMix;
use mehen::Settings;
use mehen::sim::Simulation;

/// Every contestant is timed in each round, and its best counts, so that noise hits all alike.
const ROUNDS: usize = 7;
/// About how long a contestant plays in one round.
const SECONDS: f64 = 0.25;

type HandCoded = fn(&mut SplitMix) -> (u64, Option<Ordering>);

struct Contestant {
    name: String,
    /// Plays one round, and gives its throws a second.
    rate: Box<dyn Fn() -> f64>,
    /// The name of the one that it is set against.
    rival: Option<&'static str>,
}

impl Contestant {
    fn new(name: &str, rate: impl Fn() -> f64 + 'static) -> Self {
        Self { name: name.to_owned(), rate: Box::new(rate), rival: None }
    }

    fn against(self, rival: &'static str) -> Self {
        Self { rival: Some(rival), ..self }
    }
}

fn hand_coded(play: HandCoded) -> impl Fn() -> f64 {
    move || {
        let (mut generator, mut throws, start) = (SplitMix(1), 0, Instant::now());
        while start.elapsed().as_secs_f64() < SECONDS {
            throws += (0..1_000).map(|_| black_box(play(&mut generator)).0).sum::<u64>();
        }
        throws as f64 / start.elapsed().as_secs_f64()
    }
}

/// The rate that `mehen sim` reports, but for its sample of games in detail, which would take up
/// most of so short a run.
fn simulated(name: &str, settings: Settings, threads: usize) -> impl Fn() -> f64 + use<> {
    let rules = mehen::bundled().load(name, &settings).expect("it is bundled");
    let play = move |games| {
        let simulation = Simulation::new(&rules).seed(1).threads(threads).detail_none(true);
        simulation.games(games).run().expect("it is sound")
    };
    let mut sizes = std::iter::successors(Some(1), |games| Some(2 * games));
    let games = sizes.find(|&games| play(games).seconds > SECONDS * 0.7).expect("there is no last");
    move || {
        let report = play(games);
        report.throws() as f64 / report.seconds
    }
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

fn field() -> Vec<Contestant> {
    let (ur, sticks) = ("Ur by hand", "mehen-sticks by hand");
    let mut field = vec![
        Contestant::new(ur, hand_coded(by_hand::ur)),
        Contestant::new(sticks, hand_coded(by_hand::mehen_sticks)),
    ];
    field.extend(mehen::bundled().rulesets().map(|name| {
        let rival = if name == "mehen-sticks" { sticks } else { ur };
        Contestant::new(name, simulated(name, Settings::new(), 1)).against(rival)
    }));
    let varied = |name: &'static str, how: &str, settings: Settings, threads: usize| {
        Contestant::new(&format!("{name}, {how}"), simulated(name, settings, threads)).against(name)
    };
    field.extend([
        varied("ur-finkel", "2 threads", Settings::new(), 2),
        varied("mehen-sticks", "490 spaces", Settings::new().option("spaces", 490), 1),
        varied("hyena-davies", "interpreted", Settings::new().interpreted(), 1),
        Contestant::new("first prompt", first_prompt),
    ]);
    field
}

fn games() {
    let field = field();
    let mut best = BTreeMap::new();
    for Contestant { name, rate, .. } in std::iter::repeat_n(&field, ROUNDS).flatten() {
        let best = best.entry(name.as_str()).or_insert(0.0);
        *best = rate().max(*best);
    }
    println!("{:28}{:>14}{:>12}", "", "a second", "ns each");
    for Contestant { name, rival, .. } in &field {
        let rate = best[name.as_str()];
        let against = rival.map(|rival| match rate / best[rival] {
            ratio @ 0.6.. => format!("  {ratio:.2} times {rival}"),
            ratio => format!("  1/{:.1} of {rival}", 1.0 / ratio),
        });
        println!("{name:28}{rate:14.0}{:12.1}{}", 1e9 / rate, against.unwrap_or_default());
    }
}

fn main() {
    let is_asked = |part| std::env::args().any(|argument| argument == part);
    if !is_asked("spellings") {
        games();
    }
    if !is_asked("games") {
        spellings::run();
    }
}
