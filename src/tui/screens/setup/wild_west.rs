//! The form for Wild West.

use clap::ValueEnum;
use tui_input::InputRequest;

use super::fields::{DiceKind, Field, FieldRow, Fields, Form, Mistake};
use crate::{
    Name, Seat,
    rules::wild_west::{MAX_PLAYERS, Rules, Scoring},
    session::{Headcount, Settings, WildWestSettings, is_a_list_of_names, parse_names},
    text::{
        lists::{BREAKS, is_separator, with_commas, without_and},
        words::{counted, grouped},
    },
    tui::{
        action::{Action, CursorKey},
        binding::Binding,
        entry::{Entry, FieldFull},
        keys,
        speed::Speed,
        widgets::chrome::Notice,
    },
};

pub struct WildWestForm {
    base: WildWestSettings,
    /// Whether the list of names was made now, and not only remembered.
    is_chosen: bool,
    /// Whether the list in Add was typed or pasted in How many.
    is_from_how_many: bool,
    /// `None` unless the last key was Backspace.
    backspace_run: Option<BackspaceRun>,
}

/// What the first of a run of Backspaces did. The others remove nobody.
enum BackspaceRun {
    ErasedText,
    /// With the notice of that, which stays up while the run lasts.
    RemovedPlayer(String),
}

impl WildWestForm {
    pub fn new(base: WildWestSettings) -> Self {
        Self { base, is_chosen: false, is_from_how_many: false, backspace_run: None }
    }

    /// Whether the list in Add is to take the place of a remembered one.
    fn is_replacing(&self) -> bool {
        self.is_from_how_many && !self.is_chosen && !self.base.names.is_empty()
    }

    /// A number or a list in How many replaces a list that is only remembered.
    fn listed(&self, fields: &Fields) -> &[Name] {
        let has_number = !self.is_chosen && typed_count(fields).is_some();
        if has_number || self.is_replacing() { &[] } else { &self.base.names }
    }

    /// The list with what is being typed.
    fn names(&self, fields: &Fields) -> Result<Vec<Name>, Mistake> {
        let mut names = Vec::new();
        for (index, listed) in self.listed(fields).iter().enumerate() {
            names.push(fields.name(Seat::at(index))?.unwrap_or(listed.clone()));
        }
        names.extend(newcomers(fields.text(Field::Newcomer).unwrap_or_default())?);
        if self.seats_for(names.len()) > MAX_PLAYERS {
            return Err(Field::Newcomer.mistake(no_seat_left()));
        }
        Ok(names)
    }

    /// Names set the number of players. Unnamed seats beside a remembered list stay.
    fn seats_for(&self, names: usize) -> usize {
        let players = self.base.headcount.players();
        match (names, self.base.names.len()) {
            (0, _) => players,
            (names, 0) => names,
            (names, _) if self.is_replacing() => names,
            (names, before) => names + players - before.min(players),
        }
    }

    fn set_names(&mut self, names: Vec<Name>) {
        self.base.headcount = Headcount::exactly(self.seats_for(names.len())).unwrap_or_default();
        self.base.names = names;
        self.is_chosen = true;
        self.is_from_how_many = false;
    }

    fn clear(&mut self, fields: &mut Fields) {
        self.base.names.clear();
        self.base.headcount = Headcount::default();
        fields.texts.retain(|&field, _| !matches!(field, Field::Name(_) | Field::Players));
        fields.focus = Field::Newcomer;
    }

    /// Whoever goes on from a number with room for all the names means to keep them.
    fn keep_names_if_room(&mut self, fields: &Fields) {
        let has_room = typed_count(fields).is_some_and(|count| count >= self.base.names.len());
        self.is_chosen |= has_room && !self.is_from_how_many;
    }

    /// Makes the names that were typed a part of the list.
    fn take_names(&mut self, fields: &mut Fields) -> Result<(), Mistake> {
        self.keep_names_if_room(fields);
        if fields.texts.keys().any(|&field| field.is_name() && fields.text(field).is_some()) {
            self.set_names(self.names(fields)?);
        }
        fields.texts.retain(|field, _| !field.is_name());
        Ok(())
    }

    /// Moves the whole names of a list that is too long for its field into their seats.
    fn overflow(&mut self, more: &str, fields: &mut Fields) -> Result<(), Mistake> {
        let list = fields.in_focus().text().to_owned() + more;
        let (whole, unfinished) =
            list.rsplit_once(is_separator).ok_or(Field::Newcomer.mistake(FieldFull))?;
        let mut names = self.listed(fields).to_vec();
        names.extend(newcomers(whole)?);
        let last = newcomers(unfinished)?;
        let too_many = self.seats_for(names.len() + last.len()).saturating_sub(MAX_PLAYERS);
        names.truncate((names.len() + last.len()).saturating_sub(too_many));
        self.set_names(names);
        *fields.in_focus() = Entry::of(if too_many == 0 { without_and(unfinished) } else { "" });
        match too_many {
            0 => Ok(()),
            _ => {
                let left_out = counted(too_many, "name", "names");
                Err(Field::Newcomer
                    .mistake(format_args!("{left_out} did not fit: {}", no_seat_left())))
            }
        }
    }

    /// What Enter would do with the number that has been typed.
    fn about_the_number(&self, fields: &Fields) -> String {
        let count = typed_count(fields);
        let is_no_number = count.is_none() && fields.text(Field::Players).is_some();
        match count {
            Some(count) if self.listed(fields).len() < self.base.names.len() => {
                let strangers = counted(count, "stranger", "strangers");
                format!("Enter starts with {strangers}, not these names. To add a person, press ↓")
            }
            _ if is_no_number || self.base.names.is_empty() => {
                "a number, or several names with commas".into()
            }
            _ => "Enter starts with these players. To add a person, press ↓".into(),
        }
    }

    /// The field of the name at this index, or else the last of the players' fields.
    fn field_near(&self, index: usize) -> Field {
        let last = self.base.names.len().checked_sub(1);
        last.map_or(Field::Newcomer, |last| Field::Name(Seat::at(index.min(last))))
    }
}

/// Takes the text in focus to another field, in place of its own.
fn move_text(fields: &mut Fields, to: Field) {
    let entry = fields.texts.remove(&fields.focus);
    fields.focus = to;
    *fields.in_focus() = entry.unwrap_or_default();
}

fn newcomers(typed: &str) -> Result<Vec<Name>, Mistake> {
    parse_names(typed).map_err(|error| Field::Newcomer.mistake(error))
}

fn no_seat_left() -> String {
    format!("the table is full, with {} seats", grouped(MAX_PLAYERS))
}

fn typed_count(fields: &Fields) -> Option<usize> {
    Some(fields.parse::<Headcount>(Field::Players).ok()??.players())
}

impl Form for WildWestForm {
    fn players(&self, fields: &Fields) -> Vec<FieldRow> {
        let seats = self.seats_for(self.names(fields).map_or(0, |names| names.len()));
        let about_add = if self.is_replacing() {
            "erase the list to have that table back"
        } else {
            "a name or several with commas, and Enter"
        };
        let mut rows = vec![
            Field::Players.row("How many", seats, self.about_the_number(fields)),
            Field::Newcomer.row("Add", "a name", about_add),
        ];
        // While a number is being typed over them, the names stay in view.
        let names =
            if fields.focus == Field::Players { &self.base.names } else { self.listed(fields) };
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
            Field::Lives.number("Lives", self.base.rules.lives(), "for each player", &Rules::LIVES),
            Field::Scoring.choice("Scoring", self.base.rules.scoring()),
            Field::Speed.choice("Speed", speed),
            fields.dice_row(),
        ];
        // Real dice wait for their players in any case.
        if fields.dice != DiceKind::Real {
            rows.push(if self.base.takes_turns {
                Field::Throws.row("Throws", "take turns", "each player presses a key to throw")
            } else {
                Field::Throws.row("Throws", "watch", "watch it play itself, or take turns")
            });
        }
        rows.extend(fields.source_row());
        rows
    }

    fn bindings(&self, fields: &Fields) -> Vec<Binding> {
        let mut bindings = match (fields.focus, fields.text(fields.focus)) {
            (Field::Name(_), None) => vec![keys::START, keys::REMOVE],
            (Field::Newcomer, _) if self.is_replacing() => vec![keys::ACCEPT.hinted("replace")],
            (Field::Newcomer, Some(_)) => vec![keys::ACCEPT.hinted("add")],
            _ => vec![keys::START],
        };
        let is_above_the_list = matches!(fields.focus, Field::Players | Field::Newcomer);
        let has_table = self.is_replacing() || !self.listed(fields).is_empty();
        let is_hinted = is_above_the_list && has_table;
        bindings.push(if is_hinted { keys::CLEAR_NAMES } else { keys::CLEAR_NAMES.hinted("") });
        bindings
    }

    fn act(
        &mut self,
        action: Action,
        fields: &mut Fields,
        notice: &mut Notice,
    ) -> Result<(), Mistake> {
        let is_backspace =
            matches!(action, Action::RubOut | Action::Edit(InputRequest::DeletePrevChar));
        if let Some(run) = self.backspace_run.as_ref().filter(|_| is_backspace) {
            if let BackspaceRun::RemovedPlayer(words) = run {
                notice.tell(words);
            }
            return Ok(());
        }
        self.backspace_run = is_backspace.then_some(BackspaceRun::ErasedText);
        match (action, fields.focus) {
            (Action::Cursor(CursorKey::Down), Field::Newcomer)
                if fields.text(Field::Newcomer).is_some() =>
            {
                self.take_names(fields)?;
                // Names that were just typed need no second look, so the move goes on from the last.
                fields.focus = self.field_near(usize::MAX);
            }
            (Action::Accept | Action::Cursor(_), _) => self.take_names(fields)?,
            (Action::RemovePlayer | Action::RubOut, Field::Name(seat)) => {
                let mut words = format!("removed {}", self.base.title(seat));
                if is_backspace {
                    words += ". To edit a name instead, press ← on it";
                    self.backspace_run = Some(BackspaceRun::RemovedPlayer(words.clone()));
                }
                notice.tell(words);
                let mut names = self.base.names.clone();
                names.remove(seat.index());
                if names.is_empty() {
                    self.clear(fields)
                } else {
                    self.set_names(names)
                }
                fields.focus = self.field_near(seat.index());
            }
            // The name that is shown as a hint becomes the text to edit.
            (Action::Edit(_), field @ Field::Name(seat)) if fields.text(field).is_none() => {
                fields.texts.insert(field, Entry::of(self.base.names[seat.index()].as_str()));
            }
            (Action::ClearNames, _) if self.base.names.is_empty() => {
                fields.texts.remove(&Field::Newcomer);
            }
            (Action::ClearNames, _) => {
                notice.tell(format_args!(
                    "removed {}",
                    counted(self.base.names.len(), "name", "names")
                ));
                self.clear(fields);
            }
            (Action::Change(way), Field::Scoring) => {
                let scoring = way.cycle(Scoring::value_variants(), self.base.rules.scoring());
                self.base.rules = Rules::new(self.base.rules.lives(), scoring).unwrap_or_default();
            }
            (Action::Change(_), Field::Throws) => self.base.takes_turns = !self.base.takes_turns,
            (Action::UsualRules, _) => self.base.rules = Rules::default(),
            _ => {}
        }
        Ok(())
    }

    fn insert(&mut self, text: &str, fields: &mut Fields) -> Result<(), Mistake> {
        if fields.focus == Field::Newcomer && !fields.in_focus().has_room_for(text) {
            return self.overflow(text, fields);
        }
        fields.insert(text)
    }

    /// The form opens on How many, so that is where people type their list. It stands in Add for as
    /// long as it is one, since that field completes names.
    fn follow_change(&mut self, fields: &mut Fields) {
        let is_a_list = is_a_list_of_names(fields.text(fields.focus).unwrap_or_default());
        if fields.focus == Field::Players && is_a_list {
            move_text(fields, Field::Newcomer);
            self.is_from_how_many = true;
        } else if fields.focus == Field::Newcomer && self.is_from_how_many && !is_a_list {
            self.is_from_how_many = false;
            move_text(fields, Field::Players);
        }
    }

    fn warning(&self) -> Option<&'static str> {
        self.is_replacing().then_some("This list replaces the last table")
    }

    fn paste(&mut self, pasted: &str, fields: &mut Fields) -> Result<(), Mistake> {
        let has_names = pasted.starts_with(char::is_alphabetic) || pasted.trim().contains(BREAKS);
        if fields.focus == Field::Players && has_names {
            // A number stays where it is, and any other text is the start of the list.
            if typed_count(fields).is_none() {
                move_text(fields, Field::Newcomer);
            }
            fields.focus = Field::Newcomer;
            let list = fields.in_focus().text().to_owned() + &with_commas(pasted);
            self.is_from_how_many = is_a_list_of_names(&list);
            self.keep_names_if_room(fields);
        }
        let text = match fields.focus {
            Field::Newcomer if pasted.ends_with(BREAKS) => with_commas(pasted) + ",",
            field if field.is_name() => with_commas(pasted),
            _ => pasted.to_owned(),
        };
        self.insert(&text, fields)
    }

    fn reseat(&mut self, last: Settings) {
        if let Settings::WildWest(WildWestSettings { headcount, names, .. }) = last {
            self.base = WildWestSettings { headcount, names, ..self.base };
            self.is_chosen = false;
        }
    }

    fn listed_names(&self) -> &[Name] {
        &self.base.names
    }

    fn seated(&self, fields: &Fields) -> Vec<Name> {
        let mut names = self.names(fields).unwrap_or_default();
        match fields.focus {
            Field::Name(seat) if seat.index() < names.len() => _ = names.remove(seat.index()),
            _ => _ = names.pop(),
        }
        names
    }

    fn settings(&self, fields: &Fields) -> Result<Settings, Mistake> {
        let names = self.names(fields)?;
        let seats = Headcount::exactly(self.seats_for(names.len()));
        // What is no number may be the start of a list, so only starting the game refuses it.
        let typed = fields.parse(Field::Players).unwrap_or_default();
        let headcount = typed.map_or(seats, Ok).map_err(|error| Field::Players.mistake(error))?;
        let lives = fields.number(Field::Lives, &Rules::LIVES, self.base.rules.lives())?;
        let rules = Rules::new(lives, self.base.rules.scoring())
            .map_err(|error| Field::Lives.mistake(error))?;
        let settings =
            WildWestSettings { headcount, names, rules, takes_turns: self.base.takes_turns };
        settings.checked().map(Settings::WildWest).map_err(|error| Field::Players.mistake(error))
    }
}
