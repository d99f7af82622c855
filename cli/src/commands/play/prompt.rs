//! The prompt for people: it draws, asks, obeys, and plays whatever needs no asking.

use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

use itertools::Itertools;

use super::commands::{self, Answer, LONGEST_RUN, Reply};
use super::input::Input;
use super::refusal::Refusal;
use super::screen::{self, Screen};
use super::session::{AutoAction, Session};
use crate::interrupt;
use crate::terminal::size;
use crate::terminal::text::hanging;

/// How stale the kept game and the screen may grow while bots play on their own.
const KEEP_EVERY: Duration = Duration::from_millis(250);

const MORE: &str = "Enter for more, or q for the game> ";

struct Prompt {
    session: Session,
    input: Input,
    screen: Screen,
    /// How many of the game's steps the players have been told of.
    seen: usize,
    /// Why the game could not be kept, the last time that was tried.
    unkept: Option<String>,
}

pub fn run_repl(session: Session, mut notes: Vec<String>) -> io::Result<()> {
    let input = Input::open()?;
    if input.is_terminal() {
        interrupt::install();
    } else if io::stdout().is_terminal() {
        // A script's transcript is the same wherever it goes.
        anstream::ColorChoice::Never.write_global();
    }
    let is_fresh = session.game.steps().is_empty() && session.file.is_none();
    if session.preferences.keeps_games && is_fresh && session.last_unfinished().is_some() {
        notes.push("You left a game unfinished: `resume` goes on with it.".to_owned());
    }
    let screen = Screen::new(input.has_editor());
    let mut prompt = Prompt { session, input, screen, seen: 0, unkept: None };
    let ended = prompt.run(Ok(Reply::Opened(notes.join("\n"))));
    // Even if nobody is left to be told.
    let kept = prompt.session.keep();
    ended?;
    let farewell = match kept {
        Ok(()) if !prompt.session.is_kept() => return Ok(()),
        Ok(()) => "Your game is kept: `mehen play --resume` goes on with it.".to_owned(),
        Err(refusal) => format!("Your game could not be kept: {refusal}."),
    };
    writeln!(anstream::stdout(), "{farewell}")
}

impl Prompt {
    fn run(&mut self, mut reply: Answer) -> io::Result<()> {
        let mut was_warned = false;
        loop {
            match reply {
                Ok(Reply::Quit) if self.is_safe_to_leave() || was_warned => return Ok(()),
                Ok(Reply::Quit) => {
                    was_warned = true;
                    self.screen.say("This game will be lost. `save FILE` it, or leave again.")?;
                }
                Ok(Reply::Opened(note)) => {
                    self.seen = self.session.game.steps().len();
                    self.play_on(0, note)?;
                }
                Ok(Reply::Played(note)) => self.play_on(0, note)?,
                Ok(Reply::FastForward(throws)) => self.play_on(throws, String::new())?,
                Ok(Reply::Shown(note)) => self.draw(&note)?,
                Ok(Reply::Text(text)) => self.screen.say(&text)?,
                Err(refusal) => self.screen.remark(&self.session, &refusal.render())?,
            }
            self.keep()?;
            reply = self.ask()?;
        }
    }

    fn ask(&mut self) -> io::Result<Answer> {
        loop {
            let is_paging = self.screen.has_more();
            let question = if is_paging { MORE.into() } else { screen::question(&self.session) };
            let entry = self.input.read(&question, &self.session)?;
            interrupt::take();
            return Ok(match entry.as_deref().map(str::trim) {
                Some("") if is_paging => {
                    self.screen.say_more()?;
                    continue;
                }
                Some("q" | "Q") if is_paging => Ok(Reply::Shown(String::new())),
                Some(entry) => commands::execute(&mut self.session, entry),
                None => Ok(Reply::Quit),
            });
        }
    }

    fn is_safe_to_leave(&mut self) -> bool {
        self.session.keep().is_ok()
    }

    /// Keeps the game, and says once why it cannot.
    fn keep(&mut self) -> io::Result<()> {
        let trouble = self.session.keep().err().map(|refusal| refusal.to_string());
        if let (Some(trouble), None) = (&trouble, &self.unkept) {
            self.screen
                .say(&format!("This game is not being kept: {trouble}. Use `save FILE`."))?;
        }
        self.unkept = trouble;
        Ok(())
    }

    /// Plays until a person is needed, making this many throws for people, and draws the game.
    fn play_on(&mut self, throws: u64, note: String) -> io::Result<()> {
        let until_throw = (throws > 0).then(|| self.session.game.throws().saturating_add(throws));
        let first = self.seen.min(self.session.game.steps().len());
        let mut kept_at: Option<Instant> = None;
        let mut stopped = None;
        for done in 0.. {
            let Some(auto_action) = self.session.auto_action(until_throw) else { break };
            let is_bots = self.session.is_bot(self.session.game.state().to_move());
            if self.input.is_terminal() && (is_bots || until_throw.is_some()) {
                let is_due = kept_at.is_none_or(|at| at.elapsed() > KEEP_EVERY);
                if is_due {
                    self.keep()?;
                    kept_at = Some(Instant::now());
                }
                let has_news =
                    auto_action == AutoAction::Throw && self.session.game.steps().len() > first;
                // People wait less for their own throws than to watch another's.
                let pause = self.session.preferences.pause / if is_bots { 1 } else { 3 };
                if has_news && (is_due || !pause.is_zero()) {
                    self.show_and_pause(pause, first)?;
                }
            }
            stopped = if interrupt::take() {
                Some(Refusal::new("stopped").help("Ctrl-C again leaves the game"))
            } else if done == LONGEST_RUN {
                Some(commands::too_long_a_run())
            } else {
                self.session.perform(auto_action).err()
            };
            if stopped.is_some() {
                break;
            }
        }
        let notes = [Some(note), stopped.map(|refusal| refusal.render())];
        let notes: Vec<String> = notes.into_iter().flatten().filter(|n| !n.is_empty()).collect();
        self.draw(&notes.join("\n"))
    }

    /// Shows the game as it stands for a moment, if anybody is watching.
    fn show_and_pause(&mut self, pause: Duration, first: usize) -> io::Result<()> {
        if !self.screen.is_live() {
            return Ok(());
        }
        self.screen.draw(&self.session, first, "")?;
        let start = Instant::now();
        while start.elapsed() < pause && !interrupt::is_asked() {
            std::thread::sleep(pause.min(Duration::from_millis(10)));
        }
        Ok(())
    }

    fn draw(&mut self, note: &str) -> io::Result<()> {
        let steps = self.session.game.steps().len();
        let first = std::mem::replace(&mut self.seen, steps).min(steps);
        let trace = commands::trace(&self.session, first);
        let trace = trace.lines().flat_map(|line| hanging(line, size().0));
        let note = trace.chain(note.lines().map(str::to_owned)).join("\n");
        self.screen.draw(&self.session, first, note.trim_matches('\n'))
    }
}
