//! Changes a person's name in the saved games. If one cannot be written, the others are changed back.

use std::fmt;

use super::{
    fault::{FolderError, WriteError},
    file::Rewrite,
    listing::Listing,
};
use crate::{
    Name,
    session::{Rename, RenameOutcome},
    text::words::{counted, grouped},
};

#[derive(Debug, thiserror::Error)]
pub enum RenameError {
    #[error(transparent)]
    Folder(#[from] FolderError),
    #[error("nobody called {0} has played a saved game; see saloon games")]
    Nobody(Name),
    #[error("nothing was renamed: {} sits in every game of {}", .0.new, .0.old)]
    AlwaysTogether(Rename),
    #[error("nothing was renamed: {0} is spelled so in every game already")]
    AlreadySo(Name),
    #[error("nothing was renamed: {} is somebody's name already", .0.new)]
    WouldMerge(Rename),
    #[error("nothing was renamed: {0}")]
    Unwritable(WriteError),
    #[error("{cause}, and {} could not be given the old name back", counted(*games, "game", "games"))]
    HalfDone { cause: WriteError, games: usize },
}

pub struct RenameReport {
    pub rename: Rename,
    /// Whether the new name was somebody's already.
    pub was_taken: bool,
    /// Each game in which the old name sat, in words, and what became of it.
    pub games: Vec<(String, RenameOutcome)>,
}

impl RenameReport {
    pub fn count(&self, wanted: RenameOutcome) -> usize {
        self.games.iter().filter(|&&(_, outcome)| outcome == wanted).count()
    }

    /// A game in which both sit keeps them two people.
    pub fn has_merged(&self) -> bool {
        self.was_taken && self.count(RenameOutcome::BothSeated) == 0
    }

    /// `Ann is now Annie in 2 games`.
    pub fn changes(&self) -> String {
        let games = counted(self.count(RenameOutcome::Changed), "game", "games");
        format!("{} in {games}", self.rename)
    }
}

impl fmt::Display for RenameReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let changes = self.changes();
        match self.count(RenameOutcome::BothSeated) {
            0 if self.has_merged() => write!(f, "Merged into one person: {changes}"),
            0 => f.write_str(&changes),
            skipped => write!(f, "{changes}, but not in {} where both sit", grouped(skipped)),
        }
    }
}

pub fn rename(
    listings: &[Listing],
    rename: &Rename,
    was_taken: bool,
) -> Result<RenameReport, RenameError> {
    let mut games = Vec::new();
    let mut rewrites = Vec::new();
    for (listing, game) in Listing::readable(listings) {
        let outcome = rename.outcome(&game.settings());
        if outcome == RenameOutcome::Changed {
            let rewrite = Rewrite::prepare(&listing.path, |game| _ = rename.apply(game));
            rewrites.push(rewrite.map_err(RenameError::Unwritable)?);
        }
        if outcome != RenameOutcome::NotSeated {
            let date = listing.date(Listing::DAY_AND_TIME);
            games.push((format!("{}, {date}", game.settings().summary()), outcome));
        }
    }
    let report = RenameReport { rename: rename.clone(), was_taken, games };
    if !rewrites.is_empty() {
        write_all_or_none(&rewrites).map(|()| report)
    } else if report.count(RenameOutcome::BothSeated) > 0 {
        Err(RenameError::AlwaysTogether(report.rename))
    } else if report.count(RenameOutcome::AlreadySo) > 0 {
        Err(RenameError::AlreadySo(report.rename.new))
    } else {
        Err(RenameError::Nobody(report.rename.old))
    }
}

fn write_all_or_none(rewrites: &[Rewrite]) -> Result<(), RenameError> {
    for (written, rewrite) in rewrites.iter().enumerate() {
        if let Err(cause) = rewrite.write() {
            let stuck = rewrites[..written].iter().filter(|rewrite| rewrite.undo().is_err());
            return Err(match stuck.count() {
                0 => RenameError::Unwritable(cause),
                games => RenameError::HalfDone { cause, games },
            });
        }
    }
    Ok(())
}
