//! Builds a board from its document.

use std::collections::HashMap;

use indexmap::IndexMap;
use itertools::Itertools;

use super::{Area, Board, Role, Space, layout};
use crate::diagnostics::{Diagnostics, Error, Fault, Span};
use crate::limits;
use crate::model::{Value, ZONES, check_word, options};
use crate::script::{Constants, Functions};
use crate::spec::board::BOARD;
use crate::syntax::{Entry, Node, validate};
use crate::text::printable;

/// Something that is the same for all seats, or given for each.
#[derive(Debug)]
pub(crate) enum BySeat<T> {
    Shared(T),
    Each(Vec<T>, Span),
}

impl<T> BySeat<T> {
    pub fn read(
        node: &Node,
        mut one: impl FnMut(&Node) -> Result<T, Fault>,
    ) -> Result<Self, Fault> {
        let Some(seats) = node.get("seats") else { return one(node).map(Self::Shared) };
        if seats.items().len() > limits::PLAYERS {
            return Err(seats.fault(format!("there are at most {} seats", limits::PLAYERS)));
        }
        Ok(Self::Each(seats.items().iter().map(one).try_collect()?, seats.span.clone()))
    }

    pub fn all(&self) -> &[T] {
        match self {
            Self::Shared(one) => std::slice::from_ref(one),
            Self::Each(each, _) => each,
        }
    }

    pub fn for_seating(&self, seating_index: usize) -> Result<&T, Fault> {
        match self {
            Self::Shared(one) => Ok(one),
            Self::Each(each, span) => each.get(seating_index).ok_or_else(|| {
                span.fault(format!(
                    "this lists {} seats, and seat {} needs one",
                    each.len(),
                    seating_index + 1
                ))
                .help("add a list for it, or play with fewer players")
            }),
        }
    }
}

/// The names in a list of spaces, with runs written out and expressions worked out.
pub(crate) fn expand(
    list: &Node,
    constants: &Constants<'_>,
    is_name: impl Fn(&str) -> bool,
) -> Result<Vec<(String, Span)>, Fault> {
    // Rhai's error for an option in the wrong letter case says more than "no such space".
    let is_like_an_option =
        |word: &str| constants.is_option(word) || constants.is_option(&word.to_lowercase());
    let mut names = Vec::new();
    for item in list.items() {
        let text = item.text().trim();
        let words = || text.split(',').flat_map(str::split_whitespace);
        let is_one_word = text.chars().all(|c| c.is_alphanumeric() || c == '_');
        if let (Some(from), Some(to)) = (item.get("from"), item.get("to")) {
            let end = |node: &Node| match lettered(node.text().trim())
                .filter(|_| is_name(node.text().trim()))
            {
                Some((letters, number, width)) => Ok((letters.to_owned(), number, width)),
                None => constants
                    .number(node, "the end of a run", 0..=limits::SPOTS as i64)
                    .map(|number| (String::new(), number, 0)),
            };
            let ((letters, from, width), (other_letters, to, other_width)) = (end(from)?, end(to)?);
            if letters != other_letters {
                return Err(item
                    .fault("the ends of a run must differ only in their numbers")
                    .help("write two runs, or list the spaces"));
            }
            let width = width.max(other_width);
            let run = (0..=(to - from).abs()).map(|taken| from + taken * (to - from).signum());
            names.extend(
                run.map(|number| (format!("{letters}{number:0width$}"), item.span.clone())),
            );
        } else if is_name(text) || is_one_word && !is_like_an_option(text) {
            names.push((text.to_owned(), item.span.clone()));
        } else if words().all(&is_name) {
            return Err(item
                .fault("these places need commas between them, and brackets round them")
                .help(format!("write `[{}]`", words().join(", "))));
        } else if text.split_once('-').is_some_and(|(a, b)| is_name(a) && is_name(b)) {
            return Err(item
                .fault(format!("`{text}` could be a run of spaces or a subtraction"))
                .help("for a run, write `{ from: FIRST, to: LAST }`"));
        } else if text.split_once("..").is_some_and(|(first, _)| is_name(first.trim())) {
            let fault = item.fault("a run of spaces is not written with `..`");
            return Err(fault.help("write `{ from: FIRST, to: LAST }`"));
        } else {
            let name = match constants.value(item)? {
                Value::Truth(_) => return Err(item.fault("this must give the name of a space")),
                value => value.to_string(),
            };
            names.push((name, item.span.clone()));
        }
        if names.len() > limits::ROUTE {
            return Err(item.fault(format!("this lists more than {} spaces", limits::ROUTE)));
        }
    }
    Ok(names)
}

/// A name such as `h07`, as its letters, its number, and the width that zeros pad it to, or 0.
fn lettered(name: &str) -> Option<(&str, i64, usize)> {
    const WIDEST: usize = 20;
    let letters = name.trim_end_matches(|c: char| c.is_ascii_digit());
    let digits = Some(&name[letters.len()..]).filter(|digits| digits.len() <= WIDEST)?;
    let width = if digits.starts_with('0') { digits.len() } else { 0 };
    Some((letters, digits.parse::<u16>().ok()?.into(), width))
}

impl Board {
    /// A board outside any ruleset.
    pub(crate) fn alone(mut document: Node, faults: &mut Diagnostics) -> Result<Self, Error> {
        if !validate(&mut document, &BOARD, faults) {
            faults.stop()?;
        }
        let options = options::declare(&[&document], faults);
        let options = faults.need(options)?;
        let board = Self::read(&document, &Constants::new(&options, &Functions::default()), faults);
        faults.stop()?;
        faults.need(board)
    }

    pub(crate) fn read(
        document: &Node,
        constants: &Constants<'_>,
        faults: &mut Diagnostics,
    ) -> Option<Self> {
        let (layout, named) = faults.recover(layout::read(document.get("layout")?, constants))?;
        let about = document.get("about").and_then(|about| faults.recover(constants.prose(about)));
        let mut board = Self {
            name: printable(document.word("name")?),
            about: about.unwrap_or_default(),
            layout,
            spaces: Vec::new(),
            index: HashMap::new(),
            areas: Vec::new(),
            seating: IndexMap::new(),
        };
        for (space, span) in named {
            faults
                .recover(board.check_new_name(&space.name, "a space").map_err(|f| f.at(&span)))?;
            if board.spaces.len() == limits::SPACES {
                faults.add(span.fault(format!("a board has at most {} spaces", limits::SPACES)));
                return None;
            }
            board.index.insert(space.name.clone(), board.spaces.len());
            board.spaces.push(space);
        }
        let mut whole = true;
        for section in ["tracks", "tags", "links"] {
            for (name, entry) in document.section(section).take(limits::AREAS + 1) {
                let area = faults.recover(board.area(section, name, entry, constants));
                whole &= area.is_some();
                board.areas.extend(area);
            }
        }
        for (players, entry) in document.section("seating") {
            board.seating.extend(faults.recover(seating(players, entry)));
        }
        whole.then_some(board)
    }

    /// Spaces, tracks and tags are all places, so no two may share a name.
    fn check_new_name(&self, name: &str, what: &str) -> Result<(), Fault> {
        check_word(name, what)?;
        if ZONES.contains(&name) {
            return Err(Fault::new(format!(
                "`{name}` already means a place, so it cannot name {what}"
            ))
            .help("choose another name"));
        }
        if self.index.contains_key(name) || self.areas.iter().any(|area| area.name == name) {
            return Err(Fault::new(format!("this board uses the name `{name}` twice"))
                .help("each space, track, tag and kind of link needs its own name"));
        }
        Ok(())
    }

    fn area(
        &self,
        section: &str,
        name: &str,
        entry: &Entry,
        constants: &Constants<'_>,
    ) -> Result<Area, Fault> {
        self.check_new_name(name, "a track, tag or link").map_err(|fault| fault.at(&entry.key))?;
        if self.areas.len() == limits::AREAS {
            let limit = limits::AREAS;
            return Err(entry
                .key
                .fault(format!("a board has at most {limit} tracks, tags and kinds of link")));
        }
        let list = |node: &Node| self.indices(node, constants);
        let (role, spaces) = match section {
            "tracks" => (Role::Track, BySeat::read(&entry.node, list)?),
            "tags" => (Role::Tag, BySeat::read(&entry.node, list)?),
            _ => {
                let (mut starts, mut ends) = (Vec::new(), Vec::new());
                for (from, link) in entry.node.entries() {
                    starts.extend(list(&Node::from_text(from, &link.key))?);
                    ends.extend(list(&link.node)?);
                }
                (Role::Links(ends), BySeat::Shared(starts))
            }
        };
        Ok(Area { name: name.to_owned(), role, spaces })
    }

    fn indices(&self, list: &Node, constants: &Constants<'_>) -> Result<Vec<usize>, Fault> {
        let index = |(name, span): (String, Span)| {
            self.find(&name).ok_or_else(|| self.no_space(&name).at(&span))
        };
        expand(list, constants, |name| self.find(name).is_some())?.into_iter().map(index).collect()
    }

    pub(crate) fn no_space(&self, name: &str) -> Fault {
        let fault = Fault::new(format!("the board has no space `{name}`"));
        let is_meant = |other: &&Space| {
            lettered(name).zip(lettered(&other.name)).is_some_and(|(a, b)| (a.0, a.1) == (b.0, b.1))
        };
        if let Some(meant) = self.spaces.iter().find(is_meant) {
            return fault.help(format!("leading zeros are part of a name: write `{}`", meant.name));
        }
        let numbers = self.spaces.iter().filter_map(|space| space.name.parse::<i64>().ok());
        match (name.parse::<i64>(), numbers.minmax().into_option()) {
            (Ok(_), Some((first, last))) => {
                fault.help(format!("its numbers run from {first} to {last}"))
            }
            _ => fault.suggest(name, self.spaces.iter().map(|space| &space.name)),
        }
    }
}

fn seating(players: &str, entry: &Entry) -> Result<(usize, Vec<usize>), Fault> {
    let seating_index = |node: &Node| usize::try_from(node.number()?).ok()?.checked_sub(1);
    let sides: Option<Vec<usize>> = entry.node.items().iter().map(seating_index).collect();
    match (players.parse(), sides) {
        (Ok(players), Some(sides)) if sides.len() == players => Ok((players, sides)),
        _ => Err(entry
            .key
            .fault("each line of `seating` is a number of players, then that many seat numbers")
            .help("for example `2: [1, 3]`")),
    }
}
