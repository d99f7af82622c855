//! Files, and positions in them.

use std::fmt;
use std::io::Read;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use crate::error::Fault;
use crate::limits;

/// Where a file came from, which decides where the files that it names are looked for.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Origin {
    Bundled,
    Disk(PathBuf),
    Memory,
}

/// Where the lines of some text start, found when first needed.
#[derive(Debug, Default)]
pub(crate) struct Lines(OnceLock<Vec<usize>>);

impl Lines {
    pub fn starts(&self, text: &str) -> &[usize] {
        let later = text.match_indices('\n').map(|(at, _)| at + 1);
        self.0.get_or_init(|| [0].into_iter().chain(later).collect())
    }
}

/// The text of one file, with Unix line ends.
#[derive(Debug)]
pub(crate) struct Source {
    pub name: String,
    pub text: String,
    pub origin: Origin,
    pub lines: Lines,
}

impl Source {
    pub fn new(name: &str, text: &str, origin: Origin) -> Arc<Self> {
        let text = text.trim_start_matches('\u{feff}');
        Arc::new(Self {
            name: name.to_owned(),
            text: text.replace("\r\n", "\n").replace('\r', "\n"),
            origin,
            lines: Lines::default(),
        })
    }

    /// Reads a file in UTF-8 or UTF-16.
    pub fn read(path: &Path) -> Result<Arc<Self>, Fault> {
        Self::read_up_to(path, limits::FILE_BYTES)
    }

    pub fn read_up_to(path: &Path, limit: u64) -> Result<Arc<Self>, Fault> {
        let name = path.display().to_string();
        let unreadable = |cause: std::io::Error| match cause.kind() {
            std::io::ErrorKind::NotFound => Fault::new(format!("there is no file `{name}`")),
            _ => Fault::new(format!("cannot read `{name}`: {cause}")),
        };
        // Opening a pipe or a device could wait for ever.
        if !path.metadata().map_err(unreadable)?.is_file() {
            return Err(Fault::new(format!("`{name}` is not a file")));
        }
        let mut bytes = Vec::new();
        std::fs::File::open(path)
            .and_then(|file| file.take(limit + 1).read_to_end(&mut bytes))
            .map_err(unreadable)?;
        if bytes.len() as u64 > limit {
            return Err(Fault::new(format!(
                "`{name}` is larger than the limit of {} MB",
                limit >> 20
            )));
        }
        let encoding = match bytes[..] {
            [first, 0, ..] if first != 0 => encoding_rs::UTF_16LE,
            [0, second, ..] if second != 0 => encoding_rs::UTF_16BE,
            _ => encoding_rs::UTF_8,
        };
        let (text, _, malformed) = encoding.decode(&bytes);
        let source = Self::new(&name, &text, Origin::Disk(path.to_owned()));
        match source.text.find(char::REPLACEMENT_CHARACTER) {
            Some(at) if malformed => Err(source
                .span(at..at + char::REPLACEMENT_CHARACTER.len_utf8())
                .fault("this character is not in UTF-8 or UTF-16")
                .help("save the file with the encoding UTF-8")),
            _ => Ok(source),
        }
    }

    pub fn span(self: &Arc<Self>, range: Range<usize>) -> Span {
        let start = self.text.floor_char_boundary(range.start);
        let end = self.text.ceil_char_boundary(range.end.max(start));
        Span { source: Arc::clone(self), range: start..end }
    }

    pub fn whole(self: &Arc<Self>) -> Span {
        self.span(0..self.text.len())
    }
}

/// A stretch of a file.
#[derive(Clone)]
pub(crate) struct Span {
    pub source: Arc<Source>,
    pub range: Range<usize>,
}

impl Span {
    pub fn text(&self) -> &str {
        &self.source.text[self.range.clone()]
    }

    /// The span without the `|` or `>` line that opens a block of text.
    pub fn content(&self) -> Self {
        match self.text().split_once('\n') {
            Some((_, block)) if self.text().starts_with(['|', '>']) && !block.trim().is_empty() => {
                self.source.span(self.range.end - block.trim_start().len()..self.range.end)
            }
            _ => self.clone(),
        }
    }

    pub fn fault(&self, message: impl Into<String>) -> Fault {
        Fault::new(message).at(self)
    }

    pub fn location(&self) -> Location {
        let Source { name, text, lines, .. } = &*self.source;
        let starts = lines.starts(text);
        let line = starts.partition_point(|&start| start <= self.range.start);
        let column = text[starts[line - 1]..self.range.start].chars().count() + 1;
        Location { file: name.clone(), line, column }
    }
}

impl fmt::Debug for Span {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.location())
    }
}

/// A position in a file. It is shown as `file:line:column`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub struct Location {
    /// The path as it was given, or a bundled file's name.
    pub file: String,
    /// Counted from 1.
    pub line: usize,
    /// Counted in characters from 1.
    pub column: usize,
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}:{}", self.file, self.line, self.column)
    }
}
