//! The back of the stage: players against the wall, and their names on the rail.

use ratatui::{
    buffer::Buffer,
    layout::{Rect, Size},
    widgets::Widget,
};

use super::{
    character::{Character, Roster},
    lives::Lives,
    plates::{Plate, Plates},
    portrait::{Portrait, Pose},
    room::{Rail, Wall, draw_light},
};
use crate::{
    session::Settings,
    tui::{
        fit::{self, Rows},
        paint::{Theme, palette},
    },
};

pub struct SeatView {
    pub character: Character,
    pub pose: Pose,
    pub plate: Plate,
    /// Below the name.
    pub lives: Option<Lives>,
}

impl SeatView {
    pub fn new(character: Character, pose: Pose, plate: Plate) -> Self {
        Self { character, pose, plate, lives: None }
    }
}

/// The wall takes whatever rows the names and the lives leave.
pub struct Lineup {
    pub seats: Vec<SeatView>,
    pub rows: Rows,
    pub progress: f32,
    pub theme: Theme,
}

impl Lineup {
    /// Only the wall.
    pub fn empty(theme: Theme) -> Self {
        Self { seats: Vec::new(), rows: Rows::default(), progress: 1.0, theme }
    }

    /// As many of a game's players as have room. Without their portraits they take none.
    pub fn onlookers(settings: &Settings, room: Size, theme: Theme) -> Self {
        let count = settings.seats().min(fit::most_seats(room.width));
        let rows = Rows::seated(room, count, &fit::ONLOOKERS, theme);
        if rows.wall == 0 {
            return Self::empty(theme);
        }
        let calm = |character| SeatView::new(character, Pose::Calm, Plate::Plain);
        let seats = Roster::new(settings).first(count).map(calm).collect();
        Self { seats, rows, progress: 1.0, theme }
    }

    /// The side of a portrait in pixels, and the rows by which the back rank stands higher.
    fn portrait_size(&self, column: Size) -> (u16, u16) {
        if !self.rows.has_two_ranks {
            return (Portrait::size_within(column), 0);
        }
        // Shoulders and brims may overlap, but faces must not.
        let height = (column.height * 2 / 3).max(4).min(column.height);
        let side = Portrait::size_within(Size::new((2 * column.width).saturating_sub(2), height));
        (side, (side / 4).min(column.height.saturating_sub(side / 2)))
    }

    fn draw_people(&self, wall: Rect, columns: &[Rect], buf: &mut Buffer) {
        let width = columns.first().map_or(0, |column| column.width);
        let (side, rise) = self.portrait_size(Size::new(width, wall.height));
        Wall { seats: columns.len(), hidden: side, scale: side / 12 }.render(wall, buf);
        let place = |index: usize| {
            let column = wall.intersection(columns[index]);
            if !self.rows.has_two_ranks {
                return column;
            }
            let width = Portrait::columns_for(side);
            let x = (column.x + column.width / 2).saturating_sub(width / 2);
            Rect { x, width, ..column }.clamp(wall)
        };
        for (index, seat) in self.seats.iter().enumerate() {
            match seat.plate {
                Plate::Turn => draw_light(place(index), buf, side, palette::LAMPLIGHT),
                Plate::Losing => draw_light(place(index), buf, side, palette::DARK_BLOOD),
                _ => {}
            }
        }
        for (first, raised) in [(0, rise), (1, 0)] {
            for (index, seat) in self.seats.iter().enumerate().skip(first).step_by(2) {
                let SeatView { character, pose, .. } = seat;
                Portrait { character, pose: *pose, progress: self.progress, raised }
                    .render(place(index), buf);
            }
        }
    }
}

impl Widget for Lineup {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let columns = fit::columns(area, self.seats.len());
        let theme = self.theme;
        let [wall, names, counters] = self.rows.split_lineup(area);
        if !wall.is_empty() && theme.is_painted() {
            self.draw_people(wall, &columns, buf);
        }
        Rail(theme).render(names, buf);
        let players = self.seats.iter().map(|seat| (&seat.character, seat.plate)).collect();
        let ranks = if self.rows.has_two_ranks { 2 } else { 1 };
        Plates { players, columns: &columns, ranks, theme }.render(names, buf);
        for (seat, column) in self.seats.iter().zip(columns) {
            seat.lives.inspect(|lives| lives.draw(counters.intersection(column), buf, theme));
        }
    }
}
