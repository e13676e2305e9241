//! The tile pictures, as outlines that `build.rs` made from Twemoji.

use super::Point;

include!(concat!(env!("OUT_DIR"), "/art.rs"));

/// One drawing step, in a square from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stroke {
    Move(Point),
    Line(Point),
    Quadratic(Point, Point),
    Cubic(Point, Point, Point),
    Fill { rgba: u32, even_odd: bool },
}

/// The picture of a kind. Kinds above 42 have none.
pub fn picture(kind: u8) -> Option<impl Iterator<Item = Stroke>> {
    let &(verbs, coordinates) = STARTS.get(usize::from(kind).checked_sub(1)?)?;
    let mut verbs = &VERBS[verbs.into()..];
    let mut steps = COORDINATES[coordinates.into()..].iter().map(|&byte| i32::from(byte as i8));
    let mut pen = [0, 0];
    let mut point = move || {
        for axis in &mut pen {
            for step in steps.by_ref() {
                *axis += step;
                if step.abs() < 127 {
                    break;
                }
            }
        }
        Point::new(pen[0] as f32, pen[1] as f32) * SIDE.recip()
    };
    Some(std::iter::from_fn(move || match *verbs.split_off_first()? {
        b'M' => Some(Stroke::Move(point())),
        b'L' => Some(Stroke::Line(point())),
        b'Q' => Some(Stroke::Quadratic(point(), point())),
        b'C' => Some(Stroke::Cubic(point(), point(), point())),
        verb @ (b'E' | b'F') => {
            let (color, rest) = verbs.split_first_chunk()?;
            verbs = rest;
            Some(Stroke::Fill { rgba: u32::from_be_bytes(*color), even_odd: verb == b'E' })
        }
        _ => None,
    }))
}
