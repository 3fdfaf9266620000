//! Whole numbers packed so that small ones take few bits: two for 0 to 2, seven up to 18, and five
//! more for each hex digit.

use smallvec::SmallVec;

use crate::geometry::Point;

/// A number starts with a head of this many bits.
const HEAD_BITS: u32 = 2;
/// The head of a number that is this or more. The rest follows as digits, lowest first.
const ESCAPE: u32 = 3;
const DIGIT_BITS: u32 = 4;
const DIGIT_MASK: u32 = (1 << DIGIT_BITS) - 1;
/// Set above a digit that is not the last.
const MORE_DIGITS: u32 = 1 << DIGIT_BITS;

/// Comes before each record of a list.
const RECORD: u32 = 1;
const END_OF_LIST: u32 = 0;

/// Appends numbers to a key.
pub struct BitWriter<'a> {
    bytes: &'a mut Vec<u8>,
    pending: u64,
    pending_bits: u32,
}

impl<'a> BitWriter<'a> {
    /// Writes after what `bytes` already holds.
    pub fn new(bytes: &'a mut Vec<u8>) -> Self {
        BitWriter {
            bytes,
            pending: 0,
            pending_bits: 0,
        }
    }

    #[inline(always)]
    fn bits(&mut self, value: u32, width: u32) {
        self.pending |= u64::from(value) << self.pending_bits;
        self.pending_bits += width;
        if self.pending_bits >= u32::BITS {
            let word = self.pending as u32;
            self.bytes.extend_from_slice(&word.to_le_bytes());
            self.pending >>= u32::BITS;
            self.pending_bits -= u32::BITS;
        }
    }

    /// Writes one number.
    #[inline(always)]
    pub fn put(&mut self, number: u32) {
        self.bits(number.min(ESCAPE), HEAD_BITS);
        if number < ESCAPE {
            return;
        }
        let mut rest = number - ESCAPE;
        while rest > DIGIT_MASK {
            self.bits(rest & DIGIT_MASK | MORE_DIGITS, DIGIT_BITS + 1);
            rest >>= DIGIT_BITS;
        }
        self.bits(rest, DIGIT_BITS + 1);
    }

    /// Writes a list whose order matters.
    pub fn put_list<const N: usize>(&mut self, records: impl IntoIterator<Item = [u32; N]>) {
        for record in records {
            self.put(RECORD);
            for number in record {
                self.put(number);
            }
        }
        self.put(END_OF_LIST);
    }

    /// Writes a list so that its order makes no difference.
    pub fn put_set<const N: usize>(&mut self, records: impl Iterator<Item = [u32; N]>) {
        let (_, most) = records.size_hint();
        if matches!(most, Some(0 | 1)) {
            self.put_list(records);
        } else {
            let mut sorted: SmallVec<[[u32; N]; 8]> = records.collect();
            sorted.sort_unstable();
            self.put_list(sorted);
        }
    }

    /// Writes the last bits, padded to a byte.
    pub fn finish(self) {
        let length = self.pending_bits.div_ceil(u8::BITS) as usize;
        self.bytes
            .extend_from_slice(&self.pending.to_le_bytes()[..length]);
    }
}

/// Reads back what a `BitWriter` wrote.
pub struct BitReader<'a> {
    bytes: std::slice::Iter<'a, u8>,
    pending: u32,
    pending_bits: u32,
}

impl<'a> BitReader<'a> {
    /// Reads from the start of a key.
    pub fn new(bytes: &'a [u8]) -> Self {
        BitReader {
            bytes: bytes.iter(),
            pending: 0,
            pending_bits: 0,
        }
    }

    #[inline(always)]
    fn bits(&mut self, width: u32) -> u32 {
        if self.pending_bits < width {
            let byte = self.bytes.next().copied().unwrap_or(0);
            self.pending |= u32::from(byte) << self.pending_bits;
            self.pending_bits += u8::BITS;
        }
        let value = self.pending & ((1 << width) - 1);
        self.pending >>= width;
        self.pending_bits -= width;
        value
    }

    /// Reads one number.
    #[inline(always)]
    pub fn get(&mut self) -> u32 {
        let mut number = self.bits(HEAD_BITS);
        let mut has_more = number == ESCAPE;
        let mut shift = 0;
        while has_more {
            let digit = self.bits(DIGIT_BITS + 1);
            number += (digit & DIGIT_MASK) << shift;
            shift += DIGIT_BITS;
            has_more = digit & MORE_DIGITS != 0;
        }
        number
    }

    /// Reads a list or a set. It must be read to its end.
    pub fn get_list<const N: usize>(&mut self) -> impl Iterator<Item = [u32; N]> {
        std::iter::from_fn(|| {
            if self.get() == END_OF_LIST {
                return None;
            }
            Some(std::array::from_fn(|_| self.get()))
        })
    }
}

/// An id that may be absent, as a number: zero for none.
pub fn optional(id: Option<u32>) -> u32 {
    id.map_or(0, |id| id + 1)
}

/// The reverse of `optional`.
pub fn optional_from(number: u32) -> Option<u32> {
    number.checked_sub(1)
}

/// A point, from the bits of its coordinates.
pub fn point_from(x: u32, y: u32) -> Point {
    Point::new(f32::from_bits(x), f32::from_bits(y))
}
