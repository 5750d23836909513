//! More players than there are seats, as one picture.

use std::ops::RangeInclusive;

use ratatui::{
    buffer::Buffer,
    layout::{Margin, Rect, Size},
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
        fit::{self, Rows},
        paint::{Theme, palette},
    },
};

/// The narrowest group, with room for a small portrait and six figures.
const GROUP_WIDTH: u16 = 11;
/// The cells of a small portrait, and how far beside and behind it the next one stands.
const FIGURE: Size = Size::new(8, 4);
const SPACING: Size = Size::new(7, 2);

/// The players stand in groups by their lives, with the graves on the right. A group has its share
/// of the wall, so the first round fills all of it.
pub struct Crowd<'a> {
    pub census: &'a Census,
    /// The first players, each after their lives. Strangers make up the numbers.
    pub faces: Vec<(u8, Character)>,
    pub rows: Rows,
    pub theme: Theme,
}

struct Group {
    lives: RangeInclusive<usize>,
    players: usize,
}

impl Crowd<'_> {
    /// None is empty. Where there are more numbers of lives than groups, a group takes in several.
    fn groups(&self, most: u16) -> Vec<Group> {
        let held = |&lives: &usize| self.census.with_exactly(lives) > 0;
        let living: Vec<usize> = (1..=self.census.most_lives()).filter(held).collect();
        let per_group = living.len().div_ceil((most.max(2) - 1).into()).max(1);
        let group = |lives: &[usize]| Group {
            lives: lives[0]..=lives[lives.len() - 1],
            players: lives.iter().map(|&lives| self.census.with_exactly(lives)).sum(),
        };
        let mut groups: Vec<Group> = living.chunks(per_group).rev().map(group).collect();
        groups.extend(held(&0).then(|| group(&[0])));
        groups
    }

    /// The graves never get more than a third as much as the living.
    fn columns(&self, groups: &[Group], area: Rect) -> Vec<Rect> {
        let weight = |group: &Group| match group.lives.end() {
            0 => group.players.min(self.census.standing() / 3).max(1),
            _ => group.players,
        };
        let all: usize = groups.iter().map(weight).sum();
        let least = GROUP_WIDTH.min(area.width / groups.len().max(1) as u16);
        let spare = usize::from(area.width) - usize::from(least) * groups.len();
        let widths = groups.iter().map(|group| least + (spare * weight(group) / all) as u16);
        fit::side_by_side(area, &Vec::from_iter(widths))
    }

    /// One figure for each player, as far as there is room.
    fn draw_figures(&self, group: &Group, area: Rect, buf: &mut Buffer) {
        // A gap parts this group from the next.
        let area = area.inner(Margin::new(1, 0));
        if area.height < FIGURE.height || area.width < FIGURE.width {
            return;
        }
        let most_abreast = (area.width - FIGURE.width) / SPACING.width + 1;
        let most_deep = (area.height - FIGURE.height) / SPACING.height + 1;
        let figures = group.players.min((most_abreast * most_deep).into()) as u16;
        let abreast = figures.div_ceil(figures.div_ceil(most_abreast));
        let spare = area.width - FIGURE.width - (abreast - 1) * SPACING.width;
        let aside = spare.min(SPACING.width / 2);
        let pose = match group.lives.start() {
            0 => Pose::Buried,
            1 => Pose::Worried,
            _ => Pose::Calm,
        };
        let members = self.faces.iter().filter(|&&(lives, _)| group.lives.contains(&lives.into()));
        let members: Vec<&Character> = members.map(|(_, who)| who).collect();
        // From the back, with every other row standing a little to the side.
        for nth in (0..figures).rev() {
            let row = nth / abreast;
            let x = area.x + (spare - aside) / 2 + nth % abreast * SPACING.width + row % 2 * aside;
            let y = area.bottom() - FIGURE.height - row * SPACING.height;
            let stranger =
                Character::stranger(Seat::at(group.lives.start() * 1000 + usize::from(nth)));
            let character = members.get(usize::from(nth)).copied().unwrap_or(&stranger);
            Portrait::still(character, pose)
                .render(Rect::new(x, y, FIGURE.width, FIGURE.height), buf);
        }
    }
}

impl Widget for Crowd<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let groups = self.groups(area.width / GROUP_WIDTH);
        let theme = self.theme;
        let [wall, plates, hearts] = self.rows.split_lineup(area);
        Wall { seats: groups.len(), hidden: area.width, scale: 1 }.render(wall, buf);
        Rail(theme).render(plates, buf);
        for (group, column) in groups.iter().zip(self.columns(&groups, area)) {
            self.draw_figures(group, wall.intersection(column), buf);
            let finish = Finish::Plate { ink: palette::IVORY, paper: palette::NIGHT };
            BigText { text: &grouped(group.players), finish, theme }
                .render(plates.intersection(column), buf);
            let place = hearts.intersection(column);
            let (wordings, ink) = match group.lives.clone().into_inner() {
                (0, _) => (vec!["out".into()], palette::DIM),
                (least, most) if least < most => (vec![format!("♥{least}-{most}")], palette::RED),
                (few @ ..=6, _) => (vec!["♥".repeat(few), format!("♥{few}")], palette::RED),
                (many, _) => (vec![format!("♥{many}")], palette::RED),
            };
            let finish = Finish::Flat(ink);
            let text = BigText::largest(
                &wordings,
                finish,
                theme,
                place.inner(Margin::new(1, 0)).as_size(),
            );
            BigText { text, finish, theme }.render(place, buf);
        }
    }
}
