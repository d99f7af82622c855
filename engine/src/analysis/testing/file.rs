//! Reads one scenario file, and runs each of its tests under the ruleset that it asks for.

use std::collections::HashMap;
use std::path::Path;

use indexmap::IndexMap;

use super::format::SCENARIO_FILE;
use super::store::Store;
use super::{Coverage, Report, Test, Verdict, position, scenario, snapshot};
use crate::compile::{Ruleset, Settings};
use crate::diagnostics::{Diagnostics, Error, Fault, Result, Source};
use crate::load::{FileKind, Library};
use crate::play::Game;
use crate::syntax::{Entry, Node, check_version, validate, yaml};
use crate::text::printable;

/// How many loaded rulesets are kept for later tests of the same file.
const KEPT: usize = 16;
/// A test's value for an option that is to keep its default, whatever the file gives it.
pub(super) const DEFAULT: &str = "~";

pub(super) fn run(library: &Library, store: &Store<'_>, path: &Path, filter: &str) -> Report {
    let file = printable(&path.display().to_string());
    run_tests(library, store, path, &file, &filter.to_lowercase()).unwrap_or_else(|error| {
        let verdict = Verdict::Faulty(error);
        let test = Test { name: file.clone(), file, line: 1, verdict, snapshot: None };
        Report { tests: vec![test], ..Report::default() }
    })
}

fn run_tests(
    library: &Library,
    store: &Store<'_>,
    path: &Path,
    file: &str,
    filter: &str,
) -> Result<Report, Error> {
    let document = read(library, path)?;
    let ruleset =
        library.named_by(document.get("ruleset").unwrap_or(&document), FileKind::Rules)?;
    let mut loader = Loader::new(library, &document, ruleset);
    // A fault that every test would meet is reported once.
    let rules = loader.load(&document)?;
    let mut coverage = Coverage::new(&loader.ruleset, &rules);
    let snapshots = store.paths(path, &document)?;
    let scenarios = document.section("scenarios").map(|named| (named, None));
    let games = document.section("snapshots").zip(snapshots.iter().map(Some));

    let mut tests = Vec::new();
    for ((name, entry), snapshot) in scenarios.chain(games) {
        if !name.to_lowercase().contains(filter) {
            continue;
        }
        let verdict = loader.start(&entry.node).and_then(|game| match snapshot {
            Some(snapshot) => snapshot::run(game, name, entry, snapshot, &mut coverage),
            None => scenario::run(game, &entry.node, &mut coverage),
        });
        tests.push(Test {
            file: file.to_owned(),
            name: printable(name),
            line: entry.key.location().line,
            verdict: verdict.unwrap_or_else(Verdict::Faulty),
            snapshot: snapshot.map(|path| (library.files.clone(), path.clone())),
        });
    }
    Ok(Report { tests, coverage: vec![coverage], unused: store.unused(path, &snapshots) })
}

/// Plays the snapshots of a scenario file that is yet to be saved as `path`, all under `rules`.
pub fn draft_snapshots(
    library: &Library,
    rules: &Ruleset,
    path: &Path,
    text: &str,
) -> Result<Vec<Verdict>, Error> {
    let document = yaml::read(&Source::at(path, text))?;
    let snapshots = Store::new(library, [path]).paths(path, &document)?;
    let mut coverage = Coverage::new("", rules);
    let games = document.section("snapshots").zip(snapshots).map(|((name, entry), snapshot)| {
        let game = Game::new(rules, seed(&entry.node)?)?;
        snapshot::run(game, name, entry, &snapshot, &mut coverage)
    });
    games.collect()
}

pub(super) fn read(library: &Library, path: &Path) -> Result<Node, Error> {
    if path.extension().is_some_and(|ending| ending == "snap") {
        let fault = Fault::new(format!("`{}` is a snapshot, not a scenario file", path.display()));
        return Err(fault.help("name the file that is given as its `source`").into());
    }
    let mut document = yaml::read(&library.files.source(path)?)?;
    check_version(&document, SCENARIO_FILE.noun)?;
    let telltale = |(key, _): &(&str, &Entry)| ["extends", "moves", "layout"].contains(key);
    if let (None, Some((_, entry))) = (document.get("ruleset"), document.entries().find(telltale)) {
        let fault = entry.key.fault("this is a ruleset or a board, not a scenario file");
        return Err(fault.help("name the file of its tests, or the folder that holds them").into());
    }
    scenario::refuse_colons(&document)?;
    spell_out_defaults(&mut document);
    let mut faults = Diagnostics::default();
    validate(&mut document, &SCENARIO_FILE, &mut faults);
    faults.stop()?;
    if document.section("scenarios").chain(document.section("snapshots")).next().is_none() {
        let fault = document.fault("the file has no tests");
        faults.add(fault.help("add `scenarios` or `snapshots`"));
    }
    for (name, entry) in document.section("scenarios") {
        if !scenario::expects_something(&entry.node) {
            let fault = entry.key.fault(format!("`{name}` expects nothing"));
            faults.add(fault.help("add `expect`, with such keys as `legal`, `turn` or `seat 1`"));
        }
    }
    faults.stop()?;
    Ok(document)
}

/// A `~` has a meaning only among a test's options, and validation would refuse it.
fn spell_out_defaults(document: &mut Node) {
    fn values(node: Option<&mut Node>) -> impl Iterator<Item = &mut Node> {
        node.and_then(Node::map_mut).into_iter().flatten().map(|(_, entry)| &mut entry.node)
    }
    for section in ["scenarios", "snapshots"] {
        let tests = values(document.get_mut(section));
        let options = tests.flat_map(|test| values(test.get_mut("options")));
        options
            .filter(|it| it.is_removal())
            .for_each(|it| *it = Node::from_text(DEFAULT, &it.span));
    }
}

pub(super) struct Loader<'a> {
    library: &'a Library,
    document: &'a Node,
    ruleset: String,
    loaded: HashMap<String, Ruleset>,
}

impl<'a> Loader<'a> {
    pub fn new(library: &'a Library, document: &'a Node, ruleset: String) -> Self {
        Self { library, document, ruleset, loaded: HashMap::new() }
    }

    pub fn start(&mut self, test: &Node) -> Result<Game, Error> {
        start(&self.load(test)?, test)
    }

    fn options(&self, test: &'a Node) -> IndexMap<&'a str, &'a Entry> {
        self.document.section("options").chain(test.section("options")).collect()
    }

    /// The file's settings, and a test's own on top of them.
    pub fn settings(&self, test: &Node) -> Result<Settings> {
        let given = |key| test.get(key).or(self.document.get(key));
        let mut settings = Settings::new();
        if let Some(players) = given("players") {
            let count = players.number().and_then(|count| usize::try_from(count).ok());
            settings = settings.players(count.ok_or_else(|| players.fault("that is too few"))?);
        }
        if let Some(board) = given("board") {
            settings = settings.board(self.library.named_by(board, FileKind::Boards)?);
        }
        for (name, entry) in self.options(test) {
            if entry.node.text() != DEFAULT {
                settings = settings.option(name, entry.node.text());
            }
        }
        Ok(settings)
    }

    /// The ruleset with those settings.
    pub fn load(&mut self, test: &Node) -> Result<Ruleset, Error> {
        let given = |key| test.get(key).or(self.document.get(key));
        let settings = self.settings(test)?;
        let key = format!("{settings:?}");
        if let Some(rules) = self.loaded.get(&key) {
            return Ok(rules.clone());
        }
        // The loader knows no place for a fault in a setting.
        let placed = |fault: &Fault| {
            let quotes = |name: &str| fault.message().contains(&format!("`{name}`"));
            let option = self.options(test).into_iter().find(|(name, _)| quotes(name));
            let other = given("players").or(given("ruleset")).unwrap_or(test);
            fault.clone().at(option.map_or(&other.span, |(_, entry)| &entry.key))
        };
        let loaded = self.library.load(&self.ruleset, &settings);
        let rules =
            loaded.map_err(|error| together(error.faults().iter().map(placed)).unwrap_or(error))?;
        if self.loaded.len() == KEPT {
            self.loaded.clear();
        }
        self.loaded.insert(key, rules.clone());
        Ok(rules)
    }
}

/// The game that a test begins with.
pub(super) fn start(rules: &Ruleset, test: &Node) -> Result<Game, Error> {
    let mut game = Game::new(rules, seed(test)?)?;
    if let Some(position) = test.get("position") {
        position::set_up(&mut game, position)?;
    }
    Ok(game)
}

fn seed(test: &Node) -> Result<u64> {
    let Some(node) = test.get("seed") else { return Ok(0) };
    let wrong = |_| node.fault(format!("`seed` must be a whole number from 0 to {}", u64::MAX));
    node.text().trim().parse().map_err(wrong)
}

/// The faults as one error, if there are any.
pub(super) fn together(faults: impl IntoIterator<Item = Fault>) -> Option<Error> {
    let mut all = Diagnostics::default();
    faults.into_iter().for_each(|fault| all.add(fault));
    all.stop().err()
}
