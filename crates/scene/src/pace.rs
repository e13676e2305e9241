//! Whether a device draws fast enough to move sharply. A frame's cost is its pixels, so while frames are slow, motion
//! is drawn as a draft with a quarter of them. A scene at rest is always sharp.

/// Painting for longer than this leaves too little of a frame for the browser's own work on the same pixels.
const SLOW_PAINT_MS: f64 = 3.0;
/// Where a GPU paints, its delays show only between frames. Phones that save power draw every 33 ms.
const SLOW_GAP_MS: f64 = 40.0;
/// One slow frame may be the garbage collector's.
const SLOW_FRAMES_TO_DRAFT: u32 = 3;
/// After this many drafts, sharp motion is tried again.
const DRAFTS_PER_TRIAL: u32 = 1200;
/// With fewer device pixels to a CSS pixel, a draft would be a blur.
const LEAST_RATIO: f32 = 2.0;

#[derive(Default)]
pub struct Pace {
    /// Rises with each slow frame and falls with each quick one.
    slow_frames: u32,
    drafts_left: u32,
    /// When the last frame began, if the scene was moving then.
    last_start: Option<f64>,
}

impl Pace {
    pub fn wants_draft(&self, is_moving: bool, ratio: f32) -> bool {
        is_moving && self.drafts_left > 0 && ratio >= LEAST_RATIO
    }

    /// Takes note of a frame that was painted from `start` to `end`.
    pub fn note(&mut self, is_moving: bool, start: f64, end: f64) {
        let gap = self.last_start.map_or(0.0, |last| start - last);
        self.last_start = is_moving.then_some(start);
        if self.drafts_left > 0 {
            self.drafts_left -= 1;
        } else if end - start > SLOW_PAINT_MS || gap > SLOW_GAP_MS {
            self.slow_frames += 1;
        } else {
            self.slow_frames = self.slow_frames.saturating_sub(1);
        }
        if self.slow_frames == SLOW_FRAMES_TO_DRAFT {
            (self.slow_frames, self.drafts_left) = (0, DRAFTS_PER_TRIAL);
        }
    }
}
