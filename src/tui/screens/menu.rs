//! The first screen.

use ratatui::prelude::*;

use super::{Go, Mode, Screen};
use crate::save::Summary;
use crate::session::GameKind;
use crate::session::settings::Settings;
use crate::text::{Named, counted};
use crate::tui::context::Context;
use crate::tui::keys::{self, Action, Binding, Step};
use crate::tui::theme::{self, ACCENT, MUTED};
use crate::tui::widgets::die::{DieSize, DieView, Face};
use crate::tui::widgets::panel::{centred, draw_centred, take_left, take_top};
use crate::tui::widgets::{chrome::Heading, picture, text};
use crate::{Die, Seat};

/// Continue comes last: it appears once the state folder is read, and must move nothing.
const ITEMS: [Action; 4] = [
    Action::Set(GameKind::TwentyOne),
    Action::Set(GameKind::WildWest),
    Action::PastGames,
    Action::Continue,
];
const TAGLINE: &str = "★  Two dice games, and no cheating  ★";
const TITLE_WIDTH: usize = 20;

pub struct Menu {
    selected: Action,
}

impl Menu {
    /// Whoever has just left a game finds the way back to it under the cursor.
    pub fn new(context: &Context) -> Self {
        let has_left_a_game = context.current.as_ref().is_some_and(|game| game.outcome().is_none());
        Self { selected: if has_left_a_game { Action::Continue } else { ITEMS[0] } }
    }

    fn items(context: &Context) -> &'static [Action] {
        &ITEMS[..ITEMS.len() - usize::from(unfinished(context).is_none())]
    }

    /// Where there is nothing to continue, the cursor falls back to the item above.
    fn selected(&self, context: &Context) -> Action {
        if Self::items(context).contains(&self.selected) {
            self.selected
        } else {
            Action::PastGames
        }
    }

    fn draw_items(&self, buf: &mut Buffer, mut area: Rect, spacing: u16, context: &Context) {
        let has_room_beside = area.width >= 64;
        let mut list = centred(
            take_top(&mut area, 4 * spacing),
            if has_room_beside { 64 } else { 25 },
            u16::MAX,
        );
        list.width = area.right() - list.x;
        let selected = self.selected(context);
        for &item in Self::items(context) {
            let (key, title, about) = describe(item, context);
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

/// The game that Continue leads to.
fn unfinished(context: &Context) -> Option<(Summary, Option<&std::path::Path>)> {
    let current = context.current.as_ref().map(Summary::of).filter(|game| !game.is_over);
    current.map(|game| (game, None)).or_else(|| {
        let listing = context.saved.listings().iter().find(|listing| listing.is_unfinished())?;
        Some((listing.game.as_ref().ok()?.clone(), Some(listing.path.as_path())))
    })
}

fn describe(item: Action, context: &Context) -> (char, &'static str, String) {
    match item {
        Action::Set(kind) => (
            if kind == GameKind::TwentyOne { '1' } else { '2' },
            kind.title(),
            kind.about().to_owned(),
        ),
        Action::PastGames => match context.saved.listings().len() {
            0 => ('P', "Past games", "Every game is saved as you play.".to_owned()),
            games => (
                'P',
                "Past games",
                format!("{} to resume or replay.", counted(games, "game", "games")),
            ),
        },
        _ => {
            let about =
                unfinished(context).map(|(game, _)| format!("{}, {}.", game.players, game.result));
            ('C', "Continue", about.unwrap_or_default())
        }
    }
}

impl Screen for Menu {
    fn bindings(&self, context: &Context) -> Vec<Binding> {
        let bindings = [keys::CHOOSE, keys::OPEN, keys::GAMES, keys::PAST_GAMES];
        bindings.into_iter().chain(unfinished(context).map(|_| keys::CONTINUE)).collect()
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Option<Go> {
        let (items, selected) = (Self::items(context), self.selected(context));
        match action {
            Action::Move(step) => self.selected = keys::cycle(items, selected, step != Step::Up),
            Action::Select => return self.act(selected, context),
            Action::Set(kind) => return Some(Go::Setup(Settings::usual(kind))),
            Action::PastGames => return Some(Go::PastGames),
            Action::Continue => {
                let saved =
                    unfinished(context)?.1.map(|path| Go::Open(path.to_owned(), Mode::Live));
                return saved.or_else(|| context.current.clone().map(Go::Continue));
            }
            _ => {}
        }
        None
    }

    fn heading(&self, _context: &Context) -> Heading {
        Heading::default()
    }

    fn draw(&self, frame: &mut Frame, context: &Context) {
        let (buf, body) = (frame.buffer_mut(), context.body);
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
        self.draw_items(buf, area, spacing, context);
    }

    fn lists_saved_games(&self) -> bool {
        true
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
