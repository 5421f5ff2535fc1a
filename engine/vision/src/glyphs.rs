//! The small convolutional network that tells what a tile shows. `training/` makes it.

use std::sync::{Arc, OnceLock};

use rten::{Model, ModelOptions, RunOptions, ThreadPool, Value, op_registry};
use unriddle_core::Error;

use crate::{TILE, Tile};

/// The class of whatever is neither blank (class 0) nor an upright digit (1 to 9): a letter, or a turned digit.
pub const NOT_A_DIGIT: usize = 10;
const CLASSES: usize = NOT_A_DIGIT + 1;

/// The probability of each class for one tile.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Odds(pub [f32; CLASSES]);

impl Odds {
    /// The probabilities of a blank and of the digits to `largest`, given that the cell holds one of those.
    pub fn among(&self, largest: usize) -> Vec<f32> {
        let possible = self.0[..=largest.min(9)].iter().map(|odds| odds.max(f32::MIN_POSITIVE));
        let total: f32 = possible.clone().sum();
        possible.map(|odds| odds / total).collect()
    }

    /// The probability of a digit larger than `value`.
    pub fn above(&self, value: usize) -> f32 {
        self.0[..NOT_A_DIGIT].iter().skip(value + 1).sum()
    }
}

/// The network that ships in the program. It is loaded when first used, so text puzzles do not wait for it.
#[derive(Default)]
pub struct GlyphModel(OnceLock<Result<(Model, Arc<ThreadPool>), Error>>);

impl GlyphModel {
    /// The odds for each tile.
    pub fn classify(&self, tiles: &[Tile]) -> Result<Vec<Odds>, Error> {
        if tiles.is_empty() {
            return Ok(Vec::new());
        }
        let (model, pool) = self.0.get_or_init(load).as_ref().map_err(Error::clone)?;
        let input =
            Value::from_shape([tiles.len(), 1, TILE, TILE], tiles.as_flattened().to_vec()).map_err(broken)?;
        let options = RunOptions::default().with_thread_pool(Some(Arc::clone(pool)));
        let output = model.run_one(input.into(), Some(options)).map_err(broken)?;
        let (_, odds) = output.into_shape_vec::<f32, 2>().map_err(broken)?;
        Ok(odds.as_chunks().0.iter().copied().map(Odds).collect())
    }
}

fn load() -> Result<(Model, Arc<ThreadPool>), Error> {
    let operators = op_registry!(Conv, Relu, MaxPool, Flatten, Gemm, Softmax);
    let model = ModelOptions::with_ops(operators)
        .load_static_slice(include_bytes!("../model/glyphs.onnx"))
        .map_err(broken)?;
    // The runtime would otherwise take every core, whatever the caller allowed; one board needs only one.
    Ok((model, Arc::new(ThreadPool::with_num_threads(1))))
}

fn broken(cause: impl std::fmt::Display) -> Error {
    Error::new(format!("the digit model failed: {cause}"))
}
