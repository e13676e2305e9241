//! The rules of a room of friends, on a line that loses nothing. `friends_simulated.rs` has one that does.

use crate::support::network::id_of;
use crate::support::seeded;
use live::friends::*;
use live::wire;
use play::game::{Options, Placement};
use play::save;
use proptest::prelude::*;
use rules::board::{Cell, Gravity, Move};
use rules::deal::Random;
use rules::solve::{Verdict, solve};

const EPOCH_MS: u64 = 1_800_000_000_000;

fn board(seed: &str) -> String {
    Setup::default().deal(seed.into(), true).unwrap()
}

/// The host is first. Those who are `cut_off` hear nothing and are not heard.
struct Room {
    friends: Vec<Friend>,
    cut_off: Vec<usize>,
    now_ms: u64,
}

impl Room {
    fn of(count: usize) -> Self {
        let mut room = Self { friends: Vec::new(), cut_off: Vec::new(), now_ms: EPOCH_MS };
        (0..count).for_each(|_| room.join());
        room
    }

    fn racing(count: usize, freezes: bool) -> Self {
        let mut room = Self::of(count);
        room.friends[0].set_up(Setup { freezes, ..Setup::default() });
        room.start("first");
        room
    }

    fn join(&mut self) {
        let at = self.friends.len();
        self.friends.push(Friend::new(id_of(at), at == 0, &[], self.now_ms));
        self.wait(0);
    }

    fn start(&mut self, seed: &str) {
        assert!(self.friends[0].start(&board(seed)));
        self.wait(0);
        self.wait(COUNT_MS);
    }

    fn wait(&mut self, ms: u64) {
        let end_ms = self.now_ms + ms;
        loop {
            self.now_ms = end_ms.min(self.now_ms + 500);
            let online: Vec<usize> =
                (0..self.friends.len()).filter(|at| !self.cut_off.contains(at)).collect();
            for (at, friend) in self.friends.iter_mut().enumerate() {
                friend.tick(self.now_ms, online.contains(&at));
            }
            for &from in online.iter().rev() {
                let message = self.friends[from].message();
                for &to in online.iter().filter(|&&to| to != from) {
                    let friend = &mut self.friends[to];
                    if from == 0 {
                        friend.hear_state(&message)
                    } else {
                        friend.hear_report(id_of(from), &message)
                    }
                    .unwrap();
                }
            }
            if self.now_ms == end_ms {
                return;
            }
        }
    }

    fn play(&mut self, at: usize, matches: usize, gap_ms: u64) {
        for _ in 0..matches {
            self.wait(gap_ms);
            let Move { a, b } = self.friends[at].replay(id_of(at)).unwrap().game().moves()[0];
            assert!(self.friends[at].play([a, b]));
        }
        self.wait(0);
    }

    fn reload(&mut self, at: usize) {
        self.friends[at] = Friend::new(id_of(at), at == 0, &self.friends[at].kept(), self.now_ms);
    }

    fn phases(&self) -> Vec<Phase> {
        self.friends.iter().map(Friend::phase).collect()
    }

    /// Each player's place, tiles and wins, which must be the same on every device.
    fn result(&self) -> Vec<(usize, u32, u16)> {
        let on = |friend: &Friend| -> Vec<_> {
            assert_eq!(friend.phase(), Phase::Result);
            let row = |seat: &Seat| seat.score.map(|score| (score.place, score.done, seat.wins));
            friend.seats().iter().filter_map(row).collect()
        };
        self.friends.iter().for_each(|friend| assert_eq!(on(friend), on(&self.friends[0])));
        on(&self.friends[0])
    }
}

#[test]
fn a_race_is_counted_in_and_ends_ten_seconds_after_its_first_finish() {
    let mut room = Room::of(1);
    assert!(!room.friends[0].start(&board("alone")));
    room.join();
    room.join();
    assert!(!room.friends[1].start(&board("guest")) && !room.friends[0].start("no save"));
    assert!(room.friends[0].start(&board("first")));
    for count in [3, 2, 1] {
        room.wait(0);
        assert_eq!(room.phases(), [Phase::Counting(count); 3]);
        let Move { a, b } = room.friends[1].replay(id_of(1)).unwrap().game().moves()[0];
        assert!(!room.friends[1].play([a, b]));
        room.wait(1000);
    }
    room.play(2, 3, 100);
    room.play(1, 24, 100);
    room.play(0, 24, 100);
    assert_eq!(room.phases(), [Phase::Waiting, Phase::Waiting, Phase::Playing]);
    assert_eq!(room.friends[2].last_call_ms(), Some(7600));
    room.wait(7700);
    assert_eq!(room.result(), [(2, 48, 0), (1, 48, 1), (3, 6, 0)]);

    room.start("second");
    room.friends.iter_mut().for_each(Friend::give_up);
    room.wait(0);
    assert_eq!(room.result(), [(1, 0, 0), (1, 0, 1), (1, 0, 0)]);
}

#[test]
fn a_reload_on_either_side_loses_nothing_even_if_the_clock_is_put_back() {
    let mut room = Room::racing(2, false);
    room.cut_off = vec![0, 1];
    room.play(0, 5, 1000);
    room.play(1, 7, 1000);
    room.now_ms -= 3_600_000;
    for at in 0..2 {
        room.reload(at);
        assert_eq!((room.friends[at].phase(), room.friends[at].clock_ms()), (Phase::Playing, 12_000));
    }
    room.cut_off.clear();
    room.play(1, 17, 100);
    room.wait(11_000);
    assert_eq!(room.result(), [(2, 10, 0), (1, 48, 1)]);
    room.reload(0);
    assert_eq!(room.result(), [(2, 10, 0), (1, 48, 1)]);
}

#[test]
fn with_no_broker_each_game_goes_to_its_end_and_nobody_is_called_the_winner() {
    let mut room = Room::racing(2, false);
    room.cut_off = vec![0, 1];
    room.play(1, 24, 100);
    room.play(0, 24, 100);
    room.wait(600_000);
    assert_eq!(room.phases(), [Phase::Waiting; 2]);
    room.cut_off.clear();
    room.wait(0);
    assert_eq!(room.result(), [(2, 48, 0), (1, 48, 1)]);
}

#[test]
fn a_friend_who_drops_out_holds_nobody_up_and_their_game_counts_when_they_return() {
    let mut room = Room::racing(2, false);
    room.cut_off = vec![1];
    room.play(1, 24, 100);
    room.play(0, 24, 100);
    room.wait(10_500);
    assert_eq!(room.friends[0].phase(), Phase::Result);
    assert!(room.friends[0].seats()[1].player.is_away);
    room.cut_off.clear();
    room.wait(0);
    assert_eq!(room.result(), [(2, 48, 0), (1, 48, 1)]);
}

#[test]
fn a_latecomer_joins_by_the_races_clock_until_someone_has_finished() {
    let mut room = Room::racing(2, false);
    room.wait(20_000);
    room.join();
    assert_eq!((room.friends[2].phase(), room.friends[2].clock_ms()), (Phase::Playing, 18_000));
    room.play(0, 24, 100);
    room.join();
    assert_eq!(room.friends[3].phase(), Phase::Waiting);
    room.wait(13_000);
    assert_eq!(room.result().len(), 3);
    room.start("second");
    assert_eq!(room.phases(), [Phase::Playing; 4]);
}

#[test]
fn a_seventh_waits_for_someone_to_leave_or_be_long_gone() {
    let mut room = Room::of(SEATS + 2);
    assert_eq!(room.phases()[SEATS - 1..], [Phase::Lobby, Phase::Full, Phase::Full]);
    room.friends[0].set_computer(Some(0));
    assert_eq!(room.friends[0].seats().len(), SEATS);
    room.friends[1].leave();
    room.wait(1000);
    assert_eq!(room.phases()[SEATS..], [Phase::Full, Phase::Lobby]);
    room.cut_off = vec![2];
    room.wait(GONE_MS - 1000);
    assert_eq!(room.friends[SEATS].phase(), Phase::Full);
    room.wait(1000);
    assert_eq!(room.friends[SEATS].phase(), Phase::Lobby);
}

#[test]
fn an_impossible_move_is_not_believed_from_a_friend_or_from_the_host() {
    let mut room = Room::racing(3, false);
    room.play(1, 2, 100);
    room.cut_off = vec![1];
    let honest = Report::read(&room.friends[1].message()).unwrap();
    let board = room.friends[1].replay(id_of(1)).unwrap().game().board().clone();
    let (legal, tiles) = (board.moves(), Vec::from_iter(board.tiles()));
    let is_blocked = |&&b: &&Cell| board.are_twins(tiles[20], b) && board.path(tiles[20], b).is_none();
    let deed = |a, b, at_ms| Deed::Match { cells: [a, b].map(|cell| board.index(cell) as u16), at_ms };
    for lie in [
        deed(tiles[20], *tiles.iter().find(is_blocked).unwrap(), 300),
        deed(legal[0].a, legal[0].a, 300),
        deed(legal[0].a, legal[0].b, 199),
        honest.deeds[0],
        Deed::Match { cells: [0, u16::MAX], at_ms: 300 },
    ] {
        let deeds = [&honest.deeds[..], &[lie; 22]].concat();
        let mut state = room.friends[0].state().clone();
        state.players[1].report.deeds.clone_from(&deeds);
        state.is_decided = true;
        for at in [0, 2] {
            room.friends[at]
                .hear_report(id_of(1), &wire::write(&Report { deeds: deeds.clone(), ..honest.clone() }));
            room.friends[at].hear_state(&wire::write(&state));
            assert_eq!(
                room.friends[at].seats()[1].score.map(|score| (score.done, score.finish_ms)),
                Some((4, None))
            );
        }
    }
}

#[test]
fn the_computer_plays_at_its_pace_and_is_not_waited_for() {
    let mut room = Room::of(2);
    room.friends[0].set_computer(Some(7));
    room.start("first");
    room.wait(5000);
    let done = room.friends[1].seats()[2].score.unwrap().done;
    assert!((2..48).contains(&done), "{done}");
    room.reload(0);
    room.wait(60_000);
    assert_eq!(room.result(), [(2, 0, 0), (2, 0, 0), (1, 48, 1)]);

    room.friends[0].set_computer(Some(0));
    room.start("second");
    room.friends[1].give_up();
    room.play(0, 24, 100);
    assert_eq!(room.result()[0], (1, 48, 1));
}

#[test]
fn a_long_combo_freezes_the_leading_rival_once_and_only_if_the_host_chose_it() {
    for freezes in [false, true] {
        let mut room = Room::racing(3, freezes);
        room.play(2, 6, 3100);
        room.play(1, LONG_COMBO as usize, 100);
        room.wait(1000);
        (0..3).for_each(|at| room.reload(at));
        room.wait(1000);
        for friend in &room.friends {
            let ice = [0, 1, 2].map(|at| friend.replay(id_of(at)).unwrap().game().board().ice().count());
            assert_eq!(ice, [0, 0, if freezes { 2 } else { 0 }]);
        }
    }
}

#[test]
fn names_are_tidied_and_cheers_are_few() {
    let mut room = Room::of(2);
    let name = format!("\u{202e}<b>\n{}", "长".repeat(99));
    let report = Report { name, ..Report::default() };
    room.friends[0].hear_report(id_of(1), &wire::write(&report)).unwrap();
    assert_eq!(room.friends[0].seats()[1].player.report.name, format!("<b>{}", "长".repeat(21)));
    assert_eq!(
        Report::read(&wire::write(&Report { cheer: Cheer { count: 1, which: CHEERS }, ..report })),
        None
    );
    for which in [CHEERS, 2, 1] {
        room.friends[1].cheer(which);
    }
    room.wait(0);
    assert_eq!(room.friends[0].seats()[1].player.report.cheer, Cheer { count: 1, which: 2 });
}

#[test]
fn no_mutated_message_or_store_does_harm() {
    let mut room = Room::of(3);
    room.friends[0].set_computer(Some(7));
    room.friends[0].set_up(Setup { freezes: true, ..Setup::default() });
    room.start("first");
    room.play(1, 6, 500);
    room.wait(1000);
    let (state, report) = (room.friends[0].message(), room.friends[1].message());
    let random = &mut Random::new(b"mutations");
    let mut believed = 0;
    for _ in 0..3000 {
        let mut mutated = |bytes: &[u8]| {
            let (mut bytes, at) = (bytes.to_vec(), random.below(bytes.len()));
            match random.below(6) {
                0 => bytes.truncate(at),
                1 => _ = bytes.splice(at..=at, [255, 255, 255, 255, 15]),
                _ => bytes[at] = random.below(256) as u8,
            }
            bytes
        };
        for at in [0, 2] {
            let kept = room.friends[at].kept();
            let opened = |kept: &[u8]| Friend::new(id_of(at), at == 0, kept, room.now_ms);
            let mut friend = opened(&kept);
            believed += usize::from(friend.hear_report(id_of(1), &mutated(&report)).is_some());
            believed += usize::from(friend.hear_state(&mutated(&state)).is_some());
            for mut friend in [friend, opened(&mutated(&kept))] {
                friend.tick(room.now_ms + 1000, true);
                assert!(friend.seats().iter().filter_map(|seat| seat.score).all(|score| score.done <= 48));
                assert!(at != 0 || State::read(&friend.message()).is_some());
            }
        }
    }
    assert!((500..8000).contains(&believed), "{believed}");
}

proptest! {
    #![proptest_config(seeded(60))]

    /// The solver, which the ice knows nothing of, is the oracle.
    #[test]
    fn a_frozen_board_can_still_be_cleared(seed: u32, gravity in 0..13usize, stones in 0..3usize, kinds in 4..12usize) {
        let gravity = Gravity::all().nth(gravity).unwrap();
        let (stones, kinds) = (Placement::Count(2 * stones), Some(kinds));
        let options = Options { rows: Some(6), cols: Some(6), kinds, gravity, stones, ..Options::default() };
        let puzzle = save::puzzle(&options.start(|| Ok(seed.to_string())).unwrap(), usize::MAX);
        let opening = Opening::read(&puzzle).unwrap();
        let (mut replay, random) = (Replay::new(&opening), &mut Random::new(&seed.to_le_bytes()));
        while !replay.is_over() {
            let before = replay.game().board().clone();
            if random.below(2) == 0 && replay.push(Deed::Ice) {
                let after = replay.game().board();
                prop_assert_eq!(after.to_rows(), before.to_rows());
                prop_assert!((1..=2).contains(&(after.ice().count() - before.ice().count())));
                prop_assert!(matches!(solve(after, gravity, u32::MAX), Verdict::Winnable(_)));
            }
            let moves = replay.game().moves();
            let Move { a, b } = moves[random.below(moves.len())];
            let deed = Deed::Match { cells: [a, b].map(|cell| before.index(cell) as u16), at_ms: 0 };
            prop_assert!(replay.push(deed));
        }
        // However badly it is then played, shuffles bring it to its end, and another device finds the same.
        prop_assert!(replay.ice > 0 && replay.finish_ms().is_some());
        let mut elsewhere = Replay::new(&opening);
        elsewhere.follow(replay.deeds());
        prop_assert!(elsewhere.finish_ms().is_some());
    }
}

#[test]
fn what_version_1_stored_and_sent_is_read() {
    let bytes = |name| {
        std::fs::read(format!("{}/tests/fixtures/formats/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
    };
    let host = Friend::new(id_of(0), true, &bytes("friends-kept-1.bin"), EPOCH_MS);
    let mut guest = Friend::new(id_of(1), false, &[], EPOCH_MS);
    guest.hear_state(&bytes("friends-state-1.bin")).unwrap();
    assert_eq!(Report::read(&bytes("friends-report-1.bin")).unwrap().name, "小波");
    for friend in [host, guest] {
        // The host played to the end through ice, so it must still be laid on the same tiles.
        let Seat { score, wins, .. } = friend.seats()[0];
        assert_eq!((score.unwrap().done, wins, friend.replay(id_of(0)).unwrap().ice), (48, 1, 2));
    }
}
