//! The names in a ruleset that could stand in for each other.

use itertools::Itertools;

use crate::compile::Ruleset;
use crate::spec::Relation;

/// Families of names: the tags, the tracks, the choices of one option, and so on.
pub(super) struct Vocabulary(Vec<Vec<String>>);

impl Vocabulary {
    pub fn of(rules: &Ruleset) -> Self {
        fn family<'a>(names: impl IntoIterator<Item = &'a str>) -> Vec<String> {
            let words = names.into_iter().filter(|name| name.parse::<i64>().is_err());
            words.unique().map(str::to_owned).collect()
        }
        let board = rules.board();
        let choices = rules.options().iter().map(|it| family(it.choices().iter().map(|it| &**it)));
        let others = [
            family(["reserve", "board", "in_play", "home", "captured"]),
            // A lone tag or track gives way to the whole board.
            family(board.tags(rules.players()).map(|tag| tag.0).chain(["board"])),
            family(board.tracks().map(|track| track.0).chain(["board"])),
            family(board.links().map(|link| link.0)),
            family(board.spaces().iter().map(|space| space.name())),
            family(rules.kinds().iter().map(|kind| kind.name())),
            family(Relation::WORDS.iter().copied()),
        ];
        Self(others.into_iter().chain(choices).collect())
    }

    pub fn knows(&self, word: &str) -> bool {
        self.0.iter().flatten().any(|name| name == word)
    }

    /// The name after this one, in each family that it belongs to. One that does not fit where the
    /// word stands makes a mutant that does not load.
    pub fn alternatives(&self, word: &str) -> Vec<&str> {
        let next = self.0.iter().filter_map(|family| {
            let index = family.iter().position(|name| name == word)?;
            Some(&*family[(index + 1) % family.len()])
        });
        let most = if word == "board" { 1 } else { usize::MAX };
        next.filter(|name| *name != word).unique().take(most).collect()
    }
}
