//! The players' dice, as large and as many as fit.

use ratatui::prelude::*;
use ratatui::widgets::{Block, BorderType, Borders, Paragraph};

use super::{Beat, Spot, WildWest};
use crate::Seat;
use crate::tui::speed::tumbling_face;
use crate::tui::theme::{self, DANGER, MUTED};
use crate::tui::widgets::die::{DieSize, DieView, Face};
use crate::tui::widgets::panel::{centred, draw_centred, take_left, take_top};
use crate::tui::widgets::text;

const CAPTION_ROWS: u16 = 2;
/// The height of one row of the smallest cards.
pub const ROW_HEIGHT: u16 = 5 + CAPTION_ROWS;
/// Keeps a frame cheap, and the dice few enough to take in.
const MAX_CARDS: usize = 48;

/// Two dice, their captions, and a gap that sets them apart from the next player's.
fn card_size(die: Size) -> Size {
    Size::new(2 * die.width + 2, die.height + CAPTION_ROWS)
}

fn capacity(die: Size, area: Rect) -> usize {
    let card = card_size(die);
    (usize::from(area.width / card.width) * usize::from(area.height / card.height)).min(MAX_CARDS)
}

pub fn draw(show: &WildWest, buf: &mut Buffer, area: Rect) {
    let seats = seats_in_view(show, capacity(DieSize::Small.cells(), area));
    let fitting = DieSize::largest(|die| capacity(die, area) >= seats.len());
    let Some(size) = fitting.filter(|_| !seats.is_empty()) else { return };

    let card = card_size(size.cells());
    let rows = seats.len().div_ceil((area.width / card.width).into());
    let per_row = seats.len().div_ceil(rows);
    // Spare room goes between the cards, up to a point.
    let width = (area.width / per_row as u16).min(card.width + size.cells().width);
    let height = (area.height / rows as u16).min(card.height + 2);
    let mut grid = centred(area, area.width, rows as u16 * height);
    for row_seats in seats.chunks(per_row) {
        let mut row =
            centred(take_top(&mut grid, height), row_seats.len() as u16 * width, card.height);
        for &seat in row_seats {
            draw_card(show, seat, buf, take_left(&mut row, width), size);
        }
    }
}

/// Every seat if they fit. Otherwise the view follows the throws, and ends on the lowest.
fn seats_in_view(show: &WildWest, capacity: usize) -> Vec<Seat> {
    if show.history.seats() <= capacity {
        return (0..show.history.seats()).map(Seat::at).collect();
    }
    let losers = show.losers();
    let end = (show.spotlight() + 1).max(capacity).min(show.cast.len());
    let neighbours = show.cast[end.saturating_sub(capacity)..end].iter().rev();
    let others = neighbours.filter(|seat| losers.binary_search(seat).is_err());
    let mut seats: Vec<Seat> = losers.iter().chain(others).take(capacity).copied().collect();
    seats.sort_unstable();
    seats
}

fn draw_card(show: &WildWest, seat: Seat, buf: &mut Buffer, mut area: Rect, size: DieSize) {
    let Size { width, height } = size.cells();
    let mut dice = centred(take_top(&mut area, height), 2 * width, height);
    let (spot, is_loser) = (show.spot(seat), show.losers().binary_search(&seat).is_ok());
    let player = theme::player(seat);
    let (faces, style) = match spot {
        Spot::Out => (None, MUTED),
        Spot::Waiting => (Some([Face::Empty(""); 2]), MUTED),
        Spot::Tumbling => {
            let face = |nth| {
                Face::Tumbling(tumbling_face(
                    show.playback.clock,
                    show.round + 2 * seat.index() + nth,
                ))
            };
            (Some([face(0), face(1)]), player)
        }
        Spot::Typed(None, _) => (Some([Face::Empty("?"), Face::Empty("")]), player),
        Spot::Typed(Some(first), second) => {
            (Some([Face::Landed(first), second.map_or(Face::Empty("?"), Face::Landed)]), player)
        }
        Spot::Landed(throw, _) if is_loser => (Some(throw.dice().map(Face::Marked)), DANGER),
        Spot::Landed(throw, _) => (Some(throw.dice().map(Face::Landed)), player),
    };
    match faces {
        Some(faces) => faces.into_iter().for_each(|face| {
            DieView { face, size, style }.render(take_left(&mut dice, width), buf)
        }),
        None => draw_grave(buf, centred(dice, width, height)),
    }

    let name = text::shorten(&show.session.record().title(seat), usize::from(area.width) - 2);
    let name = Line::styled(name, if matches!(spot, Spot::Out) { MUTED } else { player.bold() });
    Paragraph::new(vec![name, caption(show, seat, is_loser).into()]).centered().render(area, buf);
}

/// A player's score, and what it costs them.
fn caption(show: &WildWest, seat: Seat, is_loser: bool) -> Span<'static> {
    match (show.spot(seat), show.history.fell_in(seat)) {
        (Spot::Out, Some(round)) => Span::styled(format!("out in round {round}"), MUTED),
        (Spot::Landed(_, score), _) if !is_loser => format!("score {score}").into(),
        (Spot::Landed(_, score), _) if show.beat == Beat::Lowest => {
            Span::styled(format!("{score} is lowest"), DANGER.bold())
        }
        (Spot::Landed(_, score), fell_in) if fell_in == Some(show.round) => {
            Span::styled(format!(" {score} is lowest: OUT "), DANGER.bold().reversed())
        }
        (Spot::Landed(_, score), _) => {
            Span::styled(format!("{score} is lowest: -1 ♥"), DANGER.bold())
        }
        _ => Span::default(),
    }
}

fn draw_grave(buf: &mut Buffer, mut area: Rect) {
    take_top(&mut area, 1);
    let stone = area.inner(Margin::new(1, 0));
    let block = Block::new()
        .borders(Borders::ALL - Borders::BOTTOM)
        .border_type(BorderType::Rounded)
        .style(MUTED);
    draw_centred(
        buf,
        Rect { height: stone.height - 1, ..block.inner(stone) },
        vec![Line::from("RIP")],
    );
    block.render(stone, buf);
    let ground = format!("─┴{}┴─", "─".repeat(usize::from(stone.width) - 2));
    Span::styled(ground, MUTED).render(Rect { y: area.bottom() - 1, height: 1, ..area }, buf);
}
