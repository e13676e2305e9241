//! What a live room reads once it is decrypted: frames, and the messages and stores of friends and of a class.
#![no_main]

use live::class::{Host, Order, Projection, Pupil, Task};
use live::frame::Frame;
use live::friends::{COUNT_MS, Friend, Report, Setup, State};
use live::gate::Gate;
use live::wire;

const HOST: live::Id = [1; 8];
const GUEST: live::Id = [2; 8];
const NOW_MS: u64 = 1_000_000;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut gate = Gate::default();
    for (now_ms, piece) in (0..).zip(bytes.chunks(120)) {
        if let Ok(Frame { header, body, .. }) = Frame::read(piece)
            && gate.admit(&header, now_ms).is_ok()
        {
            assert!(piece.starts_with(&header.write()));
            gate.accept(&header, body.to_vec(), now_ms);
        }
    }

    let mut host = Friend::new(HOST, true, &[], 0);
    let setup = Setup { size: 0, twist: 2, freezes: true };
    host.set_up(setup);
    host.hear_report(GUEST, &wire::write(&Report::default()));
    assert!(host.start(&setup.deal("fuzz".into(), true).expect("a board is dealt")));
    host.tick(COUNT_MS, true);
    let mut guest = Friend::new(GUEST, false, &[], NOW_MS);
    guest.hear_state(&host.message());

    host.hear_report(GUEST, bytes);
    guest.hear_state(bytes);
    for mut friend in [host, guest, Friend::new(HOST, true, bytes, NOW_MS)] {
        friend.tick(2 * NOW_MS, true);
        let tiles = friend.tiles();
        assert!(friend.seats().iter().filter_map(|seat| seat.score).all(|score| score.done <= tiles));
        assert!(State::read(&wire::write(friend.state())).is_some());
    }

    let fresh = [Task::Pairs(3), Task::Puzzle].map(|task| Host::new(task, 0));
    for mut teacher in fresh.into_iter().chain(Host::restore(bytes)) {
        teacher.hear(GUEST, bytes, NOW_MS);
        assert!(teacher.roster(NOW_MS).iter().all(|line| line.score <= 100));
        for projection in [Projection::Top, Projection::Teams, Projection::Goal] {
            teacher.obey(Order::Project(projection), NOW_MS);
            assert_eq!(wire::read(&wire::write(&teacher.notice())), Some(teacher.notice()));
        }
    }
    Pupil::restore(bytes).unwrap_or_default().hear(GUEST, bytes);
});
