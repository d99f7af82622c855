//! The settings under which a mutant is compared with the original. A rule may be in force only
//! under some, and small games meet their rare positions sooner.

use itertools::Itertools;
use rand::Rng;

use super::super::file::{DEFAULT, Loader};
use crate::compile::{Ruleset, Settings};
use crate::diagnostics::Error;
use crate::model::chance::{below, stream};
use crate::model::{RuleOption, Value};
use crate::syntax::Node;

/// The most settings that differ from the file's in one option.
const SINGLE_CHANGES: usize = 40;
/// Settings in which every option is drawn at random, for rules that need two of them.
const MIXTURES: u64 = 4;

#[derive(Clone)]
pub(super) struct Variation {
    /// The keys with which a scenario of the file asks for it.
    pub keys: Node,
    pub settings: Settings,
    /// The original ruleset under it.
    pub rules: Ruleset,
}

/// All that load, and the one with no option set. A scenario that asks for one of them adds none,
/// so that the search finds nothing new once its scenarios are saved.
pub(super) fn all(
    loader: &mut Loader<'_>,
    document: &Node,
) -> Result<(Vec<Variation>, Variation), Error> {
    let none = Node::empty_map(&document.span);
    let with_options = |options: &[(&str, String)]| {
        let mut keys = none.clone();
        for (name, value) in options {
            keys.map_at("options").set(name, Node::from_text(value, &none.span));
        }
        keys
    };
    let mut load = |keys: Node| {
        Ok::<_, Error>(Variation {
            settings: loader.settings(&keys)?,
            rules: loader.load(&keys)?,
            keys,
        })
    };
    let own = load(none.clone())?;
    let unset = document.section("options").map(|(name, _)| (name, DEFAULT.to_owned()));
    let defaults = load(with_options(&unset.collect_vec())).unwrap_or_else(|_| own.clone());

    let options = own.rules.options().iter().map(|option| (option.name(), other_values(option)));
    let options = options.filter(|(_, values)| !values.is_empty()).collect_vec();
    let singles = options.iter().flat_map(|(name, values)| {
        values.iter().map(|value| with_options(&[(name, value.clone())]))
    });
    let mixtures = (0..MIXTURES).map(|number| {
        let mut rng = stream(0, number);
        // The first changes every option, and the rest may leave one alone.
        let drawn = options.iter().filter_map(|(name, values)| {
            let index = below(values.len() + usize::from(number > 0), rng.next_u64());
            Some((*name, values.get(index)?.clone()))
        });
        with_options(&drawn.collect_vec())
    });
    let (fewest, most) = own.rules.player_range().into_inner();
    let counts = [fewest, most.min(fewest + 1), most].into_iter();
    let players = counts.filter(|&count| count != own.rules.players()).map(|count| {
        let mut keys = none.clone();
        keys.set("players", Node::from_text(count.to_string(), &none.span));
        keys
    });
    let tests = document.section("scenarios").chain(document.section("snapshots"));
    let tested = tests.map(|(_, test)| {
        let mut keys = test.node.clone();
        let is_setting = |key: &str| ["players", "board", "options"].contains(&key);
        keys.map_mut().into_iter().for_each(|map| map.retain(|key, _| is_setting(key)));
        keys
    });
    let others = singles.take(SINGLE_CHANGES).chain(players).chain(mixtures).chain(tested);
    let all = [own.clone(), defaults.clone()].into_iter().chain(others.flat_map(&mut load));
    Ok((all.unique_by(|it| format!("{:?}", it.settings)).collect(), defaults))
}

/// Each other choice or, of a range of numbers, the least.
fn other_values(option: &RuleOption) -> Vec<String> {
    let is_wanted = |value: &Value| match value {
        Value::Number(number) if option.choices().is_empty() => option.min == Some(*number),
        _ => true,
    };
    let values = option.limits().into_iter().filter(|it| it != option.value() && is_wanted(it));
    values.map(|value| value.to_string()).collect()
}
