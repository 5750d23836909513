//! Wild West's stage: the players in their seats or as a crowd, and the dice before them.

use ratatui::{
    Frame,
    layout::{
        Constraint::{Fill, Length},
        Layout, Margin, Rect,
    },
};

use super::WildWestView;
use crate::{
    Seat,
    rules::wild_west::Stakes,
    tui::{
        fit::{self, Rows},
        paint::palette,
        screens::game::view::GameView,
        widgets::{
            big_text::{BigText, Finish},
            crowd::Crowd,
            die::{DieFace, Flight, Pair},
            lineup::{Lineup, SeatView},
            plates::Plate,
            portrait::Pose,
            room::Felt,
        },
    },
};

/// So many of a crowd are drawn as themselves.
const MOST_FACES: usize = 64;
/// The rows of the smallest pixel letters.
const SMALL_FIGURES: u16 = 3;

impl WildWestView<'_> {
    pub(super) fn draw_players_and_dice(&self, frame: &mut Frame, area: Rect) {
        let theme = self.preferences.theme;
        let rows = self.rows_within(area.as_size());
        let seats = if rows.names > 0 { self.seated(area.width) } else { Vec::new() };

        let [players, felt] = rows.split(area);
        let [dice, scores] = felt.layout(&Layout::vertical([Fill(1), Length(rows.scores)]));
        let has_own_dice = !seats.is_empty() && Pair::fits(area.width / seats.len() as u16);
        frame.render_widget(
            Felt { places: if has_own_dice { seats.len() } else { 1 }, theme },
            felt,
        );

        if seats.is_empty() {
            frame.render_widget(self.crowd(rows), players);
            let Some(seat) = self.holder() else { return };
            frame.render_widget(self.pair(seat, dice, dice.width / 4), dice);
            let is_corner = area.width < fit::SMALLEST.width;
            let owner = if is_corner { format!("P{seat}") } else { self.roster.short_name(seat) };
            return self.draw_score(frame, scores, seat, &(owner + ": "));
        }

        let views = seats.iter().map(|&seat| self.seat_view(seat)).collect();
        frame.render_widget(
            Lineup { seats: views, rows, progress: self.playback.progress(), theme },
            players,
        );
        // From the right, so that dice in flight pass over the empty places.
        for (&seat, place) in seats.iter().zip(fit::columns(felt, seats.len())).rev() {
            self.draw_score(frame, scores.intersection(place), seat, "");
            let place = dice.intersection(place);
            if has_own_dice && self.round.throwers.contains(&seat) {
                frame.render_widget(self.pair(seat, dice, place.width / 2), place);
            } else if !has_own_dice && self.holder() == Some(seat) {
                // The one pair of a full stage lies before whoever threw it.
                let wider = place.outer(Margin::new(
                    Pair::width(dice.height).saturating_sub(place.width).div_ceil(2),
                    0,
                ));
                frame.render_widget(self.pair(seat, dice, 0), wider.clamp(dice));
            }
        }
    }

    fn crowd(&self, rows: Rows) -> Crowd<'_> {
        let known = self.roster.first(self.history.seats().min(MOST_FACES));
        let faces = known.map(|who| (self.history.lives(who.seat, self.settled), who)).collect();
        Crowd {
            census: self.history.census(self.settled),
            faces,
            rows,
            theme: self.preferences.theme,
        }
    }

    /// Whose dice are on show where there is room for only one pair.
    fn holder(&self) -> Option<Seat> {
        match self.flying() {
            _ if self.half_a_throw().is_some() => self.awaited(),
            &[seat] => Some(seat),
            // All throw together, and the pair that matters is the one that will be lowest.
            [_, ..] => self.history.losers(self.round.number).first().copied(),
            [] if self.round.next().is_some() => self.round.last(),
            [] => self.lowest.map(|(_, seat)| seat),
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
        let lives = (plate != Plate::Out).then_some(lives);
        SeatView { character: self.roster.character(seat), pose, plate, lives }
    }

    pub(super) fn is_lowest(&self, seat: Seat) -> bool {
        self.lowest.is_some_and(|(score, _)| self.round.score(seat) == Some(score))
    }

    /// A player's score, or the one that they need. The lowest is the easiest to read: it has a
    /// plate, and the others have smaller figures. A `label` says whose it is.
    fn draw_score(&self, frame: &mut Frame, area: Rect, seat: Seat, label: &str) {
        let theme = self.preferences.theme;
        let small = area.centered_vertically(Length(SMALL_FIGURES));
        let is_next = self.round.next() == Some(seat);
        let safe_score = if is_next { self.stakes().and_then(Stakes::safe_score) } else { None };
        match (self.round.score(seat), safe_score) {
            (Some(score), _) if self.is_lowest(seat) => {
                let paper = if self.is_loser(seat) { palette::BLOOD } else { palette::DARK_BLOOD };
                let finish = Finish::Plate { ink: palette::IVORY, paper };
                let wordings = [" low", "!", ""].map(|word| format!("{label}{score}{word}"));
                let text = BigText::largest(&wordings, finish, theme, area.as_size());
                frame.render_widget(BigText { text, finish, theme }, area);
            }
            (Some(score), _) => {
                let text = &format!("{label}{score}");
                frame.render_widget(
                    BigText { text, finish: Finish::Flat(palette::IVORY), theme },
                    small,
                );
            }
            (None, Some(safe)) if area.height > 1 => {
                let text = &format!("{label}{safe}+");
                frame.render_widget(
                    BigText { text, finish: Finish::Flat(palette::AMBER), theme },
                    small,
                );
            }
            (None, _) => {}
        }
    }

    /// What lies before a player. Dice in flight come from so many columns to the right.
    fn pair(&self, seat: Seat, felt: Rect, from: u16) -> Pair {
        let is_flying = self.flying().binary_search(&seat).is_ok();
        let throw = if is_flying {
            self.history.throw(seat, self.round.number)
        } else {
            self.round.throw(seat)
        };
        let dice = match self.half_a_throw() {
            Some(first) if self.awaited() == Some(seat) => [Some(first), None],
            _ => throw.map_or([None; 2], |throw| throw.dice().map(Some)),
        };
        Pair([0, 1].map(|nth| {
            let seed = (self.round.number * 64 + seat.index() * 8 + nth * 4) as u32;
            let flight = is_flying.then_some(Flight {
                progress: self.playback.progress(),
                from,
                felt,
                seed,
            });
            DieFace {
                die: dice[nth],
                is_losing: self.is_loser(seat),
                flight,
                theme: self.preferences.theme,
            }
        }))
    }
}
