//! The list of saved games.

use std::{path::PathBuf, time::Duration};

use jiff::Timestamp;
use ratatui::{
    Frame,
    layout::{
        Constraint::{Fill, Length},
        Layout, Rect,
    },
    style::{Style, Stylize},
    widgets::{Row, Table, TableState},
};

use super::{
    Screen,
    confirmation::Confirmation,
    context::{Caches, Context, Preferences},
};
use crate::{
    Name,
    save::Listing,
    session::{GameKind, Record, Settings},
    shell,
    text::{
        cells::{MOST_COMPARED, shorten, shorten_among, shorten_before},
        words::{counted, sentence},
    },
    tui::{
        action::Action,
        binding::Binding,
        fit,
        folder_cache::{FolderCache, SavedGames},
        keys,
        message::Effect,
        paint::{Theme, palette},
        speed::Speed,
        widgets::{
            caption::Caption, chrome::Header, lineup::Lineup, panel::Panel, plates::Plate,
            portrait::Pose,
        },
    },
};

/// The rows that the list and its caption keep from the players above them.
const LIST_ROWS: u16 = 13;
/// The width of a day and a time.
const WHOLE_DATE: u16 = 13;
/// The width of `left in round 100`.
const LEAST_RESULT: u16 = 17;

#[derive(Default)]
pub struct PastGamesScreen {
    selected: usize,
    /// The game that the cursor stays with when the list changes, once a key has been pressed.
    selected_file: Option<PathBuf>,
    /// If the key to delete was the last.
    deletion: Option<Confirmation>,
}

impl PastGamesScreen {
    fn draw_list(&self, frame: &mut Frame, panel: &Panel, area: Rect, games: &SavedGames) {
        let listings = &games.listings;
        let inner = panel.inner(area);
        // The list turns a page at a time, and only that page is made.
        let page = usize::from(inner.height);
        let selected = self.selected.min(listings.len() - 1);
        let top = (selected / page * page).min(listings.len().saturating_sub(page));
        // A narrow list leaves out the time of day and the game.
        let [date, game] = if fit::has_two_panels(inner) { [WHOLE_DATE, 18] } else { [6, 0] };
        // The mark and the gaps take five columns.
        let rest = inner.width - date - game - 5;
        let result = (rest - rest / 2).max(LEAST_RESULT);
        let widths = [date, game, rest - result, result];
        let rows = listings
            .iter()
            .skip(top)
            .take(page)
            .map(|listing| row(listing, games.scanned_at, widths));
        let table = Table::new(rows, widths)
            .row_highlight_style(Style::new().fg(palette::NIGHT).bg(palette::GOLD).bold())
            .highlight_symbol("▶ ");
        let mut state = TableState::new().with_selected(selected - top);
        frame.render_widget(panel, area);
        frame.render_stateful_widget(table, inner, &mut state);
        panel.draw_scrollbar(area, frame.buffer_mut(), top, listings.len());
    }

    fn is_confirming(&self) -> bool {
        self.deletion.as_ref().is_some_and(Confirmation::is_asked)
    }

    fn selected<'a>(&self, folder: &'a FolderCache) -> Option<&'a Listing> {
        let listings = folder.listings();
        listings.get(self.selected).or(listings.last())
    }
}

impl Screen for PastGamesScreen {
    fn bindings(&self, caches: &Caches) -> Vec<Binding> {
        let Some(listing) = self.selected(&caches.folder) else { return vec![keys::BACK] };
        if self.is_confirming() {
            return vec![keys::DELETE_FOR_GOOD, keys::KEEP_GAME];
        }
        let mut bindings = match &listing.game {
            Ok(game) if game.outcome().is_none() => {
                vec![keys::RESUME, keys::SET_UP_AGAIN, keys::DELETE, keys::REPLAY]
            }
            Ok(game) if game.dice().is_real() => {
                vec![keys::REOPEN, keys::SET_UP_AGAIN, keys::DELETE, keys::REPLAY]
            }
            Ok(_) => vec![keys::WATCH, keys::SET_UP_AGAIN, keys::DELETE],
            Err(_) => vec![keys::WATCH.hinted("try again"), keys::DELETE],
        };
        bindings.extend([keys::BACK, keys::CHOOSE, keys::PAGE, keys::ENDS]);
        bindings
    }

    fn act(&mut self, action: Action, body: Rect, context: &mut Context) {
        let folder = &context.caches.folder;
        self.deletion = (action == Action::DeleteGame).then(Confirmation::default);
        if let Action::Cursor(key) = action {
            let [_, list, _] = areas(body, context.preferences.theme);
            let page = panel(body).inner(list).height.into();
            self.selected =
                key.applied_to(self.selected, folder.listings().len().saturating_sub(1), page);
        }
        let Some(Listing { path, .. }) = self.selected(folder) else { return };
        self.selected_file = Some(path.clone());
        match action {
            Action::Open(mode) => context.outbox.order(Effect::Open(path.clone(), mode)),
            Action::SetUpAgain => context.outbox.order(Effect::Peek(path.clone())),
            Action::Confirm => context.outbox.order(Effect::Delete(path.clone())),
            _ => {}
        }
    }

    fn advance(&mut self, elapsed: Duration, context: &mut Context) {
        self.deletion.iter_mut().for_each(|deletion| deletion.advance(elapsed));
        let listings = context.caches.folder.listings();
        let Some(file) = self.selected_file.as_ref().filter(|_| !listings.is_empty()) else {
            return;
        };
        match listings.iter().position(|listing| listing.path.as_os_str() == file.as_os_str()) {
            Some(index) => self.selected = index,
            // A question about a game that is gone must not pass to its neighbour.
            None => self.deletion = None,
        }
    }

    fn next_tick(&self, _speed: Speed) -> Option<Duration> {
        self.deletion.as_ref()?.next_tick()
    }

    fn draw(
        &self,
        frame: &mut Frame,
        header: Rect,
        body: Rect,
        preferences: Preferences,
        caches: &Caches,
    ) {
        let count =
            caches.folder.games().map(|games| counted(games.listings.len(), "game", "games"));
        frame.render_widget(Header::new("Past games", count.unwrap_or_default()), header);
        let [wall, list, details] = areas(body, preferences.theme);
        let panel = panel(body);
        let listing = self.selected(&caches.folder);
        let game = listing.and_then(|listing| listing.game.as_ref().ok());
        frame.render_widget(lineup(game, wall, preferences.theme), wall);
        let Some((listing, games)) = listing.zip(caches.folder.games()) else {
            let message =
                caches.folder.why_empty("No games yet. Each one is saved as you play it.");
            return panel.draw_message(list, frame.buffer_mut(), message);
        };
        self.draw_list(frame, &panel, list, games);

        let phrases = match &listing.game {
            _ if self.is_confirming() => vec!["Delete this game for good?".fg(palette::RED).bold()],
            Ok(game) => vec![
                who_and_how(game, details.width).into(),
                shell::shown(&listing.path).fg(palette::DIM),
            ],
            Err(fault) => {
                vec![sentence(format_args!("cannot open this file: {fault}")).fg(palette::RED)]
            }
        };
        frame.render_widget(Caption(phrases), details);
    }
}

/// The players, the list and the details. The list keeps its place whoever sits above it.
fn areas(body: Rect, theme: Theme) -> [Rect; 3] {
    let usual = Settings::usual(GameKind::WildWest);
    let needed = LIST_ROWS.max(body.height / 2);
    let [wall, rest] =
        fit::stage(body, needed, theme, |room| Lineup::onlookers(&usual, room, theme).rows.total());
    let [list, details] = rest.layout(&Layout::vertical([Fill(1), Length(2)]));
    [wall, fit::text_column(list), details]
}

fn panel(body: Rect) -> Panel {
    Panel::new("Newest first", body)
}

fn row(
    listing: &Listing,
    now: Timestamp,
    [date_width, _, players_width, result_width]: [u16; 4],
) -> Row<'static> {
    let date = listing.date(match date_width {
        _ if listing.is_of_the_same_year_as(now) => "%b %d %H:%M",
        WHOLE_DATE.. => "%b %d  %Y",
        _ => "%Y",
    });
    let Ok(game) = &listing.game else {
        let file = shell::shown(listing.path.file_name().unwrap_or_default().as_ref());
        return Row::new([
            date,
            String::new(),
            shorten(&file, players_width.into()),
            "✗ bad file".into(),
        ])
        .fg(palette::RED);
    };
    let settings = game.settings();
    let players = shorten(&settings.who_plays(), players_width.into());
    let colour = if game.outcome().is_some() { palette::PAPER } else { palette::GOLD };
    Row::new([date, settings.kind().title().into(), players, result(game, result_width)]).fg(colour)
}

/// Only a winner's name can make it too long.
fn result(game: &Record, room: u16) -> String {
    let Some(winner) = game.winner() else { return game.result() };
    let names: Vec<_> = game.names().iter().take(MOST_COMPARED).map(Name::to_string).collect();
    let room = usize::from(room) - Record::WON.len();
    shorten_among(&game.settings().title(winner), &names, room) + Record::WON
}

fn who_and_how(game: &Record, room: u16) -> String {
    shorten_before(
        &game.settings().who_plays(),
        &format!(": {}", result(game, room * 2 / 3)),
        room.into(),
    )
}

/// The players of a game, as it left them.
fn lineup(game: Option<&Record>, wall: Rect, theme: Theme) -> Lineup {
    let Some(game) = game else { return Lineup::empty(theme) };
    let mut lineup = Lineup::onlookers(&game.settings(), wall.as_size(), theme);
    for seat in &mut lineup.seats {
        if game.winner() == Some(seat.character.seat) {
            seat.pose = Pose::Happy;
            seat.plate = Plate::Winner;
        } else if game.outcome().is_some() {
            seat.pose = Pose::Beaten;
        }
    }
    lineup
}
