//! `reload`.

use itertools::Itertools;
use mehen::Bot;

use super::{Answer, Reply, misuse};
use crate::commands::play::refusal::Refusal;
use crate::commands::play::session::Session;
use crate::commands::play::undo::Undo;

const REWIND: &str = "rewind";

pub fn reload(session: &mut Session, words: &str) -> Answer {
    let (reference, settings) = session.source()?;
    let (reference, mut settings) = (reference.to_owned(), settings.clone());
    let words = words.split('=').map(str::trim).join("=");
    let (rewinds, options): (Vec<&str>, Vec<&str>) =
        words.split_whitespace().partition(|word| word.eq_ignore_ascii_case(REWIND));
    for option in &options {
        let (name, value) = option.split_once('=').ok_or_else(|| misuse("reload"))?;
        settings = settings.option(name, value);
    }

    let unchanged = |refusal: Refusal| refusal.after("The old rules are still in force.");
    // The players stay at the table, though the file's default number may have changed.
    let seated = settings.clone().players(session.game.rules().players());
    let rules =
        mehen::bundled().load(&reference, &seated).map_err(|error| unchanged(error.into()))?;
    let replay = session.game.replay_by(&rules).map_err(|fault| unchanged(fault.into()))?;
    let bot = |bot: &Option<Bot>| bot.as_ref().map(|bot| Bot::new(bot.name(), &rules)).transpose();
    let bots: Result<Vec<_>, _> = session.bots.iter().map(bot).collect();
    let bots = bots.map_err(|error| unchanged(error.into()))?;

    let mut notes = rules.warnings().iter().map(|warning| warning.render(true)).collect_vec();
    match &replay.divergence {
        Some(divergence) if rewinds.is_empty() => {
            let again = ["reload", REWIND].iter().chain(&options).join(" ");
            let help = format!("`{again}` takes them, from the position before that step");
            let cause = format!("the new rules do not allow this game. {divergence}");
            return Err(unchanged(Refusal::new(cause).help(help)));
        }
        Some(divergence) => {
            notes.push(format!("Reloaded, and back to before step {}.", divergence.index + 1));
            notes.push(session.put_aside());
            session.autosave = Default::default();
        }
        None if rules.to_yaml() == session.game.rules().to_yaml() => {
            notes.push("Reloaded. The rules have not changed.".to_owned());
        }
        None => notes
            .push("Reloaded. The game so far has been played again by the new rules.".to_owned()),
    }
    (session.game, session.bots, session.adviser) = (replay.game, bots, None);
    (session.source, session.undo) = (Some((reference, settings)), Undo::default());
    Ok(Reply::Shown(notes.join("\n")))
}
