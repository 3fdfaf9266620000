//! Whole numbers packed so that small ones take few bits: two for 0 to 2, seven up to 18, and five more for each hex digit.

const ESCAPE: u32 = 3;

pub struct BitWriter<'a> {
    bytes: &'a mut Vec<u8>,
    pending: u64,
    count: u32,
}

impl<'a> BitWriter<'a> {
    pub fn new(bytes: &'a mut Vec<u8>) -> Self {
        BitWriter {
            bytes,
            pending: 0,
            count: 0,
        }
    }

    #[inline(always)]
    fn bits(&mut self, value: u32, width: u32) {
        self.pending |= u64::from(value) << self.count;
        self.count += width;
        if self.count >= 32 {
            self.bytes
                .extend_from_slice(&(self.pending as u32).to_le_bytes());
            (self.pending, self.count) = (self.pending >> 32, self.count - 32);
        }
    }

    #[inline(always)]
    pub fn put(&mut self, number: u32) {
        self.bits(number.min(ESCAPE), 2);
        let mut rest = number.checked_sub(ESCAPE);
        while let Some(digits) = rest {
            rest = Some(digits >> 4).filter(|&higher| higher > 0);
            self.bits(digits & 15 | u32::from(rest.is_some()) << 4, 5);
        }
    }

    pub fn finish(self) {
        self.bytes
            .extend_from_slice(&self.pending.to_le_bytes()[..self.count.div_ceil(8) as usize]);
    }
}

pub struct Reader<'a> {
    bytes: std::slice::Iter<'a, u8>,
    pending: u32,
    count: u32,
}

impl<'a> Reader<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Reader {
            bytes: bytes.iter(),
            pending: 0,
            count: 0,
        }
    }

    #[inline(always)]
    fn bits(&mut self, width: u32) -> u32 {
        if self.count < width {
            self.pending |= u32::from(self.bytes.next().copied().unwrap_or(0)) << self.count;
            self.count += 8;
        }
        let value = self.pending & ((1 << width) - 1);
        (self.pending, self.count) = (self.pending >> width, self.count - width);
        value
    }

    #[inline(always)]
    pub fn get(&mut self) -> u32 {
        let (mut number, mut shift) = (self.bits(2), 0);
        let mut has_more = number == ESCAPE;
        while has_more {
            let digit = self.bits(5);
            (number, shift, has_more) = (number + ((digit & 15) << shift), shift + 4, digit > 15);
        }
        number
    }
}
