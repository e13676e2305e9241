//! Turns the Twemoji pictures (CC BY 4.0) into the compact outlines that `src/view/art.rs` reads.
//! Outlines need no image decoding and no `img-src` in a content security policy.

use std::{env, fs, path::Path};
use twemoji_assets::svg::SvgTwemojiAsset;
use usvg::tiny_skia_path::PathSegment;

/// One per kind. Small boards use the first few, so those differ the most in shape and colour.
/// Their spoken names are in www/src/words/, in this order.
const FACES: [&str; 42] = [
    "🍉", "🐼", "🌻", "🐳", "🍇", "🦊", "🌵", "🍩", "🐞", "🦋", "🍌", "🐸", "🍄", "⭐", "🥕", "🐙", "🍒",
    "🚀", "🌈", "🐧", "🍍", "🎈", "🐢", "🍦", "🌸", "🔔", "🦀", "🍕", "🐝", "🌙", "🍀", "🎁", "🐠", "🔥",
    "🥑", "☂", "🎸", "💎", "🐷", "🏮", "🍆", "⚽",
];

const SIDE: f32 = 36.0;
/// Steps per unit: half a pixel of error needs a face 290 pixels wide.
const PRECISION: f32 = 8.0;

/// Verbs and coordinates go in separate streams, which compress better.
#[derive(Default)]
struct Outlines {
    verbs: Vec<u8>,
    coordinates: Vec<u8>,
    pen: [i32; 2],
    /// Moves the picture to the middle of its square.
    shift: [f32; 2],
}

impl Outlines {
    fn group(&mut self, group: &usvg::Group, opacity: f32) {
        let opacity = opacity * group.opacity().get();
        for node in group.children() {
            match node {
                usvg::Node::Group(inner) => self.group(inner, opacity),
                usvg::Node::Path(path) => self.path(path, opacity),
                _ => panic!("a face holds something other than paths"),
            }
        }
    }

    fn path(&mut self, path: &usvg::Path, opacity: f32) {
        assert!(path.stroke().is_none(), "a face has a stroke");
        let Some(fill) = path.fill() else { return };
        let usvg::Paint::Color(color) = fill.paint() else { panic!("a face has a gradient") };
        for segment in path.data().clone().transform(path.abs_transform()).expect("a finite path").segments()
        {
            let (verb, points) = match segment {
                PathSegment::MoveTo(to) => (b'M', vec![to]),
                PathSegment::LineTo(to) => (b'L', vec![to]),
                PathSegment::QuadTo(control, to) => (b'Q', vec![control, to]),
                PathSegment::CubicTo(first, second, to) => (b'C', vec![first, second, to]),
                PathSegment::Close => continue,
            };
            self.verbs.push(verb);
            points.iter().for_each(|point| self.point([point.x + self.shift[0], point.y + self.shift[1]]));
        }
        let verb = if fill.rule() == usvg::FillRule::EvenOdd { b'E' } else { b'F' };
        let alpha = (opacity * fill.opacity().get() * 255.0) as u8;
        self.verbs.extend([verb, color.red, color.green, color.blue, alpha]);
    }

    /// Each axis is a run of signed bytes to add up: a byte of -127 or 127 means that more follow.
    fn point(&mut self, point: [f32; 2]) {
        for (pen, target) in self.pen.iter_mut().zip(point) {
            loop {
                let step = ((target * PRECISION).round() as i32 - *pen).clamp(-127, 127);
                self.coordinates.push(step as u8);
                *pen += step;
                if step.abs() < 127 {
                    break;
                }
            }
        }
    }
}

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    let mut outlines = Outlines::default();
    let mut starts = Vec::new();
    for face in FACES {
        let svg = SvgTwemojiAsset::from_emoji(face).unwrap_or_else(|| panic!("no picture of {face}"));
        starts.push((outlines.verbs.len() as u16, outlines.coordinates.len() as u16));
        outlines.pen = [0, 0];
        let tree = usvg::Tree::from_str(svg, &usvg::Options::default()).expect("valid SVG");
        let bounds = tree.root().abs_bounding_box();
        outlines.shift =
            [bounds.left() + bounds.right(), bounds.top() + bounds.bottom()].map(|sum| (SIDE - sum) / 2.0);
        outlines.group(tree.root(), 1.0);
        outlines.verbs.push(b'.');
    }
    let Outlines { verbs, coordinates, .. } = outlines;
    let source = format!(
        "const SIDE: f32 = {:?};\nconst STARTS: &[(u16, u16)] = &{starts:?};\n\
         const VERBS: &[u8] = &{verbs:?};\nconst COORDINATES: &[u8] = &{coordinates:?};\n",
        SIDE * PRECISION
    );
    let folder = env::var("OUT_DIR").expect("Cargo sets OUT_DIR");
    fs::write(Path::new(&folder).join("art.rs"), source).expect("OUT_DIR is writable");
}
