//! Saved games: the file format, where the files live, and how they are written safely.
//!
//! A save goes to the [`Store`], whose thread hands it through `keeper` to `file`.

mod fault;
mod file;
mod folder;
mod format;
mod heading;
mod keeper;
mod last_words;
mod listing;
mod lock;
mod rename;
mod store;
#[cfg(test)]
mod tests;

pub use fault::OpenError;
pub use file::{SaveTarget, open, peek};
pub use folder::{is_same_year, local_date};
#[cfg(test)]
pub use format::{decode, encode};
pub use keeper::{GameElsewhere, News};
pub use listing::{Listing, list};
pub use rename::{RenameError, RenameReport, rename};
pub use store::Store;
