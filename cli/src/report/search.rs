//! How the variants of a report were picked from many.

use mehen_engine::internal::counted;

use super::Wanted;

pub struct Search {
    pub wanted: Wanted,
    /// How many settings were played, and how many did not load.
    pub tried: usize,
    pub skipped: usize,
    /// The first that did not load, and why.
    pub first_skipped: Option<String>,
    pub rounds: Vec<Round>,
    /// How many of the report's variants it found. Any that follows them is the rules as given.
    pub finalists: usize,
    /// Whether Ctrl-C ended it before its last round.
    pub was_cut_short: bool,
}

pub struct Round {
    pub settings: usize,
    pub games: u64,
    pub skill_games: u64,
    pub seed: u64,
}

impl Search {
    /// The short name of the report's variant with this index.
    pub fn heading(&self, index: usize) -> String {
        if index < self.finalists { format!("No. {}", index + 1) } else { "As given".to_owned() }
    }

    pub fn notes(&self) -> impl Iterator<Item = String> {
        let skipped = self.first_skipped.iter().map(|first| {
            format!(
                "{} did not load, such as {first}.",
                counted(self.skipped as u64, "other setting")
            )
        });
        let cut = "The search was interrupted, so these are only the best so far.";
        skipped.chain(self.was_cut_short.then(|| cut.to_owned()))
    }
}
