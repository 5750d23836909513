//! Hands a game to the autosave, at no cost if it is not being saved.

use super::Console;
use crate::save::{Autosave, SaveTarget};
use crate::session::Record;

/// A save copies every invalid answer so far. Past this many, they come from a program, and
/// saving as often as for a person would take time by the square of the input.
pub const FLOOD: usize = 100;

pub struct Saver<'a>(Option<&'a Autosave>);

impl<'a> Saver<'a> {
    pub fn begin(autosave: &'a Autosave, target: SaveTarget, console: &Console) -> Self {
        // A piped run leaves nothing behind unless it was given a file.
        if !console.is_at_terminal() && target == SaveTarget::StateFolder {
            return Self(None);
        }
        autosave.begin(target);
        Self(Some(autosave))
    }

    /// Comes before printing, which a stopped terminal can hold up for ever.
    pub fn save(&self, record: impl FnOnce() -> Record) {
        if let Some(autosave) = self.0 {
            autosave.save(record());
        }
    }

    /// Whoever sees a question can rely on everything before it being on the disk.
    pub fn save_before_waiting(&self, console: &Console, record: impl FnOnce() -> Record) {
        if let Some(autosave) = self.0.filter(|_| console.would_wait()) {
            autosave.save(record());
            autosave.flush();
        }
    }
}
