//! The commands that say who plays.

use itertools::Itertools;

use crate::command::NO_BOT;
use crate::narration::one_line;
use crate::{Answer, Reply, Session};

impl Session {
    pub(super) fn seats(&self) -> Reply {
        let mut seats = self.bots.iter().enumerate().map(|(seat, bot)| {
            let who = bot.as_ref().map(|bot| format!("the bot {}", one_line(bot.name())));
            let (name, who) = (self.narrator().player(seat), who.unwrap_or("a person".to_owned()));
            format!("Seat {} is {name}, {who}.", seat + 1)
        });
        Reply::say(seats.join("\n"))
    }

    pub(super) fn set_bot(&mut self, seat: usize, kind: &str) -> Answer {
        match kind.to_lowercase().as_str() {
            NO_BOT => self.seat(seat, None)?,
            script if script.ends_with(".rhai") => self.seat_bot(seat, kind)?,
            kind => self.seat_bot(seat, kind)?,
        }
        let who = if self.bots[seat].is_some() { "The computer" } else { "A person" };
        self.playing_on(format!("{who} plays seat {}.", seat + 1))
    }
}
