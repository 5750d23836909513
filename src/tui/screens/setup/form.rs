//! The fields of the setup screen, and the settings that they make.
//!
//! A form starts from some settings, and shows each of them as the hint in an empty field. That
//! is why typing replaces a remembered value.

use clap::ValueEnum;
use std::collections::HashMap;
use std::fmt::Display;

use tui_input::Input;

use crate::rules::{self, Limit, bot::Bot, wild_west::Scoring};
use crate::session::dice_source::DiceSource;
use crate::session::settings::{Settings, TwentyOneSettings, WildWestSettings};
use crate::session::wild_west::TooManyNames;
use crate::session::{headcount::Headcount, twenty_one::SEATS};
use crate::text::sentence;
use crate::tui::keys::Direction;
use crate::{Die, Name, Seat};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Field {
    // Twenty One.
    Name(Seat),
    Opponent,
    OwnSeat,
    Target,
    Passes,

    // Wild West.
    Players,
    Newcomer,
    /// One of the list of names.
    Listed(usize),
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
        matches!(self, Self::Name(_) | Self::Newcomer | Self::Listed(_))
    }

    pub fn mistake(self, cause: impl Display) -> Mistake {
        Mistake { field: self, message: sentence(cause) }
    }
}

/// What is wrong, and where.
#[derive(Clone, Debug)]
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

pub struct Form {
    /// What the fields mean while they are empty, and where the choices stand.
    pub base: Settings,
    pub dice: DiceKind,
    texts: HashMap<Field, Input>,
    /// The bot, or none, that the name in the bot's seat was remembered for.
    named_for: Option<Bot>,
    /// Whether the opponent or the list of names was chosen now, and not only remembered.
    are_players_chosen: bool,
}

impl Form {
    pub fn new(base: Settings, are_players_chosen: bool) -> Self {
        let (dice, named_for) = match &base {
            Settings::TwentyOne(game) => (&game.dice, game.bot),
            Settings::WildWest(game) => (&game.dice, None),
        };
        let mut texts = HashMap::new();
        let dice = match dice {
            None => DiceKind::Rolled,
            Some(DiceSource::Real(_)) => DiceKind::Real,
            Some(DiceSource::Seed(seed)) => {
                texts.insert(Field::Seed, seed.to_string().into());
                DiceKind::Rolled
            }
            Some(DiceSource::Listed(dice)) => {
                let pips: Vec<String> = dice.iter().map(Die::to_string).collect();
                texts.insert(Field::DiceList, pips.join(",").into());
                DiceKind::Listed
            }
        };
        Self { base, dice, texts, named_for, are_players_chosen }
    }

    /// The fields about who plays.
    pub fn player_fields(&self) -> Vec<Field> {
        match &self.base {
            Settings::TwentyOne(game) => {
                let mut fields =
                    vec![Field::Name(Seat::FIRST), Field::Name(Seat::SECOND), Field::Opponent];
                fields.extend(self.bot(game).map(|_| Field::OwnSeat));
                fields
            }
            Settings::WildWest(game) => {
                let listed = (0..self.listed_names(game).len()).map(Field::Listed);
                [Field::Players, Field::Newcomer].into_iter().chain(listed).collect()
            }
        }
    }

    /// The fields about how they play.
    pub fn rule_fields(&self) -> Vec<Field> {
        let mut fields = match self.base {
            Settings::TwentyOne(_) => vec![Field::Target, Field::Passes],
            Settings::WildWest(_) => vec![Field::Lives, Field::Scoring],
        };
        fields.extend([Field::Speed, Field::Dice]);
        // Real dice wait for their players in any case.
        if matches!(self.base, Settings::WildWest(_)) && self.dice != DiceKind::Real {
            fields.push(Field::Throws);
        }
        fields.extend(match self.dice {
            DiceKind::Rolled => Some(Field::Seed),
            DiceKind::Listed => Some(Field::DiceList),
            DiceKind::Real => None,
        });
        fields
    }

    pub fn input(&self, field: Field) -> Option<&Input> {
        self.texts.get(&field)
    }

    pub fn input_mut(&mut self, field: Field) -> &mut Input {
        self.texts.entry(field).or_default()
    }

    /// What a field holds, unless it is blank.
    pub fn text(&self, field: Field) -> Option<&str> {
        self.input(field).map(|input| input.value().trim()).filter(|text| !text.is_empty())
    }

    /// Moves a choice to the option beside it.
    pub fn change(&mut self, field: Field, direction: Direction) {
        let bot = if let Settings::TwentyOne(game) = &self.base { self.bot(game) } else { None };
        match (field, &mut self.base) {
            (Field::Opponent, Settings::TwentyOne(game)) => {
                let bots = Bot::value_variants().iter().copied().map(Some);
                game.bot = direction.cycle(&Vec::from_iter([None].into_iter().chain(bots)), bot);
                self.are_players_chosen = true;
            }
            (Field::OwnSeat, Settings::TwentyOne(game)) => {
                game.swap_seats();
                let typed =
                    SEATS.map(|seat| self.texts.remove(&Field::Name(seat)).unwrap_or_default());
                self.texts.extend(SEATS.map(Field::Name).into_iter().rev().zip(typed));
            }
            (Field::Scoring, Settings::WildWest(game)) => {
                let scoring = direction.cycle(Scoring::value_variants(), game.rules.scoring());
                game.rules =
                    rules::wild_west::Rules::new(game.rules.lives(), scoring).unwrap_or(game.rules);
            }
            (Field::Throws, Settings::WildWest(game)) => game.takes_turns = !game.takes_turns,
            (Field::Dice, _) => {
                self.dice = direction
                    .cycle(&[DiceKind::Rolled, DiceKind::Real, DiceKind::Listed], self.dice);
            }
            _ => {}
        }
    }

    pub fn put_back_usual_rules(&mut self) {
        self.texts
            .retain(|field, _| !matches!(field, Field::Target | Field::Passes | Field::Lives));
        match &mut self.base {
            Settings::TwentyOne(game) => game.rules = Default::default(),
            Settings::WildWest(game) => game.rules = Default::default(),
        }
    }

    /// Makes the names that were typed a part of Wild West's list.
    pub fn settle_names(&mut self) -> Result<(), Mistake> {
        let Settings::WildWest(game) = &self.base else { return Ok(()) };
        // Whoever goes on from a number with room for all the names is making room for more.
        self.are_players_chosen |= self.typed_count().is_some_and(|count| count > game.names.len());
        if self.texts.keys().any(|&field| field.is_name() && self.text(field).is_some()) {
            self.set_names(self.names(game)?);
        }
        self.texts.retain(|field, _| !field.is_name());
        Ok(())
    }

    pub fn remove_name(&mut self, index: usize) {
        if let Settings::WildWest(game) = &self.base {
            let mut names = game.names.clone();
            names.remove(index);
            self.set_names(names);
        }
    }

    pub fn settings(&self) -> Result<Settings, Mistake> {
        let mut settings = self.players()?;
        match &mut settings {
            Settings::TwentyOne(game) => {
                use rules::twenty_one::Rules;
                let target = self.number(Field::Target, &Rules::TARGET, game.rules.target())?;
                let passes = self.number(Field::Passes, &Rules::PASSES, game.rules.passes())?;
                game.rules =
                    Rules::new(target, passes).map_err(|error| Field::Target.mistake(error))?;
                game.dice = self.dice_source()?;
            }
            Settings::WildWest(game) => {
                use rules::wild_west::Rules;
                let lives = self.number(Field::Lives, &Rules::LIVES, game.rules.lives())?;
                game.rules = Rules::new(lives, game.rules.scoring())
                    .map_err(|error| Field::Lives.mistake(error))?;
                game.dice = self.dice_source()?;
            }
        }
        Ok(settings)
    }

    /// The settings with the players as they are filled in, and the rest as it was.
    pub fn players(&self) -> Result<Settings, Mistake> {
        match &self.base {
            Settings::TwentyOne(game) => {
                let name = |seat| match self.text(Field::Name(seat)) {
                    Some(typed) => typed.parse().map_err(|error| Field::Name(seat).mistake(error)),
                    None => Ok(self.remembered_name(game, seat)),
                };
                let names = [name(Seat::FIRST)?, name(Seat::SECOND)?];
                Ok(Settings::TwentyOne(TwentyOneSettings {
                    names,
                    bot: self.bot(game),
                    ..game.clone()
                }))
            }
            Settings::WildWest(game) => {
                let names = self.names(game)?;
                let headcount = match self.text(Field::Players) {
                    Some(typed) => typed.parse(),
                    None => Headcount::exactly(self.seats_for(game, &names)),
                };
                let headcount = headcount.map_err(|error| Field::Players.mistake(error))?;
                TooManyNames::check(&names, &headcount)
                    .map_err(|error| Field::Players.mistake(error))?;
                Ok(Settings::WildWest(WildWestSettings { headcount, names, ..game.clone() }))
            }
        }
    }

    /// A name typed in the seat of a bot that is only remembered puts a person there.
    pub fn bot(&self, game: &TwentyOneSettings) -> Option<Bot> {
        game.bot
            .filter(|_| self.are_players_chosen || self.text(Field::Name(game.bot_seat)).is_none())
    }

    /// A bot does not take over a person's name, nor a person a bot's.
    pub fn remembered_name(&self, game: &TwentyOneSettings, seat: Seat) -> Name {
        let is_replaced = seat == game.bot_seat && game.bot != self.named_for;
        if is_replaced { Name::default() } else { game.names[seat.index()].clone() }
    }

    fn typed_count(&self) -> Option<usize> {
        Some(self.text(Field::Players)?.parse::<Headcount>().ok()?.players())
    }

    /// A number of players replaces a list that is only remembered.
    fn listed_names<'a>(&self, game: &'a WildWestSettings) -> &'a [Name] {
        if self.are_players_chosen || self.typed_count().is_none() { &game.names } else { &[] }
    }

    /// The list with what is being typed. So do names with commas replace a remembered list.
    fn names(&self, game: &WildWestSettings) -> Result<Vec<Name>, Mistake> {
        let mut names = self.listed_names(game).to_vec();
        for (index, name) in names.iter_mut().enumerate() {
            if let Some(typed) = self.text(Field::Listed(index)) {
                *name = typed.parse().map_err(|error| Field::Listed(index).mistake(error))?;
            }
        }
        let newcomers = self.text(Field::Newcomer).unwrap_or_default();
        if newcomers.contains(',') && !self.are_players_chosen {
            names.clear();
        }
        for typed in newcomers.split_terminator(',') {
            names.push(typed.parse().map_err(|error| Field::Newcomer.mistake(error))?);
        }
        Ok(names)
    }

    /// Names set the number of players. Unnamed seats beside a remembered list stay.
    fn seats_for(&self, game: &WildWestSettings, names: &[Name]) -> usize {
        let players = game.headcount.players();
        match (names.len(), game.names.len()) {
            (0, _) => players,
            (names, 0) => names,
            (names, before) => names + players.saturating_sub(before),
        }
    }

    fn set_names(&mut self, names: Vec<Name>) {
        let Settings::WildWest(game) = &self.base else { return };
        let headcount = Headcount::exactly(self.seats_for(game, &names)).unwrap_or_default();
        self.base = Settings::WildWest(WildWestSettings { headcount, names, ..game.clone() });
        self.are_players_chosen = true;
    }

    fn number(&self, field: Field, limit: &Limit, otherwise: u8) -> Result<u8, Mistake> {
        self.text(field)
            .map_or(Ok(otherwise), |typed| limit.parse(typed).map_err(|error| field.mistake(error)))
    }

    fn dice_source(&self) -> Result<Option<DiceSource>, Mistake> {
        match (self.dice, self.text(Field::Seed), self.text(Field::DiceList)) {
            (DiceKind::Real, ..) => Ok(Some(DiceSource::Real(Vec::new()))),
            (DiceKind::Rolled, None, _) => Ok(None),
            (DiceKind::Rolled, Some(seed), _) => match seed.parse() {
                Ok(seed) => Ok(Some(DiceSource::Seed(seed))),
                Err(_) => {
                    Err(Field::Seed.mistake("the seed must be a whole number of up to 19 digits"))
                }
            },
            (DiceKind::Listed, _, None) => {
                Err(Field::DiceList.mistake("list the dice, with commas between them"))
            }
            (DiceKind::Listed, _, Some(list)) => {
                match list.split_terminator(',').map(str::parse).collect() {
                    Ok(dice) => Ok(Some(DiceSource::Listed(dice))),
                    Err(error) => Err(Field::DiceList.mistake(error)),
                }
            }
        }
    }
}
