//! The standings as a table, in as many panels side by side as keep everyone in view.

use ratatui::{
    buffer::Buffer,
    layout::{Constraint, Rect},
    style::{Color, Stylize},
    text::Line,
    widgets::{Row, Table, Widget},
};

use super::{
    cells::{cell_width, shorten},
    panel::Panel,
};
use crate::{
    session::GameKind,
    standings::{Score, Standing},
    text::words::{grouped, ordinal},
    tui::{fit, paint::palette},
};

/// A longer list is spread over panels, to leave rows for the podium.
const SHORT_LIST: usize = 6;
/// A panel takes this, and its longest name.
const FIGURES_WIDTH: u16 = 26;
/// A longer name is cut before it costs a panel.
const LONGEST_NAME: usize = 24;
/// The names stand under `Tonight` or `All time`.
const HEADING_WIDTH: usize = 8;
/// The top rows stand for all in choosing the layout.
const ROWS_MEASURED: usize = 100;
/// From this width on, the games have their whole names and scores.
const ROOMY: u16 = 54;

pub struct ScoreTable<'a> {
    pub rows: &'a [Standing],
    pub selected: usize,
    pub panel: Panel,
    pub colour_of: &'a dyn Fn(&Standing) -> Color,
}

impl ScoreTable<'_> {
    /// How many panels stand side by side, if one may be so `long`, and how long they then are.
    fn shape(rows: &[Standing], width: u16, long: usize) -> (usize, usize) {
        let names = rows.iter().take(ROWS_MEASURED).map(|row| cell_width(&row.label()));
        let least = FIGURES_WIDTH + names.fold(HEADING_WIDTH, usize::max).min(LONGEST_NAME) as u16;
        let panels = rows.len().div_ceil(long.max(1)).min((width / least).into()).max(1);
        (panels, rows.len().div_ceil(panels))
    }

    /// The rows of text in which it could show everyone.
    pub fn height(rows: &[Standing], width: u16) -> usize {
        Self::shape(rows, width, SHORT_LIST).1
    }

    /// How many panels there are, and how many people each has in view.
    pub fn page(rows: &[Standing], panel: &Panel, area: Rect) -> (usize, usize) {
        let height = usize::from(panel.inner(area).height);
        let (panels, length) = Self::shape(rows, area.width, height);
        (panels, length.min(height).max(1))
    }

    /// The rows of the panel that begins with this one.
    fn rows_from(&self, first: usize, length: usize) -> &[Standing] {
        self.rows.get(first..).and_then(|rest| rest.chunks(length).next()).unwrap_or_default()
    }

    fn draw_panel(
        &self,
        area: Rect,
        buf: &mut Buffer,
        first: usize,
        length: usize,
        has_stars: bool,
    ) {
        let inner = self.panel.inner(area);
        let rows = self.rows_from(first, length);
        let Columns { place_width, name_width, room, widths } = Columns::of(rows, inner.width);

        let row = |(index, row): (usize, &Standing)| {
            let mark = if index == self.selected { "▶" } else { " " };
            let name = shorten(&row.label(), room.into());
            let gap = " ".repeat(name_width + 2 - cell_width(&name).min(name_width));
            let stars = if has_stars { gap + &"★".repeat(row.wins()) } else { String::new() };
            let [total, twenty_one, wild_west] = figures(row, inner.width);
            Row::new([
                Line::from(format!("{mark}{:>place_width$}", place(row))).fg(palette::GOLD).bold(),
                Line::from_iter([name.fg((self.colour_of)(row)).bold(), stars.fg(palette::GOLD)]),
                Line::from(total).fg(palette::IVORY).bold().right_aligned(),
                Line::from(twenty_one).right_aligned(),
                Line::from(wild_west).right_aligned(),
            ])
        };
        let [total, twenty_one, wild_west] =
            headings(inner.width).map(|heading| Line::from(heading).right_aligned());
        let headings = Row::new([
            Line::default(),
            self.panel.title.as_str().into(),
            total,
            twenty_one,
            wild_west,
        ]);
        let columns =
            [place_width as u16 + 1, room].into_iter().chain(widths).map(Constraint::Length);
        let table = Table::new((first..).zip(rows).map(row), columns)
            .header(headings.fg(palette::GOLD).bold());
        self.panel.draw_table(area, buf, table, inner.width);
    }
}

impl Widget for ScoreTable<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let (panels, length) = Self::page(self.rows, &self.panel, area);
        let page = panels * length;
        let top = (self.selected / page * page).min(self.rows.len().saturating_sub(page));
        let area = if panels == 1 { fit::text_column(area) } else { area };
        let columns = fit::columns(area, panels);
        let in_view = (top..).step_by(length).take(panels);
        // A star for each win, if every panel that has a winner has room for all of theirs.
        let width = self.panel.inner(columns[0]).width;
        let has_stars = (0..ROWS_MEASURED).step_by(length).chain(in_view.clone()).all(|first| {
            let rows = self.rows_from(first, length);
            let Columns { name_width, room, .. } = Columns::of(rows, width);
            let wins = rows.first().map_or(0, Standing::wins);
            wins == 0 || name_width + 2 + wins <= room.into()
        });
        for (first, &column) in in_view.zip(&columns) {
            self.draw_panel(column, buf, first, length, has_stars);
        }
        if let Some(&last) = columns.last() {
            self.panel.draw_scrollbar(
                last,
                buf,
                top.div_ceil(panels),
                self.rows.len().div_ceil(panels),
            );
        }
    }
}

/// How a panel shares out its width.
struct Columns {
    place_width: usize,
    /// Of the longest name.
    name_width: usize,
    /// For a name and its stars.
    room: u16,
    /// Of the figures.
    widths: [u16; 3],
}

impl Columns {
    fn of(rows: &[Standing], width: u16) -> Self {
        let widths = [0, 1, 2].map(|column| {
            let lengths = rows.iter().map(|row| figures(row, width)[column].len());
            lengths.fold(headings(width)[column].len(), usize::max) as u16
        });
        let place_width = rows.iter().map(|row| place(row).len()).fold(3, usize::max);
        let name_width = rows.iter().map(|row| cell_width(&row.label())).max().unwrap_or(0);
        let room = width.saturating_sub(place_width as u16 + 5 + widths.iter().sum::<u16>());
        // The figures stand further apart where the names can spare the room.
        let air = (room.saturating_sub(name_width.max(HEADING_WIDTH) as u16) / 3)
            .min(if width >= ROOMY { 3 } else { 1 });
        Self {
            place_width,
            name_width,
            room: room - 3 * air,
            widths: widths.map(|width| width + air),
        }
    }
}

fn headings(width: u16) -> [&'static str; 3] {
    if width >= ROOMY { ["Won", "Twenty One", "Wild West"] } else { ["Won", "21", "West"] }
}

fn figures(row: &Standing, width: u16) -> [String; 3] {
    let of_game = |kind| match row.score(Some(kind)) {
        Score { played: 0, .. } => "-".to_owned(),
        score if width >= ROOMY => score.words(),
        Score { won, played } => format!("{}/{}", grouped(won), grouped(played)),
    };
    [row.score(None).words(), of_game(GameKind::TwentyOne), of_game(GameKind::WildWest)]
}

fn place(row: &Standing) -> String {
    if row.wins() > 0 { ordinal(row.place) } else { String::new() }
}
