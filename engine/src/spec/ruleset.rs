//! The keys of a ruleset file, apart from those of its named rules.

use super::*;

form! { fixed Ruleset, "a ruleset";
    _format as "format": Keyed<i64> = FORMAT,
    name: Keyed<Text> = NAME,
    _extends as "extends": Optional<Text> = EXTENDS,
    about: Optional<Prose> = ABOUT,
    family: Optional<Text> = "The family of games that it belongs to, in plain words.",
    board: Keyed<Expanded<Board>> = "A bundled name, a path, or a board.",
    script: Optional<Texts> = "The path of a .rhai file, or Rhai functions written here.",
    players: Keyed<Players> = "How many can play.",
    sides: Optional<Sides> = "Which players win or lose together.",
    options: Named<Expanded<RuleOption>> = OPTIONS,
    pieces: Keyed<Named<Piece>> = "The kinds of piece that each player has.",
    counters: Named<Expanded<Counter>> = "Values kept in a game.",
    labels: Optional<Labels> = "What players call the places off the board.",
    terms: Named<Expanded<Term>> = "Names for Rhai expressions.",
    dice: Keyed<Dice> = "What is thrown, and how it scores.",
    other_dice: Named<Dice> = "Dice that are sometimes thrown in place of the `dice`.",
    opening: Named<Opening> = "What decides who has the first turn, in order.",
    moves: Keyed<Named<Move>> = "What a player may do with a throw.",
    jumps: Named<Jump> = "Spaces that send a piece on.",
    meetings: Named<Meeting> = "What happens when pieces meet.",
    vetoes: Named<Veto> = "Moves that are forbidden after all.",
    obligations: Named<Obligation> = "What a whole turn must make the most of, in order.",
    events: Named<Event> = "What follows from a turn, a throw or a move.",
    scores: Named<Score> = "Named sums that players see during play.",
    endings: Keyed<Named<Ending>> = "When the game ends.",
    ranking: Named<Criterion> = "What ranks the players, in order.",
    readings: Named<Prose> = READINGS,
    notes: Named<Prose> = NOTES,
    sources: Named<Prose> = SOURCES,
    inherited: Named<Background> = "The readings, notes and sources of each ancestor, by title.",
    _known_warnings as "known_warnings": Optional<KnownWarnings> = "The warnings of `mehen check` that are meant, each with its reason.",
}

/// The keys of the sections that hold named rules.
pub(crate) fn rule_sections() -> impl Iterator<Item = &'static str> {
    let sections = Ruleset::FORM.keys.iter();
    sections.filter(|key| matches!(key.shape, Shape::Named(of) if of.is_rule())).map(|key| key.name)
}

#[derive(Clone)]
pub(crate) enum Players {
    Exactly(i64),
    Range(Box<PlayerRange>),
}

readers! {
    for Players: Shape::Either(&[Shape::Number, PlayerRange::SHAPE]),
        |node| i64::read(node).map(Self::Exactly).or_else(|| Some(Self::Range(Box::new(Read::read(node)?))));
}

form! { fixed PlayerRange, "a number of players";
    min: Keyed<i64> = "The fewest players.",
    max: Keyed<i64> = "The most players.",
    default: Keyed<i64> = "The number unless another is asked for.",
}

form! { Piece, "a kind of piece";
    count: Optional<Text> = "How many each player has: 1 unless given.",
    shared: Optional<bool> = "The pieces belong to nobody, and `count` is for the whole game.",
    route: Keyed<Texts> = "The tracks that it follows, in order.",
    branches: Optional<Texts> = "Other tracks that it may take, which join the route.",
    diversions: Optional<Texts> = "Tracks that `divert` can put it on, in place of its route.",
    start: Optional<SeatSpaces> = "Where the pieces begin: `reserve` unless given.",
    home: Optional<Home> = "Where the route ends.",
    plural: Optional<Text> = "The word for several, where adding an s is wrong.",
}

words! { Home { PastEnd = "past_end", LastSpace = "last_space", Never = "never" } }

form! { Counter, "a counter";
    start: Optional<Text> = "Its first value, a number or true or false: 0 unless given.",
    label: Optional<Text> = "What players see it called: its name unless given.",
    shown: Optional<Text> = "Whether players see it, as a condition on the options: true unless given.",
    shared: Optional<bool> = "One for the whole game, not one for each player.",
    of: Optional<Texts> = "Each piece of these kinds has one, and not each player.",
    lasts: Optional<Lifetime> = "How long until it goes back to its start: a `round` unless given.",
}

words! {
    #[derive(Default)]
    Lifetime { Turn = "turn", #[default] Round = "round", Game = "game" }
}

form! { fixed KnownWarnings, "the known warnings";
    _stuck as "stuck": Optional<Text> = "Why some games get stuck.",
    _unfinished as "unfinished": Optional<Text> = "Why some games do not end.",
    _slow as "slow": Optional<Text> = "Why play takes so much work.",
    _never_applied as "never_applied": Named<Text> = "By rule, why it never applies.",
    _never_called as "never_called": Named<Text> = "By function, why no rule calls it.",
    _does_not_load as "does_not_load": Named<Text> = "By flag, such as `--players 3`, why the ruleset does not load with it.",
}

form! { Labels, "the labels";
    reserve: Optional<Text> = "The word for where pieces wait to start.",
    home: Optional<Text> = "The word for where pieces finish.",
    captured: Optional<Text> = "The word for pieces that have been taken.",
}

form! { Term, "a term";
    means: Keyed<Text> = "The Rhai expression.",
    text: Optional<Prose> = "What it means in words, as players will read it.",
    tell: Optional<Prose> = "What to say of a player for whom it has just become true.",
}
