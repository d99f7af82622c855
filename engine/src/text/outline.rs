//! A first pass over YAML. It notes where each value stands, and refuses what the reader
//! would misread or choke on: duplicate keys, tags, deep nesting and floods of aliases.

use std::collections::HashMap;
use std::rc::Rc;
use std::sync::Arc;

use saphyr_parser::{Event, Parser, StrInput};

use super::{Source, Span};
use crate::error::{Fault, Faults};
use crate::limits;

/// The shape of a value. The parts of a map are its keys and values in turn.
#[derive(Clone)]
pub(super) struct Outline {
    pub span: Span,
    pub parts: Rc<[Outline]>,
    /// A scalar as it was written, less its quotes.
    pub scalar: Option<Rc<str>>,
    size: Size,
}

/// How large a value is with its aliases written out.
#[derive(Clone, Copy, Default)]
struct Size {
    values: usize,
    bytes: usize,
    depth: usize,
}

pub(super) fn scan(source: &Arc<Source>, faults: &mut Faults) -> Result<Outline, Fault> {
    let mut scanner = Scanner {
        parser: Parser::new_from_str(&source.text),
        source,
        offsets: source.text.char_indices().map(|(at, _)| at).collect(),
        anchors: HashMap::new(),
        faults,
    };
    let mut document = None;
    loop {
        match scanner.next()? {
            (Event::StreamEnd, _) => break,
            (Event::StreamStart | Event::DocumentStart(_) | Event::DocumentEnd, _) => {}
            (_, span) if document.is_some() => {
                return Err(span
                    .fault("a second YAML document starts here")
                    .help("remove the `---` above it, or move it to a file of its own"));
            }
            (event, span) => document = Some(scanner.value(event, span, 0)?),
        }
    }
    document.ok_or_else(|| source.span(0..0).fault("the file is empty"))
}

struct Scanner<'a> {
    parser: Parser<'a, StrInput<'a>>,
    source: &'a Arc<Source>,
    /// The parser counts characters; spans count bytes.
    offsets: Vec<usize>,
    anchors: HashMap<usize, Outline>,
    faults: &'a mut Faults,
}

impl<'a> Scanner<'a> {
    fn span(&self, start: usize, end: usize) -> Span {
        let byte =
            |index: usize| self.offsets.get(index).copied().unwrap_or(self.source.text.len());
        self.source.span(byte(start)..byte(end))
    }

    fn next(&mut self) -> Result<(Event<'a>, Span), Fault> {
        match self.parser.next_event() {
            Some(Ok((event, at))) => Ok((event, self.span(at.start.index(), at.end.index()))),
            Some(Err(error)) => {
                let at = error.marker().index();
                Err(malformed(&self.span(at, at + 1), error.info()))
            }
            None => Ok((Event::StreamEnd, self.span(usize::MAX, usize::MAX))),
        }
    }

    fn value(&mut self, event: Event<'a>, span: Span, depth: usize) -> Result<Outline, Fault> {
        let too_deep = || span.fault(format!("nested more than {} deep", limits::YAML_DEPTH));
        if depth > limits::YAML_DEPTH {
            return Err(too_deep());
        }
        let is_map = matches!(event, Event::MappingStart(..));
        let (anchor, tag, outline) = match event {
            Event::Alias(anchor) => {
                return match self.anchors.get(&anchor) {
                    Some(outline) if depth + outline.size.depth > limits::YAML_DEPTH => {
                        Err(too_deep())
                    }
                    Some(outline) => Ok(outline.clone()),
                    None => Err(span.fault("this alias is part of the value that it stands for")),
                };
            }
            Event::Scalar(text, _, anchor, tag) => {
                let size = Size { values: 1, bytes: text.len(), depth: 0 };
                let scalar = Some(Rc::from(&*text));
                (anchor, tag, Outline { span, parts: Rc::new([]), scalar, size })
            }
            Event::SequenceStart(anchor, tag) | Event::MappingStart(anchor, tag) => {
                (anchor, tag, self.collection(span, depth)?)
            }
            _ => return Err(malformed(&span, "a value is missing")),
        };
        if tag.is_some() {
            self.faults.add(tagged(&outline.span));
        }
        if is_map {
            self.check_keys(&outline);
        }
        if anchor != 0 {
            self.anchors.insert(anchor, outline.clone());
        }
        Ok(outline)
    }

    fn collection(&mut self, opening: Span, depth: usize) -> Result<Outline, Fault> {
        let mut parts = Vec::new();
        let mut size = Size { values: 1, ..Size::default() };
        loop {
            let (event, span) = self.next()?;
            if matches!(event, Event::SequenceEnd | Event::MappingEnd) {
                let span = self.source.span(opening.range.start..span.range.end);
                return Ok(Outline { span, parts: parts.into(), scalar: None, size });
            }
            let part = self.value(event, span.clone(), depth + 1)?;
            size.values += part.size.values;
            size.bytes += part.size.bytes;
            size.depth = size.depth.max(part.size.depth + 1);
            if size.values > limits::YAML_VALUES || size.bytes > limits::YAML_TEXT {
                return Err(span.fault(format!(
                    "with its aliases written out, the file passes the limit of {} values or 4 MB",
                    limits::YAML_VALUES
                )));
            }
            parts.push(part);
        }
    }

    fn check_keys(&mut self, map: &Outline) {
        let mut seen: HashMap<&str, &Span> = HashMap::new();
        for key in map.parts.iter().step_by(2) {
            if self.faults.is_full() {
                return;
            }
            let Some(name) = &key.scalar else {
                let fault = key.span.fault("a key must be a word or a number");
                self.faults.add(fault.help("if this is text, put all of it in single quotes"));
                continue;
            };
            if let Some(first) = seen.insert(name, &key.span) {
                let line = first.location().line;
                self.faults.add(
                    key.span
                        .fault(format!("`{name}` is given twice: here and on line {line}"))
                        .help("remove one, or give it another name"),
                );
            }
        }
    }
}

fn line_of(span: &Span) -> &str {
    let text = &span.source.text;
    let start = text[..span.range.start].rfind('\n').map_or(0, |at| at + 1);
    text[start..].lines().next().unwrap_or("")
}

/// YAML takes the `!` of `when: !ready` for a tag, and drops it.
fn tagged(value: &Span) -> Fault {
    let text = &value.source.text;
    let start = text[..value.range.start].rfind('!').unwrap_or(value.range.start);
    let written = text[start..].lines().next().unwrap_or("").trim_end();
    let example = if written.contains(['}', '#']) { "!..." } else { written };
    value
        .source
        .span(start..start + 1)
        .fault("YAML reads a `!` at the start of a value as a tag, not as \"not\"")
        .help(format!("put the value in single quotes: '{example}'"))
}

/// Explains a syntax error by the slip that most often causes it.
pub(super) fn malformed(at: &Span, cause: &str) -> Fault {
    let line = line_of(at);
    let value = line.split_once(": ").map_or("", |(_, value)| value.trim_start());
    let indent = &line[..line.len() - line.trim_start().len()];
    let fault = at.fault(format!("this is not valid YAML: {cause}"));
    if indent.contains('\t') || cause.contains("tab") {
        at.fault("YAML does not allow tabs for indentation").help("indent with spaces")
    } else if value.starts_with('!') {
        let end = at.source.text[at.range.start..].find('\n');
        let end = end.map_or(at.source.text.len(), |length| at.range.start + length);
        tagged(&at.source.span(end - value.len() + 1..end))
    } else if line.contains(['“', '”', '‘', '’']) && value.starts_with(['“', '‘']) {
        fault.help("replace the curly quotes with straight ones")
    } else if value.contains(": ") && !value.starts_with(['{', '['])
        || value.starts_with(['"', '\''])
    {
        fault
            .help("put the whole value in one pair of quotes, or start it with `>-` and a new line")
    } else {
        fault.help(
            "check the indentation, the colon after each key, and that brackets and quotes close",
        )
    }
}
