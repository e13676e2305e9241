//! Challenge links, as text and as the bytes behind a right checksum: whatever is accepted can be raced,
//! stored and sent on.
#![no_main]

use play::game::{Game, Options};
use play::race::challenge::{self, Challenge, LONGEST_NAME};
use play::race::{Run, Standing};
use play::save::{envelope, load, save};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    _ = Challenge::read(&String::from_utf8_lossy(bytes));
    // Few inputs would name the board by chance, so each is also tried as the turns of a sound heading.
    let empty = challenge::write(&Default::default(), &deal()).replacen("llc", "llk", 1);
    let (_, mut heading) = envelope::open(&empty).expect("a challenge is sealed as a save is");
    heading.pop();
    for body in [bytes, &[&heading, bytes].concat()] {
        for version in [1, 2] {
            if let Ok(read) = Challenge::read(&envelope::seal(version, body).replacen("llk", "llc", 1)) {
                exercise(&read);
            }
        }
    }
    // The long form is any save.
    if let Ok(game) = load(&envelope::seal(2, bytes)) {
        race(game);
    }
});

fn deal() -> Game {
    let options = Options { rows: Some(4), cols: Some(4), seed: Some("fuzz".into()), ..Options::default() };
    options.start(|| unreachable!()).expect("a plain board is dealt")
}

fn exercise(read: &Challenge) {
    assert!(read.heading.name.chars().count() <= LONGEST_NAME);
    let Ok(ghost) = read.ghost(deal()) else { return };
    let again = Challenge::read(&challenge::write(&read.heading, &ghost)).expect("what is written is read");
    assert_eq!(again.heading, read.heading);
    assert_eq!(again.ghost(deal()).expect("and played").board(), ghost.board());
    race(load(&save(&ghost)).expect("a ghost can be stored"));
}

fn race(ghost: Game) {
    let (rival, own) = (Run::recorded(ghost), Run::live(deal()));
    let mut now_ms = Some(0);
    while let Some(at_ms) = now_ms {
        now_ms = Standing::at(&[&own, &rival], at_ms).sides[1].next_ms;
        assert!(now_ms.is_none_or(|next_ms| next_ms > at_ms));
    }
}
