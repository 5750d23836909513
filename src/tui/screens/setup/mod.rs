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
    Seat,
    people::Completion,
    save::SaveTarget,
    session::{DiceSource, GameKind, Headcount, Record, Rename, RenameOutcome, Seeds, Settings},
    text::{
        fold::fold_width,
        left_out::LeftOut,
        lists::{BREAKS, List, read_list},
    },
    tui::{
        action::{Action, CursorKey},
        binding::Binding,
        entry::{Entry, check_paste},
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
    /// Of the last list that was pasted, until that list is erased.
    left_out: LeftOut,
    /// The last name that was typed over another.
    respelling: Option<Rename>,
    target: SaveTarget,
    /// Whether it has been used, or was asked for in a way that the menu would not repeat.
    pub is_worth_keeping: bool,
}

impl SetupScreen {
    pub fn new(settings: Settings, dice: Option<DiceSource>) -> Self {
        let form: Box<dyn Form> = match settings.clone() {
            Settings::TwentyOne(base) => Box::new(TwentyOneForm::new(base)),
            Settings::WildWest(base) => Box::new(WildWestForm::new(&base)),
        };
        let first_field = match settings.kind() {
            GameKind::TwentyOne => Field::Name(Seat::FIRST),
            GameKind::WildWest => Field::Players,
        };
        let fields = Fields::new(first_field, dice);
        Self {
            settings: form.settings(&fields).unwrap_or(settings),
            form,
            fields,
            mistake: None,
            left_out: LeftOut::default(),
            respelling: None,
            target: SaveTarget::StateFolder,
            is_worth_keeping: false,
        }
    }

    /// For another game with the settings of this one.
    pub fn after(game: &Record) -> Self {
        Self::new(game.next_table(), game.dice().for_next_game())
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

    /// Follows a game that was played while the form was waiting.
    pub fn follow(&mut self, game: &Record) {
        self.form.follow(&game.next_table());
        self.read_the_form(Ok(()));
    }

    /// Changes that name wherever the form has it, unless both names sit at its table.
    pub fn rename(&mut self, rename: &Rename) {
        if rename.outcome(&self.settings) == RenameOutcome::BothSeated {
            return;
        }
        self.form.rename(rename);
        for (field, entry) in &mut self.fields.texts {
            if field.takes_names()
                && let Some(renamed) = rename.applied_to_list(entry.text())
            {
                *entry = Entry::of(renamed);
            }
        }
        self.read_the_form(Ok(()));
    }

    /// The game that the form makes, and where to save it. A mistake is shown instead.
    pub fn start(&mut self, seeds: &mut Seeds) -> Option<(Record, SaveTarget)> {
        let game = self.fields.headcount().and_then(|_| {
            Ok(self.form.settings(&self.fields)?.into_record(self.fields.dice_source()?, seeds))
        });
        let record = game.map_err(|mistake| self.show(mistake)).ok()?;
        Some((record, self.target.clone()))
    }

    /// What was left out of names that are still in their fields, since the key that seats those
    /// starts the game too.
    pub fn left_out_at_start(&self) -> LeftOut {
        let is_typed = |&field: &Field| field.is_name() && self.fields.text(field).is_some();
        if self.fields.texts.keys().any(is_typed) {
            self.left_out.clone()
        } else {
            LeftOut::default()
        }
    }

    /// The known name that is on offer in the field in focus.
    fn completion(&self, folder: &FolderCache) -> Option<Completion> {
        let focus = self.fields.focus;
        let takes_a_name = match focus {
            Field::Name(seat) => self.fields.check_name_so_far(seat).is_ok(),
            Field::Players => self.fields.typed_seats().is_none(),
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
            (Action::Type(c), focus) if focus.is_text() => self.insert(&c.to_string())?,
            _ => {}
        }
        Ok(())
    }

    /// As if it were typed, with a comma for each line break between names.
    fn try_paste(&mut self, pasted: &str) -> Result<(), Mistake> {
        let focus = self.fields.focus;
        check_paste(pasted).map_err(|full| focus.too_much_text(full))?;
        if !focus.takes_names() {
            return self.insert(pasted);
        }
        let List { with_commas: mut text, left_out } = read_list(pasted);
        let is_a_number = focus == Field::Players && fold_width(&text).parse::<Headcount>().is_ok();
        if focus.takes_a_list() && pasted.ends_with(BREAKS) && !is_a_number {
            text.push(',');
        }
        let is_a_new_list = self.fields.text(focus).is_none();
        self.fields.insert(&text)?;
        if is_a_new_list {
            self.left_out = left_out;
        } else {
            self.left_out.add(left_out);
        }
        self.after_typing()
    }

    fn insert(&mut self, text: &str) -> Result<(), Mistake> {
        self.fields.insert(text)?;
        self.after_typing()
    }

    /// A name that will not do is a mistake at once.
    fn after_typing(&mut self) -> Result<(), Mistake> {
        self.form.after_typing(&mut self.fields);
        if let Field::Name(seat) = self.fields.focus {
            self.fields.check_name_so_far(seat)
        } else {
            Ok(())
        }
    }

    /// After a change, shows its mistake and brings up to date what is drawn from the form.
    fn read_the_form(&mut self, change: Result<(), Mistake>) {
        self.is_worth_keeping = true;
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

    fn paste(&mut self, pasted: &str) {
        self.mistake = None;
        let result = self.try_paste(pasted);
        self.read_the_form(result)
    }

    fn act(&mut self, action: Action, _body: Rect, context: &mut Context) {
        if !matches!(action, Action::Cursor(_)) {
            self.mistake = None;
        }
        let focus = self.fields.focus;
        let may_erase = match action {
            Action::Edit(_) => focus.takes_names() && self.fields.text(focus).is_some(),
            _ => action == Action::ClearNames,
        };
        let result = self.try_act(action, context);
        if may_erase && self.fields.text(self.fields.focus).is_none() {
            self.left_out = LeftOut::default();
        }
        self.read_the_form(result)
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
