//! Friends who do anything, on a line that loses, repeats and reorders their messages, still agree on the true result.

use crate::support::network::{Network, id_of};
use live::frame::Channel;
use live::friends::{Friend, LAST_CALL_MS, Phase, Seat, Setup};
use rules::board::Move;
use rules::deal::Random;
use std::cmp::Reverse;

const STEP_MS: u64 = 250;
const REPEAT_MS: u64 = 2000;

struct Device {
    friend: Friend,
    /// No two wall clocks agree.
    skew_ms: u64,
    sent: Vec<u8>,
    sent_ms: u64,
    asleep_until_ms: u64,
    /// The time of each match that its player has really made in this race.
    matches: Vec<u32>,
    round: u32,
}

struct Simulation {
    random: Random,
    network: Network,
    devices: Vec<Device>,
    now_ms: u64,
    broker_back_ms: u64,
}

impl Simulation {
    fn new(seed: u64) -> Self {
        let mut random = Random::new(&seed.to_be_bytes());
        let count = 2 + random.below(5);
        let device = |at| {
            let skew_ms = 1_800_000_000_000 + random.below(1_000_000) as u64;
            let friend = Friend::new(id_of(at), at == 0, &[], skew_ms);
            Device {
                friend,
                skew_ms,
                sent: Vec::new(),
                sent_ms: 0,
                asleep_until_ms: 0,
                matches: Vec::new(),
                round: 0,
            }
        };
        let devices = (0..count).map(device).collect();
        Self { random, network: Network::new(seed, count), devices, now_ms: 0, broker_back_ms: 0 }
    }

    fn host(&mut self) -> &mut Friend {
        &mut self.devices[0].friend
    }

    fn step(&mut self, is_stormy: bool) {
        self.now_ms += STEP_MS;
        (self.network.loss, self.network.longest_delay_ms) = if is_stormy { (30, 3000) } else { (0, 0) };
        if is_stormy && self.random.below(200) == 0 {
            self.broker_back_ms = self.now_ms + self.random.below(30_000) as u64;
        }
        let (now_ms, is_online) = (self.now_ms, self.now_ms >= self.broker_back_ms);
        for at in 0..self.devices.len() {
            let messages = self.network.receive(at, now_ms);
            let Device { friend, skew_ms, asleep_until_ms, .. } = &mut self.devices[at];
            if now_ms < *asleep_until_ms {
                continue;
            }
            friend.tick(now_ms + *skew_ms, is_online);
            for (header, body) in messages {
                match header.channel {
                    Channel::State => _ = friend.hear_state(&body),
                    _ => _ = friend.hear_report(header.id(), &body),
                }
            }
            self.act(at, is_stormy);
            let device = &mut self.devices[at];
            let message = device.friend.message();
            if is_online && (message != device.sent || now_ms >= device.sent_ms + REPEAT_MS) {
                self.network.send(at, if at == 0 { Channel::State } else { Channel::Said }, &message, now_ms);
                (device.sent, device.sent_ms) = (message, now_ms);
            }
        }
    }

    fn act(&mut self, at: usize, is_stormy: bool) {
        let (device, random) = (&mut self.devices[at], &mut self.random);
        let friend = &mut device.friend;
        if std::mem::replace(&mut device.round, friend.state().round) != device.round {
            device.matches.clear();
        }
        let game = friend.replay(id_of(at)).map(|replay| replay.game());
        let tried = match (random.below(if is_stormy { 400 } else { 300 }), game) {
            (..80, Some(game)) => game.moves().get(random.below(game.moves().len())).copied(),
            (80..90, Some(game)) => {
                let [a, b] = [(); 2].map(|()| game.board().cell(random.below(game.board().area())));
                Some(Move { a, b })
            }
            (300..303, _) => {
                *friend = Friend::new(id_of(at), at == 0, &friend.kept(), self.now_ms + device.skew_ms);
                return self.network.reload(at);
            }
            (303, _) => {
                device.asleep_until_ms = self.now_ms + random.below(30_000) as u64;
                None
            }
            (304, _) if random.below(4) == 0 => return friend.give_up(),
            (305..310, _) => return friend.cheer(random.below(6) as u8),
            (310, _) => return friend.set_name(&random.below(99).to_string()),
            _ => None,
        };
        if tried.is_some_and(|Move { a, b }| friend.play([a, b])) {
            device.matches.push(friend.clock_ms());
        }
    }

    fn calm(&mut self) {
        let quiet_ms = self.now_ms + 30_000;
        let is_over = |device: &Device| matches!(device.friend.phase(), Phase::Lobby | Phase::Result);
        while self.now_ms < quiet_ms || !self.devices.iter().all(is_over) {
            assert!(self.now_ms < quiet_ms + 600_000, "the race never ends");
            self.step(false);
        }
        (0..20).for_each(|_| self.step(false));
    }

    /// Checks that every screen shows the result of what was really played, and gives each player's wins.
    fn check(&mut self) -> Vec<(bool, u16)> {
        let shown = |friend: &Friend| -> Vec<_> {
            let row = |Seat { player, score, wins, has_won }| (player.clone(), score, wins, has_won);
            friend.seats().into_iter().map(row).collect()
        };
        let (rows, tiles) = (shown(self.host()), self.host().tiles());
        self.devices.iter().for_each(|device| assert_eq!(shown(&device.friend), rows));

        let scores: Vec<_> = rows.iter().filter_map(|row| row.1).collect();
        let first_ms = scores.iter().filter_map(|score| score.finish_ms).min();
        let until_ms = first_ms.map_or(u32::MAX, |first_ms| first_ms + LAST_CALL_MS);
        for (at, device) in self.devices.iter().enumerate() {
            let score = rows.iter().find(|row| row.0.id == id_of(at)).unwrap().1.unwrap_or_default();
            let in_time: Vec<u32> = device.matches.iter().copied().filter(|&ms| ms <= until_ms).collect();
            assert_eq!(score.done, 2 * in_time.len() as u32);
            assert_eq!(score.finish_ms, in_time.last().copied().filter(|_| score.done == tiles));
        }
        let mut ranked = scores;
        ranked.sort_by_key(|score| (score.finish_ms.unwrap_or(u32::MAX), Reverse(score.done)));
        assert!(ranked[0].place == 1 && ranked.is_sorted_by_key(|score| score.place));
        rows.iter().filter(|row| row.0.rung.is_none()).map(|row| (row.3, row.2)).collect()
    }
}

#[test]
fn everyone_agrees_on_what_was_really_played() {
    let seeds = std::env::var("LIVE_SEEDS").map_or(30, |count| count.parse().unwrap());
    let (mut ice, mut wins) = (0, 0);
    for seed in 0..seeds {
        println!("seed {seed}");
        let room = &mut Simulation::new(seed);
        room.calm();
        let mut tally = vec![0; room.devices.len()];
        for round in 0..3 {
            let [twist, rung] = [3, 16].map(|count| room.random.below(count) as u8);
            let setup = Setup { size: 0, twist, freezes: round > 0 };
            room.host().set_up(setup);
            room.host().set_computer((rung < 8).then_some(rung));
            assert!(room.host().start(&setup.deal(format!("{seed}/{round}"), true).unwrap()));
            (0..240).for_each(|_| room.step(true));
            room.calm();
            for (count, (has_won, shown)) in tally.iter_mut().zip(room.check()) {
                *count += u16::from(has_won);
                assert_eq!(shown, *count);
            }
            ice += room.host().replay(id_of(0)).map_or(0, |replay| u64::from(replay.ice));
        }
        wins += u64::from(tally.iter().sum::<u16>());
    }
    assert!(ice > seeds && wins > seeds, "{ice} {wins}");
}
