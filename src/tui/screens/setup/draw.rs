//! Draws the setup: the players as they are typed, the form, and the rules.

use ratatui::{
    Frame,
    layout::{
        Constraint::{Fill, Length},
        Layout, Margin, Rect,
    },
    style::Stylize,
    text::Span,
    widgets::Paragraph,
};

use super::{
    SetupScreen,
    fields::{Field, FieldRow},
};
use crate::{
    rules::twenty_one::Position,
    text::words::percent,
    tui::{
        fit,
        fit::Rows,
        odds_cache::OddsCache,
        paint::palette,
        screens::context::{Caches, Preferences},
        widgets::{
            caption::Caption,
            cells::{drawable, shorten, wrap},
            chrome::Aside,
            lineup::{Lineup, Plate, SeatView},
            panel::Panel,
            portrait::Pose,
        },
    },
};

const LABEL_WIDTH: u16 = 12;
/// The longer of the two lists of fields and the caption, and then the rules.
const FORM_ROWS: u16 = 10;
const RULES_ROWS: u16 = 4;

impl SetupScreen {
    pub(super) fn draw_form(
        &self,
        frame: &mut Frame,
        body: Rect,
        preferences: Preferences,
        caches: &Caches,
    ) {
        let [players, rules] = self.field_rows(preferences.speed);
        let in_focus = players.iter().chain(&rules).find(|row| row.field == self.fields.focus);
        let caption = self.caption(in_focus, &caches.odds);
        let panels = if fit::has_two_panels(body) {
            vec![("Players", players), ("House rules", rules)]
        } else {
            vec![("Players and house rules", players.into_iter().chain(rules).collect())]
        };

        let seats = self.seats(body.width);
        let needed = FORM_ROWS + if fit::is_compact(body) { 0 } else { RULES_ROWS };
        let rows = Rows::above(body, needed, seats.len(), fit::ONLOOKERS, preferences.theme);
        let longest = panels.iter().map(|(_, field_rows)| field_rows.len()).max().unwrap_or(0);
        let form_rows = (longest + 2).min((body.height - rows.lineup() - 2).into()) as u16;
        let [wall, form, hint, below] = body.layout(&Layout::vertical([
            Length(rows.lineup()),
            Length(form_rows),
            Length(2),
            Fill(1),
        ]));
        frame.render_widget(Lineup::still(seats, rows, preferences.theme), wall);
        for (area, (title, field_rows)) in
            fit::columns(fit::text_column(form), panels.len()).into_iter().zip(panels)
        {
            self.draw_panel(frame, Panel::new(title, body), area, field_rows);
        }
        frame.render_widget(Caption(caption), hint);

        // They give way to a long list of players. The help has them too.
        let instructions = self.settings.instructions();
        if wrap(instructions.trim_end(), below.width, "").len() <= below.height.into() {
            frame.render_widget(Aside(&instructions), below);
        }
    }

    /// Whoever is being typed in looks up.
    fn seats(&self, width: u16) -> Vec<SeatView> {
        let mut seats = SeatView::at_table(&self.settings, width);
        if let Field::Name(seat) = self.fields.focus
            && let Some(seat) = seats.get_mut(seat.index())
        {
            seat.pose = Pose::Happy;
            seat.plate = Plate::Turn;
        }
        seats
    }

    /// What is wrong or what the field means, and the chance against the bot.
    fn caption(&self, in_focus: Option<&FieldRow>, odds: &OddsCache) -> Vec<Span<'static>> {
        if let Some(mistake) = &self.mistake {
            return vec![format!("✗ {}", mistake.message).fg(palette::RED).bold()];
        }
        let mut phrases = Vec::from_iter(in_focus.map(|row| row.about.clone().into()));
        phrases.extend(self.settings.namesakes().map(|warning| warning.fg(palette::GOLD).bold()));
        if let Some(problem) = self.problem()
            && let Some(solution) = odds.twenty_one(problem)
            && let Some(seat) = problem.bots.iter().position(Option::is_none)
        {
            let chance = percent(solution.win(Position::opening(problem.rules))[seat], 0);
            let place = ["first", "second"][seat];
            phrases.push(format!("Going {place}, your best chance is {chance}").fg(palette::GOLD));
        }
        phrases
    }

    /// Keeps the focus in view.
    fn draw_panel(
        &self,
        frame: &mut Frame,
        panel: Panel,
        area: Rect,
        mut field_rows: Vec<FieldRow>,
    ) {
        let inner = panel.inner(area);
        let length = field_rows.len();
        let page = usize::from(inner.height);
        let focus = field_rows.iter().position(|row| row.field == self.fields.focus);
        // While names are added, the newest stay in view below the field that takes them.
        if let Some(focus) = focus.filter(|_| self.fields.focus == Field::Newcomer) {
            let names = field_rows.iter().filter(|row| matches!(row.field, Field::Name(_))).count();
            let first = focus + 1;
            let hidden = (first + names).saturating_sub(page).min(names);
            field_rows.drain(first..first + hidden);
        }
        let top = focus.map_or(0, |focus| (focus + 1).saturating_sub(page));
        frame.render_widget(&panel, area);
        for (row, area) in field_rows.iter().skip(top).zip(inner.rows()) {
            self.draw_field(frame, area, row);
        }
        panel.draw_scrollbar(area, frame.buffer_mut(), top, length);
    }

    fn draw_field(
        &self,
        frame: &mut Frame,
        area: Rect,
        FieldRow { field, label, value, .. }: &FieldRow,
    ) {
        let [label_area, value_area] =
            area.layout(&Layout::horizontal([Length(LABEL_WIDTH), Fill(1)]));
        let has_focus = *field == self.fields.focus;
        let label = match &self.mistake {
            Some(mistake) if mistake.field == *field => {
                format!("✗ {label}").fg(palette::RED).bold()
            }
            _ if has_focus => format!("▶ {label}").fg(palette::GOLD).bold(),
            _ => format!("  {label}").fg(palette::PAPER),
        };
        frame.render_widget(label, label_area);

        let inner = value_area.inner(Margin::new(2, 0));
        let room = usize::from(inner.width);
        if !field.is_text() {
            let choice = format!("◀ {value:room$} ▶");
            let choice = if has_focus {
                choice.fg(palette::NIGHT).bg(palette::GOLD).bold()
            } else {
                choice.fg(palette::IVORY)
            };
            return frame.render_widget(choice, value_area);
        }
        frame.render_widget(
            format!("[ {:room$} ]", "").fg(palette::DIM).bg(palette::PLANK),
            value_area,
        );
        let input = self.fields.texts.get(field).cloned().unwrap_or_default();
        let scroll = if has_focus { input.visual_scroll(room) } else { 0 };
        let shown = match input.value() {
            "" => shorten(value, room).fg(palette::DIM),
            typed => drawable(typed).fg(palette::IVORY).bold(),
        };
        frame.render_widget(Paragraph::new(shown).scroll((0, scroll as u16)), inner);
        if has_focus {
            frame.set_cursor_position((
                inner.x + input.visual_cursor().saturating_sub(scroll) as u16,
                inner.y,
            ));
        }
    }
}
