//! Whole lessons, with messages that are lost, repeated and late, reloads on both sides, and a teacher who presses
//! anything. They pass through no gate, so the class's own rules must cope with all that a gate's reset lets in.

use crate::classes::id;
use live::class::{Admission, Answers, Host, Mark, Order, Phase, Projection, Pupil, Sight, Task};
use live::wire;
use proptest::prelude::RngExt;
use proptest::test_runner::{RngAlgorithm, TestRng};

const ROWS: usize = 12;
const TICK_MS: u64 = 500;

/// A pupil's device, and what the teacher has done to them.
#[derive(Default)]
struct Device {
    pupil: Pupil,
    marks: Vec<Mark>,
    clock_ms: u32,
    name: String,
    is_removed: bool,
}

impl Device {
    fn answer(&mut self, random: &mut TestRng) {
        self.marks.push(if random.random_bool(0.7) { Mark::Known } else { Mark::Missed });
        self.clock_ms += random.random_range(1..4000);
        let (left, mut marks) = ((ROWS - self.marks.len()) as u32, self.marks.clone());
        marks.resize(ROWS, Mark::Untried);
        let (answers, clock_ms) = (Answers::Rows(marks), self.clock_ms);
        let sight = Sight { answers, left, clock_ms, is_helped: false, is_finished: left == 0 };
        assert!(self.pupil.see(sight, random.random()));
    }

    fn known(&self) -> usize {
        self.marks.iter().filter(|&&mark| mark == Mark::Known).count()
    }
}

struct Lesson {
    random: TestRng,
    now_ms: u64,
    host: Host,
    /// As of its last notice.
    stored: Vec<u8>,
    devices: Vec<Device>,
    /// When each is due, whose it is or whom it is for, whether it is a report, and its bytes.
    in_flight: Vec<(u64, usize, bool, Vec<u8>)>,
}

impl Lesson {
    fn new(seed: u8, pupils: usize) -> Self {
        let host = Host::new(Task::Pairs(ROWS as u16), seed.into());
        let devices =
            (0..pupils).map(|at| Device { name: format!("Pupil {at}"), ..Device::default() }).collect();
        let random = TestRng::from_seed(RngAlgorithm::ChaCha, &[seed; 32]);
        Self { random, now_ms: 0, stored: host.save(), host, devices, in_flight: Vec::new() }
    }

    /// Everyone sends their state, and whatever is due arrives.
    fn exchange(&mut self, loss: f64, longest_ms: u64) {
        let Self { random, host, devices, in_flight, now_ms, .. } = self;
        *now_ms += TICK_MS;
        self.stored = host.save();
        let notice = wire::write(&host.notice());
        for (at, device) in devices.iter().enumerate() {
            let report = device.pupil.report().map(|report| (true, wire::write(report)));
            for (is_report, bytes) in report.into_iter().chain([(false, notice.clone())]) {
                for _ in (0..2).filter(|_| !random.random_bool(loss)).collect::<Vec<_>>() {
                    in_flight.push((
                        *now_ms + random.random_range(0..=longest_ms),
                        at,
                        is_report,
                        bytes.clone(),
                    ));
                }
            }
        }
        in_flight.sort_by_key(|&(due_ms, ..)| due_ms);
        let due = in_flight.partition_point(|&(due_ms, ..)| due_ms <= *now_ms);
        for (_, at, is_report, bytes) in in_flight.drain(..due) {
            if is_report {
                host.hear(id(at), &bytes, *now_ms);
            } else {
                devices[at].pupil.hear(id(at), &bytes);
            }
        }
    }

    fn nickname(&self, at: usize) -> Option<u16> {
        self.host.notice().entries.iter().find(|entry| entry.id == id(at)).map(|entry| entry.nickname)
    }

    fn order(&mut self, order: Order) {
        self.host.obey(order, self.now_ms);
        self.stored = self.host.save();
    }

    fn teach(&mut self) {
        let at = self.random.random_range(0..self.devices.len());
        let order = match (self.random.random_range(0..8), self.nickname(at)) {
            (0, _) => Order::Start,
            (1, _) => Order::Lock(self.random.random_bool(0.4)),
            (2, _) => Order::Project([Projection::Top, Projection::Teams, Projection::Goal][at % 3]),
            (3, Some(nickname)) => {
                self.devices[at].name = format!("Renamed {at}");
                Order::Rename(nickname, self.devices[at].name.clone())
            }
            (choice @ 4..=6, Some(nickname)) => {
                self.devices[at].is_removed = choice == 4;
                if choice == 4 { Order::Remove(nickname) } else { Order::LetBack(nickname) }
            }
            _ => return self.host = Host::restore(&self.stored).unwrap(),
        };
        self.order(order);
    }

    fn play(&mut self) {
        let Self { random, devices, .. } = self;
        for device in devices {
            let desk = device.pupil.desk();
            let may_answer = desk.admission == Admission::Inside && desk.phase == Phase::Playing;
            match random.random_range(0..20) {
                0 => device.pupil.join(&device.name, random.random()),
                1 => device.pupil = Pupil::restore(&device.pupil.save()).unwrap(),
                2..=5 if may_answer && device.marks.len() < ROWS => device.answer(random),
                _ => {}
            }
        }
    }

    /// A pupil who is told that their result has arrived gets no code to hand in, so it must be in storage.
    fn check_receipts(&self) {
        let stored = Host::restore(&self.stored).unwrap();
        let (entries, roster) = (stored.notice().entries, stored.roster(0));
        for (at, device) in self.devices.iter().enumerate().filter(|(_, it)| it.pupil.desk().is_delivered) {
            let line = &roster[entries.iter().position(|entry| entry.id == id(at)).unwrap()];
            assert_eq!(
                (line.ms, line.score),
                (device.clock_ms, (100.0 * device.known() as f32 / 12.0).round() as u8)
            );
        }
    }
}

#[test]
fn everyone_agrees_after_a_lesson_on_a_bad_network() {
    let (mut finished, mut unfinished, mut removed) = (0, 0, 0);
    for seed in 0..24 {
        let mut lesson = Lesson::new(seed, 2 + usize::from(seed));
        for tick in 0..140 {
            if lesson.random.random_bool(0.4) {
                lesson.teach();
            }
            lesson.play();
            // The broker is down for a while, and what it held is gone.
            let is_down = (60..80).contains(&tick);
            lesson.in_flight.retain(|_| !is_down);
            lesson.exchange(if is_down { 1.0 } else { 0.6 }, 6000);
            lesson.check_receipts();
        }
        lesson.order(Order::Lock(false));
        lesson.order(Order::Project(Projection::Top));
        (0..16).for_each(|_| lesson.exchange(0.0, 0));
        lesson.order(Order::End);
        lesson.exchange(0.0, 0);

        let Lesson { host, devices, .. } = &lesson;
        let order = |at: usize| host.notice().entries.iter().position(|entry| entry.id == id(at));
        let mut expected = Vec::from_iter(devices.iter().enumerate());
        expected.retain(|(_, device)| !device.is_removed && !device.marks.is_empty());
        expected.sort_by_key(|&(at, it)| (ROWS - it.known(), it.marks.len() < ROWS, it.clock_ms, order(at)));
        assert_eq!(host.results().len(), expected.len(), "seed {seed}");
        for (place, ((nickname, name, work), (_, device))) in
            host.results().into_iter().zip(expected).enumerate()
        {
            let Answers::Rows(marks) = &work.answers else { panic!("seed {seed}") };
            assert_eq!(
                (name, &marks[..device.marks.len()]),
                (&*device.name, &device.marks[..]),
                "seed {seed}"
            );
            let desk = device.pupil.desk();
            assert!(desk.is_delivered && desk.nickname == Some(nickname), "seed {seed}");
            assert!(desk.place.is_none_or(|shown| shown == place + 1), "seed {seed}");
            *if work.is_finished { &mut finished } else { &mut unfinished } += 1;
        }
        for device in devices {
            let desk = device.pupil.desk();
            assert_eq!((desk.phase, desk.admission == Admission::Removed), (Phase::Ended, device.is_removed));
            removed += usize::from(device.is_removed);
        }
    }
    assert!(finished > 50 && unfinished > 20 && removed > 20, "{finished}, {unfinished}, {removed}");
}
