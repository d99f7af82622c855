//! Mutation testing: changes a ruleset in small ways, and finds the changes that no test notices.

mod draft;
mod mutant;
mod of_rhai;
mod of_yaml;
mod report;
mod search;
mod suite;
mod twins;
mod variations;
mod vocabulary;
mod write;

use std::path::Path;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use itertools::Itertools;
use rayon::prelude::*;
pub use report::{Gap, MutantLine, Mutation};

use self::draft::Pair;
use self::mutant::Mutant;
use self::suite::{Suite, scenario_passes};
use self::variations::Variation;
use self::vocabulary::Vocabulary;
use self::write::NewScenario;
use super::find;
use crate::compile::Rule;
use crate::diagnostics::Error;
use crate::load::{Library, OwnFile};
use crate::syntax::Node;

/// Is told a stage's name, how much of it is done and its total, and says whether to go on.
type Progress<'a> = &'a (dyn Fn(&'static str, usize, usize) -> bool + Sync);

/// Runs the tests at these paths, which must pass, against each mutant of the files under them.
/// It writes nothing, and gives the same on any number of threads; none if it is told to stop.
pub fn mutate(
    library: &Library,
    paths: &[impl AsRef<Path>],
    progress: Progress<'_>,
) -> Result<Option<Mutation>, Error> {
    let paths = find::scenario_files(library, paths)?;
    let suites: Vec<Suite> = paths.iter().map(|path| Suite::read(library, path)).try_collect()?;
    let files = suites.iter().flat_map(|suite| suite.files.iter().map(move |file| (suite, file)));
    let mut cases = Vec::new();
    for (suite, file) in files.unique_by(|(_, file)| &file.identity) {
        let mutants = of_yaml::mutants(file, &Vocabulary::of(&suite.defaults.rules));
        let suites = &suites;
        cases.extend(mutants.into_iter().map(|mutant| Case { library, suites, file, mutant }));
    }
    Ok(judge(library, &cases, progress))
}

fn judge(library: &Library, cases: &[Case<'_>], progress: Progress<'_>) -> Option<Mutation> {
    let results = in_parallel("testing mutants", cases, progress, Case::test)?;
    let with = |wanted| cases.iter().zip(&results).filter(move |(_, it)| **it == wanted);
    let caught = with(Tested::Caught).map(|(case, _)| case.line()).collect();
    let survivors = with(Tested::Survived).map(|(case, _)| case).collect_vec();

    let found = in_parallel("searching for games", &survivors, progress, |case| case.search())?;
    let (missed, equivalent): (Vec<_>, Vec<_>) =
        survivors.into_iter().zip(found).partition_map(|(case, witness)| match witness {
            Some(witness) => itertools::Either::Left((case, witness)),
            None => itertools::Either::Right(case.line()),
        });
    let catchers = in_parallel("choosing scenarios", &missed, progress, |(case, _)| {
        case.caught_by(missed.iter().map(|(_, witness)| witness))
    })?;
    let gaps = cover(&catchers).into_iter().map(|(chosen, mutants)| {
        let (case, Witness { suite, scenario, rule_text }) = &missed[chosen];
        let mutants = mutants.into_iter().map(|index| missed[index].0.line()).collect();
        let scenario = NewScenario::new(&case.mutant.claim, *rule_text, scenario);
        Gap { file: suite.path.clone(), mutants, scenario }
    });
    Some(Mutation { caught, equivalent, gaps: gaps.collect(), files: library.files.clone() })
}

fn in_parallel<'t, T: Sync, R: Send>(
    stage: &'static str,
    items: &'t [T],
    progress: Progress<'_>,
    work: impl Fn(&'t T) -> R + Sync,
) -> Option<Vec<R>> {
    let done = AtomicUsize::new(0);
    let each = |item| {
        let result = work(item);
        progress(stage, done.fetch_add(1, Relaxed) + 1, items.len()).then_some(result)
    };
    progress(stage, 0, items.len()).then(|| items.par_iter().with_max_len(1).map(each).collect())?
}

/// Greedy set cover. Each mutant has its own scenario, of the same index, and a list of all the
/// scenarios that catch it. Gives few scenarios, each with the mutants that it is there for.
fn cover(catchers: &[Vec<usize>]) -> Vec<(usize, Vec<usize>)> {
    let (mut left, mut chosen) = ((0..catchers.len()).collect_vec(), Vec::new());
    loop {
        let counts = left.iter().flat_map(|&mutant| &catchers[mutant]).counts();
        // A scenario is named after its own mutant, so that must be one that is left.
        let Some(&best) = left.iter().rev().max_by_key(|scenario| counts.get(scenario)) else {
            return chosen.into_iter().sorted().collect();
        };
        let is_caught = |mutant: &mut usize| *mutant == best || catchers[*mutant].contains(&best);
        chosen.push((best, left.extract_if(.., is_caught).collect_vec()));
    }
}

/// A mutant, with all that is needed to try it.
struct Case<'a> {
    library: &'a Library,
    suites: &'a [Suite],
    file: &'a OwnFile,
    mutant: Mutant,
}

#[derive(Clone, Copy, PartialEq)]
enum Tested {
    /// It does not load, or what it changes is overridden.
    Unviable,
    Caught,
    Survived,
}

/// A scenario that would catch a mutant, and the file that it is for.
struct Witness<'a> {
    suite: &'a Suite,
    scenario: Node,
    /// The words of the rule that the mutant changes, for a reader to hold the scenario against.
    rule_text: Option<&'a str>,
}

impl<'a> Case<'a> {
    fn line(&self) -> MutantLine {
        MutantLine::of(&self.mutant)
    }

    fn mutated(&self) -> Library {
        self.library.replacing(self.file, &self.mutant.apply(&self.file.document))
    }

    fn suites(&self) -> impl Iterator<Item = &'a Suite> {
        self.suites.iter().filter(|suite| suite.owns(self.file))
    }

    fn test(&self) -> Tested {
        let (library, mut result) = (self.mutated(), Tested::Unviable);
        for suite in self.suites() {
            let mut loader = suite.loader(&library);
            let Ok(rules) = loader.load(&suite.defaults.keys) else { continue };
            if !suite.passes(&mut loader) {
                return Tested::Caught;
            } else if rules.to_yaml() != suite.defaults.rules.to_yaml() {
                result = Tested::Survived;
            }
        }
        result
    }

    fn search(&self) -> Option<Witness<'a>> {
        let library = self.mutated();
        let all = self.suites().flat_map(|suite| {
            let brief = suite.variations.iter().map(move |it| (suite, it, search::BRIEF));
            brief.chain([(suite, &suite.variations[0], search::THOROUGH)])
        });
        let mut distinct = all.unique_by(|&(suite, variation, budget)| {
            (&suite.ruleset, format!("{:?}", variation.settings), budget)
        });
        distinct.find_map(|(suite, Variation { keys, settings, rules }, budget)| {
            let mutant = library.load(&suite.ruleset, settings).ok()?;
            let found = search::witness(Pair { original: rules, mutant: &mutant }, budget)?;
            let mut scenario = keys.clone();
            found.entries().for_each(|(key, entry)| scenario.set(key, entry.node.clone()));
            let rule = rules.rules().iter().find(|rule| rule.name() == self.mutant.subject);
            Some(Witness { suite, scenario, rule_text: rule.map(Rule::text) })
        })
    }

    /// The indices of the scenarios that it fails.
    fn caught_by<'w>(&self, all: impl Iterator<Item = &'w Witness<'w>> + Clone) -> Vec<usize> {
        let (library, mut indices) = (self.mutated(), Vec::new());
        for suite in self.suites() {
            let mut loader = suite.loader(&library);
            indices.extend(all.clone().positions(|witness| {
                std::ptr::eq(witness.suite, suite)
                    && !scenario_passes(&mut loader, &witness.scenario)
            }));
        }
        indices
    }
}
