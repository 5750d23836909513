//! The way in.

use std::time::Duration;

use ratatui::{
    Frame,
    layout::{
        Constraint::{Fill, Length},
        Layout, Margin, Rect,
    },
    style::Stylize,
    text::Line,
    widgets::List,
};

use super::{
    Screen,
    context::{Caches, Context, Preferences},
};
use crate::{
    Die,
    save::Listing,
    session::{GameKind, Record},
    text::{
        cells::{shorten, shorten_before},
        named::Named,
        words::counted,
    },
    tui::{
        action::Action,
        binding::Binding,
        fit,
        folder_cache::FolderCache,
        keys,
        paint::{Theme, palette},
        speed::{Speed, Timing},
        widgets::{
            big_text::{BigText, Finish},
            die::DieFace,
            room::Felt,
            street::Street,
        },
    },
};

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

pub struct MenuScreen {
    /// What Enter does.
    pub selected: Action,
    /// The game that was just left, if it can go on.
    pub left_game: Option<Record>,
    clock: Duration,
}

impl MenuScreen {
    /// Whoever has just left a game finds the way back to it under the cursor.
    pub fn new(left_game: Option<Record>) -> Self {
        let selected = if left_game.is_some() { Action::Continue } else { ITEMS[0] };
        Self { selected, left_game, clock: Duration::ZERO }
    }

    /// The game that Continue takes: the one that was just left, or else the newest that can go on.
    fn unfinished<'a>(&'a self, folder: &'a FolderCache) -> Option<&'a Record> {
        let saved = || Listing::to_continue(folder.listings()).next().map(|(_, game)| game);
        self.left_game.as_ref().or_else(saved)
    }

    fn items(&self, folder: &FolderCache) -> &'static [Action] {
        &ITEMS[..ITEMS.len() - usize::from(self.unfinished(folder).is_none())]
    }

    /// An item's key, its title and a few words about it.
    fn describe(&self, item: Action, folder: &FolderCache) -> (char, &'static str, String) {
        let games = folder.listings().len();
        match item {
            Action::SetUp(kind @ GameKind::TwentyOne) => ('1', kind.title(), kind.about()),
            Action::SetUp(kind @ GameKind::WildWest) => ('2', kind.title(), kind.about()),
            Action::PastGames if games == 0 => {
                ('P', "Past games", "Every game is saved as you play.".into())
            }
            Action::PastGames => {
                ('P', "Past games", counted(games, "game", "games") + " to resume or replay.")
            }
            Action::Standings => (
                'S',
                "Standings",
                who_leads(folder).unwrap_or("Points, places and the champion.".into()),
            ),
            _ => {
                let about = |game: &Record| {
                    let result =
                        format!(", {}{}.", game.result(), when(game, folder).unwrap_or_default());
                    shorten_before(&game.settings().who_plays(), &result, (ABOUT_WIDTH - 2).into())
                };
                ('C', "Continue", self.unfinished(folder).map(about).unwrap_or_default())
            }
        }
    }
}

impl Screen for MenuScreen {
    fn bindings(&self, caches: &Caches) -> Vec<Binding> {
        let mut bindings =
            vec![keys::CHOOSE, keys::OPEN, keys::GAMES, keys::PAST_GAMES, keys::STANDINGS];
        bindings.extend(self.unfinished(&caches.folder).map(|_| keys::CONTINUE));
        bindings
    }

    fn act(&mut self, action: Action, _body: Rect, context: &mut Context) {
        if let Action::Cursor(key) = action {
            self.selected = key.way().cycle(self.items(&context.caches.folder), self.selected);
        }
    }

    fn advance(&mut self, elapsed: Duration, context: &mut Context) {
        let elapsed = if context.preferences.theme.is_painted() {
            context.preferences.speed.at_normal(elapsed)
        } else {
            ARRIVAL.motion
        };
        self.clock = ARRIVAL.motion.min(self.clock + elapsed);
        // The file behind Continue may have turned out to be bad.
        if !self.items(&context.caches.folder).contains(&self.selected) {
            self.selected = Action::PastGames;
        }
    }

    fn next_tick(&self, speed: Speed) -> Option<Duration> {
        ARRIVAL.next_tick(self.clock, speed)
    }

    /// There is no header, so the sky reaches the top.
    fn draw(
        &self,
        frame: &mut Frame,
        header: Rect,
        body: Rect,
        preferences: Preferences,
        caches: &Caches,
    ) {
        let area = header.union(body);
        let margin = u16::from(area.height > fit::SMALLEST.height);
        let rows = [Fill(1), Length(margin), Length(ITEMS.len() as u16), Length(1)];
        let [picture, _, list, below] = area.layout(&Layout::vertical(rows));
        if preferences.theme.is_painted() && Street::fits(picture.as_size()) {
            frame.render_widget(Street { progress: ARRIVAL.progress(self.clock) }, picture);
        } else {
            draw_sign(frame, picture, preferences.theme);
        }

        let about_width = if ITEM_WIDTH + ABOUT_WIDTH < area.width { ABOUT_WIDTH } else { 0 };
        let item = |&action: &Action| {
            let (key, title, about) = self.describe(action, &caches.folder);
            let title = format!(" {title:TITLE_WIDTH$}");
            let about = shorten(&format!("  {about}"), about_width.into());
            Line::from(if action == self.selected {
                vec![
                    format!("▶ {key} ").fg(palette::GOLD).bold(),
                    title.fg(palette::NIGHT).bg(palette::GOLD).bold(),
                    about.into(),
                ]
            } else {
                vec![
                    format!("  {key} ").fg(palette::GOLD).bold(),
                    title.into(),
                    about.fg(palette::DIM),
                ]
            })
        };
        let items = List::new(self.items(&caches.folder).iter().map(item));
        frame.render_widget(items, list.centered_horizontally(Length(ITEM_WIDTH + about_width)));
        if about_width == 0 {
            let (_, _, about) = self.describe(self.selected, &caches.folder);
            frame.render_widget(
                Line::from(shorten(&about, below.width.into())).fg(palette::DIM).centered(),
                below,
            );
        }
    }
}

/// When a game was played, unless that was tonight.
fn when(game: &Record, folder: &FolderCache) -> Option<String> {
    let games = folder.games()?;
    let listing = Listing::of(game, &games.listings)?;
    (!games.tonight.includes(listing.last_played))
        .then(|| format!(" {}", listing.when(games.scanned_at, "%b")))
}

fn who_leads(folder: &FolderCache) -> Option<String> {
    // The gap before it and its full stop take three columns.
    let room = usize::from(ABOUT_WIDTH) - 3;
    Some(folder.games()?.latest_evening.who_leads_tonight(None, room)? + ".")
}

/// The name of the house over a row of dice, where the street cannot be shown.
fn draw_sign(frame: &mut Frame, area: Rect, theme: Theme) {
    let dice_rows =
        if fit::has_two_panels(area) && area.height >= fit::SMALLEST.height { 5 } else { 0 };
    let area = fit::text_column(area).centered_vertically(Length(22));
    let [sign, dice] = area.layout(&Layout::vertical([Fill(1), Length(dice_rows)]));
    let sign = sign.inner(Margin::new(1, sign.height / 8));
    frame.render_widget(BigText { text: "SALOON", finish: Finish::Gilded, theme }, sign);
    frame.render_widget(Felt { places: 1, theme }, dice);
    let places = fit::columns(dice.centered_horizontally(Length(60)), Die::ALL.len());
    for (die, place) in Die::ALL.into_iter().zip(places) {
        frame.render_widget(
            DieFace { die: Some(die), is_losing: false, flight: None, theme },
            place,
        );
    }
}
