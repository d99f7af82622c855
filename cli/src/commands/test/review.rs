//! Asks what to do with each changed snapshot.

use std::io::{self, IsTerminal, Write};

#[derive(Clone, Copy, PartialEq)]
pub enum Answer {
    Accept,
    Reject,
    Skip,
}

#[derive(Default)]
pub struct Reviewer {
    has_left: bool,
}

impl Reviewer {
    /// Once the user has quit, or the input has ended, every change is skipped.
    pub fn ask(&mut self, mut out: impl Write) -> io::Result<Answer> {
        while !self.has_left {
            write!(out, "[a]ccept, [r]eject, [s]kip or [q]uit? ")?;
            out.flush()?;
            let mut line = String::new();
            self.has_left = io::stdin().read_line(&mut line)? == 0;
            if self.has_left || !io::stdin().is_terminal() {
                writeln!(out)?;
            }
            match line.trim().to_lowercase().as_str() {
                "a" | "accept" => return Ok(Answer::Accept),
                "r" | "reject" => return Ok(Answer::Reject),
                "s" | "skip" => break,
                "q" | "quit" => self.has_left = true,
                _ => {}
            }
        }
        Ok(Answer::Skip)
    }
}
