//! Draws the setup: the players as they are typed, the form, and the rules.

use ratatui::{
    Frame,
    layout::{
        Constraint::{Fill, Length},
        Layout, Rect,
    },
    style::Stylize,
};

use super::{
    SetupScreen,
    fields::{Field, FieldRow},
};
use crate::{
    session::GameKind,
    tui::{
        Theme,
        entry::Entry,
        fit,
        folder_cache::FolderCache,
        paint::palette,
        screens::context::{Caches, Preferences},
        widgets::{
            caption::Caption, chrome::Aside, field::TextField, lineup::Lineup, panel::Panel,
            plates::Plate, portrait::Pose, wrap::wrap,
        },
    },
};

/// With its mark and the gap after it. A seat of three figures or more needs more.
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
        let panels = if fit::has_two_panels(body) {
            vec![("Players", players), ("House rules", rules)]
        } else {
            vec![("Players and house rules", players.into_iter().chain(rules).collect())]
        };

        let theme = preferences.theme;
        let longest = panels.iter().map(|(_, field_rows)| field_rows.len()).max().unwrap_or(0);
        let needed = FORM_ROWS + if fit::is_compact(body) { 0 } else { RULES_ROWS };
        // A tall window can afford the whole list.
        let needed = needed.max((longest + 4).min((body.height / 2).into()) as u16);
        let [wall, rest] = fit::stage(body, needed, theme, |room| {
            Lineup::onlookers(&self.settings, room, theme).rows.total()
        });
        let form_rows = (longest + 2).min((rest.height - 2).into()) as u16;
        let [form, hint, below] =
            rest.layout(&Layout::vertical([Length(form_rows), Length(2), Fill(1)]));

        let mut field_rows = panels.iter().flat_map(|(_, field_rows)| field_rows);
        let in_focus = field_rows.find(|row| row.field == self.fields.focus);
        let caption = self.caption(in_focus, caches, hint.width);

        frame.render_widget(self.lineup(wall, theme), wall);
        for (area, (title, field_rows)) in
            fit::columns(fit::text_column(form), panels.len()).into_iter().zip(panels)
        {
            self.draw_panel(frame, Panel::new(title, body), area, field_rows, &caches.folder);
        }
        frame.render_widget(Caption(caption), hint);

        // They give way to a long list of players. The help has them too.
        let instructions = self.settings.instructions();
        if wrap(instructions.trim_end(), below.width, "").len() <= below.height.into() {
            frame.render_widget(Aside(&instructions), below);
        }
    }

    /// Whoever is being typed in looks up.
    fn lineup(&self, wall: Rect, theme: Theme) -> Lineup {
        let mut lineup = Lineup::onlookers(&self.settings, wall.as_size(), theme);
        if let Field::Name(seat) = self.fields.focus
            && let Some(seat) = lineup.seats.get_mut(seat.index())
        {
            seat.pose = Pose::Happy;
            seat.plate = Plate::Turn;
        }
        lineup
    }

    /// Keeps the focus in view.
    fn draw_panel(
        &self,
        frame: &mut Frame,
        panel: Panel,
        area: Rect,
        mut field_rows: Vec<FieldRow>,
        folder: &FolderCache,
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
        let in_view = field_rows.iter().skip(top).take(page);
        let label_width =
            in_view.clone().map(|row| row.label.len() as u16 + 3).fold(LABEL_WIDTH, u16::max);
        for (row, area) in in_view.zip(inner.rows()) {
            self.draw_field(
                frame,
                area.layout(&Layout::horizontal([Length(label_width), Fill(1)])),
                row,
                folder,
            );
        }
        panel.draw_scrollbar(area, frame.buffer_mut(), top, length);
    }

    fn draw_field(
        &self,
        frame: &mut Frame,
        [label_area, value_area]: [Rect; 2],
        FieldRow { field, label, value, .. }: &FieldRow,
        folder: &FolderCache,
    ) {
        let has_focus = *field == self.fields.focus;
        let label = match &self.mistake {
            Some(mistake) if mistake.field == *field => {
                format!("✗ {label}").fg(palette::RED).bold()
            }
            _ if has_focus => format!("▶ {label}").fg(palette::GOLD).bold(),
            _ => format!("  {label}").fg(palette::PAPER),
        };
        frame.render_widget(label, label_area);

        if !field.is_text() {
            let room = usize::from(value_area.width.saturating_sub(4));
            let choice = format!("◀ {value:room$} ▶");
            let choice = if has_focus {
                choice.fg(palette::NIGHT).bg(palette::GOLD).bold()
            } else {
                choice.fg(palette::IVORY)
            };
            return frame.render_widget(choice, value_area);
        }
        let entry = self.fields.texts.get(field).cloned().unwrap_or_default();
        // A hint is somebody's name, except for Twenty One's stock names and bots.
        let is_a_person = |seat| {
            self.settings.kind() == GameKind::WildWest
                || self.settings.people().any(|(at, _)| at == seat)
        };
        let is_hinted =
            matches!(*field, Field::Name(seat) if is_a_person(seat)) && entry.text().is_empty();
        let name = if is_hinted { &Entry::of(value) } else { &entry };
        let offer = has_focus.then(|| self.completion(folder)).flatten();
        let has_names = field.is_name() || (*field == Field::Players && self.fields.has_list());
        let text_field = TextField {
            input: entry.input(),
            hint: value,
            offer: offer.as_ref().map_or("", |completion| &completion.rest),
            is_new: has_names && folder.people().is_some_and(|people| name.is_new_to(people)),
            has_focus,
        };
        frame.render_widget(&text_field, value_area);
        if has_focus {
            frame.set_cursor_position(text_field.cursor(value_area));
        }
    }
}
