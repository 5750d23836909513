//! The words under the form: what is wrong, what to beware of, and what a field means.

use std::iter;

use ratatui::{style::Stylize, text::Span};

use super::{
    SetupScreen,
    fields::{DiceKind, Field, FieldRow},
};
use crate::{
    people::{Completion, People},
    rules::twenty_one::Position,
    session::Rename,
    text::{
        cells::{drawable, shorten},
        words::{counted, percent, roughly},
    },
    tui::{
        odds_cache::{AnyProblem, OddsCache},
        paint::palette,
        screens::context::Caches,
    },
};

/// The caption names no more newcomers than this.
const MOST_NEW: usize = 3;
/// So much of a name leaves room for the advice about it in the smallest window.
const SHORT_NAME: usize = 12;

impl SetupScreen {
    pub(super) fn caption(
        &self,
        in_focus: Option<&FieldRow>,
        caches: &Caches,
        width: u16,
    ) -> Vec<Span<'static>> {
        let left_out = self.left_out.within(width.into()).map(|it| it.fg(palette::GOLD).bold());
        if let Some(mistake) = &self.mistake {
            let mistake = format!("✗ {}", mistake.message).fg(palette::RED).bold();
            return iter::once(mistake).chain(left_out).collect();
        }
        let warning =
            self.form.warning(&self.fields).map(|warning| warning.fg(palette::GOLD).bold());
        let mut phrases = self.advice(in_focus, caches);
        // Among the house rules, it would crowd out what a field means.
        let place = if self.fields.focus.is_about_players() { 0 } else { phrases.len() };
        phrases.splice(place..place, left_out);
        warning.into_iter().chain(phrases).collect()
    }

    fn advice(&self, in_focus: Option<&FieldRow>, caches: &Caches) -> Vec<Span<'static>> {
        let people = caches.folder.people();
        if let Some(Completion { name, .. }) = self.completion(&caches.folder)
            && let Some(entry) = self.fields.texts.get(&self.fields.focus)
        {
            let is_new = people.is_some_and(|people| entry.is_new_to(people));
            let enter = match in_focus {
                // Enter refuses one name there.
                Some(row) if row.field == Field::Players && !self.fields.has_list() => {
                    row.about.clone()
                }
                _ => format!(
                    "Enter takes {}{}",
                    drawable(entry.last_name()),
                    if is_new { ", who is new" } else { "" }
                ),
            };
            return vec![format!("→ takes {name}").fg(palette::GOLD).bold(), enter.into()];
        }
        let warning =
            self.settings.namesakes().or_else(|| self.split_record(people?)).or_else(|| {
                people?.newcomers(self.settings.people().map(|(_, name)| name), MOST_NEW)
            });
        // Beside any other field, it would crowd out what that field means.
        let uncounted = self.settings.uncounted().filter(|_| self.fields.focus.is_name());
        let phrases = [
            warning.map(|warning| warning.fg(palette::GOLD).bold()),
            uncounted.map(|warning| warning.fg(palette::GOLD).bold()),
            self.prospect(&caches.odds).map(|prospect| prospect.fg(palette::GOLD)),
            in_focus.map(|row| row.about.clone().into()),
        ];
        phrases.into_iter().flatten().collect()
    }

    /// A new spelling here is a new person, and leaves the games of the old one behind.
    fn split_record(&self, people: &People) -> Option<String> {
        let Rename { old, new } = self.respelling.as_ref()?;
        let is_seated = self.settings.people().any(|(_, name)| name == *new);
        let name = shorten(old.as_str(), SHORT_NAME);
        (is_seated && people.knows(old) && people.lacks(new))
            .then(|| format!("{name}'s earlier games keep that name, unless renamed in Standings"))
    }

    /// The chance against the bot, or the length of the game.
    fn prospect(&self, odds: &OddsCache) -> Option<String> {
        let problem = self.problem()?;
        if let AnyProblem::TwentyOne(problem) = problem {
            let seat = problem.bots.iter().position(Option::is_none)?;
            let chance =
                percent(odds.twenty_one(problem)?.win(Position::opening(problem.rules))[seat], 0);
            return Some(format!(
                "Going {}, your best chance is {chance}",
                ["first", "second"][seat]
            ));
        }
        let length = odds.length(problem).filter(|length| length.rounds > 0)?;
        let work = match self.fields.dice {
            DiceKind::Real => counted(roughly(2 * length.throws), "die", "dice") + " to type",
            _ => counted(roughly(length.throws), "throw", "throws"),
        };
        Some(format!("About {} and {work}", counted(roughly(length.rounds), "round", "rounds")))
    }
}
