//! Draws the setup: the players as they are typed, the form, and the rules.

use std::fmt::Display;

use ratatui::layout::Constraint::{Fill, Length, Max};
use ratatui::prelude::*;
use ratatui::widgets::Paragraph;

use super::Setup;
use super::form::{DiceKind, Field};
use crate::Seat;
use crate::rules::{Limit, twenty_one, wild_west};
use crate::session::settings::Settings;
use crate::session::twenty_one::name_or_default;
use crate::text::{Named, percent};
use crate::tui::paint::palette::{DIM, GOLD, IVORY, NIGHT, PAPER, PLANK, RED};
use crate::tui::screens::Shared;
use crate::tui::widgets::chrome::ScreenSize;
use crate::tui::widgets::{Caption, Lineup, Panel, Parts, Plate, Pose, SeatView, text};

const LABEL_WIDTH: u16 = 12;

/// The words of a field.
struct Entry {
    label: String,
    /// The choice, or what a text field means while it is empty.
    value: String,
    about: String,
}

impl Setup {
    pub fn draw(&self, frame: &mut Frame, area: Rect, shared: &Shared) {
        let (size, players, rules) =
            (ScreenSize::of(area), self.form.player_fields(), self.form.rule_fields());
        let instructions = self.rules().instructions();
        if size == ScreenSize::Small {
            let fields = [players, rules].concat();
            let rows = Layout::vertical([Max(fields.len().min(20) as u16), Length(2), Fill(1)]);
            let [form, caption, rest] = area.layout(&rows);
            self.draw_fields(frame, form, &fields, shared);
            frame.render_widget(Caption::on_wood(self.caption(shared)), caption);
            return draw_instructions(frame, rest, &instructions);
        }

        let scenery = size.scenery_rows(shared.theme).min(area.height - 10);
        let longest = players.len().max(rules.len()).min(100) as u16;
        let [wall, middle, caption] =
            area.layout(&Layout::vertical([Length(scenery), Fill(1), Length(2)]));
        let [form, below] =
            middle.middle_columns(100).layout(&Layout::vertical([Length(longest + 2), Fill(1)]));
        frame.render_widget(Lineup::of(self.seats(wall), shared.theme), wall);
        for (nth, (title, fields)) in
            [("Players", players), ("House rules", rules)].into_iter().enumerate()
        {
            let (panel, area) = (Panel::new(title, size), Lineup::column(form, nth, 2));
            frame.render_widget(&panel, area);
            let top = self.draw_fields(frame, panel.inner(area), &fields, shared);
            panel.draw_scrollbar(area, frame.buffer_mut(), top, fields.len());
        }
        frame.render_widget(Caption::on_wood(self.caption(shared)), caption);
        draw_instructions(frame, below, &instructions);
    }

    /// Whoever is being typed in looks up.
    fn seats(&self, wall: Rect) -> Vec<SeatView> {
        let mut seats = self
            .form
            .players()
            .map(|players| SeatView::at_table(&players, wall))
            .unwrap_or_default();
        let in_focus = match (self.focus, &self.form.base) {
            (Field::Name(seat), _) => Some(seat.index()),
            (Field::Opponent, Settings::TwentyOne(game)) => Some(game.bot_seat.index()),
            (Field::Listed(index), _) => Some(index),
            _ => None,
        };
        if let Some(seat) = in_focus.and_then(|index| seats.get_mut(index)) {
            (seat.pose, seat.plate) = (Pose::Happy, Plate::Turn);
        }
        seats
    }

    /// What is wrong or what the field means, and the chance against the bot.
    fn caption(&self, shared: &Shared) -> Vec<Span<'static>> {
        if let Some(mistake) = &self.mistake {
            return vec![format!("✗ {}", mistake.message).fg(RED).bold()];
        }
        let mut phrases = vec![crate::text::sentence(self.entry(self.focus, shared).about).into()];
        if let Some(problem) = self.problem()
            && let Some(solution) = shared.odds.twenty_one(problem)
            && let Some(seat) = problem.bots.iter().position(Option::is_none)
        {
            let chance = solution.win(twenty_one::Position::opening(problem.rules))[seat];
            let from = ["first", "second"][seat];
            phrases.push(format!("Going {from}, best play wins {}", percent(chance, 0)).fg(GOLD));
        }
        phrases
    }

    /// Keeps the focus in view, and returns the first field that is shown.
    fn draw_fields(
        &self,
        frame: &mut Frame,
        area: Rect,
        fields: &[Field],
        shared: &Shared,
    ) -> usize {
        let page = usize::from(area.height);
        // While names are added, the newest stay in view below the field that takes them.
        let hidden = if self.focus == Field::Newcomer && fields.last() != Some(&Field::Newcomer) {
            fields
                .iter()
                .filter(|field| matches!(field, Field::Listed(_)))
                .count()
                .saturating_sub(page.saturating_sub(2))
        } else {
            0
        };
        let fields =
            fields.iter().filter(|field| !matches!(field, Field::Listed(index) if *index < hidden));
        let focus = fields.clone().position(|&field| field == self.focus);
        let top = focus.map_or(0, |focus| (focus + 1).saturating_sub(page));
        for (&field, row) in fields.skip(top).zip(area.rows()) {
            self.draw_field(frame, row, field, shared);
        }
        top
    }

    fn draw_field(&self, frame: &mut Frame, row: Rect, field: Field, shared: &Shared) {
        let [label_area, value_area] =
            row.layout(&Layout::horizontal([Length(LABEL_WIDTH), Fill(1)]));
        let (Entry { label, value, .. }, has_focus) =
            (self.entry(field, shared), field == self.focus);
        let is_wrong = self.mistake.as_ref().is_some_and(|mistake| mistake.field == field);
        let label = match (is_wrong, has_focus) {
            (true, _) => format!("✗ {label}").fg(RED).bold(),
            (_, true) => format!("▶ {label}").fg(GOLD).bold(),
            _ => format!("  {label}").fg(PAPER),
        };
        frame.render_widget(label, label_area);

        let room = usize::from(value_area.width) - 4;
        if !field.is_text() {
            let style = if has_focus {
                Style::new().fg(NIGHT).bg(GOLD).bold()
            } else {
                Style::new().fg(IVORY)
            };
            return frame
                .render_widget(Span::styled(format!("◀ {value:room$} ▶"), style), value_area);
        }
        frame.render_widget(format!("[ {:room$} ]", "").fg(DIM).bg(PLANK), value_area);
        let inner = value_area.inner(Margin::new(2, 0));
        let typed = self.form.input(field).filter(|input| !input.value().is_empty());
        let Some(input) = typed else {
            frame.render_widget(text::shorten(&value, room).fg(DIM), inner);
            if has_focus {
                frame.set_cursor_position(inner.as_position());
            }
            return;
        };
        let scroll = if has_focus { input.visual_scroll(room) } else { 0 };
        frame.render_widget(
            Paragraph::new(text::drawable(input.value()))
                .fg(IVORY)
                .bold()
                .scroll((0, scroll as u16)),
            inner,
        );
        if has_focus {
            frame.set_cursor_position((inner.x + (input.visual_cursor() - scroll) as u16, inner.y));
        }
    }

    fn entry(&self, field: Field, shared: &Shared) -> Entry {
        let form = &self.form;
        match (field, &form.base) {
            (Field::Name(seat), Settings::TwentyOne(game)) => {
                let name =
                    name_or_default(&form.remembered_name(game, seat), seat, game.bot_at(seat));
                let about = if seat == Seat::FIRST {
                    "type a name: this player goes first"
                } else {
                    "type a name: this player goes second"
                };
                entry(format!("Player {seat}"), name, about)
            }
            (Field::Opponent, Settings::TwentyOne(game)) => match form.bot(game) {
                Some(bot) => choice("Opponent", bot),
                None => entry("Opponent", "a person", "a friend, or one of the bots"),
            },
            (Field::OwnSeat, Settings::TwentyOne(game)) => {
                let place = if game.bot_seat == Seat::FIRST { "second" } else { "first" };
                entry("You go", place, "whoever goes first busts first")
            }
            (Field::Target, Settings::TwentyOne(game)) => number(
                "Target",
                game.rules.target(),
                "the total that loses",
                &twenty_one::Rules::TARGET,
            ),
            (Field::Passes, Settings::TwentyOne(game)) => {
                number("Passes", game.rules.passes(), "for each player", &twenty_one::Rules::PASSES)
            }
            (Field::Players, Settings::WildWest(game)) => {
                let players = match form.players() {
                    Ok(Settings::WildWest(typed)) => typed.headcount.players(),
                    _ => game.headcount.players(),
                };
                entry("How many", players, "type a number, or name them below")
            }
            (Field::Newcomer, _) => entry("Add", "a name", "a name and Enter, or all with commas"),
            (Field::Listed(index), Settings::WildWest(game)) => entry(
                format!("Player {}", Seat::at(index)),
                &game.names[index],
                "Del removes, and typing renames",
            ),
            (Field::Lives, Settings::WildWest(game)) => {
                number("Lives", game.rules.lives(), "for each player", &wild_west::Rules::LIVES)
            }
            (Field::Scoring, Settings::WildWest(game)) => choice("Scoring", game.rules.scoring()),
            (Field::Throws, Settings::WildWest(game)) => match game.takes_turns {
                true => entry("Throws", "take turns", "each player presses a key to throw"),
                false => entry("Throws", "watch", "watch it play itself, or take turns"),
            },
            (Field::Speed, _) => choice("Speed", shared.speed),
            (Field::Seed, _) => entry("Seed", "a fresh one", "a seed always gives the same dice"),
            (Field::DiceList, _) => entry("List", "such as 6,1,3", "the dice, in order"),
            _ => match form.dice {
                DiceKind::Rolled => entry("Dice", "Saloon's", "fair dice, rolled for you"),
                DiceKind::Real => entry("Dice", "real", "you throw, Saloon keeps score"),
                DiceKind::Listed => entry("Dice", "listed", "dice that you give in advance"),
            },
        }
    }
}

/// They give way to a long list of players. The help has them too.
fn draw_instructions(frame: &mut Frame, area: Rect, instructions: &str) {
    let lines = text::paragraph(instructions, area.width - 2, 0);
    if lines.len() <= area.height.into() {
        frame.render_widget(Paragraph::new(lines).fg(DIM).centered(), area);
    }
}

fn entry(label: impl Display, value: impl Display, about: impl Display) -> Entry {
    Entry { label: label.to_string(), value: value.to_string(), about: about.to_string() }
}

fn choice(label: &str, option: impl Named) -> Entry {
    entry(label, option.name(), option.about())
}

fn number(label: &str, value: u8, about: &str, limit: &Limit) -> Entry {
    entry(
        label,
        value,
        format_args!("{about}, {} to {}", limit.allowed.start(), limit.allowed.end()),
    )
}
