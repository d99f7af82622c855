//! Where this program keeps solutions, and how it shows a bot at work on one.

use std::hash::{DefaultHasher, Hasher};
use std::io::Write;
use std::path::PathBuf;
use std::sync::Arc;

use mehen::Library;
use mehen_engine::internal::printable;
use mehen_engine::internal::solve::{Progress, SolveHost};

use crate::{progress, streams};

/// The bundled library, for a command that may solve a game.
pub fn library() -> Library {
    mehen::bundled().with_solve_host(Arc::new(Host))
}

#[derive(Debug)]
struct Host;

impl SolveHost for Host {
    fn cache_folder(&self) -> Option<PathBuf> {
        Some(dirs::cache_dir()?.join("mehen").join("solutions"))
    }

    fn build(&self) -> Option<u64> {
        let mut hasher = DefaultHasher::new();
        hasher.write(&std::fs::read(std::env::current_exe().ok()?).ok()?);
        Some(hasher.finish())
    }

    fn watcher(&self) -> Box<dyn Fn(Progress) -> bool + Sync> {
        Box::new(progress::of_solving())
    }

    fn warn(&self, message: &str) {
        // A warning that cannot be shown is no reason to stop.
        let _ = writeln!(streams::err(), "warning: {}", printable(message));
    }
}
