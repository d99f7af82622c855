//! A first pass over YAML. It notes where each value stands, and refuses what the reader
//! would misread or choke on: duplicate keys, tags, deep nesting and floods of aliases.

use std::collections::HashMap;
use std::rc::Rc;
use std::sync::Arc;

use saphyr_parser::{Event, Parser, ScalarStyle, StrInput};

use super::slips::{malformed, odd_indent, refuse_cut_text, tagged, too_deep};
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
    pub is_map: bool,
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
            (Event::Scalar(text, ..), _) if document.is_some() && text.is_empty() => {}
            (_, span) if document.is_some() => {
                return Err(span
                    .fault("a second YAML document starts here")
                    .help("remove the `---` above it, or move it to a file of its own"));
            }
            (event, span) => document = Some(scanner.value(event, span, 0)?),
        }
    }
    let empty = || source.span(0..0).fault("the file is empty").help("start it with `format: 1`");
    document.ok_or_else(empty)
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
        if depth > limits::YAML_DEPTH {
            return Err(too_deep(&span));
        }
        let is_map = matches!(event, Event::MappingStart(..));
        let (anchor, tag, mut outline) = match event {
            Event::Alias(anchor) => {
                return match self.anchors.get(&anchor) {
                    Some(outline) if depth + outline.size.depth > limits::YAML_DEPTH => {
                        Err(too_deep(&span))
                    }
                    Some(outline) => Ok(outline.clone()),
                    None => Err(span.fault("this alias is part of the value that it stands for")),
                };
            }
            Event::Scalar(text, style, anchor, tag) => {
                if style == ScalarStyle::Plain && !self.faults.is_full() {
                    self.faults.keep(refuse_cut_text(&span));
                }
                let size = Size { values: 1, bytes: text.len(), depth: 0 };
                let scalar = Some(Rc::from(&*text));
                (anchor, tag, Outline { span, parts: Rc::new([]), scalar, is_map, size })
            }
            Event::SequenceStart(anchor, tag) | Event::MappingStart(anchor, tag) => {
                (anchor, tag, self.collection(span, is_map, depth)?)
            }
            _ => return Err(malformed(&span, "a value is missing")),
        };
        if tag.is_some() {
            if !self.faults.is_full() {
                self.faults.add(tagged(&outline.span));
            }
            // It was meant as a condition, so one stands in for it while the rest is checked.
            outline.scalar = outline.scalar.map(|_| "true".into());
        }
        if is_map {
            self.check_keys(&outline)?;
        }
        if anchor != 0 {
            self.anchors.insert(anchor, outline.clone());
        }
        Ok(outline)
    }

    fn collection(&mut self, opening: Span, is_map: bool, depth: usize) -> Result<Outline, Fault> {
        let mut parts = Vec::new();
        let mut size = Size { values: 1, ..Size::default() };
        loop {
            let (event, span) = self.next()?;
            if matches!(event, Event::SequenceEnd | Event::MappingEnd) {
                let span = self.source.span(opening.range.start..span.range.end);
                return Ok(Outline { span, parts: parts.into(), scalar: None, is_map, size });
            }
            let part = self.value(event, span.clone(), depth + 1)?;
            size.values += part.size.values;
            size.bytes += part.size.bytes;
            size.depth = size.depth.max(part.size.depth + 1);
            if size.values > limits::YAML_VALUES || size.bytes > limits::YAML_TEXT {
                return Err(span.fault(format!(
                    "with its aliases written out, the file passes the limit of {} values or {} MB",
                    limits::YAML_VALUES,
                    limits::YAML_TEXT >> 20
                )));
            }
            parts.push(part);
        }
    }

    fn check_keys(&mut self, map: &Outline) -> Result<(), Fault> {
        let mut seen: HashMap<&str, &Span> = HashMap::new();
        for key in map.parts.iter().step_by(2) {
            if self.faults.is_full() {
                break;
            }
            let Some(name) = &key.scalar else {
                let fault = key.span.fault("a key must be a word or a number");
                self.faults.add(fault.help("if this is text, put all of it in single quotes"));
                continue;
            };
            if let Some(fault) = odd_indent(&key.span) {
                return Err(fault);
            }
            if let Some(first) = seen.insert(name, &key.span) {
                let line = first.location().line;
                self.faults.add(
                    key.span
                        .fault(format!("`{name}` is given twice: here and on line {line}"))
                        .help("remove one, or give it another name"),
                );
            }
        }
        Ok(())
    }
}
