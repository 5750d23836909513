//! What each game puts on the screen that both share.

use ratatui::{
    Frame,
    layout::{Rect, Size},
    text::Span,
};

use crate::tui::{
    fit::{Contents, Rows},
    widgets::panel::Panel,
};

/// One game at one moment. It only reads.
pub trait GameView {
    fn round(&self) -> usize;

    /// Where the game stands, for the header.
    fn status(&self) -> Option<String>;

    /// What it needs of the screen.
    fn contents(&self) -> Contents;

    fn rows_within(&self, room: Size) -> Rows;

    fn draw_stage(&self, frame: &mut Frame, area: Rect);

    /// What is going on, in a few phrases.
    fn caption(&self) -> Vec<Span<'static>>;

    /// How many lines of the log have happened.
    fn log_length(&self) -> usize;

    fn panel_extent(&self, inner: Rect) -> Extent;

    fn draw_panel(&self, frame: &mut Frame, panel: Panel, area: Rect, top: usize);
}

/// The rows of the panel beside the log.
pub struct Extent {
    pub length: usize,
    /// The first in view, until the panel is scrolled.
    pub top: usize,
}
