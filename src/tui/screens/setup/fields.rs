//! What both forms are made of: fields, the text in them, and the fields about dice.
//!
//! A form starts from some settings, and shows each of them as the hint in an empty field. That
//! is why typing replaces a remembered value.

use std::{collections::HashMap, fmt::Display};

use tui_input::InputRequest;

use crate::{
    Die, Name, Seat,
    rules::Limit,
    session::{
        DiceSource, Headcount, Rename, Settings, check_one_name, is_a_list_of_names, parse_names,
        why_no_list,
    },
    text::{
        fold::fold_width,
        lists::{BREAKS, is_and, is_separator, parse_words},
        named::Named,
        words::sentence,
    },
    transcript::Refusal,
    tui::{
        Speed,
        action::Action,
        binding::Binding,
        entry::{Entry, FieldFull},
        widgets::chrome::Notice,
    },
};

/// The part of the setup that differs between the games.
pub trait Form {
    fn players(&self, fields: &Fields) -> Vec<FieldRow>;

    fn rules(&self, fields: &Fields, speed: Speed) -> Vec<FieldRow>;

    /// What Enter does, and any keys of its own.
    fn bindings(&self, fields: &Fields) -> Vec<Binding>;

    fn act(
        &mut self,
        action: Action,
        fields: &mut Fields,
        notice: &mut Notice,
    ) -> Result<(), Mistake>;

    /// Follows up on text that has just been typed or pasted.
    fn after_typing(&mut self, fields: &mut Fields);

    /// What the host must know before they press Enter.
    fn warning(&self, _fields: &Fields) -> Option<&'static str> {
        None
    }

    /// Takes the seats of a later table with the same players.
    fn follow(&mut self, _table: &Settings) {}

    /// Changes that name among the [listed ones](Self::listed_names).
    fn rename(&mut self, rename: &Rename);

    /// The name that each seat has while nothing is typed in it.
    fn listed_names(&self) -> &[Name];

    /// The people who cannot be meant by the name in focus, since they have another seat.
    fn seated(&self, fields: &Fields) -> Vec<Name>;

    fn settings(&self, fields: &Fields) -> Result<Settings, Mistake>;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Field {
    Name(Seat),

    // Twenty One.
    Opponent,
    OwnSeat,
    Target,
    Passes,

    // Wild West.
    Players,
    Newcomer,
    Lives,
    Scoring,
    Throws,

    Speed,
    Dice,
    Seed,
    DiceList,
}

impl Field {
    pub fn is_text(self) -> bool {
        use Field::*;
        !matches!(self, Opponent | OwnSeat | Scoring | Throws | Speed | Dice)
    }

    pub fn is_name(self) -> bool {
        matches!(self, Self::Name(_) | Self::Newcomer)
    }

    /// Whether several names may be typed in it.
    pub fn takes_a_list(self) -> bool {
        matches!(self, Self::Players | Self::Newcomer)
    }

    pub fn takes_names(self) -> bool {
        self.is_name() || self.takes_a_list()
    }

    pub fn is_about_players(self) -> bool {
        self.takes_names() || matches!(self, Self::Opponent | Self::OwnSeat)
    }

    pub fn mistake(self, cause: impl Display) -> Mistake {
        Mistake { field: self, message: sentence(cause) }
    }

    pub fn too_much_text(self, full: FieldFull) -> Mistake {
        let advice = if self.takes_a_list() { ". Give a longer list with --names" } else { "" };
        self.mistake(format_args!("{full}{advice}"))
    }

    pub fn row(self, label: impl Display, value: impl Display, about: impl Display) -> FieldRow {
        FieldRow {
            field: self,
            label: label.to_string(),
            value: value.to_string(),
            about: sentence(about),
        }
    }

    pub fn choice(self, label: &str, option: impl Named) -> FieldRow {
        self.row(label, option.name(), option.about())
    }

    pub fn number(self, label: &str, value: u8, about: &str, limit: &Limit) -> FieldRow {
        self.row(
            label,
            value,
            format_args!("{about}, {} to {}", limit.allowed.start(), limit.allowed.end()),
        )
    }
}

/// The words of a field.
pub struct FieldRow {
    pub field: Field,
    pub label: String,
    /// The choice, or what a text field means while it is empty.
    pub value: String,
    pub about: String,
}

/// What is wrong, and where.
pub struct Mistake {
    pub field: Field,
    pub message: String,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum DiceKind {
    Rolled,
    Real,
    Listed,
}

pub struct Fields {
    pub focus: Field,
    pub dice: DiceKind,
    pub texts: HashMap<Field, Entry>,
}

impl Fields {
    pub fn new(focus: Field, dice: Option<DiceSource>) -> Self {
        let (dice, text) = match dice {
            None => (DiceKind::Rolled, None),
            Some(DiceSource::Real(_)) => (DiceKind::Real, None),
            Some(DiceSource::Seed(seed)) => {
                (DiceKind::Rolled, Some((Field::Seed, Entry::of(seed.to_string()))))
            }
            Some(DiceSource::Listed(dice)) => {
                let pips: Vec<String> = dice.iter().map(Die::to_string).collect();
                (DiceKind::Listed, Some((Field::DiceList, Entry::of(pips.join(",")))))
            }
        };
        Self { focus, dice, texts: HashMap::from_iter(text) }
    }

    /// What a field holds, unless it is blank.
    pub fn text(&self, field: Field) -> Option<&str> {
        self.texts.get(&field).map(|entry| entry.text().trim()).filter(|text| !text.is_empty())
    }

    /// What is in How many, as a number.
    pub fn headcount(&self) -> Result<Option<Headcount>, Mistake> {
        let Some(typed) = self.text(Field::Players) else { return Ok(None) };
        fold_width(typed).parse().map(Some).map_err(|refusal| match (refusal, why_no_list(typed)) {
            (_, Some(doubt)) => Field::Players.mistake(doubt.advice("the list in Add")),
            (Refusal::NotANumber, None) => Field::Players
                .mistake("type a number, or names with commas between them. One name goes in Add"),
            _ => Field::Players.mistake(refusal),
        })
    }

    pub fn typed_seats(&self) -> Option<usize> {
        Some(self.headcount().ok()??.players())
    }

    /// Whether How many has a list of names in it.
    pub fn has_list(&self) -> bool {
        self.text(Field::Players).is_some_and(is_a_list_of_names)
    }

    pub fn names(&self, field: Field) -> Result<Vec<Name>, Mistake> {
        parse_names(self.text(field).unwrap_or_default()).map_err(|error| field.mistake(error))
    }

    /// What has been typed for one seat. It may end a list, and so have a comma after it.
    pub fn name(&self, seat: Seat) -> Result<Option<Name>, Mistake> {
        let field = Field::Name(seat);
        let typed = self.text(field).unwrap_or_default().trim_end_matches(is_separator);
        check_one_name(typed).map_err(|error| field.mistake(error))?;
        Ok(self.names(field)?.pop())
    }

    /// The same mistakes while it is being typed, when an `And` may still grow into `Andy`.
    pub fn check_name_so_far(&self, seat: Seat) -> Result<(), Mistake> {
        let typed = self.texts.get(&Field::Name(seat)).map_or("", Entry::text);
        let may_grow = typed.rsplit(char::is_whitespace).next().is_some_and(is_and);
        if may_grow { Ok(()) } else { self.name(seat).map(drop) }
    }

    pub fn number(&self, field: Field, limit: &Limit, otherwise: u8) -> Result<u8, Mistake> {
        self.text(field)
            .map_or(Ok(otherwise), |typed| limit.parse(typed))
            .map_err(|error| field.mistake(error))
    }

    pub fn in_focus(&mut self) -> &mut Entry {
        self.texts.entry(self.focus).or_default()
    }

    pub fn insert(&mut self, text: &str) -> Result<(), Mistake> {
        let text = match self.focus {
            field if field.takes_names() && self.text(field).is_none() => {
                text.trim_start().to_owned()
            }
            field if field.takes_names() => text.to_owned(),
            Field::DiceList => fold_width(text).replace(BREAKS, " "),
            _ => fold_width(text),
        };
        self.in_focus().insert(&text).map_err(|full| self.focus.too_much_text(full))
    }

    pub fn edit(&mut self, request: InputRequest) -> Result<(), Mistake> {
        self.in_focus().edit(request).map_err(|full| self.focus.mistake(full))
    }

    pub fn dice_row(&self) -> FieldRow {
        match self.dice {
            DiceKind::Rolled => Field::Dice.row("Dice", "Saloon's", "fair dice, rolled for you"),
            DiceKind::Real => Field::Dice.row("Dice", "real", "you throw, Saloon keeps score"),
            DiceKind::Listed => Field::Dice.row("Dice", "listed", "dice that you give in advance"),
        }
    }

    /// The seed or the list, which real dice do not have.
    pub fn source_row(&self) -> Option<FieldRow> {
        match self.dice {
            DiceKind::Rolled => {
                Some(Field::Seed.row("Seed", "a fresh one", "a seed always gives the same dice"))
            }
            DiceKind::Listed => {
                Some(Field::DiceList.row("List", "such as 6,1,3", "the dice, in order"))
            }
            DiceKind::Real => None,
        }
    }

    pub fn dice_source(&self) -> Result<Option<DiceSource>, Mistake> {
        Ok(match self.dice {
            DiceKind::Real => Some(DiceSource::Real(Vec::new())),
            DiceKind::Rolled => {
                let not_a_seed =
                    |_| Field::Seed.mistake("the seed must be a whole number of up to 19 digits");
                self.text(Field::Seed)
                    .map(str::parse)
                    .transpose()
                    .map_err(not_a_seed)?
                    .map(DiceSource::Seed)
            }
            DiceKind::Listed => {
                let list = self.text(Field::DiceList);
                let list =
                    list.ok_or(Field::DiceList.mistake("list the dice, with commas between them"))?;
                Some(DiceSource::Listed(
                    parse_words(list, str::parse)
                        .map_err(|error| Field::DiceList.mistake(error))?,
                ))
            }
        })
    }
}
