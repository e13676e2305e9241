//! What the searches that go cell by cell have in common: their states, and the steps that they report.

use super::{Observer, Path};
use crate::board::{Board, Cell, Direction};
use std::ops::{Index, IndexMut};

/// The end of a path under way. The cell alone is not enough: whether the next step is a turn depends on
/// the direction, and whether it is allowed depends on the turns so far.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct State {
    pub cell: Cell,
    /// The direction of the step into `cell`; none at the start.
    pub direction: Option<Direction>,
    pub turns: usize,
    pub length: usize,
}

impl State {
    pub fn start(cell: Cell) -> Self {
        Self { cell, direction: None, turns: 0, length: 0 }
    }

    /// One step on in each direction, except straight back. The first step is no turn.
    pub fn successors(self) -> impl Iterator<Item = Self> {
        let onward = Direction::ALL.into_iter().filter(move |way| self.direction != Some(way.opposite()));
        onward.map(move |way| Self {
            cell: self.cell.step(way),
            direction: Some(way),
            turns: self.turns + usize::from(self.direction.is_some_and(|last| last != way)),
            length: self.length + 1,
        })
    }

    /// Of two paths, the one with the smaller cost is the better.
    pub fn cost(self) -> (usize, usize) {
        (self.turns, self.length)
    }
}

/// Why a state is not searched on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pruned {
    TooManyTurns,
    /// It cannot beat the best path so far.
    NoBetter,
    Outside,
    /// It has no turn left, and does not head for the goal.
    OffCourse,
    Occupied,
    Visited,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// Joins the back of the queue.
    Enqueue(State),
    /// Joins the front of a double-ended queue.
    PushFront(State),
    Dequeue(State),
    /// A recursive call starts.
    Enter(State),
    /// A recursive call ends.
    Leave(State),
    Prune(State, Pruned),
    /// The goal is reached by a better path than before.
    Arrive(State),
    /// One link of the walk back along predecessors, from the goal to the start.
    WalkBack(State),
}

impl Step {
    pub fn state(mut self) -> State {
        *self.state_mut()
    }

    pub fn state_mut(&mut self) -> &mut State {
        use Step::*;
        let (Enqueue(state)
        | PushFront(state)
        | Dequeue(state)
        | Enter(state)
        | Leave(state)
        | Prune(state, _)
        | Arrive(state)
        | WalkBack(state)) = self;
        state
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Enqueue(State { direction: None, .. }) | Self::Enter(State { direction: None, .. }) => {
                "start"
            }
            Self::Enqueue(_) => "enqueue",
            Self::PushFront(_) => "push_front",
            Self::Dequeue(_) => "dequeue",
            Self::Enter(_) => "enter",
            Self::Leave(_) => "leave",
            Self::Prune(_, Pruned::TooManyTurns) => "too_many_turns",
            Self::Prune(_, Pruned::NoBetter) => "no_better",
            Self::Prune(_, Pruned::Outside) => "outside",
            Self::Prune(_, Pruned::OffCourse) => "off_course",
            Self::Prune(_, Pruned::Occupied) => "occupied",
            Self::Prune(_, Pruned::Visited) => "visited",
            Self::Arrive(_) => "arrive",
            Self::WalkBack(_) => "walk_back",
        }
    }
}

/// A value for each cell and each direction into it: `table[row][col][direction]` in other languages.
pub struct Table<'a, T> {
    board: &'a Board,
    values: Vec<[T; 4]>,
}

impl<'a, T: Copy> Table<'a, T> {
    pub fn new(board: &'a Board, value: T) -> Self {
        Self { board, values: vec![[value; 4]; board.area_with_ring()] }
    }
}

impl<T> Index<State> for Table<'_, T> {
    type Output = T;

    fn index(&self, state: State) -> &T {
        &self.values[self.board.index_with_ring(state.cell)][state.direction.map_or(0, |way| way as usize)]
    }
}

impl<T> IndexMut<State> for Table<'_, T> {
    fn index_mut(&mut self, state: State) -> &mut T {
        &mut self.values[self.board.index_with_ring(state.cell)]
            [state.direction.map_or(0, |way| way as usize)]
    }
}

/// The states reached so far, each with its predecessor. A state is known by its number here.
#[derive(Default)]
pub struct Tree(Vec<(State, Option<usize>)>);

impl Tree {
    pub fn add(&mut self, state: State, predecessor: Option<usize>) -> usize {
        self.0.push((state, predecessor));
        self.0.len() - 1
    }

    /// The path from the start to the state `last`.
    pub fn walk_back(&self, last: usize, observer: &mut impl Observer<Step>) -> Path {
        let mut cells = Vec::new();
        for node in std::iter::successors(Some(last), |&node| self.0[node].1) {
            observer.see(Step::WalkBack(self[node]));
            cells.push(self[node].cell);
        }
        cells.reverse();
        Path::through(&cells)
    }
}

impl Index<usize> for Tree {
    type Output = State;

    fn index(&self, node: usize) -> &State {
        &self.0[node].0
    }
}
