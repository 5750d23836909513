//! The far side of the table: players against the wall, and their names on the rail.

use clap::ValueEnum;
use ratatui::prelude::*;

use super::{BigText, Finish, Lives, Parts, Player, Portrait, Pose, Roster, Wall, text};
use crate::session::settings::Settings;
use crate::session::twenty_one::SEATS;
use crate::tui::paint::palette::{
    BLOOD, DARK_BLOOD, DARK_WOOD, DIM, IVORY, LAMPLIGHT, NIGHT, WOOD,
};
use crate::tui::paint::{Canvas, Theme};
use crate::{Seat, rules::bot::Bot};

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
            Bot::value_variants().iter().map(|&bot| (bot.player_name(), Some(bot))).unzip();
        Self::first(&Roster::new(&names, &bots), bots.len(), pose)
    }

    /// As many of a table's players as have room against a wall.
    pub fn at_table(table: &Settings, wall: Rect) -> Vec<Self> {
        match table {
            Settings::TwentyOne(game) => {
                let bots = SEATS.map(|seat| game.bot_at(seat));
                let names = game.names_or_defaults();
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

    /// The mark, the ink and the paper of the nameplate.
    fn plate_style(&self) -> (&'static str, Color, Color) {
        let own = self.player.colour.light;
        match self.plate {
            Plate::Plain => ("", own, NIGHT),
            Plate::Turn => ("▶ ", NIGHT, own),
            Plate::Losing => ("✗ ", IVORY, BLOOD),
            Plate::Winner => ("★ ", NIGHT, own),
            Plate::Out => ("", DIM, NIGHT),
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
    /// `None` leaves it to the height of the area.
    pub name_rows: Option<u16>,
    /// With none, the lives stand beside the names.
    pub lives_rows: u16,
    pub progress: f32,
    pub theme: Theme,
}

impl Lineup {
    /// The narrowest seat that has room for a portrait and a short name.
    pub const SEAT_WIDTH: u16 = 9;

    /// A still one, without lives.
    pub fn of(seats: Vec<SeatView>, theme: Theme) -> Self {
        Self { seats, name_rows: None, lives_rows: 0, progress: 1.0, theme }
    }

    /// The part of an area that belongs to one of so many seats. All are equally wide.
    pub fn column(area: Rect, nth: usize, seats: usize) -> Rect {
        let (x, width) = (usize::from(area.width) * nth / seats, usize::from(area.width) / seats);
        Rect { x: area.x + x as u16, width: width as u16, ..area }
    }

    /// A name as it fits in pixel letters, and the cells that it takes. A long one is abbreviated.
    fn big_name(&self, name: &str, room: Size) -> Option<(String, Size)> {
        let cuts = name
            .char_indices()
            .skip(3)
            .take(20)
            .map(|(end, _)| format!("{}.", name[..end].trim_end()));
        let finish = Finish::Plate { ink: IVORY, paper: NIGHT };
        let size = |text: &str| BigText { text, finish, theme: self.theme }.size_within(room);
        cuts.chain([name.to_owned()]).filter_map(|text| size(&text).map(|size| (text, size))).last()
    }

    fn draw_name(&self, seat: &SeatView, area: Rect, buf: &mut Buffer) {
        let (mark, ink, paper) = seat.plate_style();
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
        line.centered().render(area.middle_rows(1), buf);
    }
}

impl Widget for Lineup {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let [rest, lives] = area.split_bottom(self.lives_rows);
        let [wall, names] =
            rest.split_bottom(self.name_rows.unwrap_or(if area.height < 24 { 1 } else { 5 }));
        let count = self.seats.len();
        let room = Size::new(wall.width / count.max(1) as u16, wall.height);
        let seat_width = Portrait::size_within(room);
        if self.theme.is_painted() {
            Wall { seats: count, seat_width, scale: seat_width / 12 }.render(wall, buf);
            let mut rail = Canvas::new(buf, names);
            rail.clear(DARK_WOOD);
            rail.fill(0, 0, names.width.into(), 1, WOOD);
        }
        // All get the letters that fit the longest name.
        let plate = Size::new(room.width.saturating_sub(1), names.height);
        let heights = self.seats.iter().filter_map(|seat| self.big_name(&seat.player.name, plate));
        let plate =
            Size { height: heights.map(|(_, size)| size.height).min().unwrap_or(0), ..plate };

        for (nth, seat) in self.seats.iter().enumerate() {
            let column = |area| Self::column(area, nth, count);
            if self.theme.is_painted() {
                let place = column(wall);
                match seat.plate {
                    Plate::Turn => draw_light(place, buf, seat_width, LAMPLIGHT),
                    Plate::Losing => draw_light(place, buf, seat_width, DARK_BLOOD),
                    _ => {}
                }
                Portrait { player: &seat.player, pose: seat.pose, progress: self.progress }
                    .render(place, buf);
            }
            match self.big_name(&seat.player.name, plate) {
                Some((text, size)) => {
                    let (_, ink, paper) = seat.plate_style();
                    let letters = BigText {
                        text: &text,
                        finish: Finish::Plate { ink, paper },
                        theme: self.theme,
                    };
                    letters.render(
                        column(names).middle_columns(size.width).middle_rows(size.height),
                        buf,
                    );
                }
                None => self.draw_name(seat, column(names), buf),
            }
            if let Some(left) = seat.lives {
                left.draw(column(lives), buf, self.theme);
            }
        }
    }
}

/// A beam from above, on the wall behind a portrait of this size.
fn draw_light(area: Rect, buf: &mut Buffer, size: i32, colour: Color) {
    let canvas = &mut Canvas::new(buf, area).scaled(size / 12);
    let (middle, height, size) = (canvas.width() / 2, canvas.height(), size.min(12));
    for y in 0..height {
        let reach = size / 2 + y * size / 4 / height;
        canvas.fill(middle - reach, y, 2 * reach, 1, colour);
    }
}
