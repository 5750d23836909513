//! The form for Wild West.
//!
//! It holds a [`DraftTable`], and what is typed is a change to that table which is not made yet:
//! a list in How many replaces it, Add adds to it, and a player's row renames one seat. Enter, or
//! leaving the field, makes the change. A number stays in How many, and sets the number of seats.

use clap::ValueEnum;
use tui_input::InputRequest;

use super::fields::{DiceKind, Field, FieldRow, Fields, Form, Mistake};
use crate::{
    Name, Seat,
    rules::wild_west::{Rules, Scoring},
    session::{DraftTable, Rename, Settings, WildWestSettings},
    text::words::counted,
    tui::{
        action::{Action, CursorKey},
        binding::Binding,
        entry::Entry,
        keys,
        speed::Speed,
        widgets::chrome::Notice,
    },
};

pub struct WildWestForm {
    table: DraftTable,
    rules: Rules,
    takes_turns: bool,
    /// `None` unless the last key was Backspace.
    backspace_run: Option<BackspaceRun>,
}

/// Whoever holds Backspace down to erase a name must not remove the players after it too. So only
/// the first Backspace of a run can remove anybody, and this is what that one did.
enum BackspaceRun {
    ErasedText,
    /// With the notice of that, which stays up while the run lasts.
    RemovedPlayer(String),
}

impl WildWestForm {
    pub fn new(settings: &WildWestSettings) -> Self {
        let WildWestSettings { rules, takes_turns, .. } = *settings;
        Self { table: DraftTable::of(settings), rules, takes_turns, backspace_run: None }
    }

    /// The names that stay at the table, given what is typed in How many. A list there replaces
    /// them all. So does a number while the cursor is on it, or if it has too few seats for them.
    fn kept_names(&self, fields: &Fields) -> &[Name] {
        let names = self.table.names();
        let is_replaced = fields.typed_seats().map_or(fields.has_list(), |seats| {
            fields.focus == Field::Players || seats < names.len()
        });
        if is_replaced { &[] } else { names }
    }

    /// The table that a typed list goes into. It keeps its unnamed seats only beside names, and
    /// only while no number sets the seats.
    fn table_to_add_to(&self, fields: &Fields) -> DraftTable {
        match self.kept_names(fields) {
            [_, ..] if fields.typed_seats().is_none() => self.table.clone(),
            names => DraftTable::named(names.to_vec()),
        }
    }

    /// The table as it will be with the change that is being typed.
    fn changed_table(&self, fields: &Fields) -> Result<DraftTable, Mistake> {
        let field = if fields.has_list() { Field::Players } else { Field::Newcomer };
        let list = fields.names(field)?;
        if list.is_empty() && self.table.names().is_empty() {
            return Ok(self.table.clone());
        }
        let mut table = self.table_to_add_to(fields);
        for (index, name) in table.names_mut().iter_mut().enumerate() {
            if let Some(typed) = fields.name(Seat::at(index))? {
                *name = typed;
            }
        }
        table.add(list).map_err(|full| field.mistake(full))?;
        Ok(table)
    }

    /// Makes the change that is being typed, if there is one.
    fn make_change(&mut self, fields: &mut Fields) -> Result<(), Mistake> {
        if fields.has_list() || (fields.focus.is_name() && fields.text(fields.focus).is_some()) {
            self.set_table(self.changed_table(fields)?, fields);
        }
        fields.texts.retain(|field, _| !field.is_name());
        Ok(())
    }

    /// A list leaves How many empty and the cursor in Add. A number stays in How many until the
    /// names fill its seats. One name does not, since without the 1 it would get the usual table.
    /// What How many has refused stays only until somebody is added, as its advice asks.
    fn set_table(&mut self, table: DraftTable, fields: &mut Fields) {
        let names = table.names().len();
        let is_filled = fields
            .typed_seats()
            .is_some_and(|seats| seats < names || (seats == names && names > 1));
        let gives_way = fields.headcount().is_err() && names > self.table.names().len();
        if fields.focus == Field::Players || is_filled || gives_way {
            fields.texts.remove(&Field::Players);
        }
        if fields.focus == Field::Players {
            fields.focus = Field::Newcomer;
        }
        self.table = table;
    }

    /// Back to the usual table of strangers.
    fn clear(&mut self, fields: &mut Fields) {
        self.table = DraftTable::of(&WildWestSettings::default());
        fields.texts.retain(|field, _| !matches!(field, Field::Name(_)));
        if !fields.has_list() {
            fields.texts.remove(&Field::Players);
            fields.focus = Field::Newcomer;
        }
    }

    /// What Enter does while the cursor is in How many.
    fn about_how_many(&self, fields: &Fields) -> String {
        let has_names = !self.table.names().is_empty();
        match (fields.typed_seats(), fields.text(Field::Players)) {
            _ if fields.has_list() => "Enter makes these names the table".into(),
            (Some(seats), _) if has_names => {
                let strangers = counted(seats, "stranger", "strangers");
                format!("Enter starts with {strangers}, not these names. To add a person, press ↓")
            }
            (_, None) if has_names => {
                "Enter starts with these players. To add a person, press ↓".into()
            }
            _ => "a number, or several names with commas".into(),
        }
    }

    /// The row of the player at this index, or the last row if there are fewer, or else Add.
    fn row_near(&self, index: usize) -> Field {
        let last = self.table.names().len().checked_sub(1);
        last.map_or(Field::Newcomer, |last| Field::Name(Seat::at(index.min(last))))
    }
}

impl Form for WildWestForm {
    fn players(&self, fields: &Fields) -> Vec<FieldRow> {
        let headcount = self.changed_table(fields).as_ref().unwrap_or(&self.table).headcount();
        let mut rows = vec![
            Field::Players.row("How many", headcount.players(), self.about_how_many(fields)),
            Field::Newcomer.row("Add", "a name", "a name or several with commas, and Enter"),
        ];
        // The host sees whom they are about to replace.
        let names = match fields.focus {
            Field::Players => self.table.names(),
            _ => self.kept_names(fields),
        };
        rows.extend(names.iter().enumerate().map(|(index, name)| {
            let seat = Seat::at(index);
            Field::Name(seat).row(
                format!("Player {seat}"),
                name,
                "← edits, typing replaces, Del removes",
            )
        }));
        rows
    }

    fn rules(&self, fields: &Fields, speed: Speed) -> Vec<FieldRow> {
        let mut rows = vec![
            Field::Lives.number("Lives", self.rules.lives(), "for each player", &Rules::LIVES),
            Field::Scoring.choice("Scoring", self.rules.scoring()),
            Field::Speed.choice("Speed", speed),
            fields.dice_row(),
        ];
        // Real dice wait for their players in any case.
        if fields.dice != DiceKind::Real {
            rows.push(if self.takes_turns {
                Field::Throws.row("Throws", "take turns", "each player presses a key to throw")
            } else {
                Field::Throws.row("Throws", "watch", "watch it play itself, or take turns")
            });
        }
        rows.extend(fields.source_row());
        rows
    }

    fn bindings(&self, fields: &Fields) -> Vec<Binding> {
        let has_names = !self.table.names().is_empty();
        let mut bindings = match (fields.focus, fields.text(fields.focus)) {
            _ if fields.has_list() => {
                vec![keys::ACCEPT.hinted(if has_names { "replace" } else { "seat them" })]
            }
            (Field::Name(_), None) => vec![keys::START, keys::REMOVE],
            (Field::Newcomer, Some(_)) => vec![keys::ACCEPT.hinted("add")],
            _ => vec![keys::START],
        };
        let is_hinted = fields.focus.takes_a_list() && has_names;
        bindings.push(if is_hinted { keys::CLEAR_NAMES } else { keys::CLEAR_NAMES.hinted("") });
        bindings
    }

    fn act(
        &mut self,
        action: Action,
        fields: &mut Fields,
        notice: &mut Notice,
    ) -> Result<(), Mistake> {
        let is_backspace = matches!(
            action,
            Action::BackspaceOnPlayer | Action::Edit(InputRequest::DeletePrevChar)
        );
        if let Some(run) = self.backspace_run.as_ref().filter(|_| is_backspace) {
            if let BackspaceRun::RemovedPlayer(words) = run {
                notice.tell(words);
            }
            return Ok(());
        }
        self.backspace_run = is_backspace.then_some(BackspaceRun::ErasedText);
        match (action, fields.focus) {
            (Action::Cursor(CursorKey::Down), focus)
                if fields.has_list()
                    || (focus == Field::Newcomer && fields.text(focus).is_some()) =>
            {
                self.make_change(fields)?;
                // Names that were just typed need no second look, so the cursor skips their rows.
                fields.focus = self.row_near(usize::MAX);
            }
            (Action::Accept | Action::Cursor(_), _) => self.make_change(fields)?,
            (Action::RemovePlayer | Action::BackspaceOnPlayer, Field::Name(seat)) => {
                let name = &self.table.names()[seat.index()];
                let mut words = if name.is_blank() {
                    format!("removed player {seat}")
                } else {
                    format!("removed {name}")
                };
                if is_backspace {
                    words += ". To edit a name instead, press ← on it";
                    self.backspace_run = Some(BackspaceRun::RemovedPlayer(words.clone()));
                }
                notice.tell(words);
                self.table.remove_seat(seat);
                if self.table.names().is_empty() {
                    self.clear(fields);
                }
                fields.focus = self.row_near(seat.index());
            }
            // The name that is shown as a hint becomes the text to edit.
            (Action::Edit(_), field @ Field::Name(seat)) if fields.text(field).is_none() => {
                fields.texts.insert(field, Entry::of(self.table.names()[seat.index()].as_str()));
            }
            // The first press spares a list that is being typed, and the second takes that too.
            (Action::ClearNames, _) => match self.table.names().len() {
                0 if fields.has_list() => _ = fields.texts.remove(&Field::Players),
                0 => _ = fields.texts.remove(&Field::Newcomer),
                names => {
                    notice.tell(format_args!("removed {}", counted(names, "name", "names")));
                    self.clear(fields);
                }
            },
            (Action::Change(way), Field::Scoring) => {
                let scoring = way.cycle(Scoring::value_variants(), self.rules.scoring());
                self.rules = Rules::new(self.rules.lives(), scoring).unwrap_or_default();
            }
            (Action::Change(_), Field::Throws) => self.takes_turns = !self.takes_turns,
            (Action::UsualRules, _) => self.rules = Rules::default(),
            _ => {}
        }
        Ok(())
    }

    fn after_typing(&mut self, _fields: &mut Fields) {
        self.backspace_run = None;
    }

    fn warning(&self, fields: &Fields) -> Option<&'static str> {
        (fields.has_list() && !self.table.names().is_empty())
            .then_some("This list replaces the last table")
    }

    fn rename(&mut self, rename: &Rename) {
        self.table.names_mut().iter_mut().for_each(|name| rename.apply_to_name(name));
    }

    fn listed_names(&self) -> &[Name] {
        self.table.names()
    }

    fn seated(&self, fields: &Fields) -> Vec<Name> {
        let mut names = match fields.focus {
            Field::Name(_) => self.table.names().to_vec(),
            Field::Newcomer => self.kept_names(fields).to_vec(),
            _ => Vec::new(),
        };
        if let Field::Name(seat) = fields.focus {
            names.remove(seat.index());
        }
        names.extend(fields.names(fields.focus).into_iter().flatten().rev().skip(1));
        names
    }

    fn settings(&self, fields: &Fields) -> Result<Settings, Mistake> {
        let table = self.changed_table(fields)?;
        let names = table.names().to_vec();
        // What is no number may be the start of a list, so only starting the game refuses it.
        let typed = fields.headcount().unwrap_or_default();
        let headcount = typed.filter(|typed| typed.players() >= names.len());
        let lives = fields.number(Field::Lives, &Rules::LIVES, self.rules.lives())?;
        Ok(Settings::WildWest(WildWestSettings {
            headcount: headcount.unwrap_or_else(|| table.headcount()),
            names,
            rules: Rules::new(lives, self.rules.scoring())
                .map_err(|error| Field::Lives.mistake(error))?,
            takes_turns: self.takes_turns,
        }))
    }
}
