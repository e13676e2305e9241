//! The frames of live rooms, and the gate that drops those not worth a signature's check.

use live::frame::{self, Channel, Frame, Header, LONGEST_PART, MOST_PARTS, Refusal};
use live::gate::{Gate, MOST_SENDERS};

fn header(sender: u16, channel: Channel, sequence: u64) -> Header {
    let sender = std::array::from_fn(|at| sender.to_be_bytes()[at % 2]);
    Header { channel, sender, sequence, part: 0, parts: 1 }
}

fn pass(gate: &mut Gate, header: Header, now_ms: u64) -> Result<Option<Vec<u8>>, Refusal> {
    gate.admit(&header, now_ms).map(|()| gate.accept(&header, vec![header.part], now_ms))
}

#[test]
fn a_frame_is_read_as_written_unless_it_is_malformed_or_too_large() {
    let read = |header: Header, length| {
        let bytes = [header.write(), vec![7; length], vec![9; 64]].concat();
        Frame::read(&bytes).map(|frame| (frame.header, frame.body.len()))
    };
    let state = header(1, Channel::State, u64::MAX);
    let bundle = Header { channel: Channel::Bundle, part: 1, parts: MOST_PARTS as u8, ..state };
    assert_eq!(read(state, 0), Ok((state, 0)));
    assert_eq!(read(bundle, LONGEST_PART), Ok((bundle, LONGEST_PART)));
    assert_eq!(read(state, LONGEST_PART + 1), Err(Refusal::TooLarge));
    assert_eq!(read(Header { parts: 2, ..state }, 0), Err(Refusal::TooLarge));
    assert_eq!(read(Header { parts: bundle.parts + 1, ..bundle }, 0), Err(Refusal::TooLarge));
    assert_eq!(read(Header { part: 1, ..state }, 0), Err(Refusal::Malformed));
    assert_eq!(Frame::read(&state.write()), Err(Refusal::Malformed));

    assert_eq!(frame::screen(200, frame::VERSION), Ok(()));
    assert_eq!(frame::screen(200, frame::VERSION + 1), Err(Refusal::OtherVersion));
    assert_eq!(frame::screen(0, 0), Err(Refusal::Malformed));
    assert_eq!(frame::screen(2 * LONGEST_PART, frame::VERSION), Err(Refusal::TooLarge));
}

#[test]
fn a_repeated_or_overtaken_message_is_dropped_and_a_forged_one_spoils_nothing() {
    let gate = &mut Gate::default();
    let said = |sequence| header(1, Channel::Said, sequence);
    assert!(pass(gate, said(5), 0).is_ok());
    assert_eq!(pass(gate, said(5), 0), Err(Refusal::Repeated));
    assert_eq!(pass(gate, said(4), 0), Err(Refusal::Repeated));
    gate.reject(&said(u64::MAX), 0);
    assert!(pass(gate, said(6), 0).is_ok());
    assert!(pass(gate, header(2, Channel::Said, 1), 0).is_ok());
}

#[test]
fn a_flood_is_held_to_its_senders_allowance() {
    let gate = &mut Gate::default();
    let passed = (0..10_000).filter(|&ms| pass(gate, header(1, Channel::Said, ms), ms).is_ok()).count();
    // Twenty at once, and then ten a second.
    assert!((119..=120).contains(&passed), "{passed}");
    assert!(pass(gate, header(2, Channel::Said, 0), 10_000).is_ok());
}

#[test]
fn the_gate_remembers_only_so_many_senders() {
    let gate = &mut Gate::default();
    let mut newcomer = |sender: usize, now_ms| pass(gate, header(sender as u16, Channel::Sealed, 0), now_ms);
    assert!((0..MOST_SENDERS).all(|sender| newcomer(sender, 20 * sender as u64).is_ok()));
    assert_eq!(newcomer(MOST_SENDERS, 10_000), Err(Refusal::TooManySenders));
    assert!(newcomer(MOST_SENDERS, 60_000).is_ok());
}

#[test]
fn a_bundle_is_put_together_in_any_order() {
    let gate = &mut Gate::default();
    let part = |sequence, part| Header { part, parts: 3, ..header(1, Channel::Bundle, sequence) };
    assert_eq!(pass(gate, part(1, 0), 0), Ok(None));
    assert_eq!(pass(gate, part(2, 2), 0), Ok(None));
    assert_eq!(pass(gate, part(2, 2), 0), Err(Refusal::Repeated));
    assert_eq!(pass(gate, part(1, 1), 0), Err(Refusal::Repeated));
    assert_eq!(pass(gate, part(2, 0), 0), Ok(None));
    assert_eq!(pass(gate, part(2, 1), 0), Ok(Some(vec![0, 1, 2])));
}
