//! Plays a scenario's throws and moves.

use itertools::Itertools;

use super::file::together;
use super::{Coverage, Verdict, expect, refusal};
use crate::error::{Error, Fault};
use crate::play::{Game, Move};
use crate::text::{Node, Value};

/// An error is a fault in the test or the ruleset, as opposed to a game that went otherwise.
pub(super) fn run(
    mut game: Game,
    scenario: &Node,
    coverage: &mut Coverage,
) -> Result<Verdict, Error> {
    let mut failures = Vec::new();
    for step in scenario.list("play").iter().chain(scenario.get("expect")) {
        if !step.is_text() {
            failures.extend(expect::check(&game, step)?);
            if step.get("legal").is_some() {
                coverage.offer(game.moves());
                coverage.foresee(&game);
            }
        } else if let Some(failure) = take(&mut game, step)? {
            failures.push(failure.at(&step.span));
        }
        // What comes after a surprise would only repeat it.
        if !failures.is_empty() {
            break;
        }
    }
    coverage.follow(&game)?;
    Ok(together(failures).map_or(Verdict::Passed, Verdict::Failed))
}

pub(super) fn expects_something(scenario: &Node) -> bool {
    fn says_something(node: &Node) -> bool {
        node.map().is_none() || node.entries().any(|(_, entry)| says_something(&entry.node))
    }
    let steps = scenario.list("play").iter().chain(scenario.get("expect"));
    steps.filter(|step| !step.is_text()).any(says_something)
}

/// Reads `- throw: 3` and `- move: pass`, which come naturally in YAML, as steps.
pub(super) fn accept_colons(document: &mut Node) {
    let scenarios = document.get_mut("scenarios").and_then(Node::map_mut);
    for scenario in scenarios.into_iter().flat_map(|scenarios| scenarios.values_mut()) {
        let play = scenario.node.get_mut("play").map(|play| &mut play.value);
        let Some(Value::List(steps)) = play else { continue };
        for step in steps {
            if let [(word @ ("throw" | "move"), entry)] = step.entries().collect_vec()[..] {
                let rest = entry.node.items().iter().map(Node::text).join(" ");
                *step = Node::from_text(format!("{word} {rest}"), &entry.node.span);
            }
        }
    }
}

/// Makes a throw or a move, or else says why it cannot be made.
fn take(game: &mut Game, step: &Node) -> Result<Option<Fault>, Fault> {
    let text = words(step.text());
    let done = if let Some(numbers) = thrown(&text).map_err(|fault| fault.at(&step.span))? {
        if let Some(objection) = objection_to_throw(game, &numbers) {
            return Ok(Some(objection));
        }
        game.throw_exactly(&numbers)
    } else {
        let id = match meant(game, &text)[..] {
            [only] => only.id().to_owned(),
            [] => return Ok(Some(illegal(game, &text)?)),
            _ => return Ok(Some(found(game, format!("`{text}` could be more than one move")))),
        };
        game.play(&id)
    };
    let during = |fault: Fault| fault.note(format!("during `{text}`, at {}", step.span.location()));
    done.map(|_| None).map_err(during)
}

/// Text with single spaces between its words.
pub(super) fn words(text: &str) -> String {
    text.split_whitespace().join(" ")
}

/// The numbers of a step that is a throw.
pub(super) fn thrown(text: &str) -> Result<Option<Vec<i64>>, Fault> {
    let mut words = text.split(' ');
    if words.next() != Some("throw") {
        return Ok(None);
    }
    match words.map(str::parse).collect::<Result<Vec<i64>, _>>() {
        Ok(numbers) if !numbers.is_empty() => Ok(Some(numbers)),
        _ => Err(Fault::new(format!("`{text}` does not say what is thrown")).help(
            "write a score or each die, as in `throw 3` or `throw 4 5`; several steps go in [ ]",
        )),
    }
}

pub(super) fn objection_to_throw(game: &Game, numbers: &[i64]) -> Option<Fault> {
    if game.state().awaits_throw() {
        return game.rules().dice().throw_of(numbers).err();
    }
    Some(found(game, "there can be no throw here".to_owned()))
}

/// The legal moves that some text may stand for: an id, the first words of one, or `move` alone.
pub(super) fn meant<'g>(game: &'g Game, text: &str) -> Vec<&'g Move> {
    let id = text.strip_prefix("move ").unwrap_or(text);
    match game.moves().iter().find(|legal| legal.id() == text || legal.id() == id) {
        Some(exact) => vec![exact],
        None if text == "move" => game.moves().iter().collect(),
        None => {
            let start = format!("{id} ");
            game.moves().iter().filter(|legal| legal.id().starts_with(&start)).collect()
        }
    }
}

pub(super) fn illegal(game: &Game, id: &str) -> Result<Fault, Fault> {
    let fault = found(game, format!("`{id}` is not a legal move"));
    Ok(match refusal::forbidders(game, id)?.first() {
        Some(rule) => fault.note(format!("`{}` forbids it: {}", rule.name(), rule.text())),
        None => fault,
    })
}

fn found(game: &Game, message: String) -> Fault {
    Fault::new(message).note(format!("found: {}", situation(game)))
}

/// What the game is waiting for.
pub(super) fn situation(game: &Game) -> String {
    match game.state().to_move() {
        None => "the game is over".to_owned(),
        Some(seat) if game.state().awaits_throw() => format!("seat {} is to throw", seat + 1),
        Some(seat) => {
            let ids = game.moves().iter().map(Move::id).sorted().join(", ");
            format!("seat {} is to play one of [{ids}]", seat + 1)
        }
    }
}
