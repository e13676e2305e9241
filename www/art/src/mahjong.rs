//! The 42 mahjong faces. Dots and bamboo are drawn here; characters are outlines from a font.

use crate::face::{Face, Layer};
use crate::twemoji;
use tiny_skia::{FillRule, LineCap, LineJoin, Path, PathBuilder, Rect, Stroke, Transform};

const FONT: &[u8] = include_bytes!("../fonts/mahjong-characters.ttf");

const NAVY: u32 = 0x142a5cff;
const BLUE: u32 = 0x1f6fd0ff;
const SKY: u32 = 0x2aa9e0ff;
const GREEN: u32 = 0x12864cff;
const RED: u32 = 0xd7282fff;
const AMBER: u32 = 0xe8930cff;
const PURPLE: u32 = 0x7d35b0ff;
const IVORY: u32 = 0xfffcf2ff;

const NUMERALS: [char; 9] = ['一', '二', '三', '四', '五', '六', '七', '八', '九'];

/// A place and a colour.
type Pip = (f32, f32, u32);

/// In the order in which kinds take them, so that a small board gets some of each suit.
pub fn faces() -> Result<Vec<Face>, String> {
    let honours = [
        ("red-dragon", character('中', RED)),
        ("east-wind", character('東', NAVY)),
        ("green-dragon", character('發', GREEN)),
        ("white-dragon", white_dragon()),
        ("south-wind", character('南', PURPLE)),
        ("west-wind", character('西', AMBER)),
        ("north-wind", character('北', BLUE)),
        ("spring", season('春', GREEN, &polygon(32, 74.0, 0.0))),
        ("plum-blossom", flower('梅', "🌸")?),
        ("summer", season('夏', RED, &polygon(4, 88.0, 45.0))),
        ("orchid", flower('蘭', "🪻")?),
        ("autumn", season('秋', AMBER, &polygon(4, 78.0, 0.0))),
        ("chrysanthemum", flower('菊', "🏵")?),
        ("winter", season('冬', NAVY, &polygon(6, 74.0, 30.0))),
        ("bamboo-plant", flower('竹', "🎍")?),
    ];
    let mut honours = honours.into_iter().map(|(id, drawing)| drawing.named(id));
    let mut faces = Vec::new();
    for number in 1..=9 {
        let suits = [("dots", dots(number)), ("bamboo", bamboo(number)?), ("characters", myriads(number))];
        faces.extend(suits.map(|(suit, drawing)| drawing.named(&format!("{number}-of-{suit}"))));
        faces.extend(honours.by_ref().take(2));
    }
    Ok(faces)
}

#[derive(Default)]
struct Drawing(Vec<Layer>);

impl Drawing {
    fn named(self, id: &str) -> Face {
        Face { id: id.into(), edged: false, layers: self.0 }
    }

    fn fill(&mut self, path: &Path, color: u32) {
        self.0.extend(Layer::new(color, path, FillRule::Winding));
    }

    fn stroke(&mut self, path: &Path, width: f32, color: u32) {
        let stroke =
            Stroke { width, line_cap: LineCap::Round, line_join: LineJoin::Round, ..Stroke::default() };
        self.fill(&path.stroke(&stroke, 0.5).expect("a path with some length"), color);
    }

    fn disc(&mut self, x: f32, y: f32, radius: f32, color: u32) {
        self.fill(&PathBuilder::from_circle(x, y, radius.round()).expect("a positive radius"), color);
    }

    /// A character as large as fits, and bolder than the font has it.
    fn write(&mut self, character: char, (x, y): (f32, f32), (width, height): (f32, f32), color: u32) {
        let outline = glyph(character);
        let ink = outline.compute_tight_bounds().expect("a glyph has a size");
        // A character may be widened a little, as a tile's carver would.
        let down = (height / ink.height()).min(width / ink.width());
        let across = (width / ink.width()).min(down * 1.3);
        let place =
            Transform::from_translate(-ink.left() - ink.width() / 2.0, -ink.top() - ink.height() / 2.0)
                .post_scale(across, -down)
                .post_translate(x, y);
        let placed = outline.transform(place).expect("a finite place");
        self.stroke(&placed, height * 0.035, color);
        self.fill(&placed, color);
    }

    /// A stick of bamboo, with a joint at each end and one in the middle.
    fn stick(&mut self, (x, y, color): Pip, length: f32, lean: f32) {
        let place = Transform::from_rotate(lean).post_translate(x, y);
        let lines = |ends: &[[f32; 4]]| {
            let mut path = PathBuilder::new();
            for &[from_x, from_y, to_x, to_y] in ends {
                path.move_to(from_x, from_y);
                path.line_to(to_x, to_y);
            }
            path.finish().and_then(|path| path.transform(place)).expect("some lines")
        };
        let end = length / 2.0 - 5.0;
        self.stroke(&lines(&[[0.0, 5.0 - end, 0.0, end - 5.0]]), 20.0, color);
        self.stroke(&lines(&[-end, 0.0, end].map(|joint| [-10.0, joint, 10.0, joint])), 10.0, color);
        self.stroke(&lines(&[[0.0, 5.0 - end, 0.0, -6.0], [0.0, 6.0, 0.0, end - 5.0]]), 4.0, IVORY);
    }
}

fn grid(columns: &[f32], rows: &[(f32, u32)]) -> Vec<Pip> {
    rows.iter().flat_map(|&(y, color)| columns.iter().map(move |&x| (x, y, color))).collect()
}

fn dots(number: usize) -> Drawing {
    let mut drawing = Drawing::default();
    let (radius, pips) = match number {
        1 => return great_dot(),
        2 => (39.0, grid(&[0.0], &[(-42.0, GREEN), (42.0, NAVY)])),
        3 => (32.0, vec![(-48.0, -50.0, NAVY), (0.0, 0.0, RED), (48.0, 50.0, GREEN)]),
        4 => {
            (35.0, vec![(-40.0, -42.0, BLUE), (40.0, -42.0, GREEN), (-40.0, 42.0, GREEN), (40.0, 42.0, BLUE)])
        }
        5 => (30.0, [grid(&[-48.0, 48.0], &[(-50.0, NAVY), (50.0, NAVY)]), vec![(0.0, 0.0, RED)]].concat()),
        6 => (25.0, grid(&[-29.0, 29.0], &[(-58.0, GREEN), (6.0, RED), (58.0, RED)])),
        7 => {
            let slope = vec![(-54.0, -62.0, GREEN), (0.0, -48.0, GREEN), (54.0, -34.0, GREEN)];
            (22.0, [slope, grid(&[-28.0, 28.0], &[(14.0, AMBER), (61.0, AMBER)])].concat())
        }
        8 => (20.0, grid(&[-27.0, 27.0], &[-64.0, -21.0, 21.0, 64.0].map(|y| (y, NAVY)))),
        _ => (25.0, grid(&[-54.0, 0.0, 54.0], &[(-56.0, BLUE), (0.0, RED), (56.0, GREEN)])),
    };
    for (x, y, color) in pips {
        drawing.disc(x, y, radius, color);
        drawing.disc(x, y, radius * 0.62, IVORY);
        drawing.disc(x, y, radius * 0.42, color);
    }
    drawing
}

fn great_dot() -> Drawing {
    let mut drawing = Drawing::default();
    drawing.disc(0.0, 0.0, 76.0, GREEN);
    for (x, y) in corners(14, 60.0, 0.0) {
        drawing.disc(x, y, 7.0, IVORY);
    }
    drawing.disc(0.0, 0.0, 46.0, IVORY);
    for (x, y) in corners(6, 25.0, 30.0) {
        drawing.disc(x, y, 15.0, RED);
    }
    drawing.disc(0.0, 0.0, 12.0, AMBER);
    drawing
}

fn bamboo(number: usize) -> Result<Drawing, String> {
    let two_rows = |columns: &[f32], top, bottom| grid(columns, &[(-42.0, top), (42.0, bottom)]);
    let three_rows = |columns: &[f32], color| grid(columns, &[-56.0, 0.0, 56.0].map(|y| (y, color)));
    let (length, pips) = match number {
        // By custom, the first is a bird.
        1 => return twemoji::layers("🦚").map(Drawing),
        2 => (76.0, two_rows(&[0.0], GREEN, GREEN)),
        3 => (76.0, vec![(0.0, -42.0, NAVY), (-40.0, 42.0, GREEN), (40.0, 42.0, GREEN)]),
        4 => (76.0, two_rows(&[-32.0, 32.0], BLUE, BLUE)),
        5 => (76.0, [two_rows(&[-54.0, 54.0], GREEN, GREEN), vec![(0.0, 0.0, RED)]].concat()),
        6 => (76.0, two_rows(&[-50.0, 0.0, 50.0], GREEN, NAVY)),
        7 => (
            51.0,
            [vec![(0.0, -56.0, RED)], grid(&[-50.0, 0.0, 50.0], &[(0.0, GREEN), (56.0, GREEN)])].concat(),
        ),
        8 => (76.0, two_rows(&[-64.0, 64.0], GREEN, GREEN)),
        _ => (51.0, [three_rows(&[-52.0, 52.0], BLUE), three_rows(&[0.0], RED)].concat()),
    };
    let mut drawing = Drawing::default();
    pips.into_iter().for_each(|pip| drawing.stick(pip, length, 0.0));
    if number == 8 {
        for (x, y, color) in grid(&[-24.0, 24.0], &[(-38.0, GREEN), (38.0, GREEN)]) {
            drawing.stick((x, y, color), 66.0, 42.0 * (x * y).signum());
        }
    }
    Ok(drawing)
}

/// Neighbouring numerals differ by a stroke, so they differ in colour too, and each has its digit.
fn myriads(number: usize) -> Drawing {
    let color = [NAVY, RED, BLUE, AMBER, NAVY, GREEN, PURPLE, AMBER, SKY][number - 1];
    let numeral = if number == 5 { '伍' } else { NUMERALS[number - 1] };
    let mut drawing = Drawing::default();
    drawing.write(numeral, (0.0, -44.0), (128.0, 78.0), color);
    drawing.write('萬', (14.0, 44.0), (96.0, 80.0), RED);
    drawing.write(char::from(b'0' + number as u8), (-62.0, 56.0), (36.0, 50.0), color);
    drawing
}

fn character(character: char, color: u32) -> Drawing {
    let mut drawing = Drawing::default();
    drawing.write(character, (0.0, 0.0), (146.0, 152.0), color);
    drawing
}

fn white_dragon() -> Drawing {
    let frame =
        |x: f32, y: f32| PathBuilder::from_rect(Rect::from_ltrb(-x, -y, x, y).expect("a positive size"));
    let mut drawing = Drawing::default();
    drawing.stroke(&frame(58.0, 70.0), 14.0, BLUE);
    drawing.stroke(&frame(40.0, 52.0), 6.0, BLUE);
    drawing
}

fn season(character: char, color: u32, seal: &Path) -> Drawing {
    let mut drawing = Drawing::default();
    drawing.stroke(seal, 14.0, color);
    drawing.fill(seal, color);
    drawing.write(character, (0.0, 0.0), (94.0, 98.0), IVORY);
    drawing
}

fn flower(character: char, emoji: &str) -> Result<Drawing, String> {
    let mut drawing = Drawing(twemoji::layers(emoji)?);
    drawing.disc(-46.0, -48.0, 38.0, IVORY);
    drawing.write(character, (-48.0, -50.0), (60.0, 60.0), NAVY);
    Ok(drawing)
}

fn corners(count: u8, radius: f32, turn: f32) -> impl Iterator<Item = (f32, f32)> {
    (0..count).map(move |corner| {
        let (sin, cos) = (turn + 360.0 * f32::from(corner) / f32::from(count)).to_radians().sin_cos();
        ((radius * cos).round(), (radius * sin).round())
    })
}

fn polygon(count: u8, radius: f32, turn: f32) -> Path {
    let mut path = PathBuilder::new();
    for (x, y) in corners(count, radius, turn) {
        if path.is_empty() { path.move_to(x, y) } else { path.line_to(x, y) }
    }
    path.close();
    path.finish().expect("some corners")
}

fn glyph(character: char) -> Path {
    struct Pen(PathBuilder);
    impl ttf_parser::OutlineBuilder for Pen {
        fn move_to(&mut self, x: f32, y: f32) {
            self.0.move_to(x, y);
        }
        fn line_to(&mut self, x: f32, y: f32) {
            self.0.line_to(x, y);
        }
        fn quad_to(&mut self, ax: f32, ay: f32, x: f32, y: f32) {
            self.0.quad_to(ax, ay, x, y);
        }
        fn curve_to(&mut self, ax: f32, ay: f32, bx: f32, by: f32, x: f32, y: f32) {
            self.0.cubic_to(ax, ay, bx, by, x, y);
        }
        fn close(&mut self) {
            self.0.close();
        }
    }
    let font = ttf_parser::Face::parse(FONT, 0).expect("a sound font");
    let mut pen = Pen(PathBuilder::new());
    font.outline_glyph(
        font.glyph_index(character).expect("the font has every character used here"),
        &mut pen,
    );
    pen.0.finish().expect("a glyph has an outline")
}
