//! All that the page shows of a game, read at one moment.

use boundary::output::{State, cell, cells};
use play::game::{Action, Game, Guide, Lesson, Prospect, Status};
use play::modes::{Mode, Session, Win};
use play::pairs::{Fronts, Round};
use rules::{Goal, Item};
use serde::Serialize;
use tsify::Tsify;

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Snapshot {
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
    can: Allowed,
    /// Besides any items. Null is no limit.
    hints_left: Option<u32>,
    shuffles_left: Option<u32>,
    /// A hint would come at once.
    settled: bool,
    #[tsify(type = r#""open" | "needs_shuffle" | "lost" | "missed" | "odd""#)]
    prospect: &'static str,
    /// A hint was given in this position.
    hinted: bool,
    /// It holds moves that would be lost if another game took its place.
    unfinished: bool,
    /// It is unfinished and not lost, so that it can be offered as a game to go on with.
    resumable: bool,
    /// A countdown is under way, so the game should be paused on being reopened.
    should_pause: bool,
    goal: GoalProgress,
    items: Option<HeldItems>,
    stars: Option<Stars>,
    guide: Option<GuideStep>,
    /// In a round of pairs, for each kind from 1 on: its row of the list, its two texts, and where its front lies or last lay.
    #[tsify(type = "[row: number, front: string, back: string, at: Cell | null][]")]
    pairs: Vec<(u32, String, String, Option<[i32; 2]>)>,
    /// It is someone else's game, which is not stored and sends no events.
    watched: bool,
    #[tsify(type = "Win | null")]
    result: Option<Win>,
}

#[derive(Serialize, Tsify)]
pub struct Allowed {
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
pub struct GoalProgress {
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
pub struct GuideStep {
    /// From 1 to 3.
    step: u32,
    #[tsify(type = r#""straight" | "corner" | "outside""#)]
    lesson: &'static str,
    #[tsify(type = "Cell[]")]
    cells: Vec<[i32; 2]>,
}

/// How many of each are in hand.
#[derive(Serialize, Tsify)]
pub struct HeldItems {
    hint: u32,
    freeze: u32,
    hammer: u32,
    shuffle: u32,
    hammer_raised: bool,
}

#[derive(Serialize, Tsify)]
pub struct Stars {
    /// What a win now would earn.
    in_reach: u32,
    /// The most that the clock may show for two stars, and for three.
    seconds: [u32; 2],
    /// No help costs a star, as in the first chapter.
    help_is_free: bool,
    /// The actions that would cost a star now.
    #[tsify(type = r#"("hint" | "undo" | "rewind" | "open_lab")[]"#)]
    at_stake: Vec<&'static str>,
}

/// What changes with no action. It is cheap to read.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Clock {
    elapsed_ms: u32,
    time_left_ms: Option<u32>,
    /// Time is passing, although the two times above stand still until `freeze_left_ms` is 0.
    running: bool,
    freeze_left_ms: u32,
    /// The combo that a match now would carry on, and how long that holds.
    combo: u32,
    combo_left_ms: u32,
    stars_in_reach: Option<u32>,
}

impl From<&Session> for Snapshot {
    fn from(session: &Session) -> Self {
        let game = session.game();
        let (tally, mode) = (game.tally(), session.mode());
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
            settled: game.has_settled(),
            prospect: match game.prospect() {
                Prospect::Open => "open",
                Prospect::NeedsShuffle => "needs_shuffle",
                Prospect::Lost => "lost",
                Prospect::Missed => "missed",
                Prospect::Odd => "odd",
            },
            hinted: game.last_hint().is_some(),
            unfinished: session.is_unfinished(),
            resumable: session.is_unfinished() && game.status() != Status::Lost,
            should_pause: session.should_pause(),
            goal: GoalProgress::new(game.goal(), game.progress()),
            items: game.rules().items.then(|| items(game)),
            stars: stars(session),
            guide: session.allows(Action::Guide).then(|| game.guide().map(guide)).flatten(),
            pairs: Round::of(game).map(|round| pairs(round, game)).unwrap_or_default(),
            watched: matches!(mode, Mode::Replay),
            result: mode.win(game),
        }
    }
}

fn pairs(round: Round, game: &Game) -> Vec<(u32, String, String, Option<[i32; 2]>)> {
    let kinds = round.kinds.into_iter().zip(Fronts::of(game.log()).0);
    kinds.map(|((row, [front, back]), at)| (row, front, back, at.map(cell))).collect()
}

fn allowed(session: &Session) -> Allowed {
    let can = |action| session.allows(action);
    Allowed {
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

impl GoalProgress {
    fn new(goal: Goal, (done, total): (u32, u32)) -> Self {
        let kinds = if let Goal::Collect { kinds, .. } = goal { kinds } else { 0 };
        Self { name: goal.name(), done, total, kinds }
    }
}

fn guide(Guide { step, lesson, path }: Guide) -> GuideStep {
    let lesson = match lesson {
        Lesson::Straight => "straight",
        Lesson::Corner => "corner",
        Lesson::Outside => "outside",
    };
    GuideStep { step, lesson, cells: cells(&path.ends()) }
}

fn items(game: &Game) -> HeldItems {
    let count = |item| game.totals().items[item as usize];
    HeldItems {
        hint: count(Item::Hint),
        freeze: count(Item::Freeze),
        hammer: count(Item::Hammer),
        shuffle: count(Item::Shuffle),
        hammer_raised: game.is_hammer_raised(),
    }
}

fn stars(session: &Session) -> Option<Stars> {
    let help = [
        ("hint", Action::Hint),
        ("undo", Action::Undo),
        ("rewind", Action::Rewind),
        ("open_lab", Action::OpenLab),
    ];
    let rule = session.mode().star_rule()?;
    Some(Stars {
        in_reach: session.stars_in_reach()?,
        seconds: rule.seconds,
        help_is_free: rule.help_is_free,
        at_stake: help
            .iter()
            .filter(|(_, action)| session.costs_star(*action))
            .map(|(name, _)| *name)
            .collect(),
    })
}

impl From<&Session> for Clock {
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
            stars_in_reach: session.stars_in_reach(),
        }
    }
}
