//! Where entries come from: a line editor, a terminal that cannot have one, or a pipe.

use std::io::{self, BufRead, BufReader, IsTerminal, Read, Stdin, Write};
use std::path::PathBuf;

use mehen::Game;
use mehen_engine::internal::printable;
use mehen_session::command::{LONGEST_ENTRY, completions};
use rustyline::error::ReadlineError;
use rustyline::history::FileHistory;
use rustyline::{
    Cmd, CompletionType, ConditionalEventHandler, Config, Editor, Event, EventContext,
    EventHandler, KeyEvent, Movement, RepeatCount,
};

use super::autosave;
use super::complete::Completions;
use crate::terminal::{cooked, is_addressable};

const HISTORY: usize = 1_000;

pub enum Input {
    Terminal {
        editor: Box<Editor<Completions, FileHistory>>,
        history: Option<PathBuf>,
    },
    /// A terminal that takes no escape codes, or one whose output goes elsewhere.
    Cooked,
    Pipe(BufReader<Stdin>),
}

impl Input {
    pub fn open() -> io::Result<Self> {
        if !io::stdin().is_terminal() {
            return Ok(Self::Pipe(BufReader::new(io::stdin())));
        }
        if !is_addressable() {
            return Ok(Self::Cooked);
        }
        // The editor's question about a long list would not hear Ctrl-C.
        let config = Config::builder().completion_prompt_limit(usize::MAX);
        let config = config.completion_type(CompletionType::List);
        let config = config.completion_show_all_if_ambiguous(true).max_history_size(HISTORY);
        let mut editor = config
            .and_then(|config| Editor::with_config(config.build()))
            .map_err(io::Error::other)?;
        editor.bind_sequence(KeyEvent::ctrl('C'), EventHandler::Conditional(Box::new(ClearFirst)));
        let folder = autosave::folder().filter(|folder| std::fs::create_dir_all(folder).is_ok());
        let history = folder.map(|folder| folder.join("history"));
        if let Some(history) = &history {
            // There is none on the first run, and play goes on without it.
            let _ = editor.load_history(history);
        }
        Ok(Self::Terminal { editor: Box::new(editor), history })
    }

    pub fn is_terminal(&self) -> bool {
        !matches!(self, Self::Pipe(_))
    }

    pub fn has_editor(&self) -> bool {
        matches!(self, Self::Terminal { .. })
    }

    /// The next entry; none once the user has left.
    pub fn read(&mut self, prompt: &str, game: &Game) -> io::Result<Option<String>> {
        match self {
            Self::Pipe(reader) => {
                let line = read_line(reader)?;
                // The echo makes what is printed read as the terminal would.
                if let Some(line) = &line {
                    let echo = format!("{prompt}{}", printable(line));
                    writeln!(anstream::stdout(), "{}", echo.trim_end())?;
                }
                Ok(line)
            }
            Self::Cooked => {
                let line = cooked::read_line(prompt)?;
                // The terminal's own echo does not reach a pipe.
                if let Some(line) = line.as_ref().filter(|_| !io::stdout().is_terminal()) {
                    writeln!(anstream::stdout(), "{}", printable(line))?;
                }
                Ok(line)
            }
            Self::Terminal { editor, history } => {
                editor.set_helper(Some(Completions(completions(game))));
                let line = loop {
                    match editor.readline(prompt) {
                        Ok(line) => break line,
                        Err(ReadlineError::Interrupted | ReadlineError::Eof) => return Ok(None),
                        // Bytes that are not text cost only the line that they were in.
                        Err(ReadlineError::Io(error))
                            if error.kind() == io::ErrorKind::InvalidData =>
                        {
                            writeln!(io::stdout())?;
                        }
                        Err(error) => return Err(io::Error::other(error)),
                    }
                };
                let entry = printable(line.trim());
                if entry.parse::<u32>().is_err()
                    && editor.add_history_entry(entry).is_ok_and(|is_added| is_added)
                    && let Some(history) = history
                {
                    let _ = editor.append_history(history);
                }
                Ok(Some(line))
            }
        }
    }
}

/// Reads a line, whatever its bytes. One that is too long is cut, but is left too long to obey.
pub fn read_line(reader: &mut impl BufRead) -> io::Result<Option<String>> {
    let mut bytes = Vec::new();
    if reader.by_ref().take(LONGEST_ENTRY as u64 + 1).read_until(b'\n', &mut bytes)? == 0 {
        return Ok(None);
    }
    if bytes.len() > LONGEST_ENTRY && !bytes.ends_with(b"\n") {
        reader.skip_until(b'\n')?;
    }
    let line = String::from_utf8_lossy(&bytes);
    Ok(Some(line.trim_start_matches('\u{feff}').trim_end_matches(['\r', '\n']).to_owned()))
}

/// Ctrl-C clears what has been typed, and leaves only from an empty line.
struct ClearFirst;

impl ConditionalEventHandler for ClearFirst {
    fn handle(&self, _: &Event, _: RepeatCount, _: bool, context: &EventContext) -> Option<Cmd> {
        (!context.line().is_empty()).then_some(Cmd::Kill(Movement::WholeBuffer))
    }
}
