//! The limits on connections: in all, and from one address.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::i18n::Message;

/// Connections past a limit that still get a login, only to be told about that limit.
const SPARE_IN_ALL: usize = 64;
const SPARE_AN_ADDRESS: usize = 8;
/// One IPv6 subscriber has a whole /64 to pick addresses from.
const SUBSCRIBER_MASK: u128 = u128::MAX << 64;

/// Counts connections against their limits.
pub struct Admissions {
    most_in_all: usize,
    spare_in_all: usize,
    most_an_address: usize,
    counts: Mutex<Counts>,
}

#[derive(Default)]
struct Counts {
    in_all: usize,
    by_address: HashMap<IpAddr, usize>,
}

/// A place among the connections, given back when dropped.
pub struct Admission<'a> {
    admissions: &'a Admissions,
    address: IpAddr,
    /// The limit that this connection is over, if it is.
    pub refusal: Option<Message<'static>>,
}

impl Admissions {
    /// With nobody connected.
    pub fn new(most_in_all: usize, most_an_address: usize) -> Admissions {
        Admissions {
            most_in_all,
            spare_in_all: SPARE_IN_ALL,
            most_an_address,
            counts: Mutex::default(),
        }
    }

    /// Lowers the limit until even the spare places need no more sockets than this. Gives that limit.
    pub fn fit_into(&mut self, sockets: usize) -> usize {
        self.spare_in_all = SPARE_IN_ALL.min(sockets / 4);
        self.most_in_all = self.most_in_all.min(sockets - self.spare_in_all);
        self.most_in_all
    }

    fn counts(&self) -> MutexGuard<'_, Counts> {
        self.counts.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Absent when even the spare places are taken.
    pub fn admit(&self, peer: IpAddr) -> Option<Admission<'_>> {
        let address = subscriber(peer);
        let mut counts = self.counts();
        let in_all = counts.in_all;
        let own = counts.by_address.get(&address).copied().unwrap_or(0);
        if in_all >= self.most_in_all.saturating_add(self.spare_in_all)
            || own >= self.most_an_address.saturating_add(SPARE_AN_ADDRESS)
        {
            return None;
        }
        counts.in_all += 1;
        counts.by_address.insert(address, own + 1);
        let refusal = if in_all >= self.most_in_all {
            Some(Message::ServerFull {
                most: self.most_in_all,
            })
        } else if own >= self.most_an_address {
            Some(Message::AddressFull {
                most: self.most_an_address,
            })
        } else {
            None
        };
        Some(Admission {
            admissions: self,
            address,
            refusal,
        })
    }
}

/// The address under which a peer is counted.
fn subscriber(peer: IpAddr) -> IpAddr {
    match peer.to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() & SUBSCRIBER_MASK).into(),
        IpAddr::V4(address) => address.into(),
    }
}

impl Drop for Admission<'_> {
    fn drop(&mut self) {
        let mut counts = self.admissions.counts();
        counts.in_all -= 1;
        match counts.by_address.get_mut(&self.address) {
            Some(own) if *own > 1 => *own -= 1,
            _ => {
                counts.by_address.remove(&self.address);
            }
        }
    }
}
