//! Lays out a game, and draws what both have alike: the header, the result and the log.

use super::{twenty_one::TwentyOne, wild_west::WildWest, *};
use crate::{
    rules::{twenty_one::Event, wild_west::Ending},
    session::{Entry, Outcome},
    transcript::{LogLine, WildWestEvent},
    tui::{fit::GameAreas, keys::Move, odds_cache::Problem},
};

impl Game {
    pub(super) fn draw_body(
        &self,
        frame: &mut Frame,
        body: Rect,
        scene: &dyn Scene,
        shared: &Shared,
    ) {
        let areas = self.areas(scene, body, self.reading());
        match self.playback.outcome() {
            _ if areas.table.is_empty() => {}
            None | Some(Outcome::OutOfDice) => scene.draw_table(frame, areas.table),
            Some(_) => {
                let winner = self.record.winner().map(|seat| self.roster.character(seat));
                let banner =
                    Banner { winner, progress: self.playback.progress(), theme: shared.theme };
                frame.render_widget(banner, areas.table);
            }
        }
        let caption = match self.playback.outcome() {
            Some(outcome) => self.verdict(outcome, shared),
            None if self.playback.now.beat == Beat::Over => vec!["The saved game ends here".into()],
            None => scene.caption(),
        };
        frame.render_widget(Caption(caption), areas.caption);
        if !areas.panel.is_empty() {
            let panel = Panel { has_focus: self.focus == Focus::Panel, ..Panel::new("", body) };
            let top = self.panel_top.unwrap_or(scene.panel_extent(panel.inner(areas.panel)).top);
            scene.draw_panel(frame, panel, areas.panel, top);
        }
        self.log(scene, body, areas.log).draw(frame.buffer_mut(), self.log_scroll);
    }

    /// The top row of the panel beside the log, after a move.
    pub(super) fn scrolled_panel(&self, step: Move, body: Rect, shared: &Shared) -> usize {
        let scene = self.scene(shared);
        let inner = Panel::new("", body).inner(self.areas(&*scene, body, self.reading()).panel);
        let extent = scene.panel_extent(inner);
        step.scroll(self.panel_top.unwrap_or(extent.top), extent.length, inner.height)
    }

    /// The log takes the rows of the table as it is scrolled, unless it has nothing more to show.
    pub(super) fn scrolled_log(&self, step: Move, body: Rect, shared: &Shared) -> Scroll {
        let scene = self.scene(shared);
        let log = |reading| self.log(&*scene, body, self.areas(&*scene, body, reading).log);
        if self.log_scroll.is_following() && log(None).is_all_in_view() && step != Move::Top {
            return self.log_scroll;
        }
        log(Some(Focus::Log)).scrolled(self.log_scroll, step)
    }

    /// The odds of the position on show, if they can be solved.
    pub(super) fn problem(&self) -> Option<Problem> {
        match &self.playback.session {
            Session::TwentyOne(game) => Some(Problem::TwentyOne(game.settings().problem())),
            Session::WildWest(game) => {
                wild_west::problem(game, &self.playback).map(Problem::WildWest)
            }
        }
    }

    pub(super) fn scene<'a>(&'a self, shared: &'a Shared) -> Box<dyn Scene + 'a> {
        let playback = &self.playback;
        let roster = &self.roster;
        match &playback.session {
            Session::TwentyOne(game) => Box::new(TwentyOne { game, playback, roster, shared }),
            Session::WildWest(game) => Box::new(WildWest::new(game, playback, roster, shared)),
        }
    }

    fn reading(&self) -> Option<Focus> {
        let is_read = match self.focus {
            Focus::Log => !self.log_scroll.is_following(),
            Focus::Panel => self.playback.outcome().is_some(),
        };
        is_read.then_some(self.focus)
    }

    fn areas(&self, scene: &dyn Scene, body: Rect, reading: Option<Focus>) -> GameAreas {
        let contents = scene.contents();
        match self.playback.outcome() {
            None | Some(Outcome::OutOfDice) => {
                fit::game(body, contents, reading, |room| scene.rows_within(room).total())
            }
            Some(_) => fit::game(
                body,
                Contents { caption_rows: 2, ..contents },
                reading,
                Banner::rows_within,
            ),
        }
    }

    pub(super) fn header(&self, scene: &dyn Scene, shared: &Shared) -> Header {
        let playback = &self.playback;
        let round = match scene.round() {
            0 => "Start".to_owned(),
            round => format!("Round {round}"),
        };
        let is_moving = playback.control != Control::Players && playback.now.beat != Beat::Over;
        let pace = match playback.pace {
            Pace::Paused if playback.now.beat != Beat::Over => Some("paused".into()),
            Pace::Skipping => Some("skipping".into()),
            _ => (is_moving && shared.speed != Speed::Normal).then(|| shared.speed.name()),
        };
        let replay = (!self.is_live()).then(|| "replay".into());
        let facts = [pace, Some(playback.session.dice().label()), scene.status(), replay];
        Header {
            title: self.record.settings().kind().title(),
            subtitle: round,
            facts: facts.into_iter().flatten().collect(),
        }
    }

    fn verdict(&self, outcome: Outcome, shared: &Shared) -> Vec<Span<'static>> {
        let table = self.record.settings();
        let verdict = match outcome {
            Outcome::Winner(seat) => format!("★ {} wins! ★", table.title(seat)).fg(GOLD),
            Outcome::Nobody => {
                LogLine::WildWest(WildWestEvent::Ended(Ending::Nobody)).to_string().fg(RED)
            }
            Outcome::OutOfDice => "The dice from --dice ran out".fg(RED),
        };
        let tonight = shared.folder.games().and_then(|games| games.tonight.wins_at(&table));
        [verdict.bold()].into_iter().chain(tonight.map(Span::from)).collect()
    }

    fn log(&self, scene: &dyn Scene, body: Rect, area: Rect) -> Log<'_> {
        let is_all = self.playback.outcome().is_some();
        let length = if is_all { self.playback.session.line_count() } else { scene.log_length() };
        Log {
            panel: Panel::new("Log", body),
            area,
            length,
            line: Box::new(|index| self.log_line(index)),
        }
    }

    fn log_line(&self, index: usize) -> (String, Style) {
        use WildWestEvent::*;

        let Entry { line, seat } = self.playback.session.line(index);
        let style = match line {
            LogLine::Refused(_) | LogLine::TwentyOne(Event::AnswerRefused) => RED.into(),
            LogLine::WildWest(LostLife(_) | Ended(Ending::Nobody)) => Style::from(RED).bold(),
            LogLine::TwentyOne(Event::RoundBegan(_) | Event::Won(..))
            | LogLine::WildWest(RoundBegan(_) | Ended(_)) => Style::from(GOLD).bold(),
            LogLine::WildWest(SatOut(_) | Lives(_, 0)) => DIM.into(),
            LogLine::TwentyOne(Event::Status(..)) => PAPER.into(),
            _ => seat.map_or(PAPER, |seat| self.roster.colour(seat).light).into(),
        };
        (line.to_string(), style)
    }
}
