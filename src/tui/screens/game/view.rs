//! Lays out a game, and draws what both have alike: the header, the result and the log.

use super::playback::{Control, Pace};
use super::scene::Scene;
use super::{Beat, Game, Shared, twenty_one::TwentyOne, wild_west, wild_west::WildWest};
use crate::rules::{twenty_one::Event, wild_west::Ending};
use crate::session::{Entry, Outcome, Session};
use crate::text::Named;
use crate::transcript::{Line as LogLine, WildWestEvent};
use crate::tui::fit::{Contents, Focus, GameAreas};
use crate::tui::prelude::*;
use crate::tui::widgets::{Banner, Caption, Panel, chrome::Header, log::Log};
use crate::tui::{Speed, keys::Move, odds_cache::Problem};

impl Game {
    pub fn draw(&self, frame: &mut Frame, header: Rect, body: Rect, shared: &Shared) {
        let scene = self.scene(shared);
        let areas = self.areas(&*scene, body, self.reading());
        frame.render_widget(self.header(&*scene, shared), header);
        match self.playback.outcome() {
            _ if areas.table.is_empty() => {}
            None | Some(Outcome::OutOfDice) => scene.draw_table(frame, areas.table),
            Some(outcome) => frame.render_widget(self.banner(outcome, shared), areas.table),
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
        frame.render_widget(self.log(&*scene, body, &|index| self.log_line(index)), areas.log);
    }

    pub(super) fn scroll(&mut self, step: Move, body: Rect, shared: &Shared) {
        let scene = self.scene(shared);
        let now = self.areas(&*scene, body, self.reading());
        if self.focus == Focus::Panel {
            let inner = Panel::new("", body).inner(now.panel);
            let extent = scene.panel_extent(inner);
            drop(scene);
            self.panel_top = Some(step.scroll(
                self.panel_top.unwrap_or(extent.top),
                extent.length,
                inner.height,
            ));
        } else {
            let reading = self.areas(&*scene, body, Some(Focus::Log));
            let scroll = self.log(&*scene, body, &|index| self.log_line(index)).scrolled(
                step,
                now.log,
                reading.log,
            );
            drop(scene);
            self.log_scroll = scroll;
        }
    }

    /// The odds of the position on show, if they can be solved.
    pub(super) fn problem(&self) -> Option<Problem> {
        match &self.playback.session {
            Session::TwentyOne(game) => Some(Problem::TwentyOne(game.record().settings.problem())),
            Session::WildWest(game) => {
                wild_west::problem(game, &self.playback).map(Problem::WildWest)
            }
        }
    }

    fn scene<'a>(&'a self, shared: &'a Shared) -> Box<dyn Scene + 'a> {
        let (playback, roster) = (&self.playback, &self.roster);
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
        let contents = Contents { reading, ..scene.contents() };
        match self.playback.outcome() {
            None | Some(Outcome::OutOfDice) => {
                fit::game(body, &contents, |room| scene.rows_within(room).total())
            }
            Some(_) => {
                fit::game(body, &Contents { caption_rows: 2, ..contents }, Banner::rows_within)
            }
        }
    }

    fn header(&self, scene: &dyn Scene, shared: &Shared) -> Header {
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
        let facts = [pace, Some(playback.session.dice().label()), scene.standing(), replay];
        Header {
            title: self.record().settings().kind().title(),
            subtitle: round,
            facts: facts.into_iter().flatten().collect(),
        }
    }

    fn banner(&self, outcome: Outcome, shared: &Shared) -> Banner {
        let winner = if let Outcome::Winner(seat) = outcome {
            Some(self.roster.character(seat))
        } else {
            None
        };
        Banner { winner, progress: self.playback.progress(), theme: shared.theme }
    }

    fn verdict(&self, outcome: Outcome, shared: &Shared) -> Vec<Span<'static>> {
        let table = self.record().settings();
        let verdict = match outcome {
            Outcome::Winner(seat) => format!("★ {} wins! ★", table.title(seat)).fg(GOLD),
            Outcome::Nobody => "Everyone is gone. Nobody wins.".fg(RED),
            Outcome::OutOfDice => "The dice from --dice ran out".fg(RED),
        };
        let tonight = shared.folder.games().and_then(|games| games.standings.tonight_at(&table));
        [verdict.bold()].into_iter().chain(tonight.map(Span::from)).collect()
    }

    fn log<'a>(
        &self,
        scene: &dyn Scene,
        body: Rect,
        line: &'a dyn Fn(usize) -> (String, Style),
    ) -> Log<'a> {
        let is_all = self.playback.outcome().is_some();
        let length = if is_all { self.playback.session.line_count() } else { scene.log_length() };
        Log { panel: Panel::new("Log", body), length, line, scroll: self.log_scroll }
    }

    fn log_line(&self, index: usize) -> (String, Style) {
        use WildWestEvent::{Ended, Lives, LostLife, SatOut};

        let Entry { line, seat } = self.playback.session.line(index);
        let style = match line {
            LogLine::Refused(_) | LogLine::TwentyOne(Event::AnswerRefused) => Style::new().fg(RED),
            LogLine::WildWest(LostLife(_) | Ended(Ending::Nobody)) => Style::new().fg(RED).bold(),
            LogLine::TwentyOne(Event::RoundBegan(_) | Event::Won(..))
            | LogLine::WildWest(WildWestEvent::RoundBegan(_) | Ended(_)) => {
                Style::new().fg(GOLD).bold()
            }
            LogLine::WildWest(SatOut(_) | Lives(_, 0)) => Style::new().fg(DIM),
            LogLine::TwentyOne(Event::Status(..)) => Style::new(),
            _ => Style::new().fg(seat.map_or(PAPER, |seat| self.roster.colour(seat).light)),
        };
        (line.to_string(), style)
    }
}
