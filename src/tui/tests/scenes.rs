//! Every screen by name, and the way to it.

use crossterm::event::KeyCode::{Backspace, Down, Enter, Esc, Right, Tab};

use super::{
    driver::Driver,
    games::{
        PARTY, REAL_DICE, SAMPLE_ANSWERS, at_menu, friends, in_duel, in_shootout, in_turns, sample,
        seeded_shootout,
    },
};
use crate::{
    rules::{self, bot::Bot, wild_west::Scoring},
    session::{DiceSource, WildWestRecord},
    tests::{duel, listed, shootout},
    tui::paint::Theme,
};

const EIGHT: [&str; 8] = ["Ann", "Bo", "Cy", "Dolores", "Eve", "Flo", "Gus", "Hank"];

fn after(mut player: Driver, steps: impl FnOnce(&mut Driver) -> &mut Driver) -> Driver {
    steps(&mut player);
    player
}

fn after_rounds(game: WildWestRecord, rounds: usize) -> Driver {
    after(in_shootout(game), |watcher| watcher.press_times(Right, rounds))
}

fn at_the_end(game: WildWestRecord) -> Driver {
    after(in_shootout(game), |watcher| watcher.types("e").wait_until_idle())
}

fn after_the_sample() -> Driver {
    after(in_duel(sample()), |players| players.types(SAMPLE_ANSWERS).wait_until_idle())
}

/// Against a bot, and then Wild West, both with names.
fn after_an_evening() -> Driver {
    after(at_menu(), |host| {
        host.types("1")
            .types("Ann")
            .choose("Opponent", "gambler")
            .press(Enter)
            .types(&"r".repeat(21));
        host.press(Esc)
            .types("2")
            .fill("Add", "Ann,Bo,Cy")
            .press_times(Enter, 2)
            .types("e")
            .wait_until_idle();
        host.types("n").press(Right).press(Esc).wait_until_idle()
    })
}

/// The standings after twelve friends have played five games.
fn after_a_party() -> Driver {
    after(in_shootout(friends(&PARTY[..12], 1, DiceSource::Seed(3))), |host| {
        host.types("enenenene").wait_until_idle().press(Esc).types("s")
    })
}

pub fn all(theme: Theme) -> impl Iterator<Item = (&'static str, Driver)> {
    let mut mexico = seeded_shootout(2);
    mexico.settings.rules = rules::wild_west::Rules::new(20, Scoring::Mexico).unwrap();
    let four = || friends(&EIGHT[..4], 6, DiceSource::Seed(77));
    let turns = in_turns(friends(&EIGHT, 6, DiceSource::Seed(77)));
    let party = in_turns(friends(&PARTY[..12], 2, DiceSource::Seed(7)));
    let scenes = [
        ("menu", after(at_menu(), Driver::wait_until_idle)),
        ("menu_continue", after_an_evening()),
        ("notice", after(at_menu(), |player| player.wait_until_idle().types("й"))),
        ("help", after(in_duel(sample()), |player| player.types("?"))),
        ("past_games", after(after_an_evening(), |host| host.types("p").press(Down))),
        ("past_games_empty", after(at_menu(), |player| player.types("p"))),
        ("standings", after(after_an_evening(), |host| host.types("s"))),
        ("standings_party", after_a_party()),
        ("standings_rename", after(after_a_party(), |host| host.types("rjo"))),
        ("setup_party", after(after_a_party(), |host| host.press(Esc).types("1").types("fr"))),
        (
            "wild_west_party",
            after(in_shootout(party), |friends| friends.types("       ").wait_until_idle()),
        ),
        ("standings_empty", after(at_menu(), |player| player.types("s"))),
        (
            "setup_twenty_one",
            after(at_menu(), |player| player.types("1").types("Ann").choose("Opponent", "sheriff")),
        ),
        ("setup_wild_west", after(after_an_evening(), |host| host.types("2").fill("Add", "Dee"))),
        (
            "setup_wild_west_mistake",
            after(at_menu(), |host| host.types("2").types("three").press(Enter)),
        ),
        ("twenty_one", after(in_duel(sample()), |players| players.types(&SAMPLE_ANSWERS[..13]))),
        (
            "twenty_one_pass",
            after(in_duel(sample()), |players| players.types("pr").wait_until_idle()),
        ),
        (
            "twenty_one_bust",
            after(in_duel(sample()), |players| {
                players.types(SAMPLE_ANSWERS).wait_for("busts with")
            }),
        ),
        (
            "twenty_one_real_dice",
            after(in_duel(duel(Some(Bot::Sheriff), REAL_DICE)), |host| {
                host.types("r4").wait_until_idle()
            }),
        ),
        ("twenty_one_result", after_the_sample()),
        ("twenty_one_recap", after(after_the_sample(), |players| players.press(Tab))),
        (
            "twenty_one_replay",
            after(after_the_sample(), |players| {
                players.press(Esc).types("pr").press_times(Right, 3)
            }),
        ),
        ("wild_west", after_rounds(four(), 16)),
        ("wild_west_throw", after(in_shootout(four()), |watcher| watcher.wait_for("Cy throws"))),
        (
            "wild_west_turns",
            after(in_shootout(turns), |friends| friends.types("    ").wait_until_idle()),
        ),
        ("wild_west_crowd", after_rounds(seeded_shootout(300), 40)),
        ("wild_west_throng", after_rounds(seeded_shootout(20_000), 30)),
        ("wild_west_mexico", after_rounds(mexico, 7)),
        (
            "wild_west_real_dice",
            after(in_shootout(friends(&EIGHT[..3], 6, REAL_DICE)), |host| {
                host.types("12345614465").press_times(Backspace, 2)
            }),
        ),
        (
            "wild_west_correction",
            after(in_shootout(friends(&EIGHT[..2], 2, REAL_DICE)), |host| {
                host.types("66116611").press(Esc).types("p").press(Enter).press_times(Backspace, 3)
            }),
        ),
        ("wild_west_winner", at_the_end(four())),
        (
            "wild_west_crowd_end",
            after(at_the_end(seeded_shootout(300)), |watcher| watcher.press(Tab)),
        ),
        ("wild_west_nobody", at_the_end(shootout(2, listed(&[3; 24])))),
        ("wild_west_empty", at_the_end(seeded_shootout(0))),
        ("wild_west_out_of_dice", at_the_end(shootout(2, listed(&[3; 5])))),
    ];
    scenes.into_iter().map(move |(name, mut player)| {
        player.app.set_theme(theme);
        (name, player)
    })
}
