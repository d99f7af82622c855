//! A loaded ruleset, and what can be read from it and from its states.

use std::fmt;
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::sync::Arc;

use super::{Criterion, Ending, FallPlan, Jump, Meeting, MoveRule, Reaction, Rule, RuleId, Veto};
use crate::error::Fault;
use crate::script::{Expression, Program, Touched};
use crate::text::{Node, yaml};
use crate::world::{Board, Counter, Dice, Kind, OFF_BOARD, RuleOption, Spot, State, Value, World};

/// A game's rules, checked and compiled for one board, number of players and set of options.
/// It is cheap to clone and can be shared between threads. Seats are counted from 0.
#[derive(Clone)]
pub struct Ruleset(pub(crate) Arc<Compiled>);

/// The lists of rules hold only those in force.
pub(crate) struct Compiled {
    pub name: String,
    pub about: String,
    pub seats: [usize; 2],
    pub program: Arc<Program>,
    pub rules: Vec<Rule>,
    pub moves: Vec<MoveRule>,
    /// The moves that are not in force, kept only to be explained.
    pub idle_moves: Vec<MoveRule>,
    /// By fall of the dice.
    pub plans: Vec<FallPlan>,
    pub jumps: Vec<Jump>,
    pub meetings: Vec<Meeting>,
    pub vetoes: Vec<Veto>,
    /// By [`Moment`](super::Moment).
    pub reactions: [Vec<Reaction>; 5],
    pub endings: Vec<Ending>,
    pub ranking: Vec<Criterion>,
    pub tellings: Vec<Telling>,
    pub has_blocks: bool,
    pub has_optional_moves: bool,
    /// Whether no event is tried at the start of a turn.
    pub turns_are_plain: bool,
    pub endings_look_at: Touched,
    /// Whether a move can shift more than its own piece and the enemies that it meets.
    pub effects_shift_pieces: bool,
    pub readings: Vec<(String, String)>,
    pub notes: Vec<(String, String)>,
    pub sources: Vec<(String, String)>,
    pub document: Node,
    pub files: Vec<PathBuf>,
    pub warnings: Vec<Fault>,
}

/// What to say of a player for whom a term has become true.
pub(crate) struct Telling {
    pub term: Expression,
    pub text: String,
}

impl Ruleset {
    pub(crate) fn world(&self) -> &World {
        &self.0.program.world
    }

    /// The game's title.
    pub fn name(&self) -> &str {
        &self.0.name
    }

    /// What the game is, in a sentence or two; perhaps nothing.
    pub fn about(&self) -> &str {
        &self.0.about
    }

    /// The number of players that it was loaded for.
    pub fn players(&self) -> usize {
        self.world().players
    }

    /// The numbers of players that it can be loaded for.
    pub fn player_range(&self) -> RangeInclusive<usize> {
        self.0.seats[0]..=self.0.seats[1]
    }

    /// The board's options, then the ruleset's.
    pub fn options(&self) -> &[RuleOption] {
        &self.world().options
    }

    /// Every named rule, section by section.
    pub fn rules(&self) -> &[Rule] {
        &self.0.rules
    }

    /// The rule that an event or a move refers to.
    pub fn rule(&self, id: RuleId) -> &Rule {
        &self.0.rules[id.index()]
    }

    /// Things that are probably slips, but do not stop play.
    pub fn warnings(&self) -> &[Fault] {
        &self.0.warnings
    }

    /// The ruleset as one file that needs no other and plays the same. The players and options
    /// that it was loaded with are that file's defaults.
    pub fn to_yaml(&self) -> String {
        yaml::write(&self.0.document)
    }
}

#[doc(hidden)]
impl Ruleset {
    /// The board.
    pub fn board(&self) -> &Board {
        &self.world().board
    }

    /// The dice or sticks.
    pub fn dice(&self) -> &Dice {
        &self.world().dice
    }

    /// The kinds of piece.
    pub fn kinds(&self) -> &[Kind] {
        &self.world().kinds
    }

    /// The counters.
    pub fn counters(&self) -> &[Counter] {
        &self.world().counters
    }

    /// How each doubtful point was settled: a name and a text.
    pub fn readings(&self) -> &[(String, String)] {
        &self.0.readings
    }

    /// What players should know about the rules: a name and a text.
    pub fn notes(&self) -> &[(String, String)] {
        &self.0.notes
    }

    /// Where the rules come from: a name and a text.
    pub fn sources(&self) -> &[(String, String)] {
        &self.0.sources
    }

    /// What players call a place: the ruleset's label for `reserve`, `home` or `captured`,
    /// and otherwise the name itself.
    pub fn label<'a>(&'a self, place: &'a str) -> &'a str {
        self.0.document.get("labels").and_then(|labels| labels.word(place)).unwrap_or(place)
    }

    /// The files on disk that it was loaded from.
    pub fn files(&self) -> &[PathBuf] {
        &self.0.files
    }

    /// Every piece of a state: by seat, then by kind, then from the hindmost on.
    pub fn pieces<'a>(&'a self, state: &'a State) -> impl Iterator<Item = Piece<'a>> {
        state.spots.iter().map(|&spot| self.piece(spot))
    }

    /// A piece on this spot.
    pub fn piece(&self, spot: Spot) -> Piece<'_> {
        Piece { world: self.world(), spot }
    }

    /// The value for a seat of the counter with this index in [`Ruleset::counters`].
    pub fn counter(&self, state: &State, seat: usize, counter: usize) -> Value {
        self.counters()[counter].value(state.counters[self.world().counter_slot(seat, counter)])
    }

    /// The scores that have been thrown and wait to be spent, lowest first.
    pub fn rolls(&self, state: &State) -> Vec<i64> {
        state.pool.iter().map(|&fall| self.dice().falls[usize::from(fall)].score).collect()
    }
}

impl fmt::Debug for Ruleset {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Ruleset").field(&self.0.name).finish()
    }
}

/// A piece: whose it is, its kind, and where it stands.
#[derive(Clone, Copy)]
pub struct Piece<'a> {
    world: &'a World,
    spot: Spot,
}

impl<'a> Piece<'a> {
    /// Its owner's seat.
    pub fn seat(&self) -> usize {
        self.world.footing(self.spot).seat.into()
    }

    /// Its kind.
    pub fn kind(&self) -> &'a Kind {
        &self.world.kinds[usize::from(self.world.footing(self.spot).kind)]
    }

    /// The name of its space, or `reserve`, `home` or `captured`.
    pub fn place(&self) -> &'a str {
        self.world.place_name(self.spot)
    }

    /// The track that it is following, if it is on the board.
    pub fn track(&self) -> Option<&'a str> {
        let footing = self.world.footing(self.spot);
        (footing.space != OFF_BOARD)
            .then(|| self.world.board.areas[usize::from(footing.track)].name.as_str())
    }

    /// How many steps it is along its route: 0 in reserve or captured.
    pub fn step(&self) -> i64 {
        self.world.footing(self.spot).step.into()
    }

    /// How many times its route has met this place before.
    pub(crate) fn visit(&self) -> usize {
        self.visits().partition_point(|&spot| spot < self.spot)
    }

    fn visits(&self) -> &'a [Spot] {
        self.world.spots_in(self.world.footing(self.spot).place, self.world.route_of(self.spot))
    }

    /// Its place as an [`Edit`](crate::Edit) takes it: `12`, `12:outward`, or `12:2` on a second lap.
    pub(crate) fn address(&self) -> String {
        let (place, track) = (self.place(), self.world.footing(self.spot).track);
        let earlier = &self.visits()[..self.visit()];
        match self.track() {
            _ if earlier.is_empty() => place.to_owned(),
            Some(name) if earlier.iter().all(|&spot| self.world.footing(spot).track != track) => {
                format!("{place}:{name}")
            }
            _ => format!("{place}:{}", earlier.len() + 1),
        }
    }
}

#[doc(hidden)]
impl<'a> Piece<'a> {
    /// The spot that it stands on.
    pub fn spot(&self) -> Spot {
        self.spot
    }

    /// The index of its space on the board, if it is on the board.
    pub fn space(&self) -> Option<usize> {
        usize::from(self.world.footing(self.spot).space).checked_sub(1)
    }

    /// Whether it is coming back through this space the way that it went.
    pub fn is_returning(&self) -> bool {
        let space = |spot: u16| self.world.footing(Spot(spot)).space;
        let earlier = &self.visits()[..self.visit()];
        earlier.iter().any(|then| space(then.0 + 1) == space(self.spot.0 - 1))
    }
}
