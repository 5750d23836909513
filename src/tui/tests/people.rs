//! The evening's score, and names that are typed only once.

use crossterm::event::KeyCode::{Down, Enter, Esc, Left, Right, Tab};

use super::{
    driver::Driver,
    games::{PARTY, REAL_DICE, at_menu, control, friends, in_shootout},
};
use crate::tests::{names, saved_and_loaded};

/// Catherine has won a game of Wild West against Zoë and Hank.
fn after_one_game() -> Driver {
    let mut host = in_shootout(friends(&["Catherine", "Zoë", "Hank"], 1, REAL_DICE));
    host.types("661111").wait_until_idle().press(Esc);
    host
}

/// From the menu and back to it. The first of the two wins.
fn duel<'a>(host: &'a mut Driver, [winner, loser]: [&str; 2]) -> &'a mut Driver {
    host.types("1").types(winner).press(Enter).types(loser).fill("Target", "7").fill("Passes", "0");
    host.choose("Dice", "real").press(Enter).types("1616").wait_until_idle().press(Esc)
}

#[test]
fn both_games_make_one_score_and_only_scorers_stand_on_the_podium() {
    let mut host = after_one_game();
    duel(&mut host, ["Hank", "Zoë"]);
    duel(&mut host, ["Catherine", "Hank"]).sees("Catherine leads tonight with 6 points.");
    host.types("s").sees("Tonight's champion: Catherine, with 6 points");
    host.sees("1st: 6 points").sees("2nd: 2 points").does_not_see("0 points");
    assert_eq!(host.text().matches("Zoë").count(), 1);
    host.press(Tab).sees("All-time champion");
}

#[test]
fn the_line_after_a_game_tells_who_leads_and_if_there_is_room_who_has_just_won() {
    let mut host = at_menu();
    for winner in &PARTY[..10] {
        duel(&mut host, [winner, "Zed"]);
    }
    host.sees("10 lead tonight with 2 points each.");
    duel(&mut host, ["Josephine", "Zed"]).sees("Josephine leads tonight with 4 points.");
    host.types("1").types("Zed,Kai").press(Enter).types("1616").wait_until_idle();
    host.sees("Josephine leads tonight with 4 points. Zed has 2 points").resize(40, 12);
    host.sees("Josephine leads tonight with 4 points").does_not_see("Zed has");
}

#[test]
fn a_known_name_is_offered_and_only_the_arrow_takes_it() {
    let mut host = after_one_game();
    host.types("1")
        .types("ca")
        .sees("[ catherine")
        .sees("→ takes Catherine")
        .sees("Enter takes ca, who is new")
        .press(Right);
    host.does_not_see(" new ").press(Enter).types("Zoe").sees("→ takes Zoë").sees(" new ]");
    assert_eq!(host.press(Enter).saved().names(), names(&["Catherine", "Zoe"]));
}

#[test]
fn each_name_of_a_list_is_completed_and_a_slip_is_marked() {
    let mut host = after_one_game();
    host.types("2").press(control('x')).types("z").press(Right).types(", Hnak, c");
    host.press(Left).does_not_see("→ takes").press(Right).press(Right).press(Enter);
    assert_eq!(host.sees("New to Saloon: Hnak").text().matches(" new ]").count(), 1);
    assert_eq!(host.press(Enter).saved().names(), names(&["Zoë", "Hnak", "Catherine"]));
}

#[test]
fn somebody_who_is_seated_already_is_not_offered() {
    after_one_game().types("2").fill("Add", "Ca").does_not_see("→ takes");
}

#[test]
fn a_person_is_renamed_on_the_standings_and_no_form_keeps_the_old_name() {
    let mut host = after_one_game();
    host.types("1").types("Catherine").press(Esc).types("s").types("r").types("Kate, quick");
    host.press(Enter).sees("would split").press(Esc).sees("1st Catherine");
    host.types("r").paste("Kate").press(Enter).sees("Catherine is now Kate in 1 game");
    host.sees("1st Kate").press(Esc).types("1").does_not_see("Catherine");
    host.press(Esc).types("2").sees("[ Kate");
}

#[test]
fn a_merge_is_asked_about_and_spares_the_games_in_which_both_sit() {
    let mut host = after_one_game();
    duel(&mut host, ["Cathrine", "Hank"]);
    duel(&mut host, ["Cathrine", "Catherine"]).types("s").sees("▶1st Cathrine");
    let ask = |host: &mut Driver| {
        host.types("rcath").press(Right).press(Enter).wait_for("Merge Cathrine into Catherine?");
    };
    ask(&mut host);
    host.types("n").sees("▶1st Cathrine");
    ask(&mut host);
    host.types("y").sees("in 1 game, but not in 1 where both sit").sees("▶1st Catherine");
}

#[test]
fn a_burst_of_keys_never_confirms_a_merge() {
    let mut host = after_one_game();
    duel(&mut host, ["Cathrine", "Hank"]).types("s").press(Down);
    let before = host.saved().clone();
    assert_eq!(host.types("rZoë").press(Enter).types("y").wait_until_idle().saved(), &before);
}

#[test]
fn champions_who_tie_stand_in_the_order_of_their_names() {
    let mut host = at_menu();
    for winner in ["Cy", "Ann", "Bo"] {
        duel(&mut host, [winner, "Zed"]);
    }
    let text = host.types("s").sees("champions: Ann, Bo and Cy, with 2 points each").text();
    let plates = text.lines().find(|row| row.contains("★ Ann")).unwrap();
    assert!(plates.find("Ann") < plates.find("Bo") && plates.find("Bo") < plates.find("Cy"));
}

#[test]
fn a_second_rename_waits_until_the_list_has_the_first() {
    let mut host = after_one_game();
    host.types("s").hold_up_answers().types("rKate").press(Enter).does_not_see("R rename");
    host.answer_newest_first().sees("1st Kate").sees("R rename");
    host.types("rHank").press(Enter).wait_for("Merge").types("y").sees("Nothing was renamed");
}

#[test]
fn john_and_mary_stay_unnamed_in_a_rematch_and_at_a_remembered_table() {
    const WARNING: &str = "John and Mary are unnamed, and not in the standings";
    let mut host = at_menu();
    host.types("1").sees(WARNING).fill("Target", "7").fill("Passes", "0").choose("Dice", "real");
    host.press(Enter).types("1616").wait_for("John wins!").types("n").sees("Mary 0 - 1 John");
    host.types("1616").wait_for("Mary wins!").does_not_see("tonight");
    assert_eq!(&saved_and_loaded(host.saved()), host.saved());

    host.press(Esc).types("1").sees(WARNING).types("jo").does_not_see("→ takes").types("hn");
    host.sees("Mary is unnamed").press(Enter).press(Enter).types("1616").wait_until_idle();
    host.press(Esc).types("s").sees("1st john").does_not_see("Mary");
}

#[test]
fn a_game_that_has_not_begun_makes_nobody_known() {
    let mut host = in_shootout(friends(&["Rosalind", "Bo"], 1, REAL_DICE));
    host.types("6").press(Esc).types("1").types("Rosalnid").press(Enter).press(Enter).press(Esc);
    host.types("1").sees("Rosalnid").sees(" new ]").types("ros").sees("→ takes Rosalind");
}

#[test]
fn a_known_name_that_is_edited_into_a_new_one_is_told_where_to_rename() {
    const ADVICE: &str = "Catherine's earlier games keep that name, unless renamed in Standings";
    let mut host = after_one_game();
    host.types("2").go_to("Player 1").press(Left).does_not_see(ADVICE).types("n").sees(ADVICE);
    host.press(Down).sees(ADVICE).go_to("Player 1").types("CATHERINE").does_not_see(ADVICE);
}

#[test]
fn an_unnamed_player_keeps_their_stock_name_and_remembered_names_can_be_cleared() {
    let mut host = after_one_game();
    duel(&mut host, ["John", ""]).types("p").press(Enter).types("n1616").wait_for("Mary wins!");
    host.types("t").sees("Player 1  [ John").sees("Mary is unnamed");
    host.types("Kim").sees("John's earlier games").sees("Mary is unnamed");
    host.press(control('x')).sees("John and Mary are unnamed");
}

#[test]
fn a_rename_changes_that_one_name_in_a_waiting_form() {
    let mut host = after_one_game();
    duel(&mut host, ["Catherine", "Hank"]).types("1").types("Catherine,Zed").press(Esc);
    host.types("2").fill("Add", "Kim, Lu").press(Enter).fill("Lives", "3").press(Esc);
    host.types("srKate").press(Enter).press(Esc).types("1").press(Enter);
    assert_eq!(host.saved().names(), names(&["Kate", "Zed"]));
    host.press(Esc).types("2").sees("[ 3").press(Enter);
    assert_eq!(host.saved().names(), names(&["Kate", "Zoë", "Hank", "Kim", "Lu"]));
}

#[test]
fn a_rename_reaches_a_list_that_is_half_typed_unless_it_has_both_names() {
    for (typed, renamed) in
        [("Kim,, and CATHERINE ,", "[ Kim, , Kate, "), ("Catherine, Kate", "[ Catherine, Kate")]
    {
        let mut host = after_one_game();
        host.types("2").types(typed).press(Esc).types("srKate").press(Enter).press(Esc);
        host.types("2").sees(renamed);
    }
}

#[test]
fn a_rename_leaves_a_remembered_player_opposite_the_bot_that_was_chosen() {
    let mut host = at_menu();
    duel(&mut host, ["Cathrine", "Hank"]).types("1").choose("Opponent", "drifter").sees("[ Hank");
    host.choose("You go", "second")
        .press(Esc)
        .types("s")
        .press(Down)
        .types("rKate")
        .press(Enter)
        .press(Esc);
    assert_eq!(host.types("1").press_times(Enter, 2).saved().names(), names(&["Drifter", "Kate"]));
}

#[test]
fn a_rename_reaches_a_remembered_name_that_typing_has_hidden() {
    for (game, typed) in [("2", "7"), ("2", "Kim, Lu"), ("1", "Cy")] {
        let mut host = after_one_game();
        duel(&mut host, ["Catherine", "Hank"]).types(game).types(typed).press(Esc);
        host.types("srKate").press(Enter).press(Esc).types(game).sees(&format!("[ {typed}"));
        host.press(control('u')).sees("[ Kate").does_not_see("Catherine");
    }
}

#[test]
fn a_slow_rename_reaches_a_form_that_has_been_opened_since() {
    let mut host = after_one_game();
    host.types("2").fill("Add", "Kim").press(Esc).types("s").hold_up_answers();
    host.types("rKate").press(Enter).press(Esc).types("2").sees("[ Catherine");
    host.answer_newest_first().sees("[ Kate").sees("[ Kim");
}

#[test]
fn practice_at_a_party_shows_no_points_and_the_standings_say_why() {
    let mut host = after_one_game();
    host.types("1").types("Sam").fill("Target", "7").fill("Passes", "0").choose("Dice", "real");
    host.press(Enter).types("1616").wait_until_idle().sees("Sam wins!").does_not_see("oint");
    host.press(Esc).types("2").press(control('x')).fill("Add", "Sam").press_times(Enter, 2);
    host.types("66111111").wait_until_idle().does_not_see("oint").does_not_see("+2");
    host.press(Esc).types("s").sees("2nd Sam").does_not_see("Sam ★").sees("2 of 2");
    host.sees("No points for wins in practice: 2 by Sam.").sees("A point per");
}

#[test]
fn somebody_who_plays_alone_has_places_and_wins_and_never_meets_a_point() {
    let mut sam = at_menu();
    sam.types("2").fill("Add", "Sam").fill("Lives", "1").choose("Dice", "real").press(Enter);
    sam.types("66111111")
        .wait_until_idle()
        .sees("Sam leads tonight with 1 win")
        .does_not_see("came");
    sam.types("n556611111166").wait_until_idle().sees("Sam came 2nd of 4").does_not_see("oint");
    sam.sees("Sam leads tonight with 1 win")
        .resize(40, 12)
        .sees("Sam came 2nd of 4")
        .resize(80, 24);
    sam.types("n55111111").wait_until_idle().press(Esc).sees("Sam leads tonight with 2 wins.");
    sam.types("s").sees("champion: Sam, with 2 wins").sees("1st: 2 wins").sees("Sam ★★ ");
    sam.sees("2 of 3").does_not_see("oint").press(Tab).sees("2 wins").does_not_see("oint");
}
