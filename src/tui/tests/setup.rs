//! The setup screens, and the table that they remember.

use crossterm::event::KeyCode::{self, Backspace, Down, Enter, Esc, Left, Tab};

use super::{
    driver::Driver,
    games::{
        REAL_DICE, at_menu, between, control, friends, in_duel, in_shootout, sample,
        seeded_shootout,
    },
};
use crate::{
    Name,
    launch::Launch,
    rules::{bot::Bot, wild_west::Scoring},
    save::SaveTarget,
    session::{DiceSource, GameKind, Record, Settings, TwentyOneSettings, WildWestSettings},
    tests::{duel, names},
    tui::{paint::palette, speed::Speed},
};

fn saved_duel(player: &Driver) -> &TwentyOneSettings {
    let Record::TwentyOne(game) = player.saved() else { panic!("the wrong game") };
    &game.settings
}

fn saved_shootout(player: &Driver) -> &WildWestSettings {
    let Record::WildWest(game) = player.saved() else { panic!("the wrong game") };
    &game.settings
}

#[test]
fn either_game_starts_within_three_keys() {
    at_menu().press_times(Enter, 3).sees("Player John (P)ass or (R)oll?");
    at_menu().press(Down).press_times(Enter, 2).sees("How many players? 4");
}

#[test]
fn the_forms_offer_every_house_rule() {
    let mut player = at_menu();
    player
        .types("1")
        .fill("Player 1", "Ann")
        .choose("Opponent", "drifter")
        .choose("You go", "second");
    player.fill("Target", "30").fill("Passes", "1").fill("Seed", "42").press(Enter);
    let game = saved_duel(&player);
    assert_eq!(
        (game.names.to_vec(), game.bot_at(crate::Seat::FIRST)),
        (names(&["Drifter", "Ann"]), Some(Bot::Drifter))
    );
    assert_eq!(
        (game.rules.target(), game.rules.passes(), player.saved().dice()),
        (30, 1, &DiceSource::Seed(42))
    );

    player.press(Esc).types("2").fill("Add", "Ann, Bo, Cy").fill("Lives", "2");
    player
        .choose("Scoring", "mexico")
        .choose("Throws", "take turns")
        .choose("Dice", "real")
        .press(Enter);
    let game = saved_shootout(&player);
    assert_eq!(
        (game.headcount.players(), game.rules.lives(), game.rules.scoring()),
        (3, 2, Scoring::Mexico)
    );
    assert!(game.takes_turns && player.saved().dice().is_real());
}

#[test]
fn a_mistake_is_shown_in_place() {
    for (game, field, text, message) in [
        ("1", "Player 1", &*"a".repeat(65), "at most 64 characters"),
        ("1", "Target", "6", "The target must be a whole number from 7 to 100"),
        ("2", "How many", "100001", "At most 100000 players please"),
        ("2", "Seed", "-1", "The seed must be a whole number"),
    ] {
        at_menu()
            .types(game)
            .fill(field, text)
            .press(Enter)
            .sees(message)
            .sees(&format!("✗ {field}"));
    }
}

#[test]
fn names_that_fill_a_typed_number_take_its_place() {
    for (number, seats) in [("1", 2), ("2", 2), ("5", 5)] {
        let mut host = at_menu();
        host.types("2").types(number).fill("Add", "Ann").press(Enter).types("Bo").press(Enter);
        assert_eq!(host.press(Enter).saved().names(), names(&["Ann", "Bo"]));
        assert_eq!(host.saved().settings().seats(), seats);
    }
}

#[test]
fn a_mistake_keeps_what_was_typed() {
    let mut player = at_menu();
    player.types("2").fill("How many", "2,8").press(Enter);
    player.press_times(Backspace, 2).types(".8").press(Enter).sees("How many players? 2.8");
}

#[test]
fn leaving_a_form_keeps_what_was_typed() {
    at_menu().types("1").types("Ann").press(Esc).types("2").press(Esc).types("1").sees("[ Ann");
}

#[test]
fn the_setup_says_what_best_play_wins_from_either_seat() {
    let mut player = at_menu();
    player.types("1").choose("Opponent", "sheriff").sees("Going first, your best chance is 38%");
    player.choose("You go", "second").sees("Going second, your best chance is 62%");
}

#[test]
fn the_last_table_is_remembered_without_its_seed() {
    let mut host = at_menu();
    host.types("1")
        .types("Ann")
        .choose("Opponent", "gambler")
        .fill("Target", "30")
        .fill("Seed", "42")
        .press(Enter);
    let first = saved_duel(&host).clone();
    host.press(Esc).types("1").press_times(Enter, 2);
    let second = saved_duel(&host);
    assert_eq!((&second.names, second.rules), (&first.names, first.rules));
    assert!(second.bot.is_some() && *host.saved().dice() != DiceSource::Seed(42));

    host.press(Esc).types("1").press(control('r')).press_times(Enter, 2);
    assert_eq!(
        (&saved_duel(&host).names, saved_duel(&host).rules),
        (&first.names, Default::default())
    );
}

#[test]
fn typing_replaces_what_is_remembered() {
    let mut host = in_duel(duel(Some(Bot::Sheriff), DiceSource::Seed(1)));
    host.press(Esc).types("1").types("Ann").press(Enter).types("Bo").press(Enter);
    assert_eq!(
        (saved_duel(&host).names.to_vec(), saved_duel(&host).bot),
        (names(&["Ann", "Bo"]), None)
    );

    let mut host =
        in_shootout(friends(&["Ann", "Bo", "Cy", "Dee", "Eve", "Flo"], 6, DiceSource::Seed(1)));
    host.press(Esc).types("2").types("5").press(Enter).sees("How many players? 5");
}

#[test]
fn a_latecomer_is_added_and_a_leaver_removed() {
    let mut host = in_shootout(friends(&["Ann", "Bo", "Cy"], 1, DiceSource::Seed(1)));
    host.types("e").wait_until_idle().types("t").fill("Add", "Dee").press(Enter);
    host.go_to("Player 2").press(KeyCode::Delete).press(Enter);
    let game = saved_shootout(&host);
    assert_eq!(
        (&game.names, game.headcount.players(), game.rules.lives()),
        (&names(&["Ann", "Cy", "Dee"]), 3, 1)
    );
}

#[test]
fn a_higher_number_makes_room_for_a_latecomer() {
    let mut host = in_shootout(friends(&["Ann", "Bo"], 6, DiceSource::Seed(1)));
    host.press(Esc).types("2").types("3").fill("Add", "Cy").press_times(Enter, 2);
    assert_eq!(saved_shootout(&host).names, names(&["Ann", "Bo", "Cy"]));
}

#[test]
fn tab_goes_from_the_names_that_were_typed_to_the_lives() {
    let mut host = at_menu();
    host.types("2").press(Tab).types("Ann,Bo").press(Tab).types("3").press(Enter);
    assert_eq!(
        (&saved_shootout(&host).names, saved_shootout(&host).rules.lives()),
        (&names(&["Ann", "Bo"]), 3)
    );
}

#[test]
fn a_file_to_save_in_belongs_to_the_game_that_it_was_given_for() {
    let file = SaveTarget::NewFile("duel.json".into());
    let mut player =
        Driver::new(Launch::Setup(Settings::usual(GameKind::TwentyOne), None, file), Speed::Normal);
    player.press(Esc).types("2").press(Enter).press(Esc);
    player.types("1").press_times(Enter, 2).press(Esc).types("1").press_times(Enter, 2);
    let is_in_the_file =
        player.saves.iter().map(|(_, target)| matches!(target, SaveTarget::NewFile(_)));
    assert_eq!(Vec::from_iter(is_in_the_file), [false, true, false]);
}

#[test]
fn add_always_adds_and_one_key_clears_the_table() {
    let mut host = in_shootout(friends(&["Ann", "Bo"], 6, DiceSource::Seed(1)));
    host.press(Esc).types("2").fill("Add", "Ivy, Jo").press(Enter).sees("Ctrl-X clear table");
    assert_eq!(saved_shootout(host.press(Enter)).names, names(&["Ann", "Bo", "Ivy", "Jo"]));
    host.press(Esc).types("2").press(control('x')).types("Cy, Dee").press_times(Enter, 2);
    assert_eq!(saved_shootout(&host).names, names(&["Cy", "Dee"]));
}

#[test]
fn a_list_of_names_is_pasted_or_typed_as_people_write_it() {
    let mut host = at_menu();
    host.types("2").go_to("Add").paste("Ann\nBo\r\nCy\r").types("李雷，小明").press_times(Enter, 2);
    assert_eq!(saved_shootout(&host).names, names(&["Ann", "Bo", "Cy", "李雷", "小明"]));
}

#[test]
fn namesakes_are_warned_and_may_still_play() {
    const WARNING: &str = "Sam and sam count as one player";
    let mut host = at_menu();
    host.types("2").fill("Add", "Sam,sam").press(Enter).sees(WARNING);
    host.press(Enter).sees("How many players? 2");
    in_duel(between(["Sam", "sam"], sample())).sees(WARNING).types("p").does_not_see(WARNING);
    in_duel(between(["Sam", "sam"], duel(Some(Bot::Sheriff), REAL_DICE))).does_not_see(WARNING);
}

#[test]
fn removing_the_last_name_leaves_the_usual_table() {
    let mut host = in_shootout(friends(&["Ann", "Bo"], 6, DiceSource::Seed(1)));
    host.press(Esc).types("2").go_to("Player 1").press_times(KeyCode::Delete, 2);
    host.press(Enter).sees("How many players? 4");
}

#[test]
fn names_that_are_pasted_over_the_number_are_added_and_can_be_edited_in_place() {
    let mut host = at_menu();
    host.types("2").paste("Ann\nCathrine").press(Enter).go_to("Player 2");
    host.press_times(Left, 4).types("e").press(Enter);
    assert_eq!(saved_shootout(&host).names, names(&["Ann", "Catherine"]));
    at_menu().types("2").paste("12\n").press(Enter).sees("How many players? 12");
}

#[test]
fn a_number_over_remembered_names_says_what_enter_will_do() {
    let three = || in_shootout(friends(&["Ann", "Bo", "Cy"], 6, DiceSource::Seed(1)));
    let mut host = three();
    host.press(Esc).types("2").types("4").sees("[ Cy").sees("4 strangers, not these names");
    assert!(saved_shootout(host.press(Enter)).names.is_empty());
    for (count, kept) in [("2", 0), ("3", 3), ("4", 3)] {
        let mut host = three();
        host.press(Esc).types("2").types(count).press(Tab).press(Enter);
        assert_eq!(saved_shootout(&host).names.len(), kept);
    }
}

#[test]
fn page_down_goes_to_the_house_rules_and_page_up_back() {
    let mut host = at_menu();
    host.types("2").fill("Add", "Ann,Bo,").press(KeyCode::PageDown).sees("▶ Lives").types("2");
    host.press(KeyCode::PageUp).sees("▶ How many").press(Enter);
    assert_eq!((host.saved().names().len(), saved_shootout(&host).rules.lives()), (2, 2));
}

#[test]
fn whoever_is_removed_is_named() {
    let mut host = in_shootout(friends(&["Ann", "Bo"], 6, DiceSource::Seed(1)));
    host.press(Esc).types("2").go_to("Player 2").press(Backspace).sees("Removed Bo");
}

#[test]
fn a_list_that_is_too_long_for_its_field_is_refused_whole() {
    let all: Vec<String> = (1..=500).map(|number| format!("Cowpoke {number}")).collect();
    for field in ["How many", "Add"] {
        let mut host = at_menu();
        host.types("2").fill(field, "Ann, Bo,").paste(&all.join("\n")).does_not_see("Cowpoke");
        host.sees("at most 4,096 bytes").resize(40, 12).sees("4,096").sees("--names");
        assert_eq!(host.press_times(Enter, 2).saved().names(), names(&["Ann", "Bo"]));
    }
}

#[test]
fn a_full_table_seats_nobody_more() {
    let mut settings = seeded_shootout(100_000).settings;
    settings.names = names(&["Ann"]);
    let launch = Launch::Setup(Settings::WildWest(settings), None, SaveTarget::StateFolder);
    Driver::new(launch, Speed::Normal)
        .fill("Add", "Bo")
        .press(Enter)
        .sees("The table is full")
        .sees("[ Bo");
}

#[test]
fn a_run_of_backspaces_removes_at_most_one_person() {
    let mut host = in_shootout(friends(&["Ann", "Bo", "Cy", "Di", "Ed"], 6, DiceSource::Seed(1)));
    host.press(Esc).types("2").go_to("Player 2").press_times(Backspace, 4);
    host.sees("Removed Bo. To edit a name instead, press ←");
    host.press(Left).press(KeyCode::End).press_times(Backspace, 4).types("Kai");
    host.press(Down).press_times(Backspace, 2).press(Enter);
    assert_eq!(saved_shootout(&host).names, names(&["Ann", "Kai", "Ed"]));
}

#[test]
fn names_that_are_typed_over_the_number_are_seated_as_in_add() {
    let mut host = at_menu();
    host.types("2").types("Ann, Bo，Cy").press(Enter).sees("▶ Add").press(Enter);
    assert_eq!(saved_shootout(&host).names, names(&["Ann", "Bo", "Cy"]));
    for typed in ["Ann", "Ann,", "Ann Bo Cy", "2,8"] {
        let mut host = at_menu();
        host.types("2").types(typed).press(Enter).sees("✗ Type a number, or names with commas");
        host.sees("One name goes in Add").resize(40, 12).sees("goes in Add");
    }
}

#[test]
fn two_names_in_a_field_for_one_fill_the_next_seat_or_are_refused() {
    const REASON: &str = "would split that name";
    let pair = names(&["Ann", "Bo"]);
    assert_eq!(at_menu().types("1").types("Ann, Bo").press(Enter).saved().names(), pair);
    assert_eq!(at_menu().types("1").paste("Ann\nBo\n").press(Enter).saved().names(), pair);
    let mut host = at_menu();
    host.types("1")
        .types("Ann, Bo; Cy")
        .sees(REASON)
        .press(Enter)
        .sees("✗ Player 2")
        .sees("Bo; Cy");

    at_menu()
        .types("1")
        .fill("Player 2", "Cy")
        .fill("Player 1", "Ann, Bo")
        .sees(REASON)
        .sees("[ Cy");

    at_menu().types("1").types("Ann and Bo and Cy").sees(REASON).press(Enter).sees("✗ Player 2");

    let mut host = in_shootout(friends(&["Ann", "Joanna"], 1, REAL_DICE));
    host.types("6611").wait_until_idle().types("t").fill("Player 2", "Smith, Joa").press(Backspace);
    host.does_not_see("→ takes").press(Enter).sees(REASON).sees("[ Smith, Jo");
}

#[test]
fn a_name_with_the_word_and_in_it_is_refused_and_never_cut() {
    const REASON: &str = "would split that name";
    for enter in TYPED_AND_PASTED {
        for (field, name) in
            [("Player 1", "Metin And"), ("Player 2", "Metin And"), ("Player 1", "And Metin")]
        {
            let mut host = at_menu();
            enter(host.types("1").go_to(field), name);
            host.press(Enter).sees(REASON).sees(&format!("✗ {field}  [ {name}"));
        }
    }
    let mut host = in_shootout(friends(&["Andy", "Bo"], 1, REAL_DICE));
    host.types("6").press(Esc).types("1").types("And").does_not_see(REASON).sees("→ takes Andy");
    host.press(Esc).types("2").fill("Player 2", "Metin And").press(Enter).sees(REASON);
}

#[test]
fn the_setup_says_how_long_people_will_have_to_throw() {
    let mut host = at_menu();
    host.types("2").types("10").does_not_see("About").choose("Throws", "take turns");
    host.sees("About 44 rounds and 350 throws").choose("Dice", "real").sees("and 710 dice to type");
    host.hold_up_answers().fill("Lives", "2").does_not_see("About").answer_newest_first();
    host.sees("About 14 rounds");
}

#[test]
fn a_warning_neither_colours_nor_crowds_out_what_a_field_means() {
    let mut player = at_menu();
    let frame =
        player.resize(200, 55).types("1").choose("Opponent", "greenhorn").go_to("Player 1").frame();
    let row = player.text().lines().position(|row| row.contains("John is unnamed")).unwrap();
    let last =
        frame.content.chunks(200).nth(row).unwrap().iter().rfind(|cell| cell.symbol() != " ");
    assert_eq!(last.map(|cell| (cell.fg, cell.modifier.is_empty())), Some((palette::IVORY, true)));
    player.resize(40, 12).go_to("Opponent").sees("Never passes").sees("your best chance is 81%");
}

/// Each of the ways in which a list gets into a field.
const TYPED_AND_PASTED: [fn(&mut Driver, &str); 2] =
    [|host, list| _ = host.types(list), |host, list| _ = host.paste(list)];

#[test]
fn and_parts_names_as_a_comma_does_in_every_field() {
    for enter in TYPED_AND_PASTED {
        for (game, field, list, expected) in [
            ("2", "How many", "Ida, Max, and Uma", &["Ida", "Max", "Uma"][..]),
            ("2", "Add", "Ida, And Uma,", &["Ida", "Uma"]),
            ("2", "How many", "Ida and Max", &["Ida", "Max"]),
            ("2", "Add", "Ida and Andy Rand, Tom & Jerry", &["Ida", "Andy Rand", "Tom & Jerry"]),
            ("1", "Player 1", "Ida, and Uma Lee", &["Ida", "Uma Lee"]),
            ("1", "Player 1", "Mary Andrews AND Andy", &["Mary Andrews", "Andy"]),
        ] {
            let mut host = at_menu();
            enter(host.types(game).go_to(field), list);
            assert_eq!(host.press_times(Enter, 2).saved().names(), names(expected));
        }
    }
    let mut host = in_shootout(friends(&["Uma", "Bo"], 1, REAL_DICE));
    host.types("6").press(Esc).types("2").press(control('x')).types("Bo and U").sees("→ takes Uma");
    host.press(KeyCode::Right).does_not_see(" new").press_times(Enter, 2);
    assert_eq!(host.saved().names(), names(&["Bo", "Uma"]));
}

#[test]
fn twenty_one_takes_a_comma_at_the_end_and_clears_names_that_were_only_typed() {
    for enter in TYPED_AND_PASTED {
        let mut host = at_menu();
        enter(host.types("1"), "Cy,Di");
        host.press(control('x')).sees("John and Mary are unnamed");
        enter(&mut host, "Ann,Bo,");
        assert_eq!(host.does_not_see("✗").press(Enter).saved().names(), names(&["Ann", "Bo"]));
    }
}

const REPLACES: &str = "This list replaces the last table";
const LAST_WEEK: [&str; 4] = ["Ann", "Ben", "Chidi", "Dana"];

/// In How many over last week's table: from the menu, and after `t`.
fn over_a_remembered_table() -> [Driver; 2] {
    let mut hosts = [(); 2].map(|()| in_shootout(friends(&LAST_WEEK, 1, DiceSource::Seed(1))));
    hosts[0].types("e").wait_until_idle().press(Esc).types("2");
    hosts[1].types("e").wait_until_idle().types("t").press(KeyCode::Up);
    hosts
}

#[test]
fn a_list_in_how_many_replaces_a_remembered_table_and_says_so_first() {
    for enter in TYPED_AND_PASTED {
        for next in [Enter, Tab, KeyCode::PageDown] {
            for mut host in over_a_remembered_table() {
                enter(&mut host, "Ann, Ben, Dan");
                host.sees("→ takes Dana").sees(REPLACES).resize(40, 12).sees(REPLACES);
                host.types("i").sees(REPLACES).press(next).does_not_see(REPLACES).press(Enter);
                assert_eq!(host.saved().names(), names(&["Ann", "Ben", "Dani"]));
                assert_eq!(host.saved().settings().seats(), 3);
            }
        }
    }
}

#[test]
fn a_list_that_is_erased_gives_the_old_table_back() {
    let erasures: [fn(&mut Driver) -> &mut Driver; 2] =
        [|host| host.press_times(Backspace, 12), |host| host.press(control('u'))];
    for (enter, erase) in TYPED_AND_PASTED.into_iter().flat_map(|way| erasures.map(|to| (way, to)))
    {
        for (again, expected) in [("", &LAST_WEEK[..]), ("Uma,Bo", &["Uma", "Bo"])] {
            for mut host in over_a_remembered_table() {
                enter(&mut host, "Kim, Lee");
                erase(&mut host).does_not_see(REPLACES).sees("▶ How many").sees("[ Dana");
                enter(&mut host, again);
                assert_eq!(host.press_times(Enter, 2).saved().names(), names(expected));
            }
        }
    }
}

#[test]
fn add_adds_and_how_many_replaces_whatever_was_done_before() {
    let before: [fn(&mut Driver) -> &mut Driver; 3] = [
        |host| host.go_to("Player 2").press(KeyCode::Delete),
        |host| host.types("Kim, Lee").press(Enter),
        |host| host.fill("Add", "Kim").press(Enter),
    ];
    for (enter, before) in TYPED_AND_PASTED.into_iter().flat_map(|way| before.map(|it| (way, it))) {
        for mut host in over_a_remembered_table() {
            enter(before(&mut host).press(KeyCode::PageUp), "Dee, Eve");
            enter(host.sees(REPLACES).press(Enter), "Max, Uma");
            host.does_not_see(REPLACES).press_times(Enter, 2);
            assert_eq!(host.saved().names(), names(&["Dee", "Eve", "Max", "Uma"]));
        }
    }
}

#[test]
fn the_first_name_of_a_list_is_completed_too() {
    let [mut host, _] = over_a_remembered_table();
    host.types("chi").sees("→ takes Chidi").press(KeyCode::Right).types(", Kim");
    assert_eq!(host.press_times(Enter, 2).saved().names(), names(&["Chidi", "Kim"]));
}

#[test]
fn a_list_may_be_part_typed_and_part_pasted() {
    for (typed, pasted, more) in [
        ("", "- Kim\n- Lee\n", ""),
        ("", "•\tKim\r•\tLee\r", ""),
        ("", "1\tKim\n2\tLee", ""),
        ("Kim, ", "Lee", ""),
        ("", "Kim", ", Lee"),
        ("", "Kim\n", "Lee"),
    ] {
        for mut host in over_a_remembered_table() {
            host.types(typed).paste(pasted).types(more).sees(REPLACES).press_times(Enter, 2);
            assert_eq!(host.saved().names(), names(&["Kim", "Lee"]));
            assert_eq!(host.saved().settings().seats(), 2);
        }
    }
}

#[test]
fn a_list_replaces_the_unnamed_seats_of_a_remembered_table_too() {
    let mut game = seeded_shootout(5);
    game.settings.names = names(&["Ann"]);
    let mut host = in_shootout(game);
    host.press(Esc).types("2").types("Kim,Lee").press_times(Enter, 2).sees("How many players? 2");
}

#[test]
fn one_key_clears_the_table_first_and_then_a_list_that_was_only_typed() {
    for mut host in over_a_remembered_table() {
        host.types("Kim, Lee").press(control('x')).sees("Removed 4 names").sees("[ Kim, Lee");
        host.press(control('x')).does_not_see("Kim").press(Enter).sees("How many players? 4");
    }
}

#[test]
fn a_list_that_is_erased_leaves_no_name_and_no_number_behind() {
    for mut host in over_a_remembered_table() {
        host.types("Ann, Kim").sees("New to Saloon: Kim").press_times(Backspace, 3);
        host.does_not_see("New to Saloon").press(control('u'));
        host.paste("Ann, Kim").press(control('u')).press(Enter);
        assert_eq!(host.saved().names(), names(&LAST_WEEK));
    }
}

#[test]
fn a_name_in_the_bots_seat_seats_a_person_however_the_bot_came_there() {
    let mut chosen = at_menu();
    chosen.types("1").choose("Opponent", "sheriff");
    let mut remembered = in_duel(duel(Some(Bot::Sheriff), DiceSource::Seed(1)));
    remembered.press(Esc).types("1");
    for mut host in [chosen, remembered] {
        host.go_to("Player 2").sees("seats a person").types("Doc").sees("◀ a person").press(Enter);
        assert_eq!((saved_duel(&host).bot, host.saved().names()), (None, &names(&["", "Doc"])[..]));
    }
}

#[test]
fn choosing_a_bot_unseats_a_typed_name_until_a_person_is_chosen_again() {
    for (opponent, second) in [("greenhorn", "Greenhorn"), ("a person", "Bo")] {
        let mut host = at_menu();
        host.types("1").types("Ann,Bo").choose("Opponent", "sheriff").does_not_see("[ Bo");
        assert_eq!(
            host.choose("Opponent", opponent).press(Enter).saved().names(),
            names(&["Ann", second])
        );
    }
}

#[test]
fn a_bot_keeps_the_name_that_the_command_line_gave_it() {
    let mut host = in_duel(between(["Ann", "Doc"], duel(Some(Bot::Sheriff), DiceSource::Seed(1))));
    host.press(Esc).types("1").press_times(Enter, 2);
    assert_eq!(
        (saved_duel(&host).bot, host.saved().names()),
        (Some(Bot::Sheriff), &names(&["Ann", "Doc"])[..])
    );
}

#[test]
fn the_first_frame_tells_that_there_are_bots_and_how_to_get_one() {
    let mut player = at_menu();
    player.types("1").sees("↓ to Opponent for a bot").types("Sam").press(Enter).sees("for a bot");
    player.resize(40, 12).sees("(or a bot)").go_to("Opponent").sees("Press → to play a bot");
}

#[test]
fn somebody_who_comes_alone_gets_a_game_until_a_friend_joins() {
    let mut host = at_menu();
    host.types("2").press(Down).types("Sam").sees("How many  [ 4").press(Enter);
    host.sees("How many  [ 4").press(Enter).sees("How many players? 4");
    host.press(Esc).types("2").sees("How many  [ 4").fill("Add", "Bo").sees("How many  [ 2");
    host.press_times(Enter, 2).sees("How many players? 2");
    host.press(Esc).types("2").go_to("Player 2").press(KeyCode::Delete).sees("How many  [ 4");
}

#[test]
fn a_number_is_obeyed_beside_one_name() {
    for seats in ["1", "2", "6"] {
        let mut host = at_menu();
        host.types("2").types(seats).fill("Add", "Sam").press_times(Enter, 2);
        assert_eq!(host.saved().names(), names(&["Sam"]));
        assert_eq!(saved_shootout(&host).headcount.typed(), seats);
    }
}

#[test]
fn a_pasted_list_seats_the_people_whom_it_means() {
    let cases: Vec<serde_json::Value> =
        serde_json::from_str(include_str!("../../../tests/cases/lists.json")).unwrap();
    for case in cases {
        // Most terminals paste a line's end as CR.
        for line_end in ["\n", "\r"] {
            let mut host = at_menu();
            let list = case["text"].as_str().unwrap().replace('\n', line_end);
            host.types("2").go_to("Add").paste(&list).press(Enter);
            match serde_json::from_value::<Vec<String>>(case["left_out"].clone()) {
                Ok(lines) => host.sees(&format!("Left out: {}", lines.join(", "))),
                Err(_) => host.does_not_see("Left out"),
            };
            host.press(Enter);
            let seated = Vec::from_iter(host.saved().names().iter().map(Name::as_str));
            assert_eq!(serde_json::json!(seated), case["names"], "{}", case["what"]);
        }
    }
}

#[test]
fn a_list_that_how_many_cannot_take_is_told_why_and_sent_to_add() {
    const WAYS_OUT: &str = "Type a number alone, or the list in Add";
    for (list, cause) in [
        ("3 players, 2 lives", "✗ \"3 players\" begins with a number."),
        ("Quiz Kids, 3 Amigos", "✗ \"3 Amigos\" begins with a number."),
        ("Ida and 🤠", "✗ \"🤠\" has no letter."),
        ("Ida, 1000 Angry Cowpokes Of The West", "\"1000 Angry Co…\" begins with a number."),
    ] {
        let mut host = at_menu();
        host.types("2").types(list).press(Enter).sees(cause).sees(WAYS_OUT);
        let narrow = host.resize(40, 12).text();
        assert!(Vec::from_iter(narrow.split_whitespace()).join(" ").contains(WAYS_OUT), "{narrow}");
        assert_eq!(host.fill("Add", list).press_times(Enter, 2).saved().names().len(), 2);
    }
}

#[test]
fn refused_text_in_how_many_gives_way_once_add_seats_somebody() {
    for (refused, seat_them) in [("Sam", Enter), ("Sam", Tab), ("100001", Enter)] {
        let mut host = at_menu();
        host.types("2").types(refused).press(Enter).sees("✗ How many");
        host.fill("Add", ",").press(Enter).sees(&format!("[ {refused}"));
        host.types("Sam").press(seat_them).sees("How many  [ 4").press(Enter);
        assert_eq!(host.sees("How many players? 4").saved().names(), names(&["Sam"]));
    }
}

#[test]
fn a_paste_is_refused_by_its_length_alone_only_if_it_is_far_too_long() {
    let with_empty_rows = |rows| format!("Ann\nBo{}", "\n".repeat(rows));
    let mut host = at_menu();
    host.types("2").paste(&with_empty_rows(100_000)).sees("at most 4,096 bytes. Give a longer");
    host.does_not_see("Ann").paste(&with_empty_rows(10_000)).press_times(Enter, 2);
    assert_eq!(host.saved().names(), names(&["Ann", "Bo"]));

    host.types("e").wait_until_idle().press(Esc).types("sr").paste(&"\n".repeat(100_000));
    host.sees("A field holds at most 4,096 bytes");
}
