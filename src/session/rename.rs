//! A new name for a person.

use std::{collections::HashMap, fmt};

use crate::{
    Name,
    text::{lists::is_separator, words::listed},
};

/// One message tells of no more new names than this.
const MOST_TOLD: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rename {
    pub old: Name,
    pub new: Name,
}

/// News of new names, for the tables that still have the old ones.
#[derive(Clone, Debug)]
pub enum NameChange {
    /// One person, wherever they sit.
    Person(Rename),
    /// What any number of renames have done to the people of one game. It is only for a table of
    /// the same people, since at another an old name may be somebody else's by now.
    Table { before: Vec<Name>, after: Vec<Name> },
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
pub enum RenameOutcome {
    Changed,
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

    fn apply(&self, people: Vec<&mut Name>) -> RenameOutcome {
        let old = self.old.key();
        let new = self.new.key();
        let (matching, others): (Vec<_>, Vec<_>) =
            people.into_iter().partition(|name| name.key() == old);
        if matching.is_empty() {
            RenameOutcome::NotSeated
        } else if others.iter().any(|name| name.key() == new) {
            RenameOutcome::BothSeated
        } else {
            matching.into_iter().for_each(|name| *name = self.new.clone());
            RenameOutcome::Changed
        }
    }
}

impl NameChange {
    /// Goes over the names of the people at one table.
    pub(super) fn apply<'a>(&self, seats: impl Iterator<Item = &'a mut Name>) -> RenameOutcome {
        let people: Vec<&mut Name> = seats.filter(|name| !name.is_blank()).collect();
        match self {
            Self::Person(rename) => rename.apply(people),
            Self::Table { before, after } => {
                // In any order, since a rematch swaps the seats.
                let new_names: HashMap<&Name, &Name> = before.iter().zip(after).collect();
                if people.len() != before.len()
                    || !people.iter().all(|name| new_names.contains_key(&**name))
                {
                    return RenameOutcome::NotSeated;
                }
                people.into_iter().for_each(|name| *name = new_names[&*name].clone());
                RenameOutcome::Changed
            }
        }
    }
}

impl fmt::Display for Rename {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} is now {}", self.old, self.new)
    }
}

impl fmt::Display for NameChange {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Person(rename) => rename.fmt(f),
            Self::Table { before, after } => {
                let changed = before.iter().zip(after).filter(|(old, new)| old != new);
                let renames =
                    changed.map(|(old, new)| Rename { old: old.clone(), new: new.clone() });
                f.write_str(&listed(renames.map(|rename| rename.to_string()), MOST_TOLD))
            }
        }
    }
}
