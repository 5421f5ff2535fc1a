//! The small convolutional network that tells what a tile shows. `training/` makes it.

use std::sync::OnceLock;

use rayon::{ThreadPool, ThreadPoolBuilder};
use unriddle_core::IndirectSort;

use crate::network::Network;
use crate::{Sign, TILE, Tile};

const OUTPUTS: usize = Sign::COUNT + 2 + 4;
/// Few enough that the layers stay in the processor's cache.
const TILES_AT_ONCE: usize = 12;

/// What one tile may show.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Odds {
    signs: [f32; Sign::COUNT],
    /// The logarithm of the odds that it is handwriting rather than print.
    pub hand: f32,
    /// The probability that it lies 0, 1, 2 or 3 quarter turns anticlockwise of upright.
    pub turns: [f32; 4],
}

impl Odds {
    /// The odds of upright print that is one of these signs, with these probabilities.
    pub(crate) fn of_print(signs: &[(Sign, f32)]) -> Self {
        let mut odds = Self { signs: [0.0; Sign::COUNT], hand: -20.0, turns: [1.0, 0.0, 0.0, 0.0] };
        signs.iter().for_each(|&(sign, probability)| odds.signs[sign.class()] = probability);
        odds
    }

    /// The probability of a sign.
    pub fn of(&self, sign: Sign) -> f32 {
        self.signs[sign.class()]
    }

    /// The probability of any number or letter.
    pub fn lettering(&self) -> f32 {
        Sign::all()
            .filter(|sign| matches!(sign, Sign::Number(_) | Sign::Letter(_)))
            .map(|sign| self.of(sign))
            .sum()
    }

    /// The probability that it is handwritten.
    pub fn by_hand(&self) -> f32 {
        1.0 / (1.0 + (-self.hand).exp())
    }

    /// Every sign with its probability, the likeliest first.
    pub fn ranked(&self) -> Vec<(Sign, f32)> {
        let mut signs: Vec<(Sign, f32)> = Sign::all().map(|sign| (sign, self.of(sign))).collect();
        signs.indirect_sort_by(|a, b| b.1.total_cmp(&a.1));
        signs
    }

    /// The same odds, for a tile that may show something else altogether.
    pub(crate) fn unsure(mut self) -> Self {
        self.signs = self.signs.map(|probability| probability * 0.6);
        self.signs[Sign::Other.class()] += 0.4;
        self
    }

    /// Takes in another view of the same mark: the values' odds become the geometric mean of both.
    pub(crate) fn blend(&mut self, other: &Self) {
        let digits = Sign::Number(1).class()..=Sign::Number(9).class();
        let before: f32 = self.signs[digits.clone()].iter().sum();
        for class in digits.clone() {
            self.signs[class] = (self.signs[class] * other.signs[class]).sqrt();
        }
        let after: f32 = self.signs[digits.clone()].iter().sum();
        self.signs[digits].iter_mut().for_each(|odds| *odds *= before / after.max(f32::MIN_POSITIVE));
    }

    fn from_logits(logits: &[f32; OUTPUTS]) -> Self {
        let (signs, rest) = logits.split_at(Sign::COUNT);
        Self { signs: softmax(signs), hand: rest[1] - rest[0], turns: softmax(&rest[2..]) }
    }
}

fn softmax<const N: usize>(logits: &[f32]) -> [f32; N] {
    let greatest = logits.iter().copied().fold(f32::MIN, f32::max);
    let weights: [f32; N] = std::array::from_fn(|index| (logits[index] - greatest).exp());
    let total: f32 = weights.iter().sum();
    weights.map(|weight| weight / total)
}

/// The network that ships in the program. It is loaded when first used, so text puzzles do not wait for it.
#[derive(Default)]
pub struct GlyphModel(OnceLock<(Network, Option<ThreadPool>)>);

impl GlyphModel {
    /// The odds for each tile.
    pub(crate) fn classify(&self, tiles: &[Tile]) -> Vec<Odds> {
        if tiles.is_empty() {
            return Vec::new();
        }
        let (network, pool) = self.0.get_or_init(load);
        let run = || -> Vec<f32> {
            tiles.chunks(TILES_AT_ONCE).flat_map(|tiles| network.run(tiles.as_flattened())).collect()
        };
        let logits = pool.as_ref().map_or_else(run, |pool| pool.install(run));
        logits.as_chunks().0.iter().map(Odds::from_logits).collect()
    }
}

fn load() -> (Network, Option<ThreadPool>) {
    let network = Network::from_onnx(include_bytes!("../model/glyphs.onnx"), TILE);
    // One board needs only one thread, and a forked process would wait for the global pool's. WebAssembly has none.
    (network.expect("the embedded model is sound"), ThreadPoolBuilder::new().num_threads(1).build().ok())
}
