//! A new name for a person.

use std::fmt;

use super::{
    Record, Settings,
    name_list::{HasSeparator, check_one_name, parse_names},
};
use crate::{
    Name,
    text::{lists::item_being_typed, words::listed},
};

/// One message tells of no more new names than this.
const MOST_TOLD: usize = 3;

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
    #[error(transparent)]
    HasSeparator(#[from] HasSeparator),
}

/// What a rename does to one game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RenameOutcome {
    Changed,
    NotSeated,
    /// It has the name in that very spelling.
    AlreadySo,
    /// Two people who played each other are not one, so the game stays as it is.
    BothSeated,
}

impl Rename {
    pub fn checked(old: Name, new: Name) -> Result<Self, UnfitName> {
        check_one_name(new.as_str())?;
        if new.is_blank() { Err(UnfitName::Blank) } else { Ok(Self { old, new }) }
    }

    /// `Ann is now Annie`, for each seat whose name differs.
    pub(super) fn words(before: &[Name], after: &[Name]) -> String {
        let changed = before.iter().zip(after).filter(|(old, new)| old != new);
        let words =
            |(old, new): (&Name, &Name)| Self { old: old.clone(), new: new.clone() }.to_string();
        listed(changed.map(words), MOST_TOLD)
    }

    /// What it would do at this table.
    pub fn outcome(&self, table: &Settings) -> RenameOutcome {
        let old = self.old.key();
        let new = self.new.key();
        let (matching, others): (Vec<_>, Vec<_>) =
            table.people().partition(|(_, name)| name.key() == old);
        if matching.is_empty() {
            RenameOutcome::NotSeated
        } else if others.iter().any(|(_, name)| name.key() == new) {
            RenameOutcome::BothSeated
        } else if matching.iter().all(|(_, name)| *name == self.new) {
            RenameOutcome::AlreadySo
        } else {
            RenameOutcome::Changed
        }
    }

    pub fn apply(&self, game: &mut Record) -> RenameOutcome {
        let table = game.settings();
        let outcome = self.outcome(&table);
        for (seat, _) in table.people().filter(|_| outcome == RenameOutcome::Changed) {
            self.apply_to_name(&mut game.names_mut()[seat.index()]);
        }
        outcome
    }

    pub fn apply_to_name(&self, name: &mut Name) {
        if name.key() == self.old.key() {
            name.clone_from(&self.new);
        }
    }

    /// A list that is being typed, written out again if it has that name in it.
    pub fn applied_to_list(&self, list: &str) -> Option<String> {
        let typed = parse_names(list).ok()?;
        let mut names = typed.clone();
        names.iter_mut().for_each(|name| self.apply_to_name(name));
        let end = if item_being_typed(list).trim().is_empty() { ", " } else { "" };
        (names != typed).then(|| Vec::from_iter(names.iter().map(Name::as_str)).join(", ") + end)
    }
}

impl fmt::Display for Rename {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} is now {}", self.old, self.new)
    }
}
