//! The first screen.

use ratatui::prelude::*;

use super::{Request, SavedGames};
use crate::launch::Mode;
use crate::save::{Listing, Summary};
use crate::session::GameKind;
use crate::session::settings::Settings;
use crate::text::{Named, counted};
use crate::tui::effects::Effect;
use crate::tui::keys::{self, Action, Binding};
use crate::tui::theme::{self, ACCENT, MUTED};
use crate::tui::widgets::die::{DieSize, DieView, Face};
use crate::tui::widgets::panel::{centred, draw_centred, take_left, take_top};
use crate::tui::widgets::{picture, text};
use crate::{Die, Seat};

/// Continue comes last: it appears once the state folder is read, and must move nothing.
const ITEMS: [Action; 4] = [
    Action::SetUp(GameKind::TwentyOne),
    Action::SetUp(GameKind::WildWest),
    Action::PastGames,
    Action::Continue,
];
const TAGLINE: &str = "★  Two dice games, and no cheating  ★";
const TITLE_WIDTH: usize = 20;

pub struct Menu {
    selected: Action,
    /// The game that was just left, if it is unfinished.
    left_game: Option<Summary>,
}

impl Menu {
    /// Whoever has just left a game finds the way back to it under the cursor.
    pub fn new(left_game: Option<Summary>) -> Self {
        let left_game = left_game.filter(|game| !game.is_over);
        Self { selected: if left_game.is_some() { Action::Continue } else { ITEMS[0] }, left_game }
    }

    /// The game that Continue leads to.
    fn unfinished<'a>(&'a self, saved: &'a SavedGames) -> Option<&'a Summary> {
        self.left_game.as_ref().or_else(|| newest_unfinished(saved)?.game.as_ref().ok())
    }

    fn items(&self, saved: &SavedGames) -> &'static [Action] {
        &ITEMS[..ITEMS.len() - usize::from(self.unfinished(saved).is_none())]
    }

    /// Where there is nothing to continue, the cursor falls back to the item above.
    fn selected(&self, saved: &SavedGames) -> Action {
        if self.items(saved).contains(&self.selected) { self.selected } else { Action::PastGames }
    }

    fn draw_items(&self, buf: &mut Buffer, mut area: Rect, spacing: u16, saved: &SavedGames) {
        let has_room_beside = area.width >= 64;
        let mut list = centred(
            take_top(&mut area, 4 * spacing),
            if has_room_beside { 64 } else { 25 },
            u16::MAX,
        );
        list.width = area.right() - list.x;
        let selected = self.selected(saved);
        for &item in self.items(saved) {
            let (key, title, about) = describe(item, self.unfinished(saved), saved);
            let is_selected = item == selected;
            let (mark, style) =
                if is_selected { ("▶", ACCENT.bold().reversed()) } else { (" ", Style::new()) };
            let mut line = Line::from(vec![
                Span::styled(format!("{mark} {key} "), ACCENT.bold()),
                Span::styled(format!(" {title:TITLE_WIDTH$}"), style),
            ]);
            if has_room_beside {
                let about = text::shorten(&about, usize::from(list.width) - line.width() - 3);
                line.push_span(Span::styled(
                    format!("  {about}"),
                    if is_selected { Style::new() } else { MUTED },
                ));
            } else if is_selected {
                draw_centred(buf, area, vec![text::shorten(&about, area.width.into()).into()]);
            }
            line.render(take_top(&mut list, spacing), buf);
        }
    }
}

fn newest_unfinished(saved: &SavedGames) -> Option<&Listing> {
    saved.listings().iter().find(|listing| listing.is_unfinished())
}

fn describe(
    item: Action,
    unfinished: Option<&Summary>,
    saved: &SavedGames,
) -> (char, &'static str, String) {
    match item {
        Action::SetUp(kind) => (
            if kind == GameKind::TwentyOne { '1' } else { '2' },
            kind.title(),
            kind.about().to_owned(),
        ),
        Action::PastGames => match saved.listings().len() {
            0 => ('P', "Past games", "Every game is saved as you play.".to_owned()),
            games => (
                'P',
                "Past games",
                format!("{} to resume or replay.", counted(games, "game", "games")),
            ),
        },
        _ => {
            let about = unfinished.map(|game| format!("{}, {}.", game.players, game.result));
            ('C', "Continue", about.unwrap_or_default())
        }
    }
}

impl Menu {
    pub fn bindings(&self, saved: &SavedGames) -> Vec<Binding> {
        let bindings = [keys::CHOOSE, keys::OPEN, keys::GAMES, keys::PAST_GAMES];
        bindings.into_iter().chain(self.unfinished(saved).map(|_| keys::CONTINUE)).collect()
    }

    pub fn act(&mut self, action: Action, saved: &SavedGames) -> Option<Request> {
        let (items, selected) = (self.items(saved), self.selected(saved));
        match action {
            Action::Move(step) => self.selected = step.direction().cycle(items, selected),
            Action::Select => return self.act(selected, saved),
            Action::SetUp(kind) => return Some(Request::Setup(Settings::usual(kind))),
            Action::PastGames => return Some(Request::PastGames),
            Action::Continue if self.left_game.is_some() => return Some(Request::Continue),
            Action::Continue => {
                let path = newest_unfinished(saved)?.path.clone();
                return Some(Request::Effect(Effect::Open(path, Mode::Live)));
            }
            _ => {}
        }
        None
    }

    pub fn draw(&self, frame: &mut Frame, area: Rect, saved: &SavedGames) {
        let (buf, body) = (frame.buffer_mut(), area);
        let spacing = if body.height >= 30 { 2 } else { 1 };
        let items_height = 4 * spacing + if body.width < 64 { 2 } else { 0 };

        // The banner may take a third of the height, and the dice what is left after the items.
        let room = Size::new(body.width - 2, body.height / 3);
        let (banner, scale) = match picture::BANNER.scale_within(room) {
            0 => (picture::SMALL_BANNER, 1),
            scale => (picture::BANNER, scale),
        };
        let banner_height = banner.size(scale).height;
        let spare = body.height - banner_height - items_height;
        let tagline_height = if spare >= 3 { 3 } else { 1 };
        let fits = |size: Size| {
            6 * (size.width + 1) <= body.width && size.height + 2 + tagline_height <= spare
        };
        let dice = DieSize::largest(fits);
        let dice_height = dice.map_or(0, |size| size.cells().height + spacing);

        let mut area =
            centred(body, body.width, banner_height + tagline_height + dice_height + items_height);
        banner.draw(buf, take_top(&mut area, banner_height), ACCENT);
        let tagline = take_top(&mut area, tagline_height);
        if tagline_height > 1 {
            draw_centred(buf, tagline, vec![Line::from(TAGLINE)]);
        }
        if let Some(size) = dice {
            draw_dice(buf, take_top(&mut area, dice_height), size);
        }
        self.draw_items(buf, area, spacing, saved);
    }
}

fn draw_dice(buf: &mut Buffer, area: Rect, size: DieSize) {
    let Size { width, height } = size.cells();
    let mut row = centred(Rect { height, ..area }, 6 * (width + 1) - 1, height);
    for (index, die) in Die::ALL.into_iter().enumerate() {
        let style = theme::player(Seat::at(index));
        DieView { face: Face::Landed(die), size, style }
            .render(take_left(&mut row, width + 1), buf);
    }
}
