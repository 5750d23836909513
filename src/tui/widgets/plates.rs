//! Nameplates: what each says, and where it finds room on the rail.

use std::iter;

use ratatui::{
    buffer::Buffer,
    layout::{Constraint::Length, Rect, Size},
    style::{Color, Stylize},
    text::Line,
    widgets::Widget,
};

use super::{
    big_text::{BigText, Finish},
    character::Character,
};
use crate::{
    text::{
        cells::{cell_width, shorten_among},
        fold::plain_capitals,
    },
    tui::paint::{Theme, palette},
};

/// No plate is wide enough for more of a name than this, unless it has room for all of it.
const LONGEST_START: usize = 20;
/// Three letters and the mark of the cut.
const SHORTEST_START: usize = 4;
/// The rows of a plate in the smallest pixel letters.
const LEAST_BIG: u16 = 4;
/// What a mark and the spaces around a name take, where there is room for them.
const PADDING: u16 = 4;

/// What a nameplate says of its player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Plate {
    Plain,
    Turn,
    Losing,
    Winner,
    Out,
}

/// One plate: in pixel letters if its area has the rows for them, and else a line of text.
pub struct Nameplate {
    pub text: String,
    pub plate: Plate,
    /// The player's own.
    pub colour: Color,
    pub theme: Theme,
}

impl Nameplate {
    /// Its size in the largest pixel letters that fit, if any do.
    pub fn big_size(text: &str, room: Size, theme: Theme) -> Option<Size> {
        let finish = Finish::Plate { ink: palette::IVORY, paper: palette::NIGHT };
        BigText { text, finish, theme }.size_within(room)
    }
}

impl Widget for Nameplate {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { text, plate, colour, theme } = self;
        let (mark, ink, paper) = match plate {
            Plate::Plain => ("", colour, palette::NIGHT),
            Plate::Turn => ("▶", palette::NIGHT, colour),
            Plate::Losing => ("✗", palette::IVORY, palette::BLOOD),
            Plate::Winner => ("★", palette::NIGHT, colour),
            Plate::Out => ("", palette::DIM, palette::NIGHT),
        };
        if Self::big_size(&text, area.as_size(), theme).is_some() {
            return BigText { text: &text, finish: Finish::Plate { ink, paper }, theme }
                .render(area, buf);
        }
        // A column is kept for the mark, so that a name stays in its place with it and without.
        let label = match area.width.saturating_sub(cell_width(&text) as u16) {
            ..2 => format!("{mark:1}{text}"),
            2..PADDING => format!("{mark:1}{text} "),
            _ if mark.is_empty() => format!(" {text} "),
            _ => format!(" {mark} {text} "),
        };
        let line = Line::from(label.fg(ink).bg(paper).bold()).centered();
        line.render(area.centered_vertically(Length(1)), buf);
    }
}

/// The plates of a stage, in a row for each rank. A long name borrows room from short neighbours.
pub struct Plates<'a> {
    pub players: Vec<(&'a Character, Plate)>,
    /// Each player's share of the width.
    pub columns: &'a [Rect],
    pub ranks: usize,
    pub theme: Theme,
}

/// One way to write a player's plate, and the cells that it takes.
struct Wording {
    text: String,
    size: Size,
}

impl Plates<'_> {
    /// The words and the area of each plate.
    fn lay_out(&self, area: Rect) -> Vec<(String, Rect)> {
        let rows = area.height / self.ranks as u16;
        let names: Vec<String> = self.players.iter().map(|(who, _)| who.name.clone()).collect();
        let texts: Vec<Vec<String>> =
            self.players.iter().map(|(who, _)| texts(who, &names)).collect();
        let in_letters_of = |rows| {
            let wordings = |texts: &Vec<String>| self.wordings(texts, rows);
            self.arrange(texts.iter().map(wordings).collect(), area)
        };
        let Some(plates) = (rows >= LEAST_BIG).then(|| in_letters_of(LEAST_BIG)).flatten() else {
            return in_letters_of(1).unwrap_or_default();
        };
        // All get the largest letters that lose none of those words, and need nobody else's room.
        let enlarged = (LEAST_BIG + 1..=rows).rev().find_map(|rows| {
            let wordings = plates.iter().map(|(text, _)| {
                let mut same = self.wordings(std::slice::from_ref(text), rows);
                same.retain(|wording| wording.size.width <= self.share());
                same
            });
            self.arrange(wordings.collect(), area)
        });
        enlarged.unwrap_or(plates)
    }

    /// The columns that a plate has without borrowing.
    fn share(&self) -> u16 {
        self.columns.first().map_or(0, |column| column.width) * self.ranks as u16
    }

    /// In pixel letters of so many rows, unless the fonts cannot write the name.
    fn wordings(&self, texts: &[String], rows: u16) -> Vec<Wording> {
        let in_pixels = |text: &String| {
            let size = Nameplate::big_size(text, Size::new(u16::MAX, rows), self.theme)?;
            // With a gap between this plate and the next.
            Some(Wording { text: text.clone(), size: Size::new(size.width + 1, size.height) })
        };
        let as_line = |text: &String| {
            let width = cell_width(text) as u16;
            let padding = self.share().saturating_sub(width).clamp(1, PADDING);
            Wording { text: text.clone(), size: Size::new(width + padding, 1) }
        };
        match texts.first().and_then(in_pixels) {
            Some(_) => texts.iter().filter_map(in_pixels).collect(),
            None => texts.iter().map(as_line).collect(),
        }
    }

    /// Takes for each player the best of their wordings that leaves room for the others.
    fn arrange(&self, wordings: Vec<Vec<Wording>>, area: Rect) -> Option<Vec<(String, Rect)>> {
        let rows = area.height / self.ranks as u16;
        let mut plates = vec![(String::new(), Rect::ZERO); wordings.len()];
        for rank in 0..self.ranks {
            let seats: Vec<usize> = (rank..wordings.len()).step_by(self.ranks).collect();
            let (chosen, lefts) = (1..=self.share() * 3 / 2).rev().find_map(|widest| {
                let best = |&seat: &usize| {
                    wordings[seat].iter().find(|wording| wording.size.width <= widest)
                };
                let chosen: Vec<&Wording> = seats.iter().map(best).collect::<Option<_>>()?;
                let wishes = seats
                    .iter()
                    .zip(&chosen)
                    .map(|(&seat, wording)| (self.columns[seat], wording.size.width));
                let lefts = spread(wishes.collect(), area)?;
                Some((chosen, lefts))
            })?;
            for ((seat, Wording { text, size }), x) in seats.into_iter().zip(chosen).zip(lefts) {
                let row = Rect::new(x, area.y + rank as u16 * rows, size.width, rows);
                plates[seat] = (text.clone(), row.centered_vertically(Length(size.height)));
            }
        }
        Some(plates)
    }
}

impl Widget for Plates<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        if area.is_empty() {
            return;
        }
        for (&(who, plate), (text, place)) in self.players.iter().zip(self.lay_out(area)) {
            Nameplate { text, plate, colour: who.colour.light, theme: self.theme }
                .render(place, buf);
        }
    }
}

/// What a plate may say, the best first. Each of these tells its player from all the other `names`.
fn texts(Character { seat, name, is_named, .. }: &Character, names: &[String]) -> Vec<String> {
    // The pixel fonts have no ellipsis.
    let cut = |room| shorten_among(name, names, room).replace('…', ".");
    let rooms = (SHORTEST_START..cell_width(name).min(LONGEST_START)).rev().filter(|_| *is_named);
    let mut texts: Vec<String> = iter::once(name.clone()).chain(rooms.map(cut)).collect();
    // Only their seats tell namesakes apart.
    let whole = plain_capitals(name);
    if names.iter().filter(|other| plain_capitals(other) == whole).count() > 1 {
        texts.iter_mut().for_each(|text| *text = format!("{seat} {text}"));
    }
    texts.push(format!("P{seat}"));
    texts
}

/// The left edges of plates of these widths, each as near to the middle of its column as the others
/// allow. `None` if one would stray from its player.
fn spread(plates: Vec<(Rect, u16)>, area: Rect) -> Option<Vec<u16>> {
    let centred =
        |(column, width): (Rect, u16)| (column.x + column.width / 2).saturating_sub(width / 2);
    let slack = |width: u16| width / 3;
    // First as far left as each may go, which shows whether they fit at all.
    let mut lefts = Vec::new();
    let mut free = area.x;
    for &plate @ (_, width) in &plates {
        let left = free.max(centred(plate).saturating_sub(slack(width)));
        free = left + width;
        if left > centred(plate) + slack(width) || free > area.right() {
            return None;
        }
        lefts.push(left);
    }
    // Then back toward the middles, from the right.
    let mut taken = area.right();
    for (left, &plate @ (_, width)) in lefts.iter_mut().zip(&plates).rev() {
        *left = centred(plate).min(taken - width).max(*left);
        taken = *left;
    }
    Some(lefts)
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::{
        session::{DiceSource, Settings},
        tests::{names, shootout},
        tui::{fit, tests::games::PAINTED, widgets::character::Roster},
    };

    fn plates(players: &[&str], count: usize, ranks: usize, size: Size) -> Vec<(String, Rect)> {
        let mut settings = shootout(count, DiceSource::Seed(1)).settings;
        settings.names = names(players);
        let characters: Vec<_> = Roster::new(&Settings::WildWest(settings)).first(count).collect();
        let players = characters.iter().map(|who| (who, Plate::Plain)).collect();
        let columns = &fit::columns(size.into(), count);
        Plates { players, columns, ranks, theme: PAINTED }.lay_out(size.into())
    }

    #[test]
    fn no_two_plates_read_alike_or_overlap() {
        let tables: [&[&str]; 5] = [
            &[],
            &["Christopher", "Christophe", "Christina", "Christine", "Chris"],
            &["Sam", "sam", "SAM", "Sam"],
            &["José", "Jose", "Player 4", ""],
            &["李雷李雷李雷李雷甲", "李雷李雷李雷李雷乙"],
        ];
        for (width, names) in
            [40, 71, 80, 120, 200].into_iter().flat_map(|width| tables.map(|names| (width, names)))
        {
            for count in 2..=fit::most_seats(width).min(16) {
                for (ranks, height) in [(1, 1), (1, 4), (1, 7), (2, 2), (2, 8)] {
                    let size = Size::new(width, height);
                    let plates = plates(names, count, ranks, size);
                    let different: HashSet<_> =
                        plates.iter().map(|(text, _)| plain_capitals(text)).collect();
                    assert_eq!(different.len(), count, "{plates:?} in {size}");
                    let cells: Vec<_> =
                        plates.iter().flat_map(|(_, area)| area.positions()).collect();
                    assert_eq!(HashSet::<_>::from_iter(&cells).len(), cells.len(), "{plates:?}");
                    assert!(
                        cells.iter().all(|&cell| Rect::from(size).contains(cell)),
                        "{plates:?}"
                    );
                }
            }
        }
    }

    #[test]
    fn a_long_name_borrows_room_from_short_neighbours() {
        let players = [
            "Al",
            "Bo",
            "Maria Magdalena",
            "Di",
            "Ed",
            "Flo",
            "Gus",
            "Hal",
            "Ida",
            "Jo",
            "Kai",
            "Lu",
        ];
        let texts: Vec<_> =
            plates(&players, 12, 2, Size::new(80, 2)).into_iter().map(|(text, _)| text).collect();
        assert_eq!(texts, players);
    }
}
