//! Games of every kind, and a player who does anything at any time.

use play::game::{Action, Effect, Game, Options, Placement, Thought};
use rules::board::Board;
use rules::board::Cell;
use rules::board::Gravity;
use rules::board::PathRule;
use rules::deal::Deal;
use rules::deal::Random;
use rules::solve::Verdict;
use rules::{Goal, Item, Limits, OnStuck, Rules};

pub fn any_path_rule(random: &mut Random) -> PathRule {
    let turns = [Some(1), Some(2), Some(2), Some(3), Some(4), None][random.below(6)];
    PathRule { ring: random.below(2) == 0, turns }
}

/// A dealt game or an arbitrary board, timed or not. Half of them have terrain, another path rule, and
/// perhaps items and a goal.
pub fn any_game(gravity: Gravity, random: &mut Random) -> Game {
    let (rows, cols) = (1 + random.below(7), 2 + 2 * random.below(4));
    let is_classic = random.below(2) == 0;
    let stones = if is_classic { 0 } else { 2 * random.below(1 + rows * cols / 20) };
    let ice = if is_classic { 0 } else { random.below(1 + rows * cols / 4) };
    let kinds = 1 + random.below((rows * cols - stones) / 2);
    let path_rule = if is_classic { PathRule::CLASSIC } else { any_path_rule(random) };

    let limits = Limits { time_ms: 20_000, bonus_ms: 700, hints: 2, shuffles: 2 };
    let goals =
        [Goal::Thaw { ice: ice as u32 }, Goal::Collect { kinds: 1, tiles: 60 }, Goal::Combo { length: 9 }];
    let rules = Rules {
        gravity,
        on_stuck: [OnStuck::Shuffle, OnStuck::Wait][random.below(2)],
        limits: (random.below(3) == 0).then_some(limits),
        goal: goals.get(random.below(9)).copied().filter(|_| ice > 0).unwrap_or_default(),
        items: !is_classic && random.below(3) > 0,
    };
    if random.below(3) == 0 {
        let row = |_| (0..cols).map(|_| random.below(kinds + 1) as u8).collect::<Vec<_>>();
        let mut board = Board::from_rows(&(0..rows).map(row).collect::<Vec<_>>()).unwrap();
        board.set_path_rule(path_rule);
        (0..2 * stones).for_each(|_| board.set_stone(any_cell(rows, cols, random)));
        (0..ice).for_each(|_| board.set_ice(any_cell(rows, cols, random), true));
        return Game::given(board, rules);
    }
    let (stones, ice) = (Placement::Count(stones), Placement::Count(ice));
    let (rows, cols, kinds) = (Some(rows), Some(cols), Some(kinds));
    let options = Options { rows, cols, kinds, gravity, stones, ice, path_rule, ..Options::default() };
    Game::dealt(deal_of(options.start(|| Ok(random.below(1 << 30).to_string())).unwrap()), rules)
}

/// The board of a game that was just dealt, and the solution that came with it.
pub fn deal_of(game: Game) -> Deal {
    let Verdict::Winnable(solution) = game.solve(0) else { panic!("the deal has no solution") };
    let mut deal = Deal::new(1, 2, 1, Gravity::None, "").unwrap();
    (deal.board, deal.solution) = (game.board().clone(), solution);
    deal
}

pub fn any_cell(rows: usize, cols: usize, random: &mut Random) -> Cell {
    Cell::new(random.below(rows) as i32, random.below(cols) as i32)
}

/// Lets some time pass, does something, and gives the effects of both.
pub fn act(game: &mut Game, now_ms: &mut u64, random: &mut Random) -> Vec<Effect> {
    *now_ms += random.below(900) as u64;
    let mut effects = Vec::from_iter(game.tick(*now_ms));
    // Only a long combo earns items, and chance alone seldom makes one.
    let combo = if game.rules().items && random.below(6) == 0 { 4 + random.below(9) } else { 0 };
    for _ in 0..combo {
        let Some(&pair) = game.moves().first() else { break };
        for action in [Action::Deselect, Action::Pick(pair.a), Action::Pick(pair.b)] {
            effects.extend(game.apply(action).unwrap_or_default());
        }
    }
    for action in any_actions(game, random) {
        effects.extend(game.apply(action).unwrap_or_default());
    }
    effects
}

fn any_actions(game: &mut Game, random: &mut Random) -> Vec<Action> {
    let tiles = super::tiles(game.board());
    vec![match random.below(46) {
        0..=17 if !game.moves().is_empty() => {
            let pair = game.moves()[random.below(game.moves().len())];
            return vec![Action::Pick(pair.b), Action::Pick(pair.a)];
        }
        0..=21 => {
            let cell = any_cell(game.board().rows() + 2, game.board().cols() + 2, random);
            Action::Pick(Cell::new(cell.row - 1, cell.col - 1))
        }
        22..=25 => Action::Undo,
        26..=28 => Action::Redo,
        29 | 30 => Action::Hint,
        45 if random.below(2) == 0 => Action::Nudge,
        31 => Action::Shuffle,
        32 => Action::Autoplay,
        33 => Action::Rewind,
        34 => Action::Pause,
        35..=37 => Action::Resume,
        38 if random.below(4) == 0 => Action::Restart,
        39 => Action::Continue,
        40 | 41 => Action::Use(Item::ALL[random.below(Item::ALL.len())]),
        42..=44 if game.holds(Item::Hammer) && !tiles.is_empty() => {
            let tile = tiles[random.below(tiles.len())];
            let is_blocked_twin = |other: &&Cell| {
                game.board().kind(**other) == game.board().kind(tile)
                    && game.board().path(tile, **other).is_none()
            };
            let twin = *tiles.iter().rfind(is_blocked_twin).unwrap_or(&tile);
            return vec![Action::Deselect, Action::Use(Item::Hammer), Action::Pick(tile), Action::Pick(twin)];
        }
        _ => {
            if let Thought::Search(_) = game.think(1 + random.below(200) as u32) {
                game.think_through();
            }
            return Vec::new();
        }
    }]
}
