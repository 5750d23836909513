//! The form for Twenty One.

use clap::ValueEnum;

use super::fields::{Field, FieldRow, Fields, Form, Mistake};
use crate::{
    Name, Seat,
    rules::{bot::Bot, twenty_one::Rules},
    session::{Rename, Settings, TwentyOneSettings},
    text::lists::{is_and, item_being_typed, items},
    tui::{
        action::Action, binding::Binding, entry::Entry, keys, speed::Speed, widgets::chrome::Notice,
    },
};

pub struct TwentyOneForm {
    /// The table that the form's hints come from.
    base: TwentyOneSettings,
    /// The bot that is chosen, which need not be that table's.
    opponent: Option<Bot>,
}

impl TwentyOneForm {
    pub fn new(base: TwentyOneSettings) -> Self {
        Self { opponent: base.bot, base: base.with_unnamed_in_their_usual_seats() }
    }

    /// The settings as the choices leave them, without the text in the fields.
    fn chosen(&self, fields: &Fields) -> TwentyOneSettings {
        let seat = self.base.bot_seat;
        // A name that is typed in the bot's seat puts a person there.
        let bot = self.opponent.filter(|_| fields.text(Field::Name(seat)).is_none());
        let mut settings = TwentyOneSettings { bot, ..self.base.clone() };
        // A bot does not take over a person's name, nor a person a bot's.
        if bot != self.base.bot {
            settings.names[seat.index()] = Name::default();
        }
        // Whoever is typed into the other's seat changes places with them.
        let has_moved = |seat: Seat| {
            let other = &settings.names[seat.opponent().index()];
            matches!(fields.name(seat), Ok(Some(typed)) if typed.key() == other.key())
        };
        if bot.is_none() && Seat::BOTH.into_iter().any(has_moved) {
            settings.names.reverse();
        }
        settings
    }
}

impl Form for TwentyOneForm {
    fn players(&self, fields: &Fields) -> Vec<FieldRow> {
        let settings = self.chosen(fields);
        let mut rows = Vec::from(Seat::BOTH.map(|seat| {
            let about = match settings.bot {
                None => "type a name, or ↓ to Opponent for a bot",
                Some(_) if seat == settings.bot_seat => "a name here seats a person, not the bot",
                Some(_) => "type your name",
            };
            Field::Name(seat).row(format!("Player {seat}"), settings.name(seat), about)
        }));
        match settings.bot {
            None => rows.push(Field::Opponent.row(
                "Opponent",
                "a person (or a bot)",
                "press → to play a bot",
            )),
            Some(bot) => rows.extend([
                Field::Opponent.choice("Opponent", bot),
                Field::OwnSeat.row(
                    "You go",
                    ["second", "first"][settings.bot_seat.index()],
                    "whoever goes first busts first",
                ),
            ]),
        }
        rows
    }

    fn rules(&self, fields: &Fields, speed: Speed) -> Vec<FieldRow> {
        let mut rows = vec![
            Field::Target.number(
                "Target",
                self.base.rules.target(),
                "the total that loses",
                &Rules::TARGET,
            ),
            Field::Passes.number(
                "Passes",
                self.base.rules.passes(),
                "for each player",
                &Rules::PASSES,
            ),
            Field::Speed.choice("Speed", speed),
            fields.dice_row(),
        ];
        rows.extend(fields.source_row());
        rows
    }

    /// People type a name, Enter, a name, Enter.
    fn bindings(&self, fields: &Fields) -> Vec<Binding> {
        let enter =
            if fields.focus == Field::Name(Seat::FIRST) { keys::ACCEPT } else { keys::START };
        let is_remembered = self.base.names.iter().any(|name| !name.is_blank());
        vec![enter, if is_remembered { keys::CLEAR_NAMES } else { keys::CLEAR_NAMES.hinted("") }]
    }

    fn act(
        &mut self,
        action: Action,
        fields: &mut Fields,
        _notice: &mut Notice,
    ) -> Result<(), Mistake> {
        match (action, fields.focus) {
            (Action::Accept, _) => {
                fields.name(Seat::FIRST)?;
                fields.focus = Field::Name(Seat::SECOND);
            }
            (Action::Change(way), Field::Opponent) => {
                let bots = Bot::value_variants().iter().copied().map(Some);
                let opponents: Vec<_> = [None].into_iter().chain(bots).collect();
                let chosen = self.chosen(fields);
                self.opponent = way.cycle(&opponents, chosen.bot);
                // A person who was typed there makes way, and is back when the choice comes round.
                let seat = self.base.bot_seat;
                if let Some(person) = fields.name(seat)? {
                    self.base = chosen;
                    self.base.names[seat.index()] = person;
                }
                fields.texts.remove(&Field::Name(seat));
            }
            (Action::Change(_), Field::OwnSeat) => {
                self.base.swap_seats();
                let typed = Seat::BOTH
                    .map(|seat| fields.texts.remove(&Field::Name(seat)).unwrap_or_default());
                fields.texts.extend(Seat::BOTH.map(Field::Name).into_iter().rev().zip(typed));
            }
            (Action::ClearNames, _) => {
                self.base.names = Default::default();
                fields.texts.retain(|field, _| !field.is_name());
                fields.focus = Field::Name(Seat::FIRST);
            }
            (Action::UsualRules, _) => self.base.rules = Rules::default(),
            _ => {}
        }
        Ok(())
    }

    /// A list in the first seat goes on in the second, unless a name has been typed there.
    fn after_typing(&mut self, fields: &mut Fields) {
        let [first, second] = Seat::BOTH.map(Field::Name);
        let list = fields.in_focus().text().to_owned();
        let first_word = list.trim_start().split_once(char::is_whitespace);
        if let Some((_, name)) = first_word.filter(|&(word, _)| is_and(word)) {
            // The end of `Ida, and Uma`.
            if fields.focus == second && fields.text(first).is_some() {
                fields.texts.insert(second, Entry::of(name));
            }
        } else if fields.focus == first
            && fields.text(second).is_none()
            && item_being_typed(&list) != list
            && let Some((name, rest)) = items(&list).split_first()
        {
            fields.texts.insert(first, Entry::of(name.trim()));
            fields.texts.insert(second, Entry::of(rest.join(",").trim_start()));
            fields.focus = second;
        }
    }

    fn follow(&mut self, table: &Settings) {
        if let Settings::TwentyOne(duel) = table
            && table.is_between_people()
            && self.base.bot.is_none()
            && self.base.names.iter().rev().eq(&duel.names)
        {
            self.base.names.reverse();
        }
    }

    fn rename(&mut self, rename: &Rename) {
        for seat in Seat::BOTH {
            if self.base.bot_at(seat).is_none() {
                rename.apply_to_name(&mut self.base.names[seat.index()]);
            }
        }
    }

    fn listed_names(&self) -> &[Name] {
        &self.base.names
    }

    /// A name that is only remembered may be about to change seats.
    fn seated(&self, fields: &Fields) -> Vec<Name> {
        let others = Seat::BOTH.map(Field::Name).into_iter().filter(|&field| field != fields.focus);
        others.flat_map(|field| fields.names(field).unwrap_or_default()).collect()
    }

    fn settings(&self, fields: &Fields) -> Result<Settings, Mistake> {
        let mut settings = self.chosen(fields);
        for seat in Seat::BOTH {
            if let Some(name) = fields.name(seat)? {
                settings.names[seat.index()] = name;
            }
        }
        let target = fields.number(Field::Target, &Rules::TARGET, settings.rules.target())?;
        let passes = fields.number(Field::Passes, &Rules::PASSES, settings.rules.passes())?;
        settings.rules =
            Rules::new(target, passes).map_err(|error| Field::Target.mistake(error))?;
        Ok(Settings::TwentyOne(settings))
    }
}
