//! The screen before a game: its instructions, and a form with every choice.

mod form;
mod view;

use ratatui::{Frame, layout::Rect};
use tui_input::InputRequest;

use super::{Request, Shared};
use crate::Seat;
use crate::session::settings::{HouseRules, Settings};
use crate::text::{self, MAX_LINE_BYTES};
use crate::tui::keys::{self, Action, Binding, Move};
use crate::tui::{Speed, widgets::chrome::Heading};
use form::{Field, Form, Mistake};

pub struct Setup {
    form: Form,
    focus: Field,
    mistake: Option<Mistake>,
}

impl Setup {
    pub fn new(settings: Settings) -> Self {
        let form = Form::new(settings);
        Self { focus: form.fields()[0], form, mistake: None }
    }

    /// People type a name, Enter, a name, Enter. Everywhere else Enter starts the game.
    fn enter_moves_on(&self) -> bool {
        self.focus == Field::Name(Seat::FIRST)
    }

    fn move_focus(&mut self, step: Move) {
        self.focus = step.direction().cycle(&self.form.fields(), self.focus);
    }

    fn submit(&mut self) -> Result<Option<Request>, Mistake> {
        if self.enter_moves_on() {
            self.form.name(Seat::FIRST)?;
            self.move_focus(Move::Down);
            return Ok(None);
        }
        Ok(Some(Request::Start(self.form.settings()?)))
    }

    /// Returns whether the field could take the edit.
    fn edit(&mut self, request: InputRequest) -> bool {
        let input = self.form.input_mut(self.focus);
        match request {
            InputRequest::InsertChar(c) if text::is_unsafe(c) => return true,
            InputRequest::InsertChar(_) | InputRequest::Yank
                if input.value().len() >= MAX_LINE_BYTES =>
            {
                self.mistake = Some(self.focus.mistake("the field is full"));
                return false;
            }
            _ => {}
        }
        if input.handle(request).is_some_and(|changed| changed.value) {
            self.mistake = None;
        }
        true
    }

    pub fn bindings(&self) -> Vec<Binding> {
        let enter = if self.enter_moves_on() { keys::START.hinted("next") } else { keys::START };
        let field: &[Binding] = if self.is_typing() { &keys::EDITING } else { &[keys::CHANGE] };
        [field, &[enter, keys::FIELD, keys::BACK]].concat()
    }

    pub fn act(&mut self, action: Action, mut speed: Speed) -> Option<Request> {
        match action {
            Action::Back => return Some(Request::Menu),
            Action::Move(step) => self.move_focus(step),
            Action::Change(direction) => {
                self.form.change(self.focus, direction, &mut speed);
                self.mistake = None;
                return Some(Request::Speed(speed));
            }
            Action::Select => match self.submit() {
                Ok(go) => return go,
                Err(mistake) => (self.focus, self.mistake) = (mistake.field, Some(mistake)),
            },
            Action::Type(c) if self.is_typing() => _ = self.edit(InputRequest::InsertChar(c)),
            Action::Edit(request) => _ = self.edit(request),
            _ => {}
        }
        None
    }

    pub fn heading(&self) -> Heading {
        Heading { title: self.form.kind.title(), facts: vec!["New game".into()] }
    }

    pub fn draw(&self, frame: &mut Frame, area: Rect, shared: &Shared) {
        view::draw(self, frame, area, shared);
    }

    pub fn rules(&self) -> HouseRules {
        self.form.house().unwrap_or(Settings::usual(self.form.kind).rules())
    }

    pub fn is_typing(&self) -> bool {
        self.focus.is_text()
    }

    pub fn paste(&mut self, text: &str) {
        for c in text.chars() {
            if !self.edit(InputRequest::InsertChar(c)) {
                return;
            }
        }
    }
}
