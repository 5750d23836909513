//! Lays out a game, and draws what both have alike: the header, the result and the log.

use ratatui::{
    Frame,
    layout::Rect,
    style::{Style, Stylize},
    text::Span,
};

use super::{
    GameScreen,
    beat::Beat,
    playback::PlayState,
    twenty_one::TwentyOneView,
    view::GameView,
    wild_west::{self, WildWestView},
};
use crate::{
    rules::{twenty_one::Event, wild_west::Ending},
    save::Listing,
    session::{Award, LogEntry, Outcome, Session},
    standings::POINTS_RULE,
    text::{
        cells::{cell_width, shorten_among, shorten_before},
        named::Named,
        words::{grouped, ordinal},
    },
    transcript::{LogLine, WildWestEvent},
    tui::{
        action::CursorKey,
        fit::{self, Contents, Focus, GameAreas},
        folder_cache::FolderCache,
        odds_cache::AnyProblem,
        paint::{Theme, palette},
        screens::context::{Caches, Context, Preferences},
        speed::Speed,
        widgets::{
            banner::Banner,
            caption::Caption,
            chrome::Header,
            log::{Log, Scroll, StyledLine},
            panel::Panel,
        },
    },
};

impl GameScreen {
    pub(super) fn draw_body(
        &self,
        frame: &mut Frame,
        body: Rect,
        view: &dyn GameView,
        theme: Theme,
        folder: &FolderCache,
    ) {
        let areas = self.areas(view, body, self.reading());
        match self.playback.outcome() {
            _ if areas.stage.is_empty() => {}
            None | Some(Outcome::OutOfDice) => view.draw_stage(frame, areas.stage),
            Some(outcome) => {
                let winner = outcome.winner().map(|seat| self.roster.character(seat));
                let banner = Banner { winner, progress: self.playback.progress(), theme };
                frame.render_widget(banner, areas.stage);
            }
        }
        let caption = match self.playback.outcome() {
            Some(outcome) => self.verdict(outcome, folder, areas.caption),
            None if self.playback.now.beat == Beat::Over => vec!["The saved game ends here".into()],
            None => view.caption(),
        };
        frame.render_widget(Caption(caption), areas.caption);
        if !areas.panel.is_empty() {
            let panel = Panel { has_focus: self.focus == Focus::Panel, ..Panel::new("", body) };
            let top = self.panel_top.unwrap_or(view.panel_extent(panel.inner(areas.panel)).top);
            view.draw_panel(frame, panel, areas.panel, top);
        }
        self.log(view, body, areas.log).draw(frame.buffer_mut(), self.log_scroll);
    }

    /// Scrolls whichever has the focus: the log, or the panel beside it.
    pub(super) fn scroll(&mut self, key: CursorKey, body: Rect, context: &Context) {
        let view = self.view(context.preferences, &context.caches);
        let (log_scroll, panel_top) = match self.focus {
            Focus::Log => (self.scrolled_log(key, body, &*view), self.panel_top),
            Focus::Panel => (self.log_scroll, Some(self.scrolled_panel(key, body, &*view))),
        };
        drop(view);
        self.log_scroll = log_scroll;
        self.panel_top = panel_top;
    }

    fn scrolled_panel(&self, key: CursorKey, body: Rect, view: &dyn GameView) -> usize {
        let inner = Panel::new("", body).inner(self.areas(view, body, self.reading()).panel);
        let extent = view.panel_extent(inner);
        key.scroll(self.panel_top.unwrap_or(extent.top), extent.length, inner.height)
    }

    /// The log takes the rows of the stage as it is scrolled, unless it has nothing more to show.
    fn scrolled_log(&self, key: CursorKey, body: Rect, view: &dyn GameView) -> Scroll {
        let log = |reading| self.log(view, body, self.areas(view, body, reading).log);
        if self.log_scroll.is_following() && log(None).is_all_in_view() && key != CursorKey::Top {
            return self.log_scroll;
        }
        log(Some(Focus::Log)).scrolled(self.log_scroll, key)
    }

    /// The odds of the position on show, if they can be solved.
    pub(super) fn problem(&self) -> Option<AnyProblem> {
        match &self.playback.session {
            Session::TwentyOne(game) => Some(AnyProblem::TwentyOne(game.settings().problem())),
            Session::WildWest(game) => {
                wild_west::problem(game, &self.playback).map(AnyProblem::WildWest)
            }
        }
    }

    pub(super) fn view<'a>(
        &'a self,
        preferences: Preferences,
        caches: &'a Caches,
    ) -> Box<dyn GameView + 'a> {
        let playback = &self.playback;
        let roster = &self.roster;
        match &playback.session {
            Session::TwentyOne(game) => Box::new(TwentyOneView {
                game,
                other_wins: self.other_wins,
                playback,
                roster,
                preferences,
                odds: &caches.odds,
            }),
            Session::WildWest(game) => {
                Box::new(WildWestView::new(game, playback, roster, preferences, caches))
            }
        }
    }

    fn reading(&self) -> Option<Focus> {
        let is_read = match self.focus {
            Focus::Log => !self.log_scroll.is_following(),
            Focus::Panel => self.playback.outcome().is_some(),
        };
        is_read.then_some(self.focus)
    }

    fn areas(&self, view: &dyn GameView, body: Rect, reading: Option<Focus>) -> GameAreas {
        let contents = view.contents();
        match self.playback.outcome() {
            None | Some(Outcome::OutOfDice) => {
                fit::game(body, contents, reading, |room| view.rows_within(room).total())
            }
            Some(_) => fit::game(
                body,
                Contents { caption_rows: 2, ..contents },
                reading,
                Banner::rows_within,
            ),
        }
    }

    pub(super) fn header(&self, view: &dyn GameView, speed: Speed, area: Rect) -> Header {
        let playback = &self.playback;
        let round = match view.round() {
            0 => "Start".to_owned(),
            round => format!("Round {round}"),
        };
        let is_on = playback.now.beat != Beat::Over;
        let state = match playback.state {
            PlayState::Paused if is_on => Some("paused".into()),
            PlayState::Skipping => Some("skipping".into()),
            _ => None,
        };
        // Only Twenty One at play has no keys for the speed.
        let has_speed = !self.is_live() || matches!(playback.session, Session::WildWest(_));
        let is_unusual = matches!(speed, Speed::Slow | Speed::Fast);
        let pace = (has_speed && is_unusual).then(|| speed.name());
        let replay = (!self.is_live()).then(|| "replay".into());
        let dice = Some(playback.session.dice().label());
        // In a narrow window, the score of a match matters more than where the dice come from.
        let facts = match playback.session {
            Session::TwentyOne(_) => [state, pace, view.status(), dice, replay],
            Session::WildWest(_) => [state, pace, dice, view.status(), replay],
        };
        let facts = facts.into_iter().flatten().collect();
        Header { facts, ..Header::of_game(self.session().kind(), round, area) }
    }

    fn verdict(&self, outcome: Outcome, folder: &FolderCache, area: Rect) -> Vec<Span<'static>> {
        let verdict = match outcome {
            Outcome::Winner(seat) => {
                let room = usize::from(area.width) - cell_width("★  wins! ★");
                let name =
                    shorten_among(&self.roster.character(seat).name, &self.roster.names, room);
                format!("★ {name} wins! ★").fg(palette::GOLD)
            }
            Outcome::Nobody => {
                LogLine::WildWest(WildWestEvent::Ended(Ending::Nobody)).to_string().fg(palette::RED)
            }
            Outcome::OutOfDice => "The dice from --dice ran out".fg(palette::RED),
        };
        let record = self.session().record();
        let room = usize::from(area.width);
        let award = Listing::award_of(&record, folder.listings());
        let place = if *award == Award::Practice { self.own_place(room) } else { None };
        let leader = folder
            .games()
            .and_then(|games| games.latest_evening.who_leads_after(&record, award, room));
        // Half of a rule would be worse than none.
        let has_rule = matches!(award, Award::Points(_)) && POINTS_RULE.len() <= room;
        let rule = has_rule.then(|| POINTS_RULE.fg(palette::DIM));
        [Some(verdict.bold()), place, leader.map(Span::from), rule].into_iter().flatten().collect()
    }

    /// Where somebody who was alone at a table of Wild West came, unless the verdict has said it.
    fn own_place(&self, room: usize) -> Option<Span<'static>> {
        let session @ Session::WildWest(_) = self.session() else { return None };
        let settings = session.settings();
        let (place, seat) = settings.people().map(|(seat, _)| (session.place(seat), seat)).min()?;
        let words = format!(" came {} of {}", ordinal(place), grouped(settings.seats()));
        let who = self.roster.character(seat);
        (place > 1).then(|| shorten_before(&who.name, &words, room).fg(who.colour.light).bold())
    }

    fn log(&self, view: &dyn GameView, body: Rect, area: Rect) -> Log<'_> {
        let is_all = self.playback.outcome().is_some();
        let length = if is_all { self.playback.session.line_count() } else { view.log_length() };
        Log {
            panel: Panel::new("Log", body),
            area,
            length,
            names: &self.roster.names,
            line: Box::new(|index| self.log_line(index)),
        }
    }

    fn log_line(&self, index: usize) -> StyledLine {
        use WildWestEvent::*;

        let LogEntry { line, seat } = self.playback.session.line(index);
        let style = match line {
            LogLine::Refused(_) | LogLine::TwentyOne(Event::AnswerRefused) => palette::RED.into(),
            LogLine::WildWest(LostLife(_) | Ended(Ending::Nobody)) => {
                Style::from(palette::RED).bold()
            }
            LogLine::TwentyOne(Event::RoundBegan(_) | Event::Won(..))
            | LogLine::WildWest(RoundBegan(_) | Ended(_)) => Style::from(palette::GOLD).bold(),
            LogLine::WildWest(SatOut(_) | Lives(_, 0)) => palette::DIM.into(),
            LogLine::TwentyOne(Event::Status(..)) => palette::PAPER.into(),
            _ => seat.map_or(palette::PAPER, |seat| self.roster.colour(seat).light).into(),
        };
        // The lines of Wild West know their players only by number.
        let named = seat.filter(|_| matches!(line, LogLine::WildWest(_)));
        let named = named.map(|seat| self.roster.character(seat)).filter(|who| who.is_named);
        let margin = named.map(|who| who.name.fg(who.colour.light));
        StyledLine { text: line.to_string(), style, margin }
    }
}
