//! What outlasts a screen, in three groups.

use crate::tui::{
    folder_cache::FolderCache,
    message::Effect,
    odds_cache::{AnyProblem, OddsCache},
    paint::Theme,
    speed::Speed,
    widgets::chrome::Notice,
};

/// A screen that acts may change all of this. One that is drawn gets only the first two, to read.
#[derive(Default)]
pub struct Context {
    pub preferences: Preferences,
    pub caches: Caches,
    pub outbox: Outbox,
}

/// How the player likes things shown.
#[derive(Clone, Copy, Default)]
pub struct Preferences {
    pub theme: Theme,
    pub speed: Speed,
    pub hides_odds: bool,
}

/// What the worker threads have found out so far.
#[derive(Default)]
pub struct Caches {
    pub odds: OddsCache,
    pub folder: FolderCache,
}

/// What a screen has to say: to the player, and to the event loop.
#[derive(Default)]
pub struct Outbox {
    pub notice: Notice,
    /// What the update that is under way has caused so far.
    pub effects: Vec<Effect>,
}

impl Outbox {
    pub fn order(&mut self, effect: Effect) {
        self.effects.push(effect);
    }
}

impl Context {
    pub fn ask_for_odds(&mut self, problem: AnyProblem) {
        if self.caches.odds.claim(problem) {
            self.outbox.order(Effect::Solve(problem));
        }
    }

    pub fn ask_for_scan(&mut self) {
        self.outbox.order(Effect::Scan(self.caches.folder.next_scan()));
    }
}
