//! Finds the best few of many candidates by successive halving: each round drops the worse half,
//! and the next gives the rest twice the games.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicUsize};

use itertools::Itertools;
use mehen_engine::internal::sim::STACK_BYTES;

use super::Args;
use super::entry::{Candidate, Entry, Games, blame};
use crate::failure::Failure;
use crate::report::{Goal, Round, Search, Wanted};
use crate::{interrupt, progress};

pub const MOST_CANDIDATES: usize = 100_000;
/// How many fit side by side on a screen, with the rules as given.
const FINALISTS: usize = 5;
/// Fewer games in a round would drop good candidates too often.
const FEWEST_GAMES: u64 = 24;

/// What a round found of a candidate.
enum Finding {
    /// Its score in the best case, and as measured.
    Scored([f64; 2]),
    /// A mix of values may not load, though each does in another.
    Unloadable(Failure),
    Failed(Failure),
}

/// The finalists and then, if they load, the rules as given; and how they were found.
pub fn run(
    args: &Args,
    mut left: Vec<Candidate>,
    wanted: Wanted,
    seed: u64,
) -> Result<(Vec<Entry>, Search), Failure> {
    let full = args.games(&try_each_value(args, &left)?);
    let mut search = Search {
        wanted,
        tried: 0,
        skipped: 0,
        first_skipped: None,
        rounds: Vec::new(),
        finalists: 0,
        was_cut_short: false,
    };
    let mut to_go = left.len().div_ceil(FINALISTS).next_power_of_two().ilog2().max(1);
    while to_go > 0 && !search.was_cut_short {
        // The last round has half the games of the final measurement, and none has its seed.
        let share = |games: u64| (games >> to_go).max(FEWEST_GAMES).min(games);
        let skill = if search.wanted.goals.contains(&Goal::Skill) { share(full.skill) } else { 0 };
        let games = Games { main: share(full.main), skill };
        let seed = seed.wrapping_add(search.rounds.len() as u64 + 1);
        let round = Round { settings: left.len(), games: games.main, skill_games: skill, seed };
        let findings = play_round(args, &left, &search.wanted, games, seed, to_go)?;
        // A first Ctrl-C ends the search, and leaves the leaders to be measured.
        search.was_cut_short = interrupt::take();
        if search.was_cut_short && !search.rounds.is_empty() {
            break;
        }
        let mut scored = Vec::new();
        for (index, finding) in findings {
            match finding {
                Finding::Scored(scores) => scored.push((index, scores)),
                Finding::Failed(failure) => return Err(blame(&left[index].label, failure)),
                Finding::Unloadable(failure) => {
                    search.skipped += 1;
                    search.first_skipped.get_or_insert_with(|| cause(&left[index], failure));
                }
            }
        }
        search.tried = search.tried.max(scored.len());
        to_go -= 1;
        // While games are few, a candidate gets the benefit of the doubt.
        let key = |scores: &[f64; 2]| [scores[usize::from(to_go == 0)], scores[1]];
        scored.sort_by(|(_, a), (_, b)| {
            key(b).partial_cmp(&key(a)).unwrap_or(std::cmp::Ordering::Equal)
        });
        let kept = left.len().div_ceil(2).clamp(FINALISTS, FINALISTS << to_go);
        left = scored.iter().take(kept).map(|&(index, _)| left[index].clone()).collect();
        search.rounds.push(round);
    }
    if left.is_empty() {
        return Err(Failure::Message("interrupted before any setting was measured".to_owned()));
    }
    left.truncate(FINALISTS);
    search.finalists = left.len();
    let mut entries = args.load_all(&left)?;
    entries.extend(as_given(args));
    Ok((entries, search))
}

fn cause(candidate: &Candidate, failure: Failure) -> String {
    let message = match failure {
        Failure::Faults(error) => error.faults().iter().take(1).map(|it| it.message()).join(""),
        Failure::Message(message) | Failure::Usage(message) => message,
        Failure::Reported => String::new(),
    };
    format!("{}: {message}", candidate.label)
}

/// A ruleset or a swept value that loads in no mix is a typo, to be reported before any play.
/// Gives one candidate that loaded, for each ruleset.
fn try_each_value(args: &Args, candidates: &[Candidate]) -> Result<Vec<Entry>, Failure> {
    let first_to_load = |group: Vec<&Candidate>| {
        let loaded = group.iter().find_map(|candidate| args.load(candidate).ok());
        loaded.map_or_else(|| args.load(group[0]).map_err(|it| blame(&group[0].label, it)), Ok)
    };
    let of = |ruleset: &String| candidates.iter().filter(|it| it.ruleset == *ruleset).collect();
    let entries = args.rulesets.iter().map(|ruleset| first_to_load(of(ruleset))).try_collect()?;
    for setting in candidates.iter().flat_map(|candidate| &candidate.swept).unique() {
        first_to_load(candidates.iter().filter(|it| it.swept.contains(setting)).collect())?;
    }
    Ok(entries)
}

/// The findings by index, of as many as were done before any Ctrl-C. Each thread takes whole
/// candidates, so that loading and a bot's training use all cores too.
fn play_round(
    args: &Args,
    candidates: &[Candidate],
    wanted: &Wanted,
    games: Games,
    seed: u64,
    to_go: u32,
) -> Result<Vec<(usize, Finding)>, Failure> {
    let (next, has_failed) = (AtomicUsize::new(0), AtomicBool::new(false));
    let progress = progress::of_settings(candidates.len() as u64, to_go.into());
    let alone = args.run.on_one_thread();
    let find = |candidate| {
        let entry = match args.load(candidate) {
            Ok(entry) => entry,
            Err(failure) => return Finding::Unloadable(failure),
        };
        match entry.play(
            &alone,
            (seed, games),
            |it| it.detail_none(true),
            |_| !interrupt::is_asked(),
        ) {
            Ok(variant) => {
                let score = wanted.score(&variant).map_or(0.0, |score| score.value);
                Finding::Scored([wanted.best_case(&variant), score])
            }
            Err(fault) => {
                has_failed.store(true, Relaxed);
                Finding::Failed(fault.into())
            }
        }
    };
    let work = |_: rayon::BroadcastContext| {
        let mut findings = Vec::new();
        while !has_failed.load(Relaxed) {
            let index = next.fetch_add(1, Relaxed);
            let Some(finding) = candidates.get(index).map(find).filter(|_| progress()) else {
                break;
            };
            findings.push((index, finding));
        }
        findings
    };
    let pool =
        rayon::ThreadPoolBuilder::new().num_threads(args.run.threads()).stack_size(STACK_BYTES);
    let pool =
        pool.build().map_err(|cause| Failure::Message(format!("cannot start threads: {cause}")))?;
    Ok(pool.broadcast(work).into_iter().flatten().sorted_by_key(|(index, _)| *index).collect())
}

/// The first ruleset with nothing swept, to show what the search has gained.
fn as_given(args: &Args) -> Option<Entry> {
    let (label, ruleset) = ("as given".to_owned(), args.rulesets[0].clone());
    let candidate =
        Candidate { label, ruleset, swept: Vec::new(), settings: args.settings.clone() };
    let mut entry = args.load(&candidate).ok()?;
    let swept = args.sweeps.iter().map(|sweep| (sweep.name.clone(), sweep.value_in(&entry.rules)));
    entry.candidate.swept = swept.collect();
    Some(entry)
}
