//! A priority queue for keys that never fall: a radix heap in base 256.
//!
//! An entry lies at the level of the highest byte in which its key differs from the last key
//! taken, in the bucket that this byte names. It moves down at most seven times, and with small
//! steps between keys hardly at all, so the cost does not grow with the size of the keys.

type Entry = (u64, u32);

const BUCKETS: usize = 8 * 256;

pub(super) struct Queue {
    /// Keys are compared without this many low bits.
    shift: u32,
    last: u64,
    buckets: Vec<Vec<Entry>>,
    /// A bit for each bucket that holds something, and a bit for each word of those bits.
    filled: [u64; BUCKETS / 64],
    filled_words: u32,
    /// Emptied buckets' memory, which is likely still in the cache.
    spare: Vec<Vec<Entry>>,
}

impl Queue {
    /// Keys that differ by less than `step` may count as equal.
    pub(super) fn new(step: u64) -> Self {
        Self {
            shift: step.max(1).ilog2(),
            last: 0,
            buckets: vec![Vec::new(); BUCKETS],
            filled: [0; BUCKETS / 64],
            filled_words: 0,
            spare: Vec::new(),
        }
    }

    /// A key under the last one taken counts as equal to it.
    #[inline(always)]
    pub(super) fn push(&mut self, key: u64, place: usize) {
        let rank = (key >> self.shift).max(self.last);
        let level = ((rank ^ self.last) | 1).ilog2() as usize / 8;
        let index = level * 256 + (rank >> (8 * level)) as u8 as usize;
        let bucket = &mut self.buckets[index];
        if bucket.is_empty() {
            *bucket = self.spare.pop().unwrap_or_default();
            self.filled[index / 64] |= 1 << (index % 64);
            self.filled_words |= 1 << (index / 64);
        }
        bucket.push((key, place as u32));
    }

    /// Replaces `batch` with entries that have the least key. Once empty, the queue takes any key.
    pub(super) fn pop(&mut self, batch: &mut Vec<Entry>) -> bool {
        while self.filled_words != 0 {
            let word = self.filled_words.trailing_zeros() as usize;
            let index = word * 64 + self.filled[word].trailing_zeros() as usize;
            self.filled[word] &= self.filled[word] - 1;
            self.filled_words &= !(u32::from(self.filled[word] == 0) << word);
            batch.clear();
            self.spare.push(std::mem::replace(
                batch,
                std::mem::take(&mut self.buckets[index]),
            ));
            if index < 256 || batch.len() == 1 {
                self.last = self.last.max(batch[0].0 >> self.shift);
                return true;
            }
            self.last = batch
                .iter()
                .map(|&(key, _)| key >> self.shift)
                .min()
                .unwrap_or(self.last);
            for &(key, place) in batch.iter() {
                self.push(key, place as usize);
            }
        }
        self.last = 0;
        false
    }
}
