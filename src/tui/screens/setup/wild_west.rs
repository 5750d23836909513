//! The form for Wild West.

use clap::ValueEnum;

use super::fields::{DiceKind, Field, FieldRow, Fields, Form, Mistake};
use crate::{
    Name, Seat,
    rules::wild_west::{Rules, Scoring},
    session::{Headcount, Settings, WildWestSettings},
    text::lists::{BREAKS, with_commas},
    tui::{
        action::{Action, CursorKey},
        binding::Binding,
        keys,
        speed::Speed,
    },
};

pub struct WildWestForm {
    base: WildWestSettings,
    /// Whether the list of names was made now, and not only remembered.
    is_chosen: bool,
}

impl WildWestForm {
    pub fn new(base: WildWestSettings) -> Self {
        Self { base, is_chosen: false }
    }

    /// A number of players replaces a list that is only remembered.
    fn listed(&self, fields: &Fields) -> &[Name] {
        if self.is_chosen || typed_count(fields).is_none() { &self.base.names } else { &[] }
    }

    /// The list with what is being typed.
    fn names(&self, fields: &Fields) -> Result<Vec<Name>, Mistake> {
        let mut names = Vec::new();
        for (index, listed) in self.listed(fields).iter().enumerate() {
            names.push(fields.parse(Field::Name(Seat::at(index)))?.unwrap_or(listed.clone()));
        }
        let newcomers = with_commas(fields.text(Field::Newcomer).unwrap_or_default());
        for typed in newcomers.split_terminator(',') {
            names.push(typed.parse().map_err(|error| Field::Newcomer.mistake(error))?);
        }
        Ok(names)
    }

    /// Names set the number of players. Unnamed seats beside a remembered list stay.
    fn seats_for(&self, names: usize) -> usize {
        let players = self.base.headcount.players();
        match (names, self.base.names.len()) {
            (0, _) => players,
            (names, 0) => names,
            (names, before) => names + players - before.min(players),
        }
    }

    fn set_names(&mut self, names: Vec<Name>) {
        self.base.headcount = Headcount::exactly(self.seats_for(names.len())).unwrap_or_default();
        self.base.names = names;
        self.is_chosen = true;
    }

    /// Makes the names that were typed a part of the list.
    fn take_names(&mut self, fields: &mut Fields) -> Result<(), Mistake> {
        // Whoever goes on from a number with room for all the names is making room for more.
        self.is_chosen |= typed_count(fields).is_some_and(|count| count > self.base.names.len());
        if fields.texts.keys().any(|&field| field.is_name() && fields.text(field).is_some()) {
            self.set_names(self.names(fields)?);
        }
        fields.texts.retain(|field, _| !field.is_name());
        Ok(())
    }

    /// The field of the name at this index, or else the last of the players' fields.
    fn field_near(&self, index: usize) -> Field {
        let last = self.base.names.len().checked_sub(1);
        last.map_or(Field::Newcomer, |last| Field::Name(Seat::at(index.min(last))))
    }
}

fn typed_count(fields: &Fields) -> Option<usize> {
    Some(fields.parse::<Headcount>(Field::Players).ok()??.players())
}

impl Form for WildWestForm {
    fn players(&self, fields: &Fields) -> Vec<FieldRow> {
        let seats = self.seats_for(self.names(fields).map_or(0, |names| names.len()));
        let mut rows = vec![
            Field::Players.row("How many", seats, "type a number, or name them below"),
            Field::Newcomer.row("Add", "a name", "a name, or several with commas, and Enter"),
        ];
        rows.extend(self.listed(fields).iter().enumerate().map(|(index, name)| {
            let seat = Seat::at(index);
            Field::Name(seat).row(
                format!("Player {seat}"),
                name,
                "← edits, typing replaces, and Del removes",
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
            (Field::Newcomer, Some(_)) => vec![keys::ACCEPT.hinted("add")],
            _ => vec![keys::START],
        };
        bindings.extend((!self.listed(fields).is_empty()).then_some(keys::CLEAR_TABLE));
        bindings
    }

    fn act(&mut self, action: Action, fields: &mut Fields) -> Result<(), Mistake> {
        match (action, fields.focus) {
            (Action::Cursor(CursorKey::Down), Field::Newcomer)
                if fields.text(Field::Newcomer).is_some() =>
            {
                self.take_names(fields)?;
                // Names that were just typed need no second look, so the move goes on from the last.
                fields.focus = self.field_near(usize::MAX);
            }
            (Action::Accept | Action::Cursor(_), _) => self.take_names(fields)?,
            (Action::RemovePlayer, Field::Name(seat)) if self.base.names.len() > 1 => {
                let mut names = self.base.names.clone();
                names.remove(seat.index());
                self.set_names(names);
                fields.focus = self.field_near(seat.index());
            }
            // The name that is shown as a hint becomes the text to edit.
            (Action::Edit(_), field @ Field::Name(seat)) if fields.text(field).is_none() => {
                fields.texts.insert(field, self.base.names[seat.index()].as_str().into());
            }
            (Action::ClearTable | Action::RemovePlayer, _) => {
                self.base.names.clear();
                self.base.headcount = Headcount::default();
                fields.texts.retain(|&field, _| !matches!(field, Field::Name(_) | Field::Players));
                fields.focus = Field::Newcomer;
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

    fn take_paste(&self, pasted: &str, fields: &mut Fields) -> String {
        // The form opens on the number of players, where names are of no use.
        let is_list = pasted.starts_with(char::is_alphabetic) || pasted.trim().contains(BREAKS);
        if fields.focus == Field::Players && is_list {
            fields.focus = Field::Newcomer;
        }
        match fields.focus {
            Field::Newcomer if pasted.ends_with(BREAKS) => with_commas(pasted) + ",",
            Field::Newcomer => with_commas(pasted),
            _ => pasted.to_owned(),
        }
    }

    fn settings(&self, fields: &Fields) -> Result<Settings, Mistake> {
        let names = self.names(fields)?;
        let seats = Headcount::exactly(self.seats_for(names.len()));
        let headcount = fields
            .parse(Field::Players)?
            .map_or(seats, Ok)
            .map_err(|error| Field::Players.mistake(error))?;
        let lives = fields.number(Field::Lives, &Rules::LIVES, self.base.rules.lives())?;
        let rules = Rules::new(lives, self.base.rules.scoring())
            .map_err(|error| Field::Lives.mistake(error))?;
        let table =
            WildWestSettings { headcount, names, rules, takes_turns: self.base.takes_turns };
        table.checked().map(Settings::WildWest).map_err(|error| Field::Players.mistake(error))
    }
}
