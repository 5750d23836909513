//! The standings as a table, in as many panels side by side as keep everyone in view.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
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
const FIGURES_WIDTH: u16 = 25;
/// A longer name is cut before it costs a panel.
const LONGEST_NAME: usize = 15;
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
    fn shape(standings: &Standings, width: u16, long: usize) -> (usize, usize) {
        let rows = standings.overall().len();
        let least = FIGURES_WIDTH + name_width(standings).min(LONGEST_NAME) as u16;
        let panels = rows.div_ceil(long.max(1)).min((width / least).into()).max(1);
        (panels, rows.div_ceil(panels))
    }

    /// The rows of text in which it could show everyone.
    pub fn height(standings: &Standings, width: u16) -> usize {
        Self::shape(standings, width, SHORT_LIST).1
    }

    /// How many panels there are, and how many people each has in view.
    pub fn page(standings: &Standings, panel: &Panel, area: Rect) -> (usize, usize) {
        let height = usize::from(panel.inner(area).height);
        let (panels, length) = Self::shape(standings, area.width, height);
        (panels, length.min(height).max(1))
    }

    /// A narrow panel has only the totals.
    fn headings(&self, width: u16) -> impl Iterator<Item = &'static str> {
        let points = self.standings.has_points().then_some("Points");
        let games = ["Twenty One", "Wild West"].into_iter().filter(move |_| width >= ROOMY);
        points.into_iter().chain(["Won"]).chain(games)
    }

    fn figures(&self, row: &Standing) -> impl Iterator<Item = String> {
        let points = self.standings.has_points().then(|| grouped(row.points()));
        let wins = |game| match row.score(game) {
            Score { played: 0, .. } => "-".to_owned(),
            score => score.wins_in_words(),
        };
        let games = [None, Some(GameKind::TwentyOne), Some(GameKind::WildWest)];
        points.into_iter().chain(games.map(wins))
    }

    /// The widths of the place, the name and the figures, which all the panels share.
    fn widths(&self, in_view: &[Standing], width: u16) -> Vec<u16> {
        let mut figure_widths: Vec<_> = self.headings(width).map(str::len).collect();
        for row in in_view {
            for (width, figure) in figure_widths.iter_mut().zip(self.figures(row)) {
                *width = figure.len().max(*width);
            }
        }
        let count = figure_widths.len();
        let place = 1 + in_view.last().map_or(0, |last| ordinal(last.place).len());
        let taken = place + figure_widths.iter().sum::<usize>() + count + 1;
        let room = usize::from(width).saturating_sub(taken);
        // The figures stand further apart where the names can spare the room.
        let spare = room.saturating_sub(name_width(self.standings));
        let air = (spare / count).min(if width >= ROOMY { 3 } else { 1 });
        let figure_widths = figure_widths.into_iter().map(|width| width + air);
        [place, room - count * air]
            .into_iter()
            .chain(figure_widths)
            .map(|width| width as u16)
            .collect()
    }
}

impl Widget for ScoreTable<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let everyone = self.standings.overall();
        let (panels, length) = Self::page(self.standings, &self.panel, area);
        let page = panels * length;
        let top = (self.selected / page * page).min(everyone.len().saturating_sub(page));
        let in_view = &everyone[top..everyone.len().min(top + page)];
        let columns = fit::columns(if panels == 1 { fit::text_column(area) } else { area }, panels);
        let width = self.panel.inner(columns[0]).width;
        let widths = self.widths(in_view, width);
        let room = usize::from(widths[1]);

        let mut names = self.standings.first_labels();
        names.extend(in_view.iter().map(Standing::label));
        // The stars are shown if there is room for everybody's.
        let has_room =
            |row: &Standing| row.stars() == 0 || cell_width(&row.label()) + row.stars() < room;
        let has_stars = everyone.iter().all(has_room);
        let mut rows = (top..).zip(in_view).map(|(index, row)| {
            let mark = if index == self.selected { "▶" } else { " " };
            let place = format!("{mark}{:>1$}", ordinal(row.place), usize::from(widths[0]) - 1);
            let name = shorten_among(&row.label(), &names, room).fg((self.colour_of)(row)).bold();
            let stars = "★".repeat(if has_stars { row.stars() } else { 0 }).fg(palette::GOLD);
            let mut figures = self.figures(row).map(|figure| Line::from(figure).right_aligned());
            let cells = [
                Line::from(place).fg(palette::GOLD).bold(),
                Line::from_iter([name, " ".into(), stars]),
                figures.next().unwrap_or_default().fg(palette::IVORY).bold(),
            ];
            Row::new(cells.into_iter().chain(figures.map(|wins| wins.fg(palette::DIM))))
        });
        let title = [Line::default(), self.panel.title.as_str().into()];
        let headings = self.headings(width).map(|word| Line::from(word).right_aligned());
        let headings = Row::new(title.into_iter().chain(headings)).fg(palette::GOLD).bold();
        for &column in &columns {
            let table = Table::new(rows.by_ref().take(length), widths.clone());
            self.panel.draw_table(column, buf, table.header(headings.clone()), width);
        }
        let length = everyone.len().div_ceil(panels);
        self.panel.draw_scrollbar(columns[panels - 1], buf, top.div_ceil(panels), length);
    }
}

/// Of the longest of the first names, or of the period that they stand under.
fn name_width(standings: &Standings) -> usize {
    let names = standings.first_labels();
    names.iter().map(|name| cell_width(name)).fold(standings.period.title().len(), usize::max)
}
