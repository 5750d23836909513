//! The far side of the table: players against the wall, and their names on the rail.

use ratatui::{
    buffer::Buffer,
    layout::{Constraint::Length, Margin, Rect, Size},
    style::{Color, Stylize},
    text::Line,
    widgets::Widget,
};

use super::{
    big_text::{BigText, Finish},
    cells::cell_width,
    character::{Character, Roster},
    lives::Lives,
    portrait::{Portrait, Pose},
    room::{Rail, Wall},
};
use crate::{
    session::Settings,
    text::fold::plain_capitals,
    tui::{
        fit,
        fit::Rows,
        paint::{Canvas, Theme, palette},
    },
};

/// No plate is wide enough for more of a name than this, unless it has room for all of it.
const LONGEST_START: usize = 20;

/// What a nameplate says of its player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Plate {
    Plain,
    Turn,
    Losing,
    Winner,
    Out,
}

/// What stands below a name.
pub enum Counter {
    None,
    Lives(Lives),
    Words(String),
}

pub struct SeatView {
    pub character: Character,
    pub pose: Pose,
    pub plate: Plate,
    pub counter: Counter,
}

impl SeatView {
    pub fn new(character: Character, pose: Pose, plate: Plate) -> Self {
        Self { character, pose, plate, counter: Counter::None }
    }

    /// As many of a table's players as have room against a wall.
    pub fn at_table(table: &Settings, width: u16) -> Vec<Self> {
        let count = table.seats().min((width / fit::SEAT_WIDTH).into());
        let roster = Roster::new(table.players());
        roster
            .first(count)
            .map(|character| Self::new(character, Pose::Calm, Plate::Plain))
            .collect()
    }

    /// The mark, the ink and the paper of the nameplate.
    fn plate_style(&self) -> (&'static str, Color, Color) {
        let own = self.character.colour.light;
        match self.plate {
            Plate::Plain => ("", own, palette::NIGHT),
            Plate::Turn => ("▶", palette::NIGHT, own),
            Plate::Losing => ("✗", palette::IVORY, palette::BLOOD),
            Plate::Winner => ("★", palette::NIGHT, own),
            Plate::Out => ("", palette::DIM, palette::NIGHT),
        }
    }
}

/// The wall takes whatever rows the names and the counters leave.
pub struct Lineup {
    pub seats: Vec<SeatView>,
    pub rows: Rows,
    pub progress: f32,
    pub theme: Theme,
}

impl Lineup {
    pub fn still(seats: Vec<SeatView>, rows: Rows, theme: Theme) -> Self {
        Self { seats, rows, progress: 1.0, theme }
    }

    /// What a plate may say, the best first. Each of these tells its player from all the others.
    fn wordings(&self, Character { seat, name, is_named, .. }: &Character) -> Vec<String> {
        let names: Vec<_> =
            self.seats.iter().map(|other| plain_capitals(&other.character.name)).collect();
        let starts =
            name.char_indices().take(LONGEST_START).skip(3).map(|(end, _)| name[..end].trim_end());
        let starts: Vec<&str> = starts.collect();

        let mut wordings = Vec::new();
        let whole = plain_capitals(name);
        if names.iter().filter(|&other| *other == whole).count() == 1 {
            wordings.push(name.clone());
        }
        if !is_named {
            wordings.push(format!("P{seat}"));
            return wordings;
        }
        let is_own = |start: &&&str| {
            let start = plain_capitals(start);
            names.iter().filter(|other| other.starts_with(&start)).count() == 1
        };
        wordings.extend(starts.iter().rev().filter(is_own).map(|start| format!("{start}.")));
        wordings.push(format!("{seat} {name}"));
        wordings.extend(starts.iter().rev().map(|start| format!("{seat} {start}.")));
        wordings
    }

    /// The best wording that fits in pixel letters, and the rows that it takes.
    fn big_name(&self, seat: &SeatView, room: Size) -> Option<(String, u16)> {
        let finish = Finish::Plate { ink: palette::IVORY, paper: palette::NIGHT };
        self.wordings(&seat.character).into_iter().find_map(|text| {
            let size = BigText { text: &text, finish, theme: self.theme }.size_within(room)?;
            Some((text, size.height))
        })
    }

    fn small_name(&self, seat: &SeatView, width: u16) -> Line<'static> {
        let (mark, ink, paper) = seat.plate_style();
        // A column is kept for the mark, so that a plate reads the same with it and without.
        let room = usize::from(width) - 1;
        let mut wordings = self.wordings(&seat.character).into_iter();
        let name = wordings.find(|name| cell_width(name) <= room);
        let name = name.unwrap_or(format!("P{}", seat.character.seat));
        let label = match room - cell_width(&name) {
            0..3 => format!("{mark:1}{name}"),
            _ if mark.is_empty() => format!(" {name} "),
            _ => format!(" {mark} {name} "),
        };
        label.fg(ink).bg(paper).bold().into()
    }

    fn draw_portrait(&self, seat: &SeatView, area: Rect, buf: &mut Buffer) {
        match seat.plate {
            Plate::Turn => draw_light(area, buf, palette::LAMPLIGHT),
            Plate::Losing => draw_light(area, buf, palette::DARK_BLOOD),
            _ => {}
        }
        Portrait { character: &seat.character, pose: seat.pose, progress: self.progress }
            .render(area, buf);
    }
}

impl Widget for Lineup {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let columns = fit::columns(area, self.seats.len());
        let theme = self.theme;
        let [wall, names, counters] = self.rows.split_lineup(area);
        let width = columns.first().map_or(0, |column| column.width);
        let side = Portrait::size_within(Size::new(width, wall.height));
        Wall { seats: columns.len(), hidden: side, scale: side / 12 }.render(wall, buf);
        Rail(theme).render(names, buf);

        // All get the letters that fit the longest name.
        let room = Size::new(width.saturating_sub(1), names.height);
        let big_names: Vec<_> = self.seats.iter().map(|seat| self.big_name(seat, room)).collect();
        let height = big_names.iter().flatten().map(|&(_, height)| height).min().unwrap_or(0);
        for ((seat, big_name), column) in self.seats.iter().zip(big_names).zip(columns) {
            self.draw_portrait(seat, wall.intersection(column), buf);
            let plate = names.intersection(column);
            let (_, ink, paper) = seat.plate_style();
            match big_name {
                Some((text, _)) => {
                    BigText { text: &text, finish: Finish::Plate { ink, paper }, theme }
                        .render(plate.centered(Length(room.width), Length(height)), buf)
                }
                None => self
                    .small_name(seat, width)
                    .centered()
                    .render(plate.centered_vertically(Length(1)), buf),
            }
            let counter = counters.intersection(column);
            match &seat.counter {
                Counter::None => {}
                Counter::Lives(lives) => lives.draw(counter, buf, theme),
                Counter::Words(text) => {
                    BigText { text, finish: Finish::Flat(palette::IVORY), theme }
                        .render(counter.inner(Margin::new(2, 0)), buf)
                }
            }
        }
    }
}

/// A beam from above, on the wall behind a portrait.
fn draw_light(area: Rect, buf: &mut Buffer, colour: Color) {
    let side = Portrait::size_within(area.as_size());
    let canvas = &mut Canvas::new(buf, area).scaled(side / 12);
    let middle = canvas.width() / 2;
    let height = canvas.height();
    let side = i32::from(side.min(12));
    for y in 0..height {
        let reach = side / 2 + y * side / 4 / height;
        canvas.fill(middle - reach, y, 2 * reach, 1, colour);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::session::Player;

    /// The shape of each plate, without its colours.
    fn plates(names: &[&str], count: usize, size: Size) -> Vec<Vec<(String, bool)>> {
        let theme = Theme { colours: crate::platform::ColourDepth::TrueColour, ascii: false };
        let player = |name: &&str| Player { name: name.parse().unwrap(), bot: None };
        let roster = Roster::new(names.iter().map(player).collect());
        let seats = roster.first(count).map(|who| SeatView::new(who, Pose::Calm, Plate::Plain));
        let rows = Rows { names: size.height, ..Rows::default() };
        let mut buf = Buffer::empty(size.into());
        Lineup::still(seats.collect(), rows, theme).render(buf.area, &mut buf);
        let shape = |at| {
            (
                buf[at].symbol().to_owned(),
                palette::SEAT_COLOURS.iter().any(|own| own.light == buf[at].bg),
            )
        };
        fit::columns(buf.area, count)
            .iter()
            .map(|plate| plate.positions().map(shape).collect())
            .collect()
    }

    #[test]
    fn no_two_plates_read_alike() {
        let tables: [&[&str]; 5] = [
            &[],
            &["Christopher", "Christophe", "Christina", "Christine", "Chris"],
            &["Sam", "sam", "SAM", "Sam"],
            &["José", "Jose", "Player 4", ""],
            &["李雷李雷李雷李雷甲", "李雷李雷李雷李雷乙"],
        ];
        for width in [40, 71, 80, 88, 110, 120, 150, 200] {
            for count in 2..=usize::from(width / fit::SEAT_WIDTH).min(12) {
                for (names, height) in
                    tables.iter().flat_map(|names| [1, 4, 5, 7].map(|height| (names, height)))
                {
                    let plates = plates(names, count, Size::new(width, height));
                    let different: std::collections::HashSet<_> = plates.iter().collect();
                    assert_eq!(different.len(), count, "{names:?}, {count} in {width}x{height}");
                }
            }
        }
    }
}
