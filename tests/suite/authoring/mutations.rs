//! Whatever is done to a bundled file, it is refused with a place or else plays, with no panic.

use mehen::{Library, Settings};
use mehen_engine::internal::{Trial, check};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use crate::support::project_file;

#[rustfmt::skip]
const ODD_WORDS: [&str; 40] = [
    "0", "1", "-1", "2", "12", "100", "2000", "65536", "9223372036854775807",
    "-9223372036854775808", "~", "[]", "{}", "''", "true", "home", "reserve", "captured", "board",
    "any", "roll", "-roll", "piece", "other", "me", "choice", "1 / 0", "1 % (roll - roll)",
    "player(0)", "die(0)", "é", "\u{202e}", "\"", "{", "*a", "&a", "!", "|", "\t", "\n",
];

struct Mutator(Xoshiro256PlusPlus);

impl Mutator {
    fn pick<'a, T>(&mut self, items: &'a [T]) -> &'a T {
        &items[self.0.next_u32() as usize % items.len()]
    }

    fn mutate(&mut self, text: &str) -> String {
        let mut lines: Vec<String> = text.lines().map(str::to_owned).collect();
        // Most changes to the closing prose would test nothing.
        let rules = lines.iter().position(|line| line == "readings:").unwrap_or(lines.len());
        let at = self.0.next_u32() as usize % rules;
        let (line, donor) = (lines[at].clone(), self.pick(&lines[..rules]).clone());
        let words = |line: &str| -> Vec<String> {
            let words = line.split(|c: char| !c.is_alphanumeric() && c != '_');
            words.filter(|word| !word.is_empty()).chain([":"]).map(str::to_owned).collect()
        };
        let (key, value) = line.split_once(": ").unwrap_or((&line, ""));
        let word = self.pick(&words(value)).clone();
        let odd = *self.pick(&ODD_WORDS);
        lines[at] = match self.0.next_u32() % 8 {
            0 => String::new(),
            1 => format!("{line}\n{donor}"),
            2 => format!("{key}: {odd}"),
            3 => format!("{key}: {}", donor.split_once(": ").unwrap_or_default().1),
            4 => line.replacen(&word, self.pick(&words(&donor)).as_str(), 1),
            5 => line[..line.floor_char_boundary(self.0.next_u32() as usize % 60)].to_owned(),
            _ => line.replacen(&word, odd, 1),
        };
        lines.join("\n")
    }
}

#[test]
fn no_change_to_a_bundled_file_causes_a_panic() {
    let rounds = std::env::var("MEHEN_MUTATIONS").map_or(600, |rounds| rounds.parse().unwrap());
    let files: Vec<(String, String)> = ["rules", "boards"]
        .iter()
        .flat_map(|folder| {
            let entries = std::fs::read_dir(format!("{}/{folder}", env!("CARGO_MANIFEST_DIR")));
            let names = entries.unwrap().map(|entry| entry.unwrap().file_name());
            names.map(move |name| format!("{folder}/{}", name.display()))
        })
        .map(|path| (path.clone(), project_file(&path)))
        .collect::<std::collections::BTreeMap<_, _>>()
        .into_iter()
        .collect();
    let clean = Library::new(files.clone());
    let names: Vec<&str> = clean.rulesets().collect();
    let mut played = 0;
    for seed in 0..rounds {
        let mut mutator = Mutator(Xoshiro256PlusPlus::seed_from_u64(seed));
        let name = *mutator.pick(&names);
        let own = project_file(&format!("rules/{name}.yaml"));
        let board = own.lines().find_map(|line| line.strip_prefix("board: ")).unwrap_or("");
        let target = match seed % 4 {
            0 => format!("boards/{board}.yaml"),
            1 => format!("rules/{name}.rhai"),
            _ => String::new(),
        };
        let target = Some(target).filter(|target| files.iter().any(|(path, _)| path == target));
        let target = target.unwrap_or(format!("rules/{name}.yaml"));
        let mut text = project_file(&target);
        for _ in 0..=seed % 3 / 2 {
            text = mutator.mutate(&text);
        }
        let library = Library::new(files.iter().cloned().chain([(target.clone(), text.clone())]));
        let outcome = std::panic::catch_unwind(|| match library.load(name, &Settings::new()) {
            Ok(rules) => {
                let report = check::run(&rules, Trial { games: 1, max_throws: 60, seed });
                report.findings.iter().for_each(|finding| drop(finding.fault.render(true)));
                Library::default()
                    .load_text("flat.yaml", &rules.to_yaml(), &Settings::new())
                    .unwrap();
                1
            }
            Err(error) => {
                assert!(error.render(true).contains("-->"), "{error}");
                0
            }
        });
        played += outcome.unwrap_or_else(|_| panic!("seed {seed}, {target}:\n{text}"));
    }
    assert!((rounds / 5..rounds * 4 / 5).contains(&played), "{played} of {rounds} loaded");
}
