//! Every screen: its snapshot, and what must hold at every size and in every theme.

use crossterm::event::KeyCode::{Enter, Esc};
use ratatui::{
    buffer::{Buffer, Cell},
    layout::Size,
    style::Color,
};

use super::{
    driver::Driver,
    games::{
        LINE_ART, PAINTED, SAMPLE_ANSWERS, at_menu, between, friends, in_duel, in_shootout, sample,
    },
    scenes,
};
use crate::{
    platform::ColourDepth,
    session::DiceSource,
    tui::{fit, paint::Theme},
};

fn assert_snapshot(name: &str, content: &str) {
    let mut settings = insta::Settings::new();
    settings.set_snapshot_path("../../../tests/snapshots");
    settings.set_prepend_module_to_snapshot(false);
    settings.set_omit_expression(true);
    settings.bind(|| {
        insta::assert_snapshot!(name, content.replace(env!("CARGO_PKG_VERSION"), "x.y.z"))
    });
}

/// A letter for each cell that stands for its style, and what the letters mean.
fn style_map(frame: &Buffer, style: impl Fn(&Cell) -> String) -> String {
    let letter = |index| ('a'..='z').chain('A'..='Z').chain('α'..='ω').nth(index).unwrap();
    let mut styles = Vec::new();
    let mut map = String::new();
    for row in frame.content.chunks(frame.area.width.into()) {
        for style in row.iter().map(&style) {
            if !styles.contains(&style) {
                styles.push(style.clone());
            }
            map.push(letter(styles.iter().position(|known| *known == style).unwrap()));
        }
        map.push('\n');
    }
    styles
        .iter()
        .enumerate()
        .fold(map, |map, (index, style)| format!("{map}{} {style}\n", letter(index)))
}

#[test]
fn every_screen_matches_its_snapshot() {
    for (name, mut player) in scenes::all(LINE_ART) {
        let frames =
            [(80, 24), (40, 12)].map(|(width, height)| player.resize(width, height).text());
        assert_snapshot(name, &frames.join("\n"));
    }
}

#[test]
fn the_painted_screens_match_their_snapshots_in_every_colour() {
    for (name, mut player) in scenes::all(PAINTED) {
        let sizes: &[_] = match name {
            "twenty_one" | "wild_west" => &[(80, 24), (200, 55)],
            "menu" | "setup_twenty_one" | "twenty_one_result" | "wild_west_turns"
            | "wild_west_winner" | "wild_west_party" | "standings_party" => &[(80, 24)],
            _ => &[],
        };
        for &(width, height) in sizes {
            let frame = player.resize(width, height).frame();
            let paper = style_map(&frame, |cell| cell.bg.to_string());
            let ink = style_map(&frame, |cell| {
                if cell.symbol() == " " {
                    "none".into()
                } else {
                    format!("{} {:?}", cell.fg, cell.modifier)
                }
            });
            assert_snapshot(
                &format!("painted_{name}_{width}x{height}"),
                &[player.text(), paper, ink].join("\n"),
            );
        }
    }
}

#[test]
fn a_terminal_that_is_too_small_is_told_so() {
    let mut player = at_menu();
    for (width, height) in (0..40).flat_map(|width| (0..14).map(move |height| (width, height))) {
        let text = player.resize(width, height).text();
        assert!(width < 20 || height == 0 || text.contains("needs 40x12"), "{text}");
    }
}

/// The sizes are those at which a layout changes, those that people meet, and the extremes.
fn draws_at_every_size(theme: Theme) {
    let usual = [(71, 20), (80, 24), (88, 28), (110, 28), (120, 30), (150, 15), (200, 55)];
    let extremes = [(720, 240), (40, 240), (76, 240), (720, 12), (720, 20)];
    let mut sizes = fit::turning_points();
    sizes.extend(usual.into_iter().chain(extremes).map(Size::from));
    for (name, mut player) in scenes::all(theme) {
        for size in &sizes {
            let text = player.resize(size.width, size.height).text();
            assert!(text.contains(" help"), "{name} at {size}:\n{text}");
        }
    }
}

#[test]
fn every_screen_is_painted_at_every_size() {
    draws_at_every_size(PAINTED);
}

#[test]
fn every_screen_is_drawn_in_lines_at_every_size() {
    draws_at_every_size(LINE_ART);
}

#[test]
fn ascii_and_no_colour_mean_what_they_say() {
    for (name, mut player) in scenes::all(Theme { colours: ColourDepth::None, ascii: true }) {
        for (width, height) in [(40, 12), (80, 24), (160, 48)] {
            for cell in player.resize(width, height).frame().content {
                assert!(cell.symbol().is_ascii(), "{name} draws {}", cell.symbol());
                assert_eq!((cell.fg, cell.bg), (Color::Reset, Color::Reset));
            }
        }
    }
}

#[test]
fn a_painted_cell_is_never_a_block_that_leaves_a_seam() {
    for (name, player) in scenes::all(PAINTED) {
        assert!(!player.text().contains('█'), "{name}");
    }
}

#[test]
fn the_longest_names_move_no_border() {
    let corners = |player: &Driver| -> Vec<usize> {
        let cells = player.frame().content.into_iter().enumerate();
        cells.filter(|(_, cell)| "╮╯".contains(cell.symbol())).map(|(index, _)| index).collect()
    };
    for long in
        ["李".repeat(64), "W".repeat(64), "👩‍👩‍👧".repeat(12), "ｶﾞ".repeat(32), "مريم ".repeat(12)]
    {
        for (width, height) in [(40, 12), (80, 24), (160, 48)] {
            let [short, long] = ["Alexandra", &long].map(|name| {
                let duel = between([name, "Bo"], sample());
                let shootout = friends(&["Bo", name], 6, DiceSource::Seed(1));
                [(in_duel(duel), SAMPLE_ANSWERS), (in_shootout(shootout), "e")].map(
                    |(mut player, keys)| {
                        (
                            corners(player.resize(width, height)),
                            corners(player.types(keys).wait_until_idle()),
                        )
                    },
                )
            });
            assert_eq!(short, long);
        }
    }
}

#[test]
fn a_name_is_drawn_without_its_variation_selector() {
    let mut host = at_menu();
    host.types("1").types("❤\u{fe0f}Ann").sees("❤Ann").press_times(Enter, 2).types("p");
    host.sees("❤Ann passed")
        .does_not_see("\u{fe0f}")
        .press(Esc)
        .does_not_see("\u{fe0f}")
        .types("p")
        .does_not_see("\u{fe0f}");
}
