//! Wild, Wild, West!, watched as it plays itself or kept as a score for real dice.

mod recap;
mod show;
mod strip;
mod table;
mod view;

use std::time::Duration;

use ratatui::Frame;

use super::{Go, Mode, Screen};
use crate::odds::wild_west::{Odds, Problem, TooLarge};
use crate::session::settings::HouseRules;
use crate::session::{Record, wild_west};
use crate::transcript::Refusal;
use crate::tui::keys::{self, Action, Binding};
use crate::tui::widgets::{chrome::Heading, log::Scroll};
use crate::tui::{context::Context, oracle, pace::Speed};
use show::{Show, Stage};

pub struct WildWest {
    show: Show,
    log: Scroll,
    /// The top row of the table, or `None` while it follows the action.
    table_top: Option<usize>,
    table_has_focus: bool,
}

impl WildWest {
    pub fn new(record: wild_west::Record, mode: Mode, speed: Speed) -> Self {
        Self {
            show: Show::new(record, mode, speed),
            log: Scroll::default(),
            table_top: None,
            table_has_focus: false,
        }
    }

    /// The odds for the lives on show, if they are wanted and solved.
    fn odds<'a>(&self, context: &'a Context) -> Option<Odds<'a>> {
        let census = self.show.history.census(self.show.settled_round());
        context
            .oracle
            .wild_west(census, self.show.record().rules.scoring())
            .filter(|_| context.show_odds)
    }

    fn problem(&self) -> Result<Problem, TooLarge> {
        Problem::new(
            *self.show.history.census(self.show.settled_round()),
            self.show.record().rules.scoring(),
        )
    }

    /// A key is never lost: the show jumps to the die that is wanted, and the key is that die.
    fn take_character(&mut self, typed: char, context: &mut Context) {
        match typed.to_string().parse() {
            Ok(die) => {
                self.show.catch_up();
                if self.show.session.wanted_die().is_some() {
                    self.show.enter_die(die);
                }
            }
            Err(_) if self.show.session.wanted_die().is_some() => context.notify(Refusal::NotADie),
            Err(_) => {}
        }
    }
}

impl Screen for WildWest {
    fn bindings(&self, _context: &Context) -> Vec<Binding> {
        let show = &self.show;
        let is_over = show.stage == Stage::Result;
        let mut bindings = Vec::new();
        bindings.extend((is_over && show.mode == Mode::Live).then_some(keys::NEW_GAME));
        if show.takes_real_dice() {
            bindings.extend(show.session.wanted_die().map(|_| keys::DIE));
            bindings.push(keys::TAKE_BACK);
        }
        if is_over {
            bindings.extend([keys::FOCUS, keys::STEP, keys::SPEED.hinted("")]);
        } else if show.takes_real_dice() {
            bindings.extend([keys::STEP, keys::FOCUS, keys::ODDS]);
        } else {
            bindings.extend(
                keys::spectator(show.is_paused).into_iter().chain([keys::FOCUS, keys::ODDS]),
            );
        }
        bindings.extend(keys::SCROLLING);
        bindings.push(keys::BACK.hinted(if show.mode == Mode::Live { "menu" } else { "back" }));
        bindings
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Option<Go> {
        match action {
            Action::Back => {
                return Some(if self.show.mode == Mode::Live { Go::Menu } else { Go::PastGames });
            }
            Action::NewGame => {
                return Some(Go::Start(
                    Record::WildWest(self.show.record().clone()).rematch(&mut context.seeds),
                ));
            }
            Action::TakeBack => {
                self.show.catch_up();
                let (record, die) = self.show.session.without_last_die()?;
                context.notify(format_args!("Took back the {die}"));
                return Some(Go::Continue(Record::WildWest(record)));
            }
            Action::Type(key) if self.show.takes_real_dice() => {
                self.take_character(keys::character(key)?, context)
            }
            Action::Move(step) => view::scroll(self, step, context),
            Action::Focus => (self.table_has_focus, self.table_top) = (!self.table_has_focus, None),
            Action::Pause => self.show.toggle_pause(),
            Action::Next => self.show.step_on(),
            Action::Previous => self.show.step_back(),
            Action::ToEnd => self.show.skip_to_end(),
            _ => {}
        }
        None
    }

    fn heading(&self, context: &Context) -> Heading {
        view::heading(&self.show, context)
    }

    fn draw(&self, frame: &mut Frame, context: &Context) {
        view::draw(self, frame.buffer_mut(), context);
    }

    fn house(&self) -> Option<HouseRules> {
        Some(HouseRules::WildWest(self.show.record().rules))
    }

    fn tick(&mut self, elapsed: Duration, context: &Context) {
        self.show.tick(elapsed, context.speed);
    }

    fn next_tick(&self, context: &Context) -> Option<Duration> {
        self.show.next_tick(context.speed)
    }

    fn take_unsaved(&mut self) -> Option<Record> {
        std::mem::take(&mut self.show.is_unsaved)
            .then(|| Record::WildWest(self.show.record().clone()))
    }

    fn unsolved(&self, context: &Context) -> Option<oracle::Problem> {
        let is_wanted =
            context.show_odds && !self.show.is_skipping() && self.show.stage != Stage::Result;
        (is_wanted && self.odds(context).is_none())
            .then(|| self.problem().ok().map(oracle::Problem::WildWest))?
    }
}
