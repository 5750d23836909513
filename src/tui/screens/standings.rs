//! Who has won the most, tonight and for all time.

use super::*;
use crate::{
    save::Listing,
    standings::{AGAINST_BOTS, Row, Section, Standings as Scores},
    tui::message::SavedGames,
};

/// The rows that the tables keep from the leaders above them.
const TABLE_ROWS: u16 = 11;
/// The least that a leader takes of the wall.
const LEADER_WIDTH: u16 = 13;
const MOST_LEADERS: u16 = 5;
const SLATE_WIDTH: u16 = 50;

#[derive(Default)]
pub struct Standings {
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

impl Page for Standings {
    fn act(&mut self, action: Action, body: Rect, shared: &mut Shared) {
        if let Action::Move(step) = action {
            let panels = Slate::new(body, shared).panels;
            let scrolled = panels.iter().map(|(panel, area, lines)| {
                step.scroll(self.top, lines.len(), panel.inner(*area).height)
            });
            self.top = scrolled.max().unwrap_or(0);
        }
    }

    fn draw(&self, frame: &mut Frame, header: Rect, body: Rect, shared: &Shared) {
        frame.render_widget(Header::new("Standings", "Games won, of those played"), header);
        let slate = Slate::new(body, shared);
        frame.render_widget(slate.leaders, slate.wall);
        if slate.panels.is_empty() {
            let message = shared
                .folder
                .why_empty("Finish a game under your name, and it is chalked up here.");
            Panel::new("The slate", body).draw_message(
                fit::page(body),
                frame.buffer_mut(),
                message,
            );
        }
        for (panel, area, lines) in slate.panels {
            panel.draw_lines(area, frame.buffer_mut(), lines, self.top);
        }
        frame.render_widget(Caption(Vec::from_iter(skipped(shared))), slate.skipped);
    }
}

impl Slate {
    fn new(body: Rect, shared: &Shared) -> Self {
        let mut counted = Listing::readable(shared.folder.listings())
            .filter(|(_, game)| game.counts_in_standings());
        let latest = counted.next().map_or(GameKind::TwentyOne, |(_, game)| game.settings().kind());
        let periods = shared.folder.games().map(periods).unwrap_or_default();

        let mut rows = periods.first().map(|period| period.rows(latest)).unwrap_or_default();
        rows.truncate((body.width / LEADER_WIDTH).min(MOST_LEADERS).into());
        let wall = Rows::above_page(body, TABLE_ROWS, rows.len(), fit::LEADERS, shared.theme);
        let bottom = if skipped(shared).is_some() { 2 } else { 0 };
        let [above, tables, skipped] =
            body.layout(&Layout::vertical([Length(wall.lineup()), Fill(1), Length(bottom)]));

        // Each period has a panel, and a narrow screen has them all in one.
        let per_panel = if fit::has_two_panels(body) { 1 } else { 2 };
        let count = periods.len().div_ceil(per_panel);
        let areas =
            fit::columns(tables.centered_horizontally(Length(SLATE_WIDTH * count as u16)), count);
        let panel = |(periods, area): (&[&Scores], Rect)| {
            let panel = Panel::new(sentence(periods[0].period.title()), body);
            let lines = lines(periods, latest, panel.inner(area).width.into());
            (panel, area, lines)
        };
        let panels = periods.chunks(per_panel).zip(areas).map(panel).collect();
        Self {
            leaders: Lineup::still(leaders(&rows), wall, shared.theme),
            wall: above,
            panels,
            skipped,
        }
    }
}

/// Those that have something of their own to tell.
fn periods(SavedGames { tonight, all_time, .. }: &SavedGames) -> Vec<&Scores> {
    let mut periods = vec![tonight, all_time];
    periods.dedup_by_key(|period| period.sections());
    periods.retain(|period| !period.sections().is_empty());
    periods
}

fn leaders(rows: &[&Row]) -> Vec<SeatView> {
    let roster = Roster::new(rows.iter().map(|row| row.player.clone()).collect());
    let seat = |(character, row): (_, &&Row)| {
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
fn lines(periods: &[&Scores], latest: GameKind, width: usize) -> Vec<Line<'static>> {
    let mut lines = Vec::new();
    for (nth, period) in periods.iter().enumerate() {
        lines
            .extend((nth > 0).then(|| Line::from(sentence(period.period.title())).fg(GOLD).bold()));
        let mut sections = period.sections();
        sections.sort_by_key(|section| section.title != latest.title());
        for Section { title, lines: scores } in sections {
            lines.push(Line::from(title).fg(DIM));
            for (label, score) in &scores {
                let leads = title != AGAINST_BOTS && score.won == scores[0].1.won.max(1);
                let (mark, colour) = if leads { ("★", GOLD) } else { (" ", PAPER) };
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

fn skipped(shared: &Shared) -> Option<Span<'static>> {
    let mut bad = Listing::bad(shared.folder.listings());
    let (path, fault) = bad.next()?;
    let more = match bad.count() {
        0 => String::new(),
        more => format!(" and {more} more (see Past games)"),
    };
    Some(sentence(format_args!("skipped {}{more}: {fault}", path.file_name()?.display())).fg(RED))
}
