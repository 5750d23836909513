//! The table of Wild West: seats with their dice, one pair that goes round, or a crowd.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::prelude::*;

use super::{Beat, WildWest, seating::Seating};
use crate::Seat;
use crate::tui::Theme;
use crate::tui::paint::palette::{BLOOD, FELT, GOLD, IVORY, NIGHT, SHADE};
use crate::tui::screens::{Shared, playback::Game};
use crate::tui::widgets::{BigText, Caption, Crowd, DieFace, Felt, Finish, Flight, Lineup, Pair};
use crate::tui::widgets::{Parts, Plate, Pose, SeatView, Tone};

impl WildWest {
    pub(super) fn draw_table(
        &self,
        frame: &mut Frame,
        area: Rect,
        seating: &Seating,
        shared: &Shared,
    ) {
        let (theme, count) = (shared.theme, seating.seats.len());
        let [players, felt] = area.split_bottom(seating.scores + seating.dice);
        if count == 0 {
            self.draw_crowd(frame, players, theme);
        } else {
            let seats = seating.seats.iter().map(|&seat| self.seat_view(seat)).collect();
            let lineup = Lineup {
                seats,
                name_rows: Some(seating.names),
                lives_rows: seating.lives,
                progress: self.progress(),
                theme,
            };
            frame.render_widget(lineup, players);
        }
        frame.render_widget(Felt(theme), felt);

        // A score lies below a seat's own dice, and otherwise right in front of the seat.
        let (dice, scores);
        if seating.has_own_dice {
            [dice, scores] = felt.split_bottom(seating.scores);
        } else {
            [scores, dice] = felt.split_bottom(seating.dice);
        }
        for (nth, &seat) in seating.seats.iter().enumerate() {
            let place = Lineup::column(scores, nth, count);
            match self.score(seat) {
                Some(score) => self.draw_score(frame, place, seat, score, theme),
                None if scores.height > 1 && self.next_throwers() == [seat] => {
                    self.draw_need(frame, place, theme)
                }
                None if seating.has_own_dice => {}
                None => {
                    let held = self.held_dice(seat).into_iter().flatten();
                    let digits: Line = held.map(|(die, _)| format!("[{die}]").fg(SHADE)).collect();
                    frame.render_widget(digits.centered(), place);
                }
            }
        }
        if seating.has_own_dice {
            // From the right, so that dice in flight pass over the empty places.
            for (nth, &seat) in seating.seats.iter().enumerate().rev() {
                let place = Lineup::column(dice, nth, count);
                match self.history.fell_in(seat).filter(|&round| round < self.round) {
                    Some(round) => frame.render_widget(
                        Caption::on_felt(vec![format!("out in round {round}").into()]),
                        place,
                    ),
                    None => frame.render_widget(
                        self.pair(seat, dice, 2 * i32::from(dice.height) + 6, theme),
                        place,
                    ),
                }
            }
            return;
        }

        let middle = Length(5 * dice.height - 3);
        let [left, pair, right] = dice.layout(
            &Layout::horizontal([Fill(1), middle, Fill(1)]).spacing(1).horizontal_margin(1),
        );
        let [news, prompt] = self.caption(shared);
        frame.render_widget(Caption::on_felt(news), left);
        frame.render_widget(Caption::on_felt(prompt), right);
        let thrower =
            self.next_throwers().first().and_then(|seat| seating.seats.binary_search(seat).ok());
        let is_from_the_left = thrower.is_none_or(|nth| 2 * nth < count);
        self.draw_shared_pair(
            frame,
            pair,
            dice,
            i32::from(pair.width) * if is_from_the_left { -1 } else { 1 },
            theme,
        );
    }

    /// The one pair of a table that has no room for more.
    pub(super) fn draw_shared_pair(
        &self,
        frame: &mut Frame,
        area: Rect,
        felt: Rect,
        from: i32,
        theme: Theme,
    ) {
        let awaited = self.awaited().filter(|&seat| self.held_dice(seat) != [None; 2]);
        let seat = match self.beat {
            _ if awaited.is_some() => awaited,
            Beat::Throwing => self.next_throwers().last().copied(),
            Beat::Landed => self.throwers[..self.landed].last().copied(),
            _ => self.lowest,
        };
        if let Some(seat) = seat.or(self.throwers.first().copied()).filter(|_| !area.is_empty()) {
            frame.render_widget(self.pair(seat, felt, from, theme), area);
        }
    }

    fn draw_crowd(&self, frame: &mut Frame, area: Rect, theme: Theme) {
        let (census, lives) =
            (self.history.census(self.settled_round()), self.session.record().rules.lives());
        let holding = (0..=lives.into())
            .map(|lives| census.with_at_least(lives) - census.with_at_least(lives + 1));
        let seat = |index| {
            (
                self.history.lives(Seat::at(index), self.settled_round()),
                self.is_loser(Seat::at(index)),
            )
        };
        frame.render_widget(Crowd { holding: holding.collect(), seat, theme }, area);
    }

    fn seat_view(&self, seat: Seat) -> SeatView {
        let lives = self.lives(seat);
        let is_up = match self.beat {
            Beat::Throwing => self.next_throwers().contains(&seat),
            _ => self.awaited() == Some(seat),
        };
        let pose = match lives.left {
            0 if lives.is_losing => Pose::Falling,
            0 => Pose::Buried,
            _ if lives.is_losing => Pose::Shot,
            _ if self.beat == Beat::Settled && self.round > 0 => Pose::Happy,
            _ if self.is_lowest(seat) => Pose::Worried,
            _ if is_up => Pose::Thinking,
            _ => Pose::Calm,
        };
        let plate = match lives.left {
            _ if self.is_loser(seat) => Plate::Losing,
            0 => Plate::Out,
            _ if is_up => Plate::Turn,
            _ => Plate::Plain,
        };
        SeatView {
            player: self.roster.player(seat),
            pose,
            plate,
            lives: Some(lives).filter(|lives| lives.left > 0 || lives.is_losing),
        }
    }

    fn is_lowest(&self, seat: Seat) -> bool {
        self.score(seat).is_some()
            && self.score(seat) == self.lowest.and_then(|lowest| self.score(lowest))
    }

    fn draw_score(&self, frame: &mut Frame, area: Rect, seat: Seat, score: u16, theme: Theme) {
        let (is_lowest, is_wide) = (self.is_lowest(seat), area.width >= 19 && area.height == 1);
        let words = match (is_lowest, self.is_loser(seat)) {
            (_, true) if is_wide => format!("{score} is lowest"),
            (true, _) if is_wide => format!("{score} lowest yet"),
            (true, _) if area.height == 1 || area.width >= 24 => format!("{score} low"),
            _ => score.to_string(),
        };
        let paper = match is_lowest {
            _ if self.is_loser(seat) => BLOOD,
            true => NIGHT,
            false => FELT,
        };
        frame.render_widget(
            BigText { text: &words, finish: Finish::Plate { ink: IVORY, paper }, theme },
            area,
        );
    }

    /// The safe score, for those who are too far away to read the caption.
    fn draw_need(&self, frame: &mut Frame, area: Rect, theme: Theme) {
        if let Some(safe) = self.lowest.and_then(|seat| self.safe_above(self.score(seat)?)) {
            let text = &format!("{}+", safe.score);
            frame.render_widget(
                BigText { text, finish: Finish::Flat(GOLD), theme },
                area.middle_rows(4),
            );
        }
    }

    /// What lies in front of a player. Dice in flight come from `from` columns to the right.
    fn pair(&self, seat: Seat, felt: Rect, from: i32, theme: Theme) -> Pair {
        let is_flying =
            self.beat == Beat::Throwing && self.next_throwers().binary_search(&seat).is_ok();
        let held = self.held_dice(seat);
        let thrown = if is_flying {
            self.history.throw(seat, self.round)
        } else {
            self.throw(seat).filter(|_| held == [None; 2])
        };
        Pair([0, 1].map(|nth| match thrown {
            Some(throw) => {
                let seed = (self.round * 64 + seat.index() * 8 + nth * 4) as u32;
                let flight = Flight {
                    progress: self.progress(),
                    from: from + from / 4 * nth as i32,
                    felt,
                    seed,
                };
                let tone = if self.is_loser(seat) { Tone::Losing } else { Tone::Plain };
                DieFace {
                    die: Some(throw.dice()[nth]),
                    tone,
                    flight: is_flying.then_some(flight),
                    theme,
                }
            }
            None => {
                let tone = held[nth].map_or(Tone::Faded, |(_, tone)| tone);
                DieFace { die: held[nth].map(|(die, _)| die), tone, flight: None, theme }
            }
        }))
    }
}
