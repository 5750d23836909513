//! The list of saved games.

use std::time::Duration;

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
    context::{Caches, Context, Preferences},
};
use crate::{
    save::Listing,
    session::Record,
    shell,
    text::words::{counted, sentence},
    tui::{
        action::Action,
        binding::Binding,
        fit,
        fit::Rows,
        folder_cache::FolderCache,
        keys,
        message::Effect,
        paint::{Theme, palette},
        speed::Speed,
        widgets::{
            caption::Caption,
            cells::{drawable, shorten},
            chrome::Header,
            lineup::{Lineup, Plate, SeatView},
            panel::Panel,
            portrait::Pose,
        },
    },
};

/// The rows that the list and its caption keep from the players above them.
const LIST_ROWS: u16 = 13;
/// Where a paste arrives as keys, it may hold a `d` and a `y`. So the question before a deletion
/// comes only once the keys have been quiet for this long.
const QUIET: Duration = Duration::from_millis(100);

#[derive(Default)]
pub struct PastGamesScreen {
    selected: usize,
    /// How long ago the key to delete was pressed, if it was the last.
    since_delete: Option<Duration>,
}

impl PastGamesScreen {
    fn draw_list(&self, frame: &mut Frame, panel: &Panel, area: Rect, listings: &[Listing]) {
        let inner = panel.inner(area);
        // The list turns a page at a time, and only that page is made.
        let page = usize::from(inner.height);
        let selected = self.selected.min(listings.len() - 1);
        let top = (selected / page * page).min(listings.len().saturating_sub(page));
        // A narrow list leaves out the time of day and the game.
        let [date, game] = if fit::has_two_panels(inner) { [13, 18] } else { [6, 0] };
        // The mark and the gaps take five columns.
        let players = (inner.width - date - game - 5) / 2;
        let rows = listings.iter().skip(top).take(page).map(|listing| row(listing, players));
        let table = Table::new(rows, [Length(date), Length(game), Length(players), Fill(1)])
            .row_highlight_style(Style::new().fg(palette::NIGHT).bg(palette::GOLD).bold())
            .highlight_symbol("▶ ");
        let mut state = TableState::new().with_selected(selected - top);
        frame.render_widget(panel, area);
        frame.render_stateful_widget(table, inner, &mut state);
        panel.draw_scrollbar(area, frame.buffer_mut(), top, listings.len());
    }

    fn is_confirming(&self) -> bool {
        self.since_delete == Some(QUIET)
    }

    pub fn selected<'a>(&self, folder: &'a FolderCache) -> Option<&'a Listing> {
        let listings = folder.listings();
        listings.get(self.selected).or(listings.last())
    }
}

impl Screen for PastGamesScreen {
    fn bindings(&self, caches: &Caches) -> Vec<Binding> {
        let Some(listing) = self.selected(&caches.folder) else { return vec![keys::BACK] };
        if self.is_confirming() {
            return vec![keys::CONFIRM, keys::CANCEL];
        }
        let mut bindings = match &listing.game {
            Ok(game) if game.outcome().is_none() => {
                vec![keys::RESUME, keys::SAME_TABLE, keys::DELETE, keys::REPLAY]
            }
            Ok(game) if game.dice().is_real() => {
                vec![keys::REOPEN, keys::SAME_TABLE, keys::DELETE, keys::REPLAY]
            }
            Ok(_) => vec![keys::WATCH, keys::SAME_TABLE, keys::DELETE],
            Err(_) => vec![keys::WATCH.hinted("try again"), keys::DELETE],
        };
        bindings.extend([keys::BACK, keys::CHOOSE, keys::PAGE, keys::ENDS]);
        bindings
    }

    fn act(&mut self, action: Action, body: Rect, context: &mut Context) {
        self.since_delete = (action == Action::DeleteGame).then_some(Duration::ZERO);
        let Some(Listing { path, .. }) = self.selected(&context.caches.folder) else { return };
        match action {
            Action::Open(mode) => context.outbox.order(Effect::Open(path.clone(), mode)),
            Action::Confirm => context.outbox.order(Effect::Delete(path.clone())),
            Action::Cursor(key) => {
                let (_, [_, list, _]) = areas(body, context.preferences.theme);
                let page = panel(body).inner(list).height.into();
                self.selected =
                    key.applied_to(self.selected, context.caches.folder.listings().len() - 1, page);
            }
            _ => {}
        }
    }

    fn advance(&mut self, elapsed: Duration, _context: &mut Context) {
        self.since_delete = self.since_delete.map(|time| QUIET.min(time + elapsed));
    }

    fn next_tick(&self, _speed: Speed) -> Option<Duration> {
        self.since_delete.filter(|_| !self.is_confirming()).map(|time| QUIET - time)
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
        let (rows, [wall, list, details]) = areas(body, preferences.theme);
        let panel = panel(body);
        let listing = self.selected(&caches.folder);
        let game = listing.and_then(|listing| listing.game.as_ref().ok());
        let seats = game.map(|game| seats(game, wall.width)).unwrap_or_default();
        frame.render_widget(Lineup::still(seats, rows, preferences.theme), wall);
        let Some(listing) = listing else {
            let message =
                caches.folder.why_empty("No games yet. Each one is saved as you play it.");
            return panel.draw_message(list, frame.buffer_mut(), message);
        };
        self.draw_list(frame, &panel, list, caches.folder.listings());

        let phrases = match &listing.game {
            _ if self.is_confirming() => vec!["Delete this game for good?".fg(palette::RED).bold()],
            Ok(game) => vec![
                format!("{}: {}", game.settings().who_plays(), game.result()).into(),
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
fn areas(body: Rect, theme: Theme) -> (Rows, [Rect; 3]) {
    let rows = Rows::above(body, LIST_ROWS, 4, fit::ONLOOKERS, theme);
    let [wall, list, details] =
        body.layout(&Layout::vertical([Length(rows.lineup()), Fill(1), Length(2)]));
    (rows, [wall, fit::text_column(list), details])
}

fn panel(body: Rect) -> Panel {
    Panel::new("Newest first", body)
}

fn row(listing: &Listing, players_width: u16) -> Row<'static> {
    let date = listing.date("%b %d %H:%M");
    let Ok(game) = &listing.game else {
        let file = shell::shown(listing.path.file_name().unwrap_or_default().as_ref());
        return Row::new([date, String::new(), file, "✗ bad file".into()]).fg(palette::RED);
    };
    let table = game.settings();
    let players = shorten(&table.who_plays(), players_width.into());
    let colour = if game.outcome().is_some() { palette::PAPER } else { palette::GOLD };
    Row::new([date, table.kind().title().into(), players, drawable(&game.result())]).fg(colour)
}

/// The players of a game, as it left them.
fn seats(game: &Record, width: u16) -> Vec<SeatView> {
    let mut seats = SeatView::at_table(&game.settings(), width);
    for seat in &mut seats {
        if game.winner() == Some(seat.character.seat) {
            seat.pose = Pose::Happy;
            seat.plate = Plate::Winner;
        } else if game.outcome().is_some() {
            seat.pose = Pose::Beaten;
        }
    }
    seats
}
