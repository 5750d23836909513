//! What the screen says of the pasted lines that seat nobody.

use crossterm::event::KeyCode::{Backspace, Down, Enter, Esc, PageUp};

use super::games::{at_menu, control, friends, in_shootout};
use crate::{session::DiceSource, tests::names};

const LIST: &str = "Dice night\nFriday\n1. Ida\n2. Max";
const TOLD: &str = "Left out: Dice night, Friday";

#[test]
fn it_is_told_from_the_paste_on_and_after_the_enter_that_seats_the_rest() {
    for (width, height) in [(40, 12), (80, 24), (150, 15)] {
        for field in ["How many", "Add"] {
            let mut host = in_shootout(friends(&["Maxine", "Bo"], 1, DiceSource::Seed(1)));
            host.types("e").wait_until_idle().press(Esc).types("2").resize(width, height);
            host.go_to(field).paste(LIST).sees(TOLD).press(Enter).sees(TOLD);
            host.types("Kim").sees(TOLD).press(Enter).press(Enter).does_not_see("Left out");
        }
        let mut host = at_menu();
        host.resize(width, height).types("1").paste(LIST).sees(TOLD).press(Enter).sees(TOLD);
        assert_eq!(host.saved().names(), names(&["Ida", "Max"]));
        host.types("p").does_not_see("Left out");
    }
}

#[test]
fn a_narrow_window_names_as_many_as_fit() {
    let mut host = at_menu();
    host.types("2").paste("Dice night\nFriday at eight\nAt mine\n1. Ida\n2. Max");
    host.resize(40, 12).sees("Left out: Dice night and 2 more");
    host.resize(80, 24).sees("Left out: Dice night, Friday at eight, At mine");
}

#[test]
fn a_mistake_comes_first() {
    let mut host = at_menu();
    let text = host.types("1").paste(&format!("{LIST}\n3. Uma")).sees("would split").text();
    assert!(text.find("would split") < text.find(TOLD), "{text}");
    host.resize(40, 12).sees("split that name").press_times(Backspace, 4).sees(TOLD);
}

#[test]
fn it_grows_with_its_list_and_goes_with_it() {
    let mut host = at_menu();
    host.types("2").press(Down).paste(&format!("{LIST}\n")).paste("Later:\nUma");
    host.sees("Left out: Dice night, Friday, Later:").press(control('u')).does_not_see("Left out");
    host.paste(LIST).press(Enter).paste("Uma\nBo").does_not_see("Left out").press(Enter);
    host.press(PageUp).paste(LIST).press(control('x')).sees(TOLD);
    host.press(control('x')).does_not_see("Left out");
    host.paste(&format!("Later:\n{}", "Cowpoke\n".repeat(600))).does_not_see("Left out");
}

#[test]
fn it_does_not_crowd_out_what_a_house_rule_means() {
    let mut host = at_menu();
    host.types("2").paste(LIST).choose("Throws", "take turns").sees("Each player presses a key");
    host.resize(40, 12).sees("Each player presses a key");
}

#[test]
fn the_field_for_a_new_name_tells_it_too() {
    let mut host = in_shootout(friends(&["Ann", "Bo"], 1, DiceSource::Seed(1)));
    host.types("e").wait_until_idle().press(Esc).types("sr").paste("Ida:\nMax");
    host.sees("[ Max").sees("Left out: Ida:");
}
