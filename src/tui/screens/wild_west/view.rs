//! Lays out Wild West, and draws its heading, its commentary and its log.

use ratatui::prelude::*;

use super::{Beat, WildWest};
use super::{recap, strip, table};
use crate::Seat;
use crate::launch::Mode;
use crate::rules::wild_west::Ending;
use crate::session::GameKind;
use crate::text::{counted, grouped};
use crate::transcript;
use crate::transcript::WildWestEvent as Event;
use crate::tui::keys::Move;
use crate::tui::screens::Shared;
use crate::tui::screens::playback::Focus;
use crate::tui::theme::{self, ACCENT, DANGER, MUTED};
use crate::tui::widgets::panel::{Panel, draw_centred, take_left, take_top};
use crate::tui::widgets::{chrome::Heading, log::Log, text};

/// Fits the longest line of a small table's log.
const LOG_WIDTH: u16 = 50;

struct Layout {
    /// The dice. It is empty where there is no room for them.
    stage: Rect,
    commentary: Rect,
    /// The chart of the game so far. It is empty unless the dice leave room to spare.
    chart: Rect,
    table: Panel,
    log: Panel,
}

fn layout(game: &WildWest, area: Rect) -> Layout {
    let mut rest = area;
    let Size { width, height } = rest.as_size();
    let table_rows = |most: u16| game.history.seats().clamp(2, most.into()) as u16;
    let (stage, commentary, table, log);
    let mut chart = Rect::ZERO;
    if width >= 120 && height >= 28 {
        let mut left = take_left(&mut rest, width - LOG_WIDTH.max(width / 3));
        let room = height - 6 - table_rows(height / 3);
        let has_chart = game.beat != Beat::Result && game.history.seats() == 2 && room >= 26;
        stage = take_top(&mut left, if has_chart { 16 } else { room });
        commentary = take_top(&mut left, 3);
        chart = take_top(&mut left, room - stage.height);
        (table, log) = (Panel::boxed(left), Panel::boxed(rest));
    } else if width >= 76 && height >= 18 {
        stage = take_top(&mut rest, strip::ROW_HEIGHT.max(height / 2 - 4));
        commentary = take_top(&mut rest, 2);
        (table, log) = (
            Panel::boxed(take_left(&mut rest, (width - LOG_WIDTH).max(30).min(width / 2))),
            Panel::boxed(rest),
        );
    } else {
        stage = take_top(&mut rest, if height >= 19 { strip::ROW_HEIGHT } else { 0 });
        let rows = table_rows((rest.height - 2) / 2);
        table = Panel::ruled(take_top(&mut rest, rows + 1));
        commentary = take_top(&mut rest, if game.takes_real_dice() { 2 } else { 1 });
        log = Panel::ruled(rest);
    }
    Layout {
        stage,
        commentary,
        chart,
        table: table.focused(game.playback.focus == Focus::Panel),
        log: log.focused(game.playback.focus == Focus::Log),
    }
}

pub fn draw(game: &WildWest, buf: &mut Buffer, area: Rect, shared: &Shared) {
    let (show, layout) = (game, layout(game, area));
    table::draw(game, buf, layout.table, shared);
    if show.beat != Beat::Result {
        strip::draw(show, buf, layout.stage);
        let mut lines = commentary(show, layout.commentary.width);
        // A lone line keeps its distance from the captions above it.
        if lines.len() == 1 && layout.commentary.height == 2 {
            lines.insert(0, Line::default());
        }
        draw_centred(buf, layout.commentary, lines);
        if !layout.chart.is_empty() {
            recap::draw_course(show, buf, layout.chart);
        }
    } else if layout.log.is_boxed() {
        recap::draw(show, buf, layout.stage.union(layout.commentary));
    } else {
        recap::draw_emblem(show, buf, layout.stage);
        draw_centred(buf, layout.commentary, vec![recap::verdict(show, layout.commentary.width)]);
        // The charts have no place of their own here, and take turns with the log.
        if game.playback.focus == Focus::Panel {
            return recap::draw_compact(show, buf, layout.log);
        }
    }
    log(show, layout.log).draw(buf, game.playback.log);
}

pub fn scroll(game: &mut WildWest, step: Move, area: Rect) {
    let layout = layout(game, area);
    if game.playback.focus == Focus::Panel {
        game.playback.panel_top = Some(table::scrolled(game, layout.table, step));
    } else {
        let scrolled = log(game, layout.log).scrolled(game.playback.log, step);
        game.playback.log = scrolled;
    }
}

pub fn heading(show: &WildWest, area: Rect, shared: &Shared) -> Heading {
    let round = show.round + usize::from(show.beat == Beat::Entering);
    let standing = show.history.census(show.settled_round()).standing() as u64;
    let mut facts = vec![
        Line::from(if round == 0 { "Start".to_owned() } else { format!("Round {round}") }).bold(),
    ];
    if show.playback.is_skipping {
        facts.push(Line::styled("▶▶ skipping", ACCENT.bold()));
    } else if !show.is_at_end() && !show.takes_real_dice() {
        facts.push(Heading::pace_fact(shared.speed, show.playback.is_paused));
    }
    facts.push(Heading::dice_fact(&show.session.record().dice));
    facts.push(
        format!("{} of {} left", grouped(standing), grouped(show.history.seats() as u64)).into(),
    );
    facts.extend((show.playback.mode == Mode::Replay).then(|| Line::styled("replay", MUTED)));
    // A narrow header gives up the long title before the seed.
    Heading { title: if area.width < 56 { "West!" } else { GameKind::WildWest.title() }, facts }
}

fn log(show: &WildWest, panel: Panel) -> Log<impl Fn(usize) -> (transcript::Line, Style)> {
    let line = |index: usize| {
        let line = show.history.line(index);
        let style = match line {
            transcript::Line::Refused(_) => DANGER,
            transcript::Line::WildWest(event) => match event {
                Event::RoundBegan(_) => ACCENT.bold(),
                Event::SatOut(_) | Event::Lives(_, 0) => MUTED,
                Event::Threw { seat, .. } | Event::Lives(seat, _) => theme::player(seat),
                Event::LostLife(_) | Event::Ended(Ending::Nobody) => DANGER.bold(),
                Event::Ended(Ending::Winner(seat)) => theme::player(seat).bold(),
                Event::Lowest(_) | Event::LivesCounted => Style::new(),
            },
            _ => Style::new(),
        };
        (line, style)
    };
    Log { panel, length: show.log_length(), line }
}

/// Says what is happening and why, and asks for the next real die.
fn commentary(show: &WildWest, width: u16) -> Vec<Line<'static>> {
    let mut lines = vec![match show.beat {
        Beat::Lowest => {
            let lowest = Event::Lowest(show.history.lowest(show.round));
            Line::from(transcript::Line::WildWest(lowest).to_string()).bold()
        }
        Beat::Settled if show.round > 0 => Line::styled(losses(show, width.into()), DANGER.bold()),
        _ => Line::from("The lowest score loses a life"),
    }];
    if let Some((seat, nth)) = show.session.wanted_die().filter(|_| show.takes_real_dice()) {
        let player = text::shorten(&show.session.record().title(seat), usize::from(width) - 24);
        lines.push(Line::styled(
            format!("▶ {player}: type the {nth} die"),
            theme::player(seat).bold(),
        ));
    } else if show.is_at_end() {
        lines.insert(0, Line::styled("The saved game ends here", ACCENT));
    }
    lines
}

/// Who lost a life and who is out, in the fullest words that fit.
fn losses(show: &WildWest, room: usize) -> String {
    let (losers, lowest) = (show.losers(), show.history.lowest(show.round));
    let fallen = &show.history.fallen(show.round)[show.fallen().len()..];
    let sentence = |by_name: bool, with_cause: bool| {
        let who = |seats: &[Seat]| match seats {
            [seat] if by_name => show.session.record().title(*seat),
            [seat] => format!("Player {seat}"),
            [one, other] if by_name => {
                format!(
                    "{} and {}",
                    show.session.record().title(*one.min(other)),
                    show.session.record().title(*one.max(other))
                )
            }
            _ => counted(seats.len(), "player", "players"),
        };
        let verb = |seats: &[Seat], one, many| if seats.len() == 1 { one } else { many };
        let cause = if with_cause { format!("{lowest} is lowest: ") } else { String::new() };
        let lost = format!("{} {} a life", who(losers), verb(losers, "loses", "lose"));
        let out = format!("{} {} out!", who(fallen), verb(fallen, "is", "are"));
        match fallen.len() {
            0 => cause + &lost,
            count if count == losers.len() => cause + &out,
            _ if with_cause => format!("{cause}{lost}. {out}"),
            _ => format!(
                "{} lose a life, {} out!",
                grouped(losers.len() as u64),
                grouped(fallen.len() as u64)
            ),
        }
    };
    let wordings = [sentence(true, true), sentence(false, true)];
    wordings
        .into_iter()
        .find(|wording| text::width(wording) <= room)
        .unwrap_or_else(|| sentence(false, false))
}
