//! A room of friends, as one of them sees it.

use boundary::{args, to_js};
use live::friends::{Deed, Friend, Phase, Seat, Setup};
use live::wire;
use play::race::computer::BOARDS;
use play::save;
use rules::error::Error;
use rules::hash::fnv1a;
use rules::solve::Question;
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

/// The short and the long side of each size that the host may choose.
#[wasm_bindgen(unchecked_return_type = "[number, number][]")]
pub fn friends_sizes() -> JsValue {
    to_js(&BOARDS.map(|(_, [short, long, _])| [short, long]))
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct ShownFriend {
    id: String,
    number: u8,
    name: String,
    rung: Option<u8>,
    wins: u32,
    has_won: bool,
    is_away: bool,
    has_left: bool,
    has_stopped: bool,
    /// A count that changes with each cheer, and which it was.
    cheer: [u8; 2],
    /// There is none for someone who is not in the race.
    place: Option<u32>,
    done: u32,
    finish_ms: Option<u32>,
    deeds: u32,
    ice: u8,
    hit_by: u8,
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct ShownParty {
    #[tsify(type = r#""joining" | "full" | "lobby" | "counting" | "playing" | "waiting" | "result""#)]
    phase: &'static str,
    /// The number to show while counting.
    count: u32,
    round: u32,
    tiles: u32,
    /// By which the page picks the pictures, the same on every screen.
    board_hash: u32,
    clock_s: u32,
    last_call_s: Option<u32>,
    size: u8,
    twist: u8,
    freezes: bool,
    can_start: bool,
    has_free_seat: bool,
    players: Vec<ShownFriend>,
}

#[wasm_bindgen]
pub struct Friends(Friend);

impl Friends {
    fn replay(&self, id: &str) -> Option<&live::friends::Replay> {
        self.0.replay(wire::id(id)?)
    }

    fn show(&self, Seat { player, score, wins, has_won }: Seat) -> ShownFriend {
        let (report, replay) = (&player.report, self.0.replay(player.id));
        ShownFriend {
            id: wire::id_text(player.id),
            number: player.number,
            name: report.name.clone(),
            rung: player.rung,
            wins: wins.into(),
            has_won,
            is_away: player.is_away,
            has_left: report.has_left,
            has_stopped: report.has_stopped,
            cheer: [report.cheer.count, report.cheer.which],
            place: score.map(|score| score.place as u32),
            done: score.map_or(0, |score| score.done),
            finish_ms: score.and_then(|score| score.finish_ms),
            deeds: replay.map_or(0, |replay| replay.deeds().len() as u32),
            ice: replay.map_or(0, |replay| replay.ice),
            hit_by: player.hit_by,
        }
    }
}

#[wasm_bindgen]
impl Friends {
    #[wasm_bindgen(constructor)]
    pub fn new(me: &str, is_host: bool, kept: &[u8], wall_ms: f64) -> Friends {
        Self(Friend::new(wire::id(me).unwrap_or_default(), is_host, kept, wall_ms as u64))
    }

    pub fn kept(&self) -> Vec<u8> {
        self.0.kept()
    }

    pub fn message(&self) -> Vec<u8> {
        self.0.message()
    }

    pub fn tick(&mut self, wall_ms: f64, is_online: bool) {
        self.0.tick(wall_ms as u64, is_online);
    }

    pub fn hear_state(&mut self, bytes: &[u8]) {
        self.0.hear_state(bytes);
    }

    pub fn hear_report(&mut self, from: &str, bytes: &[u8]) {
        wire::id(from).and_then(|from| self.0.hear_report(from, bytes));
    }

    pub fn play(&mut self, first: &JsValue, second: &JsValue) -> Result<bool, Error> {
        Ok(self.0.play([args::cell("cell", first)?, args::cell("cell", second)?]))
    }

    pub fn give_up(&mut self) {
        self.0.give_up();
    }

    pub fn leave(&mut self) {
        self.0.leave();
    }

    pub fn set_name(&mut self, typed: &str) {
        self.0.set_name(typed);
    }

    pub fn cheer(&mut self, which: u8) {
        self.0.cheer(which);
    }

    pub fn set_up(&mut self, size: u8, twist: u8, freezes: bool) {
        self.0.set_up(Setup { size, twist, freezes });
    }

    pub fn set_computer(&mut self, rung: Option<u8>) {
        self.0.set_computer(rung);
    }

    /// The save of a board as it is set up. There is none for a size that is the page's own.
    pub fn deal(&self, seed: String, is_upright: bool) -> Option<String> {
        self.0.state().setup.deal(seed, is_upright)
    }

    pub fn start(&mut self, puzzle: &str) -> bool {
        self.0.start(puzzle)
    }

    /// A racer's game.
    pub fn save(&self, id: &str) -> Option<String> {
        Some(save::save(self.replay(id)?.game()))
    }

    /// A racer's board, as a game gives its own when it is asked for its `position`.
    pub fn position(&self, id: &str) -> Option<Vec<u8>> {
        let game = self.replay(id)?.game();
        Some(Question { board: game.board().clone(), gravity: game.rules().gravity }.to_bytes())
    }

    /// The cells, by their places in reading order, that a racer has picked since this many deeds.
    pub fn picks(&self, id: &str, since: usize) -> Vec<u16> {
        let deeds = self.replay(id).and_then(|replay| replay.deeds().get(since..)).unwrap_or_default();
        let cells = |deed: &Deed| if let Deed::Match { cells, .. } = deed { Some(*cells) } else { None };
        deeds.iter().filter_map(cells).flatten().collect()
    }

    #[wasm_bindgen(unchecked_return_type = "ShownParty")]
    pub fn shown(&self) -> JsValue {
        let (friend, state) = (&self.0, self.0.state());
        let (phase, count) = match friend.phase() {
            Phase::Joining => ("joining", 0),
            Phase::Full => ("full", 0),
            Phase::Lobby => ("lobby", 0),
            Phase::Counting(count) => ("counting", count),
            Phase::Playing => ("playing", 0),
            Phase::Waiting => ("waiting", 0),
            Phase::Result => ("result", 0),
        };
        let Setup { size, twist, freezes } = state.setup;
        to_js(&ShownParty {
            phase,
            count,
            round: state.round,
            tiles: friend.tiles(),
            board_hash: (fnv1a(state.puzzle.as_bytes()) >> 32) as u32,
            clock_s: if state.is_under_way() { friend.clock_ms() / 1000 } else { 0 },
            last_call_s: friend.last_call_ms().map(|left_ms| left_ms.div_ceil(1000)),
            size,
            twist,
            freezes,
            can_start: friend.can_start(),
            has_free_seat: state.has_free_seat(),
            players: friend.seats().into_iter().map(|seat| self.show(seat)).collect(),
        })
    }
}
