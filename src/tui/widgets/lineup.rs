//! The far side of the table: players against the wall, and their names on the rail.

use ratatui::prelude::*;

use super::{BigText, Lives, Player, Portrait, Pose, Roster, Wall, text};
use crate::session::settings::Settings;
use crate::session::twenty_one::{SEATS, name_or_default};
use crate::tui::paint::palette::{BLOOD, DARK_WOOD, DIM, IVORY, NIGHT, WOOD};
use crate::tui::paint::{Canvas, Theme};
use crate::{Seat, rules::bot::Bot, text::Named};

/// What a nameplate says of its player.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Plate {
    #[default]
    Plain,
    Turn,
    Losing,
    Winner,
    Out,
}

pub struct SeatView {
    pub player: Player,
    pub pose: Pose,
    pub plate: Plate,
    pub lives: Option<Lives>,
}

impl SeatView {
    pub fn new(player: Player, pose: Pose, plate: Plate) -> Self {
        Self { player, pose, plate, lives: None }
    }

    pub fn bots(pose: Pose) -> Vec<Self> {
        let (names, bots): (Vec<_>, Vec<_>) =
            Bot::ALL.iter().map(|&bot| (bot.player_name(), Some(bot))).unzip();
        Self::first(&Roster::new(&names, &bots), bots.len(), pose)
    }

    /// As many of a table's players as have room against a wall.
    pub fn at_table(table: &Settings, wall: Rect) -> Vec<Self> {
        match table {
            Settings::TwentyOne(game) => {
                let bots = SEATS.map(|seat| game.bot_at(seat));
                let names = SEATS.map(|seat| {
                    name_or_default(&game.names[seat.index()], seat, game.bot_at(seat))
                });
                Self::first(&Roster::new(&names, &bots), SEATS.len(), Pose::Calm)
            }
            Settings::WildWest(game) => {
                let count = game.headcount.players().min((wall.width / Lineup::SEAT_WIDTH).into());
                Self::first(
                    &Roster::new(&game.names[..count.min(game.names.len())], &[]),
                    count,
                    Pose::Calm,
                )
            }
        }
    }

    fn first(roster: &Roster, count: usize, pose: Pose) -> Vec<Self> {
        (0..count)
            .map(|index| Self::new(roster.player(Seat::at(index)), pose, Plate::Plain))
            .collect()
    }
}

/// The wall takes whatever rows the names and the lives leave.
pub struct Lineup {
    pub seats: Vec<SeatView>,
    pub name_rows: u16,
    /// With none, the lives stand beside the names.
    pub lives_rows: u16,
    pub progress: f32,
    pub theme: Theme,
}

impl Lineup {
    /// The narrowest seat that has room for a portrait and a short name.
    pub const SEAT_WIDTH: u16 = 9;

    /// A still one, with one row of names.
    pub fn of(seats: Vec<SeatView>, theme: Theme) -> Self {
        Self { seats, name_rows: 1, lives_rows: 0, progress: 1.0, theme }
    }

    /// The part of an area that belongs to one of so many seats.
    pub fn column(area: Rect, nth: usize, seats: usize) -> Rect {
        let edge = |nth: usize| area.x + (usize::from(area.width) * nth / seats) as u16;
        Rect { x: edge(nth), width: edge(nth + 1) - edge(nth), ..area }
    }

    fn draw_name(&self, seat: &SeatView, area: Rect, buf: &mut Buffer) {
        let own = seat.player.colour.light;
        let (mark, ink, paper) = match seat.plate {
            Plate::Plain => ("", own, NIGHT),
            Plate::Turn => ("▶ ", NIGHT, own),
            Plate::Losing => ("✗ ", IVORY, BLOOD),
            Plate::Winner => ("★ ", NIGHT, own),
            Plate::Out => ("", DIM, NIGHT),
        };
        let room = Size::new(area.width.saturating_sub(3), area.height);
        let letters = BigText::new(&seat.player.name, ink, self.theme);
        if let Some(size) = letters.size_within(room) {
            let plate = area.centered_horizontally(Constraint::Length(size.width + 2));
            Canvas::new(buf, plate).clear(paper);
            return letters.render(area.centered_horizontally(Constraint::Length(size.width)), buf);
        }

        let lives =
            seat.lives.filter(|_| self.lives_rows == 0).map(|lives| lives.line(area.width / 3));
        let room = usize::from(area.width)
            .saturating_sub(lives.as_ref().map_or(0, |lives| lives.width() + 1));
        // In a narrow seat the mark and the margins give way to the name.
        let name = &seat.player.name;
        let wordings = [format!(" {mark}{name} "), format!("{}{name}", mark.trim())];
        let label =
            wordings.iter().find(|label| text::width(label) <= room).unwrap_or(&wordings[1]);
        let mut line = Line::from(text::shorten(label, room).fg(ink).bg(paper).bold());
        if let Some(lives) = lives {
            line.extend(lives.spans.into_iter().chain([" ".into()]).map(|span| span.bg(NIGHT)));
        }
        line.centered().render(area.centered_vertically(Constraint::Length(1)), buf);
    }
}

impl Widget for Lineup {
    fn render(self, area: Rect, buf: &mut Buffer) {
        use Constraint::{Fill, Length};
        let [wall, names, lives] = area.layout(&Layout::vertical([
            Fill(1),
            Length(self.name_rows),
            Length(self.lives_rows),
        ]));
        let count = self.seats.len();
        // All get the size that fits the narrowest seat.
        let room = Size::new(wall.width / count.max(1) as u16, wall.height);
        let seat_width = Portrait::size_within(room);
        if self.theme.is_painted() {
            Wall { seats: count, seat_width, scale: seat_width / 12 }.render(wall, buf);
            let mut rail = Canvas::new(buf, names);
            rail.clear(DARK_WOOD);
            rail.fill(0, 0, names.width.into(), 1, WOOD);
        }
        for (nth, seat) in self.seats.iter().enumerate() {
            let column = |area| Self::column(area, nth, count);
            if self.theme.is_painted() {
                let portrait =
                    Portrait { player: &seat.player, pose: seat.pose, progress: self.progress };
                portrait.render(Rect { width: room.width, ..column(wall) }, buf);
            }
            self.draw_name(seat, column(names), buf);
            match seat.lives {
                Some(left) if self.theme.ascii => {
                    left.render(Rect { height: lives.height.min(1), ..column(lives) }, buf)
                }
                Some(left) => left.render(column(lives), buf),
                None => {}
            }
        }
    }
}
