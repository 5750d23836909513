//! The invariants of the rules, and the dice that each seed is promised.

use proptest::{prelude::*, test_runner::RngSeed};
use saloon::{
    Dice, Die, Throw,
    twenty_one::{self, Event},
    wild_west::{self, Ending, Scoring},
};

use crate::assignment::Script;

fn rolls(seed: u64, count: usize) -> Vec<u8> {
    let mut dice = Dice::from_seed(seed);
    (0..count).map(|_| dice.roll().pips()).collect()
}

#[test]
fn the_dice_of_a_seed_never_change() {
    let digits = |seed| rolls(seed, 50).iter().map(u8::to_string).collect::<String>();
    assert_eq!(digits(0), "26514632562516414421323254325423435455143242316513");
    assert_eq!(digits(u64::MAX), "31223434223342363125636334114325256213555434631256");
    // Far enough in to have met draws that are rejected.
    let weighted: u64 = rolls(4821, 100_000)
        .into_iter()
        .zip(1..)
        .map(|(pips, place)| u64::from(pips) * place)
        .sum();
    assert_eq!(weighted, 17_534_149_581);
}

#[test]
fn each_pair_of_neighbouring_dice_is_equally_likely() {
    let mut counts = [0.0_f64; 36];
    for pair in rolls(1, 720_001)[1..].chunks(2) {
        counts[usize::from((pair[0] - 1) * 6 + pair[1] - 1)] += 1.0;
    }
    let chi_squared: f64 = counts.iter().map(|count| (count - 10_000.0).powi(2) / 10_000.0).sum();
    // Fair dice stay below this 999 times in 1,000.
    assert!(chi_squared < 66.6, "{chi_squared}");
}

#[test]
fn each_scoring_follows_its_table() {
    let scores = |first, second| {
        let throw = Throw::new(Die::new(first).unwrap(), Die::new(second).unwrap());
        [Scoring::Sum, Scoring::Product, Scoring::Mexico].map(|scoring| scoring.score(throw))
    };
    assert_eq!([scores(1, 2), scores(2, 1)], [[3, 2, 1000]; 2]);
    assert_eq!([scores(4, 4), scores(3, 5)], [[8, 16, 400], [8, 15, 53]]);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(21), failure_persistence: None, ..Default::default() })]

    #[test]
    fn a_throw_is_two_rolls(seed: u64, throws in prop::collection::vec(any::<bool>(), 0..80)) {
        let mut dice = Dice::from_seed(seed);
        let mixed = throws.into_iter().flat_map(|throw| if throw { dice.throw().dice().to_vec() } else { vec![dice.roll()] });
        let mixed: Vec<u8> = mixed.map(Die::pips).collect();
        prop_assert_eq!(rolls(seed, mixed.len()), mixed);
    }

    #[test]
    fn twenty_one_ends_at_the_first_bust(seed: u64, target in 7..=100_u8, passes in 0..=9_u8, answers in "[PpRrx]{0,60}") {
        let mut table = Script::new(&(answers + &"R".repeat(200)), &rolls(seed, 200));
        let winner = table.play(twenty_one::Rules::new(target, passes).unwrap()).unwrap();
        let (mut hands, mut turn) = ([twenty_one::Hand { total: 0, passes }; 2], 0);
        for event in &table.events {
            let is_over = hands.iter().any(|hand| hand.total >= target);
            match event {
                Event::Answered(..) => prop_assert!(hands[turn].passes > 0 && !is_over),
                Event::Passed(_) => (hands[turn].passes, turn) = (hands[turn].passes - 1, 1 - turn),
                Event::Rolled(die) if !is_over => (hands[turn].total, turn) = (hands[turn].total + die.pips(), 1 - turn),
                Event::Status(seat, _, hand) => prop_assert_eq!(*hand, hands[seat.index()]),
                event => prop_assert_eq!(matches!(event, Event::Won(..)), is_over),
            }
        }
        prop_assert!(hands[winner.index()].total < target && hands[1 - winner.index()].total >= target);
    }

    #[test]
    fn wild_west_takes_a_life_from_the_lowest_and_no_one_else(
        seed: u64,
        players in 0..30_usize,
        lives in 1..=20_u8,
        scoring in prop::sample::select(&[Scoring::Sum, Scoring::Product, Scoring::Mexico]),
    ) {
        let mut game = wild_west::Game::new(players, wild_west::Rules::new(lives, scoring).unwrap());
        let (mut dice, seats) = (Dice::from_seed(seed), game.standing().collect::<Vec<_>>());
        let mut expected = vec![lives; players];
        while game.ending().is_none() {
            let living: Vec<usize> = (0..players).filter(|&seat| expected[seat] > 0).collect();
            let mut scores = Vec::new();
            game.play_round(|_| Some(dice.throw()).inspect(|&throw| scores.push(scoring.score(throw))).unwrap());
            prop_assert!(living.len() > 1 && scores.len() == living.len());
            for (&seat, score) in living.iter().zip(&scores) {
                expected[seat] -= u8::from(Some(score) == scores.iter().min());
            }
            prop_assert_eq!(&seats.iter().map(|&seat| game.lives(seat)).collect::<Vec<_>>(), &expected);
        }
        let survivor = seats.into_iter().find(|seat| expected[seat.index()] > 0);
        prop_assert_eq!(game.ending(), Some(survivor.map_or(Ending::Nobody, Ending::Winner)));
    }
}
