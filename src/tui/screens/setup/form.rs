//! The fields of the setup screen, and the game that they describe.

use std::collections::HashMap;
use std::fmt::Display;

use tui_input::Input;

use crate::rules::{self, Limit, bot::Bot, wild_west::Scoring};
use crate::session::dice_source::DiceSource;
use crate::session::settings::{HouseRules, Settings, TwentyOneSettings, WildWestSettings};
use crate::session::{GameKind, headcount::Headcount, twenty_one, wild_west};
use crate::text::Named;
use crate::tui::keys::Direction;
use crate::tui::speed::Speed;
use crate::tui::widgets::text::sentence;
use crate::{Die, Name, Seat};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Field {
    Name(Seat),
    Opponent,
    Target,
    Passes,
    Players,
    Names,
    Lives,
    Scoring,
    Dice,
    Seed,
    List,
    Speed,
}

impl Field {
    pub fn label(self) -> &'static str {
        match self {
            Self::Name(Seat::FIRST) => "Player 1",
            Self::Name(_) => "Player 2",
            Self::Opponent => "Opponent",
            Self::Target => "Target",
            Self::Passes => "Passes",
            Self::Players => "Players",
            Self::Names => "Names",
            Self::Lives => "Lives",
            Self::Scoring => "Scoring",
            Self::Dice => "Dice",
            Self::Seed => "Seed",
            Self::List => "List",
            Self::Speed => "Speed",
        }
    }

    pub fn is_text(self) -> bool {
        !matches!(self, Self::Opponent | Self::Scoring | Self::Dice | Self::Speed)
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
enum DiceKind {
    Rolled,
    Real,
    Listed,
}

impl Named for DiceKind {
    const ALL: &[Self] = &[Self::Rolled, Self::Real, Self::Listed];

    fn name(self) -> &'static str {
        match self {
            Self::Rolled => "Saloon's",
            Self::Real => "real",
            Self::Listed => "listed",
        }
    }

    fn about(self) -> &'static str {
        match self {
            Self::Rolled => "fair dice, rolled for you",
            Self::Real => "you throw, Saloon keeps score",
            Self::Listed => "dice that you give in advance",
        }
    }
}

/// How a field looks.
pub struct Entry {
    /// The choice, or for a text field what it means when it is left empty.
    pub value: String,
    pub about: String,
}

pub struct Form {
    pub kind: GameKind,
    texts: HashMap<Field, Input>,
    bot: Option<Bot>,
    scoring: Scoring,
    dice: DiceKind,
}

impl Form {
    pub fn new(settings: Settings) -> Self {
        let kind = settings.rules().kind();
        let mut form = Self {
            kind,
            texts: HashMap::new(),
            bot: None,
            scoring: Scoring::default(),
            dice: DiceKind::Rolled,
        };
        let dice = match settings {
            Settings::TwentyOne(TwentyOneSettings { rules, bot, dice, .. }) => {
                form.bot = bot;
                form.fill(Field::Target, rules.target());
                form.fill(Field::Passes, rules.passes());
                dice
            }
            Settings::WildWest(WildWestSettings { rules, dice, .. }) => {
                form.scoring = rules.scoring();
                form.fill(Field::Lives, rules.lives());
                dice
            }
        };
        match dice {
            None => {}
            Some(DiceSource::Seed(seed)) => form.fill(Field::Seed, seed),
            Some(DiceSource::Real(_)) => form.dice = DiceKind::Real,
            Some(DiceSource::Listed(dice)) => {
                form.dice = DiceKind::Listed;
                form.fill(
                    Field::List,
                    dice.iter().map(Die::to_string).collect::<Vec<_>>().join(","),
                );
            }
        }
        form
    }

    /// A default stays a hint, so that typing replaces it.
    fn fill(&mut self, field: Field, value: impl Display) {
        let value = value.to_string();
        if value != self.entry(field, Speed::default()).value {
            self.texts.insert(field, Input::new(value));
        }
    }

    pub fn fields(&self) -> Vec<Field> {
        let mut fields = match self.kind {
            GameKind::TwentyOne => {
                vec![
                    Field::Name(Seat::FIRST),
                    Field::Name(Seat::SECOND),
                    Field::Opponent,
                    Field::Target,
                    Field::Passes,
                ]
            }
            GameKind::WildWest => vec![Field::Players, Field::Names, Field::Lives, Field::Scoring],
        };
        fields.extend([Field::Speed, Field::Dice]);
        fields.extend(match self.dice {
            DiceKind::Rolled => Some(Field::Seed),
            DiceKind::Listed => Some(Field::List),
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

    /// Moves a choice to its next option, or to the one before.
    pub fn change(&mut self, field: Field, direction: Direction, speed: &mut Speed) {
        match field {
            Field::Opponent => {
                let options: Vec<_> =
                    [None].into_iter().chain(Bot::ALL.iter().copied().map(Some)).collect();
                self.bot = direction.cycle(&options, self.bot);
            }
            Field::Scoring => self.scoring = direction.cycle(Scoring::ALL, self.scoring),
            Field::Dice => self.dice = direction.cycle(DiceKind::ALL, self.dice),
            Field::Speed => *speed = direction.cycle(Speed::ALL, *speed),
            _ => {}
        }
    }

    pub fn entry(&self, field: Field, speed: Speed) -> Entry {
        fn entry(value: impl Display, about: impl Display) -> Entry {
            Entry { value: value.to_string(), about: about.to_string() }
        }
        fn choice(option: impl Named) -> Entry {
            entry(option.name(), option.about())
        }
        fn number(usual: u8, about: &str, limit: &Limit) -> Entry {
            entry(
                usual,
                format_args!("{about}, {} to {}", limit.allowed.start(), limit.allowed.end()),
            )
        }
        use rules::{twenty_one::Rules as TwentyOne, wild_west::Rules as WildWest};
        match field {
            Field::Name(Seat::FIRST) => entry(
                twenty_one::name_or_default(&Name::default(), Seat::FIRST, None),
                "goes first",
            ),
            Field::Name(seat) => {
                entry(twenty_one::name_or_default(&Name::default(), seat, self.bot), "goes second")
            }
            Field::Opponent => self.bot.map_or(entry("a person", "or a bot as player 2"), choice),
            Field::Target => {
                number(TwentyOne::default().target(), "the total that loses", &TwentyOne::TARGET)
            }
            Field::Passes => {
                number(TwentyOne::default().passes(), "for each player", &TwentyOne::PASSES)
            }
            Field::Players => entry(self.usual_headcount(), "how many, up to 100,000"),
            Field::Names => entry("optional", "with commas between them"),
            Field::Lives => {
                number(WildWest::default().lives(), "for each player", &WildWest::LIVES)
            }
            Field::Scoring => choice(self.scoring),
            Field::Dice => choice(self.dice),
            Field::Seed => entry("a fresh one", "a seed always gives the same dice"),
            Field::List => entry("such as 6,1,3", "the dice, in order"),
            Field::Speed => choice(speed),
        }
    }

    /// The house rules as they are filled in.
    pub fn house(&self) -> Result<HouseRules, Mistake> {
        let number = |field: Field, limit: &Limit| {
            let usual = self.entry(field, Speed::default()).value;
            limit.parse(self.text(field).unwrap_or(&usual)).map_err(|error| field.mistake(error))
        };
        match self.kind {
            GameKind::TwentyOne => {
                use rules::twenty_one::Rules;
                let rules = Rules::new(
                    number(Field::Target, &Rules::TARGET)?,
                    number(Field::Passes, &Rules::PASSES)?,
                );
                rules.map(HouseRules::TwentyOne).map_err(|error| Field::Target.mistake(error))
            }
            GameKind::WildWest => {
                use rules::wild_west::Rules;
                let rules = Rules::new(number(Field::Lives, &Rules::LIVES)?, self.scoring);
                rules.map(HouseRules::WildWest).map_err(|error| Field::Lives.mistake(error))
            }
        }
    }

    pub fn settings(&self) -> Result<Settings, Mistake> {
        match self.house()? {
            HouseRules::TwentyOne(rules) => {
                let names = [self.name(Seat::FIRST)?, self.name(Seat::SECOND)?];
                let dice = self.dice_source()?;
                Ok(Settings::TwentyOne(TwentyOneSettings {
                    names,
                    bot: self.bot,
                    bot_seat: Seat::SECOND,
                    rules,
                    dice,
                }))
            }
            HouseRules::WildWest(rules) => {
                let headcount =
                    self.text(Field::Players).unwrap_or(&self.usual_headcount()).parse();
                let headcount: Headcount =
                    headcount.map_err(|error| Field::Players.mistake(error))?;
                let names: Result<Vec<Name>, _> = self.list(Field::Names).map(str::parse).collect();
                let names = names.map_err(|error| Field::Names.mistake(error))?;
                wild_west::TooManyNames::check(&names, &headcount)
                    .map_err(|error| Field::Names.mistake(error))?;
                let dice = self.dice_source()?;
                Ok(Settings::WildWest(WildWestSettings {
                    headcount,
                    names,
                    rules,
                    takes_turns: false,
                    dice,
                }))
            }
        }
    }

    pub fn name(&self, seat: Seat) -> Result<Name, Mistake> {
        let field = Field::Name(seat);
        self.text(field).unwrap_or_default().parse().map_err(|error| field.mistake(error))
    }

    fn dice_source(&self) -> Result<Option<DiceSource>, Mistake> {
        match self.dice {
            DiceKind::Real => Ok(Some(DiceSource::Real(Vec::new()))),
            DiceKind::Rolled => {
                let seed = self
                    .text(Field::Seed)
                    .map(|seed| seed.parse().map(DiceSource::Seed))
                    .transpose();
                seed.map_err(|_| {
                    Field::Seed.mistake("the seed must be a whole number of up to 19 digits")
                })
            }
            DiceKind::Listed => {
                match self.list(Field::List).map(str::parse).collect::<Result<Vec<Die>, _>>() {
                    Ok(dice) if dice.is_empty() => {
                        Err(Field::List.mistake("list the dice, with commas between them"))
                    }
                    Ok(dice) => Ok(Some(DiceSource::Listed(dice))),
                    Err(error) => Err(Field::List.mistake(error)),
                }
            }
        }
    }

    /// Names alone set the number of players.
    fn usual_headcount(&self) -> String {
        match self.list(Field::Names).count() {
            0 => Headcount::USUAL.to_owned(),
            names => names.to_string(),
        }
    }

    /// What a field holds, unless it is blank.
    fn text(&self, field: Field) -> Option<&str> {
        self.input(field).map(|input| input.value().trim()).filter(|text| !text.is_empty())
    }

    fn list(&self, field: Field) -> impl Iterator<Item = &str> {
        self.text(field).unwrap_or_default().split_terminator(',')
    }
}
