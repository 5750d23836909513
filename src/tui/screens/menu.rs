//! The way in.

use ratatui::widgets::List;

use super::{shared::Unfinished, *};
use crate::save::Listing;

use crate::tui::speed::Timing;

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
    /// What Enter does.
    pub selected: Action,
    clock: Duration,
}

impl Menu {
    pub fn new() -> Self {
        Self { selected: ITEMS[0], clock: Duration::ZERO }
    }

    /// Whoever has just left a game finds the way back to it under the cursor.
    pub fn after_leaving(shared: &Shared) -> Self {
        let was_left = shared.unfinished().is_some_and(|game| game.file.is_none());
        Self { selected: if was_left { Action::Continue } else { ITEMS[0] }, ..Self::new() }
    }
}

impl Page for Menu {
    fn bindings(&self, shared: &Shared) -> Vec<Binding> {
        let mut bindings =
            vec![keys::CHOOSE, keys::OPEN, keys::GAMES, keys::PAST_GAMES, keys::STANDINGS];
        bindings.extend(shared.unfinished().map(|_| keys::CONTINUE));
        bindings
    }

    fn act(&mut self, action: Action, _body: Rect, shared: &mut Shared) {
        if let Action::Move(step) = action {
            self.selected = step.way().cycle(items(shared), self.selected);
        }
    }

    fn advance(&mut self, elapsed: Duration, shared: &mut Shared) {
        let elapsed = if shared.theme.is_painted() {
            shared.speed.at_normal(elapsed)
        } else {
            ARRIVAL.motion
        };
        self.clock = ARRIVAL.motion.min(self.clock + elapsed);
        // The file behind Continue may have turned out to be bad.
        if !items(shared).contains(&self.selected) {
            self.selected = Action::PastGames;
        }
    }

    fn next_tick(&self, speed: Speed) -> Option<Duration> {
        ARRIVAL.next_tick(self.clock, speed)
    }

    /// There is no header, so the sky reaches the top.
    fn draw(&self, frame: &mut Frame, header: Rect, body: Rect, shared: &Shared) {
        let area = header.union(body);
        let margin = u16::from(area.height > fit::SMALLEST.height);
        let rows = [Fill(1), Length(margin), Length(ITEMS.len() as u16), Length(1)];
        let [picture, _, list, below] = area.layout(&Layout::vertical(rows));
        if shared.theme.is_painted() && Street::fits(picture.as_size()) {
            frame.render_widget(Street { progress: ARRIVAL.progress(self.clock) }, picture);
        } else {
            draw_sign(frame, picture, shared.theme);
        }

        let about_width = if ITEM_WIDTH + ABOUT_WIDTH < area.width { ABOUT_WIDTH } else { 0 };
        let item = |&action: &Action| {
            let (key, title, about) = describe(action, shared);
            let title = format!(" {title:TITLE_WIDTH$}");
            let about = shorten(&format!("  {about}"), about_width.into());
            Line::from(if action == self.selected {
                vec![
                    format!("▶ {key} ").fg(GOLD).bold(),
                    title.fg(NIGHT).bg(GOLD).bold(),
                    about.into(),
                ]
            } else {
                vec![format!("  {key} ").fg(GOLD).bold(), title.into(), about.fg(DIM)]
            })
        };
        let items = List::new(items(shared).iter().map(item));
        frame.render_widget(items, list.centered_horizontally(Length(ITEM_WIDTH + about_width)));
        if about_width == 0 {
            let (_, _, about) = describe(self.selected, shared);
            frame.render_widget(
                Line::from(shorten(&about, below.width.into())).fg(DIM).centered(),
                below,
            );
        }
    }
}

fn items(shared: &Shared) -> &'static [Action] {
    &ITEMS[..ITEMS.len() - usize::from(shared.unfinished().is_none())]
}

/// An item's key, its title and a few words about it.
fn describe(item: Action, shared: &Shared) -> (char, &'static str, String) {
    let games = shared.folder.listings().len();
    match item {
        Action::SetUp(kind @ GameKind::TwentyOne) => ('1', kind.title(), kind.about()),
        Action::SetUp(kind @ GameKind::WildWest) => ('2', kind.title(), kind.about()),
        Action::PastGames if games == 0 => {
            ('P', "Past games", "Every game is saved as you play.".into())
        }
        Action::PastGames => {
            ('P', "Past games", counted(games, "game", "games") + " to resume or replay.")
        }
        Action::Standings => {
            ('S', "Standings", score(shared).unwrap_or("Who has won the most.".into()))
        }
        _ => {
            let about = |Unfinished { record: game, .. }| {
                format!("{}, {}.", shorten(&game.settings().who_plays(), 20), game.result())
            };
            ('C', "Continue", shared.unfinished().map(about).unwrap_or_default())
        }
    }
}

/// Tonight's wins at the table of the last game.
fn score(shared: &Shared) -> Option<String> {
    let (_, last) = Listing::readable(shared.folder.listings()).next()?;
    Some(shared.folder.games()?.tonight.wins_at(&last.settings())? + ".")
}

/// The name of the house over a row of dice, where the street cannot be shown.
fn draw_sign(frame: &mut Frame, area: Rect, theme: Theme) {
    let dice_rows =
        if fit::has_two_panels(area) && area.height >= fit::SMALLEST.height { 5 } else { 0 };
    let area = fit::page(area).centered_vertically(Length(22));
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
