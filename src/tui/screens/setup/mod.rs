//! The screen before a game: who plays, and by which rules.

mod form;
mod view;

use clap::ValueEnum;
use tui_input::InputRequest::{self, InsertChar, Yank};

use super::Request;
use crate::Seat;
use crate::launch::Flags;
use crate::odds::twenty_one::Problem;
use crate::session::settings::{HouseRules, Settings};
use crate::session::{GameKind, twenty_one::SEATS};
use crate::text::{self, MAX_LINE_BYTES};
use crate::tui::keys::{self, Action, Binding, Direction};
use crate::tui::odds_cache::{self, OddsCache};
use crate::tui::{Speed, effects::Effect};
use form::{Field, Form, Mistake};

pub struct Setup {
    form: Form,
    focus: Field,
    mistake: Option<Mistake>,
    /// Until the form is touched, it is filled in again from the last table and these flags.
    untouched: Option<Flags>,
}

impl Setup {
    pub fn new(kind: GameKind, flags: Flags) -> Self {
        let form = Form::new(flags.over(Settings::usual(kind)), flags.bot.is_some());
        Self { focus: form.player_fields()[0], form, mistake: None, untouched: Some(flags) }
    }

    /// Whoever comes back to a list of names has most likely come to add one.
    pub fn on(table: Settings) -> Self {
        let has_list = matches!(&table, Settings::WildWest(game) if !game.names.is_empty());
        let form = Form::new(table, false);
        Self {
            focus: if has_list { Field::Newcomer } else { form.player_fields()[0] },
            form,
            mistake: None,
            untouched: None,
        }
    }

    pub fn remember(&mut self, table: Settings) {
        if let Some(flags) = &self.untouched {
            self.form = Form::new(flags.over(table), flags.bot.is_some());
        }
    }

    pub fn kind(&self) -> GameKind {
        self.form.base.rules().kind()
    }

    pub fn rules(&self) -> HouseRules {
        self.form.settings().map_or(self.form.base.rules(), |settings| settings.rules())
    }

    pub fn is_typing(&self) -> bool {
        self.focus.is_text()
    }

    pub fn bindings(&self) -> Vec<Binding> {
        let mut bindings = Vec::new();
        match self.focus {
            Field::Listed(_) if self.form.text(self.focus).is_none() => bindings.push(keys::REMOVE),
            field if !field.is_text() => bindings.push(keys::CHANGE),
            _ => {}
        }
        bindings.push(match self.focus {
            Field::Name(Seat::FIRST) => keys::START.hinted("next"),
            _ if self.is_adding_a_name() => keys::START.hinted("add"),
            _ => keys::START,
        });
        let has_usual_rules = self.rules() == Settings::usual(self.kind()).rules();
        bindings.extend([
            keys::FIELD,
            if has_usual_rules { keys::USUAL_RULES.hinted("") } else { keys::USUAL_RULES },
            keys::BACK,
        ]);
        bindings.extend(keys::EDITING.into_iter().filter(|_| self.is_typing()));
        bindings
    }

    pub fn act(&mut self, action: Action, speed: Speed) -> Option<Request> {
        if action == Action::Back {
            return Some(Request::Menu);
        }
        self.untouched = None;
        self.try_act(action, speed).unwrap_or_else(|mistake| {
            (self.focus, self.mistake) = (mistake.field, Some(mistake));
            None
        })
    }

    pub fn paste(&mut self, text: &str) {
        self.untouched = None;
        self.mistake = text.chars().try_for_each(|c| self.edit(InsertChar(c))).err();
    }

    /// The chances against the chosen bot, unless they are solved.
    pub fn unsolved(&self, odds: &OddsCache) -> Option<Effect> {
        let problem = self
            .problem()
            .filter(|&problem| !odds.is_solving && odds.twenty_one(problem).is_none())?;
        Some(Effect::Solve(odds_cache::Problem::TwentyOne(problem)))
    }

    fn problem(&self) -> Option<Problem> {
        let Ok(Settings::TwentyOne(game)) = self.form.settings() else { return None };
        game.bot.map(|_| Problem { rules: game.rules, bots: SEATS.map(|seat| game.bot_at(seat)) })
    }

    fn try_act(&mut self, action: Action, speed: Speed) -> Result<Option<Request>, Mistake> {
        match (action, self.focus) {
            (Action::Move(step), _) => self.move_focus(step.direction())?,
            (Action::Change(direction), Field::Speed) => {
                return Ok(Some(Request::Speed(direction.cycle(Speed::value_variants(), speed))));
            }
            (Action::Change(direction), field) => self.form.change(field, direction),
            (Action::UsualRules, _) => self.form.put_back_usual_rules(),
            (Action::Delete, Field::Listed(index)) => {
                self.form.remove_name(index);
                let fields = self.form.player_fields();
                self.focus = if fields.contains(&self.focus) {
                    self.focus
                } else {
                    fields[fields.len() - 1]
                };
            }
            (Action::Edit(request), _) => self.edit(request)?,
            (Action::Type(c), _) if self.is_typing() => self.edit(InsertChar(c))?,
            // People type a name, Enter, a name, Enter. Everywhere else Enter starts the game.
            (Action::Select, Field::Name(Seat::FIRST)) => {
                self.form.players()?;
                self.move_focus(Direction::Forward)?;
            }
            (Action::Select, _) if self.is_adding_a_name() => self.form.settle_names()?,
            (Action::Select, _) => return Ok(Some(Request::Start(self.form.settings()?))),
            _ => return Ok(None),
        }
        if !matches!(action, Action::Move(_)) {
            self.mistake = None;
        }
        Ok(None)
    }

    /// Names with commas between them are a whole table, and Enter starts its game.
    fn is_adding_a_name(&self) -> bool {
        self.focus == Field::Newcomer
            && self.form.text(self.focus).is_some_and(|text| !text.contains(','))
    }

    fn move_focus(&mut self, direction: Direction) -> Result<(), Mistake> {
        let is_list_done = self.focus == Field::Newcomer && self.form.text(self.focus).is_some();
        self.form.settle_names()?;
        let mut fields = [self.form.player_fields(), self.form.rule_fields()].concat();
        // Names that were just typed need no second look.
        fields.retain(|field| !(is_list_done && matches!(field, Field::Listed(_))));
        self.focus = direction.cycle(&fields, self.focus);
        Ok(())
    }

    fn edit(&mut self, request: InputRequest) -> Result<(), Mistake> {
        let input = self.form.input_mut(self.focus);
        input.handle(match request {
            InsertChar(c) if text::is_unsafe(c) => return Ok(()),
            InsertChar(_) | Yank if input.value().len() + char::MAX.len_utf8() > MAX_LINE_BYTES => {
                return Err(self.focus.mistake("the field is full"));
            }
            InsertChar(c) if !self.focus.is_name() => InsertChar(text::fold_width_char(c)),
            request => request,
        });
        Ok(())
    }
}
