//! Who has won the most, tonight and for all time.

use clap::ValueEnum;
use std::cmp::Reverse;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::prelude::*;
use ratatui::widgets::{Row, Table};

use super::{Request, Shared};
use crate::rules::bot::Bot;
use crate::session::GameKind;
use crate::text::{Named, grouped};
use crate::tui::effects::SavedGames;
use crate::tui::keys::Action;
use crate::tui::paint::palette::{DIM, GOLD, PAPER, RED};
use crate::tui::widgets::chrome::ScreenSize;
use crate::tui::widgets::{Caption, Lineup, Panel, Parts, Plate, Pose, Roster, SeatView, text};
use crate::{Name, Seat};

/// How many of the best sit against the wall.
const LEADERS: usize = 5;

#[derive(Default)]
pub struct Standings {
    top: usize,
}

/// A row of a table: a heading, or a player.
struct Entry {
    cells: [String; 3],
    style: Style,
}

impl Standings {
    pub fn act(&mut self, action: Action, area: Rect, shared: &Shared) -> Option<Request> {
        match action {
            Action::Back => return Some(Request::Menu),
            Action::Move(step) => {
                let (size, [_, tables, _]) = (ScreenSize::of(area), areas(area, shared));
                let longest = columns(shared.folder.games()?, size)
                    .iter()
                    .map(|(_, entries)| entries.len())
                    .max()?;
                self.top =
                    step.scroll(self.top, longest, Panel::new("", size).inner(tables).height);
            }
            _ => {}
        }
        None
    }

    pub fn draw(&self, frame: &mut Frame, area: Rect, shared: &Shared) {
        let (size, [wall, tables, bottom]) = (ScreenSize::of(area), areas(area, shared));
        let leaders = shared.folder.games().map(leaders).unwrap_or_default();
        let (Some(games), false) = (shared.folder.games(), leaders.is_empty()) else {
            frame.render_widget(Lineup::of(SeatView::bots(Pose::Thinking), shared.theme), wall);
            let message = shared
                .folder
                .why_empty("Finish a game under your name, and it is chalked up here.");
            let panel = Panel::new("The slate", size);
            let lines =
                text::paragraph(&crate::text::sentence(message), panel.inner(tables).width, 0);
            panel.draw_lines(tables, frame.buffer_mut(), lines, 0);
            return frame.render_widget(Caption::on_wood(skipped(shared)), bottom);
        };
        frame.render_widget(Lineup::of(leaders, shared.theme), wall);
        frame.render_widget(Caption::on_wood(skipped(shared)), bottom);

        let columns = columns(games, size);
        for (nth, (title, entries)) in columns.iter().enumerate() {
            let area = Lineup::column(tables.middle_columns(120), nth, columns.len());
            let panel = Panel::new(*title, size);
            let inner = panel.inner(area);
            let top = self.top.min(entries.len().saturating_sub(inner.height.into()));
            let width = |column: usize| {
                entries.iter().map(|entry| entry.cells[column].len()).max().unwrap_or(0) as u16 + 1
            };
            let widths = [inner.width.saturating_sub(width(1) + width(2) + 2), width(1), width(2)];
            let rows = entries.iter().skip(top).take(inner.height.into()).map(
                |Entry { cells: [name, tonight, ever], style }| {
                    let name = Line::from(text::shorten(name, widths[0].into()));
                    Row::new([
                        name,
                        Line::from(tonight.as_str()).right_aligned(),
                        Line::from(ever.as_str()).right_aligned(),
                    ])
                    .style(*style)
                },
            );
            frame.render_widget(&panel, area);
            frame.render_widget(Table::new(rows, widths), inner);
            panel.draw_scrollbar(area, frame.buffer_mut(), top, entries.len());
        }
    }
}

/// The leaders, the tables, and the files that were skipped.
fn areas(area: Rect, shared: &Shared) -> [Rect; 3] {
    let scenery = ScreenSize::of(area).scenery_rows(shared.theme);
    let bottom = if skipped(shared).is_empty() { 0 } else { 2 };
    area.layout(&Layout::vertical([Length(scenery), Fill(1), Length(bottom)]))
}

fn skipped(shared: &Shared) -> Vec<Span<'static>> {
    let mut bad = shared
        .folder
        .listings()
        .iter()
        .filter_map(|listing| Some((listing.path.file_name()?, listing.game.as_ref().err()?)));
    let Some((file, fault)) = bad.next() else { return Vec::new() };
    let more = match bad.count() {
        0 => String::new(),
        more => format!(" and {more} more (see Past games)"),
    };
    vec![crate::text::sentence(format_args!("skipped {}{more}: {fault}", file.display())).fg(RED)]
}

/// A panel for each game, or on a small screen one for both.
fn columns(games: &SavedGames, size: ScreenSize) -> Vec<(&'static str, Vec<Entry>)> {
    let [twenty_one, wild_west] = [GameKind::TwentyOne, GameKind::WildWest];
    let mut duels = ranking(games, twenty_one, "Player");
    duels.extend(against_bots(games));
    if size == ScreenSize::Small {
        duels.push(Entry::heading(""));
        duels.extend(ranking(games, wild_west, "Wild West"));
        return vec![(twenty_one.title(), duels)];
    }
    vec![(twenty_one.title(), duels), (wild_west.title(), ranking(games, wild_west, "Player"))]
}

/// Tonight's players come first, in tonight's order.
fn ranking(games: &SavedGames, kind: GameKind, heading: &str) -> Vec<Entry> {
    let (tonight, ever) = (&games.tonight, &games.all_time);
    let absent =
        ever.rows(kind).iter().filter(|row| tonight.find(kind, &row.name, row.bot).is_none());
    let most = tonight.rows(kind).first().map_or(0, |row| row.won).max(1);
    let entries = tonight.rows(kind).iter().chain(absent).map(|row| {
        let [tonight, ever] = [tonight, ever]
            .map(|period| period.find(kind, &row.name, row.bot).map(|row| (row.won, row.played)));
        let leads = tonight.is_some_and(|(won, _)| won == most);
        let name = format!(
            "{}{}{}",
            row.name,
            if row.bot.is_some() { " (bot)" } else { "" },
            if leads { " ★" } else { "" }
        );
        Entry::scores(name, tonight, ever, if leads { GOLD } else { PAPER })
    });
    [Entry::heading(heading)].into_iter().chain(entries).collect()
}

fn against_bots(games: &SavedGames) -> Vec<Entry> {
    let mut entries = Vec::new();
    for ever in games.all_time.against_bots() {
        let is_same =
            |other: &&crate::standings::BotRecord| other.bot == ever.bot && other.name == ever.name;
        let tonight = games.tonight.against_bots().iter().find(is_same);
        let name = format!("{} v {}", text::shorten(ever.name.as_str(), 20), ever.bot.name());
        entries.push(Entry::scores(
            name,
            tonight.map(|record| (record.won, record.played)),
            Some((ever.won, ever.played)),
            PAPER,
        ));
    }
    if !entries.is_empty() {
        entries.splice(..0, [Entry::heading(""), Entry::heading("Against bots")]);
    }
    entries
}

impl Entry {
    /// Without a title, it is a blank row.
    fn heading(title: &str) -> Self {
        let cells = if title.is_empty() { [""; 3] } else { [title, "Tonight", "All time"] };
        Self { cells: cells.map(str::to_owned), style: Style::new().fg(DIM) }
    }

    fn scores(
        name: String,
        tonight: Option<(usize, usize)>,
        ever: Option<(usize, usize)>,
        colour: Color,
    ) -> Self {
        let words = |(won, played): (usize, usize)| {
            format!("{} of {}", grouped(won as u64), grouped(played as u64))
        };
        let [tonight, ever] = [tonight, ever].map(|score| score.map_or("-".into(), words));
        Self { cells: [name, tonight, ever], style: Style::new().fg(colour) }
    }
}

/// Those with the most wins at both games together: tonight, or else for all time.
fn leaders(games: &SavedGames) -> Vec<SeatView> {
    let has_rows = |period: &&crate::standings::Standings| {
        GameKind::value_variants().iter().any(|&kind| !period.rows(kind).is_empty())
    };
    let Some(period) = [&games.tonight, &games.all_time].into_iter().find(has_rows) else {
        return Vec::new();
    };
    let wins = |name: &Name, bot: Option<Bot>| -> usize {
        GameKind::value_variants()
            .iter()
            .filter_map(|&kind| period.find(kind, name, bot))
            .map(|row| row.won)
            .sum()
    };
    let mut best: Vec<_> = GameKind::value_variants()
        .iter()
        .flat_map(|&kind| period.rows(kind).iter().take(2 * LEADERS))
        .collect();
    best.sort_by_cached_key(|row| {
        (Reverse(wins(&row.name, row.bot)), row.name.as_str().to_lowercase(), row.bot.is_some())
    });
    best.dedup_by_key(|row| (row.name.as_str().to_lowercase(), row.bot));
    best.truncate(LEADERS);

    let most = wins(&best[0].name, best[0].bot).max(1);
    let (names, bots): (Vec<_>, Vec<_>) =
        best.iter().map(|row| (row.name.clone(), row.bot)).unzip();
    let roster = Roster::new(&names, &bots);
    let seat = |index: usize| match wins(&names[index], bots[index]) == most {
        true => SeatView::new(roster.player(Seat::at(index)), Pose::Happy, Plate::Winner),
        false => SeatView::new(roster.player(Seat::at(index)), Pose::Calm, Plate::Plain),
    };
    (0..best.len()).map(seat).collect()
}
