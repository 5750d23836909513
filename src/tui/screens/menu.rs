//! The way in.

use std::time::Duration;

use ratatui::widgets::{HighlightSpacing, List, ListState};

use super::shared::{Shared, StateFolder};
use crate::Die;
use crate::save::Listing;
use crate::session::{GameKind, Record};
use crate::standings::Period::Tonight;
use crate::text::{Named, counted};
use crate::tui::keys::{self, Action, Binding};
use crate::tui::prelude::*;
use crate::tui::speed::{Speed, Timing};
use crate::tui::widgets::{BigText, DieFace, Felt, Finish, Street, Tone, text};

/// Continue comes last: it appears once the state folder is read, and must move nothing.
const ITEMS: [Action; 5] = [
    Action::SetUp(GameKind::TwentyOne),
    Action::SetUp(GameKind::WildWest),
    Action::PastGames,
    Action::Standings,
    Action::Continue,
];
const ARRIVAL: Timing = Timing::WAITS.moves(900);
const TITLE_WIDTH: usize = 18;
/// The mark, the key and the title of an item.
const ITEM_WIDTH: u16 = TITLE_WIDTH as u16 + 5;
const ABOUT_WIDTH: u16 = 42;

pub struct Menu {
    selected: Action,
    /// The game that was just left, if there is more of it to play.
    left_game: Option<Record>,
    clock: Duration,
}

impl Menu {
    /// Whoever has just left a game finds the way back to it under the cursor.
    pub fn new(left_game: Option<Record>) -> Self {
        let selected = if left_game.is_some() { Action::Continue } else { ITEMS[0] };
        Self { selected, left_game, clock: Duration::ZERO }
    }

    pub fn bindings(&self, folder: &StateFolder) -> Vec<Binding> {
        let mut bindings =
            vec![keys::CHOOSE, keys::OPEN, keys::GAMES, keys::PAST_GAMES, keys::STANDINGS];
        bindings.extend(self.unfinished(folder).map(|_| keys::CONTINUE));
        bindings
    }

    /// What Enter does.
    pub fn selected(&self) -> Action {
        self.selected
    }

    pub fn act(&mut self, action: Action, folder: &StateFolder) {
        if let Action::Move(step) = action {
            self.selected = step.direction().cycle(self.items(folder), self.selected);
        }
    }

    pub fn advance(&mut self, elapsed: Duration, shared: &Shared) {
        let elapsed = if shared.theme.is_painted() {
            shared.speed.at_normal(elapsed)
        } else {
            ARRIVAL.motion
        };
        self.clock = ARRIVAL.motion.min(self.clock + elapsed);
        // The file behind Continue may have turned out to be bad.
        if !self.items(&shared.folder).contains(&self.selected) {
            self.selected = Action::PastGames;
        }
    }

    pub fn next_tick(&self, speed: Speed) -> Option<Duration> {
        ARRIVAL.next_tick(self.clock, speed)
    }

    /// There is no header, so the sky reaches the top.
    pub fn draw(&self, frame: &mut Frame, area: Rect, shared: &Shared) {
        // The list is spread out once that leaves the picture four fifths of the rows.
        let spacing = (area.height / 25).clamp(1, 2);
        let margin = u16::from(area.height > fit::SMALLEST.height);
        let rows = Layout::vertical([Fill(1), Length(margin), Length(5 * spacing), Length(1)]);
        let [picture, _, list, below] = area.layout(&rows);
        if shared.theme.is_painted() && Street::fits(picture.as_size()) {
            frame.render_widget(Street { progress: ARRIVAL.progress(self.clock) }, picture);
        } else {
            draw_sign(frame, picture, shared);
        }

        let about_width = Some(ABOUT_WIDTH).filter(|width| ITEM_WIDTH + width < area.width);
        let items = self.items(&shared.folder);
        let item = |&action: &Action| {
            let (key, title, about) = self.describe(action, &shared.folder);
            let is_selected = action == self.selected;
            let title_style =
                if is_selected { Style::new().fg(NIGHT).bg(GOLD).bold() } else { Style::new() };
            let about_colour = if is_selected { PAPER } else { DIM };
            let line = Line::from(vec![
                format!("{key} ").fg(GOLD).bold(),
                Span::styled(format!(" {title:TITLE_WIDTH$}"), title_style),
                text::shorten(&format!("  {about}"), about_width.unwrap_or(0).into())
                    .fg(about_colour),
            ]);
            Text::from_iter([line, Line::default()].into_iter().take(spacing.into()))
        };
        let widget = List::new(items.iter().map(item))
            .highlight_symbol("▶ ".fg(GOLD))
            .highlight_spacing(HighlightSpacing::Always);
        let mut state = ListState::default()
            .with_selected(items.iter().position(|&item| item == self.selected));
        let list = list.centered_horizontally(Length(ITEM_WIDTH + about_width.unwrap_or(0)));
        frame.render_stateful_widget(widget, list, &mut state);
        if about_width.is_none() {
            let (_, _, about) = self.describe(self.selected, &shared.folder);
            frame.render_widget(
                Line::from(text::shorten(&about, below.width.into())).fg(DIM).centered(),
                below,
            );
        }
    }

    fn items(&self, folder: &StateFolder) -> &'static [Action] {
        &ITEMS[..ITEMS.len() - usize::from(self.unfinished(folder).is_none())]
    }

    /// The game that Continue leads to.
    fn unfinished<'a>(&'a self, folder: &'a StateFolder) -> Option<&'a Record> {
        self.left_game.as_ref().or_else(|| Some(Listing::to_continue(folder.listings()).next()?.1))
    }

    /// An item's key, its title and a few words about it.
    fn describe(&self, item: Action, folder: &StateFolder) -> (char, &'static str, String) {
        match item {
            Action::SetUp(kind @ GameKind::TwentyOne) => ('1', kind.title(), kind.about()),
            Action::SetUp(kind @ GameKind::WildWest) => ('2', kind.title(), kind.about()),
            Action::PastGames => (
                'P',
                "Past games",
                match folder.listings().len() {
                    0 => "Every game is saved as you play.".into(),
                    games => format!("{} to resume or replay.", counted(games, "game", "games")),
                },
            ),
            Action::Standings => {
                ('S', "Standings", leader(folder).unwrap_or("Who has won the most.".into()))
            }
            _ => {
                let about = |game: &Record| {
                    format!(
                        "{}, {}.",
                        text::shorten(&game.settings().who_plays(), 20),
                        game.result()
                    )
                };
                ('C', "Continue", self.unfinished(folder).map(about).unwrap_or_default())
            }
        }
    }
}

/// Who is ahead tonight at the game that was played last.
fn leader(folder: &StateFolder) -> Option<String> {
    let (_, last) = Listing::readable(folder.listings()).next()?;
    let rows = folder.games()?.standings.rows(last.settings().kind(), Tonight);
    let wins = |place: usize| rows.get(place).map_or(0, |row| row.scores.of(Tonight).won);
    let lead = counted(wins(0), "win", "wins");
    match wins(0) {
        0 => None,
        most if most == wins(1) => Some(format!("Tonight's lead is shared, with {lead}.")),
        _ => Some(format!(
            "Tonight {} leads with {lead}.",
            text::shorten(rows[0].player.name.as_str(), 10)
        )),
    }
}

/// The name of the house over a row of dice, where the street cannot be shown.
fn draw_sign(frame: &mut Frame, area: Rect, shared: &Shared) {
    let theme = shared.theme;
    let dice_rows =
        if fit::has_two_panels(area) && area.height > fit::SMALLEST.height { 5 } else { 0 };
    let area = fit::page(area).centered_vertically(Length(22));
    let [sign, dice] = area.layout(&Layout::vertical([Fill(1), Length(dice_rows)]));
    let sign = sign.inner(Margin::new(1, sign.height / 8));
    frame.render_widget(BigText { text: "SALOON", finish: Finish::Gilded, theme }, sign);
    frame.render_widget(Felt { places: 1, theme }, dice);
    let places = fit::columns(dice.centered_horizontally(Length(60)), Die::ALL.len());
    for (die, place) in Die::ALL.into_iter().zip(places) {
        frame.render_widget(
            DieFace { die: Some(die), tone: Tone::Plain, flight: None, theme },
            place,
        );
    }
}
