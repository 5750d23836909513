//! The whole full-screen program as a value. It does no I/O and reads no clock.

use std::fmt::Display;
use std::mem;
use std::time::Duration;

use crossterm::event::KeyEvent;
use ratatui::Frame;
use ratatui::layout::{Rect, Size};

use super::effects::{Effect, Reply};
use super::keys::{self, Action, Binding};
use super::screens::{Help, Menu, PastGames, Request, SavedGames, Screen, Setup, Shared};
use super::widgets::{chrome, text::sentence};
use super::{Speed, Theme};
use crate::launch::{Launch, Mode};
use crate::save::{SaveTarget, Summary};
use crate::session::{Outcome, Record, dice_source::Seeds, settings::Settings};

/// A warning about saving is given once, so a key in mid-flight must not wipe it away.
const WARNING_TIME: Duration = Duration::from_secs(4);

/// Something that happens to the [`App`].
#[derive(Debug)]
pub enum Event {
    Key(KeyEvent),
    Paste(String),
    Resize(Size),
    /// This much time has passed.
    Tick(Duration),
    Reply(Reply),
}

/// A message over the header. It stays until the first key after its time is up.
struct Notice {
    text: String,
    time_left: Duration,
}

pub struct App {
    screen: Screen,
    /// Covers the screen and stops its clock.
    help: Option<Help>,
    /// The game that was left for the menu, as it was left.
    left_game: Option<Screen>,
    shared: Shared,
    theme: Theme,
    size: Size,
    seeds: Seeds,
    /// Where the next new game is saved.
    next_target: SaveTarget,
    notice: Option<Notice>,
}

impl App {
    /// The app, and the effects that are to follow its first frame.
    pub fn new(launch: Launch, speed: Speed, theme: Theme, seeds: Seeds) -> (Self, Vec<Effect>) {
        let mut app = Self {
            screen: Screen::Menu(Menu::new(None)),
            help: None,
            left_game: None,
            shared: Shared::new(speed),
            theme,
            size: Size::ZERO,
            seeds,
            next_target: SaveTarget::StateFolder,
            notice: None,
        };
        let mut effects = match launch {
            Launch::Menu => app.shared.saved.list_if_unread(),
            Launch::Setup(kind, flags, target) => {
                app.next_target = target;
                app.grant(Request::Setup(flags.over(Settings::usual(kind))))
            }
            Launch::Play(record, target) => app.play(record, target),
            Launch::Replay(record) => app.replay(record),
        };
        effects.extend(app.tick(Duration::ZERO));
        (app, effects)
    }

    pub fn update(&mut self, event: Event) -> Vec<Effect> {
        let mut effects = Vec::new();
        match event {
            Event::Tick(elapsed) => return self.tick(elapsed),
            Event::Key(key) => effects = self.press(key),
            Event::Reply(reply) => effects = self.receive(reply),
            Event::Paste(text) => self.paste(&text),
            Event::Resize(size) => self.size = size,
        }
        // Whatever the event has made due happens at once.
        effects.extend(self.tick(Duration::ZERO));
        effects
    }

    /// How long until something moves. `None` means that only an event can change anything.
    pub fn next_tick(&self) -> Option<Duration> {
        self.screen.next_tick(self.shared.speed).filter(|_| self.is_in_view())
    }

    pub fn draw(&self, frame: &mut Frame) {
        let body = chrome::body(frame.area());
        if chrome::fits(frame.area()) {
            match &self.help {
                Some(help) => help.draw(frame, body),
                None => self.screen.draw(frame, body, &self.shared),
            }
            let heading = || self.screen.heading(body, &self.shared);
            chrome::header(frame, self.help.as_ref().map_or_else(heading, Help::heading));
            chrome::footer(frame, &self.bindings());
            if let Some(notice) = &self.notice {
                chrome::notice(frame, &notice.text);
            }
        } else {
            chrome::too_small(frame);
        }
        self.theme.apply(frame.buffer_mut());
    }

    pub fn ran_out_of_dice(&self) -> bool {
        let game = self.screen.live_game().or(self.left_game.as_ref().and_then(Screen::live_game));
        game.is_some_and(|game| game.record().outcome() == Some(Outcome::OutOfDice))
    }

    fn press(&mut self, key: KeyEvent) -> Vec<Effect> {
        let mut effects = Vec::new();
        let mut action = keys::action(&self.bindings(), key);
        // A key is never lost: the game jumps to its next question, and the key answers that.
        if let (None, Some(game), Some(early)) = (&self.help, self.screen.game_mut(), action)
            && game.hurry_for(early)
        {
            effects = self.tick(Duration::ZERO);
            action = keys::action(&self.bindings(), key);
        }
        if let Some(action) = action {
            self.notice.take_if(|notice| notice.time_left.is_zero());
            effects.extend(self.act(action));
        }
        effects
    }

    fn act(&mut self, action: Action) -> Vec<Effect> {
        let body = self.body();
        match (action, &mut self.help) {
            (Action::Quit, _) => return vec![Effect::Quit],
            (Action::Interrupt, _) => return vec![Effect::Interrupt],
            (Action::Suspend, _) => return vec![Effect::Suspend],
            (Action::Repaint, _) => return vec![Effect::Repaint],
            (Action::Help | Action::Back, Some(_)) => self.help = None,
            (Action::Help, None) => {
                self.help = Some(Help::new(self.screen.rules(), self.bindings()))
            }
            (Action::Odds, _) => self.shared.show_odds = !self.shared.show_odds,
            (Action::Faster, _) => self.shared.speed = self.shared.speed.faster(),
            (Action::Slower, _) => self.shared.speed = self.shared.speed.slower(),
            (action, Some(help)) => help.act(action, body),
            (action, None) => {
                if let Some(request) = self.screen.act(action, body, &self.shared) {
                    return self.grant(request);
                }
            }
        }
        Vec::new()
    }

    fn grant(&mut self, request: Request) -> Vec<Effect> {
        match request {
            Request::Menu => {
                self.show(Screen::Menu(Menu::new(None)));
                let left = self.left_game.as_ref().and_then(Screen::live_game);
                self.screen = Screen::Menu(Menu::new(left.map(|game| Summary::of(&game.record()))));
                return self.shared.saved.list_if_unread();
            }
            Request::PastGames => {
                self.show(Screen::PastGames(PastGames::new()));
                return self.shared.saved.list_if_unread();
            }
            Request::Setup(settings) => self.show(Screen::Setup(Setup::new(settings))),
            Request::Start(settings) => {
                let target = mem::replace(&mut self.next_target, SaveTarget::StateFolder);
                let record = settings.into_record(&mut self.seeds);
                return self.play(record, target);
            }
            Request::Rematch(record) => {
                let record = record.rematch(&mut self.seeds);
                return self.play(record, SaveTarget::StateFolder);
            }
            Request::Continue => {
                if let Some(mut screen) = self.left_game.take() {
                    screen.game_mut().into_iter().for_each(|game| game.hold(self.shared.speed));
                    self.screen = screen;
                }
            }
            Request::Speed(speed) => self.shared.speed = speed,
            Request::Notice(text) => self.notify(text, Duration::ZERO),
            Request::Effect(effect) => return vec![effect],
        }
        Vec::new()
    }

    fn receive(&mut self, reply: Reply) -> Vec<Effect> {
        match reply {
            Reply::Warned(warning) => self.notify(warning, WARNING_TIME),
            Reply::Failed(message) => self.notify(message, Duration::ZERO),
            Reply::Solved(solution) => self.shared.odds.learn(solution),
            Reply::Listed(Ok(saved)) => self.shared.saved.learn(saved.listings),
            Reply::Listed(Err(cause)) => self.notify(cause, Duration::ZERO),
            Reply::Recalled(..) => {}
            Reply::Opened(Ok((record, target)), Mode::Live) => return self.play(record, target),
            Reply::Opened(Ok((record, _)), Mode::Replay) => return self.replay(record),
            Reply::Opened(Err(error), _) => {
                self.notify(&error, Duration::ZERO);
                self.shared.saved.mark_bad(error);
            }
            Reply::Deleted { path, was_current } => {
                self.shared.saved.remove(&path);
                self.left_game.take_if(|_| was_current);
            }
        }
        Vec::new()
    }

    fn tick(&mut self, elapsed: Duration) -> Vec<Effect> {
        if let Some(notice) = &mut self.notice {
            notice.time_left = notice.time_left.saturating_sub(elapsed);
        }
        let elapsed = if self.is_in_view() { elapsed } else { Duration::ZERO };
        let effects = self.screen.tick(elapsed, &self.shared);
        for effect in &effects {
            match effect {
                Effect::Save(_) => self.shared.saved = SavedGames::Unread,
                Effect::Solve(_) => self.shared.odds.is_solving = true,
                _ => {}
            }
        }
        effects
    }

    /// A paste is text for a field, and never a run of keys.
    fn paste(&mut self, text: &str) {
        match &mut self.screen {
            Screen::Setup(setup) if self.help.is_none() && setup.is_typing() => setup.paste(text),
            _ => self.notify("pasted text goes only into text fields", Duration::ZERO),
        }
    }

    fn play(&mut self, record: Record, target: SaveTarget) -> Vec<Effect> {
        self.screen = Screen::of_game(record, Mode::Live, self.shared.speed);
        self.left_game = None;
        vec![Effect::SaveIn(target)]
    }

    fn replay(&mut self, record: Record) -> Vec<Effect> {
        self.show(Screen::of_game(record, Mode::Replay, self.shared.speed));
        Vec::new()
    }

    /// A game that is being played is put aside for Continue.
    fn show(&mut self, screen: Screen) {
        let left = mem::replace(&mut self.screen, screen);
        if left.live_game().is_some() {
            self.left_game = Some(left);
        }
    }

    fn notify(&mut self, message: impl Display, time_left: Duration) {
        self.notice = Some(Notice { text: sentence(message), time_left });
    }

    fn body(&self) -> Rect {
        chrome::body(self.size.into())
    }

    /// A game that cannot be seen does not move on.
    fn is_in_view(&self) -> bool {
        self.help.is_none() && chrome::fits(self.size.into())
    }

    /// The keys that work now, the most useful first.
    fn bindings(&self) -> Vec<Binding> {
        let mut bindings = match &self.screen {
            _ if self.help.is_some() => Help::bindings(),
            screen => screen.bindings(&self.shared),
        };
        match &self.screen {
            Screen::Setup(setup) if self.help.is_none() && setup.is_typing() => {
                bindings.push(keys::HELP_IN_FIELD);
            }
            _ => bindings.extend([keys::HELP, keys::QUIT]),
        }
        bindings.extend([keys::INTERRUPT, keys::SUSPEND, keys::REPAINT]);
        bindings
    }
}
