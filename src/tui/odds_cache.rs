//! The odds that have been solved so far. Screens look here, and never wait for a solver.

use crate::odds::{twenty_one, wild_west};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Problem {
    TwentyOne(twenty_one::Problem),
    WildWest(wild_west::Problem),
}

impl Problem {
    pub fn solve(self) -> Solution {
        match self {
            Self::TwentyOne(problem) => Solution::TwentyOne(twenty_one::Solution::new(problem)),
            Self::WildWest(problem) => Solution::WildWest(wild_west::Solution::new(problem)),
        }
    }
}

pub enum Solution {
    TwentyOne(twenty_one::Solution),
    WildWest(wild_west::Solution),
}

/// Holds the latest solution, which covers all the rest of the game that asked for it.
#[derive(Default)]
pub struct OddsCache {
    latest: Option<Solution>,
    asked_for: Option<Problem>,
}

impl OddsCache {
    pub fn learn(&mut self, solution: Solution) {
        self.latest = Some(solution);
    }

    /// Marks a problem as on its way. `false` if it was so already, or is solved.
    pub fn claim(&mut self, problem: Problem) -> bool {
        let is_solved = match problem {
            Problem::TwentyOne(problem) => self.twenty_one(problem).is_some(),
            Problem::WildWest(problem) => self.wild_west(problem).is_some(),
        };
        !is_solved && self.asked_for.replace(problem) != Some(problem)
    }

    pub fn twenty_one(&self, problem: twenty_one::Problem) -> Option<&twenty_one::Solution> {
        match &self.latest {
            Some(Solution::TwentyOne(solution)) if solution.problem() == problem => Some(solution),
            _ => None,
        }
    }

    pub fn wild_west(&self, problem: wild_west::Problem) -> Option<wild_west::Odds<'_>> {
        match &self.latest {
            Some(Solution::WildWest(solution)) => solution.odds_of(problem),
            _ => None,
        }
    }
}
