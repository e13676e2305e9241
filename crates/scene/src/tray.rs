//! What lies under the tiles: the tray, its wall, gravity's arrows and the lab's numbers.

use super::glyph::Glyph;
use super::scene::{Item, Shape, Tone};
use super::{Layout, Point, Rect};
use rules::board::{Board, Cell, Gravity};
use std::f32::consts::FRAC_PI_4;

pub fn draw(board: &Board, gravity: Gravity, numbered: bool, layout: &Layout, scene: &mut Vec<Item>) {
    let (rect, radius) = (layout.tray(), layout.tray_radius());
    let tone = if numbered { Tone::Sheet } else { Tone::Tray };
    scene.push(Shape::Panel { rect, radius, tone, outline: None }.opaque());
    let edge = 1.5 * layout.viewport.ratio;
    scene.push(
        Shape::Panel { rect: rect.grown(-edge / 2.0), radius, tone: Tone::Square, outline: Some(edge) }
            .opaque(),
    );
    if !board.path_rule().ring {
        draw_wall(layout, scene);
    }
    if numbered {
        draw_numbers(board, layout, scene);
    } else {
        draw_edge_arrows(board, gravity, layout, scene);
    }
}

/// Bricks where the ring would be.
fn draw_wall(layout: &Layout, scene: &mut Vec<Item>) {
    let thickness = layout.ring.x.min(layout.ring.y).min(layout.unit() * 0.4);
    let line = layout.board().grown(thickness * 0.52);
    let outline = Some(thickness * 0.96);
    scene.push(Shape::Panel { rect: line, radius: thickness * 0.2, tone: Tone::Mortar, outline }.opaque());
    let half = thickness * 0.36;
    let (top_right, bottom_left) = (Point::new(line.max.x, line.min.y), Point::new(line.min.x, line.max.y));
    let sides =
        [(line.min, top_right), (top_right, line.max), (line.max, bottom_left), (bottom_left, line.min)];
    for (from, to) in sides {
        let length = (to - from).steps();
        let count = (length / layout.unit() * 1.5).ceil();
        // Each side's first brick fills the corner, and its last stops short of the next corner.
        let (step, gap) =
            ((to - from) * count.recip(), (to - from) * (half * 2.0 + thickness * 0.14) * length.recip());
        for brick in 0..count as u16 {
            let start = from + step * f32::from(brick);
            let rect = Rect::at(start).union(Rect::at(start + step - gap)).grown(half);
            scene.push(Shape::Panel { rect, radius: half * 0.4, tone: Tone::Brick, outline: None }.opaque());
        }
    }
}

/// The way that a tile in this cell slides, as -1, 0 or 1 along each axis.
pub fn pull(board: &Board, gravity: Gravity, cell: Cell) -> Point {
    let [rows, cols] = gravity.upstream(board, cell);
    let sign = |upstream: Option<std::ops::Range<usize>>, place: i32| match upstream {
        None => 0.0,
        Some(upstream) if upstream.end == place as usize => 1.0,
        Some(_) => -1.0,
    };
    Point::new(sign(cols, cell.col), sign(rows, cell.row))
}

/// There is nothing to draw for no pull.
pub fn arrow(centre: Point, size: f32, pull: Point) -> Shape {
    const EIGHTHS: [[f32; 3]; 3] = [[5.0, 6.0, 7.0], [4.0, 0.0, 0.0], [3.0, 2.0, 1.0]];
    if pull.steps() == 0.0 {
        return Shape::Nothing;
    }
    let angle = FRAC_PI_4 * EIGHTHS[(pull.y + 1.0) as usize % 3][(pull.x + 1.0) as usize % 3];
    Shape::Glyph { glyph: Glyph::Arrow, centre, size, angle, tone: Tone::Light }
}

/// In the ring, where no tile ever hides them: each tells how the cell beside it slides along that edge.
fn draw_edge_arrows(board: &Board, gravity: Gravity, layout: &Layout, scene: &mut Vec<Item>) {
    let size = (layout.ring.x.min(layout.ring.y) * 0.8).min(layout.unit() * 0.3);
    let (rows, cols) = (board.rows() as i32, board.cols() as i32);
    let mut add = |outside: Cell, pull| {
        scene.push(arrow(layout.centre(outside.into()), size, layout.turn(pull)).faded(0.9))
    };
    for row in 0..rows {
        for (outside, col) in [(-1, 0), (cols, cols - 1)] {
            add(Cell::new(row, outside), Point { x: 0.0, ..pull(board, gravity, Cell::new(row, col)) });
        }
    }
    for col in 0..cols {
        for (outside, row) in [(-1, 0), (rows, rows - 1)] {
            add(Cell::new(outside, col), Point { y: 0.0, ..pull(board, gravity, Cell::new(row, col)) });
        }
    }
}

/// Row and column numbers outside a wide ring, and the cells within it.
fn draw_numbers(board: &Board, layout: &Layout, scene: &mut Vec<Item>) {
    let tray = layout.tray();
    let size = layout.cell.x * 0.36;
    // Pale squares tell the board from its ring, and let the eye count cells.
    for index in 0..board.area() {
        let rect = layout.cell_rect(board.cell(index)).grown(-0.03 * layout.cell.x);
        scene.push(Shape::Panel { rect, radius: size * 0.4, tone: Tone::Square, outline: None }.opaque());
    }
    let mut label = |number: i32, centre| {
        scene.push(
            Shape::Text { text: number.to_string(), centre, size, tone: Tone::Ink, halo: false }.faded(0.8),
        );
    };
    for row in -1..=layout.rows as i32 {
        label(row, Point::new(tray.min.x - size * 0.75, layout.centre(Cell::new(row, 0).into()).y));
    }
    for col in -1..=layout.cols as i32 {
        label(col, Point::new(layout.centre(Cell::new(0, col).into()).x, tray.min.y - size * 0.7));
    }
}
