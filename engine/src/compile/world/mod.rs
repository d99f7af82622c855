//! Builds the [`World`] from a ruleset's spec, evaluating the sizes and counts that are Rhai.

pub(super) mod board;
mod counters;
mod dice;
mod kinds;
mod layout;
pub(super) mod options;
pub(super) mod rolls;
pub(super) mod routes;
pub(super) mod sides;
pub(super) mod spaces;

use crate::diagnostics::{Diagnostics, Fault, Result};
use crate::limits;
use crate::model::{Kind, Places, RuleOption, World};
use crate::script::Constants;
use crate::spec::{self, Keyed, MeetingAction};

pub(super) fn build(
    spec: &spec::Ruleset,
    players: usize,
    options: &[RuleOption],
    constants: &Constants<'_>,
    faults: &mut Diagnostics,
) -> Option<World> {
    let board = board::build(&spec.board.0, constants, faults);
    let dice = faults.recover(dice::build(&spec.dice, constants));
    let other_dice = spec.other_dice.iter().map(|dice| dice::build(dice, constants));
    let other_dice = faults.recover_all(other_dice.take(limits::DICE));
    if let Some(extra) = spec.other_dice.get(limits::DICE) {
        let message = format!("`other_dice` has more than {} entries", limits::DICE);
        return faults.fail(extra.key.span.fault(message));
    }
    let sides = faults.recover(sides::build(&spec.sides, players, constants));
    let counters = counters::build(spec, constants, faults);
    let kinds = kinds::build(&spec.pieces, constants, faults);
    let (board, kinds, sides) = (board?, kinds?, sides?);
    let (routes, spot_infos) = routes::build(&spec.pieces, &board, &sides, faults)?;
    let (counters, mut piece_counters): (Vec<_>, Vec<_>) =
        counters?.into_iter().partition(|counter| counter.of.is_empty());
    piece_counters.sort_by(|one, other| one.name.cmp(&other.name));
    let holds = |meeting: &Keyed<spec::Meeting>| {
        matches!(meeting.then.value, MeetingAction::Pin | MeetingAction::Carry)
    };
    let mut world = World {
        places: Places::new(&board, &spot_infos, &kinds, options),
        pieces_per_seat: kinds.iter().filter(|kind| !kind.is_shared()).map(Kind::count).sum(),
        options: options.to_vec(),
        counters,
        piece_counters,
        has_holds: spec.meetings.iter().any(holds),
        has_rounds: spec.endings.iter().any(|ending| ending.starts_a_round()),
        dice: dice?,
        other_dice: other_dice?,
        rolls: Vec::new(),
        has_values: false,
        first_compound: 0,
        sides,
        start: Vec::new(),
        occupancy_deltas: Vec::new(),
        first_pieces: [0; 32],
        board,
        players,
        kinds,
        routes,
        spot_infos,
    };
    world.occupancy_deltas = world.occupancy_deltas();
    world.first_pieces = world.first_pieces();
    world.start = faults.recover(kinds::starting_spots(&spec.pieces, &world, constants))?;
    Some(world)
}

/// Names that appear in move ids are single words, so that ids can be taken apart again.
pub(super) fn check_word(name: &str, what: &str) -> Result<()> {
    const LONGEST: usize = 60;
    let is_odd = |c: char| c != '_' && (c.is_ascii_punctuation() || c.is_whitespace());
    let is_plain = !name.contains(is_odd) && crate::text::printable(name) == name;
    if is_plain && (1..=LONGEST).contains(&name.chars().count()) {
        return Ok(());
    }
    Err(Fault::new(format!("`{name}` cannot be the name of {what}"))
        .help(format!("use one word of up to {LONGEST} letters, digits and `_`")))
}
