//! Picks, matches and shuffles: the actions that add to the log.

use super::{Effect, Entry, Game, MATCHES_PER_ITEM, Shuffle, Status, goal, totals};
use rules::board::{Board, Cell};
use rules::deal::{self, Deal, Random};
use rules::path::obstacle;
use rules::solve::Verdict;
use rules::{Item, OnStuck};

impl Game {
    pub(super) fn pick(&mut self, cell: Cell) -> Vec<Effect> {
        let Some(tile) = self.board().tile(cell).filter(|_| self.selected != Some(cell)) else {
            return self.deselect();
        };
        if tile.ice {
            return vec![Effect::Frozen(cell)];
        }
        let Some(first) = self.selected.replace(cell) else { return vec![Effect::Selected(cell)] };
        let picks = [first, cell];
        if !self.board().are_twins(first, cell) {
            return vec![Effect::Different(picks)];
        }
        self.take_pair(picks)
            .unwrap_or_else(|| vec![Effect::Blocked(picks, obstacle::find(self.board(), first, cell))])
    }

    pub(super) fn deselect(&mut self) -> Vec<Effect> {
        self.selected.take().map(|_| Effect::Deselected).into_iter().collect()
    }

    /// Matches two twins if it can. A raised hammer is spent only where there is no path.
    pub(super) fn take_pair(&mut self, picks: [Cell; 2]) -> Option<Vec<Effect>> {
        let (mut board, gravity) = (self.board().clone(), self.rules.gravity);
        let matched = match rules::play(&mut board, picks, gravity) {
            None if self.hammer_raised => rules::hammer(&mut board, picks, gravity),
            matched => matched,
        }?;
        let blank = self.entry_now();
        let combo = self.totals().next_combo(blank.at_ms);
        let earns = self.rules.items && combo.is_multiple_of(MATCHES_PER_ITEM);
        let entry = Entry {
            points: totals::points(&matched, combo),
            spent: matched.hammered.then_some(Item::Hammer),
            earned: earns.then(|| self.totals().next_item()),
            matched: Some(matched),
            ..blank
        };

        let moves = board.moves();
        let must_shuffle = moves.is_empty()
            && board.pairs() > 0
            && self.on_stuck() == OnStuck::Shuffle
            && !goal::is_met(self.rules.goal, &board, &entry.added_to(*self.totals()));
        match must_shuffle.then(|| self.redeal(&board)).flatten() {
            Some(deal) => self.record_shuffle(entry, board, deal),
            None => {
                self.record(entry);
                self.moves = moves.into();
            }
        }
        Some(self.report_last_entry())
    }

    pub fn shuffles_left(&self) -> Option<u32> {
        self.rules.limits.map(|limits| limits.shuffles.saturating_sub(self.tally.shuffles))
    }

    /// With no move left a shuffle is free. Otherwise an item pays for it before the allowance does.
    pub(super) fn shuffle_tiles(&mut self) -> Option<Vec<Effect>> {
        let deal = self.redeal(self.board())?;
        let is_free = self.status() == Status::Stuck && self.rules.limits.is_some();
        let spent = (!is_free && self.holds(Item::Shuffle)).then_some(Item::Shuffle);
        if !is_free && spent.is_none() {
            self.tally.shuffles = self.tally.shuffles.saturating_add(1);
        }
        self.record_shuffle(Entry { spent, ..self.entry_now() }, self.board().clone(), deal);
        Some(self.report_last_entry())
    }

    /// Spends an item that moves no tile.
    pub(super) fn spend(&mut self, item: Item) -> Vec<Effect> {
        self.record(Entry { spent: Some(item), ..self.entry_now() });
        self.report_last_entry()
    }

    fn entry_now(&self) -> Entry {
        Entry { at_ms: self.tally.played_ms.max(self.log.reached_ms()), ..Entry::default() }
    }

    /// Seeded by the position, so that everyone who plays a puzzle alike gets the same shuffles.
    pub(super) fn redeal(&self, board: &Board) -> Option<Deal> {
        if let Some((_, deal)) = self.foreseen.as_ref().filter(|(before, _)| before == board) {
            return Some(deal.clone());
        }
        let random = &mut Random::new(&[board.bytes(), &self.tally.shuffles.to_le_bytes()].concat());
        let in_place = deal::shuffle(board, self.rules.gravity, random);
        if in_place.as_ref().is_some_and(|deal| deal.solution.len() == board.pairs()) {
            return in_place;
        }
        // Stones keep these cells apart. A known win passes through cells that they do not.
        let moved =
            self.last_known_win().map(|win| deal::shuffle_onto(board, win, self.rules.gravity, random));
        moved.or(in_place)
    }

    /// The latest position up to the present one that is known to be winnable, and its solution.
    fn last_known_win(&self) -> Option<Deal> {
        let position = self.knowledge.last_winnable(self.log.position() + 1)?;
        let solution = self.knowledge.solution(&self.log, position)?.collect();
        Some(Deal { board: self.log.board_at(position), solution })
    }

    fn record_shuffle(&mut self, entry: Entry, before: Board, deal: Deal) {
        let clears = 2 * deal.solution.len() == before.remaining();
        self.record(Entry { shuffle: Some(Box::new(Shuffle { before, after: deal.board })), ..entry });
        if clears {
            self.knowledge.learn(self.log.position(), Verdict::Winnable(deal.solution));
        }
    }

    /// The effects of the entry that led to the present position.
    pub(super) fn report_last_entry(&self) -> Vec<Effect> {
        let Entry { matched, shuffle, points, spent, earned, .. } =
            self.log.past().last().cloned().unwrap_or_default();
        let (automatic, combo) = (matched.is_some(), self.totals().combo);
        let limits = self.rules.limits.filter(|_| !self.tally.continued);
        let time_won_ms = limits.map_or(0, |limits| limits.bonus_ms);
        let ending = match self.status() {
            Status::Won => Some(Effect::Won),
            Status::Lost => Some(Effect::Lost),
            _ => None,
        };
        let effects = [
            spent.map(Effect::Spent),
            matched.map(|matched| Effect::Matched { matched, points, combo, time_won_ms }),
            earned.map(Effect::Earned),
            shuffle.map(|shuffle| Effect::Shuffled { shuffle, automatic }),
            ending,
        ];
        effects.into_iter().flatten().collect()
    }
}
