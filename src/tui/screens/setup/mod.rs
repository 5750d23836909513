//! The screen before a game: its instructions, and a form with every choice.

mod form;
mod view;

use crossterm::event::Event;
use ratatui::Frame;
use tui_input::{InputRequest, backend::crossterm::to_input_request};

use super::{Go, Screen};
use crate::Seat;
use crate::session::settings::{HouseRules, Settings};
use crate::text::{self, MAX_LINE_BYTES};
use crate::tui::keys::{self, Action, Binding, Step};
use crate::tui::{context::Context, widgets::chrome::Heading};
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

    fn move_focus(&mut self, step: Step) {
        self.focus = keys::cycle(&self.form.fields(), self.focus, step != Step::Up);
    }

    fn submit(&mut self, context: &mut Context) -> Result<Option<Go>, Mistake> {
        if self.enter_moves_on() {
            self.form.name(Seat::FIRST)?;
            self.move_focus(Step::Down);
            return Ok(None);
        }
        Ok(Some(Go::Start(self.form.settings()?.into_record(&mut context.seeds))))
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
}

impl Screen for Setup {
    fn bindings(&self, _context: &Context) -> Vec<Binding> {
        let enter = if self.enter_moves_on() { keys::START.hinted("next") } else { keys::START };
        let change = (!self.is_typing()).then_some(keys::CHANGE);
        change.into_iter().chain([enter, keys::FIELD, keys::BACK]).collect()
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Option<Go> {
        match action {
            Action::Back => return Some(Go::Menu),
            Action::Move(step) => self.move_focus(step),
            Action::Next | Action::Previous => {
                self.form.change(self.focus, action == Action::Next, &mut context.speed);
                self.mistake = None;
            }
            Action::Select => match self.submit(context) {
                Ok(go) => return go,
                Err(mistake) => (self.focus, self.mistake) = (mistake.field, Some(mistake)),
            },
            Action::Type(key) if self.is_typing() => {
                self.edit(to_input_request(&Event::Key(key))?);
            }
            _ => {}
        }
        None
    }

    fn heading(&self, _context: &Context) -> Heading {
        Heading { title: self.form.kind.title(), facts: vec!["New game".into()] }
    }

    fn draw(&self, frame: &mut Frame, context: &Context) {
        view::draw(self, frame, context);
    }

    fn house(&self) -> Option<HouseRules> {
        Some(self.form.house().unwrap_or(Settings::usual(self.form.kind).rules()))
    }

    fn is_typing(&self) -> bool {
        self.focus.is_text()
    }

    fn paste(&mut self, text: &str) {
        for c in text.chars() {
            if !self.edit(InputRequest::InsertChar(c)) {
                return;
            }
        }
    }
}
