//! Lays out Twenty One, and draws its heading, its prompt and its log.

use ratatui::prelude::*;
use ratatui::widgets::{Block, BorderType};

use super::{Beat, TwentyOne, card, recap};
use crate::Seat;
use crate::launch::Mode;
use crate::rules::twenty_one::Event;
use crate::session::twenty_one::SEATS;
use crate::session::{GameKind, Need, Outcome};
use crate::transcript::{self, Question, Refusal};
use crate::tui::keys::Move;
use crate::tui::screens::Shared;
use crate::tui::screens::playback::Focus;
use crate::tui::theme::{self, ACCENT, DANGER, MUTED};
use crate::tui::widgets::panel::{Panel, draw_centred, take_left, take_top};
use crate::tui::widgets::{chrome::Heading, log::Log, text};

/// Fits the question to a player with a short name.
const LOG_WIDTH: u16 = 40;

struct Layout {
    cards: Rect,
    prompt: Rect,
    /// The recap after the game, and during it the chart of the odds where there is room.
    recap: Option<Panel>,
    log: Panel,
    /// Whether the recap has no place of its own, and takes turns with the log.
    is_stacked: bool,
}

fn layout(game: &TwentyOne, area: Rect, shared: &Shared) -> Layout {
    let (mut rest, has_recap) = (area, game.has_recap());
    let recap_has_focus = has_recap && game.playback.focus == Focus::Panel;
    if rest.width < 2 * LOG_WIDTH || rest.height < 18 {
        let height = match rest.height {
            28.. if !has_recap => 16,
            16.. => card::COMPACT_HEIGHT,
            _ => card::FLAT_HEIGHT,
        };
        let cards = take_top(&mut rest, height);
        let height = if rest.height >= 11 { 3 } else { 1 };
        let prompt = take_top(&mut rest, height);
        let log = Panel::ruled(rest);
        return Layout {
            cards,
            prompt,
            recap: recap_has_focus.then_some(log.focused(true)),
            log,
            is_stacked: true,
        };
    }

    let width = (rest.width - LOG_WIDTH.max(rest.width / 3)) / 2 * 2;
    let mut left = take_left(&mut rest, width);
    let is_tall = left.height >= if has_recap { 38 } else { 34 };
    let prompt_height = if is_tall || (left.height >= 22 && !has_recap) { 4 } else { 3 };
    let cards_height = match (is_tall, has_recap) {
        (true, _) if has_recap || shared.show_odds => (left.height / 2).max(21),
        (false, true) if left.height >= 22 => card::COMPACT_HEIGHT,
        (false, true) => card::FLAT_HEIGHT,
        _ => left.height - prompt_height,
    };
    Layout {
        cards: take_top(&mut left, cards_height),
        prompt: take_top(&mut left, prompt_height),
        recap: (!left.is_empty()).then_some(Panel::boxed(left).focused(recap_has_focus)),
        log: Panel::boxed(rest).focused(has_recap && !recap_has_focus),
        is_stacked: false,
    }
}

pub fn draw(game: &TwentyOne, buf: &mut Buffer, area: Rect, shared: &Shared) {
    let Layout { mut cards, prompt, recap, log: log_panel, is_stacked } =
        layout(game, area, shared);
    let card_width = cards.width / 2;
    for seat in SEATS {
        card::draw(game, seat, buf, take_left(&mut cards, card_width), shared);
    }
    draw_prompt(game, buf, prompt);
    if let Some(panel) = recap {
        let title = if game.has_recap() { "Recap" } else { "Odds" };
        panel.draw_lines(
            buf,
            title,
            recap::lines(game, panel.inner().as_size(), shared),
            game.playback.panel_top.unwrap_or(0),
        );
    }
    if recap.is_none() || !is_stacked {
        log(game, log_panel).draw(buf, game.playback.log);
    }
}

pub fn scroll(game: &mut TwentyOne, step: Move, area: Rect, shared: &Shared) {
    let layout = layout(game, area, shared);
    match layout.recap.filter(|_| game.has_recap() && game.playback.focus == Focus::Panel) {
        Some(panel) => {
            let lines = recap::lines(game, panel.inner().as_size(), shared).len();
            game.playback.panel_top = Some(step.from(
                game.playback.panel_top.unwrap_or(0),
                panel.last_top(lines),
                panel.rows(),
            ));
        }
        None => {
            let scrolled = log(game, layout.log).scrolled(game.playback.log, step);
            game.playback.log = scrolled;
        }
    }
}

pub fn heading(game: &TwentyOne, area: Rect, shared: &Shared) -> Heading {
    let record = game.session.record();
    let mut facts = vec![Line::from(format!("Round {}", game.round())).bold()];
    if game.playback.mode == Mode::Replay && game.beat != Beat::Over {
        facts.push(Heading::pace_fact(shared.speed, game.playback.is_paused));
    }
    let [first, second] =
        if game.outcome().is_some() { record.final_tally() } else { record.tally };
    if [first, second] != [0, 0] {
        let room = (area.width / 8).into();
        let name = |seat| {
            Span::styled(text::shorten(record.name(seat).as_str(), room), theme::player(seat))
        };
        facts.push(
            vec![name(Seat::FIRST), format!(" {first} - {second} ").bold(), name(Seat::SECOND)]
                .into(),
        );
    }
    facts.push(Heading::dice_fact(&record.dice));
    facts.extend((game.playback.mode == Mode::Replay).then(|| Line::styled("replay", MUTED)));
    Heading { title: GameKind::TwentyOne.title(), facts }
}

fn log(game: &TwentyOne, panel: Panel) -> Log<impl Fn(usize) -> (transcript::Line, Style)> {
    let line = |index: usize| {
        let entry = &game.session.log()[index];
        let player = entry.seat.map(theme::player).unwrap_or_default();
        let style = match &entry.line {
            transcript::Line::Refused(_) | transcript::Line::TwentyOne(Event::AnswerRefused) => {
                DANGER
            }
            transcript::Line::TwentyOne(Event::RoundBegan(_)) => ACCENT.bold(),
            transcript::Line::TwentyOne(Event::Won(..)) => player.bold(),
            transcript::Line::TwentyOne(Event::Status(..)) => Style::new(),
            _ => player,
        };
        (entry.line.clone(), style)
    };
    Log { panel, length: game.log_length(), line }
}

fn draw_prompt(game: &TwentyOne, buf: &mut Buffer, area: Rect) {
    let (message, seat, style) = prompt(game);
    let frame = if game.outcome().is_some() { BorderType::Thick } else { BorderType::Rounded };
    let is_urgent = game.outcome().is_some() || matches!(game.beat, Beat::Asking(_));
    let block = match area.height {
        1 => Block::new(),
        _ => {
            Block::bordered().border_type(frame).border_style(if is_urgent { style } else { MUTED })
        }
    };
    let inner = block.inner(area);
    block.render(area, buf);

    // The name gives way to the words around it.
    let room = usize::from(inner.width).saturating_sub(text::width(&message.replace(NAME, "")));
    let name = text::shorten(game.session.record().name(seat).as_str(), room);
    let mut lines = vec![Line::styled(
        message.replace(NAME, &name),
        if is_urgent { style.bold() } else { style },
    )];
    if inner.height > 1 {
        lines.push(remark(game));
    }
    draw_centred(buf, inner, lines);
}

/// Stands for the player's name in a prompt.
const NAME: &str = "{name}";

/// What is going on, who it is about, and its colour.
fn prompt(game: &TwentyOne) -> (String, Seat, Style) {
    let (position, rules) = (game.position(), game.session.record().rules);
    let (mover, other) = (position.mover, position.mover.opponent());
    let message = match (game.outcome(), game.beat) {
        (Some(Outcome::OutOfDice), ..) => {
            return ("The dice from --dice ran out".to_owned(), mover, DANGER);
        }
        (Some(_), ..) => format!("★ {NAME} wins! ★"),
        _ if position.winner(rules).is_some() => {
            return (
                format!("{NAME} busts with {}!", position.hand(other).total),
                other,
                DANGER.bold(),
            );
        }
        (_, Beat::Asking(Need::Answer)) => {
            Question::PassOrRoll(crate::Name::stock(NAME)).to_string()
        }
        (_, Beat::Asking(Need::Die)) => format!("Throw for {NAME}, and type the die"),
        _ if game.beat == Beat::Over => {
            return ("The saved game ends here".to_owned(), mover, Style::new());
        }
        _ if game.playback.is_paused => format!("{NAME} is next"),
        _ if position.hand(mover).passes == 0 => format!("{NAME} must roll…"),
        (_, Beat::Thinking) => format!("{NAME} is thinking…"),
        _ => format!("{NAME} rolls…"),
    };
    (message, mover, theme::player(mover))
}

/// The second line of the prompt.
fn remark(game: &TwentyOne) -> Line<'static> {
    let (position, rules) = (game.position(), game.session.record().rules);
    let hand = position.hand(position.mover);
    match game.session.log()[game.log_length() - 1].line {
        _ if game.outcome() == Some(Outcome::OutOfDice) => Line::from("The game cannot go on"),
        _ if position.winner(rules).is_some() => {
            Line::from(format!("The first to {} loses", rules.target()))
        }
        transcript::Line::TwentyOne(Event::AnswerRefused) => {
            Line::styled(Refusal::NotAChoice.to_string(), DANGER.bold())
        }
        _ if hand.passes == 0 => Line::styled("No passes left", MUTED),
        _ => match rules.target() - hand.total {
            1 => Line::from("Any roll busts"),
            6 => Line::from("A 6 busts"),
            short @ 2..6 => Line::from(format!("A {short} or more busts")),
            _ => Line::styled("No roll can bust yet", MUTED),
        },
    }
}
