//! `mehen new`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use mehen::{Game, Ruleset, Settings};
use mehen_engine::internal::testing;
use mehen_engine::internal::testing::Verdict;

use crate::arguments::SettingArgs;
use crate::failure::Failure;
use crate::streams;
use crate::words::{shell_word, shown};

const ABOUT_TESTS: &str = "\
# Tests, for `mehen test`. A scenario gives throws and moves, and what must follow from them.
# In `mehen play`, the command `scenario` saves the game so far as another.
";

const SNAPSHOT: &str = "
# A snapshot is a recorded game. When a change to the rules alters it, `mehen test` shows where,
# and `mehen test --update` accepts the change.
snapshots:
  The opening: { seed: 1, throws: 60 }
";

#[derive(clap::Args)]
pub struct Args {
    /// The file to write, such as my-variant.yaml
    path: PathBuf,

    /// The ruleset to build on: a bundled name or a path
    #[arg(long, value_name = "RULESET", default_value = "mehen-sticks")]
    from: String,

    #[command(flatten)]
    settings: SettingArgs,
}

pub fn run(args: Args) -> Result<(), Failure> {
    let parent = args.settings.load(&args.from)?;
    let variant = file_name(&args.path)?;
    let test = variant.with_extension("test.yaml");
    let mut written = Written(Vec::new());
    written.create(&variant, &parent.starter(&args.from, &args.settings.settings(), &variant))?;
    written.create(&test, &first_test(&variant, &test)?)?;
    written.record_snapshot(&test)?;

    let mut out = streams::out();
    for path in std::mem::take(&mut written.0) {
        writeln!(out, "Wrote {}", shown(&path))?;
    }
    let [variant, test] = [variant, test].map(|path| shell_word(&path));
    Ok(writeln!(
        out,
        "\nEdit the first, and then:\n  mehen check {variant}\n  mehen play {variant}\n  mehen test {test}"
    )?)
}

fn file_name(path: &Path) -> Result<PathBuf, Failure> {
    let text = path.to_string_lossy().to_lowercase();
    if path.file_name().is_none() || text.ends_with(std::path::is_separator) || path.is_dir() {
        let example = path.join("my-variant.yaml");
        return Err(Failure::Message(format!(
            "`{}` is a folder: name a file, such as `{}`",
            path.display(),
            example.display()
        )));
    }
    if text.ends_with(".test.yaml") || text.ends_with(".test.yml") || text.ends_with(".test") {
        return Err(Failure::Message("a name that ends in `.test` is kept for tests".to_owned()));
    }
    let is_yaml = text.ends_with(".yaml") || text.ends_with(".yml");
    Ok(if is_yaml { path.to_owned() } else { path.with_added_extension("yaml") })
}

fn first_test(variant: &Path, test: &Path) -> Result<String, Failure> {
    let (name, settings) = (variant.to_string_lossy(), Settings::new());
    let game = first_throw(&mehen::bundled().load(&name, &settings)?)?;
    // The scenario takes its name from the file that it is said to be for.
    let named = test.with_file_name("The first throw.yaml");
    let scenario = testing::scenario_of(&game, &name, &settings, &named);
    // Without the places of all the pieces, it outlives a change of options.
    let is_kept =
        |line: &&str| !["seat ", "players:"].iter().any(|key| line.trim().starts_with(key));
    let scenario: String = scenario.split_inclusive('\n').filter(is_kept).collect();
    Ok([ABOUT_TESTS, &scenario, SNAPSHOT].concat())
}

/// A game after a throw that lets a piece move, if there is such a throw.
fn first_throw(rules: &Ruleset) -> Result<Game, Failure> {
    let mut game = Game::new(rules, 1)?;
    for (throw, _) in rules.dice().odds() {
        let numbers = if throw.faces().len() > 1 { throw.faces() } else { &[throw.score()] };
        let is_thrown = game.throw_exactly(numbers).is_ok();
        if is_thrown && game.moves().iter().any(|legal| legal.way().is_some()) {
            break;
        }
        game.undo();
    }
    Ok(game)
}

/// New files, which are taken away again unless all of them can be written.
struct Written(Vec<PathBuf>);

impl Written {
    fn create(&mut self, path: &Path, text: &str) -> Result<(), Failure> {
        let refusal = |cause: io::Error| match cause.kind() {
            io::ErrorKind::AlreadyExists if path.symlink_metadata().is_ok() => in_the_way(path),
            _ => Failure::Message(format!("cannot write `{}`: {cause}", path.display())),
        };
        std::fs::create_dir_all(path.parent().unwrap_or(path)).map_err(refusal)?;
        let mut file = std::fs::File::create_new(path).map_err(refusal)?;
        self.0.push(path.to_owned());
        file.write_all(text.as_bytes()).map_err(refusal)
    }

    fn record_snapshot(&mut self, test: &Path) -> Result<(), Failure> {
        for test in testing::run(&mehen::bundled(), &[test], "")?.tests() {
            match test.verdict() {
                Verdict::Passed => {}
                Verdict::Changed(change) if change.is_new() => {
                    change.accept()?;
                    self.0.push(change.path().to_owned());
                }
                Verdict::Changed(change) => return Err(in_the_way(change.path())),
                _ => {
                    let advice = "no test can be written for rules that fail: see `mehen check`";
                    return Err(Failure::Message(advice.to_owned()));
                }
            }
        }
        Ok(())
    }
}

impl Drop for Written {
    fn drop(&mut self) {
        for path in &self.0 {
            // The failure that led here is the one to report.
            let _ = std::fs::remove_file(path);
        }
    }
}

fn in_the_way(path: &Path) -> Failure {
    Failure::Message(format!("`{}` already exists: choose another name", path.display()))
}
