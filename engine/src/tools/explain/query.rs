//! What a `why` asks about.

use itertools::Itertools;

use crate::error::Fault;
use crate::play::{Game, MoveId, is_at};
use crate::rules::{RuleId, Ruleset};
use crate::world::{Spot, Symbol, World, ZONES};

/// Words that people put in a question, and that change nothing unless the ruleset uses them.
const FILLERS: [&str; 9] = ["not", "move", "the", "my", "on", "in", "from", "to", "is"];

pub(super) enum Query {
    Everything,
    Pass,
    /// A legal move's whole id.
    Listed(String),
    /// A move's `id` key, and whatever follows it.
    Word(String, Vec<String>),
    Rule(RuleId),
    Pieces(Pieces),
    Way(Pieces, Target, Vec<String>),
}

/// Some of the mover's pieces.
pub(super) struct Pieces {
    pub kind: Option<usize>,
    /// Places that each of them is in, such as a space and a track.
    pub places: Vec<Symbol>,
}

pub(super) struct Target {
    pub name: String,
    /// None for a number that is beyond the board.
    pub place: Option<Symbol>,
}

impl Query {
    pub fn read(text: &str, game: &Game) -> Result<Self, Fault> {
        let rules = game.rules();
        let text = text.trim().trim_end_matches('?').trim_matches('`');
        let text = text.split_whitespace().join(" ");
        if let Some(number) = text.strip_prefix('#') {
            let index = number.trim().parse::<usize>().ok().and_then(|n| n.checked_sub(1));
            let listed = index.and_then(|index| game.moves().get(index));
            let listed =
                listed.ok_or_else(|| Fault::new(format!("no move is listed as {text}")))?;
            return Self::read(listed.id(), game);
        }
        if text.eq_ignore_ascii_case("pass") {
            return Ok(Self::Pass);
        }
        if let Some(id) = find(&text, game.moves().iter().map(|legal| (legal.id(), legal.id()))) {
            return Ok(Self::Listed(id.to_owned()));
        }
        if let Some(query) = Self::of_id(&text, rules) {
            return Ok(query);
        }
        if let (Some(rule), Err(_)) = (rule_named(&text, rules), Self::of_words(&text, rules)) {
            return Ok(Self::Rule(rule));
        }
        Self::of_words(&text, rules)
    }

    /// An id that is not listed. Read as loose words, it would lose the sign of `bid -1`.
    fn of_id(text: &str, rules: &Ruleset) -> Option<Self> {
        let MoveId { kind, way, word, .. } = MoveId::read(text, rules).ok()?;
        let after = |count| text.split(' ').skip(count).map(str::to_lowercase).collect();
        Some(match way {
            Some([from, to]) => {
                let target = Target::of(to, rules.world());
                Self::Way(Pieces { kind, places: vec![from] }, target, after(2))
            }
            None => Self::Word(word?, after(1)),
        })
    }

    fn of_words(text: &str, rules: &Ruleset) -> Result<Self, Fault> {
        let text = text.replace("->", " ").replace(['-', '–', '—', '→'], " ");
        let is_known = |word: &str| kind_named(word, rules).is_some() || place(word, rules).is_ok();
        let is_filler = |word: &&str| FILLERS.contains(&&*word.to_lowercase()) && !is_known(word);
        let words: Vec<&str> = text.split_whitespace().collect();
        let lower = |rest: &[&str]| rest.iter().map(|word| word.to_lowercase()).collect();
        if let [first, rest @ ..] = &words[..]
            && let Some(word) = find(first, move_words(rules).map(|word| (word, word)))
            && (rest.is_empty() || !is_known(first))
        {
            return Ok(Self::Word(word.to_owned(), lower(rest)));
        }
        let words: Vec<&str> = words.into_iter().filter(|word| !is_filler(word)).collect();
        let kind = words.first().and_then(|word| kind_named(word, rules));
        let pieces = |from: &str| {
            let places = from.split(':').map(|name| place(name, rules)).try_collect()?;
            Ok::<_, Fault>(Pieces { kind, places })
        };
        Ok(match &words[usize::from(kind.is_some())..] {
            [] if kind.is_none() => Self::Everything,
            [] => Self::Pieces(Pieces { kind, places: Vec::new() }),
            [from] => Self::Pieces(pieces(from)?),
            [from, to, rest @ ..] => {
                Self::Way(pieces(from)?, Target::read(to, rules)?, lower(rest))
            }
        })
    }
}

impl Pieces {
    pub fn include(&self, spot: Spot, world: &World) -> bool {
        let footing = world.footing(spot);
        self.kind.is_none_or(|kind| kind == usize::from(footing.kind))
            && self.places.iter().all(|&place| world.places.test(place).holds(footing))
    }
}

impl Target {
    fn read(name: &str, rules: &Ruleset) -> Result<Self, Fault> {
        match place(name, rules) {
            Ok(place) => Ok(Self::of(place, rules.world())),
            Err(_) if name.parse::<u64>().is_ok() => {
                Ok(Self { name: name.to_owned(), place: None })
            }
            Err(fault) => Err(fault),
        }
    }

    pub fn of(place: Symbol, world: &World) -> Self {
        Self { name: world.places.word(place).to_owned(), place: Some(place) }
    }

    pub fn holds(&self, spot: Spot, world: &World) -> bool {
        self.place.is_some_and(|place| is_at(spot, place, world))
    }
}

/// What has this name, or else has it but for letter case.
fn find<'a, T>(name: &str, known: impl Iterator<Item = (&'a str, T)>) -> Option<T> {
    let lower = name.to_lowercase();
    let alike = known.filter(|(known, _)| known.to_lowercase() == lower);
    alike.min_by_key(|(known, _)| *known != name).map(|(_, found)| found)
}

fn move_words(rules: &Ruleset) -> impl Iterator<Item = &str> {
    rules.0.moves.iter().chain(&rules.0.idle_moves).filter_map(|rule| rule.word.as_deref())
}

fn rule_named(name: &str, rules: &Ruleset) -> Option<RuleId> {
    find(&name.replace(' ', "_"), rules.rules().iter().map(|rule| (rule.name(), rule.id())))
}

fn kind_named(name: &str, rules: &Ruleset) -> Option<usize> {
    let kinds = rules.kinds().iter().enumerate();
    find(name, kinds.flat_map(|(index, kind)| [(kind.name(), index), (kind.plural(), index)]))
}

fn place(name: &str, rules: &Ruleset) -> Result<Symbol, Fault> {
    let (world, board) = (rules.world(), rules.board());
    let areas = board.areas.iter().map(|area| area.name.as_str());
    let places = board.spaces().iter().map(|space| space.name()).chain(areas).chain(ZONES);
    let labels = ZONES.map(|zone| (rules.label(zone), zone));
    match find(name, places.clone().map(|place| (place, place)).chain(labels)) {
        Some(known) => world.place_named(known),
        None if name.parse::<u64>().is_ok() => world.place_named(name),
        None => {
            let kinds = rules.kinds().iter().map(|kind| kind.name());
            let names = kinds.chain(move_words(rules)).chain(["pass"]);
            let names = names.chain(places.filter(|place| place.parse::<u64>().is_err()));
            let names = names.chain(rules.rules().iter().map(|rule| rule.name()));
            Err(Fault::new(format!("there is no piece, place, move or rule called `{name}`"))
                .suggest(name, names.unique()))
        }
    }
}
