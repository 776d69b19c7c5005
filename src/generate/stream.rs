//! The random streams of a seed and an order.

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::Order;

/// A stream for each index. Two orders share none, or they would fill the same grids.
#[derive(Debug, Clone, Copy)]
pub(super) struct Streams(u64);

impl Streams {
    pub fn new(seed: u64, order: &Order) -> Self {
        let settings = order.settings();
        let words = settings.iter().flat_map(|(key, value)| [*key, value]);
        Self(words.fold(seed, derived_seed))
    }

    pub fn of(self, index: u64) -> ChaCha8Rng {
        let mut rng = ChaCha8Rng::seed_from_u64(self.0);
        rng.set_stream(index);
        rng
    }
}

/// A seed of its own for each seed and name, the same on every machine.
pub(crate) fn derived_seed(seed: u64, name: &str) -> u64 {
    let numbers = name.bytes().map(u64::from).chain([u64::MAX]);
    numbers.fold(seed, |seed, number| Streams(seed).of(number).next_u64())
}
