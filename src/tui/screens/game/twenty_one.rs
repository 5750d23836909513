//! Twenty One's stage: two players, and before each a die, a total and the passes.

use ratatui::{
    Frame,
    layout::{Rect, Size},
    style::Stylize,
    text::{Line, Span},
};

use super::{
    beat::Beat,
    playback::{PlayState, Playback},
    view::{Extent, GameView},
};
use crate::{
    Seat,
    odds::twenty_one::Solution,
    recap::{self, Remark},
    rules::twenty_one::{Event, Position, Rules},
    session::{Move, Need, Outcome, TwentyOneSession},
    text::words::percent,
    transcript::{LogLine, Question, Refusal},
    tui::{
        fit::{self, Contents, Rows},
        odds_cache::OddsCache,
        paint::palette,
        screens::context::Preferences,
        widgets::{
            character::Roster,
            chips::{PassChip, PassCounter},
            die::{DieFace, Flight},
            hand::{HandView, LastMove},
            lineup::{Lineup, SeatView},
            panel::Panel,
            plates::Plate,
            portrait::Pose,
            room::Felt,
            wrap::wrap,
        },
    },
};

const RECAP_ROWS: u16 = 6;

pub struct TwentyOneView<'a> {
    pub game: &'a TwentyOneSession,
    pub other_wins: [u32; 2],
    pub playback: &'a Playback,
    pub roster: &'a Roster,
    pub preferences: Preferences,
    pub odds: &'a OddsCache,
}

impl GameView for TwentyOneView<'_> {
    fn round(&self) -> usize {
        let now = self.playback.now;
        if now.beat == Beat::Ready { now.shown / 2 + 1 } else { now.round }
    }

    /// The score of the match, from its second game on. A game counts once its result is on show.
    fn status(&self) -> Option<String> {
        let counted = self.playback.outcome().filter(|_| self.game.record().dice.is_fair());
        let wins = |seat: Seat| {
            self.other_wins[seat.index()]
                .saturating_add((counted == Some(Outcome::Winner(seat))).into())
        };
        let [first, second] = Seat::BOTH.map(wins);
        let [one, other] = Seat::BOTH.map(|seat| self.roster.short_name(seat));
        (self.other_wins != [0, 0]).then(|| format!("{one} {first} - {second} {other}"))
    }

    fn contents(&self) -> Contents {
        let panel_rows = self.has_recap().then_some(RECAP_ROWS);
        Contents {
            panel_rows,
            log_width: fit::TWENTY_ONE_LOG_WIDTH,
            caption_rows: 2,
            least_stage: fit::WHOLE_STAGE,
        }
    }

    fn rows_within(&self, room: Size) -> Rows {
        Rows::within(room, Seat::BOTH.len(), fit::TWENTY_ONE, self.preferences.theme)
    }

    fn draw_stage(&self, frame: &mut Frame, area: Rect) {
        let rows = self.rows_within(area.as_size());
        let theme = self.preferences.theme;
        let [players, felt] = rows.split(area);
        let seats = Seat::BOTH.map(|seat| self.seat_view(seat)).into();
        frame.render_widget(
            Lineup { seats, rows, progress: self.playback.progress(), theme },
            players,
        );
        frame.render_widget(Felt { places: 2, theme }, felt);
        for (seat, place) in Seat::BOTH.into_iter().zip(fit::columns(felt, 2)) {
            frame.render_widget(self.hand(seat, place), place);
        }
    }

    fn caption(&self) -> Vec<Span<'static>> {
        let position = self.position();
        let of = |seat: Seat, words: String| words.fg(self.roster.colour(seat).light).bold();
        if let Some(last) = self.just_moved() {
            let seat = last.before.mover;
            let name = self.roster.short_name(seat);
            return match last.die {
                _ if position.winner(self.rules()).is_some() => vec![
                    format!("{name} busts with {}!", position.hand(seat).total)
                        .fg(palette::RED)
                        .bold(),
                    format!("The first to {} loses", self.rules().target()).into(),
                ],
                Some(die) => vec![of(seat, format!("{name} rolled a {die}"))],
                None => vec![of(seat, format!("{name} passes"))],
            };
        }
        let name = self.roster.short_name(position.mover);
        let headline = match self.playback.need() {
            Some(Need::Answer) => {
                Question::PassOrRoll(name.parse().unwrap_or_default()).to_string()
            }
            Some(_) => format!("Throw for {name}, and type the die"),
            None if self.playback.now.beat != Beat::Ready => format!("{name} rolls…"),
            None if self.playback.state == PlayState::Paused => format!("{name} is next"),
            None if position.hand(position.mover).passes == 0 => {
                format!("{name} has no pass left…")
            }
            None => format!("{name} is thinking…"),
        };
        vec![of(position.mover, headline), self.risk()]
    }

    fn log_length(&self) -> usize {
        match (self.just_moved(), self.game.moves().get(self.playback.now.shown)) {
            (Some(last), _) if last.after.winner(self.rules()).is_some() => last.line + 1,
            (Some(last), _) => last.lines.end,
            (None, Some(next)) if self.playback.now.beat == Beat::Ready => next.lines.start,
            (None, Some(next)) => next.line,
            (None, None) => self.game.log().len(),
        }
    }

    fn panel_extent(&self, inner: Rect) -> Extent {
        Extent { length: self.recap(inner.width).iter().map(Vec::len).sum(), top: 0 }
    }

    /// Until it has the focus, the recap ends with the last sentence that fits whole.
    fn draw_panel(&self, frame: &mut Frame, mut panel: Panel, area: Rect, top: usize) {
        let inner = panel.inner(area);
        let mut lines = Vec::new();
        for sentence in self.recap(inner.width) {
            let fits = lines.len() + sentence.len() <= inner.height.into();
            if !(fits || lines.is_empty() || panel.has_focus) {
                panel.note = "Tab for more".into();
                break;
            }
            lines.extend(sentence);
        }
        Panel { title: "Recap".into(), ..panel }.draw_lines(area, frame.buffer_mut(), lines, top);
    }
}

impl TwentyOneView<'_> {
    fn rules(&self) -> Rules {
        self.game.settings().rules
    }

    /// Those that have landed.
    fn moves(&self) -> &[Move] {
        &self.game.moves()[..self.playback.now.shown]
    }

    /// The last move, while it is having its moment.
    fn just_moved(&self) -> Option<&Move> {
        let is_recent =
            matches!(self.playback.now.beat, Beat::Landed | Beat::Judged | Beat::Settled);
        self.moves().last().filter(|_| is_recent)
    }

    fn position(&self) -> Position {
        self.moves().last().map_or(Position::opening(self.rules()), |last| last.after)
    }

    fn has_recap(&self) -> bool {
        matches!(self.playback.outcome(), Some(Outcome::Winner(_)))
    }

    fn solution(&self) -> Option<&Solution> {
        self.odds.twenty_one(self.game.settings().problem())
    }

    fn seat_view(&self, seat: Seat) -> SeatView {
        let position = self.position();
        let last = self.just_moved();
        let is_at_risk = |seat| self.rules().busting_faces(position.hand(seat).total) >= 3;
        let is_up = last.map_or(position.mover, |last| last.before.mover) == seat;
        let (pose, plate) = match position.winner(self.rules()) {
            Some(winner) if winner == seat => (Pose::Happy, Plate::Winner),
            Some(_) => (Pose::Shot, Plate::Losing),
            None if !is_up && is_at_risk(seat.opponent()) => (Pose::Happy, Plate::Plain),
            None if !is_up => (Pose::Calm, Plate::Plain),
            None if last.is_some_and(|last| last.die.is_none()) => (Pose::Passing, Plate::Turn),
            None if last.is_none() && is_at_risk(seat) => (Pose::Worried, Plate::Turn),
            None if last.is_none() && self.playback.need().is_none() => {
                (Pose::Thinking, Plate::Turn)
            }
            None => (Pose::Calm, Plate::Turn),
        };
        SeatView::new(self.roster.character(seat), pose, plate)
    }

    fn hand(&self, seat: Seat, place: Rect) -> HandView {
        let theme = self.preferences.theme;
        let position = self.position();
        let colour = self.roster.colour(seat);
        // Whoever is about to type a die can no longer pass.
        let must_roll = self.playback.need() == Some(Need::Die);
        let chance = self.solution().map_or("…".into(), |odds| {
            let chances = if must_roll { odds.after_roll(position) } else { odds.win(position) };
            percent(chances[seat.index()], 0)
        });
        HandView {
            last_move: self.last_move(seat, place),
            total: position.hand(seat).total,
            target: self.rules().target(),
            passes: PassCounter {
                left: position.hand(seat).passes,
                at_start: self.rules().passes(),
                colour,
                theme,
            },
            chance: (!self.preferences.hides_odds && position.winner(self.rules()).is_none())
                .then_some(chance),
            theme,
        }
    }

    /// The die that a player threw last or is throwing, or the chip of a pass.
    fn last_move(&self, seat: Seat, place: Rect) -> LastMove {
        let theme = self.preferences.theme;
        let now = self.playback.now;
        let progress = self.playback.progress();
        let is_mover = self.position().mover == seat;
        let mut face = DieFace { die: None, is_losing: false, flight: None, theme };
        match self.moves().iter().rfind(|turn| turn.before.mover == seat) {
            _ if is_mover && matches!(now.beat, Beat::Throwing { .. }) => {
                face.die = self.game.moves()[now.shown].die;
                face.flight = Some(Flight {
                    progress,
                    from: place.width / 3,
                    felt: place,
                    seed: now.shown as u32,
                });
            }
            _ if is_mover && self.playback.need() == Some(Need::Die) => {}
            None => {}
            Some(Move { die: None, .. }) => {
                let is_sliding = now.beat == Beat::Landed && !is_mover;
                let progress = if is_sliding { (2.0 * progress).min(1.0) } else { 1.0 };
                return LastMove::Pass(PassChip {
                    colour: self.roster.colour(seat),
                    progress,
                    theme,
                });
            }
            Some(turn) => {
                face.die = turn.die;
                face.is_losing = turn.after.winner(self.rules()).is_some();
            }
        }
        LastMove::Die(face)
    }

    /// What a roll might do to the mover, unless their last answer was invalid.
    fn risk(&self) -> Span<'static> {
        if self.game.log()[self.log_length() - 1].line == LogLine::TwentyOne(Event::AnswerRefused) {
            return Refusal::NotAChoice.to_string().fg(palette::RED).bold();
        }
        let total = self.position().hand(self.position().mover).total;
        let chance = format!(": {}", percent(self.rules().bust_chance(total), 0));
        let chance = if self.preferences.hides_odds { "" } else { &chance };
        match self.rules().target() - total {
            1 => "Any roll busts".into(),
            6 => format!("A 6 busts{chance}").into(),
            short @ 2..6 => format!("A {short} or more busts{chance}").into(),
            _ => "No roll can bust yet".into(),
        }
    }

    /// The rows of each sentence: the roll that decided the game, and what each risk cost the
    /// people at the table.
    fn recap(&self, width: u16) -> Vec<Vec<Line<'static>>> {
        let settings = self.game.settings();
        let Some(solution) = self.solution() else { return Vec::new() };
        let is_person = |seat| settings.bot_at(seat).is_none();
        let mut sentences = Vec::new();
        for Remark { fact, cost } in recap::remarks(settings, self.moves(), solution, is_person) {
            let gap = (!sentences.is_empty()).then(Line::default);
            let fact = wrap(&fact, width, "").into_iter().map(|row| row.fg(palette::IVORY).bold());
            sentences.push(gap.into_iter().chain(fact).collect());
            sentences.extend(cost.map(|cost| wrap(&cost, width, "")));
        }
        sentences
    }
}
