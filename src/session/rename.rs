//! A new name for a person.

use std::fmt;

use crate::{Name, text::lists::is_separator};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rename {
    pub old: Name,
    pub new: Name,
}

/// Why a name cannot be given to anyone.
#[derive(Clone, Copy, Debug, thiserror::Error)]
pub enum UnfitName {
    #[error("the new name is blank")]
    Blank,
    #[error("the new name has a comma or a semicolon, which would split it in a list of names")]
    HasSeparator,
}

/// What a rename does to one table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Renamed {
    Yes,
    NotSeated,
    /// Two people who played each other are not one, so the table stays as it is.
    BothSeated,
}

impl Rename {
    pub fn checked(old: Name, new: Name) -> Result<Self, UnfitName> {
        if new.is_blank() {
            Err(UnfitName::Blank)
        } else if new.as_str().contains(is_separator) {
            Err(UnfitName::HasSeparator)
        } else {
            Ok(Self { old, new })
        }
    }

    /// Goes over the names of the people at one table.
    pub(super) fn apply<'a>(&self, people: impl Iterator<Item = &'a mut Name>) -> Renamed {
        let old = self.old.key();
        let new = self.new.key();
        let (matching, others): (Vec<_>, Vec<_>) =
            people.filter(|name| !name.is_blank()).partition(|name| name.key() == old);
        if matching.is_empty() {
            Renamed::NotSeated
        } else if others.iter().any(|name| name.key() == new) {
            Renamed::BothSeated
        } else {
            matching.into_iter().for_each(|name| *name = self.new.clone());
            Renamed::Yes
        }
    }
}

impl fmt::Display for Rename {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} is now {}", self.old, self.new)
    }
}
