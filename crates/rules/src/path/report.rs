//! One step of any finder, as plain data.

use super::{scan, state};
use crate::board::{Cell, Direction};
use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct StepReport {
    #[serde(rename = "type")]
    name: &'static str,
    /// The cell of a state, the first corner of a route, or the start of a ray.
    cell: [i32; 2],
    direction: Option<&'static str>,
    turns: u32,
    /// What is in the way of a route.
    blocker: Option<[i32; 2]>,
}

impl StepReport {
    fn new(name: &'static str, cell: Cell, direction: Option<Direction>, turns: usize) -> Self {
        let direction = direction.map(|direction| ["up", "right", "down", "left"][direction as usize]);
        Self { name, cell: [cell.row, cell.col], direction, turns: turns as u32, blocker: None }
    }
}

impl From<state::Step> for StepReport {
    fn from(step: state::Step) -> Self {
        let state = step.state();
        Self::new(step.name(), state.cell, state.direction, state.turns)
    }
}

impl From<scan::Step> for StepReport {
    fn from(step: scan::Step) -> Self {
        match step {
            scan::Step::Route(route) => Self {
                blocker: route.blocker.map(|cell| [cell.row, cell.col]),
                ..Self::new(step.name(), route.corners[0], None, route.turns)
            },
            scan::Step::Ray(ray) => Self::new(step.name(), ray.from, Some(ray.direction), ray.turns),
        }
    }
}
