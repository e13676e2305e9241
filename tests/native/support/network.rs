//! A seeded pipe between the devices of a live room. It loses, repeats and reorders frames, and each device lets them in
//! by a real gate.

use live::Id;
use live::frame::{Channel, Frame, Header};
use live::gate::Gate;
use rules::deal::Random;

pub fn id_of(device: usize) -> Id {
    [device as u8 + 1; 8]
}

pub struct Network {
    random: Random,
    gates: Vec<Gate>,
    /// When each frame is due, and at which device.
    on_the_way: Vec<(u64, usize, Vec<u8>)>,
    sequence: u64,
    /// In percent. As many again come twice.
    pub loss: usize,
    pub longest_delay_ms: usize,
}

impl Network {
    pub fn new(seed: u64, devices: usize) -> Self {
        let (random, gates) =
            (Random::new(&seed.to_le_bytes()), (0..devices).map(|_| Gate::default()).collect());
        Self { random, gates, on_the_way: Vec::new(), sequence: 0, loss: 0, longest_delay_ms: 0 }
    }

    /// To every other device. Signatures are the page's business, so these are blank.
    pub fn send(&mut self, from: usize, channel: Channel, body: &[u8], now_ms: u64) {
        self.sequence += 1;
        let header =
            Header { channel, sender: [id_of(from)[0]; 32], sequence: self.sequence, part: 0, parts: 1 };
        let frame = [&header.write()[..], body, &[0; 64]].concat();
        for to in (0..self.gates.len()).filter(|&to| to != from) {
            let (is_lost, is_repeated) =
                (self.random.below(100) < self.loss, self.random.below(100) < self.loss);
            for _ in 0..usize::from(!is_lost) * (1 + usize::from(is_repeated)) {
                let due_ms = now_ms + self.random.below(self.longest_delay_ms + 1) as u64;
                self.on_the_way.push((due_ms, to, frame.clone()));
            }
        }
    }

    /// The messages that have come to a device and passed its gate.
    pub fn receive(&mut self, device: usize, now_ms: u64) -> Vec<(Header, Vec<u8>)> {
        let gate = &mut self.gates[device];
        let due = self.on_the_way.extract_if(.., |(due_ms, to, _)| *to == device && *due_ms <= now_ms);
        due.filter_map(|(.., bytes)| {
            let Frame { header, body, .. } = Frame::read(&bytes).unwrap();
            gate.admit(&header, now_ms).ok()?;
            Some((header, gate.accept(&header, body.to_vec(), now_ms)?))
        })
        .collect()
    }

    /// A page that is loaded again remembers no sender.
    pub fn reload(&mut self, device: usize) {
        self.gates[device] = Gate::default();
    }
}
