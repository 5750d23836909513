//! Asks for real dice, and offers again those that were taken back.

use super::{Console, command::Stop};
use crate::text::fold_width;
use crate::{Die, transcript::Refusal};

/// A die that was taken back.
pub struct TypedDie {
    pub owner: String,
    /// The words that asked for it.
    pub request: String,
    pub die: Die,
}

#[derive(Default)]
pub struct RealDice {
    /// The earliest is last.
    taken_back: Vec<TypedDie>,
}

impl RealDice {
    pub fn take_back(&mut self, typed: TypedDie) {
        self.taken_back.push(typed);
    }

    pub fn ask(&mut self, console: &mut Console, request: &str) -> Result<Die, Stop> {
        // A correction can change who is still playing, and then the old dice are someone else's.
        if self.taken_back.last().is_some_and(|typed| typed.request != request) {
            self.taken_back.clear();
        }
        let before = self.taken_back.last().map(|typed| typed.die);
        let offer = before.map(|die| format!(" Enter keeps the {die}.")).unwrap_or_default();
        let die =
            console.ask_aside(&format!("{request} (1-6)?{offer}"), |answer| match before {
                Some(die) if answer.is_empty() => Ok(die),
                _ => fold_width(answer).parse().map_err(|_| Refusal::NotADie.to_string()),
            })?;
        self.taken_back.pop();
        Ok(die)
    }
}
