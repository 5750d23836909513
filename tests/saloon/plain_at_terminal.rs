//! Plain mode at a terminal, as someone plays it who only listens.

use std::path::Path;

use jiff::{SignedDuration, Timestamp};

use crate::{
    pty::{Pty, command, start},
    sandbox::{BINARY, Sandbox, run, set_time},
};

const MENU: &str = "Which game: 1 for Twenty One or 2 for Wild, Wild, West!? ";
const PASS_OR_ROLL: &str = "(P)ass or (R)oll? ";
const THREE_FRIENDS: &str = "west --names Ann,Bo,Cy";

/// Hears everything once, in order.
struct Listener {
    pty: Pty,
    heard: usize,
}

impl Listener {
    fn at(sandbox: &Sandbox, args: &str) -> Self {
        let command = command(sandbox, BINARY, &format!("--plain {args}"));
        Self { pty: Pty::spawn(command, 80, 24), heard: 0 }
    }

    /// The `rest` of the command line is for a shell.
    fn in_a_shell(sandbox: &Sandbox, rest: &str) -> Self {
        let mut shell = command(sandbox, "/bin/sh", "-c");
        shell.arg(format!("'{BINARY}' {rest}"));
        Self { pty: Pty::spawn(shell, 80, 24), heard: 0 }
    }

    fn all_heard(&self) -> String {
        String::from_utf8_lossy(&self.pty.output).replace("\r\n", "\n")
    }

    #[track_caller]
    fn hears(&mut self, words: &str) -> &mut Self {
        let (words, heard) = (words.replace('\n', "\r\n"), self.heard);
        let find = |pty: &Pty| String::from_utf8_lossy(&pty.output[heard..]).find(&words);
        self.pty.read_until(|pty| find(pty).is_some());
        self.heard += find(&self.pty).unwrap() + words.len();
        self
    }

    fn types(&mut self, line: &str) -> &mut Self {
        self.pty.send(&format!("{line}\n"));
        self
    }

    /// Gives each answer once `question` has been asked.
    #[track_caller]
    fn answers(&mut self, question: &str, answers: &[&str]) -> &mut Self {
        for answer in answers {
            self.hears(question).types(answer);
        }
        self
    }

    #[track_caller]
    fn types_dice(&mut self, dice: &str) -> &mut Self {
        self.answers("(1-6)?", &dice.split(' ').collect::<Vec<_>>())
    }

    #[track_caller]
    fn is_done(&mut self) {
        assert_eq!(self.pty.finish(), 0);
    }
}

fn last_log(sandbox: &Sandbox) -> String {
    sandbox.run("replay", "").succeeds()
}

#[test]
fn lost_lives_and_the_winner_are_told_by_name() {
    let sandbox = Sandbox::new();
    Listener::at(&sandbox, "west --names Ann,Bo --lives 2 --dice 1,1,6,6,1,2,6,6")
        .hears("Ann loses a life and has 1 left.")
        .hears("Ann loses a life and is out.")
        .hears("Bo wins, with 2 lives left.")
        .is_done();
}

#[test]
fn a_crowd_is_counted_instead_of_named() {
    let (sandbox, ones) = (Sandbox::new(), ["1"; 40].join(","));
    Listener::at(&sandbox, &format!("west --players 20 --names Ann --lives 1 --dice {ones}"))
        .hears("Ann loses a life and is out.\n19 unnamed players lose a life, which puts 19 out.")
        .is_done();
}

#[test]
fn a_game_whose_log_is_redirected_tells_nothing_and_never_waits() {
    let sandbox = Sandbox::new();
    let game = format!("{THREE_FRIENDS} --take-turns --seed 3");
    let mut typist = Listener::in_a_shell(&sandbox, &format!("{game} > log.txt"));
    typist.is_done();
    for words in ["Ann", "wins, with", "not saved"] {
        assert!(!typist.all_heard().contains(words), "{}", typist.all_heard());
    }
    let watched = run(&format!("{THREE_FRIENDS} --seed 3"), "").succeeds();
    assert_eq!(std::fs::read_to_string(sandbox.path("log.txt")).unwrap(), watched);
}

#[test]
fn whoever_types_into_a_file_sees_each_question_and_where_the_game_stands() {
    for game in
        ["21 --target 7 --passes 1 --dice 6,2,3", "21 --brief --target 7 --passes 1 --dice 6,2,3"]
    {
        let sandbox = Sandbox::new();
        Listener::in_a_shell(&sandbox, &format!("{game} > log.txt"))
            .answers("Who is player 1? ", &["Ann"])
            .answers("Who is player 2? ", &["Bo"])
            .answers("Player Ann (P)ass or (R)oll? ", &["r"])
            .answers("Ann is on 6 with 1 pass. Bo is on 0 with 1 pass.\nPlayer Bo (P)", &["x"])
            .answers("Invalid response. P or R please\nPlayer Bo (P)ass or (R)oll? ", &["r"])
            .answers("Round 2. Ann is on 6", &["r"])
            .is_done();
        let piped = run(game, "Ann\nBo\nr\nx\nr\nr\n").succeeds();
        assert_eq!(std::fs::read_to_string(sandbox.path("log.txt")).unwrap(), piped);
    }

    let sandbox = Sandbox::new();
    let mut typist = Listener::in_a_shell(&sandbox, "west --seed 1 > log.txt");
    typist.answers("How many players? ", &["x", "3"]).is_done();
    let heard = typist.all_heard();
    let (_, last) = heard.split_once("A number please\nHow many players? 3\n").unwrap();
    assert!(last.contains(" wins, with ") && last.lines().count() == 1, "{heard}");
}

#[test]
fn whoever_was_asked_beside_a_file_is_told_the_result_and_once_that_it_is_not_saved() {
    const DUEL: &str = "21 --names Ann,Bo --target 7 --passes 1 --dice 6,2,3";
    const BUST: &str = "Ann rolled a 3 on 6 and bust";
    const REAL: &str = "west --names Ann,Bo --lives 1 --real-dice";
    for (game, answers, result) in [
        (DUEL, "r\nr\nr", &[BUST, "\nBo wins.\n"][..]),
        (&format!("{DUEL} --brief"), "r\nr\nr", &[BUST, "\nBo wins.\n"]),
        (REAL, "6 6\n1 1", &["Ann wins, with 1 life left.\n"]),
        (REAL, "1 1\n1 1", &["gone"]),
        ("west --lives 1 --dice 1,1,2,2", "2", &["Player 2 wins, with 1 life left.\n"]),
    ] {
        for (save, warnings) in [("", 1), ("--save game.json", 0)] {
            let sandbox = Sandbox::new();
            let mut typist = Listener::in_a_shell(&sandbox, &format!("{game} {save} > log.txt"));
            typist.hears("? ");
            assert_eq!(typist.all_heard().matches("--save").count(), warnings, "{game}");
            typist.types(answers);
            result.iter().fold(&mut typist, |typist, words| typist.hears(words)).is_done();
            assert_eq!(typist.all_heard().matches("not saved").count(), warnings, "{game}");
            let piped = run(game, answers).succeeds();
            assert_eq!(std::fs::read_to_string(sandbox.path("log.txt")).unwrap(), piped);
        }
    }
}

#[test]
fn a_game_that_is_resumed_beside_a_file_is_being_saved() {
    let sandbox = Sandbox::new();
    Listener::at(&sandbox, "21 --names Al,Bo --target 7 --passes 0 --real-dice")
        .types_dice("6 1 /quit")
        .is_done();
    let mut typist = Listener::in_a_shell(&sandbox, "resume > log.txt");
    typist.types_dice("6").hears("Bo wins.\n").is_done();
    assert!(!typist.all_heard().contains("not saved"), "{}", typist.all_heard());
}

#[test]
fn a_log_that_a_pipe_shows_has_each_question_once() {
    let sandbox = Sandbox::new();
    let mut typist = Listener::in_a_shell(&sandbox, "west | /bin/cat");
    typist.answers("How many players? ", &["x", "1"]).hears("player 1 wins!").is_done();
    let heard = typist.all_heard();
    assert_eq!(["How many", "Invalid"].map(|words| heard.matches(words).count()), [2, 1]);
}

#[test]
fn twenty_one_ends_with_its_recap() {
    let sandbox = Sandbox::new();
    Listener::at(&sandbox, "21 --names Dana --bot sheriff --dice 6,6,6,6,6,1,5")
        .answers("Dana (P)ass or (R)oll? ", &["r"; 4])
        .hears("Sheriff wins!\nRound 4 decided it: Dana rolled a 5 on 18 and bust.")
        .hears("Sheriff could safely wait out 2 passes.")
        .is_done();
}

#[test]
fn commands_work_at_every_question_and_are_never_logged() {
    let sandbox = Sandbox::new();
    let mut listener = Listener::at(&sandbox, "");
    for (question, answer, odds) in [
        (MENU, "1", "no odds without a game"),
        ("Who is player 1? ", "a/l", "player 1 wins 38.4%"),
        ("Who is player 2? ", "Bo", "player 2 wins 61.6%"),
        (PASS_OR_ROLL, "roll", "a/l is on 0 with 2 passes"),
    ] {
        listener.answers(question, &["/HELP"]).hears("/quit leaves");
        listener.answers(question, &["／odds"]).hears(odds);
        listener.answers(question, &["/undo"]).hears("no real die to take back");
        for unknown in ["/exit", " /q", "/", "/undo 0"] {
            listener
                .answers(question, &[unknown])
                .hears("none of the commands")
                .hears("/quit leaves");
        }
        listener.answers(question, &[answer]);
    }
    listener.answers(PASS_OR_ROLL, &["/quit"]).hears("To go on: saloon resume").is_done();
    assert_eq!(
        last_log(&sandbox),
        "Who is player 1? a/l\nWho is player 2? Bo\n\nRound 1:\n\
         Player a/l (P)ass or (R)oll? roll\nInvalid response. P or R please\n"
    );
    assert!(run("21", "/exit\n").out.starts_with("Who is player 1? /exit\n"));
}

#[test]
fn a_refusal_shows_the_way_out_at_every_question() {
    const WAY_OUT: &str = "Type /help for help, or /quit to leave.\n";
    for (args, question, answer, reason) in [
        ("", MENU, "help", "q to quit.\n"),
        ("21", "Who is player 1? ", "Ann, Bo", "One name, please.\n"),
        ("21 --names Al,Bo", PASS_OR_ROLL, "q", "P or R please\n"),
        ("21 --names Al,Bo --brief", PASS_OR_ROLL, "quit", "P or R please\n"),
        ("west", "How many players? ", "q", "be player 1.\n"),
        ("west --players 2 --real-dice", "(1-6)? ", "q", "1 to 6 please\n"),
        ("west --players 2 --take-turns", "to beat. ", "q", "finish itself.\n"),
    ] {
        let sandbox = Sandbox::new();
        let mut listener = Listener::at(&sandbox, args);
        listener.answers(question, &[answer]).hears(&format!("{reason}{WAY_OUT}"));
        listener.answers(question, &["/odds", "/quit"]).is_done();
        assert_eq!(listener.all_heard().matches(WAY_OUT).count(), 1, "{args}");
    }
}

#[test]
fn turns_give_the_log_of_a_watched_game_and_resume_within_a_round() {
    let (sandbox, game) = (Sandbox::new(), format!("{THREE_FRIENDS} --seed 3"));
    Listener::at(&sandbox, &format!("{game} --take-turns"))
        .answers("Round 1.\nAnn, your throw.", &[""])
        .hears("Ann threw 1 and 2, and scores 3.")
        .answers(
            "Bo, your throw. 4 or more is safe. Your chance to lose a life is 8%.",
            &["x", "/quit"],
        )
        .is_done();
    assert_eq!(last_log(&sandbox), "How many players? 3\n");

    Listener::at(&sandbox, "resume")
        .hears("So far Ann scored 3.\nBo, your throw.")
        .types("")
        .answers("Cy, your throw.", &["/odds"])
        .hears("Ann has 6, Bo has 6 and Cy has 6. So far Ann scored 3 and Bo scored 7.")
        .answers("Cy, your throw.", &["r"])
        .hears("Ann loses a life and has 5 left.")
        .answers("Round 2.\nAnn, your throw.", &["e"])
        .is_done();
    assert_eq!(last_log(&sandbox), run(&game, "").succeeds());
}

#[test]
fn a_mistyped_real_die_costs_one_die() {
    let sandbox = Sandbox::new();
    Listener::at(&sandbox, &format!("{THREE_FRIENDS} --real-dice"))
        .types_dice("1 2 3 4 5")
        .answers("Cy (3), second die", &["/undo 4"])
        .hears("Took back Ann's 2, Bo's 3, Bo's 4 and Cy's 5.")
        .answers("Ann (1), second die (1-6)? Enter keeps the 2.", &["6"])
        .hears("Ann threw 1 and 6, and scores 7.")
        .answers("Enter keeps", &["", "", ""])
        .types_dice("６")
        .types_dice("/quit")
        .is_done();
    let same_dice = run("west --players 3 --dice 1,6,3,4,5,6", "").out;
    assert_eq!(last_log(&sandbox), same_dice);
}

#[test]
fn dice_that_were_taken_back_never_pass_to_another_player() {
    let sandbox = Sandbox::new();
    Listener::at(&sandbox, &format!("{THREE_FRIENDS} --lives 1 --real-dice"))
        .types_dice("2 2 6 6 2 1 5")
        .answers("Round 2, Ann (1), second die", &["/undo 2"])
        .types_dice("6")
        .hears("Ann loses a life and is out.")
        .answers("Round 2, Bo (2), first die (1-6)? ", &[""])
        .hears("1 to 6 please")
        .types_dice("/quit")
        .is_done();
}

#[test]
fn undo_in_twenty_one_goes_back_to_the_die() {
    let sandbox = Sandbox::new();
    Listener::at(&sandbox, "21 --names Al,Bo --real-dice")
        .answers(PASS_OR_ROLL, &["r"])
        .types_dice("2")
        .answers(PASS_OR_ROLL, &["p", "/undo"])
        .hears("Took back Al's 2.\nRound 1. Al is on 0 with 2 passes. Bo is on 0 with 2 passes.")
        .types_dice("5")
        .hears("rolled a 5\nPlayer Bo (P)ass or (R)oll? ")
        .types("/quit")
        .is_done();
    assert!(last_log(&sandbox).ends_with("Round 1:\nPlayer Al (P)ass or (R)oll? r\nrolled a 5\n"));
}

#[test]
fn the_die_that_ended_a_game_is_taken_back_at_the_menu() {
    let sandbox = Sandbox::new();
    Listener::at(&sandbox, "west --names Ann,Bo --lives 1 --real-dice")
        .types_dice("3 3 4 1")
        .hears("Places: Ann 1st with 2 points and Bo 2nd with 0 points.\n")
        .hears("Ann leads tonight with 2 points.\nIf the last die was mistyped, type /undo")
        .is_done();
    Listener::at(&sandbox, "")
        .answers(MENU, &["/undo"])
        .hears("Took back Bo's 1.")
        .types_dice("4")
        .hears("Bo leads tonight with 2 points.")
        .answers(MENU, &["q"])
        .is_done();
    assert_eq!(sandbox.saved_games().len(), 1);
}

#[test]
fn the_menu_remembers_the_evening() {
    let sandbox = Sandbox::new();
    Listener::at(&sandbox, "21 --names Al,Bo --target 7 --passes 0 --real-dice")
        .types_dice("6 1 /quit")
        .is_done();
    Listener::at(&sandbox, "")
        .hears("Type c to continue: Twenty One (Al vs Bo), left in round 2.")
        .answers(MENU, &["c"])
        .hears("Round 2. Al is on 6 with 0 passes.")
        .types_dice("6")
        .hears("Type a to play again: Twenty One (Bo vs Al).")
        .answers(MENU, &["a"])
        .hears("Who is player 1? Bo")
        .types_dice("1 6 1 6")
        .hears("Bo leads tonight with 4 points.")
        .answers(MENU, &["s"])
        .hears("Tonight's champion: Bo, with 4 points.\nBo is 1st with 4 points, and won 2 of 2.\n")
        .answers(MENU, &["p"])
        .hears("2. Twenty One (Al vs Bo), Bo won")
        .answers("Enter to go back? ", &["3", "2"])
        .hears("Round 2 decided it: Al rolled a 6 on 6 and bust, with no pass left.")
        .answers(MENU, &["p"])
        .answers("Enter to go back? ", &["a 2"])
        .answers("Die for Bo", &["/quit"])
        .is_done();
}

#[test]
fn the_offer_to_play_again_names_bots_and_the_unnamed_as_they_will_sit() {
    for (players, table) in [
        ("Ann --bot sheriff", "(Sheriff vs Ann)"),
        (",", "(Mary vs John)"),
        ("Al,", "(Mary vs Al)"),
    ] {
        let sandbox = Sandbox::new();
        Listener::at(&sandbox, &format!("21 --passes 0 --seed 1 --names {players}")).is_done();
        Listener::at(&sandbox, "--brief")
            .hears(&format!("play again: Twenty One {table}."))
            .answers(MENU, &["a"])
            .hears(table)
            .answers(MENU, &["q"])
            .is_done();
    }
}

#[test]
fn the_histogram_is_ascii_only_on_a_terminal_that_needs_it() {
    let (sandbox, args) = (Sandbox::new(), "simulate west --games 100 --seed 1");
    for (term, bar) in [("xterm", "██"), ("vt100", "##")] {
        let mut simulate = command(&sandbox, BINARY, args);
        simulate.env("TERM", term);
        Pty::spawn(simulate, 80, 50).wait_for(bar);
    }
    let piped = sandbox.command(args).env("TERM", "vt100").output().unwrap();
    assert!(String::from_utf8(piped.stdout).unwrap().contains("██"));
}

#[test]
fn the_menu_and_the_help_tell_of_bots_names_and_turns() {
    Listener::at(&Sandbox::new(), "")
        .hears("--bot sheriff")
        .hears("--names Ann,Bo,Cy --take-turns")
        .answers(MENU, &["1"])
        .answers("Who is player 1? ", &["/help"])
        .hears("--bot sheriff")
        .answers("Who is player 1? ", &["/quit"])
        .is_done();
}

#[test]
fn an_arrow_key_is_no_part_of_a_name_and_namesakes_are_told() {
    Listener::at(&Sandbox::new(), "21")
        .answers("Who is player", &["Jon\x1b[D", "jon\x1bOD"])
        .hears("Jon and jon count as one player in the standings.")
        .answers("Player Jon (P)ass or (R)oll? ", &["/quit"])
        .is_done();
}

#[test]
fn the_last_die_is_taken_back_even_after_the_next_game_was_opened() {
    let sandbox = Sandbox::new();
    Listener::at(&sandbox, "west --names Ann,Bo --lives 1 --real-dice")
        .types_dice("3 3 4 1")
        .is_done();
    Listener::at(&sandbox, "").answers(MENU, &["a"]).types_dice("/quit").is_done();
    Listener::at(&sandbox, "")
        .answers(MENU, &["/undo"])
        .hears("Took back Bo's 1.")
        .types_dice("/quit")
        .is_done();
}

#[test]
fn both_dice_of_a_throw_go_on_one_line() {
    Listener::at(&Sandbox::new(), "west --names Ann,Bo --lives 1 --real-dice")
        .answers("first die (1-6)? ", &["34"])
        .hears("1 to 6 please, or both dice with a space between them")
        .answers("first die (1-6)? ", &["3 4 5", "3 4"])
        .hears("Ann threw 3 and 4")
        .answers("first die (1-6)? ", &["1"])
        .answers("second die (1-6)? ", &["2,2"])
        .hears("Invalid response")
        .types("2")
        .hears("Ann wins")
        .is_done();
}

#[test]
fn a_seed_that_was_drawn_is_told() {
    let sandbox = Sandbox::new();
    let mut listener = Listener::at(&sandbox, "west --players 2 --lives 1");
    listener.hears("The dice are those of seed ").hears("To see it again").is_done();
    let heard = String::from_utf8_lossy(&listener.pty.output);
    let seed = heard.split_once("seed ").unwrap().1.split('.').next().unwrap();
    let again = run(&format!("west --players 2 --lives 1 --seed {seed}"), "");
    assert_eq!(again.succeeds(), last_log(&sandbox));
}

#[test]
fn before_the_first_die_undo_takes_back_the_answer() {
    let sandbox = Sandbox::new();
    Listener::at(&sandbox, "21 --names Al,Bo --real-dice")
        .answers(PASS_OR_ROLL, &["p", "r"])
        .types_dice("/undo")
        .hears("Took back Bo's choice to roll.")
        .answers(PASS_OR_ROLL, &["/undo"])
        .hears("Took back Al's pass.")
        .answers(PASS_OR_ROLL, &["/quit"])
        .is_done();
    assert!(last_log(&sandbox).ends_with("Round 1:\n"));
}

#[test]
fn an_open_game_takes_a_new_name() {
    let sandbox = Sandbox::new();
    let mut listener = Listener::at(&sandbox, "west --names Cathrine,Bo --lives 1 --real-dice");
    listener.types_dice("6 6").hears("Bo (2), first die");
    sandbox.run("rename Cathrine Catherine", "").succeeds();
    listener.types("1 1").hears("Cathrine is now Catherine.").hears("Catherine wins").is_done();
    assert_eq!(sandbox.saved_games().len(), 1);
}

#[test]
fn a_brief_game_is_heard_once_and_resumes_with_where_it_stands() {
    let sandbox = Sandbox::new();
    let mut first = Listener::at(&sandbox, &format!("{THREE_FRIENDS} --brief --real-dice"));
    first.types_dice("6 6 1 2 3 4").hears("Round 1: 3 is lowest. Bo loses a life and has 5 left.");
    first.types_dice("5 5 3 /quit").is_done();
    assert!(!String::from_utf8_lossy(&first.pty.output).contains("Player 1"));

    let mut second = Listener::at(&sandbox, "resume --brief");
    second.types_dice("/quit").is_done();
    let opening = "Round 2. Lives: Ann has 6, Bo has 5 and Cy has 6. So far Ann scored 10. \
        Bo's first die is a 3.\r\n";
    assert!(second.pty.output.starts_with(opening.as_bytes()), "{}", second.pty.text());
}

#[test]
fn the_lists_fit_80_columns_at_a_terminal() {
    let sandbox = Sandbox::new();
    let long = "李".repeat(40);
    let file = format!("state/saloon/{}.json", "a-long-name-".repeat(5));
    sandbox.write("state/saloon/.keep", "");
    sandbox.run(&format!("west --names {long},Alexandra,Francisco --seed 1 --save {file}"), "");
    for (args, last_word) in [("games", ".json"), ("standings", "Francisco")] {
        let mut pty = Pty::spawn(command(&sandbox, BINARY, args), 200, 50);
        assert_eq!(pty.finish(), 0);
        let beyond: String = pty.terminal.screen().rows(80, 120).collect();
        assert!(pty.text().contains(last_word) && beyond.is_empty(), "{}", pty.text());
    }
}

#[test]
fn a_name_that_was_freed_belongs_to_whoever_takes_it_next() {
    let sandbox = Sandbox::new();
    let mut listener = Listener::at(&sandbox, "");
    listener.answers(MENU, &["1"]).types("Ann").types("Bo");
    (0..21).for_each(|_| _ = listener.types("r"));
    listener.hears("wins!").types("s").hears("Tonight");
    sandbox.run("rename Ann Annie", "").succeeds();
    listener.types("1").answers("Who is player", &["Ann", "Cy"]);
    listener.answers(PASS_OR_ROLL, &["p", "/quit"]).is_done();
    assert!(sandbox.run("games", "").succeeds().contains("Ann vs Cy"));
}

#[test]
fn a_correction_at_the_menu_keeps_the_result_until_it_is_whole() {
    let sandbox = Sandbox::new();
    let result = || sandbox.run("games --json", "").json()["games"][0].clone();
    Listener::at(&sandbox, "west --names Ann,Bo --lives 2 --real-dice")
        .types_dice("6 6 1 1 3 3 3 1")
        .is_done();
    let finished = result();
    let mut listener = Listener::at(&sandbox, "");
    listener.answers(MENU, &["/undo"]).hears("correction half done").hears("(1-6)?");
    assert_eq!(result(), finished);
    listener.types("4").hears("the game is not over after all.").hears("(1-6)?");
    assert_eq!(result()["result"], "left in round 3");
    listener.types("/undo").types_dice("/quit").hears("the game stays as it was").is_done();
    assert_eq!(result(), finished);
}

#[test]
fn friends_are_seated_from_the_menu_as_by_the_flag_and_a_pipe_still_needs_a_number() {
    let [typed, flagged] = [Sandbox::new(), Sandbox::new()];
    Listener::at(&typed, "west --seed 3 --brief")
        .answers("How many players?", &[&format!("Ann, {}", "x".repeat(65))])
        .hears("at most 64 characters")
        .answers("How many players?", &["Ann, Bo，Zoë,"])
        .hears("Wild, Wild, West! (Ann, Bo, Zoë)")
        .is_done();
    Listener::at(&flagged, "west --seed 3 --names Ann,Bo,Zoë").is_done();
    let [typed, flagged] = [typed, flagged].map(|sandbox| {
        let_years_pass(&sandbox);
        std::fs::read(&sandbox.saved_games()[0]).unwrap()
    });
    assert_eq!(typed, flagged);
    assert!(run("west", "Ann, Bo\n1\n").succeeds().contains("A number please"));
}

#[test]
fn two_names_for_one_seat_are_refused_beside_the_log_but_not_in_a_pipe() {
    let sandbox = Sandbox::new();
    Listener::at(&sandbox, "21")
        .answers("Who is player 1? ", &["Ann, Bo"])
        .hears("would split that name. One name, please.")
        .answers("Who is player 1? ", &["Ann and Bo"])
        .hears("One name, please.")
        .answers("Who is player", &["Ann", ""])
        .hears("Mary is unnamed, and not in the standings.")
        .answers(PASS_OR_ROLL, &["/quit"])
        .is_done();
    assert!(last_log(&sandbox).starts_with("Who is player 1? Ann\nWho is player 2? Mary\n"));
    assert!(run("21", "Ann, Bo and\t Cy\n").out.starts_with("Who is player 1? Ann, Bo and Cy\n"));
}

#[test]
fn a_listener_hears_once_who_is_new_and_is_pointed_to_the_mode_in_use() {
    let sandbox = Sandbox::new();
    let heard = |args: &str, dice| {
        let mut listener = Listener::at(&sandbox, &format!("{args} --brief"));
        listener.types_dice(dice).is_done();
        String::from_utf8(listener.pty.output).unwrap()
    };
    assert!(!heard("west --real-dice --names Ann,Bo", "1 /quit").contains("New to"));
    let second = heard("west --real-dice --names Ann,Boo", "/help 1 /quit");
    assert_eq!(second.matches("New to Saloon: Boo.").count(), 1, "{second}");
    assert!(second.contains("saloon 21 --brief") && !second.contains("--plain"), "{second}");
    assert!(second.ends_with(".json --brief\r\n"), "{second}");
    assert!(!heard("resume", "/quit").contains("New to"));
}

#[test]
fn the_odds_follow_each_die() {
    Listener::at(&Sandbox::new(), &format!("{THREE_FRIENDS} --lives 1 --real-dice"))
        .types_dice("1 1 6 6 /odds")
        .hears("Chances to win: Ann 0%, Bo 46% and Cy 43%. The chance that nobody wins is 11%.")
        .types_dice("3 /odds")
        .hears("Chances to win: Ann 0%, Bo 44% and Cy 44%. The chance that nobody wins is 11%.")
        .types_dice("/quit")
        .is_done();
}

/// Dates all the saved games back to 1970.
fn let_years_pass(sandbox: &Sandbox) {
    for file in sandbox.saved_games() {
        set_time(&file, Timestamp::UNIX_EPOCH + SignedDuration::from_hours(12));
    }
}

#[test]
fn the_standings_open_with_the_champion_and_name_everyone_of_tonight_once() {
    let sandbox = Sandbox::new();
    sandbox.write("state/saloon/.keep", "");
    let play = |game: &str, file: &str, dice: &str| {
        let game = format!("{game} --real-dice --save state/saloon/{file}.json");
        sandbox.run(&game, dice).succeeds();
    };
    play("west --lives 1 --names Old,Al", "a", "6 6\n1 1\n");
    play("west --lives 1 --names Old,Al", "b", "5 5\n1 1\n");
    let_years_pass(&sandbox);
    let mut listener = Listener::at(&sandbox, "");
    let morning_after = sandbox.run("standings --brief", "").succeeds();
    assert!(morning_after.starts_with("Champion of January 1, 1970: Old, with 4 points.\nOld is 1st with 4 points, and won 2 of 2."));
    listener.answers(MENU, &["s"]).hears(&format!("s\n{morning_after}"));
    assert_eq!(sandbox.run("--brief standings", "").succeeds(), morning_after);
    assert!(sandbox.run("standings --brief --tonight", "").out.starts_with("Tonight: nobody"));

    let party = "west --lives 1 --names Al,B,C,D,E,F,G,H,I,J,K,L,M,Zed";
    play(party, "c", &format!("6 6\n{}", "1 1\n".repeat(13)));
    play("21 --target 7 --passes 0 --names Al,B", "d", "6\n1\n6\n");
    listener
        .answers(MENU, &["s"])
        .hears("s\nTonight's champion: Al, with 26 points.\nAl is 1st with 26 points, and won 1 of 2.\nB is 2nd")
        .hears(
            "Zed is 3rd with 0 points, and won 0 of 1.\nAll-time champion: Al, with 26 points.\nA point per").hears("For all the records, game by game, run: saloon standings\nWhich game",
        )
        .types("q")
        .is_done();
}

#[test]
fn the_menu_says_when_the_game_to_continue_was_unless_it_is_tonights() {
    let sandbox = Sandbox::new();
    let game = "west --names Ann,Bo --lives 1 --real-dice";
    Listener::at(&sandbox, game).types_dice("6 /quit").is_done();
    let_years_pass(&sandbox);
    Listener::at(&sandbox, "").hears("left in round 1 in January 1970.\n").types("q").is_done();

    // A finished game links the one before it to the evening.
    let date =
        |file: &Path, hours| set_time(file, Timestamp::now() - SignedDuration::from_hours(hours));
    date(&sandbox.saved_games()[0], 8);
    sandbox.run(&format!("{game} --save state/saloon/won.json"), "6 6\n1 1\n").succeeds();
    date(&sandbox.path("state/saloon/won.json"), 4);
    Listener::at(&sandbox, "").hears("left in round 1.\n").types("q").is_done();
}

#[test]
fn and_and_a_tab_part_names_as_a_comma_does() {
    let sandbox = Sandbox::new();
    let mut listener = Listener::at(&sandbox, "west --brief");
    listener.answers("How many players?", &["Ida\tMax and Uma"]).hears("(Ida, Max, Uma)").is_done();
    for (game, table) in [("west", "(Ida, Uma)"), ("21", "(Ida vs Uma)")] {
        let output =
            sandbox.command(&format!("{game} --brief --names")).arg("Ida and Uma").output();
        assert!(String::from_utf8(output.unwrap().stdout).unwrap().contains(table));
    }
}

#[test]
fn every_way_out_of_a_half_done_correction_says_that_the_game_stays() {
    let sandbox = Sandbox::new();
    Listener::at(&sandbox, "west --names Ann,Bo --lives 1 --real-dice")
        .types_dice("3 3 4 1")
        .is_done();
    let_years_pass(&sandbox);
    for (keys, status) in [("/quit\n", 0), ("\x04", 1), ("\x03", 130)] {
        let mut listener = Listener::at(&sandbox, "");
        listener.answers(MENU, &["/undo 3"]).hears("Not saved: correction half done.");
        listener.types_dice("1").hears("Bo (2), first die").pty.send(keys);
        listener.hears("saloon: the correction was left half done, so the game stays as it was");
        assert_eq!(listener.pty.finish(), status);
        assert!(sandbox.run("games", "").succeeds().contains("Ann won"));
    }
}

#[test]
fn the_menu_changes_who_is_at_the_table_and_keeps_the_rest() {
    let sandbox = Sandbox::new();
    Listener::at(&sandbox, "")
        .hears("--real-dice")
        .answers(MENU, &["t"])
        .hears("No game of Wild West has been played yet.")
        .types("q")
        .is_done();
    Listener::at(&sandbox, &format!("{THREE_FRIENDS} --lives 1 --scoring product --real-dice"))
        .types_dice("6 6 1 1 1 1")
        .hears("To play again, run saloon --plain and type a, or t to change the table first.")
        .is_done();
    Listener::at(&sandbox, "")
        .hears("Type t to change")
        .answers(MENU, &["t"])
        .answers("Who joins? ", &[&format!("Dee\tann, {}, dee", "x".repeat(65))])
        .hears("Dee joined.\nNew to Saloon: Dee.\nann is at the table already.\nxxx")
        .hears("at most 64 characters.\ndee is at the table already.\nType /help")
        .answers("Who joins? ", &["Eve"])
        .answers("Eve joined.\nNew to Saloon: Eve.\nWho leaves? ", &["bo and Evie"])
        .hears("bo left.\nEvie is not at the table.\n")
        .answers("Who leaves? ", &["Eve"])
        .hears("Eve left.\n")
        .types_dice("1 1 1 1 5 5")
        .hears("Dee threw 5 and 5, and scores 25.")
        .hears("Type a to play again: Wild, Wild, West! (Ann, Cy, Dee).")
        .answers(MENU, &["1"])
        .answers("Who is player", &["Ann", "Cy"])
        .answers(PASS_OR_ROLL, &["p", "/quit"])
        .is_done();
    Listener::at(&sandbox, "")
        .hears("Type a to play again: Twenty One (Cy vs Ann).")
        .hears("Type t to change the table of Wild West, and play: Ann, Cy, Dee.")
        .answers(MENU, &["t"])
        .answers("Who ", &["", ""])
        .answers("Ann (1), first die", &["/quit"])
        .is_done();
    Listener::at(&sandbox, "")
        .answers(MENU, &["t"])
        .answers("Who ", &["", "Ann, Cy, Dee"])
        .hears("Ann and Cy left.\nDee cannot leave, since nobody would be left.")
        .answers("Who leaves? ", &["/quit"])
        .is_done();
}

#[test]
fn two_who_join_unnamed_seats_add_two() {
    for (seats, answers) in [(2, &["Ann, Bo"][..]), (3, &["Ann, Bo"]), (3, &["Ann, ann", "Bo"])] {
        let sandbox = Sandbox::new();
        Listener::at(&sandbox, &format!("west --players {seats} --lives 1 --seed 1")).is_done();
        Listener::at(&sandbox, "")
            .answers(MENU, &["t"])
            .answers("Who joins? ", answers)
            .answers("Who leaves? ", &[""])
            .answers(MENU, &["q"])
            .is_done();
        let log = last_log(&sandbox);
        assert!(log.starts_with(&format!("How many players? {}\n", seats + 2)), "{answers:?}");
    }
}

#[test]
fn who_is_new_is_told_once_while_a_slip_can_still_be_taken_back() {
    let sandbox = Sandbox::new();
    Listener::at(&sandbox, "west --names Catherine,Al --lives 1 --seed 1").is_done();
    Listener::at(&sandbox, "west --names Al,Bo --lives 1 --real-dice")
        .types_dice("/quit")
        .is_done();
    let mut listener = Listener::at(&sandbox, "");
    listener
        .answers(MENU, &["t"])
        .answers("Who joins? ", &["Cathrine, catherine and Dee"])
        .hears(
            "Cathrine, catherine and Dee joined.\nNew to Saloon: Cathrine and Dee.\nWho leaves? ",
        )
        .types("Cathrine")
        // Bo's first game had not begun.
        .hears("New to Saloon: Bo.\n")
        .types_dice("/quit")
        .is_done();
    assert_eq!(listener.all_heard().matches("New to").count(), 2, "{}", listener.all_heard());
}

#[test]
fn a_match_goes_on_from_one_command_to_the_next_and_into_the_full_screen() {
    let sandbox = Sandbox::new();
    let duel = "21 --target 7 --passes 0 --real-dice --names";
    for players in ["Al,Bo", "Bo,Al", "Al,Bo"] {
        Listener::at(&sandbox, &format!("{duel} {players}")).types_dice("1 6 1 6").is_done();
    }
    let mut pty = start(&sandbox, &format!("{duel} Bo,Al --save away.json"), "Bo 1 - 2 Al");
    pty.send("1616");
    pty.wait_for("Bo wins!");
    pty.send("n");
    pty.wait_for("Al 2 - 2 Bo");
    pty.send("1616");
    pty.wait_for("Al wins!");
    pty.send("n");
    pty.wait_for("Bo 2 - 3 Al");
    pty.send("q");
    assert_eq!(pty.finish(), 0);
}

#[test]
fn the_setup_of_the_next_command_swaps_the_seats() {
    let sandbox = Sandbox::new();
    let duel = "21 --target 7 --passes 0 --real-dice --names Al,Bo";
    Listener::at(&sandbox, duel).types_dice("1 6 1 6").is_done();
    let mut pty = start(&sandbox, "21", "Player 1  [ Bo");
    pty.send("\r\r");
    pty.wait_for("Bo 0 - 1 Al");
    pty.send("q");
    assert_eq!(pty.finish(), 0);
}

#[test]
fn a_duel_that_is_resumed_has_tonights_score_and_opening_it_writes_nothing() {
    let sandbox = Sandbox::new();
    let duel = "21 --target 7 --passes 0 --real-dice --names Al,Bo";
    Listener::at(&sandbox, duel).types_dice("1 /quit").is_done();
    let left = sandbox.saved_games().remove(0);
    let before = std::fs::read(&left).unwrap();
    for _ in 0..2 {
        Listener::at(&sandbox, duel).types_dice("1 6 1 6").is_done();
    }
    let mut pty = start(&sandbox, "resume", "Al 2 - 0 Bo");
    pty.send("q");
    assert_eq!((pty.finish(), std::fs::read(&left).unwrap()), (0, before));

    let mut pty = start(&sandbox, "resume", "Al 2 - 0 Bo");
    pty.send("516");
    pty.wait_for("Al 3 - 0 Bo");
    pty.send("n");
    pty.wait_for("Bo 0 - 3 Al");
    pty.send("q");
    assert_eq!(pty.finish(), 0);
}

#[test]
fn the_chance_to_lose_a_life_follows_the_first_die_too() {
    Listener::at(&Sandbox::new(), "west --players 10 --real-dice")
        .types_dice("4 4")
        .hears("Player 2, your throw. 9 or more is safe. Your chance to lose a life is 15%.")
        .types_dice("1")
        .hears("No throw is safe. Your chance to lose a life is 44%.")
        .types_dice("/quit")
        .is_done();
}

#[test]
fn a_first_die_that_no_second_can_spoil_is_already_safe() {
    Listener::at(&Sandbox::new(), &format!("{THREE_FRIENDS} --real-dice"))
        .types_dice("1 2 3")
        .hears("3\nAlready safe.\nRound 1, Bo (2), second die")
        .types("1")
        .types_dice("2")
        .hears("4 or more is safe. Your chance to lose a life is 17%.")
        .types_dice("/quit")
        .is_done();
}

#[test]
fn a_listener_hears_of_wins_alone_and_of_no_points_after_practice() {
    let sandbox = Sandbox::new();
    let alone = "west --lives 1 --real-dice --players 2 --names Sam";
    Listener::at(&sandbox, alone)
        .types_dice("6 6 1 1")
        .hears("Places: Sam 1st and Player 2 2nd.\nSam leads tonight with 1 win.\n")
        .is_done();
    assert_eq!(
        sandbox.run("standings --brief", "").succeeds(),
        "Tonight's champion: Sam, with 1 win.\nSam is 1st, and won 1 of 1.\n\
         All-time champion: Sam, with 1 win.\n\
         For all the records, game by game, run: saloon standings\n"
    );
    assert_eq!(sandbox.run("standings --json", "").json()["overall"][0]["points"], 0);
    Listener::at(&sandbox, "west --lives 1 --real-dice --names Ann,Bo")
        .types_dice("6 6 1 1")
        .is_done();
    Listener::at(&sandbox, alone)
        .types_dice("5 5 1 1")
        .hears("Places: Sam 1st and Player 2 2nd.\nIf the last die")
        .is_done();
    Listener::at(&sandbox, "")
        .answers(MENU, &["s"])
        .hears(
            "Sam is 2nd with 0 points, and won 2 of 2.\nNo points for wins in practice: 2 by Sam.",
        )
        .types("q")
        .is_done();
    let report = sandbox.run("standings", "").succeeds();
    assert!(report.contains("\n\nNo points for wins in practice: 2 by Sam.\n\n"), "{report}");
}

#[test]
fn a_list_that_is_refused_for_the_number_is_told_why() {
    Listener::at(&Sandbox::new(), "west")
        .answers("How many players? ", &["Quiz Kids, 3 Amigos"])
        .hears("A number please\n\"3 Amigos\" begins with a number. ")
        .hears("Type a number alone, or give the list to --names.\n")
        .answers("How many players? ", &["/quit"])
        .is_done();
}

#[test]
fn one_name_for_the_number_gets_a_hint_beside_the_log() {
    let sandbox = Sandbox::new();
    Listener::at(&sandbox, "west --real-dice")
        .answers("How many players? ", &["Sam"])
        .hears("A number please\nType a number, or names with commas between them. To play alone")
        .answers("How many players? ", &["4"])
        .types_dice("/quit")
        .is_done();
    let piped = run("west --real-dice", "Sam\n4\n");
    assert_eq!(last_log(&sandbox), piped.out);
    assert!(!piped.err.contains("commas"), "{}", piped.err);
}
