//! Which frames are worth checking, and which messages they make up.
//!
//! Checking a signature takes milliseconds, so [`Gate::admit`] first drops all that it can by the header. Only a frame
//! that then proves to be its sender's moves their sequence number or spends their allowance.

use crate::frame::{Channel, Header, Key, Refusal};

pub const MOST_SENDERS: usize = 400;
/// A sender who has been silent for this long gives way to a new one, if there is no room for both.
const FORGETTABLE_MS: u64 = 60_000;

/// A token bucket, held as the time at which it will be full again.
#[derive(Clone, Copy, Default)]
struct Allowance<const BURST: u64, const EVERY_MS: u64> {
    full_at_ms: u64,
}

impl<const BURST: u64, const EVERY_MS: u64> Allowance<BURST, EVERY_MS> {
    fn check(self, now_ms: u64) -> Result<(), Refusal> {
        let is_spent = self.full_at_ms.saturating_sub(now_ms) > (BURST - 1) * EVERY_MS;
        if is_spent { Err(Refusal::TooFrequent) } else { Ok(()) }
    }

    fn spend(&mut self, now_ms: u64) {
        self.full_at_ms = self.full_at_ms.max(now_ms) + EVERY_MS;
    }
}

struct Sender {
    key: Key,
    /// The least sequence number that is new, on each channel.
    next: [u64; Channel::ALL.len()],
    heard_ms: u64,
    messages: Allowance<20, 100>,
    /// Frames in their name whose signature was false.
    forgeries: Allowance<100, 20>,
}

/// A message of which some parts have come.
struct Gathering {
    sequence: u64,
    parts: Vec<Option<Vec<u8>>>,
}

#[derive(Default)]
pub struct Gate {
    senders: Vec<Sender>,
    /// A whole class may arrive at once.
    strangers: Allowance<250, 20>,
    /// Only the host sends bundles, so there is one at a time.
    bundle: Option<Gathering>,
}

impl Gate {
    /// Whether a frame's proof should be checked. Then call [`accept`](Self::accept) or [`reject`](Self::reject).
    /// The time is on any steady scale.
    pub fn admit(&mut self, header: &Header, now_ms: u64) -> Result<(), Refusal> {
        let Some(sender) = self.find(header).map(|at| &self.senders[at]) else {
            return self.admit_stranger(now_ms);
        };
        if sender.key != header.sender {
            return Err(Refusal::Malformed);
        }
        if header.sequence < sender.next[header.channel as usize] || self.has_part(header) {
            return Err(Refusal::Repeated);
        }
        match header.channel {
            // A seal is cheap to check, so false ones need not cost their victim a message.
            Channel::Sealed => sender.messages.check(now_ms),
            Channel::Bundle | Channel::End => sender.forgeries.check(now_ms),
            Channel::State | Channel::Said => {
                sender.messages.check(now_ms).and(sender.forgeries.check(now_ms))
            }
        }
    }

    /// Takes the body of a frame that is its sender's, and gives the message once all its parts have come.
    pub fn accept(&mut self, header: &Header, body: Vec<u8>, now_ms: u64) -> Option<Vec<u8>> {
        let at = self.find(header).unwrap_or_else(|| {
            let (next, messages, forgeries) = Default::default();
            self.senders.push(Sender { key: header.sender, next, heard_ms: now_ms, messages, forgeries });
            self.senders.len() - 1
        });
        let message = if header.channel == Channel::Bundle { self.gather(header, body)? } else { body };
        let sender = &mut self.senders[at];
        sender.next[header.channel as usize] = header.sequence.saturating_add(1);
        sender.heard_ms = now_ms;
        sender.messages.spend(now_ms);
        Some(message)
    }

    /// Notes that a frame's proof was false.
    pub fn reject(&mut self, header: &Header, now_ms: u64) {
        if let Some(at) = self.find(header).filter(|_| header.channel != Channel::Sealed) {
            self.senders[at].forgeries.spend(now_ms);
        }
    }

    fn find(&self, header: &Header) -> Option<usize> {
        let id = header.id();
        self.senders.iter().position(|sender| sender.key.starts_with(&id))
    }

    fn admit_stranger(&mut self, now_ms: u64) -> Result<(), Refusal> {
        self.strangers.check(now_ms)?;
        if self.senders.len() >= MOST_SENDERS {
            let is_gone = |sender: &Sender| sender.heard_ms + FORGETTABLE_MS <= now_ms;
            self.senders.remove(self.senders.iter().position(is_gone).ok_or(Refusal::TooManySenders)?);
        }
        self.strangers.spend(now_ms);
        Ok(())
    }

    /// Whether it is a part that has come, or one of a bundle older than that which is being gathered.
    fn has_part(&self, header: &Header) -> bool {
        self.bundle.as_ref().filter(|_| header.channel == Channel::Bundle).is_some_and(|bundle| {
            let is_missing = bundle.parts.get(usize::from(header.part)) == Some(&None);
            header.sequence < bundle.sequence || (header.sequence == bundle.sequence && !is_missing)
        })
    }

    fn gather(&mut self, header: &Header, body: Vec<u8>) -> Option<Vec<u8>> {
        self.bundle.take_if(|bundle| bundle.sequence != header.sequence);
        let fresh = || Gathering { sequence: header.sequence, parts: vec![None; header.parts.into()] };
        *self.bundle.get_or_insert_with(fresh).parts.get_mut(usize::from(header.part))? = Some(body);
        let whole = self.bundle.take_if(|bundle| bundle.parts.iter().all(Option::is_some))?;
        Some(whole.parts.into_iter().flatten().flatten().collect())
    }
}
