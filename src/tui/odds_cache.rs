//! The odds that have been solved so far. Screens look here, and never wait for a solver.

use crate::{
    odds::{twenty_one, wild_west},
    rules::wild_west::Rules,
    simulate::GameLength,
};

/// A problem of either game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AnyProblem {
    TwentyOne(twenty_one::Problem),
    WildWest(wild_west::Problem),
    /// How long Wild West takes with so many players.
    Length(usize, Rules),
}

impl AnyProblem {
    pub fn solve(self) -> AnySolution {
        match self {
            Self::TwentyOne(problem) => AnySolution::TwentyOne(twenty_one::Solution::new(problem)),
            Self::WildWest(problem) => {
                AnySolution::WildWest(wild_west::Solution::new(problem).into())
            }
            Self::Length(players, rules) => {
                AnySolution::Length(self, GameLength::estimate(players, rules))
            }
        }
    }
}

pub enum AnySolution {
    TwentyOne(twenty_one::Solution),
    WildWest(Box<wild_west::Solution>),
    Length(AnyProblem, GameLength),
}

impl AnySolution {
    fn answers(&self, problem: AnyProblem) -> bool {
        match (self, problem) {
            (Self::TwentyOne(solution), AnyProblem::TwentyOne(problem)) => {
                solution.problem() == problem
            }
            (Self::WildWest(solution), AnyProblem::WildWest(problem)) => solution.covers(problem),
            (Self::Length(solved, _), _) => *solved == problem,
            _ => false,
        }
    }
}

/// Holds the latest solution, which covers all the rest of the game that asked for it.
#[derive(Default)]
pub struct OddsCache {
    latest: Option<AnySolution>,
    asked_for: Option<AnyProblem>,
}

impl OddsCache {
    /// A solution that comes too late must not push out the one in use.
    pub fn learn(&mut self, solution: AnySolution) {
        if self.asked_for.is_some_and(|problem| solution.answers(problem)) {
            self.latest = Some(solution);
        }
    }

    /// Marks a problem as the one that is wanted. `false` if it is solved, or on its way already.
    pub fn claim(&mut self, problem: AnyProblem) -> bool {
        let is_new = self.asked_for.replace(problem) != Some(problem);
        is_new && !self.latest.as_ref().is_some_and(|solution| solution.answers(problem))
    }

    pub fn twenty_one(&self, problem: twenty_one::Problem) -> Option<&twenty_one::Solution> {
        match &self.latest {
            Some(AnySolution::TwentyOne(solution)) if solution.problem() == problem => {
                Some(solution)
            }
            _ => None,
        }
    }

    pub fn length(&self, problem: AnyProblem) -> Option<GameLength> {
        match self.latest {
            Some(AnySolution::Length(solved, length)) if solved == problem => Some(length),
            _ => None,
        }
    }

    pub fn wild_west(&self, problem: wild_west::Problem) -> Option<&wild_west::Solution> {
        match &self.latest {
            Some(AnySolution::WildWest(solution)) if solution.covers(problem) => Some(solution),
            _ => None,
        }
    }
}
