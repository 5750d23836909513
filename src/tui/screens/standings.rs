//! Who has won the most, tonight and for all time.

use clap::ValueEnum;
use ratatui::widgets::{Row as TableRow, Table};

use super::Shared;
use crate::Seat;
use crate::save::Listing;
use crate::session::GameKind;
use crate::standings::Period::{self, AllTime, Tonight};
use crate::standings::{Row, Section};
use crate::text::{counted, sentence};
use crate::tui::keys::Action;
use crate::tui::prelude::*;
use crate::tui::widgets::chrome::Header;
use crate::tui::widgets::{Caption, Counter, Lineup, Panel, Plate, Pose, Roster, SeatView, text};

/// The rows that the tables keep from the leaders above them.
const TABLE_ROWS: u16 = 9;
/// The least that a leader takes of the wall.
const LEADER_WIDTH: u16 = 13;
const MOST_LEADERS: u16 = 4;

#[derive(Default)]
pub struct Standings {
    top: usize,
}

/// One game's part of the screen: its leaders, above its table in the same order.
struct Board<'a> {
    kind: GameKind,
    /// Tonight, unless nobody has played it tonight.
    period: Period,
    /// Those who played in that period come first.
    rows: Vec<&'a Row>,
    lines: Vec<TableLine>,
}

#[derive(Default)]
struct TableLine {
    cells: [String; 3],
    colour: Color,
}

impl Standings {
    pub fn act(&mut self, action: Action, body: Rect, shared: &Shared) {
        if let Action::Move(step) = action {
            let boards = boards(body, shared);
            let (_, [_, tables, _]) = areas(body, &boards, shared);
            let longest = boards.iter().map(|board| board.lines.len()).max().unwrap_or(0);
            self.top = step.scroll(self.top, longest, Panel::new("", body).inner(tables).height);
        }
    }

    pub fn draw(&self, frame: &mut Frame, header: Rect, body: Rect, shared: &Shared) {
        frame.render_widget(Header::new("Standings", "Games won, of those played"), header);
        let (boards, theme) = (boards(body, shared), shared.theme);
        let (rows, [wall, tables, bottom]) = areas(body, &boards, shared);
        frame.render_widget(Caption(Vec::from_iter(skipped(shared))), bottom);
        if boards.is_empty() {
            frame.render_widget(Lineup::still(SeatView::bots(Pose::Thinking), rows, theme), wall);
            let message = shared
                .folder
                .why_empty("Finish a game under your name, and it is chalked up here.");
            return Panel::new("The slate", body).draw_message(
                fit::page(tables),
                frame.buffer_mut(),
                message,
            );
        }
        for (board, column) in boards.iter().zip(fit::columns(body, boards.len())) {
            let leaders = board.leaders(column.width);
            frame.render_widget(Lineup::still(leaders, rows, theme), wall.intersection(column));
            let panel = Panel::new(board.kind.title(), body);
            self.draw_table(frame, &panel, fit::page(tables.intersection(column)), &board.lines);
        }
    }

    fn draw_table(&self, frame: &mut Frame, panel: &Panel, area: Rect, lines: &[TableLine]) {
        let inner = panel.inner(area);
        let top = self.top.min(lines.len().saturating_sub(inner.height.into()));
        let [tonight, all_time] = [1, 2].map(|column| {
            lines.iter().map(|line| line.cells[column].len()).max().unwrap_or(0) as u16 + 1
        });
        let name_width = inner.width.saturating_sub(tonight + all_time + 2);
        let rows = lines[top..].iter().take(inner.height.into()).map(|line| {
            let [name, tonight, all_time] = &line.cells;
            let [tonight, all_time] =
                [tonight, all_time].map(|score| Line::from(score.as_str()).right_aligned());
            TableRow::new([text::shorten(name, name_width.into()).into(), tonight, all_time])
                .fg(line.colour)
        });
        frame.render_widget(panel, area);
        frame.render_widget(Table::new(rows, [name_width, tonight, all_time]), inner);
        panel.draw_scrollbar(area, frame.buffer_mut(), top, lines.len());
    }
}

/// The games that have been played, the latest first. A narrow screen has them in one table.
fn boards<'a>(body: Rect, shared: &'a Shared) -> Vec<Board<'a>> {
    let Some(games) = shared.folder.games() else { return Vec::new() };
    let mut boards: Vec<Board> = GameKind::value_variants()
        .iter()
        .filter_map(|&kind| Board::new(kind, &games.standings))
        .collect();
    let latest = Listing::readable(&games.listings).find(|(_, game)| game.counts_in_standings());
    boards.sort_by_key(|board| latest.is_none_or(|(_, game)| game.settings().kind() != board.kind));
    if body.width < 2 * fit::SMALLEST.width
        && let [first, second] = &mut boards[..]
    {
        second.lines[0].cells[0] = second.kind.title().to_owned();
        first.lines.push(TableLine::default());
        first.lines.append(&mut second.lines);
        boards.truncate(1);
    }
    boards
}

impl<'a> Board<'a> {
    fn new(kind: GameKind, standings: &'a crate::standings::Standings) -> Option<Self> {
        let mut rows = standings.rows(kind, Tonight);
        let period = if rows.is_empty() { AllTime } else { Tonight };
        rows.extend(
            standings
                .rows(kind, AllTime)
                .into_iter()
                .filter(|row| row.scores.of(Tonight).played == 0),
        );
        let most = rows.first()?.scores.of(period).won;

        let mut lines = table_lines(Section { title: "Player", ..Section::of_game(kind, &rows) });
        for (line, _) in
            lines[1..].iter_mut().zip(&rows).take_while(|(_, row)| leads(row, period, most))
        {
            line.cells[0] += " ★";
            line.colour = GOLD;
        }
        let against_bots = Section::against_bots(&rows, AllTime);
        if !against_bots.lines.is_empty() {
            lines.push(TableLine::default());
            lines.extend(table_lines(against_bots));
        }
        Some(Self { kind, period, rows, lines })
    }

    fn leaders(&self, width: u16) -> Vec<SeatView> {
        let count = (width / LEADER_WIDTH).min(MOST_LEADERS);
        let rows =
            self.rows.iter().take(count.into()).filter(|row| row.scores.of(self.period).played > 0);
        let roster = Roster::new(rows.clone().map(|row| row.player.clone()).collect());
        let most = self.rows[0].scores.of(self.period).won;
        let seat = |(index, row): (usize, &&Row)| {
            let (pose, plate) = if leads(row, self.period, most) {
                (Pose::Happy, Plate::Winner)
            } else {
                (Pose::Calm, Plate::Plain)
            };
            let counter = Counter::Words(counted(row.scores.of(self.period).won, "win", "wins"));
            SeatView { character: roster.character(Seat::at(index)), pose, plate, counter }
        };
        rows.enumerate().map(seat).collect()
    }
}

fn leads(row: &Row, period: Period, most: usize) -> bool {
    most > 0 && row.scores.of(period).won == most
}

/// A section under its heading.
fn table_lines(Section { title, lines }: Section) -> Vec<TableLine> {
    let heading =
        TableLine { cells: [title, Tonight.title(), AllTime.title()].map(sentence), colour: DIM };
    let lines = lines.into_iter().map(|(label, scores)| {
        let [tonight, all_time] = [Tonight, AllTime].map(|period| match scores.of(period) {
            score if score.played > 0 => score.words(),
            _ => "-".to_owned(),
        });
        TableLine { cells: [label, tonight, all_time], colour: PAPER }
    });
    [heading].into_iter().chain(lines).collect()
}

/// The leaders, the tables, and the files that were skipped.
fn areas(body: Rect, boards: &[Board], shared: &Shared) -> (Rows, [Rect; 3]) {
    let width = body.width / boards.len().max(1) as u16;
    let rows = match boards.iter().map(|board| board.leaders(width).len()).max() {
        Some(most) => {
            Rows::above_page(body, TABLE_ROWS, most * boards.len(), fit::LEADERS, shared.theme)
        }
        None => Rows::above_page(body, TABLE_ROWS, 4, fit::ONLOOKERS, shared.theme),
    };
    let bottom = if skipped(shared).is_some() { 2 } else { 0 };
    (rows, body.layout(&Layout::vertical([Length(rows.lineup()), Fill(1), Length(bottom)])))
}

fn skipped(shared: &Shared) -> Option<Span<'static>> {
    let listings = shared.folder.listings().iter();
    let mut bad = listings
        .filter_map(|listing| Some((listing.path.file_name()?, listing.game.as_ref().err()?)));
    let (file, fault) = bad.next()?;
    let more = match bad.count() {
        0 => String::new(),
        more => format!(" and {more} more (see Past games)"),
    };
    Some(sentence(format_args!("skipped {}{more}: {fault}", file.display())).fg(RED))
}
