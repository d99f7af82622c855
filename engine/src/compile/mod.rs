//! A checked and compiled ruleset, and the way to it from a gathered document.

mod compiler;
mod contact;
mod flow;
mod moves;
mod piece;
mod plan;
mod route_spaces;
mod rule;
mod ruleset;
mod scope;
mod settings;

use std::sync::Arc;

use compiler::Compiler;
pub(crate) use contact::{Jump, JumpTarget, Meeting, MeetingAction, Veto, shifts_pieces};
pub(crate) use flow::{Criterion, Ending, EndingResult, EventRule, Then, Trigger};
pub(crate) use moves::{Motion, MoveRule};
pub use piece::Piece;
pub(crate) use plan::{FastPath, MoveEntry, MovePlan, MoveTable, RulePlan};
pub use rule::{Rule, RuleId, Section};
pub use ruleset::Ruleset;
pub(crate) use ruleset::{Announcement, CompiledRules};
pub(crate) use scope::Scope;
pub use settings::Settings;

use crate::diagnostics::{Diagnostics, Error, Fault};
use crate::limits;
use crate::load::Resolved;
use crate::model::{RuleOption, World, options};
use crate::play;
use crate::script::{Constants, Functions, Program, reads_faces};
use crate::spec::ruleset::RULESET;
use crate::syntax::{Node, validate};

pub(crate) fn compile(
    resolved: Resolved,
    settings: &Settings,
    faults: &mut Diagnostics,
) -> Result<Ruleset, Error> {
    let Resolved { mut document, files, file_system, inherited_scripts } = resolved;
    if !validate(&mut document, &RULESET, faults) {
        faults.stop()?;
    }
    let players = faults.recover(choose_players(&mut document, settings));
    let options = choose_options(&mut document, settings, faults);
    let functions = Functions::compile(document.list("script"), faults).map(Arc::new);
    let (((players, seats), options), functions) =
        faults.need(players.zip(options).zip(functions))?;

    let constants = Constants::new(&options, &functions);
    let world = World::read(&document, players, &options, &constants, faults);
    let mut world = faults.need(world)?;
    if !reads_faces(&document, &functions) {
        world.dice.ignore_faces();
    }
    let program = Program::new(world, Arc::clone(&functions), &document, faults);
    let program = Arc::new(faults.need(program)?);

    let compiler = Compiler::new(&program, &constants, settings.interpreted, faults);
    let compiled =
        compiler.ruleset(Resolved { document, files, file_system, inherited_scripts }, seats);
    faults.stop()?;
    let ruleset = Ruleset(Arc::new(faults.need(compiled)?));
    play::opening(&ruleset)?;
    Ok(ruleset)
}

/// The number of players, and the range allowed. The choice becomes the document's default.
fn choose_players(document: &mut Node, settings: &Settings) -> Result<(usize, [usize; 2]), Fault> {
    let node = document.get_mut("players").ok_or_else(|| Fault::new("there is no `players`"))?;
    let number = |key| {
        let given = node.get(key).unwrap_or(node);
        let count = given.number().and_then(|count| usize::try_from(count).ok());
        count
            .filter(|count| (1..=limits::PLAYERS).contains(count))
            .ok_or_else(|| given.fault(format!("a game has from 1 to {} players", limits::PLAYERS)))
    };
    let (min, max, usual) = (number("min")?, number("max")?, number("default")?);
    if !(min..=max).contains(&usual) {
        let fault = node
            .get("default")
            .unwrap_or(node)
            .fault(format!("the default of {usual} players is not from {min} to {max}"));
        return Err(fault.help("change `default` as well as `min` and `max`"));
    }
    let players = settings.players.unwrap_or(usual);
    if !(min..=max).contains(&players) {
        let range = if min == max { min.to_string() } else { format!("{min} to {max}") };
        return Err(Fault::new(format!("this game is for {range} players, not {players}")));
    }
    if let Some(default) = node.get_mut("default") {
        *default = Node::from_text(players.to_string(), &default.span);
    }
    Ok((players, [min, max]))
}

/// The options in force. The player's choices become the document's defaults.
fn choose_options(
    document: &mut Node,
    settings: &Settings,
    faults: &mut Diagnostics,
) -> Option<Vec<RuleOption>> {
    let mut options = options::declare(&[document.get("board")?, document], faults)?;
    for (name, value) in &settings.options {
        let Some(option) = faults.recover(options::choose(&mut options, name, value)) else {
            continue;
        };
        let chosen = Node::from_text(option.value().to_string(), &option.span);
        document.map_at("options").map_at(name).set("default", chosen);
    }
    Some(options)
}
