//! Who sits where, and what they look like.

use crate::{
    Name, Seat,
    rules::bot::Bot,
    session::{GameKind, Player, Settings},
    text::cells::{MOST_COMPARED, drawable, shorten_among},
    tui::paint::{
        palette::{self, Shaded},
        scatter,
    },
};

/// A name in a caption is cut to this many cells.
const SHORT_NAME: usize = 14;

/// A player as they are drawn.
pub struct Character {
    pub seat: Seat,
    pub name: String,
    pub is_named: bool,
    pub colour: Shaded,
    /// Picks the hat, the hair and the rest. A name always gets the same.
    pub looks: u32,
    pub bot: Option<Bot>,
}

impl Character {
    pub fn stranger(seat: Seat) -> Self {
        Self {
            seat,
            name: format!("Player {seat}"),
            is_named: false,
            colour: palette::SEAT_COLOURS[seat.index() % palette::SEAT_COLOURS.len()],
            looks: scatter(seat.index() as u32),
            bot: None,
        }
    }
}

/// The players at one table, each of the first twelve in a colour of their own. After those the
/// colours come round again, so neighbours always differ.
pub struct Roster {
    players: Vec<Player>,
    /// The first ones, as they are drawn.
    pub names: Vec<String>,
    colours: [Shaded; palette::SEAT_COLOURS.len()],
}

impl Roster {
    pub fn new(settings: &Settings) -> Self {
        let players = settings.players();
        let names =
            players.iter().take(MOST_COMPARED).map(|who| drawable(who.name.as_str())).collect();
        let mut roster = Self { players, names, colours: palette::SEAT_COLOURS };
        // Seats choose in order, so that a latecomer changes nobody's colour. The two of Twenty One
        // swap seats after each game, so they have an order of their own.
        let mut seats: Vec<_> = roster.first(palette::SEAT_COLOURS.len()).collect();
        if settings.kind() == GameKind::TwentyOne {
            seats[..settings.seats()].sort_by_key(|seat| seat.looks);
        }
        let mut free = palette::SEAT_COLOURS.map(Some);
        for Character { seat, is_named, looks, colour, .. } in seats {
            let wish = if is_named { looks as usize % palette::FAVOURITES } else { 0 };
            let favourites =
                (wish..wish + palette::FAVOURITES).map(|index| index % palette::FAVOURITES);
            let mut choices = favourites.chain(palette::FAVOURITES..free.len());
            roster.colours[seat.index()] =
                choices.find_map(|index| free[index].take()).unwrap_or(colour);
        }
        roster
    }

    pub fn character(&self, seat: Seat) -> Character {
        let stranger = Character { colour: self.colour(seat), ..Character::stranger(seat) };
        match self.players.get(seat.index()) {
            Some(Player { name, bot, .. }) if !name.is_blank() => Character {
                name: drawable(name.as_str()),
                is_named: true,
                looks: looks_of(name),
                bot: *bot,
                ..stranger
            },
            _ => stranger,
        }
    }

    pub fn first(&self, count: usize) -> impl Iterator<Item = Character> {
        (0..count).map(|index| self.character(Seat::at(index)))
    }

    pub fn colour(&self, seat: Seat) -> Shaded {
        self.colours[seat.index() % self.colours.len()]
    }

    pub fn short_name(&self, seat: Seat) -> String {
        shorten_among(&self.character(seat).name, &self.names, SHORT_NAME)
    }
}

/// Unlike the standard hasher, this stays the same from release to release.
fn looks_of(name: &Name) -> u32 {
    name.key().bytes().fold(21, |looks, byte| scatter(looks ^ u32::from(byte)))
}
