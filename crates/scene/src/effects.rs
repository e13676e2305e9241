//! How each of the game's effects is shown. The game has already changed, so none of this delays a tap.

use super::animation::{Animation, Playing};
use super::glyph::Glyph;
use super::highlight::{Hand, Highlight};
use super::motion::{Motions, Movement};
use super::particles::{Burst, FESTIVE, GOLD};
use super::reward::{GREATEST_COMBO, Reward};
use super::scene::{Look, Tone};
use super::timing::Span;
use super::{APPEAR_MS, Animator, Point};
use play::game::Effect;
use rules::board::{Board, Cell};
use rules::{Item, Match};

/// All that a plain match sets moving is over by then, since every further frame costs battery.
const MATCH_MS: f64 = 420.0;
/// Tiles wait this long after a match before they slide, so that its path can be seen.
const SLIDE_DELAY_MS: f64 = 130.0;
const SLIDE_MS: f64 = 190.0;
const SHUFFLE_MS: f64 = 480.0;
const SHAKE_MS: f64 = 320.0;
const PULSE_MS: f64 = 2400.0;

/// A program can match faster than frames are drawn, or with none drawn at all.
const MOST_ANIMATIONS: usize = 64;
const FOUNTAIN_TILES: usize = 24;

const ICE_SHARDS: Burst =
    Burst { glyph: Glyph::Shard, tones: &[Tone::Frost], count: 9, reach: 0.9, fall: 1.2 };

impl Animator {
    /// Starts showing an effect. `board` is the game's present board.
    pub fn show(&mut self, effect: &Effect, board: &Board, now: f64) {
        self.refusal = Highlight::default();
        match effect {
            Effect::Matched { matched, points, combo, time_won_ms } => {
                self.forget_position();
                self.show_match(matched, *combo, board, now);
                let reward = Reward { points: *points, combo: *combo, seconds: time_won_ms.div_ceil(1000) };
                self.show_reward(reward, matched.pair.b, now);
            }
            Effect::Unmatched(matched) => self.show_unmatch(matched, board, now),
            Effect::Shuffled { shuffle, automatic } => {
                self.forget_position();
                let delay = if *automatic { 2.0 * SLIDE_DELAY_MS } else { 0.0 };
                self.motions.fly(&shuffle.before, &shuffle.after, now, Span::new(now + delay, SHUFFLE_MS));
            }
            Effect::Unshuffled(shuffle) => {
                self.forget_position();
                self.playing.clear();
                self.motions.fly(&shuffle.after, &shuffle.before, now, Span::new(now, SHUFFLE_MS));
            }
            Effect::Different(pair) => self.move_in_place(pair, Movement::Shake, board, now),
            Effect::Blocked(pair, obstacle) => {
                self.move_in_place(pair, Movement::Shake, board, now);
                self.refusal = Highlight::obstacle(board, obstacle);
            }
            Effect::Frozen(tile) => {
                self.move_in_place(&[*tile], Movement::Shake, board, now);
                self.play(Animation::Stamp(Glyph::Snowflake), (*tile).into(), now, 520.0);
                self.refusal = Highlight::thawers(board, *tile);
            }
            Effect::Hinted(hint) => {
                self.help = Highlight::pair(&hint.path);
                self.hand = self.guides.then(|| Hand { pair: hint.path.ends(), bobbing: Span::default() });
                self.bob_hand(now);
                self.move_in_place(&hint.path.ends(), Movement::Appear, board, now);
            }
            Effect::Nudged(pair) => {
                self.help = Highlight::default();
                self.help.tiles.extend(pair.map(|tile| (tile, Look::Hinted)));
                self.move_in_place(pair, Movement::Pulse, board, now);
            }
            Effect::Earned(_) => {
                self.play(Animation::Stamp(Glyph::Star), self.last_match, now + 200.0, 700.0)
            }
            Effect::Spent(Item::Freeze) => {
                let reach = board.rows().min(board.cols()) as f32 * 0.55;
                let snow = Burst { glyph: Glyph::Snowflake, count: 28, reach, ..ICE_SHARDS };
                self.play(Animation::Burst(snow), middle(board), now, 900.0);
            }
            Effect::Jumped => self.reset(board, now),
            Effect::Paused | Effect::Lost => {
                self.playing.clear();
                self.motions = Motions::at_rest(board);
            }
            Effect::Won => self.show_win(board, now),
            Effect::Selected(_) | Effect::Deselected => self.bob_hand(now),
            Effect::Resumed | Effect::Spent(_) | Effect::Unspent(_) | Effect::Hammer { .. } => {}
        }
        self.set_reduced_motion(self.reduced_motion, board);
    }

    fn play(&mut self, animation: Animation, place: Point, start: f64, duration: f64) {
        if self.playing.len() == MOST_ANIMATIONS {
            self.playing.remove(0);
        }
        let keeps_still = self.reduced_motion;
        if !keeps_still || animation.can_keep_still() {
            self.playing.push(Playing { animation, place, span: Span::new(start, duration), keeps_still });
        }
    }

    fn move_in_place(&mut self, tiles: &[Cell], movement: Movement, board: &Board, now: f64) {
        let duration = match movement {
            Movement::Shake => SHAKE_MS,
            Movement::Pulse => PULSE_MS,
            _ => APPEAR_MS,
        };
        let span = Span::new(now, duration);
        tiles.iter().for_each(|&tile| self.motions.start_in_place(board, tile, movement, span));
    }

    fn show_match(&mut self, matched: &Match, combo: u32, board: &Board, now: f64) {
        if !matched.hammered {
            let corners = matched.path.points().iter().map(|&cell| cell.into()).collect();
            self.play(Animation::Beam(corners), Point::default(), now, 340.0);
        }
        let heat = combo.min(GREATEST_COMBO);
        let reach = 0.8 + 0.13 * heat as f32;
        let tones = if combo < 5 { GOLD } else { FESTIVE };
        let sparks = Burst { glyph: Glyph::Sparkle, tones, count: 6 + heat, reach, fall: 0.3 };
        for tile in [matched.pair.a, matched.pair.b] {
            let place = self.motions.pose(board, board.index(tile), now).place;
            self.motions.stop(board, tile);
            self.play(Animation::Vanishing(matched.kind), place, now, 240.0);
            self.play(Animation::Burst(sparks), place, now + 70.0, 310.0);
            if matched.hammered {
                self.play(Animation::Burst(Burst { tones: GOLD, ..ICE_SHARDS }), place, now + 130.0, 520.0);
                self.play(Animation::HammerBlow, place, now, 380.0);
            }
            if combo >= 3 {
                self.play(Animation::Ripple(reach * 0.85), place, now + 50.0, 280.0);
            }
        }
        for &tile in &matched.thawed {
            // The pieces fall where the ice was, even if its tile slides on.
            self.play(Animation::Stamp(Glyph::Ice), tile.into(), now - 100.0, 300.0);
            self.play(Animation::Stamp(Glyph::Cracks), tile.into(), now, 260.0);
            self.play(Animation::Burst(ICE_SHARDS), tile.into(), now + 140.0, 560.0);
        }
        for &slide in &matched.slides {
            self.motions.slide(board, slide, now, Span::new(now + SLIDE_DELAY_MS, SLIDE_MS));
        }
        self.last_match = matched.pair.a.into();
        if self.matched_kinds.len() == FOUNTAIN_TILES {
            self.matched_kinds.remove(0);
        }
        self.matched_kinds.push(matched.kind);
    }

    /// It takes the place of the last, which quick play would otherwise write over.
    fn show_reward(&mut self, reward: Reward, tile: Cell, now: f64) {
        self.playing.retain(|playing| !matches!(playing.animation, Animation::Reward(_)));
        self.play(Animation::Reward(reward), tile.into(), now, MATCH_MS);
    }

    fn show_unmatch(&mut self, matched: &Match, board: &Board, now: f64) {
        self.forget_position();
        self.playing.clear();
        for slide in matched.slides.iter().rev() {
            self.motions.slide(board, slide.reversed(), now, Span::new(now, SLIDE_MS));
        }
        let pair = [matched.pair.a, matched.pair.b];
        pair.iter().for_each(|&tile| self.motions.stop(board, tile));
        self.move_in_place(&pair, Movement::Appear, board, now);
    }

    fn show_win(&mut self, board: &Board, now: f64) {
        const FIREWORKS: [(f32, f32); 5] = [(1.0, 1.0), (0.45, 0.35), (1.55, 0.4), (0.5, 1.65), (1.5, 1.6)];
        if !self.reduced_motion {
            self.unveiling = Span::new(now + 200.0, 700.0);
        }
        let middle = middle(board);
        let reach = (middle.x.min(middle.y) * 0.6).clamp(1.0, 2.6);
        let firework = Burst { glyph: Glyph::Sparkle, tones: FESTIVE, count: 28, reach, fall: 0.4 };
        // Cards would leap up blank.
        if !self.cards {
            self.play(Animation::Fountain(self.matched_kinds.clone()), middle, now + 200.0, 2000.0);
        }
        let mut start = now + 150.0;
        for (across, down) in FIREWORKS {
            let place = Point::new(middle.x * across, middle.y * down);
            self.play(Animation::Ripple(reach), place, start, 500.0);
            self.play(Animation::Burst(firework), place, start, 800.0);
            start += 260.0;
        }
        self.play(Animation::Petals, middle, now + 300.0, 2600.0);
    }
}

fn middle(board: &Board) -> Point {
    Point::from(board.cell(board.area() - 1)) * 0.5
}
