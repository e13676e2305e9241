//! The named board sizes.

use crate::error::{Error, ErrorCode};

/// A named size.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Preset {
    /// 8 x 10, 8 kinds.
    Small,
    /// 10 x 12, 10 kinds.
    #[default]
    Medium,
    /// 12 x 14, 12 kinds.
    Large,
    /// 8 x 18, 36 kinds.
    Shisen,
    /// 10 x 18, 42 kinds.
    Expert,
}

const PRESETS: [(Preset, &str, (usize, usize, usize)); 5] = [
    (Preset::Small, "small", (8, 10, 8)),
    (Preset::Medium, "medium", (10, 12, 10)),
    (Preset::Large, "large", (12, 14, 12)),
    (Preset::Shisen, "shisen", (8, 18, 36)),
    (Preset::Expert, "expert", (10, 18, 42)),
];

impl Preset {
    /// Every preset.
    pub fn all() -> impl Iterator<Item = Self> {
        PRESETS.iter().map(|preset| preset.0)
    }

    /// The name used in options and links, such as `"medium"`.
    pub fn name(self) -> &'static str {
        PRESETS[self as usize].1
    }

    /// Its rows, columns and kinds.
    pub fn size(self) -> (usize, usize, usize) {
        PRESETS[self as usize].2
    }
}

impl std::str::FromStr for Preset {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        Self::all().find(|preset| preset.name() == name).ok_or_else(|| {
            let names: Vec<_> = Self::all().map(Self::name).collect();
            ErrorCode::BadOption.with(&[&"preset", &format_args!("\"{name}\""), &names.join(", ")])
        })
    }
}
