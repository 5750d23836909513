//! Every word can be read, by the contrast ratios of WCAG 2.

use ratatui::{
    buffer::Cell,
    style::{Color, Modifier},
};

use super::{games::LINE_ART, scenes};
use crate::{platform::ColourDepth, tui::paint::Theme};

type Rgb = [u8; 3];

fn contrast(one: Rgb, other: Rgb) -> f64 {
    let linear = |channel: u8| match f64::from(channel) / 255.0 {
        low @ ..=0.04045 => low / 12.92,
        high => ((high + 0.055) / 1.055).powf(2.4),
    };
    let luminance = |[r, g, b]: Rgb| 0.2126 * linear(r) + 0.7152 * linear(g) + 0.0722 * linear(b);
    let one = luminance(one) + 0.05;
    let other = luminance(other) + 0.05;
    one.max(other) / one.min(other)
}

/// One cell for each style in which a scene has a letter or a digit.
fn words(theme: Theme) -> Vec<(&'static str, Cell)> {
    let mut words: Vec<(_, Cell)> = Vec::new();
    for (name, mut player) in scenes::all(theme) {
        for (width, height) in [(40, 12), (80, 24), (120, 30), (200, 55)] {
            for cell in player.resize(width, height).frame().content {
                let is_word = cell.symbol().starts_with(char::is_alphanumeric);
                if is_word && words.iter().all(|(_, known)| known.style() != cell.style()) {
                    words.push((name, cell));
                }
            }
        }
    }
    words
}

#[test]
fn words_reach_four_and_a_half_to_one_in_the_saloons_colours() {
    let rgb = |colour| match colour {
        Color::Rgb(r, g, b) => [r, g, b],
        Color::Indexed(grey @ 232..) => [8 + 10 * (grey - 232); 3],
        Color::Indexed(cube @ 16..) => {
            [36, 6, 1].map(|step| [0, 95, 135, 175, 215, 255][usize::from(cube - 16) / step % 6])
        }
        _ => panic!("{colour} is up to the terminal"),
    };
    for colours in [ColourDepth::TrueColour, ColourDepth::Indexed256] {
        for (scene, cell) in words(Theme { colours, ascii: false }) {
            let ratio = contrast(rgb(cell.fg), rgb(cell.bg));
            assert!(ratio >= 4.5, "{ratio:.1} in {scene}: {cell:?}");
        }
    }
}

#[test]
fn words_reach_three_to_one_in_every_terminals_own_colours() {
    use Color::*;
    const ANSI: [Color; 16] = [
        Black,
        Red,
        Green,
        Yellow,
        Blue,
        Magenta,
        Cyan,
        Gray,
        DarkGray,
        LightRed,
        LightGreen,
        LightYellow,
        LightBlue,
        LightMagenta,
        LightCyan,
        White,
    ];
    let schemes: serde_json::Map<_, _> =
        serde_json::from_str(include_str!("../../../tests/cases/terminal-palettes.json")).unwrap();
    let rgb = |hex: &serde_json::Value| match hex.as_str().unwrap().parse().unwrap() {
        Color::Rgb(r, g, b) => [r, g, b],
        other => panic!("{other} is not a colour in hex"),
    };
    for (scene, cell) in words(LINE_ART) {
        assert!(cell.bg == Reset && !cell.modifier.contains(Modifier::DIM), "{scene}: {cell:?}");
        for (name, scheme) in &schemes {
            let ink = match ANSI.iter().position(|&colour| colour == cell.fg) {
                Some(index) => &scheme["ansi"][index],
                None if cell.fg == Reset => &scheme["foreground"],
                None => panic!("{scene} has a fixed colour: {cell:?}"),
            };
            let ratio = contrast(rgb(ink), rgb(&scheme["background"]));
            assert!(ratio >= 3.0, "{ratio:.1} on {name} in {scene}: {cell:?}");
        }
    }
}
