//! The table of lives, which at the end becomes the standings.

use ratatui::prelude::*;
use ratatui::widgets::{Row, Table};

use super::recap;
use super::{Beat, Spot, WildWest};
use crate::Seat;
use crate::odds::wild_west::Odds;
use crate::rules::wild_west::Scoring;
use crate::session::Outcome;
use crate::text::percent;
use crate::tui::keys::Move;
use crate::tui::screens::Shared;
use crate::tui::theme::{self, DANGER, MUTED};
use crate::tui::widgets::{chart, panel::Panel, text};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Column {
    SaveTarget,
    Player,
    Lives,
    Roll,
    Wins,
    Fate,
    Lifeline,
}

impl Column {
    fn title(self) -> &'static str {
        match self {
            Self::SaveTarget => "#",
            Self::Player => "Player",
            Self::Lives => "Lives",
            Self::Roll => "Roll",
            Self::Wins => "Wins",
            Self::Fate => "Fell in",
            Self::Lifeline => "Lives by round",
        }
    }

    fn align(self, line: Line<'_>) -> Line<'_> {
        if matches!(self, Self::SaveTarget | Self::Wins | Self::Fate) {
            line.right_aligned()
        } else {
            line
        }
    }
}

/// Which player is in which row, and which rows are in view.
struct Rows<'a> {
    show: &'a WildWest,
    page: usize,
}

impl<'a> Rows<'a> {
    /// A boxed table gives one row to its header.
    fn new(show: &'a WildWest, panel: Panel) -> Self {
        Self { show, page: panel.rows().saturating_sub(panel.is_boxed().into()).max(1) }
    }

    fn last_top(&self) -> usize {
        self.show.history.seats().saturating_sub(self.page)
    }

    fn top(&self, chosen: Option<usize>) -> usize {
        chosen.unwrap_or(self.show.spotlight() / self.page * self.page).min(self.last_top())
    }

    /// A table that fits keeps its seat order. Otherwise the living come first, then the fallen.
    fn seat(&self, row: usize) -> Seat {
        let (cast, fallen) = (&self.show.cast, self.show.fallen());
        match cast.get(row) {
            _ if self.last_top() == 0 && self.show.beat != Beat::Result => Seat::at(row),
            Some(&seat) => seat,
            None => fallen[cast.len() + fallen.len() - 1 - row],
        }
    }
}

pub fn scrolled(game: &WildWest, panel: Panel, step: Move) -> usize {
    let rows = Rows::new(game, panel);
    step.from(rows.top(game.playback.panel_top), rows.last_top(), rows.page)
}

pub fn draw(game: &WildWest, buf: &mut Buffer, panel: Panel, shared: &Shared) {
    let (show, odds) = (game, game.odds(shared));
    let note = match odds {
        _ if show.beat == Beat::Result || !shared.show_odds => None,
        Some(odds) => Some(Line::styled(
            format!(" Nobody wins {} ", percent(odds.nobody(), 0)),
            Style::reset(),
        )),
        None if game.problem().is_err() => Some(Line::styled(" Odds when fewer are left ", MUTED)),
        None => Some(Line::styled(" Odds… ", MUTED)),
    };
    let inner =
        panel.draw(buf, if show.beat == Beat::Result { "Standings" } else { "Lives" }, note);
    let columns = columns(show, inner.width, odds.is_some());

    let rows = Rows::new(show, panel);
    let top = rows.top(game.playback.panel_top);
    let is_airy = 2 * show.history.seats() <= rows.page;
    let row = |index| {
        let seat = rows.seat(index);
        let cell =
            |&(column, width): &(Column, u16)| column.align(cell(show, seat, column, width, odds));
        Row::new(columns.iter().map(cell)).top_margin(is_airy.into())
    };
    let visible = top..show.history.seats().min(top + rows.page);
    let mut table = Table::new(visible.map(row), columns.iter().map(|&(_, width)| width));
    if panel.is_boxed() {
        table = table.header(
            Row::new(columns.iter().map(|(column, _)| column.align(column.title().into())))
                .style(MUTED),
        );
    }
    Widget::render(table.column_spacing(spacing(inner.width)), inner, buf);
    panel.draw_scrollbar(buf, top, rows.last_top());
}

fn digits(number: usize) -> u16 {
    number.max(1).ilog10() as u16 + 1
}

fn spacing(room: u16) -> u16 {
    if room >= 60 { 3 } else { 1 }
}

/// The columns and their widths. Spare room goes to the names, and then to the lifelines.
fn columns(show: &WildWest, room: u16, has_odds: bool) -> Vec<(Column, u16)> {
    let (seats, lives) = (show.history.seats(), u16::from(show.session.record().rules.lives()));
    let mut columns = match show.beat {
        Beat::Result => vec![
            (Column::SaveTarget, digits(seats)),
            (Column::Player, 0),
            (Column::Fate, 6 + digits(show.round).max(2)),
        ],
        _ => vec![
            (Column::Player, 0),
            (Column::Lives, if lives <= room / 4 { lives.max(5) } else { 5 }),
            (Column::Roll, if room >= 36 { 10 } else { 4 }),
        ],
    };
    columns.extend((has_odds && show.beat != Beat::Result).then_some((Column::Wins, 4)));

    let gap = spacing(room);
    let spare =
        room.saturating_sub(columns.iter().map(|(_, width)| width + gap).sum::<u16>() - gap);
    let enough = if show.session.record().names.is_empty() { 7 + digits(seats) } else { 20 };
    let names = if spare >= enough + 16 { enough } else { spare };
    columns
        .iter_mut()
        .filter(|(column, _)| *column == Column::Player)
        .for_each(|(_, width)| *width = names);
    columns.extend((spare > names).then(|| (Column::Lifeline, spare - names - gap)));
    columns
}

fn cell(
    show: &WildWest,
    seat: Seat,
    column: Column,
    width: u16,
    odds: Option<Odds>,
) -> Line<'static> {
    let lives = show.history.lives(seat, show.settled_round());
    let is_loser = show.losers().binary_search(&seat).is_ok();
    let is_out = lives == 0 && !is_loser && show.beat != Beat::Result;
    let player = if is_out { MUTED } else { theme::player(seat) };
    match column {
        Column::Player => Line::styled(label(show, seat, width.into()), player),
        Column::Lives => hearts(
            lives,
            show.session.record().rules.lives(),
            is_loser && show.beat == Beat::Settled,
            width,
            player,
        ),
        Column::Roll => roll(show, seat, is_loser, width),
        Column::Wins if lives == 0 => Line::default(),
        Column::Wins => odds.map(|odds| percent(odds.win(lives), 0)).unwrap_or_default().into(),
        Column::SaveTarget => {
            let outlasted_by =
                show.history.fell_in(seat).map_or(0, |round| show.history.census(round).standing());
            (outlasted_by + 1).to_string().into()
        }
        Column::Fate => match (show.history.fell_in(seat), show.session.outcome()) {
            (Some(round), _) => format!("round {round}").into(),
            (None, Some(Outcome::OutOfDice)) => "standing".into(),
            (None, _) => Line::styled("★ winner", player.bold()),
        },
        Column::Lifeline => {
            chart::area(&recap::lifeline(show, seat, width), 1).pop().unwrap_or_default()
        }
    }
}

/// The number that the log uses, and the name if there is one.
fn label(show: &WildWest, seat: Seat, room: usize) -> String {
    let digits = usize::from(digits(show.history.seats()));
    match show.session.record().name(seat) {
        // In the standings, the number must not be taken for the place beside it.
        Some(_) if show.beat == Beat::Result => {
            text::shorten(&show.session.record().title(seat), room)
        }
        Some(name) => text::shorten(&format!("{seat:>digits$} {name}"), room),
        None if room >= digits + 7 && show.session.record().names.is_empty() => {
            format!("Player {seat}")
        }
        None => format!("{seat:>digits$}"),
    }
}

/// A heart for each life, and a cross for the one that was just lost.
fn hearts(lives: u8, most: u8, just_lost: bool, room: u16, style: Style) -> Line<'static> {
    let cross = Span::styled(if just_lost { "✗" } else { "" }, DANGER.bold());
    if u16::from(most) > room {
        return Line::from(vec![Span::styled(format!("♥ {lives}"), style), cross]);
    }
    let spent = "·".repeat(usize::from(most - lives) - usize::from(just_lost));
    Line::from(vec![
        Span::styled("♥".repeat(lives.into()), style),
        cross,
        Span::styled(spent, MUTED),
    ])
}

fn roll(show: &WildWest, seat: Seat, is_loser: bool, room: u16) -> Line<'static> {
    let sign = match show.session.record().rules.scoring() {
        Scoring::Sum => '+',
        Scoring::Product => '×',
        Scoring::Mexico => '&',
    };
    match show.spot(seat) {
        Spot::Out => Line::styled("out", MUTED),
        Spot::Waiting => Line::default(),
        Spot::Tumbling => Line::from("…"),
        Spot::Typed(first, second) => {
            let [first, second] =
                [first, second].map(|die| die.map_or("?".to_owned(), |die| die.to_string()));
            format!("{first}{sign}{second}").into()
        }
        Spot::Landed(throw, score) => {
            let [first, second] = throw.dice();
            let score = if room >= 10 { format!(" = {score}") } else { String::new() };
            let style = if is_loser { DANGER.bold().reversed() } else { Style::new() };
            Span::styled(format!("{first}{sign}{second}{score}"), style).into()
        }
    }
}
