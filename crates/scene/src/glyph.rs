//! The game's own small drawings. Each lies in a square from -50 to 50.

/// A colour as `0xRRGGBBAA`, the width of its line or `FILL`, and SVG path data.
pub type Layer = (u32, u8, &'static str);

pub const FILL: u8 = 0;
/// Stands for the tone that the glyph is drawn in.
pub const TONED: u32 = 0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Glyph {
    /// Points to the right.
    Arrow,
    Sparkle,
    Petal,
    Shard,
    Snowflake,
    Cracks,
    Clock,
    /// Swings about the middle of its square.
    Hammer,
    /// Its fingertip is at the middle of the top.
    Hand,
    /// Marks a tile that the goal asks for.
    Star,
    Stone,
    Ice,
}

impl Glyph {
    pub fn layers(self) -> &'static [Layer] {
        const WHITE: u32 = 0xffffffff;
        const OUTLINE: u32 = 0x4a3420ff;
        const SNOWFLAKE: &str = "M0-42V42M-36-21 36 21M-36 21 36-21";
        const CRACKS: &str = "M-40-30-14-16-4 0l22-10 20-26M-4 0-14 18-38 32M-4 0l18 14 4 26M14 14l28 2";
        const HANDLE: &str = "M0 14V-28";
        const HEAD: &str = "M-19-47h38q4 11 0 22h-38q-4-11 0-22z";
        const HAND: &str = "M-8-40a8 8 0 0 1 16 0v26q12-6 15 4q12-4 13 6q10 0 10 10v14q0 26-26 26H8Q-4 46-12 34\
                            L-28 10q2-14 20 0z";
        const STONE: &str = "M-30-42 4-46 34-40q10 4 11 16l2 46q-2 20-18 23h-56q-18-3-20-21l2-48q2-14 15-18z";
        const ICE: &str = "M-38-48h76l10 10v76L38 48h-76l-10-10v-76z";
        match self {
            Self::Arrow => &[(TONED, 19, "M-42 0H38M6-34 40 0 6 34")],
            Self::Sparkle => &[(TONED, FILL, "M0-50Q9-9 50 0 9 9 0 50-9 9-50 0-9-9 0-50")],
            Self::Petal => &[(TONED, FILL, "M0 48C-44 14-34-34-10-48L0-34 10-48C34-34 44 14 0 48")],
            Self::Shard => {
                &[(TONED, FILL, "M-36-26 14-48 40 6-12 48"), (0xffffffb0, FILL, "M-36-26 14-48-12 48")]
            }
            Self::Snowflake => &[(0x2f86d0ff, 26, SNOWFLAKE), (WHITE, 12, SNOWFLAKE)],
            Self::Cracks => &[(0x2f86d0ff, 7, CRACKS), (WHITE, 4, CRACKS)],
            Self::Clock => &[(WHITE, 100, "M0 0h.1"), (TONED, 82, "M0 0h.1"), (WHITE, 11, "M0-24V2l18 10")],
            Self::Hammer => &[
                (OUTLINE, 12, HANDLE),
                (0xf0b860ff, 7, HANDLE),
                (OUTLINE, 5, HEAD),
                (0xe2412fff, FILL, HEAD),
                (0xffd84dff, 4, "M-13-45v18M13-45v18"),
            ],
            Self::Hand => {
                &[(OUTLINE, 7, HAND), (WHITE, FILL, HAND), (0xc9b79cff, 3, "M8-12V2M23-8V4M35-2v9")]
            }
            Self::Star => &[
                (WHITE, 100, "M0 0h.1"),
                (0xe0306cff, 84, "M0 0h.1"),
                (0xffe36bff, FILL, "M0-34 10-13 33-10 16 6 20 29 0 18-20 29-16 6-33-10-10-13"),
            ],
            Self::Stone => &[
                (0x28303aff, 4, STONE),
                (0x59636fff, FILL, STONE),
                (0x7f8a96ff, FILL, "M-30-41 4-45 34-39q9 4 10 15l1 34L24 29-18 31-45 14l1-38q2-13 14-17"),
                (0xa3adb7ff, FILL, "M-30-41 4-45 34-39 22-14-8-4-43-20q0-16 13-21"),
                (0x4a535eff, 3, "M-8-4l6 15-10 11M-2 11l14 3M22-14l11 9"),
                (0x74a850ff, FILL, "M-46 18q8-10 14 0q12-2 12 10q12 2 10 17h-17q-18-3-19-27"),
            ],
            Self::Ice => &[
                (0x8fd6ff2c, FILL, ICE),
                (0xffffff60, FILL, "M-46-8-8-46h16l-54 54M-46 16 16-46h6l-68 68M46 6 14 38h10l22-22"),
                (0x3f9be0d0, FILL, "M-48 33l14 4 12-4 16 6 16-5 16 4 22-6v6L38 48h-76l-10-10"),
                (0x2f86d0ff, 4, ICE),
                (0xffffffe0, 3, "M-44 26v-62l8-8h72l8 8v60"),
                (WHITE, FILL, "M-38-47h76l9 9-4 20-6-19-9 7-5-9-14 4-8-5-10 7-8-7-9 3-8 17-5-18z"),
            ],
        }
    }
}
