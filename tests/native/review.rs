//! The spaced review of missed pairs.

use play::modes::Date;
use play::pairs::Deck;
use rules::deal::Random;
use std::collections::BTreeMap;

/// Every date of 2027 and of the leap year after it.
fn calendar() -> Vec<Date> {
    let texts = (2027..=2028).flat_map(|year| {
        (1..=12).flat_map(move |month| (1..=31).map(move |day| format!("{year}-{month:02}-{day:02}")))
    });
    texts.filter_map(|text| text.parse().ok()).collect()
}

#[test]
fn a_pair_that_is_always_known_comes_back_four_times_and_ever_later() {
    let (dates, mut deck) = (calendar(), Deck::default());
    deck.note("a", false, &dates[360]);
    let mut asked = Vec::new();
    for (day, date) in dates[360..].iter().enumerate() {
        if deck.due(date) == ["a"] {
            asked.push(day);
        }
        deck.note("a", true, date);
    }
    assert_eq!((asked, deck), (vec![1, 4, 11, 32], Deck::default()));
}

#[test]
fn a_card_does_not_wait_for_a_date_that_a_wrong_clock_gave_it() {
    let (dates, mut deck) = (calendar(), Deck::default());
    deck.note("a", false, &dates[400]);
    assert_eq!([3, 398, 399, 400, 401].map(|day| deck.due(&dates[day]).len()), [1, 1, 0, 0, 1]);
}

#[test]
fn a_review_is_short_and_the_deck_keeps_its_latest_cards() {
    let (dates, mut deck) = (calendar(), Deck::default());
    (0..250).for_each(|id| deck.note(&id.to_string(), false, &dates[0]));
    assert_eq!(deck.0.len(), 200);
    assert_eq!(deck.due(&dates[1]), Vec::from_iter((50..60).map(|id| id.to_string())));
}

#[test]
fn random_use_agrees_with_a_diary_of_the_days_when_each_pair_is_next_asked() {
    let dates = calendar();
    for seed in 0..20_u8 {
        let (mut random, mut deck) = (Random::new(&[seed]), Deck::default());
        let mut any = |count: usize| {
            let mut all = Vec::from_iter(0..count);
            random.shuffle(&mut all);
            all[0]
        };
        let mut diary = BTreeMap::<String, (usize, Vec<usize>)>::new();
        let mut day = 0;
        while day < dates.len() {
            let (id, was_known) = (any(8).to_string(), any(5) > 0);
            deck.note(&id, was_known, &dates[day]);
            if !was_known {
                diary.insert(id, (day + 1, vec![21, 7, 3]));
            } else if let Some((next, waits)) = diary.get_mut(&id).filter(|(next, _)| *next <= day) {
                *next = waits.pop().map_or(usize::MAX, |wait| day + wait);
            }
            let mut due = deck.due(&dates[day]);
            due.sort_unstable();
            let wanted = diary.iter().filter(|(_, (next, _))| *next <= day).map(|(id, _)| id.as_str());
            assert_eq!(due, Vec::from_iter(wanted), "seed {seed}, day {day}");
            day += any(3);
        }
    }
}
