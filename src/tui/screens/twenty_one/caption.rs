//! What is going on in Twenty One, in words.

use ratatui::prelude::*;

use super::{Beat, TwentyOne};
use crate::Seat;
use crate::rules::twenty_one::Event;
use crate::session::{Need, Outcome};
use crate::text::percent;
use crate::transcript::{Line as LogLine, Question, Refusal};
use crate::tui::paint::palette::{GOLD, RED};
use crate::tui::screens::{Shared, playback::Game};
use crate::tui::widgets::{Caption, text};

impl TwentyOne {
    pub(super) fn caption(&self, shared: &Shared) -> Vec<Span<'static>> {
        let (position, record) = (self.position(), self.session.record());
        let (mover, other) = (position.mover, position.mover.opponent());
        let name = |seat: Seat| text::shorten(record.name(seat).as_str(), Caption::NAME_WIDTH);
        let of = |seat: Seat, words: String| words.fg(self.roster.colour(seat)).bold();
        let headline = match (self.beat, self.outcome()) {
            (_, Some(Outcome::OutOfDice)) => {
                return vec![
                    "The dice from --dice ran out".fg(RED).bold(),
                    "The game cannot go on".into(),
                ];
            }
            (_, Some(_)) => {
                let verdict = format!("★ {} wins! ★", record.name(mover)).fg(GOLD).bold();
                return [verdict]
                    .into_iter()
                    .chain(shared.folder.tonights_score(&self.record()).map(Span::from))
                    .collect();
            }
            (Beat::Bust, _) => {
                let bust = format!("{} busts with {}!", name(other), position.hand(other).total);
                return vec![
                    bust.fg(RED).bold(),
                    format!("The first to {} loses", record.rules.target()).into(),
                ];
            }
            (Beat::Over, _) => return vec!["The saved game ends here".into()],
            (Beat::Moved, _) => {
                return vec![of(
                    other,
                    match self.moves().last().and_then(|last| last.die) {
                        Some(die) => format!("{} rolled a {die}", name(other)),
                        None => format!("{} passes", name(other)),
                    },
                )];
            }
            (Beat::Asking(Need::Answer), _) => {
                Question::PassOrRoll(name(mover).parse().unwrap_or_default()).to_string()
            }
            (Beat::Asking(Need::Die), _) => format!("Throw for {}, and type the die", name(mover)),
            (Beat::Throwing, _) => format!("{} rolls…", name(mover)),
            (Beat::Thinking, _) if self.playback.is_paused => format!("{} is next", name(mover)),
            (Beat::Thinking, _) if position.hand(mover).passes == 0 => {
                format!("{} has no pass left…", name(mover))
            }
            (Beat::Thinking, _) => format!("{} is thinking…", name(mover)),
        };
        vec![of(mover, headline), self.risk(shared)]
    }

    /// What a roll might do to the mover, unless their last answer needs mending first.
    fn risk(&self, shared: &Shared) -> Span<'static> {
        if self.session.log()[self.log_length() - 1].line
            == LogLine::TwentyOne(Event::AnswerRefused)
        {
            return Refusal::NotAChoice.to_string().fg(RED).bold();
        }
        let (position, rules) = (self.position(), self.session.record().rules);
        let total = position.hand(position.mover).total;
        let chance = if shared.show_odds {
            format!(": {}", percent(rules.bust_chance(total), 0))
        } else {
            String::new()
        };
        match rules.target() - total {
            1 => "Any roll busts".into(),
            6 => format!("A 6 busts{chance}").into(),
            short @ 2..6 => format!("A {short} or more busts{chance}").into(),
            _ => "No roll can bust yet".into(),
        }
    }
}
