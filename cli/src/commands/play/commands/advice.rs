//! `hint` and `why`.

use itertools::Itertools;
use mehen::Bot;
use mehen_engine::internal::bot::Rating;
use mehen_engine::internal::{bot, explain};

use super::{Answer, Reply};
use crate::commands::play::choose::{number_of, refuse_without_moves};
use crate::commands::play::session::Session;
use crate::terminal::text::table;

pub fn hint(session: &mut Session, _: &str) -> Answer {
    refuse_without_moves(&session.game)?;
    // A seated `perfect` has solved the game already, however large it is.
    let perfect = session.bots.iter().flatten().find(|bot| bot.name() == "perfect");
    let adviser = perfect.unwrap_or_else(|| {
        session.adviser.get_or_insert_with(|| Bot::adviser(session.game.rules()))
    });
    let ratings = bot::hint(&session.game, adviser)?;
    let row = |rating: &Rating<'_>| {
        vec![
            format!("{:.1}%", 100.0 * rating.worth()),
            format!("{})", number_of(&session.game, rating.choice())),
            session.words().choice(&session.game, rating.choice()),
        ]
    };
    let how = if ratings.iter().all(Rating::is_exact) { "with best play" } else { "as estimated" };
    let lines = table(&ratings.iter().map(row).collect_vec(), |column| column < 2);
    let ties = if session.game.rules().players() > 1 { ", with a tie as half a win" } else { "" };
    Ok(Reply::Text(format!("Your chance after each move, {how}{ties}:\n{}", lines.join("\n"))))
}

pub fn why(session: &mut Session, query: &str) -> Answer {
    // A forced pass is gone before its player can ask about it.
    let (Some(pass), "") = (session.last_forced_pass(), query) else {
        return Ok(Reply::Text(explain::why(&session.game, query, &session.names)?));
    };
    let then = session.game.starting_at(pass);
    let answer = explain::why(&then, query, &session.names)?;
    Ok(Reply::Text(format!("Before the last pass:\n{answer}")))
}
