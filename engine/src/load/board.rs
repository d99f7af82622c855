//! A ruleset's board: one that it names, one that it writes out, or changes to the inherited one.

use std::collections::HashSet;
use std::path::PathBuf;

use super::library::FileKind;
use super::{Resolver, identity, inherit};
use crate::diagnostics::Error;
use crate::limits;
use crate::syntax::Node;

/// The board of a chain of rulesets, so far.
pub(super) struct Inherited {
    pub document: Node,
    /// The file that the rulesets name as their board, or as the one that it extends.
    base: Option<PathBuf>,
    is_written_out: bool,
    /// Whether a ruleset gave it a `name`. If not, it takes the name of the last to change it.
    has_own_name: bool,
}

impl Resolver<'_> {
    /// Flattens a board.
    pub fn board(&mut self, board: Node) -> Result<Node, Error> {
        let empty = Node::empty_map(&board.span);
        let layers = self.ancestry(board, FileKind::Boards)?;
        Ok(self.flatten(empty, layers))
    }

    fn flatten(&mut self, mut board: Node, layers: impl IntoIterator<Item = Node>) -> Node {
        for layer in layers {
            inherit::extend(&mut board, layer, FileKind::Boards.form(), self.faults);
        }
        board
    }

    /// Applies a ruleset's `board` key. `rulesets` are that ruleset and all that it inherits.
    pub(super) fn next_board(
        &mut self,
        mut inherited: Option<Inherited>,
        mut own: Node,
        rulesets: [&Node; 2],
    ) -> Result<Inherited, Error> {
        if own.is_text() {
            let named = self.follow(&own, FileKind::Boards)?;
            let (base, document) =
                (Some(identity(&self.library.files, &named)), self.board(named)?);
            return Ok(Inherited { document, base, is_written_out: false, has_own_name: false });
        }
        if own.get("extends").is_some_and(Node::is_removal) {
            own.remove("extends");
            inherited = None;
        }
        let has_own_name = own.get("name").is_some();
        borrow_keys(&mut own, rulesets);

        let empty = Node::empty_map(&own.span);
        let mut layers = self.ancestry(own, FileKind::Boards)?;
        let mut own = layers.pop().expect("a lineage ends with the document itself");
        let base = layers.last().map(|own| identity(&self.library.files, own));
        let base_board = self.flatten(empty, layers);
        let continued = inherited.filter(|old| match base {
            Some(_) => base == old.base,
            None => !is_whole(&own) || old.is_written_out && keeps_spaces(&old.document, &own),
        });
        let Some(old) = continued else {
            let document = self.flatten(base_board, [own]);
            return Ok(Inherited { document, base, is_written_out: true, has_own_name });
        };
        if old.has_own_name && !has_own_name {
            own.remove("name");
        }
        drop_repeated_removals(&mut own, &base_board, Some(&old.document));
        Ok(Inherited {
            document: self.flatten(old.document, [own]),
            base: old.base,
            is_written_out: true,
            has_own_name: has_own_name || old.has_own_name,
        })
    }
}

/// A board written inside a ruleset shares its format and, if need be, its name.
fn borrow_keys(board: &mut Node, rulesets: [&Node; 2]) {
    let Some(map) = board.map_mut() else { return };
    for key in ["name", "format"] {
        let outer = rulesets.iter().find_map(|ruleset| ruleset.map()?.get(key));
        if let (false, Some(entry)) = (map.contains_key(key), outer) {
            map.shift_insert(0, key.to_owned(), entry.clone());
        }
    }
}

/// Whether a board could stand alone.
fn is_whole(board: &Node) -> bool {
    fn has_removal(node: &Node) -> bool {
        node.is_removal() || node.entries().any(|(_, entry)| has_removal(&entry.node))
    }
    board.get("layout").is_some() && board.get("tracks").is_some() && !has_removal(board)
}

/// Whether the new layout is of the old one's kind and has all of its spaces, so that the old
/// tracks, tags and links still fit.
fn keeps_spaces(old: &Node, new: &Node) -> bool {
    old.section("layout").all(|(kind, old)| {
        let new = new.get("layout").and_then(|layout| layout.get(kind));
        new.is_some_and(|new| spaces(kind, &old.node).is_subset(&spaces(kind, new)))
    })
}

/// The names of a layout's spaces. A count that depends on options stands for itself.
fn spaces(kind: &str, layout: &Node) -> HashSet<String> {
    let count = layout.get("spaces").unwrap_or(layout);
    match (kind, count.number()) {
        ("points", _) => layout.entries().map(|(name, _)| name.to_owned()).collect(),
        ("grid", _) => {
            layout.text().split_whitespace().filter(|it| *it != ".").map(str::to_owned).collect()
        }
        (_, Some(count)) => (1..=count).take(limits::SPACES).map(|it| it.to_string()).collect(),
        (_, None) => [count.text().trim().to_owned()].into(),
    }
}

/// A ruleset that names the base board may remove from it what a parent has already removed.
fn drop_repeated_removals(changes: &mut Node, base: &Node, current: Option<&Node>) {
    let Some(changes) = changes.map_mut() else { return };
    changes.retain(|name, change| {
        let Some(base) = base.get(name) else { return true };
        let current = current.and_then(|current| current.get(name));
        drop_repeated_removals(&mut change.node, base, current);
        current.is_some() || !change.node.is_removal()
    });
}
