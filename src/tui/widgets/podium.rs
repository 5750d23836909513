//! The best placed on their steps, under the champion's name.

use ratatui::{
    buffer::Buffer,
    layout::{
        Constraint::{Fill, Length},
        Layout, Margin, Rect, Size,
    },
    style::Stylize,
    text::{Line, Text},
    widgets::Widget,
};

use super::{
    big_text::{BigText, Finish},
    character::Character,
    plates::{Nameplate, Plate},
    portrait::{Portrait, Pose},
    room::{Wall, draw_confetti, draw_light},
    wrap::wrap,
};
use crate::{
    text::{
        cells::{cell_width, shorten_among},
        words::{listed, ordinal},
    },
    tui::{
        fit::{self, Rows},
        paint::{Canvas, Theme, palette},
    },
};

pub const MOST_STEPS: usize = 7;
/// The narrowest step, with room for a portrait and for `2nd: 18 points`.
const STEP_WIDTH: u16 = 16;
/// A step grows for a name of up to this many cells.
const LONGEST_NAME: u16 = 22;
/// How many steps lead down from the top. All later places stand at the foot.
const LOWEST_STEP: u16 = 2;
const LINE_ART_ROWS: u16 = 9;
/// Line art names no more champions than this.
const MOST_NAMED: usize = 16;

pub struct Scorer {
    pub character: Character,
    pub place: usize,
    /// `18 points`, or `3 wins`.
    pub score: String,
}

pub struct Podium {
    /// The best first. Those for whom there is no room are left out.
    pub scorers: Vec<Scorer>,
    /// The names of all who share the first place.
    pub champions: Vec<String>,
    /// The players' names, so that one that is cut short does not read like another.
    pub names: Vec<String>,
    pub theme: Theme,
}

impl Podium {
    /// The rows that it takes of so much room. In line art it is only the sign.
    pub fn rows_within(&self, room: Size) -> u16 {
        match room.height {
            _ if self.rows(room).wall > 0 => room.height,
            4.. if !self.theme.is_painted() => room.height.min(LINE_ART_ROWS),
            _ => 0,
        }
    }

    fn rows(&self, room: Size) -> Rows {
        Rows::within(room, self.shown(room.width).len(), fit::PODIUM, self.theme)
    }

    fn shown(&self, width: u16) -> &[Scorer] {
        let names = self.scorers.iter().map(|scorer| cell_width(&scorer.character.name) as u16);
        let step = STEP_WIDTH.max(names.max().unwrap_or(0).min(LONGEST_NAME) + 3);
        &self.scorers[..self.scorers.len().min((width / step).into())]
    }

    fn draw_sign(&self, area: Rect, buf: &mut Buffer) {
        let names = self.champions.join(" + ");
        let title = if self.champions.len() == 1 { "Champion" } else { "Champions" };
        let sign = |text| BigText { text, finish: Finish::Gilded, theme: self.theme };
        let mut area = area.inner(Margin::new(1, area.height / 7));
        let fits = sign(&names).size_within(area.as_size()).is_some();
        // Line art has no steps, so it names here those whom the sign cannot.
        if !fits && !self.theme.is_painted() {
            let in_rows =
                |most| wrap(&listed(self.champions.iter().cloned(), most), area.width, "");
            let mut wordings = (1..=self.champions.len().min(MOST_NAMED)).rev().map(in_rows);
            let rows = wordings.find(|rows| rows.len() <= 2).unwrap_or_default();
            let [above, below] =
                area.layout(&Layout::vertical([Fill(1), Length(rows.len() as u16)]));
            Text::from(rows).fg(palette::GOLD).bold().centered().render(below, buf);
            area = above;
        }
        let sign = sign(if fits { &names } else { title });
        // Confetti falls on both sides, and never into the letters.
        let width = sign.size_within(area.as_size()).map_or(area.width, |size| size.width + 4);
        let [left, _, right] = area.layout(&Layout::horizontal([Fill(1), Length(width), Fill(1)]));
        for side in [left, right].into_iter().filter(|_| self.theme.is_painted()) {
            let air = Rect { height: 3 * side.height, ..side };
            draw_confetti(&mut Canvas::new(buf, air).scaled(side.height / 6), 1.0);
        }
        sign.render(area, buf);
    }

    fn draw_steps(&self, area: Rect, rows: Rows, buf: &mut Buffer) {
        let scorers = self.shown(area.width);
        let width = area.width / scorers.len().max(1) as u16;
        let side = Portrait::size_within(Size::new(width, rows.wall));
        // A few scorers stand close together, on steps as wide as their names.
        let big_size = |scorer: &Scorer| {
            Nameplate::big_size(
                &scorer.character.name,
                Size::new(width - 2, rows.names),
                self.theme,
            )
        };
        let big_sizes: Option<Vec<Size>> = scorers.iter().map(big_size).collect();
        let plate_rows = if big_sizes.is_some() { rows.names } else { 1 };
        let widest = big_sizes.into_iter().flatten().map(|size| size.width + 2).max().unwrap_or(0);
        let width = width.min(widest.max(side * 3 / 2).max(LONGEST_NAME + 3));
        let steps = area.centered_horizontally(Length(width * scorers.len() as u16));
        for (scorer, column) in
            left_to_right(scorers).into_iter().zip(fit::columns(steps, scorers.len()))
        {
            let mut ahead: Vec<usize> = scorers
                .iter()
                .map(|other| other.place)
                .filter(|&place| place < scorer.place)
                .collect();
            ahead.dedup();
            let down = (ahead.len() as u16).min(LOWEST_STEP);
            let height =
                rows.names + rows.counters + rows.rise * (LOWEST_STEP - down) / LOWEST_STEP;
            let [above, step] = column.layout(&Layout::vertical([Fill(1), Length(height)]));
            let place = above.centered_horizontally(Length(Portrait::columns_for(side)));
            let is_champion = scorer.place == 1;
            if is_champion {
                draw_light(above, buf, side, palette::LAMPLIGHT);
            }
            let pose = if is_champion { Pose::Happy } else { Pose::Calm };
            Portrait::still(&scorer.character, pose).render(place, buf);
            self.draw_step(scorer, step, [plate_rows, rows.counters], buf);
        }
    }

    fn draw_step(
        &self,
        scorer: &Scorer,
        area: Rect,
        [plate_rows, score_rows]: [u16; 2],
        buf: &mut Buffer,
    ) {
        let Scorer { character, place, score } = scorer;
        let theme = self.theme;
        let canvas = &mut Canvas::new(buf, area);
        canvas.clear(palette::DARK_WOOD);
        canvas.fill(
            0,
            0,
            canvas.width(),
            1,
            if *place == 1 { palette::GOLD } else { palette::WOOD },
        );
        canvas.fill(canvas.width() - 1, 1, 1, canvas.height(), palette::PLANK);

        let face = Rect { width: area.width - 1, ..area };
        let [name, below] = face.layout(&Layout::vertical([Length(plate_rows), Fill(1)]));
        let text = if plate_rows > 1 {
            character.name.clone()
        } else {
            shorten_among(&character.name, &self.names, (name.width - 1).into())
        };
        let plate = if *place == 1 { Plate::Winner } else { Plate::Plain };
        Nameplate { text, plate, colour: character.colour.light, theme }.render(name, buf);

        let ink = if *place == 1 { palette::SUN } else { palette::IVORY };
        let place = ordinal(*place);
        let figure = BigText { text: &place, finish: Finish::Flat(ink), theme };
        let below = below.centered_vertically(Length(score_rows));
        let [top, bottom] = below.layout(&Layout::vertical([Fill(1), Length(1)]));
        let (words, row) = if figure.size_within(top.as_size()).is_some() {
            figure.render(top, buf);
            (score.clone(), bottom)
        } else {
            let both = format!("{place}: {score}");
            let words = if both.len() <= below.width.into() { both } else { score.clone() };
            (words, below.centered_vertically(Length(1)))
        };
        // The shadow counts as a margin, or the words would touch the other edge.
        Line::from(words.fg(ink).bold()).centered().render(Rect { width: area.width, ..row }, buf);
    }
}

impl Widget for Podium {
    fn render(self, area: Rect, buf: &mut Buffer) {
        if area.is_empty() {
            return;
        }
        let rows = self.rows(area.as_size());
        if !self.theme.is_painted() {
            return self.draw_sign(area, buf);
        }
        Wall { seats: 1, hidden: area.width, scale: rows.wall / 6 }.render(area, buf);
        let [sign, steps] =
            area.layout(&Layout::vertical([Fill(1), Length(rows.total() - rows.sign)]));
        if rows.sign > 0 {
            self.draw_sign(sign, buf);
        }
        self.draw_steps(steps, rows, buf);
    }
}

/// The champions in the middle, as the sign has them, and the others to the left and right in turn.
fn left_to_right(scorers: &[Scorer]) -> Vec<&Scorer> {
    let (champions, others) = scorers.split_at(scorers.partition_point(|scorer| scorer.place == 1));
    let left = others.iter().step_by(2).rev();
    left.chain(champions).chain(others.iter().skip(1).step_by(2)).collect()
}
