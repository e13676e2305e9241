//! All that the page shows of a game, read at one moment.

use crate::web::output::{State, cells};
use play::game::{Action, Game, Guide, Lesson, MATCHES_PER_ITEM, Prospect};
use play::modes::{Reward, Session};
use rules::{Goal, Item};
use serde::Serialize;
use tsify::Tsify;

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct InternalSnapshot {
    state: State,
    /// Of the first board, to choose the pictures by.
    board_hash: u32,
    assisted: bool,
    autoplayed: bool,
    /// Time ran out, and play has not gone on. A game can also be lost by missing its goal.
    timed_out: bool,
    /// Play went on after time ran out.
    continued: bool,
    position: u32,
    log_length: u32,
    matches: u32,
    can: InternalAllowed,
    /// Besides any items. Null is no limit.
    hints_left: Option<u32>,
    shuffles_left: Option<u32>,
    time_left_ms: Option<u32>,
    /// A hint would come at once.
    settled: bool,
    #[tsify(type = r#""open" | "needs_shuffle" | "lost" | "odd""#)]
    prospect: &'static str,
    /// A hint was given in this position.
    hinted: bool,
    /// It holds moves that would be lost if another game took its place.
    unfinished: bool,
    lab_is_help: bool,
    /// A countdown is under way, so the game should be paused on being reopened.
    should_pause: bool,
    goal: InternalGoal,
    items: Option<InternalItems>,
    stars: Option<InternalStars>,
    guide: Option<InternalGuide>,
    result: Option<InternalResult>,
}

#[derive(Serialize, Tsify)]
pub struct InternalAllowed {
    pick: bool,
    hint: bool,
    shuffle: bool,
    freeze: bool,
    hammer: bool,
    undo: bool,
    redo: bool,
    rewind: bool,
    pause: bool,
    resume: bool,
    #[serde(rename = "continue")]
    play_on: bool,
    restart: bool,
    autoplay: bool,
}

#[derive(Serialize, Tsify)]
pub struct InternalGoal {
    #[serde(rename = "type")]
    #[tsify(type = r#""clear" | "thaw" | "collect" | "combo""#)]
    name: &'static str,
    /// In tiles, pieces of ice, or matches of a combo.
    done: u32,
    total: u32,
    /// The kinds to collect are 1 up to this. It is 0 for other goals.
    kinds: u8,
}

/// The match that a newcomer is shown next.
#[derive(Serialize, Tsify)]
pub struct InternalGuide {
    /// From 1 to 3.
    step: u32,
    #[tsify(type = r#""straight" | "corner" | "outside""#)]
    lesson: &'static str,
    #[tsify(type = "Cell[]")]
    cells: Vec<[i32; 2]>,
}

/// How many of each are in hand.
#[derive(Serialize, Tsify)]
pub struct InternalItems {
    hint: u32,
    freeze: u32,
    hammer: u32,
    shuffle: u32,
    hammer_raised: bool,
    /// The item that the next long combo earns.
    #[tsify(type = "InternalItem")]
    next: &'static str,
}

#[derive(Serialize, Tsify)]
pub struct InternalStars {
    /// What a win now would earn.
    in_reach: u32,
    /// The most that the clock may show for two stars, and for three.
    seconds: [u32; 2],
    /// The actions that would cost a star now.
    #[tsify(type = r#"("hint" | "undo" | "rewind" | "open_lab")[]"#)]
    at_stake: Vec<&'static str>,
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct InternalResult {
    /// The key of the record that the win competes for, if it does.
    record: Option<String>,
    stars: u32,
    /// It counts as its date's Daily won.
    day: bool,
}

/// What changes with no action. It is cheap to read.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct InternalClock {
    elapsed_ms: u32,
    time_left_ms: Option<u32>,
    /// Time is passing, although the two times above stand still until `freeze_left_ms` is 0.
    running: bool,
    freeze_left_ms: u32,
    /// The combo that a match now would carry on, and how long that holds.
    combo: u32,
    combo_left_ms: u32,
    /// How many more matches of the combo earn an item, where there are items.
    matches_to_item: u32,
    stars_in_reach: Option<u32>,
}

impl From<&Session> for InternalSnapshot {
    fn from(session: &Session) -> Self {
        let game = session.game();
        let (tally, reward) = (game.tally(), session.mode().reward(game));
        Self {
            state: game.into(),
            board_hash: session.board_hash(),
            assisted: tally.assisted,
            autoplayed: tally.autoplayed,
            timed_out: game.has_timed_out(),
            continued: tally.continued,
            position: game.log().position() as u32,
            log_length: game.log().entries().len() as u32,
            matches: game.totals().matches,
            can: allowed(session),
            hints_left: game.hints_left(),
            shuffles_left: game.shuffles_left(),
            time_left_ms: game.time_left_ms(),
            settled: game.has_settled(),
            prospect: match game.prospect() {
                Prospect::Open => "open",
                Prospect::NeedsShuffle => "needs_shuffle",
                Prospect::Lost => "lost",
                Prospect::Odd => "odd",
            },
            hinted: game.last_hint().is_some(),
            unfinished: session.is_unfinished(),
            lab_is_help: session.mode().lab_is_help(),
            should_pause: session.should_pause(),
            goal: InternalGoal::new(game.goal(), game.progress()),
            items: game.rules().items.then(|| items(game)),
            stars: stars(session),
            guide: session.allows(Action::Guide).then(|| game.guide().map(guide)).flatten(),
            result: reward.map(|Reward { record, stars, day }| InternalResult { record, stars, day }),
        }
    }
}

fn allowed(session: &Session) -> InternalAllowed {
    let can = |action| session.allows(action);
    InternalAllowed {
        pick: can(Action::Pick(session.game().board().cell(0))),
        hint: can(Action::Hint),
        shuffle: can(Action::Shuffle),
        freeze: can(Action::Use(Item::Freeze)),
        hammer: can(Action::Use(Item::Hammer)),
        undo: can(Action::Undo),
        redo: can(Action::Redo),
        rewind: can(Action::Rewind),
        pause: can(Action::Pause),
        resume: can(Action::Resume),
        play_on: can(Action::Continue),
        restart: can(Action::Restart),
        autoplay: can(Action::Autoplay),
    }
}

impl InternalGoal {
    pub fn new(goal: Goal, (done, total): (u32, u32)) -> Self {
        let (name, kinds) = match goal {
            Goal::Clear => ("clear", 0),
            Goal::Thaw { .. } => ("thaw", 0),
            Goal::Collect { kinds, .. } => ("collect", kinds),
            Goal::Combo { .. } => ("combo", 0),
        };
        Self { name, done, total, kinds }
    }
}

fn guide(Guide { step, lesson, path }: Guide) -> InternalGuide {
    let lesson = match lesson {
        Lesson::Straight => "straight",
        Lesson::Corner => "corner",
        Lesson::Outside => "outside",
    };
    InternalGuide { step, lesson, cells: cells(&path.ends()) }
}

fn items(game: &Game) -> InternalItems {
    let count = |item| game.totals().items[item as usize];
    InternalItems {
        hint: count(Item::Hint),
        freeze: count(Item::Freeze),
        hammer: count(Item::Hammer),
        shuffle: count(Item::Shuffle),
        hammer_raised: game.is_hammer_raised(),
        next: game.totals().next_item().name(),
    }
}

fn stars(session: &Session) -> Option<InternalStars> {
    let help = [
        ("hint", Action::Hint),
        ("undo", Action::Undo),
        ("rewind", Action::Rewind),
        ("open_lab", Action::OpenLab),
    ];
    Some(InternalStars {
        in_reach: session.stars_in_reach()?,
        seconds: session.mode().level()?.star_seconds(),
        at_stake: help
            .iter()
            .filter(|(_, action)| session.costs_star(*action))
            .map(|(name, _)| *name)
            .collect(),
    })
}

impl From<&Session> for InternalClock {
    fn from(session: &Session) -> Self {
        let game = session.game();
        let (combo, combo_left_ms) = game.combo();
        Self {
            elapsed_ms: game.elapsed_ms(),
            time_left_ms: game.time_left_ms(),
            running: game.is_running(),
            freeze_left_ms: game.freeze_left_ms(),
            combo,
            combo_left_ms,
            matches_to_item: MATCHES_PER_ITEM - combo % MATCHES_PER_ITEM,
            stars_in_reach: session.stars_in_reach(),
        }
    }
}
