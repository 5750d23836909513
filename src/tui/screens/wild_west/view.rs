//! Lays out Wild West, and draws its header, its life table and its log.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::prelude::*;

use super::{Beat, WildWest};
use crate::Seat;
use crate::launch::Mode;
use crate::rules::wild_west::Ending;
use crate::session::GameKind;
use crate::text::{grouped, percent};
use crate::transcript::{Line as LogLine, WildWestEvent as Event};
use crate::tui::keys::Move;
use crate::tui::paint::palette::{DIM, GOLD, RED};
use crate::tui::screens::Shared;
use crate::tui::screens::playback::{Focus, Game};
use crate::tui::widgets::chrome::{Header, ScreenSize};
use crate::tui::widgets::{Caption, Fate, Felt, Lives, LivesRow, LivesTable, Panel, log::Log};

/// Fits the longest line of a small table's log.
const LOG_WIDTH: u16 = 50;

/// An area that is not on show is empty.
#[derive(Default)]
struct Areas {
    /// The seats and the felt, or the banner of the result.
    table: Rect,
    /// On a small screen, the dice alone.
    dice: Rect,
    caption: Rect,
    lives: Rect,
    log: Rect,
}

impl WildWest {
    pub fn header(&self, area: Rect, shared: &Shared) -> Header {
        // A narrow header gives up the long title before the seed.
        let title = if area.width < 56 { "West!" } else { GameKind::WildWest.title() };
        let mut header = Header::new(
            title,
            if self.round == 0 { "Start".into() } else { format!("Round {}", self.round) },
        );
        if self.beat != Beat::Over && (self.plays_itself() || self.playback.is_paused) {
            header.facts.extend(self.playback.pace(shared.speed));
        }
        header.facts.push(self.session.record().dice.label());
        let [standing, seats] =
            [self.history.census(self.settled_round()).standing(), self.history.seats()];
        header.facts.push(format!(
            "{} of {} left",
            grouped(standing as u64),
            grouped(seats as u64)
        ));
        header.facts.extend((self.playback.mode == Mode::Replay).then(|| "replay".into()));
        header
    }

    pub fn draw(&self, frame: &mut Frame, area: Rect, shared: &Shared) {
        let (size, areas) = (ScreenSize::of(area), self.areas(area, shared));
        match self.outcome() {
            _ if areas.table.is_empty() => {}
            Some(outcome) => self.draw_result(frame, areas.table, outcome, shared),
            None => self.draw_table(frame, areas.table, &self.seating(area, shared.theme), shared),
        }
        frame.render_widget(Felt(shared.theme), areas.dice);
        self.draw_shared_pair(frame, areas.dice, areas.dice, 0, shared.theme);
        let [news, prompt] = self.caption(shared);
        frame.render_widget(Caption::on_wood([news, prompt].concat()), areas.caption);
        self.draw_lives(frame, areas.lives, size, shared);
        frame.render_widget(self.log(size, &|index| self.log_line(index)), areas.log);
    }

    pub(super) fn scroll_focused(&mut self, step: Move, area: Rect, shared: &Shared) {
        let (size, areas) = (ScreenSize::of(area), self.areas(area, shared));
        if self.playback.focus == Focus::Panel {
            let page = Panel::new("", size).inner(areas.lives).height;
            self.playback.panel_top =
                Some(step.scroll(self.top_row(page), self.history.seats(), page));
        } else {
            let reading = self.areas_while(area, true, shared).log;
            let scroll =
                self.log(size, &|index| self.log_line(index)).scrolled(step, areas.log, reading);
            self.playback.log = scroll;
        }
    }

    fn areas(&self, area: Rect, shared: &Shared) -> Areas {
        let is_reading = self.playback.focus == Focus::Log && !self.playback.log.is_following();
        self.areas_while(area, is_reading, shared)
    }

    /// Whoever reads back through the log gets the rows of the table for it.
    fn areas_while(&self, area: Rect, is_reading: bool, shared: &Shared) -> Areas {
        let size = ScreenSize::of(area);
        if size == ScreenSize::Small {
            let rows = if is_reading {
                0
            } else {
                (self.history.seats().min(20) as u16 + 1).clamp(4, area.height / 2)
            };
            let [top, caption, log] =
                area.layout(&Layout::vertical([Length(rows), Length(2), Fill(1)]));
            let dice = if self.outcome().is_some() {
                0
            } else if area.width < 60 {
                16
            } else {
                22
            };
            let [lives, dice] = top.layout(&Layout::horizontal([Fill(1), Length(dice)]));
            return Areas { dice, caption, lives, log, ..Areas::default() };
        }
        let seating = self.seating(area, shared.theme);
        let (table, caption) = match self.outcome() {
            _ if is_reading && size != ScreenSize::Huge => (0, 1),
            Some(_) => (self.banner_rows(area), 2),
            None => (seating.rows(), seating.caption),
        };
        let [table, caption, bottom] =
            area.layout(&Layout::vertical([Length(table), Length(caption), Fill(1)]));
        let log = Length(LOG_WIDTH.max(area.width * 2 / 3).min(area.width - 30));
        let [lives, log] = bottom.layout(&Layout::horizontal([Fill(1), log]));
        Areas { table, caption, lives, log, ..Areas::default() }
    }

    pub(super) fn lives(&self, seat: Seat) -> Lives {
        Lives {
            left: self.history.lives(seat, self.settled_round()),
            at_start: self.session.record().rules.lives(),
            is_losing: self.beat == Beat::Settled && self.is_loser(seat),
            colour: self.roster.colour(seat),
        }
    }

    fn draw_lives(&self, frame: &mut Frame, area: Rect, size: ScreenSize, shared: &Shared) {
        let (odds, is_over) = (self.odds(shared), self.outcome().is_some());
        let note = match odds {
            _ if is_over || !shared.show_odds => String::new(),
            Some(odds) => format!("Nobody wins {}", percent(odds.nobody(), 0)),
            None if self.problem().is_err() => "Odds come later".into(),
            None => String::new(),
        };
        let title = if is_over { "Lives, round by round" } else { "Lives" };
        let panel = Panel::new(title, size).note(note).focused(self.playback.focus == Focus::Panel);
        let inner = panel.inner(area);
        let row = |row: usize| {
            let seat = self.seat_in_row(row, inner.height);
            let lives = self.lives(seat);
            let fate = if is_over {
                self.final_fate(seat)
            } else {
                // Only a small screen has no other place for the scores.
                let score = if size == ScreenSize::Small {
                    self.short_score(seat)
                } else {
                    Line::default()
                };
                let chance =
                    odds.filter(|_| lives.left > 0).map(|odds| percent(odds.win(lives.left), 0));
                Fate::Playing { score, chance: chance.unwrap_or_default() }
            };
            LivesRow { seat, name: self.roster.player(seat).name, lives, fate }
        };
        let top = self.top_row(inner.height);
        let rows = (top..self.history.seats()).take(inner.height.into()).map(row).collect();
        frame.render_widget(&panel, area);
        frame.render_widget(LivesTable(rows), inner);
        panel.draw_scrollbar(area, frame.buffer_mut(), top, self.history.seats());
    }

    fn short_score(&self, seat: Seat) -> Line<'static> {
        let score = Line::from(format!(
            "{:>2}",
            self.score(seat).map(|score| score.to_string()).unwrap_or_default()
        ));
        if self.is_loser(seat) { score.fg(RED).bold() } else { score }
    }

    /// Where the players do not all fit, the living come first. At the end all are in order.
    fn seat_in_row(&self, row: usize, page: u16) -> Seat {
        let fallen = self.history.fallen(self.round.saturating_sub(1));
        match self.throwers.get(row) {
            _ if self.outcome().is_some() => self.in_place(row),
            _ if self.history.seats() <= page.into() => Seat::at(row),
            Some(&seat) => seat,
            None => fallen[self.history.seats() - 1 - row],
        }
    }

    /// Until it is scrolled, the life table turns its pages to follow the dice.
    fn top_row(&self, page: u16) -> usize {
        let (page, last_top) =
            (usize::from(page.max(1)), self.history.seats().saturating_sub(page.into()));
        let in_view = match self.losers().first() {
            _ if self.beat == Beat::Over => 0,
            Some(loser) => self.throwers.binary_search(loser).unwrap_or(0),
            None if self.beat == Beat::Throwing => self.landed,
            None => self.landed.saturating_sub(1),
        };
        self.playback.panel_top.unwrap_or(in_view / page * page).min(last_top)
    }

    fn log<'a>(&self, size: ScreenSize, line: &'a dyn Fn(usize) -> (String, Style)) -> Log<'a> {
        // The players who are out have their lines up to the next who throws.
        let seats_done =
            self.throwers.get(self.landed).map_or(self.history.seats(), |next| next.index());
        let length = match self.beat {
            Beat::Over => self.history.line_count(),
            // In a few rows, the lives would at once push out the lines that say who lost one.
            Beat::Settled
                if self.round > 0 && !self.playback.is_paused && self.timing().length.is_some() =>
            {
                self.history.lines_through_lowest(self.round) + self.losers().len()
            }
            Beat::Settled => self.history.lines_through(self.round),
            Beat::Lowest => self.history.lines_through_lowest(self.round),
            Beat::Throwing | Beat::Landed => {
                self.history.lines_through_throws(self.round, seats_done)
            }
        };
        Log { panel: Panel::new("Log", size), length, line, scroll: self.playback.log }
    }

    fn log_line(&self, index: usize) -> (String, Style) {
        let line = match self.round > self.history.rounds() {
            true => self.history.line_with_typed(index, |seat| self.throw(seat)),
            false => self.history.line(index),
        };
        let player = |seat| Style::new().fg(self.roster.colour(seat));
        let style = match line {
            LogLine::Refused(_) => Style::new().fg(RED),
            LogLine::WildWest(event) => match event {
                Event::RoundBegan(_) => Style::new().fg(GOLD).bold(),
                Event::SatOut(_) | Event::Lives(_, 0) => Style::new().fg(DIM),
                Event::Threw { seat, .. } | Event::Lives(seat, _) => player(seat),
                Event::LostLife(_) | Event::Ended(Ending::Nobody) => Style::new().fg(RED).bold(),
                Event::Ended(Ending::Winner(seat)) => player(seat).bold(),
                Event::Lowest(_) | Event::LivesCounted => Style::new(),
            },
            _ => Style::new(),
        };
        (line.to_string(), style)
    }
}
