//! The end of a game: who won, how it went, and how the dice fell.

use ratatui::prelude::*;
use ratatui::widgets::{Block, BorderType, Paragraph};

use super::{Beat, WildWest};
use crate::Seat;
use crate::session::Outcome;
use crate::text::{counted, grouped};
use crate::tui::theme::{self, ACCENT, DANGER, MUTED};
use crate::tui::widgets::panel::{Panel, draw_centred, take_left, take_top};
use crate::tui::widgets::{chart, picture, text};

/// The result and both charts: side by side, or the result on top where there is height.
pub fn draw(show: &WildWest, buf: &mut Buffer, mut area: Rect) {
    let Size { width, height } = area.as_size();
    if show.round == 0 {
        return draw_result(show, buf, area);
    }
    let result = if height >= 18 {
        take_top(&mut area, height / 2)
    } else {
        take_left(&mut area, (width * 3 / 8).max(30))
    };
    draw_result(show, buf, result);

    let chart_width = area.width - (area.width / 3).max(21);
    draw_course(show, buf, take_left(&mut area, chart_width));
    let faces = Panel::boxed(area);
    faces.draw_lines(buf, "Faces thrown", face_chart(show, faces.inner().as_size()), 0);
}

/// Both charts in a few rows.
pub fn draw_compact(show: &WildWest, buf: &mut Buffer, panel: Panel) {
    let mut area = panel.draw(buf, "Players left, and faces thrown", None);
    let height = area.height.saturating_sub(2);
    let chart = take_top(&mut area, height);
    Paragraph::new(players_left(show, chart.as_size())).render(chart, buf);
    let width = usize::from(area.width / 3) - 4;
    let faces: Vec<_> = (1..).zip(show.history.face_counts()).collect();
    let face = |&(pips, count): &(u8, u64)| {
        [Span::styled(format!("[{pips}] "), ACCENT), format!("{:width$}", grouped(count)).into()]
    };
    Paragraph::new(
        faces.chunks(3).map(|row| row.iter().flat_map(face).collect()).collect::<Vec<Line>>(),
    )
    .render(area, buf);
}

/// The result in one line.
pub fn verdict(show: &WildWest, room: u16) -> Line<'static> {
    let words = match show.session.outcome() {
        Some(Outcome::Winner(seat)) => {
            format!(
                "★ {} wins! ★",
                text::shorten(&show.session.record().title(seat), usize::from(room) - 10)
            )
        }
        Some(Outcome::Nobody) => "✗ Everyone is gone ✗".to_owned(),
        _ => "The dice from --dice ran out".to_owned(),
    };
    Line::styled(words, colour(show).bold())
}

/// A star for a winner, and a skull for nobody.
pub fn draw_emblem(show: &WildWest, buf: &mut Buffer, area: Rect) {
    match show.session.outcome() {
        Some(Outcome::Winner(_)) => picture::STAR.draw(buf, area, ACCENT),
        Some(Outcome::Nobody) => picture::SKULL.draw(buf, area, DANGER),
        _ => {}
    }
}

/// A player's lives from the start of the game to the round on show, one point a column.
pub fn lifeline(show: &WildWest, seat: Seat, width: u16) -> Vec<chart::Point> {
    let (last, most) = (show.settled_round(), f64::from(show.session.record().rules.lives()));

    let share =
        |round| if round <= last { f64::from(show.history.lives(seat, round)) / most } else { 0.0 };
    // A little air above a full column keeps neighbouring lifelines apart.
    chart::stretch(rounds_charted(show) + 1, width)
        .map(|round| (share(round) * 0.875, theme::player(seat)))
        .collect()
}

/// The charts of a game in progress leave room for about the rounds to come.
fn rounds_charted(show: &WildWest) -> usize {
    let lives = usize::from(show.session.record().rules.lives());
    let usual = if show.beat == Beat::Result { 0 } else { lives * show.history.seats().min(60) };
    show.settled_round().max(usual)
}

fn colour(show: &WildWest) -> Style {
    show.session.outcome().and_then(Outcome::winner).map_or(DANGER, theme::player)
}

fn draw_result(show: &WildWest, buf: &mut Buffer, area: Rect) {
    let block = Block::bordered().border_type(BorderType::Thick).border_style(colour(show));
    let mut inner = block.inner(area);
    block.render(area, buf);

    let rounds = counted(show.round, "round", "rounds");
    let detail = match show.session.outcome() {
        Some(Outcome::OutOfDice) => "The game cannot go on".to_owned(),
        _ if show.round == 0 => "It takes two to play".to_owned(),
        Some(Outcome::Winner(seat)) => {
            format!(
                "{rounds}, {} left",
                counted(show.history.lives(seat, show.round).into(), "life", "lives")
            )
        }
        _ => format!("Nobody wins, in {rounds}"),
    };
    if show.session.outcome() != Some(Outcome::OutOfDice) {
        let height = inner.height - if inner.height > 8 { 3 } else { 2 };
        draw_emblem(show, buf, take_top(&mut inner, height));
    }
    draw_centred(buf, inner, vec![verdict(show, inner.width), detail.into()]);
}

/// A lane for each player where they fit, and otherwise the number of players left.
pub fn draw_course(show: &WildWest, buf: &mut Buffer, area: Rect) {
    let panel = Panel::boxed(area);
    let room = panel.inner().as_size();
    let (seats, height) = (show.history.seats(), room.height - 1);
    // On a large screen, lanes of one row would only repeat those in the standings.
    let thinnest = if height > 10 { 2 } else { 1 };
    let (title, mut lines) = match usize::from(height) / seats {
        lane_height if lane_height < thinnest => {
            ("Players left", players_left(show, Size { height, ..room }))
        }
        lane_height => {
            let label = seats.to_string();
            let width = room.width - chart::axis_width([&label, "", ""]);
            let lane = |seat: Seat| {
                let rows = chart::area(&lifeline(show, seat, width), lane_height as u16);
                chart::with_axis(rows, [&format!("{seat:>0$}", label.len()), "", ""])
            };
            ("Lives by player", (0..seats).map(Seat::at).flat_map(lane).collect())
        }
    };
    lines.splice(..0, vec![Line::default(); (usize::from(height) - lines.len()) / 2]);
    lines.push(
        text::spread("start", format!("round {}", rounds_charted(show)), room.width).style(MUTED),
    );
    panel.draw_lines(buf, title, lines, 0);
}

fn players_left(show: &WildWest, room: Size) -> Vec<Line<'static>> {
    let seats = show.history.seats();
    let all = grouped(seats as u64);
    let labels = [all.as_str(), "", "0"];
    let point =
        |round| (show.history.census(round).standing() as f64 / seats.max(1) as f64, ACCENT);
    let points: Vec<_> =
        chart::stretch(show.round + 1, room.width - chart::axis_width(labels)).map(point).collect();
    chart::with_axis(chart::area(&points, room.height), labels)
}

fn face_chart(show: &WildWest, room: Size) -> Vec<Line<'static>> {
    let counts = show.history.face_counts();
    let (most, total) = (counts.into_iter().max().unwrap_or(0), counts.iter().sum::<u64>());
    let digits = grouped(most).len();
    let gap = (room.height >= 13).then(Line::default);
    let row = |(pips, count): (u8, u64)| {
        let bar = chart::thin_bar(
            count as f64 / most.max(1) as f64,
            room.width - 3 - digits as u16,
            ACCENT,
        );
        let count = format!(" {:>digits$}", grouped(count));
        [Some(Line::from(vec![format!("{pips} ").bold(), bar, count.into()])), gap.clone()]
    };
    let mut lines: Vec<Line> = (1..).zip(counts).flat_map(row).flatten().collect();
    lines.push(Line::styled(format!("{} dice", grouped(total)), MUTED));
    lines
}
