//! The files of a ruleset that are its author's to change, and loading with one of them changed.

use std::path::PathBuf;
use std::sync::Arc;

use super::{Contents, FileKind, Library};
use crate::compile::Ruleset;
use crate::diagnostics::{Error, Origin, Source};
use crate::files::has_ending;
use crate::syntax::{Node, yaml};

/// A ruleset, a board or a script.
#[derive(Clone)]
pub(crate) struct OwnFile {
    /// The same by whatever path it was reached.
    pub identity: (bool, PathBuf),
    /// None for a script.
    pub kind: Option<FileKind>,
    /// A script is one scalar.
    pub document: Node,
}

/// The text to read in place of a file's.
#[derive(Debug)]
pub(super) struct Replacement {
    identity: (bool, PathBuf),
    text: String,
}

impl Library {
    /// The files on disk that `rules` was loaded from. If `name` is that of a bundled ruleset, also
    /// its own file and scripts, but not its parents or its board.
    pub(crate) fn own_files(&self, name: &str, rules: &Ruleset) -> Result<Vec<OwnFile>, Error> {
        let mut files = Vec::new();
        let named = self.find(name, FileKind::Rules, None)?;
        if named.origin == Origin::Bundled {
            let ruleset = self.own_file(&named, Some(FileKind::Rules))?;
            files.push(ruleset.clone());
            for script in ruleset.document.list("script") {
                // One that is written out is not a file.
                if let Ok(script) = self.find_script(script.text().trim(), &named) {
                    files.push(self.own_file(&script, None)?);
                }
            }
        }
        for path in rules.files() {
            let kind = (!has_ending(path, "rhai")).then(|| match self.contents_of(path) {
                Contents::Board => FileKind::Boards,
                _ => FileKind::Rules,
            });
            files.push(self.own_file(&self.files.source(path)?, kind)?);
        }
        Ok(files)
    }

    /// A library in which a file holds another document. Nothing is written.
    pub(crate) fn replacing(&self, file: &OwnFile, document: &Node) -> Self {
        let text = file.kind.map_or_else(|| document.text().to_owned(), |_| yaml::write(document));
        let mut library = self.clone();
        library.replacement = Some(Arc::new(Replacement { identity: file.identity.clone(), text }));
        library
    }

    pub(super) fn replaced(&self, source: Arc<Source>) -> Arc<Source> {
        match self.replacement.as_deref().filter(|it| it.identity == self.identity(&source)) {
            Some(Replacement { text, .. }) => {
                Source::new(&source.name, text, source.origin.clone())
            }
            None => source,
        }
    }

    fn own_file(&self, source: &Arc<Source>, kind: Option<FileKind>) -> Result<OwnFile, Error> {
        let document = match kind {
            Some(_) => yaml::read(source)?,
            None => Node::from_text(&source.text, &source.whole()),
        };
        Ok(OwnFile { identity: self.identity(source), kind, document })
    }

    /// Whether it is on disk, and its path or its name.
    fn identity(&self, source: &Source) -> (bool, PathBuf) {
        match &source.origin {
            Origin::Disk(path) => (true, self.files.identity(path)),
            _ => (false, PathBuf::from(&source.name)),
        }
    }
}
