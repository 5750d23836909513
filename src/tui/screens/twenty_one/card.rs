//! A player's card: the die, the total, the passes and the odds.

use ratatui::prelude::*;
use ratatui::widgets::{Block, BorderType, Padding, Paragraph};

use super::{Beat, TwentyOne};
use crate::Seat;
use crate::rules::twenty_one::{Hand, Rules};
use crate::session::Need;
use crate::text::percent;
use crate::tui::screens::Shared;
use crate::tui::speed::tumbling_face;
use crate::tui::theme::{self, DANGER, MUTED};
use crate::tui::widgets::die::{DieSize, DieView, Face};
use crate::tui::widgets::panel::{centred, draw_centred, take_left, take_top};
use crate::tui::widgets::{chart, text};

/// The heights of a card with its die beside its figures: an outlined die, or a flat one.
pub const COMPACT_HEIGHT: u16 = 7;
pub const FLAT_HEIGHT: u16 = 5;
/// The rows of a full card besides its die and the gaps: the caption and five figures.
const TEXT_ROWS: u16 = 6;
const WIDEST_FIGURES: u16 = 34;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    Waiting,
    Moving,
    Bust,
    Winner,
}

struct Card {
    role: Role,
    style: Style,
    rules: Rules,
    hand: Hand,
    face: Face,
    caption: String,
    /// The chances to bust on a roll and to win, while they are shown.
    odds: Option<[String; 2]>,
}

pub fn draw(game: &TwentyOne, seat: Seat, buf: &mut Buffer, area: Rect, shared: &Shared) {
    let card = Card::new(game, seat, shared);
    let (mark, border) = match card.role {
        Role::Waiting => ("", BorderType::Rounded),
        Role::Moving => ("▶ ", BorderType::Thick),
        Role::Bust => ("✗ ", BorderType::Thick),
        Role::Winner => ("★ ", BorderType::Thick),
    };
    let name =
        text::shorten(game.session.record().name(seat).as_str(), usize::from(area.width) - 6);
    let block = Block::bordered()
        .border_type(border)
        .border_style(if card.role == Role::Waiting { MUTED } else { card.style })
        .title(Span::styled(format!(" {mark}{name} "), card.style.bold()));
    if area.height <= COMPACT_HEIGHT {
        card.draw_compact(buf, area, block);
    } else {
        let block = block.padding(Padding::horizontal(1));
        card.draw_full(buf, block.inner(area));
        block.render(area, buf);
    }
}

impl Card {
    fn new(game: &TwentyOne, seat: Seat, shared: &Shared) -> Self {
        let (position, rules) = (game.position(), game.session.record().rules);
        let (hand, winner) = (position.hand(seat), position.winner(rules));
        let role = match winner {
            Some(winner) if winner == seat => Role::Winner,
            Some(_) => Role::Bust,
            None if position.mover == seat => Role::Moving,
            None => Role::Waiting,
        };
        let last_move = game.moves().iter().rfind(|turn| turn.before.mover == seat);
        let (face, caption) = match last_move.map(|turn| turn.die) {
            _ if role == Role::Moving && game.beat == Beat::Throwing => (
                Face::Tumbling(tumbling_face(game.playback.clock, game.log_length())),
                "rolling…".to_owned(),
            ),
            _ if role == Role::Moving && game.beat == Beat::Asking(Need::Die) => {
                (Face::Empty("?"), "type 1 to 6".to_owned())
            }
            Some(Some(die)) if role == Role::Bust => {
                (Face::Marked(die), format!("rolled a {die}: BUST"))
            }
            Some(Some(die)) => (Face::Landed(die), format!("rolled a {die}")),
            Some(None) => (Face::Empty("PASS"), "passed".to_owned()),
            None => (Face::Empty(""), "no roll yet".to_owned()),
        };
        let win =
            game.solution(shared).map(|solution| percent(solution.win(position)[seat.index()], 0));
        let odds =
            [percent(rules.bust_chance(hand.total), 0), win.unwrap_or_else(|| "…".to_owned())];
        let style = if role == Role::Bust { DANGER } else { theme::player(seat) };
        Self {
            role,
            style,
            rules,
            hand,
            face,
            caption,
            odds: (shared.show_odds && winner.is_none()).then_some(odds),
        }
    }

    fn draw_full(&self, buf: &mut Buffer, area: Rect) {
        let fits = |size: Size| size.width <= area.width && size.height + TEXT_ROWS < area.height;
        let size = DieSize::largest(fits).unwrap_or(DieSize::Small);
        let height = size.cells().height + TEXT_ROWS;
        let gaps = area.height.saturating_sub(height).min(3);
        let mut area = centred(area, WIDEST_FIGURES, height + gaps);
        self.die(size).render(take_top(&mut area, size.cells().height), buf);

        let row =
            |label: &'static str, value: Line<'static>| text::spread(label, value, area.width);
        let gap = |nth: u16| (gaps >= nth).then(Line::default);
        let caption = Line::styled(
            self.caption.as_str(),
            if self.role == Role::Bust { DANGER.bold() } else { Style::new() },
        );
        let filled = f64::from(self.hand.total) / f64::from(self.rules.target());
        let mut lines = vec![caption.centered()];
        lines.extend(gap(1));
        lines.extend([row("Total", self.total()), chart::bar(filled, area.width, self.style)]);
        lines.extend(gap(3));
        lines.push(row("Passes", self.passes(area.width - 7)));
        lines.extend(gap(2));
        match (&self.odds, self.verdict()) {
            (Some([bust, win]), _) => lines
                .extend([row("Bust risk", bust.clone().into()), row("Wins", win.clone().into())]),
            (None, verdict) => lines.extend(verdict.map(Line::centered)),
        }
        Paragraph::new(lines).render(area, buf);
    }

    fn draw_compact(&self, buf: &mut Buffer, area: Rect, mut block: Block) {
        if let Some([bust, _]) = &self.odds {
            block = block.title_bottom(
                Line::styled(format!(" bust risk {bust} "), Style::reset()).right_aligned(),
            );
        }
        let mut inner = centred(block.inner(area), 24, u16::MAX);
        block.render(area, buf);
        let size = if area.height < COMPACT_HEIGHT { DieSize::Flat } else { DieSize::Small };
        self.die(size).render(take_left(&mut inner, 9), buf);
        let win = self.odds.as_ref().map(|[_, win]| Line::from(format!("wins {win}")));
        let mut passes = self.passes(inner.width - 5);
        passes.spans.insert(0, Span::raw("pass "));
        draw_centred(
            buf,
            inner,
            vec![self.total(), passes, win.or(self.verdict()).unwrap_or_default()],
        );
    }

    fn die(&self, size: DieSize) -> DieView {
        let is_unused = matches!(self.face, Face::Empty(""));
        DieView { face: self.face, size, style: if is_unused { MUTED } else { self.style } }
    }

    fn total(&self) -> Line<'static> {
        let total = Span::styled(self.hand.total.to_string(), self.style.bold());
        Line::from(vec![total, Span::raw(format!(" / {}", self.rules.target()))])
    }

    /// A counter for each pass, or a number where those do not fit.
    fn passes(&self, room: u16) -> Line<'static> {
        let (left, all) = (self.hand.passes, self.rules.passes());
        if all == 0 || 2 * u16::from(all) - 1 > room {
            return Line::from(left.to_string());
        }
        let counter = |nth| {
            if nth < left { Span::styled("●", self.style) } else { Span::styled("○", MUTED) }
        };
        (0..all).flat_map(|nth| [Span::raw(" "), counter(nth)]).skip(1).collect()
    }

    fn verdict(&self) -> Option<Line<'static>> {
        let word = match self.role {
            Role::Bust => " BUST ",
            Role::Winner => " WINNER ",
            Role::Waiting | Role::Moving => return None,
        };
        Some(Span::styled(word, self.style.bold().reversed()).into())
    }
}
