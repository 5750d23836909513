//! Games in words and by name, for someone who cannot glance at a table of numbers.

use super::telling::Telling;
use crate::{
    Seat, Throw,
    odds::{
        self,
        twenty_one::Solution,
        wild_west::{Chances, Problem},
    },
    recap,
    rules::{twenty_one::Hand, wild_west::Stakes},
    session::{
        Award, Move, Need, Session, TwentyOneSession, TwentyOneSettings, WildWestSession,
        WildWestSettings,
    },
    standings::Measure,
    text::words::{counted, grouped, listed, percent},
};

/// Nobody can follow a longer list by ear.
pub const MOST_LISTED: usize = 12;

/// Where the game stands.
pub fn position(session: &Session, telling: Telling) -> String {
    match session {
        Session::TwentyOne(game) => {
            let [first, second] = Seat::BOTH.map(|seat| {
                let hand = game.position().hand(seat);
                let passes = counted(hand.passes.into(), "pass", "passes");
                format!("{} is on {} with {passes}.", game.settings().name(seat), hand.total)
            });
            format!("Round {}. {first} {second}", game.moves().len() / 2 + 1)
        }
        Session::WildWest(game) => {
            let settings = game.settings();
            let round = game.round_so_far();
            let lives = round.throwers.iter().map(|&seat| {
                format!("{} has {}", settings.title(seat), game.history().lives(seat, round.number))
            });
            let scores = round.throwers.iter().map_while(|&seat| {
                Some(format!("{} scored {}", settings.title(seat), round.score(seat)?))
            });
            let mut words =
                format!("Round {}. Lives: {}.", round.number, listed(lives, MOST_LISTED));
            if round.thrown > 0 {
                words += &format!(" So far {}.", listed(scores, MOST_LISTED));
            }
            if let (Some(seat), Some(die), Telling::Brief) =
                (game.thrower(), game.half_a_throw(), telling)
            {
                words += &format!(" {}'s first die is a {die}.", settings.title(seat));
            }
            words
        }
    }
}

pub fn odds(session: &Session) -> String {
    match session {
        Session::TwentyOne(game) => twenty_one_odds(game),
        Session::WildWest(game) => wild_west_odds(game),
    }
}

fn twenty_one_odds(game: &TwentyOneSession) -> String {
    let settings = game.settings();
    let name = game.mover_name();
    let position = game.position();
    let solution = Solution::new(settings.problem());
    let wins = |chances: [f64; 2]| percent(chances[position.mover.index()], 1);
    let bust = percent(settings.rules.bust_chance(position.hand(position.mover).total), 0);
    let roll = wins(solution.after_roll(position));
    match solution.after_pass(position) {
        Some(pass) if game.need() == Some(Need::Answer) => format!(
            "{name}'s chance to win is {roll} after a roll and {} after a pass. \
             The chance to bust is {bust}.\n{}",
            wins(pass),
            recap::verdict(&settings.shown_names(), position, &solution)
        ),
        _ => format!("{name}'s chance to win is {roll}. The chance to bust is {bust}."),
    }
}

fn wild_west_odds(game: &WildWestSession) -> String {
    let settings = game.settings();
    let history = game.history();
    let round = game.round_so_far();
    let solution = match Problem::new(*history.census(round.number - 1), settings.rules.scoring()) {
        Ok(problem) => odds::wild_west::Solution::new(problem),
        Err(too_large) => return format!("For now, {too_large}."),
    };
    let Chances { win, nobody } = solution.chances(&round.contenders(), game.half_a_throw());
    let chances = round.throwers.iter().zip(win);
    let chances =
        chances.map(|(&seat, chance)| format!("{} {}", settings.title(seat), percent(chance, 0)));
    format!(
        "Chances to win: {}. The chance that nobody wins is {}.",
        listed(chances, MOST_LISTED),
        percent(nobody, 0)
    )
}

/// All that has happened after so many moves: a line for each turn of Twenty One, or for each whole
/// round of Wild West.
pub fn since(session: &Session, moves: usize) -> Box<dyn Iterator<Item = String> + '_> {
    match session {
        Session::TwentyOne(game) => Box::new(
            game.moves().iter().skip(moves).map(|turn| pass_or_roll(game.settings(), turn)),
        ),
        Session::WildWest(game) => {
            let rounds = session.round_of(moves + 1)..=game.record().rounds;
            Box::new(rounds.map(|round| whole_round(game, round)))
        }
    }
}

fn pass_or_roll(settings: &TwentyOneSettings, turn: &Move) -> String {
    let name = settings.name(turn.before.mover);
    let Hand { total, passes } = turn.after.hand(turn.before.mover);
    match turn.die {
        None => {
            format!("{name} passes, and has {} left.", counted(passes.into(), "pass", "passes"))
        }
        Some(die) if settings.rules.is_bust(total) => {
            format!("{name} rolls a {die}, and busts with {total}.")
        }
        Some(die) => format!("{name} rolls a {die}, and is on {total}."),
    }
}

fn whole_round(game: &WildWestSession, round: usize) -> String {
    let lowest = game.history().lowest_score(round);
    format!("Round {round}: {lowest} is lowest. {}", losses(game, round).join(" "))
}

/// Who has won, where the log does not say it by name, and Twenty One's recap.
pub fn the_end(
    session: &Session,
    winner: Seat,
    telling: Telling,
    is_last_roll_told: bool,
) -> String {
    match session {
        Session::TwentyOne(game) => {
            let settings = game.settings();
            let solution = Solution::new(settings.problem());
            let mut remarks =
                recap::remarks(settings, game.moves(), &solution, |_| true).into_iter();
            let mut lines = Vec::new();
            if telling == Telling::Brief {
                lines.extend(remarks.next().and_then(|deciding| {
                    if is_last_roll_told { deciding.cost } else { Some(deciding.to_string()) }
                }));
                lines.push(format!("{} wins.", settings.name(winner)));
            }
            lines.extend(remarks.map(|remark| remark.to_string()));
            lines.join("\n")
        }
        Session::WildWest(game) => {
            let lives = game.history().lives(winner, game.record().rounds);
            let lives = counted(lives.into(), "life", "lives");
            format!("{} wins, with {lives} left.", game.settings().title(winner))
        }
    }
}

/// Calls on the next player of Wild West, with what they need.
pub fn turn(game: &WildWestSession) -> String {
    let name = game.settings().title(game.thrower().unwrap_or(Seat::FIRST));
    format!("{name}, your throw. {}", stakes(game).unwrap_or("You set the score to beat.".into()))
}

/// What the next throw may do to its player, once there is a score to beat.
pub fn stakes(game: &WildWestSession) -> Option<String> {
    let stakes = game.round_so_far().stakes(game.half_a_throw())?;
    let Stakes::AtRisk { safe_score, chance_to_lose } = stakes else {
        return Some("Already safe.".into());
    };
    let safe = safe_score.map_or("No throw".into(), |score| format!("{score} or more"));
    Some(format!("{safe} is safe. Your chance to lose a life is {}.", percent(chance_to_lose, 0)))
}

pub fn die_request(game: &WildWestSession) -> String {
    let record = game.record();
    let seat = game.thrower().unwrap_or(Seat::FIRST);
    let name = record.settings.name(seat);
    let player = name.map_or(format!("Player {seat}"), |name| format!("{name} ({seat})"));
    format!("Round {}, {player}, {} die", record.rounds + 1, game.first_or_second())
}

pub fn throw(settings: &WildWestSettings, (seat, throw): (Seat, Throw)) -> String {
    let [first, second] = throw.dice();
    let score = settings.rules.scoring().score(throw);
    format!("{} threw {first} and {second}, and scores {score}.", settings.title(seat))
}

/// Who lost a life in a round. In a crowd, those without a name are only counted.
pub fn losses(game: &WildWestSession, round: usize) -> Vec<String> {
    let settings = game.settings();
    let history = game.history();
    let is_crowd = history.losers(round).len() > MOST_LISTED;
    let (told, others): (Vec<Seat>, Vec<Seat>) =
        history.losers(round).iter().partition(|&&seat| !is_crowd || settings.name(seat).is_some());
    let loss = |&seat: &Seat| match history.lives(seat, round) {
        0 => format!("{} loses a life and is out.", settings.title(seat)),
        lives => format!("{} loses a life and has {lives} left.", settings.title(seat)),
    };
    let mut lines: Vec<String> = told.iter().map(loss).collect();
    if !others.is_empty() {
        let out = others.iter().filter(|&&seat| history.lives(seat, round) == 0).count();
        let players = counted(others.len(), "unnamed player loses", "unnamed players lose");
        lines.push(format!("{players} a life, which puts {} out.", grouped(out)));
    }
    lines
}

/// Where each player of Wild West came, with their points. In a crowd, only those with a
/// name are told. However long that list is, a listener is waiting for their own.
pub fn places(session: &Session, award: &Award) -> Option<String> {
    let Session::WildWest(game) = session else { return None };
    let settings = game.settings();
    let seats = (0..game.history().seats()).map(Seat::at);
    let is_crowd = seats.len() > MOST_LISTED;
    let mut told: Vec<Seat> =
        seats.filter(|&seat| !is_crowd || settings.name(seat).is_some()).collect();
    told.sort_by_key(|&seat| session.place(seat));
    let words = |&seat: &Seat| {
        let place = session.ordinal_place(seat).unwrap_or("last to fall".into());
        let points =
            award.points(seat).map(|points| format!(" with {}", Measure::Points.in_words(points)));
        format!("{} {place}{}", settings.title(seat), points.unwrap_or_default())
    };
    let has_places = game.record().rounds > 0 && !told.is_empty();
    has_places.then(|| format!("Places: {}.", listed(told.iter().map(words), usize::MAX)))
}
