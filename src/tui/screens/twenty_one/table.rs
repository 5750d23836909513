//! The table of Twenty One: two players, and before each a die, a total and the passes.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::prelude::*;

use super::{Beat, TwentyOne};
use crate::Seat;
use crate::session::{Need, twenty_one::SEATS};
use crate::text::percent;
use crate::tui::paint::palette::{DARK_FELT, IVORY, RED, SHADE};
use crate::tui::screens::{Shared, playback::Game};
use crate::tui::widgets::{BigText, DieFace, Felt, Flight, Lineup, PassChip, PassCounter};
use crate::tui::widgets::{Plate, Pose, SeatView, Tone, TotalBar};

impl TwentyOne {
    pub(super) fn draw_table(&self, frame: &mut Frame, area: Rect, shared: &Shared) {
        let (wall, name_rows) = match area.height {
            40.. => (area.height * 2 / 5 - 1, 5),
            26.. if area.width >= 56 => (11, 3),
            19.. => (7, 1),
            _ => (0, 1),
        };
        let wall = if shared.theme.is_painted() { wall } else { 0 };
        let [players, felt] = area.layout(&Layout::vertical([Length(wall + name_rows), Fill(1)]));
        let seats = SEATS.map(|seat| self.seat_view(seat)).into();
        frame.render_widget(
            Lineup {
                seats,
                name_rows,
                lives_rows: 0,
                progress: self.progress(),
                theme: shared.theme,
            },
            players,
        );
        frame.render_widget(Felt(shared.theme), felt);
        // A die in flight passes over the other hand.
        let mover = self.position().mover;
        for seat in [mover.opponent(), mover] {
            self.draw_hand(frame, Lineup::column(felt, seat.index(), 2), felt, seat, shared);
        }
    }

    pub(super) fn seat_view(&self, seat: Seat) -> SeatView {
        let (position, rules) = (self.position(), self.session.record().rules);
        let last = self.moves().last().filter(|_| self.beat == Beat::Moved);
        let is_at_risk = |seat| rules.busting_faces(position.hand(seat).total) >= 3;
        let is_up = last.map_or(position.mover, |last| last.before.mover) == seat;
        let pose = match position.winner(rules) {
            Some(winner) if winner == seat => Pose::Happy,
            Some(_) if self.beat == Beat::Bust => Pose::Shot,
            Some(_) => Pose::Beaten,
            None if is_up && last.is_some_and(|last| last.die.is_none()) => Pose::Passing,
            None if is_up && is_at_risk(seat) && self.beat != Beat::Moved => Pose::Worried,
            None if is_up && self.beat == Beat::Thinking => Pose::Thinking,
            None if !is_up && is_at_risk(seat.opponent()) => Pose::Happy,
            None => Pose::Calm,
        };
        let plate = match position.winner(rules) {
            Some(winner) if winner == seat => Plate::Winner,
            Some(_) => Plate::Losing,
            None if is_up => Plate::Turn,
            None => Plate::Plain,
        };
        SeatView::new(self.roster.player(seat), pose, plate)
    }

    pub(super) fn draw_hand(
        &self,
        frame: &mut Frame,
        area: Rect,
        felt: Rect,
        seat: Seat,
        shared: &Shared,
    ) {
        let (theme, rules) = (shared.theme, self.session.record().rules);
        let hand = self.position().hand(seat);
        let is_bust = rules.is_bust(hand.total);
        let total = Line::from(vec![
            hand.total.to_string().fg(IVORY).bold(),
            format!(" of {}", rules.target()).fg(SHADE),
        ]);
        let passes = PassCounter { left: hand.passes, at_start: rules.passes(), theme };
        let wins = match self.solution(shared) {
            _ if is_bust => Some(("Bust", "✗".to_owned())),
            _ if !shared.show_odds || self.position().winner(rules).is_some() => None,
            Some(solution) => {
                Some(("Wins", percent(solution.win(self.position())[seat.index()], 0)))
            }
            None => Some(("Wins", "…".to_owned())),
        };

        let (die, passes_row, wins_row);
        if area.height < 10 {
            let figures;
            [die, figures, _] = area
                .centered_horizontally(Constraint::Max(30))
                .layout(&Layout::horizontal([Fill(1), Length(10), Length(1)]));
            let total_row;
            [total_row, passes_row, wins_row] =
                figures.centered_vertically(Length(3)).layout(&Layout::vertical([Length(1); 3]));
            frame.render_widget(total, total_row);
        } else {
            let chips = if area.height >= 20 && theme.is_painted() { 3 } else { 1 };
            let rows = Layout::vertical([
                Constraint::Max(18),
                Length(1),
                Length(chips),
                Length(1),
                Length(u16::from(area.height > 11)),
            ]);
            let (top, bar);
            let margin = Margin::new(1 + area.width.saturating_sub(21) / 8, 0);
            [top, bar, passes_row, wins_row, _] = area
                .inner(margin)
                .layout(&rows.flex(layout::Flex::Center).spacing(u16::from(area.height >= 24)));
            let top = Rect { y: top.y + 1, height: top.height - 1, ..top };
            let number;
            [die, number] = top.layout(&Layout::horizontal([Fill(5), Fill(4)]).spacing(1));
            let digits = hand.total.to_string();
            let big = BigText {
                shadow: Some(DARK_FELT),
                ..BigText::new(&digits, if is_bust { RED } else { IVORY }, theme)
            };
            // Every total gets the letters that fit the widest.
            let room = Size::new(number.width, number.height - 1);
            let rows = BigText::new(&"0".repeat(digits.len().max(2)), IVORY, theme)
                .size_within(room)
                .map_or(0, |size| size.height);
            let [letters, words] = number
                .layout(&Layout::vertical([Length(rows), Length(1)]).flex(layout::Flex::Center));
            frame.render_widget(big, letters);
            frame.render_widget(total.centered(), words);
            let colour = if is_bust { RED } else { self.roster.colour(seat) };
            frame.render_widget(
                TotalBar { total: hand.total, target: rules.target(), colour, theme },
                bar,
            );
        }
        frame.render_widget("Passes".fg(SHADE), passes_row.centered_vertically(Length(1)));
        frame.render_widget(
            passes,
            passes_row.layout::<2>(&Layout::horizontal([Length(6), Fill(1)]))[1],
        );
        if let Some((label, value)) = wins {
            frame.render_widget(Line::from(value.fg(IVORY).bold()).right_aligned(), wins_row);
            frame.render_widget(label.fg(SHADE), wins_row);
        }
        self.draw_last_move(frame, die, felt, seat, shared);
    }

    /// The die that a player threw last or is throwing, or the chip of a pass.
    fn draw_last_move(
        &self,
        frame: &mut Frame,
        area: Rect,
        felt: Rect,
        seat: Seat,
        shared: &Shared,
    ) {
        let (theme, is_mover) = (shared.theme, self.position().mover == seat);
        let blank = DieFace { die: None, tone: Tone::Faded, flight: None, theme };
        let face = match self.moves().iter().rfind(|turn| turn.before.mover == seat) {
            _ if is_mover && self.beat == Beat::Throwing => {
                let from = i32::from(felt.width) / 2 * if seat == Seat::FIRST { 1 } else { -1 };
                let flight =
                    Flight { progress: self.progress(), from, felt, seed: self.shown as u32 };
                DieFace {
                    die: self.session.moves()[self.shown].die,
                    tone: Tone::Plain,
                    flight: Some(flight),
                    theme,
                }
            }
            _ if is_mover && self.beat == Beat::Asking(Need::Die) => blank,
            None => blank,
            Some(turn) if turn.die.is_none() => {
                let progress = if self.beat == Beat::Moved && !is_mover {
                    (2.0 * self.progress()).min(1.0)
                } else {
                    1.0
                };
                return frame.render_widget(
                    PassChip { colour: self.roster.player(seat).colour, progress, theme },
                    area,
                );
            }
            Some(turn) => {
                let is_bust = self.session.record().rules.is_bust(turn.after.hand(seat).total);
                DieFace {
                    die: turn.die,
                    tone: if is_bust { Tone::Losing } else { Tone::Plain },
                    ..blank
                }
            }
        };
        frame.render_widget(face, area);
    }
}
