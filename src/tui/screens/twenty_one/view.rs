//! Lays out Twenty One, and draws its header and its log.

use std::ops::RangeInclusive;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::prelude::*;

use super::{Beat, TwentyOne};
use crate::Seat;
use crate::rules::twenty_one::Event;
use crate::session::GameKind;
use crate::transcript::Line as LogLine;
use crate::tui::keys::Move;
use crate::tui::paint::palette::{GOLD, PAPER, RED};
use crate::tui::screens::Shared;
use crate::tui::screens::playback::{Focus, Game};
use crate::tui::widgets::chrome::{Header, ScreenSize};
use crate::tui::widgets::{Caption, Panel, log::Log, text};

/// The log's panel is as wide as the question to a player, within these limits.
const LOG_WIDTH: RangeInclusive<u16> = 38..=40;

/// An area that is not on show is empty.
#[derive(Default)]
struct Areas {
    table: Rect,
    caption: Rect,
    recap: Rect,
    log: Rect,
}

impl TwentyOne {
    pub fn header(&self, shared: &Shared) -> Header {
        let record = self.session.record();
        let mut header =
            Header::new(GameKind::TwentyOne.title(), format!("Round {}", self.round()));
        if self.beat != Beat::Over {
            header.facts.extend(self.playback.pace(shared.speed).filter(|_| self.plays_itself()));
        }
        let [first, second] =
            if self.outcome().is_some() { record.final_tally() } else { record.tally };
        // Beside tonight's score, a second one would only puzzle.
        if [first, second] != [0, 0]
            && !(self.has_recap() && shared.folder.tonights_score(&self.record()).is_some())
        {
            let name = |seat| text::shorten(record.name(seat).as_str(), 10);
            header.facts.push(format!(
                "{} {first} - {second} {}",
                name(Seat::FIRST),
                name(Seat::SECOND)
            ));
        }
        header.facts.push(record.dice.label());
        header.facts.extend(self.plays_itself().then(|| "replay".into()));
        header
    }

    pub fn draw(&self, frame: &mut Frame, area: Rect, shared: &Shared) {
        let (size, areas) = (ScreenSize::of(area), self.areas(area));
        match self.outcome().and_then(|outcome| outcome.winner()) {
            Some(winner) if size != ScreenSize::Small => {
                self.draw_result(frame, areas.table, winner, shared)
            }
            _ => self.draw_table(frame, areas.table, shared),
        }
        frame.render_widget(Caption::on_wood(self.caption(shared)), areas.caption);
        if !areas.recap.is_empty() {
            let panel = self.recap_panel(size);
            let lines = self.recap_lines(panel.inner(areas.recap).width, shared);
            panel.draw_lines(
                areas.recap,
                frame.buffer_mut(),
                lines,
                self.playback.panel_top.unwrap_or(0),
            );
        }
        frame.render_widget(self.log(size, &|index| self.log_line(index)), areas.log);
    }

    pub(super) fn scroll_focused(&mut self, step: Move, area: Rect, shared: &Shared) {
        let size = ScreenSize::of(area);
        if self.recap_has_focus() {
            let inner = self.recap_panel(size).inner(self.areas(area).recap);
            let length = self.recap_lines(inner.width, shared).len();
            self.playback.panel_top =
                Some(step.scroll(self.playback.panel_top.unwrap_or(0), length, inner.height));
        } else {
            let (now, reading) = (self.areas(area).log, self.areas_while(area, true).log);
            let scroll = self.log(size, &|index| self.log_line(index)).scrolled(step, now, reading);
            self.playback.log = scroll;
        }
    }

    fn areas(&self, area: Rect) -> Areas {
        self.areas_while(area, self.recap_has_focus() || !self.playback.log.is_following())
    }

    /// Whoever reads back through the log or the recap gets the rows of the table for it.
    fn areas_while(&self, area: Rect, is_reading: bool) -> Areas {
        let size = ScreenSize::of(area);
        let beside_log =
            Layout::horizontal([Fill(1), Length(self.log_width().max(area.width * 3 / 10))]);
        if size == ScreenSize::Small {
            let table = match area.height {
                _ if is_reading => 0,
                30.. => 20,
                20.. => 12,
                14.. => 6,
                _ => 4,
            };
            let [table, caption, rest] =
                area.layout(&Layout::vertical([Length(table), Length(2), Fill(1)]));
            return match self.recap_has_focus() {
                true => Areas { table, caption, recap: rest, ..Areas::default() },
                false => Areas { table, caption, log: rest, ..Areas::default() },
            };
        }
        let caption = Length(if size == ScreenSize::Huge { 3 } else { 2 });
        if !self.has_recap() {
            let [left, log] = area.layout(&beside_log);
            let [table, caption] = left.layout(&Layout::vertical([Fill(1), caption]));
            return Areas { table, caption, log, ..Areas::default() };
        }
        if area.width >= 120 {
            let [left, log] = area.layout(&beside_log);
            let [table, caption, recap] =
                left.layout(&Layout::vertical([Fill(1), caption, Length(area.height / 4)]));
            return Areas { table, caption, recap, log };
        }
        let table = if is_reading { 0 } else { (area.height - 9).min(20) };
        let [table, caption, bottom] =
            area.layout(&Layout::vertical([Length(table), Length(1), Fill(1)]));
        let [recap, log] = bottom.layout(&beside_log);
        Areas { table, caption, recap, log }
    }

    fn log_width(&self) -> u16 {
        const WITHOUT_NAME: u16 = "| Player  (P)ass or (R)oll? R |".len() as u16;
        let [first, second] =
            self.session.record().names.each_ref().map(|name| text::width(name.as_str()));
        (WITHOUT_NAME + first.max(second) as u16).clamp(*LOG_WIDTH.start(), *LOG_WIDTH.end())
    }

    fn recap_has_focus(&self) -> bool {
        self.has_recap() && self.playback.focus == Focus::Panel
    }

    fn recap_panel(&self, size: ScreenSize) -> Panel {
        Panel::new("Recap", size).focused(self.recap_has_focus())
    }

    fn log<'a>(&self, size: ScreenSize, line: &'a dyn Fn(usize) -> (String, Style)) -> Log<'a> {
        Log {
            panel: Panel::new("Log", size),
            length: self.log_length(),
            line,
            scroll: self.playback.log,
        }
    }

    fn log_line(&self, index: usize) -> (String, Style) {
        let entry = &self.session.log()[index];
        let player = Style::new().fg(entry.seat.map_or(PAPER, |seat| self.roster.colour(seat)));
        let style = match &entry.line {
            LogLine::Refused(_) | LogLine::TwentyOne(Event::AnswerRefused) => Style::new().fg(RED),
            LogLine::TwentyOne(Event::RoundBegan(_)) => Style::new().fg(GOLD).bold(),
            LogLine::TwentyOne(Event::Won(..)) => player.bold(),
            LogLine::TwentyOne(Event::Status(..)) => Style::new(),
            _ => player,
        };
        (entry.line.to_string(), style)
    }
}
