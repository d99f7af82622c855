//! Times the solver on Ur with 2 to 4 stones: `cargo bench --bench solve`.

use std::time::Instant;

use mehen::Settings;
use mehen::solve::Solver;

/// The most memory used so far, where the system tells.
fn peak_megabytes() -> Option<u64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
    Some(peak.split_whitespace().next()?.parse::<u64>().ok()? * 1024 / 1_000_000)
}

fn main() -> Result<(), mehen::Error> {
    println!("stones  positions   seat 1 wins  error  seconds  peak MB");
    for stones in 2..=4 {
        let rules =
            mehen::bundled().load("ur-finkel", &Settings::new().option("stones", stones))?;
        let start = Instant::now();
        let solution = Solver::new(&rules).solve()?;
        let (states, wins) = (solution.states(), solution.odds().wins[0]);
        let error = solution.error_bounds().wins[0];
        let seconds = start.elapsed().as_secs_f64();
        let peak = peak_megabytes().map_or("?".to_owned(), |peak| peak.to_string());
        println!("{stones:6}  {states:9}  {wins:.10}  {error:.0e}  {seconds:7.1}  {peak:>7}");
    }
    Ok(())
}
