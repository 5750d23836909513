//! What the shell hears about the saved games when Saloon ends.

use super::{
    file::SaveTarget,
    keeper::{News, Slot},
};
use crate::{session::Correction, shell};

/// What could not be saved, and how to get the `current` game back. That command ends with the
/// `flag`.
pub fn last_words(earlier: &[Slot], current: Option<&Slot>, flag: Option<&str>) -> Vec<String> {
    let mut lines: Vec<String> = earlier.iter().chain(current).filter_map(loss).collect();
    let Some(game) = current else { return lines };
    if game.is_half_corrected {
        lines.push(format!("saloon: {}", Correction::GIVEN_UP));
    }
    if let SaveTarget::OwnFile { path, game: saved, .. } = &game.target
        && game.unsaved.is_none()
        && path.exists()
    {
        let command = if saved.outcome().is_some() {
            "To see it again: saloon replay"
        } else {
            "To go on: saloon resume"
        };
        let here = if path.to_string_lossy().starts_with('-') { "./" } else { "" };
        let flag = flag.map(|flag| format!(" {flag}")).unwrap_or_default();
        if game.has_moved {
            lines.push(format!("saloon: {}", News::Moved(path.to_owned())));
        }
        lines.push(format!("{command} {here}{}{flag}", shell::quoted(path)));
    }
    lines
}

fn loss(slot: &Slot) -> Option<String> {
    let game = slot.unsaved.as_ref()?.settings().summary();
    let cause = slot.failure.as_ref()?;
    Some(match slot.target.file() {
        Some(_) => format!("saloon: the last moves of {game} were not saved: {cause}"),
        None => format!("saloon: {game} was not saved: {cause}"),
    })
}
