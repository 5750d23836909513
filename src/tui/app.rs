//! The whole full-screen program as a value. It does no I/O and reads no clock.

use std::fmt::Display;
use std::mem;
use std::time::Duration;

use crossterm::event::KeyEvent;
use ratatui::prelude::*;

use super::effects::{Effect, Reply};
use super::keys::{self, Action, Binding};
use super::paint::palette::{NIGHT, PAPER};
use super::screens::{Help, Menu, Request, Screen, Setup, Shared};
use super::widgets::chrome::{self, Footer, Notice, TooSmall};
use super::{Speed, Theme};
use crate::launch::{Flags, Launch, Mode};
use crate::save::{SaveTarget, Summary};
use crate::session::{GameKind, Outcome, Record, dice_source::Seeds};
use crate::text::sentence;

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
    Reply(Box<Reply>),
}

pub struct App {
    screen: Screen,
    /// Covers the screen and stops its clock.
    help: Option<Help>,
    /// The game that was left for the menu, as it was left.
    left_game: Option<Screen>,
    /// The forms that were left, with what was typed in them.
    left_forms: Vec<Setup>,
    shared: Shared,
    size: Size,
    seeds: Seeds,
    /// The file that the command line gave for the first game of this kind.
    given_target: Option<(GameKind, SaveTarget)>,
    /// It stays until the first key after its time is up.
    notice: Option<Notice>,
    notice_time: Duration,
}

impl App {
    /// The app, and the effects that are to follow its first frame.
    pub fn new(launch: Launch, speed: Speed, theme: Theme, seeds: Seeds) -> (Self, Vec<Effect>) {
        let mut app = Self {
            screen: Screen::Menu(Menu::new(None)),
            help: None,
            left_game: None,
            left_forms: Vec::new(),
            shared: Shared::new(theme, speed),
            size: Size::ZERO,
            seeds,
            given_target: None,
            notice: None,
            notice_time: Duration::ZERO,
        };
        let mut effects = match launch {
            Launch::Menu => Vec::new(),
            Launch::Setup(kind, flags, target) => {
                app.given_target = Some((kind, target));
                app.set_up(kind, flags)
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
            Event::Reply(reply) => effects = self.receive(*reply),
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
        let area = frame.area();
        frame.buffer_mut().set_style(area, Style::new().fg(PAPER).bg(NIGHT));
        if chrome::fits(area.as_size()) {
            let [header, body, footer] = chrome::areas(area);
            if let Some(help) = &self.help {
                frame.render_widget(Help::header(), header);
                help.draw(frame, body, self.shared.theme);
            } else {
                frame.render_widget(self.screen.header(body, &self.shared), header);
                self.screen.draw(frame, body, &self.shared);
            }
            frame.render_widget(Footer(self.bindings()), footer);
            frame.render_widget(self.notice.as_ref(), area);
        } else {
            frame.render_widget(TooSmall, area);
        }
        self.shared.theme.apply(frame.buffer_mut());
    }

    pub fn ran_out_of_dice(&self) -> bool {
        let game = self.screen.live_game().or(self.left_game.as_ref().and_then(Screen::live_game));
        game.is_some_and(|game| game.record().outcome() == Some(Outcome::OutOfDice))
    }

    #[cfg(test)]
    pub fn set_theme(&mut self, theme: Theme) {
        self.shared.theme = theme;
    }

    fn press(&mut self, key: KeyEvent) -> Vec<Effect> {
        let mut effects = Vec::new();
        let mut action = keys::action(&self.bindings(), key);
        if !chrome::fits(self.size) && !action.is_some_and(Action::is_for_the_terminal) {
            return effects;
        }
        // A key is never lost: the game jumps to its next question, and the key answers that.
        if let (None, Some(game), Some(early)) = (&self.help, self.screen.game_mut(), action)
            && game.hurry_for(early)
        {
            effects = self.tick(Duration::ZERO);
            action = keys::action(&self.bindings(), key);
        }
        let Some(action) = action else { return effects };
        self.notice.take_if(|_| self.notice_time.is_zero());
        effects.extend(self.act(action));
        if matches!(action, Action::Type(c) if c.is_alphabetic() && !c.is_ascii())
            && !self.is_typing()
        {
            self.notify("the keys are Latin letters: switch your keyboard's layout");
        }
        effects
    }

    fn act(&mut self, action: Action) -> Vec<Effect> {
        let [_, body, _] = chrome::areas(self.size.into());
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
                // The game that is left here is the one that the menu offers.
                self.show(Screen::Menu(Menu::new(None)));
                self.screen = Screen::Menu(Menu::new(self.game_to_continue()));
            }
            Request::PastGames => self.show(Screen::PastGames(Default::default())),
            Request::Standings => self.show(Screen::Standings(Default::default())),
            Request::Setup(kind) => return self.set_up(kind, Flags::default()),
            Request::SetupOn(table) => self.show(Screen::Setup(Setup::on(table))),
            Request::Start(settings) => {
                let record = settings.into_record(&mut self.seeds);
                self.left_forms.retain(|form| form.kind() != record.kind());
                let given = self.given_target.take_if(|(kind, _)| *kind == record.kind());
                let target = given.map_or(SaveTarget::StateFolder, |(_, target)| target);
                return self.play(record, target);
            }
            Request::Rematch(record) => {
                let record = record.rematch(&mut self.seeds);
                return self.play(record, SaveTarget::StateFolder);
            }
            Request::Continue => {
                if let Some(mut screen) = self.left_game.take() {
                    if let Some(game) = screen.game_mut() {
                        game.pause_on_return(self.shared.speed);
                    }
                    self.screen = screen;
                }
            }
            Request::Speed(speed) => self.shared.speed = speed,
            Request::Notice(text) => self.notify(text),
            Request::Effect(effect) => return vec![effect],
        }
        Vec::new()
    }

    fn receive(&mut self, reply: Reply) -> Vec<Effect> {
        match reply {
            Reply::Warned(warning) => self.warn(warning, WARNING_TIME),
            Reply::Failed(message) => self.warn(message, Duration::ZERO),
            Reply::Solved(solution) => self.shared.odds.learn(solution),
            Reply::Listed(games) => self.shared.folder.learn(games),
            Reply::Recalled(table) => {
                if let Screen::Setup(setup) = &mut self.screen {
                    setup.remember(table);
                }
            }
            Reply::Opened(Ok((record, target)), Mode::Live) => return self.play(record, target),
            Reply::Opened(Ok((record, _)), Mode::Replay) => return self.replay(record),
            Reply::Opened(Err(error), _) => {
                self.warn(&error, Duration::ZERO);
                self.shared.folder.mark_bad(error);
            }
            Reply::Deleted { path, was_current } => {
                self.shared.folder.remove(&path);
                self.left_game.take_if(|_| was_current);
            }
        }
        Vec::new()
    }

    fn tick(&mut self, elapsed: Duration) -> Vec<Effect> {
        self.notice_time = self.notice_time.saturating_sub(elapsed);
        if self.is_in_view() {
            self.screen.advance(elapsed, &self.shared);
        }
        let effects = self.screen.needs(&self.shared);
        for effect in &effects {
            self.shared.folder.follow(effect);
            self.shared.odds.is_solving |= matches!(effect, Effect::Solve(_));
        }
        effects
    }

    /// A paste is text for a field, and never a run of keys.
    fn paste(&mut self, text: &str) {
        let has_a_field = self.is_typing() && self.is_in_view();
        match &mut self.screen {
            Screen::Setup(setup) if has_a_field => setup.paste(text),
            _ => self.notify("pasted text goes only into text fields"),
        }
    }

    fn set_up(&mut self, kind: GameKind, flags: Flags) -> Vec<Effect> {
        let left = self.left_forms.extract_if(.., |form| form.kind() == kind).next();
        self.show(Screen::Setup(left.unwrap_or_else(|| Setup::new(kind, flags))));
        vec![Effect::Recall(kind)]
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

    /// A form, or a game that is being played, is put aside to come back to.
    fn show(&mut self, screen: Screen) {
        match mem::replace(&mut self.screen, screen) {
            Screen::Setup(form) => {
                self.left_forms.retain(|older| older.kind() != form.kind());
                self.left_forms.push(form);
            }
            left if left.live_game().is_some() => self.left_game = Some(left),
            _ => {}
        }
    }

    fn game_to_continue(&self) -> Option<Summary> {
        let game = self.left_game.as_ref()?.live_game()?;
        Some(Summary::of(&game.record())).filter(|summary| game.has_begun() && !summary.is_over)
    }

    /// A notice never takes the place of a warning that is still to be read.
    fn notify(&mut self, message: impl Display) {
        if self.notice_time.is_zero() {
            self.notice = Some(Notice { text: sentence(message), is_warning: false });
        }
    }

    fn warn(&mut self, message: impl Display, time: Duration) {
        self.notice = Some(Notice { text: sentence(message), is_warning: true });
        self.notice_time = time;
    }

    fn is_typing(&self) -> bool {
        self.help.is_none() && matches!(&self.screen, Screen::Setup(setup) if setup.is_typing())
    }

    /// A game that cannot be seen does not move on.
    fn is_in_view(&self) -> bool {
        self.help.is_none() && chrome::fits(self.size)
    }

    /// The keys that work now, the most useful first.
    fn bindings(&self) -> Vec<Binding> {
        let mut bindings = match &self.screen {
            _ if self.help.is_some() => keys::READING.into(),
            screen => screen.bindings(&self.shared),
        };
        match self.is_typing() && self.is_in_view() {
            true => bindings.push(keys::HELP_IN_FIELD),
            false => bindings.extend([keys::HELP, keys::QUIT]),
        }
        bindings.push(keys::INTERRUPT);
        bindings.extend(cfg!(unix).then_some(keys::SUSPEND));
        bindings.push(keys::REPAINT);
        bindings
    }
}
