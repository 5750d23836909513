//! The store, as a front end without an event loop hears from it.

use std::sync::mpsc::{self, Receiver};

use crate::{
    platform::NoThread,
    save::{News, Store},
    session::NameChange,
    shell,
};

pub struct Saves {
    pub store: Store,
    /// Those that the open game's file has been through. They wait for a gap between two moves.
    pub renames: Receiver<NameChange>,
}

impl Saves {
    pub fn start() -> Result<Self, NoThread> {
        let (renamed, renames) = mpsc::channel();
        let store = Store::start(move |news| match news {
            News::NamesChanged(change) => _ = renamed.send(change),
            warning => shell::warn(warning),
        })?;
        Ok(Self { store, renames })
    }
}
