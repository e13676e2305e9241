//! Finders as students write them, each with one mistake. The right ones are in [`rules::path`].

use rules::board::{Board, Cell, Direction};
use rules::path::state::{Pruned, State, Step, Table, Tree};
use rules::path::{Observer, Path, dfs, rays, scan};
use std::collections::VecDeque;

/// The order in which a search tries the directions.
type Order = [Direction; 4];

/// The scan, with only the corridors that lie between the two tiles.
pub fn scan_between(
    board: &Board,
    a: Cell,
    b: Cell,
    observer: &mut impl Observer<scan::Step>,
) -> Option<Path> {
    let is_between = |corner: Cell| a.distance(corner) + corner.distance(b) == a.distance(b);
    let mut steps = Vec::new();
    scan::find(board, a, b, &mut steps);
    let mut clear = Vec::new();
    for step in steps {
        if let scan::Step::Route(scan::Route { corners: [first, second], blocker, .. }) = step
            && is_between(first)
        {
            observer.see(step);
            clear.extend(blocker.is_none().then(|| Path::through(&[a, first, second, b])));
        }
    }
    if clear.is_empty() && board.allows_turns(3) {
        return rays::find(board, a, b, &mut |ray| observer.see(scan::Step::Ray(ray)));
    }
    clear.into_iter().min_by_key(Path::length)
}

/// Breadth-first search that visits each cell once, whatever the direction and the turns.
pub fn bfs_marking_cells(
    board: &Board,
    ends: [Cell; 2],
    order: Order,
    observer: &mut impl Observer<Step>,
) -> Option<Path> {
    let mut visited = vec![false; board.area_with_ring()];
    let is_new = |state: State| !std::mem::replace(&mut visited[board.index_with_ring(state.cell)], true);
    queue_search(board, ends, order, is_new, Method::Bfs, observer)
}

/// A plain queue in place of the double-ended one, and the first arrival taken for the best.
pub fn first_arrival(
    board: &Board,
    ends: [Cell; 2],
    order: Order,
    observer: &mut impl Observer<Step>,
) -> Option<Path> {
    let mut fewest_turns = Table::new(board, usize::MAX);
    let is_new = |state: State| {
        let known = fewest_turns[state];
        fewest_turns[state] = known.min(state.turns);
        state.turns < known
    };
    queue_search(board, ends, order, is_new, Method::FirstArrival, observer)
}

/// 0-1 BFS that takes each first step for a turn, and so puts it at the back. The caller counts that turn.
pub fn zero_one_turning_at_start(
    board: &Board,
    ends: [Cell; 2],
    observer: &mut impl Observer<Step>,
) -> Option<Path> {
    let mut least_cost = Table::new(board, (usize::MAX, usize::MAX));
    let is_new = |state: State| {
        let known = least_cost[state];
        least_cost[state] = known.min(state.cost());
        state.cost() < known
    };
    queue_search(board, ends, Direction::ALL, is_new, Method::ZeroOne, observer)
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Method {
    Bfs,
    FirstArrival,
    ZeroOne,
}

fn queue_search(
    board: &Board,
    [a, b]: [Cell; 2],
    order: Order,
    mut is_new: impl FnMut(State) -> bool,
    method: Method,
    observer: &mut impl Observer<Step>,
) -> Option<Path> {
    let mut tree = Tree::default();
    let mut best: Option<usize> = None;
    let mut queue = VecDeque::from([tree.add(State::start(a), None)]);
    observer.see(Step::Enqueue(State::start(a)));
    'search: while let Some(node) = queue.pop_front() {
        let state = tree[node];
        if method == Method::ZeroOne && best.is_some_and(|best| state.turns > tree[best].turns) {
            break;
        }
        observer.see(Step::Dequeue(state));
        for next in successors(state, order) {
            let is_no_better = best.is_some_and(|best| match method {
                Method::ZeroOne => next.cost() >= tree[best].cost(),
                _ => next.turns >= tree[best].turns,
            });
            if let Some(reason) = obstacle(board, next, b, is_no_better) {
                observer.see(Step::Prune(next, reason));
            } else if next.cell == b {
                best = Some(tree.add(next, Some(node)));
                observer.see(Step::Arrive(next));
                if method == Method::FirstArrival {
                    break 'search;
                }
            } else if !is_new(next) {
                observer.see(Step::Prune(next, Pruned::Visited));
            } else if method == Method::ZeroOne && next.direction == state.direction {
                queue.push_front(tree.add(next, Some(node)));
                observer.see(Step::PushFront(next));
            } else {
                queue.push_back(tree.add(next, Some(node)));
                observer.see(Step::Enqueue(next));
            }
        }
    }
    Some(tree.walk_back(best?, observer))
}

/// Depth-first search that leaves a cell marked when it backs out of it. Whether it `prunes` decides
/// which cells it gets to mark.
pub fn dfs_keeping_marks(
    board: &Board,
    [a, b]: [Cell; 2],
    order: Order,
    prunes: bool,
    observer: &mut impl Observer<Step>,
) -> Option<Path> {
    let mut marked = vec![false; board.area_with_ring()];
    let mut best: Option<(State, Path)> = None;
    let mut calls = vec![(State::start(a), successors(State::start(a), order))];
    observer.see(Step::Enter(State::start(a)));
    while let Some((state, untried)) = calls.last_mut() {
        let Some(next) = untried.next() else {
            observer.see(Step::Leave(*state));
            calls.pop();
            continue;
        };
        let is_no_better =
            (prunes || next.cell == b) && best.as_ref().is_some_and(|(best, _)| next.cost() >= best.cost());
        let is_off_course =
            prunes && next.cell != b && !board.allows_turns(next.turns + 1) && !dfs::heads_for(next, b);
        observer.see(match obstacle(board, next, b, is_no_better) {
            None | Some(Pruned::Occupied) if is_off_course => Step::Prune(next, Pruned::OffCourse),
            Some(reason) => Step::Prune(next, reason),
            None if next.cell == b => {
                let cells: Vec<Cell> = calls.iter().map(|(state, _)| state.cell).chain([b]).collect();
                best = Some((next, Path::through(&cells)));
                Step::Arrive(next)
            }
            None if marked[board.index_with_ring(next.cell)] => Step::Prune(next, Pruned::Visited),
            None => {
                marked[board.index_with_ring(next.cell)] = true;
                calls.push((next, successors(next, order)));
                Step::Enter(next)
            }
        });
    }
    best.map(|(_, path)| path)
}

fn successors(state: State, order: Order) -> impl Iterator<Item = State> {
    order.into_iter().filter_map(move |way| state.successors().find(|next| next.direction == Some(way)))
}

/// The checks that these searches get right.
fn obstacle(board: &Board, next: State, goal: Cell, is_no_better: bool) -> Option<Pruned> {
    [
        (!board.allows_turns(next.turns), Pruned::TooManyTurns),
        (is_no_better, Pruned::NoBetter),
        (!board.is_in_bounds(next.cell), Pruned::Outside),
        (next.cell != goal && !board.is_passable(next.cell), Pruned::Occupied),
    ]
    .into_iter()
    .find_map(|(applies, reason)| applies.then_some(reason))
}
