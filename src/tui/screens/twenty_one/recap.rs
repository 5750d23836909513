//! The end of Twenty One: the winner, the chance to win move by move, and what each risk cost.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::prelude::*;

use super::TwentyOne;
use crate::rules::twenty_one::Position;
use crate::session::twenty_one::SEATS;
use crate::tui::paint::palette::NIGHT;
use crate::tui::screens::{Shared, playback::Game};
use crate::tui::widgets::{Banner, Caption, ChanceChart, Felt, Lineup, text};
use crate::{Seat, recap};

impl TwentyOne {
    /// The winner's name, and below it the chart between the two last hands.
    pub(super) fn draw_result(&self, frame: &mut Frame, area: Rect, winner: Seat, shared: &Shared) {
        if area.is_empty() {
            return;
        }
        let theme = shared.theme;
        let felt_rows = (area.height * 2 / 5).clamp(5, 9) | 1;
        let [wall, rail, felt] =
            area.layout(&Layout::vertical([Fill(1), Length(1), Length(felt_rows)]));
        frame.render_widget(
            Banner {
                winner: Some(&self.roster.player(winner)),
                is_on_the_right: winner == Seat::SECOND,
                progress: self.progress(),
                theme,
            },
            wall,
        );
        frame.render_widget(Lineup::of(Vec::new(), theme), rail);
        frame.render_widget(Felt(theme), felt);

        let side = Length((area.width / 5 + 6).min(30));
        let columns = Layout::horizontal([side, Fill(1), side]).spacing(1);
        let ([first_name, title, second_name], [first, chart, second]) =
            (rail.layout(&columns), felt.layout(&columns));
        for (seat, name, hand) in
            [(Seat::FIRST, first_name, first), (Seat::SECOND, second_name, second)]
        {
            frame.render_widget(Lineup::of(vec![self.seat_view(seat)], theme), name);
            frame.render_widget(self.hand(seat, felt, shared), hand);
        }

        let Some(solution) = self.solution(shared) else { return };
        let record = self.session.record();
        let person =
            SEATS.into_iter().find(|&seat| record.bot_at(seat).is_none()).unwrap_or(Seat::FIRST);
        let positions = [Position::opening(record.rules)]
            .into_iter()
            .chain(self.moves().iter().map(|turn| turn.after));
        let chances = positions.map(|position| solution.win(position)[person.index()]).collect();
        let (colour, name) = (
            self.roster.colour(person),
            text::shorten(record.name(person).as_str(), Caption::NAME_WIDTH),
        );
        frame.render_widget(
            Line::from(format!(" Chance that {name} wins ").fg(colour).bg(NIGHT)).centered(),
            title,
        );
        ratatui::widgets::Clear.render(chart, frame.buffer_mut());
        frame.render_widget(ChanceChart { chances, colour }, chart);
    }

    pub(super) fn recap_lines(&self, width: u16, shared: &Shared) -> Vec<Line<'static>> {
        let Some(solution) = self.solution(shared) else { return Vec::new() };
        let mut lines = Vec::new();
        for remark in recap::remarks(self.session.record(), self.moves(), solution) {
            let rows = text::paragraph(&remark.text, width, 0).into_iter();
            lines.extend(rows.map(|row| row.fg(self.roster.colour(remark.seat))));
            lines.push(Line::default());
        }
        lines.pop();
        lines
    }
}
