//! Every screen: its snapshot, and what must hold at every size and in every theme.

use ratatui::style::Color;

use super::*;
use crate::rules::bot::Bot;
use crate::rules::{self, wild_west::Scoring};
use crate::tests::names;

/// Each screen by name, with the launch and the keys that lead to it.
fn scenes() -> Vec<(&'static str, Launch, String)> {
    let real = || DiceSource::Real(Vec::new());
    let rounds = |count| "▶".repeat(count);
    let named = wild_west::Record { names: names(&["Ann", "Bo", "Cy"]), ..table(3, real()) };
    let rules = rules::wild_west::Rules::new(20, Scoring::Mexico).unwrap();
    let mexico = wild_west::Record { rules, ..table(2, DiceSource::Seed(5)) };
    let mut finished = Driver::new(play_duel(sample()), Speed::Instant);
    finished.type_text(SAMPLE_KEYS);
    vec![
        ("menu", Launch::Menu, String::new()),
        ("menu_continue", play_duel(sample()), "pr\x1b".into()),
        ("help", play_duel(sample()), "?".into()),
        ("past_games", play_duel(sample()), format!("{SAMPLE_KEYS}nr\x1bp")),
        ("past_games_empty", Launch::Menu, "p".into()),
        ("setup_twenty_one", Launch::Menu, "1Ann\t\t◀".into()),
        ("setup_wild_west_mistake", Launch::Menu, "2three\n".into()),
        ("twenty_one", play_duel(sample()), SAMPLE_KEYS[..13].into()),
        ("twenty_one_real_dice", play_duel(duel(Some(Bot::Sheriff), real())), "r4".into()),
        ("twenty_one_recap", play_duel(sample()), format!("{SAMPLE_KEYS}x\t")),
        ("twenty_one_replay", Launch::Replay(finished.saved().clone()), rounds(3)),
        ("wild_west", seeded_table(4), rounds(16)),
        ("wild_west_crowd", seeded_table(1000), rounds(2)),
        ("wild_west_crowd_end", seeded_table(1000), "e\t".into()),
        ("wild_west_mexico", play_table(mexico), rounds(7)),
        ("wild_west_real_dice", play_table(named), "123456144".into()),
        ("wild_west_winner", seeded_table(4), "e".into()),
        ("wild_west_nobody", play_table(table(2, listed(&[3; 24]))), "e".into()),
        ("wild_west_empty", seeded_table(0), "\t".into()),
        ("wild_west_out_of_dice", play_table(table(2, listed(&[3; 5]))), "e".into()),
    ]
}

fn each_scene(theme: Theme, mut check: impl FnMut(&str, &mut Driver)) {
    for (name, launch, keys) in scenes() {
        let mut screen = Driver::themed(launch, Speed::Normal, theme);
        screen.type_text(&keys);
        screen.wait_until_idle();
        check(name, &mut screen);
    }
}

#[test]
fn every_screen_matches_its_snapshot() {
    let mut settings = insta::Settings::new();
    settings.set_snapshot_path("../../../tests/snapshots");
    settings.set_prepend_module_to_snapshot(false);
    settings.set_omit_expression(true);
    each_scene(FULL, |name, screen| {
        let frames = [(80, 24), (40, 12)].map(|(width, height)| {
            screen.resize(width, height);
            screen.text().replace(env!("CARGO_PKG_VERSION"), "x.y.z")
        });
        settings.bind(|| insta::assert_snapshot!(name, frames.join("\n")));
    });
}

#[test]
fn every_screen_draws_at_every_size() {
    let small = (0..=43).flat_map(|width| (0..=14).map(move |height| (width, height)));
    let widths = [40, 55, 56, 63, 64, 75, 76, 79, 80, 119, 120, 161];
    let large = widths.into_iter().flat_map(|width| {
        [12, 13, 18, 19, 20, 21, 24, 29, 30, 32, 36, 39, 40, 48].map(|height| (width, height))
    });
    let sizes: Vec<_> = small.chain(large).chain([(720, 240), (40, 240), (720, 12)]).collect();
    each_scene(FULL, |name, screen| {
        for &(width, height) in &sizes {
            screen.resize(width, height);
            let (text, fits) = (screen.text(), width >= 40 && height >= 12);
            assert_eq!(text.contains(" help"), fits, "{name} at {width}x{height}:\n{text}");
            assert!(fits || width < 20 || height == 0 || text.contains("needs 40x12"));
        }
    });
}

#[test]
fn ascii_and_no_colour_mean_what_they_say() {
    each_scene(Theme { colour: false, ascii: true }, |name, screen| {
        for (width, height) in [(40, 12), (80, 24), (160, 48)] {
            screen.resize(width, height);
            for cell in screen.frame().content {
                assert!(cell.symbol().is_ascii(), "{name} draws {}", cell.symbol());
                assert_eq!((cell.fg, cell.bg), (Color::Reset, Color::Reset));
            }
        }
    });
}

#[test]
fn colours_come_from_the_terminals_own_theme() {
    each_scene(FULL, |name, screen| {
        for cell in screen.frame().content {
            let is_fixed =
                matches!(cell.fg, Color::Rgb(..) | Color::Indexed(_) | Color::White | Color::Black);
            assert!(!is_fixed && cell.bg == Color::Reset, "{name} uses {cell:?}");
        }
    });
}

#[test]
fn the_longest_names_move_no_border() {
    let corners = |screen: &Driver| -> Vec<usize> {
        let cells = screen.frame().content.into_iter().enumerate();
        cells.filter(|(_, cell)| "╮╯┓┛".contains(cell.symbol())).map(|(index, _)| index).collect()
    };
    for long in
        ["李".repeat(64), "W".repeat(64), "👩‍👩‍👧".repeat(12), "ｶﾞ".repeat(32), "مريم ".repeat(12)]
    {
        for (width, height) in [(40, 12), (80, 24), (160, 48)] {
            let [short, long] = ["Al", &long].map(|name| {
                let both = names(&[name, name]);
                let duel =
                    twenty_one::Record { names: both.clone().try_into().unwrap(), ..sample() };
                let table = wild_west::Record { names: both, ..table(2, DiceSource::Seed(1)) };
                [(play_duel(duel), SAMPLE_KEYS), (play_table(table), "e")].map(|(launch, keys)| {
                    let mut screen = Driver::new(launch, Speed::Normal);
                    screen.resize(width, height);
                    let at_start = corners(&screen);
                    screen.type_text(keys);
                    screen.wait_until_idle();
                    (at_start, corners(&screen))
                })
            });
            assert_eq!(short, long);
        }
    }
}
