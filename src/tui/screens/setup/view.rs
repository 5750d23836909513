//! Draws the setup screen.

use ratatui::prelude::*;
use ratatui::widgets::Paragraph;

use super::{Setup, form::Field};
use crate::session::GameKind;
use crate::tui::screens::Shared;
use crate::tui::theme::{self, ACCENT, DANGER, MUTED};
use crate::tui::widgets::die::{DieSize, DieView, Face};
use crate::tui::widgets::panel::{Panel, centred, take_left, take_top};
use crate::tui::widgets::text;
use crate::{Die, Seat};

const MOST_FIELDS: u16 = 8;
const MESSAGE_ROWS: u16 = 2;
const LABEL_WIDTH: u16 = 12;
const VALUE_WIDTH: u16 = 26;
/// From this width on, each field has its explanation beside it.
const WIDE: u16 = 72;

pub fn draw(setup: &Setup, frame: &mut Frame, area: Rect, shared: &Shared) {
    let body = centred(area, 84, u16::MAX);
    let spacing = if body.height >= 30 { 2 } else { 1 };
    let form_height = MOST_FIELDS * spacing + MESSAGE_ROWS + 4;
    if body.height < form_height {
        return draw_form(setup, frame, body.inner(Margin::new(1, 0)), 1, shared);
    }

    let instructions = setup.rules().instructions();
    let instructions =
        text::paragraph(&instructions, Panel::boxed(body).inner().width, 2, Style::new());
    let if_it_fits = |height: u16, used: u16| if used + height <= body.height { height } else { 0 };
    let rules_height = if_it_fits(instructions.len() as u16 + 2, form_height);
    let fits = |size: Size| {
        if_it_fits(size.height + 1, form_height + rules_height) > 0 && 4 * size.width <= body.width
    };
    let dice = DieSize::largest(fits);
    let dice_height = dice.map_or(0, |size| size.cells().height + 1);

    let mut area = centred(body, body.width, dice_height + rules_height + form_height);
    if let Some(size) = dice {
        draw_dice(frame.buffer_mut(), take_top(&mut area, dice_height), setup.form.kind, size);
    }
    Panel::boxed(take_top(&mut area, rules_height)).draw_lines(
        frame.buffer_mut(),
        "The rules",
        instructions,
        0,
    );
    let mut form = Panel::boxed(area).draw(frame.buffer_mut(), "The table", None);
    take_top(&mut form, 1);
    draw_form(setup, frame, form, spacing, shared);
}

/// Four dice that make 21, or a high throw beside the lowest.
fn draw_dice(buf: &mut Buffer, area: Rect, kind: GameKind, size: DieSize) {
    let [one, _, _, four, five, six] = Die::ALL;
    let (first, second) = (theme::player(Seat::FIRST), theme::player(Seat::SECOND));
    let dice = match kind {
        GameKind::TwentyOne => [six, five, six, four].map(|die| (Face::Landed(die), first)),
        GameKind::WildWest => [
            (Face::Landed(six), second),
            (Face::Landed(five), second),
            (Face::Marked(one), DANGER),
            (Face::Marked(one), DANGER),
        ],
    };
    let width = size.cells().width;
    let mut row = centred(area, 4 * width, size.cells().height);
    for (face, style) in dice {
        DieView { face, size, style }.render(take_left(&mut row, width), buf);
    }
}

fn draw_form(setup: &Setup, frame: &mut Frame, mut area: Rect, spacing: u16, shared: &Shared) {
    let mut rows = take_top(&mut area, MOST_FIELDS * spacing);
    for field in setup.form.fields() {
        let row = Rect { height: 1, ..take_top(&mut rows, spacing) };
        draw_field(setup, frame, row, field, shared);
    }

    let about = setup.form.entry(setup.focus, shared.speed).about;
    let message = match &setup.mistake {
        Some(mistake) => {
            text::paragraph(&format!("✗ {}", mistake.message), area.width, 2, DANGER.bold())
        }
        None if text::width(&about) > usize::from(room_beside(area)) => {
            text::paragraph(&about, area.width, 0, MUTED)
        }
        None => Vec::new(),
    };
    if usize::from(area.height) > message.len() {
        take_top(&mut area, 1);
    }
    frame.render_widget(Paragraph::new(message), area);
}

fn room_beside(row: Rect) -> u16 {
    if row.width >= WIDE { row.width - LABEL_WIDTH - VALUE_WIDTH - 2 } else { 0 }
}

fn draw_field(setup: &Setup, frame: &mut Frame, mut row: Rect, field: Field, shared: &Shared) {
    let (has_focus, entry) = (field == setup.focus, setup.form.entry(field, shared.speed));
    let about = text::shorten(&entry.about, room_beside(row).into());
    let (mark, style) = match &setup.mistake {
        Some(mistake) if mistake.field == field => ("✗", DANGER.bold()),
        _ if has_focus => ("▶", ACCENT.bold()),
        _ => (" ", Style::new()),
    };
    frame.render_widget(
        Span::styled(format!("{mark} {}", field.label()), style),
        take_left(&mut row, LABEL_WIDTH),
    );

    let mut value = take_left(&mut row, VALUE_WIDTH);
    let edge = if has_focus { style } else { MUTED };
    let (open, close) = if field.is_text() { ("[ ", "]") } else { ("◀ ", "▶") };
    frame.render_widget(Span::styled(open, edge), take_left(&mut value, 2));
    let width = value.width - 1;
    let inside = take_left(&mut value, width);
    frame.render_widget(Span::styled(close, edge), value);
    if field.is_text() {
        draw_text(setup, frame, inside, field, entry.value);
    } else {
        frame.render_widget(entry.value, inside);
    }

    take_left(&mut row, 2);
    frame.render_widget(Span::styled(about, if has_focus { Style::new() } else { MUTED }), row);
}

fn draw_text(setup: &Setup, frame: &mut Frame, area: Rect, field: Field, hint: String) {
    let style = if let Field::Name(seat) = field {
        theme::player(seat).bold()
    } else {
        Style::new().bold()
    };
    let mut cursor = 0;
    match setup.form.input(field).filter(|input| !input.value().is_empty()) {
        None => frame.render_widget(Span::styled(hint, MUTED), area),
        Some(input) if field == setup.focus => {
            let scroll = input.visual_scroll(usize::from(area.width) - 1);
            cursor = input.visual_cursor().saturating_sub(scroll) as u16;
            frame.render_widget(
                Paragraph::new(input.value()).style(style).scroll((0, scroll as u16)),
                area,
            );
        }
        Some(input) => frame.render_widget(
            Span::styled(text::shorten(input.value(), area.width.into()), style),
            area,
        ),
    }
    if field == setup.focus {
        frame.set_cursor_position((area.x + cursor.min(area.width - 1), area.y));
    }
}
