//! Writing frames, and letting them in. The page encrypts, signs and checks them.

use live::frame::{self, Channel, Frame, Header, Refusal};
use wasm_bindgen::prelude::*;

/// The protocol's version, the longest part of a message, and the most parts.
#[wasm_bindgen]
pub fn protocol() -> Vec<usize> {
    vec![frame::VERSION.into(), frame::LONGEST_PART, frame::MOST_PARTS]
}

#[wasm_bindgen]
pub fn write_header(channel: usize, sender: &[u8], sequence: f64, part: u8, parts: u8) -> Vec<u8> {
    let sender = sender.try_into().unwrap_or_default();
    Header { channel: Channel::ALL[channel], sender, sequence: sequence as u64, part, parts }.write()
}

/// From a packet's length and first byte.
#[wasm_bindgen(unchecked_return_type = r#""sound" | "other_version" | "unsound""#)]
pub fn screen_packet(length: usize, first: u8) -> String {
    match frame::screen(length, first) {
        Ok(()) => "sound",
        Err(Refusal::OtherVersion) => "other_version",
        Err(_) => "unsound",
    }
    .into()
}

/// A frame whose proof is to be checked. Its header ends at `body_start`, and its signature begins at `body_end`.
#[wasm_bindgen]
pub struct Admitted {
    header: Header,
    pub channel: usize,
    pub body_start: usize,
    pub body_end: usize,
}

#[wasm_bindgen]
impl Admitted {
    pub fn sender(&self) -> Vec<u8> {
        self.header.sender.to_vec()
    }
}

#[wasm_bindgen]
#[derive(Default)]
pub struct Gate(live::gate::Gate);

#[wasm_bindgen]
impl Gate {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Gate {
        Self::default()
    }

    /// Hand what it gives to `settle`.
    pub fn admit(&mut self, bytes: &[u8], now_ms: f64) -> Option<Admitted> {
        let Frame { header, body, .. } = Frame::read(bytes).ok()?;
        self.0.admit(&header, now_ms as u64).ok()?;
        let body_start = frame::HEADER_BYTES;
        Some(Admitted {
            header,
            channel: header.channel as usize,
            body_start,
            body_end: body_start + body.len(),
        })
    }

    /// Takes the frame's body, or none if its proof was false. Gives the message, if that completes one.
    pub fn settle(&mut self, frame: Admitted, body: Option<Vec<u8>>, now_ms: f64) -> Option<Vec<u8>> {
        if body.is_none() {
            self.0.reject(&frame.header, now_ms as u64);
        }
        self.0.accept(&frame.header, body?, now_ms as u64)
    }
}
