//! The odds that have been solved so far. Screens look here, and never wait for a solver.

use crate::odds::{twenty_one, wild_west};
use crate::rules::wild_west::{Census, Scoring};

#[derive(Clone, Copy, Debug)]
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

#[derive(Debug)]
pub enum Solution {
    TwentyOne(twenty_one::Solution),
    WildWest(wild_west::Solution),
}

/// Holds the latest solution, which covers all the rest of the game that asked for it.
#[derive(Default)]
pub struct OddsCache {
    latest: Option<Solution>,
    /// It stays set if the solver could not start, so that this is not tried at every tick.
    pub is_solving: bool,
}

impl OddsCache {
    pub fn learn(&mut self, solution: Solution) {
        *self = Self { latest: Some(solution), is_solving: false };
    }

    pub fn twenty_one(&self, problem: twenty_one::Problem) -> Option<&twenty_one::Solution> {
        match &self.latest {
            Some(Solution::TwentyOne(solution)) if solution.problem() == problem => Some(solution),
            _ => None,
        }
    }

    pub fn wild_west(&self, census: &Census, scoring: Scoring) -> Option<wild_west::Odds<'_>> {
        match &self.latest {
            Some(Solution::WildWest(solution)) => solution.odds_of(census, scoring),
            _ => None,
        }
    }
}
