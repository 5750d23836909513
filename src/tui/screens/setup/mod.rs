//! The screen before a game: who plays, and by which rules.

mod caption;
mod draw;
mod fields;
mod twenty_one;
mod wild_west;

use std::time::Duration;

use clap::ValueEnum;
use fields::{DiceKind, Field, FieldRow, Fields, Form, Mistake};
use ratatui::{Frame, layout::Rect};
use twenty_one::TwentyOneForm;
use wild_west::WildWestForm;

use super::{
    Screen,
    context::{Caches, Context, Preferences},
};
use crate::{
    Name, Seat,
    people::Completion,
    save::SaveTarget,
    session::{DiceSource, GameKind, Headcount, Record, Rename, Seeds, Settings, parse_names},
    tui::{
        action::{Action, CursorKey},
        binding::Binding,
        folder_cache::FolderCache,
        keys,
        odds_cache::AnyProblem,
        speed::Speed,
        widgets::chrome::Header,
    },
};

pub struct SetupScreen {
    form: Box<dyn Form>,
    fields: Fields,
    /// The last settings that the form made without a mistake.
    pub settings: Settings,
    mistake: Option<Mistake>,
    /// The last name that was typed over another.
    respelling: Option<Rename>,
    target: SaveTarget,
    /// Whether it has been used, or was asked for in a way that the menu would not repeat.
    pub is_worth_keeping: bool,
    /// Whether one of its players has been renamed while it was put aside.
    pub has_an_old_name: bool,
}

impl SetupScreen {
    pub fn new(settings: Settings, dice: Option<DiceSource>) -> Self {
        let form: Box<dyn Form> = match settings.clone() {
            Settings::TwentyOne(base) => Box::new(TwentyOneForm::new(base)),
            Settings::WildWest(base) => Box::new(WildWestForm::new(base)),
        };
        let fields = Fields::new(first_field(settings.kind()), dice);
        Self {
            settings: form.settings(&fields).unwrap_or(settings),
            form,
            fields,
            mistake: None,
            respelling: None,
            target: SaveTarget::StateFolder,
            is_worth_keeping: false,
            has_an_old_name: false,
        }
    }

    /// For another game with the settings of this one.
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

    /// Drops any text that has the old name, and notes whether the form has it at all.
    pub fn note_rename(&mut self, Rename { old, new }: &Rename) {
        let key = old.key();
        let has_old = |names: &[Name]| names.iter().any(|name| name.key() == key && name != new);
        let stale = self.fields.texts.extract_if(|field, entry| {
            field.is_name() && parse_names(entry.text()).is_ok_and(|names| has_old(&names))
        });
        self.has_an_old_name |= stale.count() > 0 || has_old(self.form.listed_names());
    }

    /// Gives up its listed names for those of the last game, and keeps all else that was asked for.
    pub fn reseat(&mut self, last: Settings) {
        // That seat may be gone.
        if let Field::Name(_) = self.fields.focus {
            self.fields.focus = first_field(last.kind());
        }
        self.form.reseat(last);
        self.mistake = None;
        self.has_an_old_name = false;
        self.take_stock(Ok(()));
    }

    /// The game that the form makes, and where to save it. A mistake is shown instead.
    pub fn start(&mut self, seeds: &mut Seeds) -> Option<(Record, SaveTarget)> {
        let game = self.fields.parse::<Headcount>(Field::Players).and_then(|_| {
            Ok(self.form.settings(&self.fields)?.into_record(self.fields.dice_source()?, seeds))
        });
        let record = game.map_err(|mistake| self.show(mistake)).ok()?;
        Some((record, self.target.clone()))
    }

    /// The known name that is on offer in the field in focus.
    fn completion(&self, folder: &FolderCache) -> Option<Completion> {
        let focus = self.fields.focus;
        let takes_a_name = match focus {
            Field::Name(seat) => self.fields.name(seat).is_ok(),
            _ => focus == Field::Newcomer,
        };
        let entry = self.fields.texts.get(&focus).filter(|_| takes_a_name)?;
        entry.completion(folder.people()?, &self.form.seated(&self.fields))
    }

    /// The setup tells the chances against a bot, and how long people will have to throw.
    fn problem(&self) -> Option<AnyProblem> {
        match &self.settings {
            Settings::TwentyOne(game) => game.bot.map(|_| AnyProblem::TwentyOne(game.problem())),
            Settings::WildWest(game) => (game.takes_turns || self.fields.dice == DiceKind::Real)
                .then_some(AnyProblem::Length(game.headcount.players(), game.rules)),
        }
    }

    fn try_act(&mut self, action: Action, context: &mut Context) -> Result<(), Mistake> {
        self.form.act(action, &mut self.fields, &mut context.outbox.notice)?;
        match (action, self.fields.focus) {
            (Action::Cursor(key), focus) => {
                let [players, rules] = self.field_rows(context.preferences.speed);
                let order: Vec<Field> = players.iter().chain(&rules).map(|row| row.field).collect();
                self.fields.focus = match key {
                    CursorKey::PageUp => order[0],
                    CursorKey::PageDown => order[players.len()],
                    _ => key.way().cycle(&order, focus),
                };
            }
            (Action::Complete, _) => {
                if let Some(completion) = self.completion(&context.caches.folder) {
                    self.fields.in_focus().complete(&completion);
                }
            }
            (Action::Change(way), Field::Speed) => {
                context.preferences.speed =
                    way.cycle(Speed::value_variants(), context.preferences.speed);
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
            (Action::Type(c), focus) if focus.is_text() => {
                self.form.insert(&c.to_string(), &mut self.fields)?
            }
            _ => {}
        }
        Ok(())
    }

    fn take_stock(&mut self, change: Result<(), Mistake>) {
        self.is_worth_keeping = true;
        self.form.follow_change(&mut self.fields);
        if let Err(mistake) = change {
            self.show(mistake);
        }
        if let Ok(settings) = self.form.settings(&self.fields) {
            self.settings = settings;
        }
        if let Field::Name(seat) = self.fields.focus
            && let Ok(Some(new)) = self.fields.name(seat)
        {
            self.respelling = self
                .form
                .listed_names()
                .get(seat.index())
                .map(|old| Rename { old: old.clone(), new });
        }
    }

    fn show(&mut self, mistake: Mistake) {
        self.fields.focus = mistake.field;
        self.mistake = Some(mistake);
    }

    /// The fields about who plays, and those about how.
    fn field_rows(&self, speed: Speed) -> [Vec<FieldRow>; 2] {
        [self.form.players(&self.fields), self.form.rules(&self.fields, speed)]
    }
}

fn first_field(kind: GameKind) -> Field {
    match kind {
        GameKind::TwentyOne => Field::Name(Seat::FIRST),
        GameKind::WildWest => Field::Players,
    }
}

impl Screen for SetupScreen {
    fn bindings(&self, caches: &Caches) -> Vec<Binding> {
        let mut bindings = Vec::from_iter((!self.is_typing()).then_some(keys::CHANGE));
        bindings.extend(self.completion(&caches.folder).map(|_| keys::COMPLETE));
        bindings.extend(self.form.bindings(&self.fields));
        bindings.push(keys::FIELD);
        bindings.extend(if self.fields.focus.is_about_players() {
            [keys::TO_RULES, keys::TO_PLAYERS.hinted("")]
        } else {
            [keys::TO_PLAYERS, keys::TO_RULES.hinted("")]
        });

        bindings.push(keys::BACK);
        let is_usual = self.settings.has_usual_rules();
        bindings.push(if is_usual { keys::USUAL_RULES.hinted("") } else { keys::USUAL_RULES });

        bindings.extend(keys::EDITING.into_iter().filter(|_| self.is_typing()));
        bindings
    }

    fn is_typing(&self) -> bool {
        self.fields.focus.is_text()
    }

    fn paste(&mut self, text: &str) {
        self.mistake = None;
        let result = self.form.paste(text, &mut self.fields);
        self.take_stock(result)
    }

    fn act(&mut self, action: Action, _body: Rect, context: &mut Context) {
        if !matches!(action, Action::Cursor(_)) {
            self.mistake = None;
        }
        let result = self.try_act(action, context);
        self.take_stock(result)
    }

    fn advance(&mut self, _elapsed: Duration, context: &mut Context) {
        if let Some(problem) = self.problem() {
            context.ask_for_odds(problem);
        }
    }

    fn draw(
        &self,
        frame: &mut Frame,
        header: Rect,
        body: Rect,
        preferences: Preferences,
        caches: &Caches,
    ) {
        frame.render_widget(Header::of_game(self.settings.kind(), "New game", header), header);
        self.draw_form(frame, body, preferences, caches);
    }
}
