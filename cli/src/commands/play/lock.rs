//! Marks an unfinished game as live in one terminal. The system drops the lock when the process
//! ends, however it ends.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};

/// An advisory lock on a file of its own, as the game's file is replaced by renaming.
pub struct Lock {
    _file: Option<File>,
}

impl Lock {
    /// None if another terminal has the game. Where files cannot be locked, every game is free.
    pub fn acquire(game: &Path) -> Option<Self> {
        let path = lock_path(game);
        let _ = path.parent().map(fs::create_dir_all);
        let file = File::options().write(true).create(true).truncate(false).open(path).ok();
        match file.as_ref().map(File::try_lock) {
            Some(Err(TryLockError::WouldBlock)) => None,
            _ => Some(Self { _file: file }),
        }
    }

    pub fn is_held(game: &Path) -> bool {
        let file = File::open(lock_path(game));
        file.is_ok_and(|file| matches!(file.try_lock_shared(), Err(TryLockError::WouldBlock)))
    }

    /// Deletes the game that this locks. The lock's file never goes before the game's, or two
    /// terminals could each lock a file of that name.
    pub fn delete(self, game: &Path) {
        // A file that stays is only offered again.
        if fs::remove_file(game).is_ok() || !game.exists() {
            let _ = fs::remove_file(lock_path(game));
        }
    }
}

fn lock_path(game: &Path) -> PathBuf {
    let folder = game.parent().unwrap_or(game);
    folder.with_file_name("locks").join(game.file_name().unwrap_or_default()).with_extension("lock")
}
