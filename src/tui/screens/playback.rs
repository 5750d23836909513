//! What both games share: the clock, pausing, stepping, skipping, taking back and saving.
//!
//! A game is shown as a run of beats, such as a die in the air or a lost life. The session may be
//! a move ahead, but all that is drawn follows from the beat, so nothing gives a die away.

use std::mem;
use std::time::Duration;

use ratatui::layout::Rect;

use super::{Request, Shared};
use crate::Die;
use crate::launch::Mode;
use crate::session::{Outcome, Record, settings::Settings};
use crate::text::Named;
use crate::tui::keys::{self, Action, Binding, Direction, Move};
use crate::tui::speed::{Speed, Timing};
use crate::tui::{effects::Effect, odds_cache::Problem, widgets::log::Scroll};

/// What the scrolling keys move: the log, or the panel beside it.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Focus {
    #[default]
    Log,
    Panel,
}

#[derive(Default)]
pub struct Playback {
    pub mode: Mode,
    /// How long the beat has been on, counted at normal speed.
    pub clock: Duration,
    pub is_paused: bool,
    pub is_skipping: bool,
    /// Whether a game that waits for throws was told to finish itself.
    pub finishes_itself: bool,
    pub is_unsaved: bool,
    pub focus: Focus,
    pub log: Scroll,
    /// The top row of the panel, once it has been scrolled.
    pub panel_top: Option<usize>,
}

impl Playback {
    pub fn new(mode: Mode) -> Self {
        Self { mode, is_unsaved: mode == Mode::Live, ..Self::default() }
    }

    /// The keys for watching a game.
    pub fn spectator_keys(&self) -> [Binding; 4] {
        let pause = if self.is_paused { keys::PAUSE.hinted("play") } else { keys::PAUSE };
        [pause, keys::STEP, keys::SPEED, keys::TO_END]
    }

    pub fn result_keys(&self) -> Vec<Binding> {
        match self.mode {
            Mode::Live => vec![keys::NEW_GAME, keys::SAME_TABLE],
            Mode::Replay => vec![keys::SAME_TABLE],
        }
    }

    pub fn back_key(&self) -> Binding {
        if self.mode == Mode::Live { keys::BACK.hinted("menu") } else { keys::BACK }
    }

    /// How it is moving, unless that is as usual.
    pub fn pace(&self, speed: Speed) -> Option<String> {
        match self {
            Self { is_skipping: true, .. } => Some("skipping".into()),
            Self { is_paused: true, .. } => Some("paused".into()),
            _ => (speed != Speed::Normal).then(|| speed.name().into()),
        }
    }
}

/// A game on the screen. It supplies its beats, and the provided methods play them.
pub trait Game {
    fn playback(&self) -> &Playback;

    fn playback_mut(&mut self) -> &mut Playback;

    /// The game as it is to be saved.
    fn record(&self) -> Record;

    fn has_begun(&self) -> bool {
        self.record().has_begun()
    }

    /// The result, once it is on show.
    fn outcome(&self) -> Option<Outcome>;

    /// Whether it goes on without keys, as a replay does.
    fn plays_itself(&self) -> bool;

    fn timing(&self) -> Timing;

    /// Goes to the next beat.
    fn step(&mut self);

    /// Goes to the end of the next round, or of the one before.
    fn step_round(&mut self, direction: Direction);

    /// Goes toward the next question or the end, no further than keeps the keys quick. It stops
    /// [skipping](Playback::is_skipping) once it is there.
    fn skip(&mut self);

    /// Takes an answer or a die.
    fn play(&mut self, action: Action) -> Option<Request>;

    fn take_back(&mut self) -> Option<Die>;

    fn scroll(&mut self, step: Move, area: Rect, shared: &Shared);

    /// Odds that the screen would show, and that are not solved yet.
    fn unsolved(&self, shared: &Shared) -> Option<Problem>;

    /// How far the motion of the beat has come, from 0 to 1.
    fn progress(&self) -> f32 {
        self.timing().progress(self.playback().clock)
    }

    /// Jumps to the next question if this key is meant for it, and says whether it is. While an
    /// earlier round is on show, a move must not land unseen in the current one.
    fn hurry_for(&mut self, action: Action) -> bool {
        let is_looking_back = self.playback().is_paused && action != Action::TakeBack;
        let hurries = action.is_a_move() && !self.plays_itself() && !is_looking_back;
        if hurries {
            self.hurry();
        }
        hurries
    }

    fn hurry(&mut self) {
        (self.playback_mut().is_paused, self.playback_mut().is_skipping) = (false, true);
        while self.playback().is_skipping {
            self.skip();
        }
    }

    /// Keeps a game that was just come back to from running off.
    fn pause_on_return(&mut self, speed: Speed) {
        self.playback_mut().is_paused = self.plays_itself() && speed != Speed::Instant;
    }

    fn act(&mut self, action: Action, area: Rect, shared: &Shared) -> Option<Request> {
        let playback = self.playback_mut();
        match action {
            Action::Back if playback.mode == Mode::Live => return Some(Request::Menu),
            Action::Back => return Some(Request::PastGames),
            Action::NewGame => return Some(Request::Rematch(self.record())),
            Action::SameTable => return Some(Request::SetupOn(Settings::of(&self.record()))),
            Action::Pause => {
                (playback.is_paused, playback.is_skipping) = (!playback.is_paused, false)
            }
            Action::ToEnd => {
                (playback.is_paused, playback.is_skipping, playback.finishes_itself) =
                    (false, true, true)
            }
            Action::Step(direction) => {
                (playback.is_paused, playback.is_skipping) = (true, false);
                self.step_round(direction);
                self.playback_mut().clock = self.timing().motion;
            }
            Action::Focus => {
                playback.focus =
                    if playback.focus == Focus::Log { Focus::Panel } else { Focus::Log };
                playback.panel_top = None;
            }
            Action::Move(step) => self.scroll(step, area, shared),
            Action::TakeBack => {
                let die = self.take_back()?;
                self.playback_mut().is_unsaved = true;
                return Some(Request::Notice(format!("took back the {die}")));
            }
            action => return self.play(action),
        }
        None
    }

    /// Plays the beats that are due.
    fn advance(&mut self, elapsed: Duration, speed: Speed) {
        let is_running = !self.playback().is_paused;
        if is_running && speed == Speed::Instant && self.timing().length.is_some() {
            self.playback_mut().is_skipping = true;
        }
        let mut clock = self.playback().clock.saturating_add(speed.at_normal(elapsed));
        if self.playback().is_skipping {
            self.skip();
            if speed == Speed::Instant {
                self.playback_mut().clock = self.timing().motion;
            }
        } else if is_running {
            while let Some(left) = self.timing().length.and_then(|length| clock.checked_sub(length))
            {
                self.step();
                clock = left;
            }
            self.playback_mut().clock = clock;
        }
    }

    /// Asks for the save and the odds that are due.
    fn needs(&mut self, shared: &Shared) -> Vec<Effect> {
        let mut effects = Vec::new();
        let saves =
            mem::take(&mut self.playback_mut().is_unsaved) && self.playback().mode == Mode::Live;
        if saves {
            effects.push(Effect::Save(self.record()));
        }
        // The result shows tonight's score, with this game in it.
        if self.outcome().is_some() && (saves || shared.folder.is_stale()) {
            effects.push(Effect::List);
        }
        if !shared.odds.is_solving {
            effects.extend(self.unsolved(shared).map(Effect::Solve));
        }
        effects
    }

    fn next_tick(&self, speed: Speed) -> Option<Duration> {
        match self.playback() {
            Playback { is_skipping: true, .. } => Some(Duration::ZERO),
            Playback { is_paused: true, .. } => None,
            Playback { clock, .. } => self.timing().next_tick(*clock, speed),
        }
    }
}
