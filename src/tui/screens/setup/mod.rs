//! The screen before a game: who plays, and by which rules.

mod fields;
mod twenty_one;
mod view;
mod wild_west;

use tui_input::InputRequest::InsertChar;

use super::*;
use crate::{
    odds::twenty_one::Problem,
    save::SaveTarget,
    session::{DiceSource, Seeds},
    tui::odds_cache,
};
use fields::{DiceKind, Entry, Field, Fields, Form, Mistake};
use twenty_one::TwentyOneForm;
use wild_west::WildWestForm;

pub struct Setup {
    form: Box<dyn Form>,
    fields: Fields,
    /// The last settings that the form made without a mistake.
    pub settings: Settings,
    mistake: Option<Mistake>,
    target: SaveTarget,
    /// Whether it has been used, or was asked for in a way that the menu would not repeat.
    pub is_worth_keeping: bool,
}

impl Setup {
    pub fn new(settings: Settings, dice: Option<DiceSource>) -> Self {
        let (form, focus): (Box<dyn Form>, _) = match settings.clone() {
            Settings::TwentyOne(base) => {
                (Box::new(TwentyOneForm::new(base)), Field::Name(Seat::FIRST))
            }
            Settings::WildWest(base) => (Box::new(WildWestForm::new(base)), Field::Players),
        };
        let fields = Fields::new(focus, dice);
        Self {
            form,
            fields,
            settings,
            mistake: None,
            target: SaveTarget::StateFolder,
            is_worth_keeping: false,
        }
    }

    /// For another game at the table of this one.
    pub fn after(game: &Record) -> Self {
        Self::new(game.settings(), game.dice().for_next_game())
    }

    /// Whoever comes back to a list of names has most likely come to add one.
    pub fn for_a_latecomer(mut self) -> Self {
        if self.fields.focus == Field::Players && !self.settings.players().is_empty() {
            self.fields.focus = Field::Newcomer;
        }
        Self { is_worth_keeping: true, ..self }
    }

    /// As the command line asked for it.
    pub fn saving_in(self, target: SaveTarget) -> Self {
        Self { target, is_worth_keeping: true, ..self }
    }

    pub fn is_typing(&self) -> bool {
        self.fields.focus.is_text()
    }

    /// The game that the form makes, and where to save it. A mistake is shown instead.
    pub fn start(&mut self, seeds: &mut Seeds) -> Option<(Record, SaveTarget)> {
        let settings = self.form.settings(&self.fields);
        let record = settings
            .and_then(|settings| Ok(settings.into_record(self.fields.dice_source()?, seeds)));
        Some((record.map_err(|mistake| self.show(mistake)).ok()?, self.target.clone()))
    }

    pub fn paste(&mut self, pasted: &str) {
        let text = self.form.take_paste(pasted, &mut self.fields);
        self.mistake = None;
        let result = text.chars().try_for_each(|c| self.fields.edit(InsertChar(c)));
        self.take_stock(result)
    }

    /// The setup tells the chances against a bot.
    fn problem(&self) -> Option<Problem> {
        match &self.settings {
            Settings::TwentyOne(game) if game.bot.is_some() => Some(game.problem()),
            _ => None,
        }
    }

    fn try_act(&mut self, action: Action, shared: &mut Shared) -> Result<(), Mistake> {
        self.form.act(action, &mut self.fields)?;
        match (action, self.fields.focus) {
            (Action::Move(step), focus) => {
                let order: Vec<Field> =
                    self.entries(shared.speed).iter().flatten().map(|entry| entry.field).collect();
                self.fields.focus = step.way().cycle(&order, focus);
            }
            (Action::Change(way), Field::Speed) => {
                shared.speed = way.cycle(Speed::value_variants(), shared.speed);
            }
            (Action::Change(way), Field::Dice) => {
                let kinds = [DiceKind::Rolled, DiceKind::Real, DiceKind::Listed];
                self.fields.dice = way.cycle(&kinds, self.fields.dice);
            }
            (Action::UsualRules, _) => {
                self.fields.texts.retain(|field, _| {
                    !matches!(field, Field::Target | Field::Passes | Field::Lives)
                });
            }
            (Action::Edit(request), _) => self.fields.edit(request)?,
            (Action::Type(c), focus) if focus.is_text() => self.fields.edit(InsertChar(c))?,
            _ => {}
        }
        Ok(())
    }

    fn take_stock(&mut self, change: Result<(), Mistake>) {
        self.is_worth_keeping = true;
        if let Err(mistake) = change {
            self.show(mistake);
        }
        if let Ok(settings) = self.form.settings(&self.fields) {
            self.settings = settings;
        }
    }

    fn show(&mut self, mistake: Mistake) {
        self.fields.focus = mistake.field;
        self.mistake = Some(mistake);
    }

    /// The fields about who plays, and those about how.
    fn entries(&self, speed: Speed) -> [Vec<Entry>; 2] {
        [self.form.players(&self.fields), self.form.rules(&self.fields, speed)]
    }
}

impl Page for Setup {
    fn bindings(&self, _shared: &Shared) -> Vec<Binding> {
        let mut bindings = Vec::from_iter((!self.is_typing()).then_some(keys::CHANGE));
        bindings.extend(self.form.bindings(&self.fields));
        // The instructions tell all the house rules, and nothing else.
        let is_usual =
            self.settings.instructions() == Settings::usual(self.settings.kind()).instructions();
        bindings.extend([
            keys::FIELD,
            if is_usual { keys::USUAL_RULES.hinted("") } else { keys::USUAL_RULES },
            keys::BACK,
        ]);
        bindings.extend(keys::EDITING.into_iter().filter(|_| self.is_typing()));
        bindings
    }

    fn act(&mut self, action: Action, _body: Rect, shared: &mut Shared) {
        if !matches!(action, Action::Move(_)) {
            self.mistake = None;
        }
        let result = self.try_act(action, shared);
        self.take_stock(result)
    }

    fn advance(&mut self, _elapsed: Duration, shared: &mut Shared) {
        if let Some(problem) = self.problem() {
            shared.ask_for_odds(odds_cache::Problem::TwentyOne(problem));
        }
    }

    fn draw(&self, frame: &mut Frame, header: Rect, body: Rect, shared: &Shared) {
        frame.render_widget(Header::new(self.settings.kind().title(), "New game"), header);
        self.draw_form(frame, body, shared);
    }
}
