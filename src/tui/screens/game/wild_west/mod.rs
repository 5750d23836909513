//! Wild West on the screen: its stage, its caption and its life table.

mod caption;
mod lives;
mod stage;

use ratatui::{
    Frame,
    layout::{Rect, Size},
    text::Span,
};

use super::{
    beat::{Beat, FINAL_FEW},
    playback::{PlayState, Playback},
    view::{Extent, GameView},
};
use crate::{
    Die, Seat,
    odds::wild_west::Problem,
    rules::wild_west::Stakes,
    session::{History, Round, WildWestSession},
    text::words::grouped,
    tui::{
        fit::{self, Contents, Rows},
        screens::context::{Caches, Preferences},
        widgets::{character::Roster, lives::Lives, panel::Panel},
    },
};

/// A table of up to this many has all its rows of the life table in view.
const MOST_LISTED: usize = 8;
/// The same for its places at the end, at 80x24.
const MOST_PLACED: usize = 13;
/// A table of up to this many keeps all its seats to the end.
const MOST_KEPT: usize = 13;

pub struct WildWestView<'a> {
    game: &'a WildWestSession,
    history: &'a History,
    playback: &'a Playback,
    roster: &'a Roster,
    preferences: Preferences,
    caches: &'a Caches,
    /// The round on show, with the throws that have landed.
    round: Round<'a>,
    /// The lowest score so far, and the first player who has it.
    lowest: Option<(u16, Seat)>,
    /// The round at whose end the lives were as they are now shown.
    settled: usize,
}

impl<'a> WildWestView<'a> {
    pub fn new(
        game: &'a WildWestSession,
        playback: &'a Playback,
        roster: &'a Roster,
        preferences: Preferences,
        caches: &'a Caches,
    ) -> Self {
        let history = game.history();
        let round = history.round(playback.now.round, playback.now.shown);
        let lowest = round.lowest();
        let settled = playback.settled_round();
        Self { game, history, playback, roster, preferences, caches, round, lowest, settled }
    }

    /// What the next throw may do to its player.
    fn stakes(&self) -> Option<Stakes> {
        self.round.stakes(self.half_a_throw())
    }

    /// The players who share the lowest score, once it has been named.
    fn losers(&self) -> &[Seat] {
        let is_named = self.playback.now.beat == Beat::Judged || self.settled == self.round.number;
        if is_named && self.playback.outcome().is_none() {
            self.history.losers(self.round.number)
        } else {
            &[]
        }
    }

    fn is_loser(&self, seat: Seat) -> bool {
        self.losers().binary_search(&seat).is_ok()
    }

    /// The players whose dice are in the air.
    fn flying(&self) -> &[Seat] {
        let Beat::Throwing { to } = self.playback.now.beat else { return &[] };
        let count = to - self.playback.now.shown;
        let waiting = &self.round.throwers[self.round.thrown..];
        &waiting[..count.min(waiting.len())]
    }

    /// The player whose throw or real die the game is waiting for, once the last round is settled.
    fn awaited(&self) -> Option<Seat> {
        let is_judging = self.playback.is_at_end_of_round() && self.settled < self.round.number;
        self.game.thrower().filter(|_| self.playback.need().is_some() && !is_judging)
    }

    /// The real die that has been typed for that throw.
    fn half_a_throw(&self) -> Option<Die> {
        self.awaited().and(self.game.half_a_throw())
    }

    fn lives(&self, seat: Seat) -> Lives {
        Lives {
            left: self.history.lives(seat, self.settled),
            at_start: self.game.settings().rules.lives(),
            is_losing: self.settled == self.round.number && self.is_loser(seat),
            colour: self.roster.colour(seat).light,
        }
    }

    /// The table that the stage is laid out for. A large one shrinks to its final few.
    fn table_size(&self) -> usize {
        let seats = self.history.seats();
        if seats > MOST_KEPT && self.round.throwers.len() <= FINAL_FEW { FINAL_FEW } else { seats }
    }

    /// Everyone, or else the last so many once no more than those are left. Empty for a crowd.
    fn seated(&self, width: u16) -> Vec<Seat> {
        let most = fit::most_seats(width).min(self.table_size());
        if self.round.throwers.len() > most {
            return Vec::new();
        }
        let fallen = self.history.fallen(self.round.number.saturating_sub(1)).iter().rev();
        let mut seats: Vec<Seat> =
            self.round.throwers.iter().chain(fallen).take(most).copied().collect();
        seats.sort_unstable();
        seats
    }
}

impl GameView for WildWestView<'_> {
    fn round(&self) -> usize {
        self.round.number
    }

    fn status(&self) -> Option<String> {
        let standing = self.history.census(self.settled).standing();
        Some(format!("{} of {} left", grouped(standing), grouped(self.history.seats())))
    }

    fn contents(&self) -> Contents {
        let table_size = self.table_size();
        let rows = if table_size <= MOST_LISTED { table_size } else { 0 };
        let in_play = Contents {
            panel_rows: Some(rows as u16),
            log_width: fit::WILD_WEST_LOG_WIDTH,
            caption_rows: 1,
            least_stage: fit::WHOLE_STAGE,
        };
        if !self.has_places() {
            return in_play;
        }
        let seats = self.history.seats();
        // Nobody looks for their place in a crowd of strangers.
        let is_a_crowd = seats > MOST_PLACED && self.game.settings().names.len() <= MOST_LISTED;
        let rows = if is_a_crowd { MOST_LISTED } else { seats.min(MOST_PLACED) };
        Contents {
            panel_rows: Some(rows as u16),
            log_width: fit::WILD_WEST_RESULT_LOG_WIDTH,
            least_stage: fit::LEAST_BANNER,
            ..in_play
        }
    }

    fn rows_within(&self, room: Size) -> Rows {
        match self.seated(room.width).len() {
            0 => Rows::within(room, 1, fit::CROWD, self.preferences.theme),
            seats => Rows::seated(room, seats, &fit::WILD_WEST, self.preferences.theme),
        }
    }

    fn draw_stage(&self, frame: &mut Frame, area: Rect) {
        self.draw_players_and_dice(frame, area);
    }

    fn caption(&self) -> Vec<Span<'static>> {
        self.news_and_prompt()
    }

    fn log_length(&self) -> usize {
        let number = self.round.number;
        match self.playback.now.beat {
            Beat::Judged => self.history.lines_through_lowest(number),
            // In a few rows, the lives would at once push out the lines that say who lost one.
            Beat::Settled if self.playback.state == PlayState::Playing => {
                self.history.lines_through_lowest(number) + self.losers().len()
            }
            _ if self.settled == number => self.history.lines_through(number),
            _ => self.round.lines_so_far(),
        }
    }

    fn panel_extent(&self, inner: Rect) -> Extent {
        Extent { length: self.history.seats(), top: self.top_of_lives(inner.height.into()) }
    }

    fn draw_panel(&self, frame: &mut Frame, panel: Panel, area: Rect, top: usize) {
        self.draw_lives(frame, panel, area, top);
    }
}

/// The odds for the lives on show, once the table is small enough.
pub fn problem(game: &WildWestSession, playback: &Playback) -> Option<Problem> {
    let census = *game.history().census(playback.settled_round());
    Problem::new(census, game.settings().rules.scoring()).ok()
}
