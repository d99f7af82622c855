//! What a person sees: the players, the board, the news and the moves, on one screen.

mod frame;

use std::io::{self, Write};

use ansi_escapes::{EraseDown, EraseLine};
use itertools::Itertools;
use mehen_session::View;

use self::frame::{Frame, SHORT_NOTE};
use crate::terminal::size;
use crate::terminal::text::wrapped;

pub struct Screen {
    /// Whether each picture takes the place of the last.
    pub is_live: bool,
    /// Whether the terminal shows only the last picture, so that drawing over it loses nothing.
    is_clean: bool,
    /// What is left of a text that was too long for the screen.
    unread: Vec<String>,
}

impl Screen {
    pub fn new(is_live: bool) -> Self {
        Self { is_live, is_clean: false, unread: Vec::new() }
    }

    /// Prints text, or in a terminal as much of it as fills the screen.
    pub fn say(&mut self, text: &str) -> io::Result<()> {
        self.unread = wrapped(text, size().0);
        self.say_more()
    }

    /// Prints a few words. If the game is all that is on the screen, it stays there whole.
    pub fn remark(&mut self, view: View<'_>, text: &str) -> io::Result<()> {
        if self.is_clean && wrapped(text, size().0).len() <= SHORT_NOTE {
            return self.draw(view, text);
        }
        self.say(text)
    }

    pub fn say_more(&mut self) -> io::Result<()> {
        self.is_clean = false;
        let page = if self.is_live { size().1 - 1 } else { usize::MAX };
        let page = self.unread.drain(..page.min(self.unread.len()));
        writeln!(anstream::stdout(), "{}", page.format("\n"))
    }

    pub fn has_more(&self) -> bool {
        !self.unread.is_empty()
    }

    /// Draws the game and its news.
    pub fn draw(&mut self, view: View<'_>, note: &str) -> io::Result<()> {
        let Frame { overflow, lines } = Frame::new(view, note, self.is_live);
        self.unread.clear();
        let mut out = anstream::stdout().lock();
        if !self.is_live {
            let lines = overflow.into_iter().chain([String::new()]).chain(lines);
            return writeln!(out, "{}", lines.format("\n"));
        }
        // What was said is scrolled away, not wiped. `anstream` would strip these under NO_COLOR.
        let height = size().1;
        let scroll = "\n".repeat(if self.is_clean { 0 } else { height });
        write!(io::stdout(), "{scroll}\x1b[H")?;
        for line in &lines {
            write!(io::stdout(), "{EraseLine}")?;
            writeln!(out, "{line}")?;
        }
        write!(io::stdout(), "{EraseDown}")?;
        self.is_clean = lines.len() < height;
        out.flush()
    }
}
