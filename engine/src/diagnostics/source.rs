//! Files, and positions in them.

use std::fmt;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use crate::diagnostics::Fault;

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

    /// Text that is, or will be, in the file at `path`.
    pub fn at(path: &Path, text: &str) -> Arc<Self> {
        Self::new(&path.display().to_string(), text, Origin::Disk(path.to_owned()))
    }

    /// Decodes a file from UTF-8, or from UTF-16 if a byte-order mark says so.
    pub fn decode(path: &Path, bytes: &[u8]) -> Result<Arc<Self>, Fault> {
        let (text, _, malformed) = encoding_rs::UTF_8.decode(bytes);
        let source = Self::at(path, &text);
        let (at, cause) = match source.text.find(char::REPLACEMENT_CHARACTER) {
            // Zero bytes are valid UTF-8, so the decoder lets them by.
            _ if source.text.chars().take(2).any(|c| c == '\0') => {
                (0, "the file is not in UTF-8: it may be UTF-16 with no byte-order mark, or UTF-32")
            }
            Some(at) if malformed => (at, "this character is not in UTF-8"),
            _ => return Ok(source),
        };
        Err(source.span(at..at + 1).fault(cause).help("save the file with the encoding UTF-8"))
    }

    /// Each line, without its line break.
    pub fn each_line(self: &Arc<Self>) -> impl Iterator<Item = Span> {
        let lines = self.lines.starts(&self.text).iter().zip(self.text.lines());
        lines.map(|(&start, line)| self.span(start..start + line.len()))
    }

    /// Refuses a file that version control has left half merged.
    pub fn refuse_conflict(self: &Arc<Self>) -> Result<(), Fault> {
        const MARKERS: [&str; 4] = ["<<<<<<<", "|||||||", "=======", ">>>>>>>"];
        match self.each_line().find(|line| MARKERS.iter().any(|it| line.text().starts_with(it))) {
            Some(marker) => Err(marker
                .fault("the file has an unresolved merge conflict")
                .help("keep one side of each conflict, and remove the marker lines")),
            None => Ok(()),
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

    /// The line that it starts on, without its line break.
    pub fn line(&self) -> Self {
        let (before, after) = self.source.text.split_at(self.range.start);
        let start = before.rfind('\n').map_or(0, |at| at + 1);
        self.source.span(start..before.len() + after.find('\n').unwrap_or(after.len()))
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
