//! What the keys and the clock do.

use crossterm::event::{KeyEventKind, KeyModifiers};

use super::*;
use crate::rules::bot::Bot;

fn started(launch: Launch, keys: &str) -> Driver {
    let mut screen = Driver::new(launch, Speed::Normal);
    screen.type_text(keys);
    screen
}

#[test]
fn either_game_starts_within_three_keys() {
    started(Launch::Menu, "\n\n\n").assert_shows("Player John (P)ass or (R)oll?");
    started(Launch::Menu, "▼\n\n").assert_shows("How many players? 4");
}

#[test]
fn the_form_offers_every_house_rule() {
    let screen = started(Launch::Menu, "1Ann\n\t◀\t30\t1\t\t\t42\n");
    let Record::TwentyOne(game) = screen.saved() else { panic!("the wrong game") };
    assert_eq!(game.names.each_ref().map(|name| name.as_str()), ["Ann", "Sheriff"]);
    assert_eq!(
        (game.rules.target(), game.rules.passes(), &game.dice),
        (30, 1, &DiceSource::Seed(42))
    );

    let screen = started(Launch::Menu, "2\tAnn, Bo, Cy\t2\t◀\t\t▶\n");
    let Record::WildWest(game) = screen.saved() else { panic!("the wrong game") };
    assert_eq!((game.players(), game.rules.lives(), game.dice.is_real()), (3, 2, true));
    assert_eq!(game.rules.scoring(), crate::wild_west::Scoring::Mexico);
}

#[test]
fn a_mistake_is_shown_in_place_and_keeps_what_was_typed() {
    let long_name = format!("1{}\n", "a".repeat(65));
    for (keys, message) in [
        (long_name.as_str(), "at most 64 characters"),
        ("1\t\t\t6\n", "The target must be a whole number from 7 to 100"),
        ("2100001\n", "At most 100000 players please"),
        ("21\tAnn,Bo\n", "more names (2) than players (1)"),
        ("2▲-1\n", "The seed must be a whole number"),
    ] {
        started(Launch::Menu, keys).assert_shows(message);
    }
    let mut screen = started(Launch::Menu, "22,8\n");
    screen.type_text("\x08\x08.8\n");
    screen.assert_shows("How many players? 2.8");
}

#[test]
fn nothing_changes_until_the_die_lands() {
    let mut screen = started(play_duel(sample()), "P");
    let figures = |screen: &Driver| -> Vec<String> {
        let rows = screen.text();
        let rows = rows.lines().filter(|row| row.contains("Total") || row.contains("Wins"));
        rows.map(|row| row.chars().take(40).collect()).collect()
    };
    let before = figures(&screen);
    screen.type_text("R");
    let mut tumble = Duration::ZERO;
    while screen.app.next_tick().is_some() {
        screen.assert_hides("rolled a");
        assert_eq!(figures(&screen), before);
        tumble += screen.tick(1);
    }
    screen.assert_shows("rolled a 6");
    assert_ne!(figures(&screen), before);
    assert!(!tumble.is_zero());
}

#[test]
fn a_key_during_a_bots_turn_answers_the_next_question() {
    let mut screen = started(play_duel(duel(Some(Bot::Greenhorn), listed(&[1, 2, 3, 4]))), "r");
    screen.assert_hides("Greenhorn (P)ass");
    screen.type_text("p");
    screen.assert_shows("Player Greenhorn (P)ass or (R)oll? R");
    screen.assert_shows("John passed the roll");
}

#[test]
fn enter_is_no_answer() {
    started(play_duel(sample()), "\n").assert_hides("Invalid");
}

#[test]
fn a_new_game_swaps_seats_and_keeps_the_tally() {
    let screen = started(play_duel(sample()), &format!("{SAMPLE_KEYS}n"));
    screen.assert_shows("Who is player 1? Mary");
    screen.assert_shows("Mary 0 - 1 John");
    assert_eq!(screen.saves.len(), 2);

    let mut screen =
        Driver::new(play_duel(duel(Some(Bot::Sheriff), DiceSource::Seed(1))), Speed::Instant);
    screen.type_text("ppn");
    screen.assert_shows("Player Sheriff (P)ass or (R)oll? R");
    screen.assert_shows("Player John (P)ass or (R)oll?");
}

#[test]
fn odds_can_be_hidden() {
    for launch in [play_duel(sample()), seeded_table(4)] {
        let mut screen = started(launch, "");
        screen.assert_shows("%");
        screen.type_text("o");
        screen.assert_hides("%");
    }
}

#[test]
fn odds_appear_once_the_table_is_small_enough() {
    let mut screen = started(seeded_table(30), "▶");
    screen.assert_shows("Odds when fewer are left");
    screen.type_text("e◀◀");
    screen.assert_shows("Nobody wins");
}

#[test]
fn backspace_takes_back_even_the_die_that_ended_the_game() {
    let real = || DiceSource::Real(Vec::new());
    let mut screen = started(play_duel(duel(None, real())), "r6r1r6r1r6r1r6x");
    screen.assert_shows("Mary wins!");
    screen.type_text("\x087");
    screen.assert_shows("Invalid response. 1 to 6 please");
    screen.type_text("2");
    screen.assert_shows("20 / 21");
    assert_eq!(screen.saved().outcome(), None);

    let mut screen = started(play_table(table(2, real())), &"1166".repeat(6));
    screen.wait_until_idle();
    screen.assert_shows("Player 2 wins!");
    screen.type_text("\x08\x0811");
    screen.wait_until_idle();
    screen.assert_shows("Congratulations, player 2 wins!");
    screen.assert_shows("5 lives left");
    screen.type_text(&"\x08".repeat(30));
    screen.assert_shows("Player 1: type the first die");
    screen.assert_hides("Round 1:");
}

#[test]
fn stepping_back_and_on_shows_the_same_rounds() {
    let mut screen = started(seeded_table(4), "▶▶▶");
    let third = screen.text();
    screen.type_text("▶▶◀◀");
    assert_eq!(screen.text(), third);
    screen.type_text("◀◀◀◀");
    screen.assert_hides("Round");
}

#[test]
fn a_big_tables_round_takes_no_longer_than_one_of_six() {
    let [six, crowd] = [6, 5000].map(|players| {
        let (mut screen, mut time) = (started(seeded_table(players), ""), Duration::ZERO);
        while !screen.text().contains("Round 2") {
            time += screen.tick(1);
        }
        time
    });
    assert_eq!(six, crowd);
}

#[test]
fn waiting_asks_for_no_wakeups() {
    let waiting = [
        (Launch::Menu, ""),
        (Launch::Menu, "1"),
        (play_duel(sample()), "p"),
        (seeded_table(4), " "),
        (seeded_table(4), "?"),
    ];
    for (launch, keys) in waiting {
        assert_eq!(started(launch, keys).app.next_tick(), None, "after {keys:?}");
    }
}

#[test]
fn a_terminal_that_is_too_small_holds_the_game() {
    let mut screen = started(seeded_table(4), "");
    let before = screen.text();
    screen.resize(39, 12);
    screen.send(Event::Tick(Duration::from_secs(60)));
    screen.resize(80, 24);
    assert_eq!(screen.text(), before);
}

#[test]
fn the_log_follows_until_it_is_scrolled_and_again_after_end() {
    let mut screen = started(seeded_table(4), "▶▶▶");
    screen.press(KeyCode::Home);
    screen.type_text("▶▶");
    screen.assert_shows("How many players? 4");
    screen.press(KeyCode::End);
    screen.type_text("e");
    screen.assert_shows("Congratulations");
}

#[test]
fn a_log_of_more_than_65535_lines_scrolls_to_both_ends_and_keys_work_during_the_skip() {
    let mut screen = started(seeded_table(3000), "e");
    screen.assert_shows("skipping");
    screen.press(KeyCode::Home);
    screen.assert_shows("How many players? 3000");
    screen.wait_until_idle();
    screen.press(KeyCode::PageDown);
    screen.assert_shows("Player 12 rolled");
    screen.press(KeyCode::End);
    screen.type_text("▲▲");
    screen.assert_shows("  3000      0");
    screen.assert_hides("Congratulations");
}

#[test]
fn a_paste_is_text_and_never_commands() {
    let mut screen = started(Launch::Menu, "1");
    screen.send(Event::Paste("Al\nquinn\u{202e}\x1b".into()));
    screen.type_text("\n\n");
    screen.assert_shows("Who is player 1? Alquinn ");
    screen.send(Event::Paste("rrq".into()));
    screen.assert_shows("Pasted text goes only into text fields");
    screen.assert_hides("rolling");
}

#[test]
fn keys_are_read_as_each_terminal_sends_them() {
    let control = |c| KeyEvent::new(KeyCode::Char(c), KeyModifiers::CONTROL);
    let mut screen = started(Launch::Menu, "1q?x");
    screen.press(control('h'));
    screen.press(KeyEvent::new(KeyCode::Char('ł'), KeyModifiers::CONTROL | KeyModifiers::ALT));
    screen.press(control('j'));
    screen.press(control('j'));
    screen.assert_shows("Who is player 1? q?ł");

    for kind in [KeyEventKind::Press, KeyEventKind::Release] {
        screen.press(KeyEvent::new_with_kind(KeyCode::Char('P'), KeyModifiers::SHIFT, kind));
    }
    screen.assert_shows("q?ł passed the roll");
    screen.assert_hides("Mary passed");
    screen.press(control('c'));
    assert!(matches!(screen.exit, Some(Effect::Interrupt)));
}

#[test]
fn continue_returns_to_the_same_position() {
    let mut screen = started(seeded_table(4), "▶▶▶");
    let before = screen.text();
    screen.type_text("\x1b\n");
    assert_eq!((screen.text(), screen.saves.len()), (before, 1));
}

#[test]
fn deleting_a_game_asks_first() {
    let mut screen = started(play_duel(sample()), "p\x1bpdn");
    screen.assert_shows("John vs Mary");
    screen.type_text("dy");
    screen.assert_shows("No games yet");
    screen.type_text("\x1b");
    screen.assert_hides("Continue");
}
