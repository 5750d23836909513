//! What fits at a size. Screens ask here, and widgets fill whatever area they are given.
//!
//! A stage is the picture of the players, with the felt before them in a game.
//!
//! There are two rules. A game's panels stand beside its stage if the window is wide enough, and
//! else below it. And a stage grows by a list of steps, each taken if there is room for it.

use ratatui::layout::{
    Constraint::{Fill, Length},
    Layout, Rect, Size,
};

use super::Theme;

pub const SMALLEST: Size = Size::new(40, 12);
/// The narrowest seat, with room for a small face. Shoulders and names take more, so such seats
/// stand in two ranks.
const SEAT_WIDTH: u16 = 6;
/// The narrowest seat in a single rank, with room for a small portrait and a short name.
const SEAT_WIDTH_IN_ONE_RANK: u16 = 9;
/// More players than this stand in two ranks at any width, which makes room for larger names.
const MOST_IN_ONE_RANK: usize = 8;
/// From this width on, two panels stand side by side.
const TWO_PANELS: u16 = 60;
/// The life table's panel, with all its columns.
const PANEL_WIDTH: u16 = 30;
/// The same without the edges at its sides.
const COMPACT_PANEL_WIDTH: u16 = 28;
/// The least of a stage that is worth putting beside the panels.
const STAGE_WIDTH: u16 = 30;
/// What a form or a list keeps of the width, where people stand beside it.
const BESIDE_PEOPLE: u16 = 76;
/// Text is hard to follow across more than this.
const TEXT_WIDTH: u16 = 110;
/// The log's panel, at which the question to a name of nine letters does not wrap.
pub const TWENTY_ONE_LOG_WIDTH: u16 = 40;
/// The same for the longest line of a small game.
pub const WILD_WEST_LOG_WIDTH: u16 = 50;

/// The same for the last lines of that game.
pub const WILD_WEST_RESULT_LOG_WIDTH: u16 = 40;

// The rows of a body from which there is room for more.
/// For a stage above its panels, and not only in a corner of them.
const STAGE_ABOVE: u16 = 13;
/// For a stage above two panels, even where it could stand beside them.
const TALL: u16 = 16;
/// For a stage with its dice, scores, names, lives and faces, all at their smallest.
pub const WHOLE_STAGE: u16 = 11;
/// For the winner's portrait and name.
pub const LEAST_BANNER: u16 = 5;
/// For all four edges of a panel.
const WHOLE_PANELS: u16 = 20;

/// The sizes of window on both sides of each change of layout.
#[cfg(test)]
pub fn turning_points() -> Vec<Size> {
    let beside = [
        TWENTY_ONE_LOG_WIDTH,
        COMPACT_PANEL_WIDTH + TWENTY_ONE_LOG_WIDTH,
        COMPACT_PANEL_WIDTH + WILD_WEST_LOG_WIDTH,
        BESIDE_PEOPLE,
    ];
    let widths =
        [SMALLEST.width, TWO_PANELS].into_iter().chain(beside.map(|panels| STAGE_WIDTH + panels));
    let header_and_footer = 2;
    let heights = [STAGE_ABOVE, TALL, WHOLE_PANELS].map(|body| body + header_and_footer);
    let heights = heights.map(|height| [height - 1, height]).concat();
    let heights = || heights.iter().chain([&SMALLEST.height]);
    widths
        .flat_map(|width| [width - 1, width])
        .flat_map(|width| heights().map(move |&height| Size::new(width, height)))
        .filter(|&size| is_playable(size))
        .collect()
}

pub fn is_playable(size: Size) -> bool {
    size.width >= SMALLEST.width && size.height >= SMALLEST.height
}

pub fn header_body_footer(area: Rect) -> [Rect; 3] {
    area.layout(&Layout::vertical([Length(1), Fill(1), Length(1)]))
}

pub fn has_two_panels(body: Rect) -> bool {
    body.width >= TWO_PANELS
}

/// Whether panels can spare only their top edge.
pub fn is_compact(body: Rect) -> bool {
    !has_two_panels(body) || body.height < WHOLE_PANELS
}

pub fn text_column(area: Rect) -> Rect {
    area.centered_horizontally(Length(TEXT_WIDTH))
}

/// The panels side by side that show so many `rows` of a life table, or one if it must scroll.
pub fn life_panels(area: Rect, rows: usize, page: usize) -> Vec<Rect> {
    let needed = rows.div_ceil(page.max(1));
    columns(area, if needed <= (area.width / PANEL_WIDTH).into() { needed.max(1) } else { 1 })
}

/// How many players have a seat of their own.
pub fn most_seats(width: u16) -> usize {
    (width / SEAT_WIDTH).into()
}

/// A picture of people, and the rest of a screen that `needs` so many rows. The picture is above if
/// `rows_used` finds room for it there, and else beside, or it is empty.
pub fn stage(body: Rect, needs: u16, theme: Theme, rows_used: impl Fn(Size) -> u16) -> [Rect; 2] {
    let above = rows_used(Size::new(body.width, body.height.saturating_sub(needs)));
    if above == 0 && theme.is_painted() && body.width >= STAGE_WIDTH + BESIDE_PEOPLE {
        return body.layout(&Layout::horizontal([Fill(1), Length(BESIDE_PEOPLE)]));
    }
    body.layout(&Layout::vertical([Length(above), Fill(1)]))
}

/// Equally wide parts of an area, side by side.
pub fn columns(area: Rect, count: usize) -> Vec<Rect> {
    side_by_side(area, &vec![area.width / count.max(1) as u16; count])
}

/// Parts of these widths, in the middle of an area. What would stick out of it is cut off.
///
/// They are added up here because the solver behind [`Layout`] is slow with many parts, and now and
/// then cycles on them for ever.
pub fn side_by_side(area: Rect, widths: &[u16]) -> Vec<Rect> {
    let spare = widths.iter().fold(area.width, |spare, &width| spare.saturating_sub(width));
    let mut x = area.x + spare.div_ceil(2);
    let place = |&width: &u16| {
        let part = Rect { x, width: width.min(area.right() - x), ..area };
        x = part.right();
        part
    };
    widths.iter().map(place).collect()
}

/// The rows of a stage, from the back wall to the front of the felt.
#[derive(Clone, Copy, Debug, Default)]
pub struct Rows {
    /// Whether every other player stands behind their neighbours. Each rank has half of `names`.
    pub has_two_ranks: bool,
    /// For the champion's name, over a podium.
    pub sign: u16,
    pub wall: u16,
    /// How much higher the top of a podium is than its foot.
    pub rise: u16,
    pub names: u16,
    /// For lives, or for points.
    pub counters: u16,
    pub dice: u16,
    pub scores: u16,
}

/// A part of a stage grows to so many `rows`, if each seat is at least this `wide`.
pub struct Step {
    part: Part,
    rows: u16,
    wide: u16,
}

enum Part {
    Sign,
    Wall,
    Rise,
    Names,
    Counters,
    Dice,
    Scores,
}

const fn to(rows: u16, part: Part) -> Step {
    Step { part, rows, wide: 0 }
}

impl Step {
    const fn if_wide(self, wide: u16) -> Self {
        Self { wide, ..self }
    }
}

/// The steps for players in one rank, and for players in two.
pub struct Seating([&'static [Step]; 2]);

// In each list, the dice come first, then who is who, and then the scenery. A portrait takes 4 rows,
// or any multiple of 6, and two ranks take half as much again. Pixel letters take 3 rows or more,
// and one more on a plate.
pub const WILD_WEST: Seating = Seating([
    &[
        to(3, Part::Dice),
        to(1, Part::Scores),
        to(1, Part::Names),
        to(4, Part::Dice),
        to(4, Part::Wall),
        to(1, Part::Counters),
        to(6, Part::Wall).if_wide(12),
        to(5, Part::Dice),
        to(4, Part::Names).if_wide(22),
        to(7, Part::Wall).if_wide(12),
        to(3, Part::Counters).if_wide(18),
        to(4, Part::Scores).if_wide(11),
        to(7, Part::Dice).if_wide(25),
        to(12, Part::Wall).if_wide(24),
        to(5, Part::Scores).if_wide(14),
        to(5, Part::Names).if_wide(22),
        to(4, Part::Counters).if_wide(18),
        to(18, Part::Wall).if_wide(36),
        to(9, Part::Dice).if_wide(25),
        to(15, Part::Wall).if_wide(24),
    ],
    &[
        to(3, Part::Dice),
        to(1, Part::Scores),
        to(2, Part::Names),
        to(1, Part::Counters),
        to(4, Part::Wall),
        to(5, Part::Wall),
        to(6, Part::Wall),
        to(4, Part::Dice),
        to(9, Part::Wall).if_wide(7),
        to(5, Part::Dice),
        to(8, Part::Names).if_wide(12),
        to(4, Part::Scores).if_wide(11),
        to(3, Part::Counters).if_wide(12),
        to(17, Part::Wall).if_wide(13),
        to(5, Part::Scores).if_wide(14),
        to(18, Part::Wall).if_wide(13),
        to(7, Part::Dice),
        to(10, Part::Wall).if_wide(7),
    ],
]);

/// Wild West with more players than seats.
pub const CROWD: &[Step] = &[
    to(3, Part::Dice),
    to(1, Part::Scores),
    to(1, Part::Names),
    to(1, Part::Counters),
    to(4, Part::Wall),
    to(4, Part::Dice),
    to(7, Part::Wall),
    to(5, Part::Dice),
    to(9, Part::Wall),
    to(4, Part::Names),
    to(3, Part::Counters),
    to(14, Part::Wall),
    to(9, Part::Dice),
    to(4, Part::Scores),
    to(19, Part::Wall),
];

/// Each hand has its die, its total and its passes in the rows of the dice.
pub const TWENTY_ONE: &[Step] = &[
    to(3, Part::Dice),
    to(1, Part::Names),
    to(5, Part::Dice),
    to(4, Part::Wall),
    to(10, Part::Dice),
    to(6, Part::Wall),
    to(13, Part::Dice),
    to(7, Part::Wall),
    to(4, Part::Names).if_wide(26),
    to(12, Part::Wall).if_wide(26),
    to(22, Part::Dice),
    to(7, Part::Names).if_wide(50),
    to(18, Part::Wall).if_wide(50),
];

/// The top of the standings, with their places and their points.
pub const PODIUM: &[Step] = &[
    to(1, Part::Names),
    to(1, Part::Counters),
    to(4, Part::Wall),
    to(1, Part::Rise),
    to(3, Part::Sign),
    to(6, Part::Wall),
    to(2, Part::Rise),
    to(4, Part::Sign),
    to(12, Part::Wall).if_wide(24),
    to(4, Part::Names).if_wide(24),
    to(4, Part::Counters).if_wide(16),
    to(7, Part::Sign),
    to(4, Part::Rise),
    to(18, Part::Wall).if_wide(36),
    to(11, Part::Sign),
];

/// Players who only look on, by a form or a list.
pub const ONLOOKERS: Seating = Seating([
    &[
        to(1, Part::Names),
        to(4, Part::Wall),
        to(7, Part::Wall),
        to(4, Part::Names).if_wide(22),
        to(12, Part::Wall).if_wide(24),
        to(18, Part::Wall).if_wide(36),
        to(7, Part::Names).if_wide(50),
        to(24, Part::Wall).if_wide(48),
        to(30, Part::Wall).if_wide(60),
    ],
    &[
        to(2, Part::Names),
        to(5, Part::Wall),
        to(6, Part::Wall),
        to(9, Part::Wall).if_wide(7),
        to(8, Part::Names).if_wide(12),
        to(18, Part::Wall).if_wide(13),
        to(27, Part::Wall).if_wide(19),
    ],
]);

impl Rows {
    /// Takes each of the steps for which there is room, in order.
    pub fn within(room: Size, seats: usize, steps: &[Step], theme: Theme) -> Self {
        let seat_width = room.width / seats.max(1) as u16;
        let mut rows = Self::default();
        for step in steps {
            let mut grown = rows;
            let part = match step.part {
                Part::Sign => &mut grown.sign,
                Part::Wall => &mut grown.wall,
                Part::Rise => &mut grown.rise,
                Part::Names => &mut grown.names,
                Part::Counters => &mut grown.counters,
                Part::Dice => &mut grown.dice,
                Part::Scores => &mut grown.scores,
            };
            // A late step is for where an earlier, larger one found no room.
            *part = step.rows.max(*part);
            if step.wide <= seat_width && grown.total() <= room.height {
                rows = grown;
            }
        }
        // Line art has no scenery, and leaves those rows to the log.
        if theme.is_painted() { rows } else { Self { wall: 0, ..rows } }
    }

    /// The same for players who may need two ranks.
    pub fn seated(room: Size, seats: usize, seating: &Seating, theme: Theme) -> Self {
        let is_tight = usize::from(room.width / SEAT_WIDTH_IN_ONE_RANK) < seats;
        let has_two_ranks = is_tight || seats > MOST_IN_ONE_RANK;
        let steps = seating.0[usize::from(has_two_ranks)];
        Self { has_two_ranks, ..Self::within(room, seats, steps, theme) }
    }

    /// The rows behind the felt.
    pub fn lineup(self) -> u16 {
        self.sign + self.wall + self.rise + self.names + self.counters
    }

    /// The players and the felt. Rows to spare go to the wall, if there is one.
    pub fn split(self, stage: Rect) -> [Rect; 2] {
        let players =
            if self.wall > 0 { stage.height - self.dice - self.scores } else { self.lineup() };
        stage.layout(&Layout::vertical([Length(players), Fill(1)]))
    }

    /// The wall, the names and the counters.
    pub fn split_lineup(self, players: Rect) -> [Rect; 3] {
        players.layout(&Layout::vertical([Fill(1), Length(self.names), Length(self.counters)]))
    }

    pub fn total(self) -> u16 {
        self.lineup() + self.dice + self.scores
    }
}

/// What a game's screen has to show.
pub struct Contents {
    /// The rows that the panel beside the log would fill, if there is one.
    pub panel_rows: Option<u16>,
    /// The width of the log's panel at which its lines do not wrap.
    pub log_width: u16,
    pub caption_rows: u16,
    /// The rows of the stage that the panel may not grow into.
    pub least_stage: u16,
}

/// What the scrolling keys move: the log, or the panel beside it.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Focus {
    #[default]
    Log,
    Panel,
}

/// An area that is not on show is empty.
pub struct GameAreas {
    pub stage: Rect,
    pub caption: Rect,
    pub panel: Rect,
    pub log: Rect,
}

/// A panel that someone is `reading` gets the rows of the stage. `rows_used` tells how many rows the
/// stage would take of so much room.
pub fn game(
    body: Rect,
    contents: Contents,
    reading: Option<Focus>,
    rows_used: impl Fn(Size) -> u16,
) -> GameAreas {
    let Contents { panel_rows, log_width, caption_rows, least_stage } = contents;
    let panel_width = if panel_rows.is_some() { COMPACT_PANEL_WIDTH } else { 0 };
    let has_room_beside = body.width >= STAGE_WIDTH + panel_width + log_width;
    // Two panels need the rows of a tall window less than its stage needs the columns.
    if has_room_beside && (panel_rows.is_none() || body.height < TALL) {
        let log_width = log_width.max((body.width - panel_width) * 3 / 10);
        let [left, panel, log] =
            body.layout(&Layout::horizontal([Fill(1), Length(panel_width), Length(log_width)]));
        let [stage, caption] = left.layout(&Layout::vertical([Fill(1), Length(caption_rows)]));
        return GameAreas { stage, caption, panel, log };
    }

    match panel_rows {
        // The panel takes the place of the players, and leaves the dice a corner.
        Some(panel_rows) if !has_two_panels(body) || body.height < STAGE_ABOVE => {
            let caption_rows = 2;
            let top = match reading {
                None => Length((panel_rows + 1).max(4).min(body.height - caption_rows - 4)),
                Some(Focus::Log) => Length(0),
                Some(Focus::Panel) => Length(body.height - caption_rows),
            };
            let [top, caption, log] =
                body.layout(&Layout::vertical([top, Length(caption_rows), Fill(1)]));
            let corner = Size::new(body.width / 3, top.height);
            let corner = if rows_used(corner) > 0 { corner.width } else { 0 };
            let [panel, stage] = top.layout(&Layout::horizontal([Fill(1), Length(corner)]));
            GameAreas { stage, caption, panel, log }
        }
        _ => {
            let edges = if is_compact(body) { 1 } else { 2 };
            // The log gets half of the rows that a window has beyond the smallest.
            let for_log = ((body.height - 8) / 2).clamp(4, 12);
            let above = least_stage + caption_rows;
            let for_panel =
                (panel_rows.unwrap_or(0) + edges).min(body.height.saturating_sub(above));
            let below = for_log.max(for_panel);
            let room = Size::new(body.width, body.height - below - caption_rows);
            let stage = if reading.is_some() { 0 } else { rows_used(room) };
            let [stage, caption, below] =
                body.layout(&Layout::vertical([Length(stage), Length(caption_rows), Fill(1)]));
            let log_width = if panel_rows.is_some() {
                log_width.max(body.width / 2).min(body.width - PANEL_WIDTH)
            } else {
                body.width
            };
            let [panel, log] = below.layout(&Layout::horizontal([Fill(1), Length(log_width)]));
            GameAreas { stage, caption, panel, log }
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::{collection::vec, prelude::*};

    use super::*;

    proptest! {
        #![proptest_config(crate::tests::seeded(2048))]

        #[test]
        fn parts_are_in_order_and_apart_and_inside_their_area(
            x in 0..50_u16,
            width in prop_oneof![0..4_u16, 0..=720_u16],
            widths in vec(prop_oneof![30 => 0..12_u16, 1 => any::<u16>()], 0..121),
        ) {
            let area = Rect::new(x, 3, width, 5);
            let parts = side_by_side(area, &widths);
            prop_assert_eq!(parts.len(), widths.len());
            let mut free = area.left();
            for (part, wanted) in parts.into_iter().zip(widths) {
                prop_assert!(free <= part.left() && part.right() <= area.right());
                prop_assert_eq!((part.y, part.height), (area.y, area.height));
                prop_assert_eq!(part.width, wanted.min(area.right() - part.left()));
                free = part.right();
            }
        }
    }

    #[test]
    fn columns_are_centred_with_an_odd_cell_on_the_left() {
        let lefts =
            |width| Vec::from_iter(columns(Rect::new(10, 0, width, 1), 4).iter().map(|it| it.x));
        assert_eq!(lefts(80), [10, 30, 50, 70]);
        assert_eq!(lefts(82), [11, 31, 51, 71]);
        assert_eq!(lefts(83), [12, 32, 52, 72]);
    }
}
