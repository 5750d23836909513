//! The list of saved games.

use std::time::Duration;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::prelude::*;
use ratatui::widgets::{HighlightSpacing, Row, Table, TableState};

use super::{Request, Shared, StateFolder};
use crate::launch::Mode;
use crate::save::Listing;
use crate::session::Outcome;
use crate::text::counted;
use crate::tui::effects::Effect;
use crate::tui::keys::{self, Action, Binding};
use crate::tui::paint::palette::{DIM, GOLD, NIGHT, PAPER, RED};
use crate::tui::widgets::chrome::{Header, ScreenSize};
use crate::tui::widgets::{Caption, Lineup, Panel, Parts, Plate, Pose, SeatView, text};
use crate::{Seat, shell};

/// Where a paste arrives as keys, it may hold a `d` and a `y`. So the question before a deletion
/// comes only once the keys have been quiet for this long.
const QUIET: Duration = Duration::from_millis(100);

#[derive(Default)]
pub struct PastGames {
    selected: usize,
    /// How long ago the key to delete was pressed, if it was the last.
    since_delete: Option<Duration>,
}

impl PastGames {
    pub fn bindings(&self, folder: &StateFolder) -> Vec<Binding> {
        let Some(listing) = self.selected(folder) else { return vec![keys::BACK] };
        if self.is_confirming() {
            return vec![keys::CONFIRM, keys::CANCEL];
        }
        let (open, replay) = match listing.is_unfinished() {
            true => (keys::OPEN.hinted("resume"), keys::REPLAY),
            false => (keys::OPEN.hinted("replay"), keys::REPLAY.hinted("")),
        };
        vec![
            open,
            keys::SAME_TABLE,
            keys::DELETE,
            replay,
            keys::BACK,
            keys::CHOOSE,
            keys::PAGE,
            keys::ENDS,
        ]
    }

    pub fn act(&mut self, action: Action, area: Rect, shared: &Shared) -> Option<Request> {
        let is_confirming = self.is_confirming();
        self.since_delete = None;
        if action == Action::Back && !is_confirming {
            return Some(Request::Menu);
        }
        let listing = self.selected(&shared.folder)?;
        let open = |mode| Some(Request::Effect(Effect::Open(listing.path.clone(), mode)));
        match action {
            Action::Select if is_confirming => {
                return Some(Request::Effect(Effect::Delete(listing.path.clone())));
            }
            Action::Select if listing.is_unfinished() => return open(Mode::Live),
            Action::Select | Action::Replay => return open(Mode::Replay),
            Action::SameTable => {
                return Some(Request::SetupOn(listing.game.as_ref().ok()?.settings.clone()));
            }
            Action::Delete => self.since_delete = Some(Duration::ZERO),
            Action::Move(step) => {
                let [_, list, _] = areas(area, shared);
                let last = shared.folder.listings().len() - 1;
                self.selected =
                    step.from(self.selected, last, panel(area).inner(list).height.into());
            }
            _ => {}
        }
        None
    }

    pub fn advance(&mut self, elapsed: Duration) {
        self.since_delete = self.since_delete.map(|time| QUIET.min(time + elapsed));
    }

    pub fn next_tick(&self) -> Option<Duration> {
        self.since_delete.filter(|_| !self.is_confirming()).map(|time| QUIET - time)
    }

    pub fn header(folder: &StateFolder) -> Header {
        let count = folder.games().map(|games| counted(games.listings.len(), "game", "games"));
        Header::new("Past games", count.unwrap_or_default())
    }

    pub fn draw(&self, frame: &mut Frame, area: Rect, shared: &Shared) {
        let [wall, list, details] = areas(area, shared);
        let listing = self.selected(&shared.folder);
        frame.render_widget(
            Lineup::of(
                listing.map(|listing| seats(listing, wall)).unwrap_or_default(),
                shared.theme,
            ),
            wall,
        );
        let panel = panel(area);
        frame.render_widget(&panel, list);
        let Some(listing) = listing else {
            let message =
                shared.folder.why_empty("No games yet. Each one is saved as you play it.");
            return panel.draw_lines(
                list,
                frame.buffer_mut(),
                text::paragraph(&crate::text::sentence(message), panel.inner(list).width, 0),
                0,
            );
        };
        self.draw_list(frame, &panel, list, shared.folder.listings());

        let phrases = match &listing.game {
            _ if self.is_confirming() => vec!["Delete this game for good?".fg(RED).bold()],
            Ok(game) => vec![
                format!("{}: {}", game.players, game.result).into(),
                shell::shown(&listing.path).to_string().fg(DIM),
            ],
            Err(fault) => {
                vec![crate::text::sentence(format_args!("cannot open this file: {fault}")).fg(RED)]
            }
        };
        frame.render_widget(Caption::on_wood(phrases), details);
    }

    fn draw_list(&self, frame: &mut Frame, panel: &Panel, area: Rect, listings: &[Listing]) {
        let inner = panel.inner(area);
        let (pattern, date, game) = match inner.width {
            100.. => ("%Y-%m-%d %H:%M", 17, 18),
            70.. => ("%b %d %H:%M", 13, 18),
            _ => ("%b %d", 6, 0),
        };
        let rest = inner.width - date - game - 5;
        let result = (rest * 3 / 5).min(if inner.width < 100 { 16 } else { 24 });
        let widths = [date, game, rest - result, result];
        // The list turns a page at a time, and only that page is made.
        let (page, selected) = (usize::from(inner.height), self.selected.min(listings.len() - 1));
        let top = (selected / page * page).min(listings.len().saturating_sub(page));
        let rows = listings.iter().skip(top).take(page).map(|listing| {
            let (cells, style) = match &listing.game {
                Ok(game) => {
                    let style =
                        if game.is_over { Style::new().fg(PAPER) } else { Style::new().fg(GOLD) };
                    ([game.kind.title().into(), game.players.clone(), game.result.clone()], style)
                }
                Err(_) => {
                    let file = shell::shown(listing.path.file_name().unwrap_or_default().as_ref())
                        .to_string();
                    ([String::new(), file, "✗ bad file".into()], Style::new().fg(RED))
                }
            };
            let cells = [listing.date(pattern)].into_iter().chain(cells).zip(widths);
            Row::new(cells.map(|(cell, width)| text::shorten(&cell, width.into()))).style(style)
        });
        let table = Table::new(rows, widths)
            .row_highlight_style(Style::new().fg(NIGHT).bg(GOLD).bold())
            .highlight_symbol("▶ ")
            .highlight_spacing(HighlightSpacing::Always);
        frame.render_stateful_widget(
            table,
            inner,
            &mut TableState::new().with_selected(selected - top),
        );
        panel.draw_scrollbar(area, frame.buffer_mut(), top, listings.len());
    }

    fn is_confirming(&self) -> bool {
        self.since_delete == Some(QUIET)
    }

    fn selected<'a>(&self, folder: &'a StateFolder) -> Option<&'a Listing> {
        folder.listings().get(self.selected).or(folder.listings().last())
    }
}

/// The players, the list and the details.
fn areas(area: Rect, shared: &Shared) -> [Rect; 3] {
    let scenery = ScreenSize::of(area).scenery_rows(shared.theme);
    let [wall, list, details] =
        area.layout(&Layout::vertical([Length(scenery), Fill(1), Length(2)]));
    [wall, list.middle_columns(120), details]
}

fn panel(area: Rect) -> Panel {
    Panel::new("Newest first", ScreenSize::of(area))
}

/// The players of a game, as it left them.
fn seats(listing: &Listing, wall: Rect) -> Vec<SeatView> {
    let Ok(game) = &listing.game else { return Vec::new() };
    let mut seats = SeatView::at_table(&game.settings, wall);
    for (index, seat) in seats.iter_mut().enumerate() {
        (seat.pose, seat.plate) = match game.outcome {
            Some(Outcome::Winner(winner)) if winner == Seat::at(index) => {
                (Pose::Happy, Plate::Winner)
            }
            Some(Outcome::Winner(_) | Outcome::Nobody) => (Pose::Beaten, Plate::Plain),
            Some(Outcome::OutOfDice) | None => (Pose::Calm, Plate::Plain),
        };
    }
    seats
}
