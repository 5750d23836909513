//! The table of Twenty One: two players, and before each a die, a total and the passes.

use ratatui::prelude::*;

use super::{Beat, TwentyOne};
use crate::Seat;
use crate::session::{Need, twenty_one::SEATS};
use crate::text::percent;
use crate::tui::Theme;
use crate::tui::screens::{Shared, playback::Game};
use crate::tui::widgets::{
    DieFace, Felt, Flight, Hand, LastMove, Lineup, Parts, PassChip, PassCounter,
};
use crate::tui::widgets::{Plate, Pose, SeatView, Tone};

impl TwentyOne {
    pub(super) fn draw_table(&self, frame: &mut Frame, area: Rect, shared: &Shared) {
        let theme = shared.theme;
        let (wall, name_rows) = match area.height {
            40.. => (area.height * 2 / 5 - 2, 7),
            26.. if area.width >= 60 => (11, 4),
            19.. => (7, 1),
            _ => (0, 1),
        };
        let (wall, area) = match theme.is_painted() {
            true => (wall, area),
            false => (0, area.middle_rows(name_rows + if area.height < 40 { 12 } else { 24 })),
        };
        let [players, felt] = area.split_bottom(area.height.saturating_sub(wall + name_rows));
        let seats = SEATS.map(|seat| self.seat_view(seat)).into();
        let lineup = Lineup {
            name_rows: Some(name_rows),
            progress: self.progress(),
            ..Lineup::of(seats, theme)
        };
        frame.render_widget(lineup, players);
        frame.render_widget(Felt(theme), felt);
        // A die in flight passes over the other hand.
        let mover = self.position().mover;
        for seat in [mover.opponent(), mover] {
            frame.render_widget(
                self.hand(seat, felt, shared),
                Lineup::column(felt, seat.index(), 2),
            );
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

    pub(super) fn hand(&self, seat: Seat, felt: Rect, shared: &Shared) -> Hand {
        let (theme, rules, position) = (shared.theme, self.session.record().rules, self.position());
        let chance = self
            .solution(shared)
            .map_or("…".into(), |odds| percent(odds.win(position)[seat.index()], 0));
        Hand {
            last_move: self.last_move(seat, felt, theme),
            total: position.hand(seat).total,
            target: rules.target(),
            passes: PassCounter {
                left: position.hand(seat).passes,
                at_start: rules.passes(),
                theme,
            },
            chance: (shared.show_odds && position.winner(rules).is_none()).then_some(chance),
            colour: self.roster.colour(seat),
            theme,
        }
    }

    /// The die that a player threw last or is throwing, or the chip of a pass.
    fn last_move(&self, seat: Seat, felt: Rect, theme: Theme) -> LastMove {
        let (is_mover, progress) = (self.position().mover == seat, self.progress());
        let blank = DieFace { die: None, tone: Tone::Faded, flight: None, theme };
        LastMove::Die(match self.moves().iter().rfind(|turn| turn.before.mover == seat) {
            _ if is_mover && self.beat == Beat::Throwing => {
                let from = i32::from(felt.width) / if seat == Seat::FIRST { 2 } else { -2 };
                let flight = Some(Flight { progress, from, felt, seed: self.shown as u32 });
                DieFace {
                    die: self.session.moves()[self.shown].die,
                    tone: Tone::Plain,
                    flight,
                    theme,
                }
            }
            _ if is_mover && self.beat == Beat::Asking(Need::Die) => blank,
            None => blank,
            Some(turn) if turn.die.is_none() => {
                let is_sliding = self.beat == Beat::Moved && !is_mover;
                let progress = if is_sliding { (2.0 * progress).min(1.0) } else { 1.0 };
                return LastMove::Pass(PassChip {
                    colour: self.roster.player(seat).colour,
                    progress,
                    theme,
                });
            }
            Some(turn) => {
                let is_bust = self.session.record().rules.is_bust(turn.after.hand(seat).total);
                DieFace {
                    die: turn.die,
                    tone: if is_bust { Tone::Losing } else { Tone::Plain },
                    ..blank
                }
            }
        })
    }
}
