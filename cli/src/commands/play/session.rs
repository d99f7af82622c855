//! A game, who plays it, and how they like to.

use std::time::Duration;

use mehen::{Bot, Game, Record, Settings};
use mehen_session::narration::{Narrator, one_line};

use super::autosave::Autosave;
use super::refusal::Refusal;
use super::saved_file::SavedFile;
use super::undo::Undo;

const LONGEST_NAME: usize = 20;

pub struct Session {
    pub game: Game,
    /// The bundled name or the path of the rules, and their settings, for `reload`.
    pub source: Option<(String, Settings)>,
    /// By seat; empty for a player who has none.
    pub names: Vec<String>,
    pub bots: Vec<Option<Bot>>,
    /// The bot that gives hints, once one has been asked for.
    pub adviser: Option<Bot>,
    pub has_manual_dice: bool,
    /// The file that this game was saved to or loaded from, which `save` may replace.
    pub file: Option<SavedFile>,
    pub undo: Undo,
    pub autosave: Autosave,
    pub preferences: Preferences,
}

/// The settings that outlast a game.
#[derive(Clone, Copy)]
pub struct Preferences {
    /// Whether a program is at the prompt, which wants every step to itself.
    pub is_json: bool,
    /// Whether unfinished games are kept. A script must not crowd out the games of people.
    pub keeps_games: bool,
    pub plays_forced_moves: bool,
    pub pause: Duration,
    pub ascii: bool,
    pub traces: bool,
}

/// What can be done without asking anybody.
#[derive(Clone, Copy, PartialEq)]
pub enum AutoAction {
    Throw,
    ForcedMove,
    BotMove,
}

impl Session {
    pub fn new(game: Game, source: Option<(String, Settings)>, preferences: Preferences) -> Self {
        let players = game.rules().players();
        Self {
            game,
            source,
            names: vec![String::new(); players],
            bots: vec![None; players],
            adviser: None,
            has_manual_dice: false,
            file: None,
            undo: Undo::default(),
            autosave: Autosave::default(),
            preferences,
        }
    }

    /// Takes up a saved game, and says what of it could not be restored.
    pub fn of_record(record: &Record, preferences: Preferences) -> (Self, Vec<String>) {
        let source = record.source().map(|(name, settings)| (name.to_owned(), settings.clone()));
        let mut session = Self::new(record.game().clone(), source, preferences);
        session.has_manual_dice = record.has_manual_dice();
        let mut notes = Vec::new();
        for seat in 0..session.names.len() {
            let named = record.name(seat).map(|name| session.name(seat, name));
            let seated = record.bot(seat).map(|kind| session.seat_bot(seat, kind));
            if let Some(Err(refusal)) = named {
                notes.push(format!("Seat {} has lost its name. {}", seat + 1, refusal.render()));
            }
            if let Some(Err(refusal)) = seated {
                notes.push(format!("Seat {} has lost its bot. {}", seat + 1, refusal.render()));
            }
        }
        (session, notes)
    }

    pub fn record(&self) -> Record {
        let mut record = Record::of(&self.game).with_manual_dice(self.has_manual_dice);
        if let Some((reference, settings)) = &self.source {
            record = record.with_source(reference, settings);
        }
        for (seat, (name, bot)) in self.names.iter().zip(&self.bots).enumerate() {
            if !name.is_empty() {
                record = record.with_name(seat, name);
            }
            if let Some(bot) = bot {
                record = record.with_bot(seat, bot.name());
            }
        }
        record
    }

    pub fn source(&self) -> Result<(&str, &Settings), Refusal> {
        let source = self.source.as_ref().map(|(reference, settings)| (&**reference, settings));
        source.ok_or_else(|| Refusal::new("this saved game does not say where its rules came from"))
    }

    pub fn words(&self) -> Narrator<'_> {
        Narrator::new(self.game.rules(), &self.names, self.preferences.ascii)
    }

    pub fn name(&mut self, seat: usize, name: &str) -> Result<(), Refusal> {
        let name = one_line(name);
        if name.chars().count() > LONGEST_NAME {
            return Err(Refusal::new(format!("a name has at most {LONGEST_NAME} characters")));
        }
        let is_taken = |other| other != seat && self.words().player(other) == name;
        if (0..self.names.len()).any(is_taken) {
            return Err(Refusal::new(format!("another player is called {name}")));
        }
        self.names[seat] = name;
        Ok(())
    }

    pub fn seat_bot(&mut self, seat: usize, kind: &str) -> Result<(), Refusal> {
        self.seat(seat, Some(Bot::new(kind, self.game.rules())?));
        Ok(())
    }

    /// Gives a seat to a bot, or with none to a person.
    pub fn seat(&mut self, seat: usize, bot: Option<Bot>) {
        let usual = format!("Bot {}", seat + 1);
        if self.names[seat].is_empty() || self.names[seat] == usual {
            self.names[seat] = if bot.is_some() { usual } else { String::new() };
        }
        self.bots[seat] = bot;
    }

    /// The seat that a user means by a number or a name.
    pub fn seat_called(&self, word: &str) -> Result<usize, Refusal> {
        let seats = || 0..self.names.len();
        let by_number = seats().find(|seat| word.parse() == Ok(seat + 1));
        let is_named = |&seat: &usize| self.names[seat].to_lowercase() == word.to_lowercase();
        by_number.or_else(|| seats().find(is_named).filter(|_| !word.is_empty())).ok_or_else(|| {
            Refusal::new(format!("there is no seat `{word}`"))
                .help(format!("the seats are 1 to {}", self.names.len()))
        })
    }

    pub fn is_bot(&self, seat: Option<usize>) -> bool {
        seat.is_some_and(|seat| self.bots[seat].is_some())
    }

    /// What is to be done next, unless it is for a person to do. In a hurry, people's forced moves
    /// are made for them, and so are their throws until the game has had `until_throw` of them.
    pub fn auto_action(&self, until_throw: Option<u64>) -> Option<AutoAction> {
        let is_bot = self.is_bot(Some(self.game.state().to_move()?));
        if self.game.state().awaits_throw() {
            let is_hurried = until_throw.is_some_and(|last| self.game.throws() < last);
            (is_bot || is_hurried && !self.has_manual_dice).then_some(AutoAction::Throw)
        } else if self.game.moves().len() == 1 {
            (is_bot || until_throw.is_some() || self.preferences.plays_forced_moves)
                .then_some(AutoAction::ForcedMove)
        } else {
            is_bot.then_some(AutoAction::BotMove)
        }
    }

    pub fn perform(&mut self, auto_action: AutoAction) -> Result<(), Refusal> {
        let bot = self.game.state().to_move().and_then(|seat| self.bots[seat].as_ref());
        let chosen = match (auto_action, bot) {
            (AutoAction::Throw, _) => None,
            (AutoAction::BotMove, Some(bot)) => Some(bot.choose(&self.game)?),
            _ => self.game.moves().first(),
        };
        match chosen.map(|chosen| chosen.id().to_owned()) {
            Some(id) => self.game.play(&id)?,
            None => self.game.throw()?,
        };
        self.undo.note(&self.game, false);
        Ok(())
    }
}
