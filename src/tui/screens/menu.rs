//! The way in.

use std::time::Duration;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::prelude::*;
use ratatui::widgets::{HighlightSpacing, List, ListState};

use super::{Request, Shared, StateFolder};
use crate::Die;
use crate::launch::Mode;
use crate::save::{Listing, Summary};
use crate::session::GameKind;
use crate::text::{Named, counted};
use crate::tui::effects::Effect;
use crate::tui::keys::{self, Action, Binding};
use crate::tui::paint::palette::{DIM, GOLD, NIGHT, PAPER};
use crate::tui::speed::{Speed, Timing};
use crate::tui::widgets::chrome::ScreenSize;
use crate::tui::widgets::{BigText, DieFace, Felt, Finish, Lineup, Parts, Street, Tone, text};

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
    left_game: Option<Summary>,
    clock: Duration,
}

impl Menu {
    /// Whoever has just left a game finds the way back to it under the cursor.
    pub fn new(left_game: Option<Summary>) -> Self {
        let selected = if left_game.is_some() { Action::Continue } else { ITEMS[0] };
        Self { selected, left_game, clock: Duration::ZERO }
    }

    pub fn bindings(&self, folder: &StateFolder) -> Vec<Binding> {
        let mut bindings =
            vec![keys::CHOOSE, keys::OPEN, keys::GAMES, keys::PAST_GAMES, keys::STANDINGS];
        bindings.extend(self.unfinished(folder).map(|_| keys::CONTINUE));
        bindings
    }

    pub fn act(&mut self, action: Action, folder: &StateFolder) -> Option<Request> {
        match action {
            Action::Move(step) => {
                self.selected = step.direction().cycle(self.items(folder), self.selected);
                None
            }
            Action::Select => self.act(self.selected, folder),
            Action::SetUp(kind) => Some(Request::Setup(kind)),
            Action::PastGames => Some(Request::PastGames),
            Action::Standings => Some(Request::Standings),
            Action::Continue if self.left_game.is_some() => Some(Request::Continue),
            Action::Continue => {
                let path = newest_unfinished(folder)?.path.clone();
                Some(Request::Effect(Effect::Open(path, Mode::Live)))
            }
            _ => None,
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

    pub fn draw(&self, frame: &mut Frame, body: Rect, shared: &Shared) {
        let size = ScreenSize::of(body);
        let (spacing, margin) = match size {
            ScreenSize::Small => (1, u16::from(body.height > 12)),
            ScreenSize::Regular | ScreenSize::Large => (1, 1),
            ScreenSize::Huge => (2, 1),
        };
        // There is no header, so the sky reaches the top.
        let area = Rect { y: 0, height: body.bottom(), ..body };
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
            let (title_style, about_colour) = match action == self.selected {
                true => (Style::new().fg(NIGHT).bg(GOLD).bold(), PAPER),
                false => (Style::new(), DIM),
            };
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
        let list = list.middle_columns(ITEM_WIDTH + about_width.unwrap_or(0));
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
    fn unfinished<'a>(&'a self, folder: &'a StateFolder) -> Option<&'a Summary> {
        self.left_game.as_ref().or_else(|| newest_unfinished(folder)?.game.as_ref().ok())
    }

    /// An item's key, its title and a few words about it.
    fn describe(&self, item: Action, folder: &StateFolder) -> (char, &'static str, String) {
        match item {
            Action::SetUp(kind @ GameKind::TwentyOne) => ('1', kind.title(), kind.about().into()),
            Action::SetUp(kind @ GameKind::WildWest) => ('2', kind.title(), kind.about().into()),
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
                let about = |game: &Summary| {
                    format!("{}, {}.", text::shorten(&game.players, 20), game.result)
                };
                ('C', "Continue", self.unfinished(folder).map(about).unwrap_or_default())
            }
        }
    }
}

fn newest_unfinished(folder: &StateFolder) -> Option<&Listing> {
    folder.listings().iter().find(|listing| listing.can_continue())
}

/// Who is ahead tonight at the game that was played last.
fn leader(folder: &StateFolder) -> Option<String> {
    let games = folder.games()?;
    let kind = games.listings.iter().find_map(|listing| listing.game.as_ref().ok())?.kind;
    let (first, others) =
        games.tonight.rows(kind).split_first().filter(|(first, _)| first.won > 0)?;
    let (name, wins) = (text::shorten(first.name.as_str(), 10), counted(first.won, "win", "wins"));
    Some(match others.first().is_some_and(|second| second.won == first.won) {
        true => format!("Tonight's lead is shared, with {wins}."),
        false => format!("Tonight {name} leads with {wins}."),
    })
}

/// The name of the house over a row of dice, where the street cannot be shown.
fn draw_sign(frame: &mut Frame, area: Rect, shared: &Shared) {
    let dice_rows = if area.height >= 13 && area.width >= 60 { 5 } else { 0 };
    let area = area.middle_columns(130).middle_rows(22);
    let [sign, dice] = area.layout(&Layout::vertical([Fill(1), Length(dice_rows)]));
    let sign = sign.inner(Margin::new(1, u16::from(sign.height > 8)));
    frame.render_widget(
        BigText { text: "SALOON", finish: Finish::Gilded, theme: shared.theme },
        sign,
    );
    frame.render_widget(Felt(shared.theme), dice);
    let dice = dice.middle_columns(60);
    for (nth, die) in Die::ALL.into_iter().enumerate().filter(|_| dice_rows > 0) {
        let face = DieFace { die: Some(die), tone: Tone::Plain, flight: None, theme: shared.theme };
        frame.render_widget(face, Lineup::column(dice, nth, Die::ALL.len()));
    }
}
