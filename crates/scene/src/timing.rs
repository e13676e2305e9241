//! Stretches of time, in milliseconds.

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Span {
    pub start: f64,
    pub end: f64,
}

impl Span {
    pub fn new(start: f64, duration: f64) -> Self {
        Self { start, end: start + duration }
    }

    /// From 0 before it starts to 1 once it is over.
    pub fn progress(self, now: f64) -> f32 {
        if self.is_over(now) { 1.0 } else { ((now - self.start) / (self.end - self.start)).max(0.0) as f32 }
    }

    pub fn is_over(self, now: f64) -> bool {
        now >= self.end
    }
}

pub fn ease_out(t: f32) -> f32 {
    1.0 - (1.0 - t) * (1.0 - t) * (1.0 - t)
}

pub fn ease_in_out(t: f32) -> f32 {
    t * t * (3.0 - 2.0 * t)
}

/// From 0 up to 1 and back again, once for each whole number.
pub fn bounce(t: f32) -> f32 {
    ease_in_out(1.0 - (2.0 * t.fract() - 1.0).abs())
}
