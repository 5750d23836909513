//! Wild West's table: the players in their seats or as a crowd, and the dice before them.

use super::{Scene, WildWest};
use crate::tui::prelude::*;
use crate::tui::widgets::{BigText, Crowd, DieFace, Felt, Finish, Flight, Lineup, Pair};
use crate::tui::widgets::{Counter, Plate, Pose, SeatView, Tone};
use crate::{Die, Seat};

impl WildWest<'_> {
    pub(super) fn draw_players_and_dice(&self, frame: &mut Frame, area: Rect) {
        let (theme, mut rows) = (self.shared.theme, self.rows_within(area.as_size()));
        let seats = if rows.names > 0 { self.seated(area.width) } else { Vec::new() };
        if rows.wall > 0 {
            rows.wall += area.height - rows.total();
        }
        let [players, felt] = area.layout(&Layout::vertical([Length(rows.lineup()), Fill(1)]));
        let [dice, scores] = felt.layout(&Layout::vertical([Fill(1), Length(rows.scores)]));
        let has_own_dice = !seats.is_empty() && Pair::fits(area.width / seats.len() as u16);
        frame.render_widget(
            Felt { places: if has_own_dice { seats.len() } else { 1 }, theme },
            felt,
        );

        if seats.is_empty() {
            let lives_at_start = self.game.record().settings.rules.lives();
            frame.render_widget(
                Crowd { census: self.history.census(self.settled), lives_at_start, rows, theme },
                players,
            );
            let Some(seat) = self.holder() else { return };
            frame.render_widget(self.pair(seat, dice, dice.width / 4), dice);
            return self.draw_owner(frame, scores, seat);
        }

        let views = seats.iter().map(|&seat| self.seat_view(seat)).collect();
        frame.render_widget(
            Lineup { seats: views, rows, progress: self.playback.progress(), theme },
            players,
        );
        // From the right, so that dice in flight pass over the empty places.
        for (&seat, place) in seats.iter().zip(fit::columns(felt, seats.len())).rev() {
            self.draw_score(frame, scores.intersection(place), seat);
            let place = dice.intersection(place);
            if has_own_dice && self.round.throwers.contains(&seat) {
                frame.render_widget(self.pair(seat, dice, place.width / 2), place);
            } else if !has_own_dice && self.holder() == Some(seat) {
                // The one pair of a full table lies before whoever threw it.
                let wider = place.outer(Margin::new(place.width / 2, 0));
                frame.render_widget(self.pair(seat, dice, 0), wider.clamp(dice));
            }
        }
    }

    /// Whose dice are on show where there is room for only one pair.
    fn holder(&self) -> Option<Seat> {
        let is_typing = |&seat: &Seat| self.held_dice(seat) != [None; 2];
        match (self.flying(), self.round.next()) {
            (&[seat], _) => Some(seat),
            // All throw together, and the pair that matters is the one that will be lowest.
            ([_, ..], _) => self.history.losers(self.round.number).first().copied(),
            ([], Some(_)) => self
                .awaited()
                .filter(is_typing)
                .or(self.round.throwers[..self.round.thrown].last().copied()),
            ([], None) => self.awaited().filter(is_typing).or(self.lowest.map(|(_, seat)| seat)),
        }
    }

    fn seat_view(&self, seat: Seat) -> SeatView {
        let lives = self.lives(seat);
        let is_up = self.flying() == [seat] || self.awaited() == Some(seat);
        let pose = match lives.left {
            0 if lives.is_losing => Pose::Falling,
            0 => Pose::Buried,
            _ if lives.is_losing => Pose::Shot,
            _ if self.settled == self.round.number && self.settled > 0 => Pose::Happy,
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
        let counter = if plate == Plate::Out { Counter::None } else { Counter::Lives(lives) };
        SeatView { character: self.roster.character(seat), pose, plate, counter }
    }

    fn is_lowest(&self, seat: Seat) -> bool {
        self.lowest.is_some_and(|(score, _)| self.round.score(seat) == Some(score))
    }

    /// A player's score, or in large figures the one that they need.
    fn draw_score(&self, frame: &mut Frame, area: Rect, seat: Seat) {
        let (text, ink, paper) = match (self.round.score(seat), self.safe()) {
            (Some(score), _) if self.is_loser(seat) => (format!("{score} low"), IVORY, BLOOD),
            (Some(score), _) if self.is_lowest(seat) => (format!("{score} low"), IVORY, NIGHT),
            (Some(score), _) => (score.to_string(), IVORY, FELT),
            (None, Some(safe)) if area.height > 1 && self.round.next() == Some(seat) => {
                (format!("{}+", safe.score), GOLD, NIGHT)
            }
            (None, _) => return,
        };
        frame.render_widget(
            BigText { text: &text, finish: Finish::Plate { ink, paper }, theme: self.shared.theme },
            area,
        );
    }

    /// Says whose pair it is, where its player has no seat.
    fn draw_owner(&self, frame: &mut Frame, area: Rect, seat: Seat) {
        let Some(score) = self.round.score(seat) else { return };
        let text = &format!("{}: {score}", self.roster.short_name(seat));
        let finish =
            Finish::Plate { ink: IVORY, paper: if self.is_loser(seat) { BLOOD } else { NIGHT } };
        frame.render_widget(BigText { text, finish, theme: self.shared.theme }, area);
    }

    /// What lies before a player. Dice in flight come from so many columns to the right.
    fn pair(&self, seat: Seat, felt: Rect, from: u16) -> Pair {
        let (theme, held) = (self.shared.theme, self.held_dice(seat));
        let is_flying = self.flying().binary_search(&seat).is_ok();
        let thrown = if is_flying {
            self.history.throw(seat, self.round.number)
        } else {
            self.round.throw(seat)
        };
        Pair([0, 1].map(|nth| match thrown.filter(|_| held == [None; 2]) {
            Some(throw) => {
                let seed = (self.round.number * 64 + seat.index() * 8 + nth * 4) as u32;
                let flight = is_flying.then_some(Flight {
                    progress: self.playback.progress(),
                    from,
                    felt,
                    seed,
                });
                let tone = if self.is_loser(seat) { Tone::Losing } else { Tone::Plain };
                DieFace { die: Some(throw.dice()[nth]), tone, flight, theme }
            }
            None => {
                let tone = held[nth].map_or(Tone::Faded, |(_, tone)| tone);
                DieFace { die: held[nth].map(|(die, _)| die), tone, flight: None, theme }
            }
        }))
    }

    /// A player's real dice for the coming throw: typed, or taken back and waiting.
    fn held_dice(&self, seat: Seat) -> [Option<(Die, Tone)>; 2] {
        let Some(awaited) = self.awaited() else { return [None; 2] };
        let typed =
            self.game.half_a_throw().filter(|_| seat == awaited).map(|die| (die, Tone::Plain));
        // Seats only rise within a round, so a lower one is already in the next.
        let taken_back = &self.game.cup.taken_back;
        let this_round =
            taken_back.chunk_by(|later, earlier| later.seat >= earlier.seat).next_back();
        let own = this_round.unwrap_or_default().iter().rev().filter(|taken| taken.seat == seat);
        let mut dice = typed.into_iter().chain(own.map(|taken| (taken.die, Tone::Faded)));
        [dice.next(), dice.next()]
    }
}
