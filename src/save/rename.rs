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
    text::words::counted,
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
    #[error("nothing was renamed: {0}")]
    Unwritable(WriteError),
    #[error("{cause}, and {} could not be given the old name back", counted(*games, "game", "games"))]
    HalfDone { cause: WriteError, games: usize },
}

pub struct RenameReport {
    pub rename: Rename,
    /// Each game in which the old name sat, in words, and what became of it.
    pub games: Vec<(String, RenameOutcome)>,
}

impl RenameReport {
    pub fn count(&self, wanted: RenameOutcome) -> usize {
        self.games.iter().filter(|&&(_, outcome)| outcome == wanted).count()
    }
}

impl fmt::Display for RenameReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{} in {}",
            self.rename,
            counted(self.count(RenameOutcome::Changed), "game", "games")
        )
    }
}

pub fn rename(listings: &[Listing], rename: &Rename) -> Result<RenameReport, RenameError> {
    let mut games = Vec::new();
    let mut rewrites = Vec::new();
    for (listing, game) in Listing::readable(listings) {
        let outcome = rename.apply(&mut game.clone());
        if outcome == RenameOutcome::Changed {
            let rewrite = Rewrite::prepare(&listing.path, |game| _ = rename.apply(game));
            rewrites.push(rewrite.map_err(RenameError::Unwritable)?);
        }
        if outcome != RenameOutcome::NotSeated {
            let date = listing.date(Listing::DAY_AND_TIME);
            games.push((format!("{}, {date}", game.settings().summary()), outcome));
        }
    }
    let report = RenameReport { rename: rename.clone(), games };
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
