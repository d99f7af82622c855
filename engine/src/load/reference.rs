//! Rulesets and boards that are named in a file which is not itself a ruleset.

use std::path::Path;

use super::{FileKind, Library};
use crate::compile::Ruleset;
use crate::diagnostics::{Origin, Result};
use crate::files::is_path;
use crate::syntax::Node;

impl Library {
    /// The ruleset that a file names, as a name or a path from the working directory.
    pub(crate) fn ruleset_named_by(&self, reference: &Node) -> Result<String> {
        self.named_by(reference, FileKind::Rules)
    }

    /// The board that a file names, as a name or a path from the working directory.
    pub(crate) fn board_named_by(&self, reference: &Node) -> Result<String> {
        self.named_by(reference, FileKind::Boards)
    }

    fn named_by(&self, reference: &Node, file_kind: FileKind) -> Result<String> {
        let name = reference.text().trim();
        let found = self.find(name, file_kind, Some(&reference.span.source));
        let source = found.map_err(|fault| fault.at(&reference.span))?;
        Ok(if source.origin == Origin::Bundled { name.to_owned() } else { source.name.clone() })
    }
}

impl Ruleset {
    /// How `file` must write a reference that this ruleset was loaded by.
    pub(crate) fn reference_from(&self, file: &Path, reference: &str) -> String {
        self.file_system().seen_from(file, &self.unmistakable(reference))
    }

    /// A reference that it was loaded by, written so that a path cannot be taken for a name.
    pub(crate) fn unmistakable(&self, reference: &str) -> String {
        let is_on_disk = self.files().iter().any(|file| file == Path::new(reference));
        let start = if is_on_disk && !is_path(reference) { "./" } else { "" };
        format!("{start}{reference}")
    }
}
