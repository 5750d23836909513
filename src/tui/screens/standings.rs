//! Who has won the most, tonight and for all time.

use ratatui::{
    Frame,
    layout::{
        Constraint::{Fill, Length},
        Layout, Rect,
    },
    style::Stylize,
    text::{Line, Span},
};

use super::{
    Screen,
    context::{Caches, Context, Preferences},
};
use crate::{
    save::Listing,
    session::GameKind,
    standings::{Section, Standing, Standings, Subject},
    text::words::sentence,
    tui::{
        action::Action,
        fit,
        fit::Rows,
        folder_cache::{FolderCache, SavedGames},
        paint::{Theme, palette},
        widgets::{
            caption::Caption,
            cells::{cell_width, shorten},
            character::Roster,
            chrome::Header,
            lineup::{Counter, Lineup, Plate, SeatView},
            panel::Panel,
            portrait::Pose,
        },
    },
};

/// The rows that the tables keep from the leaders above them.
const TABLE_ROWS: u16 = 11;
/// The least that a leader takes of the wall.
const LEADER_WIDTH: u16 = 13;
const MOST_LEADERS: u16 = 5;
const SLATE_WIDTH: u16 = 50;

#[derive(Default)]
pub struct StandingsScreen {
    top: usize,
}

/// What the screen shows at one size.
struct Slate {
    /// Those at the top of the first table, in its order.
    leaders: Lineup,
    wall: Rect,
    panels: Vec<(Panel, Rect, Vec<Line<'static>>)>,
    skipped: Rect,
}

impl Screen for StandingsScreen {
    fn act(&mut self, action: Action, body: Rect, context: &mut Context) {
        if let Action::Cursor(key) = action {
            let panels = Slate::new(body, context.preferences.theme, &context.caches.folder).panels;
            let scrolled = panels.iter().map(|(panel, area, lines)| {
                key.scroll(self.top, lines.len(), panel.inner(*area).height)
            });
            self.top = scrolled.max().unwrap_or(0);
        }
    }

    fn draw(
        &self,
        frame: &mut Frame,
        header: Rect,
        body: Rect,
        preferences: Preferences,
        caches: &Caches,
    ) {
        frame.render_widget(Header::new("Standings", "Games won, of those played"), header);
        let slate = Slate::new(body, preferences.theme, &caches.folder);
        frame.render_widget(slate.leaders, slate.wall);
        if slate.panels.is_empty() {
            let message = caches
                .folder
                .why_empty("Finish a game under your name, and it is chalked up here.");
            Panel::new("The slate", body).draw_message(
                fit::text_column(body),
                frame.buffer_mut(),
                message,
            );
        }
        for (panel, area, lines) in slate.panels {
            panel.draw_lines(area, frame.buffer_mut(), lines, self.top);
        }
        frame.render_widget(Caption(Vec::from_iter(skipped(&caches.folder))), slate.skipped);
    }
}

impl Slate {
    fn new(body: Rect, theme: Theme, folder: &FolderCache) -> Self {
        let mut counted =
            Listing::readable(folder.listings()).filter(|(_, game)| game.counts_in_standings());
        let latest = counted.next().map_or(GameKind::TwentyOne, |(_, game)| game.kind());
        let periods = folder.games().map(periods).unwrap_or_default();

        let mut rows = periods.first().map(|period| period.rows(latest)).unwrap_or_default();
        rows.truncate((body.width / LEADER_WIDTH).min(MOST_LEADERS).into());
        let wall = Rows::above(body, TABLE_ROWS, rows.len(), fit::LEADERS, theme);
        let bottom = if skipped(folder).is_some() { 2 } else { 0 };
        let [above, tables, skipped] =
            body.layout(&Layout::vertical([Length(wall.lineup()), Fill(1), Length(bottom)]));

        // Each period has a panel, and a narrow screen has them all in one.
        let per_panel = if fit::has_two_panels(body) { 1 } else { 2 };
        let count = periods.len().div_ceil(per_panel);
        let areas =
            fit::columns(tables.centered_horizontally(Length(SLATE_WIDTH * count as u16)), count);
        let panel = |(periods, area): (&[&Standings], Rect)| {
            let panel = Panel::new(sentence(periods[0].period.title()), body);
            let lines = lines(periods, latest, panel.inner(area).width.into());
            (panel, area, lines)
        };
        let panels = periods.chunks(per_panel).zip(areas).map(panel).collect();
        Self { leaders: Lineup::still(leaders(&rows), wall, theme), wall: above, panels, skipped }
    }
}

/// Those that have something of their own to tell.
fn periods(SavedGames { tonight, all_time, .. }: &SavedGames) -> Vec<&Standings> {
    let mut periods = vec![tonight, all_time];
    periods.dedup_by_key(|period| period.sections());
    periods.retain(|period| !period.sections().is_empty());
    periods
}

fn leaders(rows: &[&Standing]) -> Vec<SeatView> {
    let roster = Roster::new(rows.iter().map(|row| row.player.clone()).collect());
    let seat = |(character, row): (_, &&Standing)| {
        let leads = row.score.won == rows[0].score.won.max(1);
        let (pose, plate) =
            if leads { (Pose::Happy, Plate::Winner) } else { (Pose::Calm, Plate::Plain) };
        SeatView {
            character,
            pose,
            plate,
            counter: Counter::Words(format!("{} won", row.score.won)),
        }
    };
    roster.first(rows.len()).zip(rows).map(seat).collect()
}

/// The tables of some periods, each starting with the game that was played last.
fn lines(periods: &[&Standings], latest: GameKind, width: usize) -> Vec<Line<'static>> {
    let mut lines = Vec::new();
    for (nth, period) in periods.iter().enumerate() {
        lines.extend(
            (nth > 0).then(|| Line::from(sentence(period.period.title())).fg(palette::GOLD).bold()),
        );
        let mut sections = period.sections();
        sections.sort_by_key(|section| section.subject != Subject::Game(latest));
        for Section { subject, lines: scores } in sections {
            lines.push(Line::from(subject.title()).fg(palette::DIM));
            for (label, score) in &scores {
                let leads = subject != Subject::AgainstBots && score.won == scores[0].1.won.max(1);
                let (mark, colour) =
                    if leads { ("★", palette::GOLD) } else { (" ", palette::PAPER) };
                let room = width.saturating_sub(score.words().len() + 3);
                let label = shorten(label, room);
                let gap = " ".repeat(room - cell_width(&label));
                lines.push(Line::from(format!("{mark} {label}{gap} {}", score.words())).fg(colour));
            }
            lines.push(Line::default());
        }
    }
    lines.pop();
    lines
}

fn skipped(folder: &FolderCache) -> Option<Span<'static>> {
    let mut bad = Listing::bad(folder.listings());
    let (path, fault) = bad.next()?;
    let more = match bad.count() {
        0 => String::new(),
        more => format!(" and {more} more (see Past games)"),
    };
    Some(
        sentence(format_args!("skipped {}{more}: {fault}", path.file_name()?.display()))
            .fg(palette::RED),
    )
}
