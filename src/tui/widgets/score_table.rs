//! The standings as a table, in as many panels side by side as keep everyone in view.

use ratatui::{
    buffer::Buffer,
    layout::{Constraint, Rect},
    style::{Color, Stylize},
    text::Line,
    widgets::{Row, Table, Widget},
};

use super::panel::Panel;
use crate::{
    session::GameKind,
    standings::{Score, Standing, Standings},
    text::{
        cells::{cell_width, shorten_among},
        words::{grouped, ordinal},
    },
    tui::{fit, paint::palette},
};

/// A longer list is spread over panels, to leave rows for the podium.
const SHORT_LIST: usize = 6;
/// A panel takes this, and its longest name.
const FIGURES_WIDTH: u16 = 26;
/// A longer name is cut before it costs a panel.
const LONGEST_NAME: usize = 24;
/// The names stand under the period, which may be as long as `Dec 28, 2025`.
const HEADING_WIDTH: usize = 12;
/// The top rows stand for all in choosing the layout.
const ROWS_MEASURED: usize = 100;
/// From this width on, each game has a column of its own.
const ROOMY: u16 = 64;

pub struct ScoreTable<'a> {
    pub standings: &'a Standings,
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
        self.standings
            .overall()
            .get(first..)
            .and_then(|rest| rest.chunks(length).next())
            .unwrap_or_default()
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

        let mut names = self.standings.first_labels();
        names.extend(rows.iter().map(Standing::label));
        let row = |(index, row): (usize, &Standing)| {
            let mark = if index == self.selected { "▶" } else { " " };
            let place = ordinal(row.place);
            let name = shorten_among(&row.label(), &names, room.into());
            let gap = " ".repeat(name_width + 2 - cell_width(&name).min(name_width));
            let stars = if has_stars { gap + &"★".repeat(row.wins()) } else { String::new() };
            let [points, wins @ ..] = figures(row).map(|figure| Line::from(figure).right_aligned());
            let cells = [
                Line::from(format!("{mark}{place:>place_width$}")).fg(palette::GOLD).bold(),
                Line::from_iter([name.fg((self.colour_of)(row)).bold(), stars.fg(palette::GOLD)]),
                points.fg(palette::IVORY).bold(),
            ];
            Row::new(cells.into_iter().chain(wins.map(|wins| wins.fg(palette::DIM))))
        };
        let headings = headings(inner.width).iter().map(|&word| Line::from(word).right_aligned());
        let title = [Line::default(), self.panel.title.as_str().into()];
        let headings = Row::new(title.into_iter().chain(headings));
        let columns =
            [place_width as u16 + 1, room].into_iter().chain(widths).map(Constraint::Length);
        let table = Table::new((first..).zip(rows).map(row), columns)
            .header(headings.fg(palette::GOLD).bold());
        self.panel.draw_table(area, buf, table, inner.width);
    }
}

impl Widget for ScoreTable<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let rows = self.standings.overall();
        let (panels, length) = Self::page(rows, &self.panel, area);
        let page = panels * length;
        let top = (self.selected / page * page).min(rows.len().saturating_sub(page));
        let area = if panels == 1 { fit::text_column(area) } else { area };
        let columns = fit::columns(area, panels);
        let in_view = (top..).step_by(length).take(panels);
        // A star for each win, if every panel that has a winner has room for all of theirs.
        let width = self.panel.inner(columns[0]).width;
        let has_stars = (0..ROWS_MEASURED).step_by(length).chain(in_view.clone()).all(|first| {
            let rows = self.rows_from(first, length);
            let Columns { name_width, room, .. } = Columns::of(rows, width);
            let wins = rows.iter().map(Standing::wins).max().unwrap_or(0);
            wins == 0 || name_width + 2 + wins <= room.into()
        });
        for (first, &column) in in_view.zip(&columns) {
            self.draw_panel(column, buf, first, length, has_stars);
        }
        if let Some(&last) = columns.last() {
            self.panel.draw_scrollbar(last, buf, top.div_ceil(panels), rows.len().div_ceil(panels));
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
    widths: Vec<u16>,
}

impl Columns {
    fn of(rows: &[Standing], width: u16) -> Self {
        let headings = headings(width);
        let mut widths: Vec<u16> = headings.iter().map(|heading| heading.len() as u16).collect();
        for row in rows {
            let lengths = widths.iter_mut().zip(figures(row));
            lengths.for_each(|(width, figure)| *width = (figure.len() as u16).max(*width));
        }
        let place_width = rows.iter().map(|row| ordinal(row.place).len()).fold(3, usize::max);
        let name_width = rows.iter().map(|row| cell_width(&row.label())).max().unwrap_or(0);
        let count = widths.len() as u16;
        let room =
            width.saturating_sub(place_width as u16 + 2 + count + widths.iter().sum::<u16>());
        // The figures stand further apart where the names can spare the room.
        let air = (room.saturating_sub(name_width.max(HEADING_WIDTH) as u16) / count)
            .min(if width >= ROOMY { 3 } else { 1 });
        widths.iter_mut().for_each(|width| *width += air);
        Self { place_width, name_width, room: room - count * air, widths }
    }
}

/// A narrow panel has only the totals.
fn headings(width: u16) -> &'static [&'static str] {
    &["Points", "Won", "Twenty One", "Wild West"][..if width >= ROOMY { 4 } else { 2 }]
}

fn figures(row: &Standing) -> [String; 4] {
    let wins = |game| match row.score(game) {
        Score { played: 0, .. } => "-".to_owned(),
        score => score.wins_in_words(),
    };
    [
        grouped(row.points()),
        wins(None),
        wins(Some(GameKind::TwentyOne)),
        wins(Some(GameKind::WildWest)),
    ]
}
