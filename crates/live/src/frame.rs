//! One part of a message, as it is under the room's encryption: a header, a body, and the proof of who sent it.

use crate::Id;

/// The first byte of every packet, outside the encryption.
pub const VERSION: u8 = 1;
/// Rented brokers take packets of 128 KB or more.
pub const LONGEST_PART: usize = 64 * 1024;
/// Of a bundle. Any other message is one part.
pub const MOST_PARTS: usize = 128;

pub const HEADER_BYTES: usize = 43;
const SIGNATURE_BYTES: usize = 64;
/// A nonce and a tag.
const SEAL_BYTES: usize = 40;
const LONGEST_PACKET: usize = 1 + SEAL_BYTES + HEADER_BYTES + LONGEST_PART + SIGNATURE_BYTES;

pub type Key = [u8; 32];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Channel {
    /// The host's, to all.
    State,
    /// The host's one large message, such as an activity.
    Bundle,
    /// The host's last state.
    End,
    /// A member's, to all.
    Said,
    /// A member's, to the host alone. The seal is its proof, and it has no signature.
    Sealed,
}

impl Channel {
    pub const ALL: [Self; 5] = [Self::State, Self::Bundle, Self::End, Self::Said, Self::Sealed];
}

/// Why a packet is dropped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Malformed,
    OtherVersion,
    TooLarge,
    /// It has come before, or a later one has.
    Repeated,
    TooFrequent,
    TooManySenders,
}

/// What can be told of a packet from its length and first byte, before it is decrypted.
pub fn screen(length: usize, first: u8) -> Result<(), Refusal> {
    match length {
        _ if length <= SEAL_BYTES + HEADER_BYTES => Err(Refusal::Malformed),
        _ if first != VERSION => Err(Refusal::OtherVersion),
        _ if length > LONGEST_PACKET => Err(Refusal::TooLarge),
        _ => Ok(()),
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Header {
    pub channel: Channel,
    pub sender: Key,
    /// It rises with each message of a sender, across reloads too. The parts of a message share it.
    pub sequence: u64,
    pub part: u8,
    pub parts: u8,
}

impl Header {
    pub fn id(&self) -> Id {
        std::array::from_fn(|at| self.sender[at])
    }

    pub fn write(&self) -> Vec<u8> {
        [&[self.channel as u8, self.part, self.parts][..], &self.sequence.to_be_bytes(), &self.sender]
            .concat()
    }

    fn read(bytes: &[u8]) -> Option<(Self, &[u8])> {
        let (&[channel, part, parts], rest) = bytes.split_first_chunk()?;
        let (&sequence, rest) = rest.split_first_chunk()?;
        let (&sender, rest) = rest.split_first_chunk()?;
        let channel = *Channel::ALL.get(usize::from(channel))?;
        Some((Self { channel, sender, sequence: u64::from_be_bytes(sequence), part, parts }, rest))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Frame<'a> {
    pub header: Header,
    /// Still sealed, on that channel.
    pub body: &'a [u8],
    /// Of the header and the body.
    pub signature: &'a [u8],
}

impl<'a> Frame<'a> {
    pub fn read(bytes: &'a [u8]) -> Result<Self, Refusal> {
        let (header, rest) = Header::read(bytes).ok_or(Refusal::Malformed)?;
        let is_sealed = header.channel == Channel::Sealed;
        let proof = if is_sealed { SEAL_BYTES } else { SIGNATURE_BYTES };
        let length = rest.len().checked_sub(proof).filter(|_| header.part < header.parts);
        let length = length.ok_or(Refusal::Malformed)?;
        let most_parts = if header.channel == Channel::Bundle { MOST_PARTS } else { 1 };
        if length > LONGEST_PART || usize::from(header.parts) > most_parts {
            return Err(Refusal::TooLarge);
        }
        let (body, signature) = rest.split_at(if is_sealed { rest.len() } else { length });
        Ok(Self { header, body, signature })
    }
}
