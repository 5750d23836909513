//! More players than there are seats, as one picture.

use ratatui::{
    buffer::Buffer,
    layout::{Rect, Size},
    widgets::Widget,
};

use super::{
    big_text::{BigText, Finish},
    character::Character,
    portrait::{Portrait, Pose},
    room::{Rail, Wall},
};
use crate::{
    Seat,
    rules::wild_west::Census,
    text::words::grouped,
    tui::{
        fit,
        fit::Rows,
        paint::{Theme, palette},
    },
};

/// The narrowest group, with room for a small portrait and six figures.
const GROUP_WIDTH: u16 = 11;
/// The cells of a small portrait, and how far beside and behind it the next one stands.
const FIGURE: Size = Size::new(8, 4);
const SPACING: Size = Size::new(7, 2);

/// The players stand in groups by their lives, and drift from the left to the graves on the right.
/// The larger a group, the more figures it has.
pub struct Crowd<'a> {
    pub census: &'a Census,
    pub lives_at_start: u8,
    pub rows: Rows,
    pub theme: Theme,
}

struct Group {
    hearts: String,
    players: usize,
    pose: Pose,
}

impl Crowd<'_> {
    /// Where there are more numbers of lives than groups, a group takes in several.
    fn groups(&self, most: u16) -> Vec<Group> {
        let all: Vec<usize> = (1..=self.lives_at_start.into()).collect();
        let group = |lives: &[usize]| Group {
            hearts: match *lives {
                [least, .., most] => format!("♥{least}-{most}"),
                [few @ ..=6] => "♥".repeat(few),
                _ => format!("♥{}", lives[0]),
            },
            players: lives.iter().map(|&lives| self.census.with_exactly(lives)).sum(),
            pose: if lives[0] == 1 { Pose::Worried } else { Pose::Calm },
        };
        let living = all.chunks(all.len().div_ceil((most.max(2) - 1).into())).rev().map(group);
        living
            .chain([Group {
                hearts: "out".into(),
                players: self.census.with_exactly(0),
                pose: Pose::Buried,
            }])
            .collect()
    }
}

impl Widget for Crowd<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let groups = self.groups(area.width / GROUP_WIDTH);
        let theme = self.theme;
        let living = groups.iter().filter(|group| group.pose != Pose::Buried);
        let largest = living.map(|group| group.players).max().unwrap_or(0).max(1);
        let [wall, plates, hearts] = self.rows.split_lineup(area);
        Wall { seats: groups.len(), hidden: area.width, scale: 1 }.render(wall, buf);
        Rail(theme).render(plates, buf);
        for (group, column) in groups.iter().zip(fit::columns(area, groups.len())) {
            group.draw_figures(wall.intersection(column), buf, largest);
            let (ink, heart) = if group.players > 0 {
                (palette::IVORY, palette::RED)
            } else {
                (palette::DIM, palette::DIM)
            };
            let finish = Finish::Plate { ink, paper: palette::NIGHT };
            BigText { text: &grouped(group.players), finish, theme }
                .render(plates.intersection(column), buf);
            BigText { text: &group.hearts, finish: Finish::Flat(heart), theme }
                .render(hearts.intersection(column), buf);
        }
    }
}

impl Group {
    /// The `largest` living group fills its area, unless that has room for more figures than it has players.
    fn draw_figures(&self, area: Rect, buf: &mut Buffer, largest: usize) {
        if area.height < FIGURE.height || area.width < FIGURE.width {
            return;
        }
        let abreast = (area.width - FIGURE.width) / SPACING.width + 1;
        let deep = (area.height - FIGURE.height) / SPACING.height + 1;
        let spare = area.width - FIGURE.width - (abreast - 1) * SPACING.width;
        let places = usize::from(abreast * deep);
        let figures =
            (self.players * places).div_ceil(largest).min(self.players).min(places) as u16;
        // From the back, with every other row standing a little to the side.
        for nth in (0..figures).rev() {
            let place = nth % abreast;
            let row = nth / abreast;
            let x = area.x + place * SPACING.width + spare * (1 + row % 2 * 2) / 4;
            let y = area.bottom() - FIGURE.height - row * SPACING.height;
            let character = &Character::stranger(Seat::at((area.x + nth).into()));
            Portrait { character, pose: self.pose, progress: 1.0 }
                .render(Rect::new(x, y, FIGURE.width, FIGURE.height), buf);
        }
    }
}
