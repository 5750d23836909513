//! The whole full-screen program as a value. It does no I/O and reads no clock.

use std::collections::VecDeque;
use std::time::Duration;

use crossterm::event::KeyEvent;
use ratatui::{Frame, layout::Rect};

use super::context::{Context, SavedGames, sentence};
use super::errands::{Reply, Request};
use super::keys::{self, Action, Binding};
use super::screens::{self, Go, Help, Menu, Mode, PastGames, Screen, Setup};
use super::widgets::chrome;
use super::{Speed, Theme, oracle::Oracle};
use crate::launch::Launch;
use crate::platform;
use crate::save::{OpenError, SaveTarget};
use crate::session::{Outcome, Record, dice_source::Seeds, settings::Settings};

/// A warning about saving is given once, so a key in mid-flight must not wipe it away.
const WARNING_TIME: Duration = Duration::from_secs(4);

/// Why the terminal is to be given back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    Quit(u8),
    Suspend,
}

pub struct App {
    screen: Box<dyn Screen>,
    /// Covers the screen and stops its clock.
    help: Option<Help>,
    context: Context,
    theme: Theme,
    area: Rect,
    /// Where the next new game is saved.
    next_target: SaveTarget,
    /// A warning, and for how much longer keys leave it alone.
    warning: Option<(String, Duration)>,
    requests: VecDeque<Request>,
}

impl App {
    pub fn new(launch: Launch, speed: Speed, theme: Theme, seeds: Seeds) -> Self {
        let context = Context {
            body: Rect::ZERO,
            speed,
            show_odds: true,
            oracle: Oracle::default(),
            seeds,
            saved: SavedGames::Unread,
            current: None,
            notice: None,
        };
        let mut app = Self {
            screen: Box::new(Menu::new(&context)),
            help: None,
            context,
            theme,
            area: Rect::ZERO,
            next_target: SaveTarget::StateFolder,
            warning: None,
            requests: VecDeque::new(),
        };
        match launch {
            Launch::Menu => {}
            Launch::Setup(kind, flags, target) => {
                app.next_target = target;
                app.go(Go::Setup(flags.over(Settings::usual(kind))));
            }
            Launch::Play(record, target) => app.play(record, Some(target)),
            Launch::Replay(record) => app.show(screens::game(record, Mode::Replay, &app.context)),
        }
        app
    }

    pub fn resize(&mut self, area: Rect) {
        self.area = area;
        self.context.body = chrome::body(area);
    }

    pub fn press(&mut self, key: KeyEvent) -> Option<Exit> {
        let action = keys::action(&self.bindings(), key)?;
        self.context.notice = None;
        self.warning.take_if(|(_, time_left)| time_left.is_zero());
        match action {
            Action::Quit => return Some(Exit::Quit(0)),
            Action::Interrupt => return Some(Exit::Quit(platform::INTERRUPTED)),
            Action::Suspend => return Some(Exit::Suspend),
            Action::Help if self.help.is_none() => {
                self.help = Some(Help::new(self.screen.house(), self.bindings()));
            }
            Action::Help | Action::Back if self.help.is_some() => self.help = None,
            Action::Odds => self.context.show_odds ^= true,
            Action::Faster => self.context.speed = self.context.speed.faster(),
            Action::Slower => self.context.speed = self.context.speed.slower(),
            action => {
                let screen = self.help.as_mut().map_or(&mut *self.screen, |help| help);
                if let Some(go) = screen.act(action, &mut self.context) {
                    self.go(go);
                }
            }
        }
        self.tick(Duration::ZERO);
        None
    }

    /// A paste is text for a field, and never a run of keys.
    pub fn paste(&mut self, text: &str) {
        if self.top_screen().is_typing() {
            self.screen.paste(text);
        } else {
            self.context.notify("Pasted text goes only into text fields");
        }
    }

    /// Lets this much time pass.
    pub fn tick(&mut self, elapsed: Duration) {
        if let Some((_, time_left)) = &mut self.warning {
            *time_left = time_left.saturating_sub(elapsed);
        }
        self.screen.tick(if self.is_in_view() { elapsed } else { Duration::ZERO }, &self.context);
    }

    /// How long until something moves. `None` means that only an event can change anything.
    pub fn next_tick(&self) -> Option<Duration> {
        self.screen.next_tick(&self.context).filter(|_| self.is_in_view())
    }

    /// Asks for the game to be saved, if it has changed.
    pub fn save(&mut self) {
        if let Some(record) = self.screen.take_unsaved() {
            self.context.current = Some(record.clone());
            self.requests.push_back(Request::Save(record));
        }
    }

    pub fn next_request(&mut self) -> Option<Request> {
        if let Some(request) = self.requests.pop_front() {
            return Some(request);
        }
        if self.screen.lists_saved_games() && matches!(self.context.saved, SavedGames::Unread) {
            self.context.saved = SavedGames::Reading;
            return Some(Request::List);
        }
        let problem =
            self.screen.unsolved(&self.context).filter(|_| !self.context.oracle.is_solving)?;
        self.context.oracle.is_solving = true;
        Some(Request::Solve(problem))
    }

    pub fn receive(&mut self, reply: Reply) {
        match (reply, &mut self.context.saved) {
            (Reply::Warned(warning), _) => self.warning = Some((sentence(warning), WARNING_TIME)),
            (Reply::Failed(message), _) => self.context.notify(message),
            (Reply::Solved(solution), _) => self.context.oracle.learn(solution),
            // A game that began meanwhile has made the list stale.
            (Reply::Listed(_), SavedGames::Unread) => {}
            (Reply::Listed(listings), saved) => *saved = SavedGames::Read(listings),
            (Reply::Opened(Ok((record, target)), Mode::Live), _) => self.play(record, Some(target)),
            (Reply::Opened(Ok((record, _)), Mode::Replay), _) => {
                self.show(screens::game(record, Mode::Replay, &self.context));
            }
            (Reply::Opened(Err(error), _), _) => self.refuse(error),
            (Reply::Deleted { path, was_current }, saved) => {
                if let SavedGames::Read(listings) = saved {
                    listings.retain(|listing| listing.path != path);
                }
                self.context.current.take_if(|_| was_current);
            }
        }
    }

    pub fn draw(&self, frame: &mut Frame) {
        let (screen, context) = (self.top_screen(), &self.context);
        if chrome::fits(self.area) {
            screen.draw(frame, context);
            chrome::header(frame, screen.heading(context));
            chrome::footer(frame, &self.bindings());
            let warning = self.warning.as_ref().map(|(warning, _)| warning);
            context.notice.as_ref().or(warning).inspect(|notice| chrome::notice(frame, notice));
        } else {
            chrome::too_small(frame);
        }
        self.theme.apply(frame.buffer_mut());
    }

    pub fn ran_out_of_dice(&self) -> bool {
        self.context.current.as_ref().and_then(Record::outcome) == Some(Outcome::OutOfDice)
    }

    fn top_screen(&self) -> &dyn Screen {
        self.help.as_ref().map_or(&*self.screen, |help| help)
    }

    /// A game that cannot be seen does not move on.
    fn is_in_view(&self) -> bool {
        self.help.is_none() && chrome::fits(self.area)
    }

    /// The keys that work now.
    fn bindings(&self) -> Vec<Binding> {
        let screen = self.top_screen();
        let everywhere: &[Binding] =
            if screen.is_typing() { &[keys::HELP_IN_FIELD] } else { &[keys::HELP, keys::QUIT] };
        [&screen.bindings(&self.context), everywhere, &[keys::INTERRUPT, keys::SUSPEND]].concat()
    }

    fn go(&mut self, go: Go) {
        self.save();
        match go {
            Go::Menu => self.show(Box::new(Menu::new(&self.context))),
            Go::Setup(settings) => self.show(Box::new(Setup::new(settings))),
            Go::PastGames => self.show(Box::new(PastGames::new())),
            Go::Start(record) => {
                let target = std::mem::replace(&mut self.next_target, SaveTarget::StateFolder);
                self.play(record, Some(target));
            }
            Go::Continue(record) => self.play(record, None),
            Go::Open(path, mode) => self.requests.push_back(Request::Open(path, mode)),
            Go::Delete(path) => self.requests.push_back(Request::Delete(path)),
        }
    }

    /// Without a target, the game goes on being saved where it was.
    fn play(&mut self, record: Record, target: Option<SaveTarget>) {
        self.requests.extend(target.map(Request::SaveIn));
        self.context.saved = SavedGames::Unread;
        self.show(screens::game(record, Mode::Live, &self.context));
    }

    fn show(&mut self, screen: Box<dyn Screen>) {
        self.screen = screen;
        self.screen.tick(Duration::ZERO, &self.context);
    }

    /// Names a bad file, and stops offering it.
    fn refuse(&mut self, error: OpenError) {
        self.context.notify(&error);
        if let SavedGames::Read(listings) = &mut self.context.saved
            && let Some(listing) = listings.iter_mut().find(|listing| listing.path == error.path)
        {
            listing.game = Err(error.fault);
        }
    }
}
