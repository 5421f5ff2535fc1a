//! The networks that ship in the program. `training/` makes them.

use std::sync::OnceLock;

use rayon::{ThreadPool, ThreadPoolBuilder};

use crate::network::Network;

/// Which network.
#[derive(Clone, Copy)]
pub(crate) enum Model {
    Glyphs,
    Layout,
    Lettering,
}

/// Each is loaded when first used, so text puzzles wait for none.
#[derive(Default)]
pub struct Models {
    networks: [OnceLock<Network>; 3],
    pool: OnceLock<Option<ThreadPool>>,
}

impl Models {
    /// A network's outputs for some pictures of this height and width.
    pub(crate) fn run(&self, model: Model, pictures: &[f32], size: [usize; 2]) -> Vec<f32> {
        let file: &[u8] = match model {
            Model::Glyphs => include_bytes!("../model/glyphs.onnx"),
            Model::Layout => include_bytes!("../model/layout.onnx"),
            Model::Lettering => include_bytes!("../model/lettering.onnx"),
        };
        let load = || Network::from_onnx(file).expect("the embedded model is sound");
        let network = self.networks[model as usize].get_or_init(load);
        // One board needs only one thread, and a forked process would wait for the global pool's. WebAssembly has none.
        let pool = self.pool.get_or_init(|| ThreadPoolBuilder::new().num_threads(1).build().ok());
        let run = || network.run(pictures, size);
        pool.as_ref().map_or_else(run, |pool| pool.install(run))
    }
}

/// Probabilities, from their logarithms.
pub(crate) fn softmax<const N: usize>(logits: &[f32]) -> [f32; N] {
    let greatest = logits[..N].iter().copied().fold(f32::MIN, f32::max);
    let weights: [f32; N] = std::array::from_fn(|index| (logits[index] - greatest).exp());
    let total: f32 = weights.iter().sum();
    weights.map(|weight| weight / total)
}

/// A probability, from the logarithm of its odds.
pub(crate) fn logistic(logit: f32) -> f32 {
    1.0 / (1.0 + (-logit).exp())
}
