//! The prompt for programs: each command is answered with one line of JSON.

use std::io::{self, BufReader};

use anstream::adapter::strip_str;
use mehen::{Action, Game, Move, Piece, Step};
use serde_json::{Map, Value, json};

use super::commands::{self, Answer, LONGEST_RUN, Reply};
use super::input::read_line;
use super::refusal::Refusal;
use super::session::Session;
use crate::json::{headed, write_json};

pub fn serve(mut session: Session, notes: &[String]) -> io::Result<()> {
    let (mut input, mut out) = (BufReader::new(io::stdin()), io::stdout().lock());
    let mut reply: Answer = Ok(Reply::Played(notes.join("\n")));
    let mut seen = session.game.steps().len();
    loop {
        let answer = match reply {
            Ok(Reply::Quit) => return write_json(&mut out, answer(&mut session, seen, None, "")),
            Ok(Reply::Played(text)) => answer(&mut session, seen, Some(0), &text),
            Ok(Reply::FastForward(throws)) => answer(&mut session, seen, Some(throws), ""),
            Ok(Reply::Opened(text)) => answer(&mut session, usize::MAX, Some(0), &text),
            Ok(Reply::Shown(text) | Reply::Text(text)) => answer(&mut session, seen, None, &text),
            Err(refusal) => refusal.to_json(),
        };
        write_json(&mut out, &answer)?;
        seen = session.game.steps().len();
        let Some(line) = read_line(&mut input)? else { return Ok(()) };
        reply = match line.trim() {
            "" => Err(Refusal::new("the line is empty")),
            line => commands::execute(&mut session, line),
        };
    }
}

/// Lets bots play, and makes this many throws for people, if any number is given. Then tells the
/// state, and the steps from the index `seen` on.
fn answer(session: &mut Session, seen: usize, hurry: Option<u64>, text: &str) -> Value {
    let seen = seen.min(session.game.steps().len());
    let stopped = hurry.and_then(|throws| play_on(session, throws).err());
    let steps = session.game.steps();
    let ruleset = session.source.as_ref().map(|(reference, _)| reference.as_str());
    let mut answer = headed(ruleset, session.game.rules(), state(&session.game));
    answer["played"] = steps[seen..].iter().map(step).collect();
    answer["told"] = session.words().story(&session.game, seen..steps.len()).collect();
    if session.preferences.traces {
        answer["trace"] = json!(strip_str(&commands::trace(session, seen)).to_string());
    }
    if !text.is_empty() {
        answer["text"] = json!(strip_str(text).to_string());
    }
    if let Some(refusal) = stopped {
        answer["stopped"] = refusal.to_json();
    }
    answer
}

fn play_on(session: &mut Session, throws: u64) -> Result<(), Refusal> {
    let last_throw = session.game.throws().saturating_add(throws);
    for _ in 0..LONGEST_RUN {
        let Some(auto_action) = session.auto_action((throws > 0).then_some(last_throw)) else {
            return Ok(());
        };
        session.perform(auto_action)?;
    }
    Err(commands::too_long_a_run())
}

fn step(step: &Step) -> Value {
    let seat = step.mover().map(|seat| seat + 1);
    match step.action() {
        Action::Throw(throw) => {
            json!({ "seat": seat, "throw": throw.score(), "faces": throw.faces() })
        }
        Action::Move(made) => json!({ "seat": seat, "move": made.id() }),
        Action::SetUp(edits) => {
            json!({ "set_up": edits.iter().map(ToString::to_string).collect::<Vec<_>>() })
        }
        _ => json!({}),
    }
}

fn state(game: &Game) -> Value {
    let (rules, state) = (game.rules(), game.state());
    let rolls = rules.rolls(state);
    let result = game.outcome().map(|outcome| {
        json!({
            "winners": outcome.winners().iter().map(|seat| seat + 1).collect::<Vec<_>>(),
            "ranks": outcome.ranks(),
            "ending": outcome.ending().map(|rule| rules.rule(rule).name()),
            "decided_by": outcome.decided_by().map(|rule| rules.rule(rule).name()),
        })
    });
    json!({
        "to_move": state.to_move().map(|seat| seat + 1),
        "roll": rolls.last().filter(|_| !state.awaits_throw()),
        "rolls": rolls,
        "seed": game.seed(),
        "result": result,
        "moves": game.moves().iter().map(|legal| legal_move(game, legal)).collect::<Vec<_>>(),
        "players": (0..rules.players()).map(|seat| player(game, seat)).collect::<Vec<_>>(),
    })
}

fn legal_move(game: &Game, legal: &Move) -> Value {
    json!({ "id": legal.id(), "rule": legal.rule().map(|rule| game.rules().rule(rule).name()) })
}

fn player(game: &Game, seat: usize) -> Value {
    let (rules, state) = (game.rules(), game.state());
    let by_kind = |fact: fn(Piece<'_>) -> Value| -> Map<String, Value> {
        let of_kind = |name: &str| {
            let pieces = rules
                .pieces(state)
                .filter(|piece| piece.seat() == seat && piece.kind().name() == name);
            (name.to_owned(), pieces.map(fact).collect())
        };
        rules.kinds().iter().map(|kind| of_kind(kind.name())).collect()
    };
    let counters = rules.counters().iter().enumerate();
    let counters = counters.map(|(index, counter)| {
        (counter.name().to_owned(), json!(rules.counter(state, seat, index)))
    });
    json!({
        "pieces": by_kind(|piece| piece.place().into()),
        "tracks": by_kind(|piece| piece.track().into()),
        "returning": by_kind(|piece| piece.is_returning().into()),
        "counters": counters.collect::<Map<_, _>>(),
    })
}
