//! What the models learn from: inputs cut as the reader cuts them, each with its targets. `train.py` reads the files.

mod glyphs;
mod layout;
mod lettering;

use std::path::Path;

use unriddle_core::Random;
use unriddle_media::RgbImage;
use unriddle_scene::geometry::Lattice;

use crate::Result;
use crate::drawing::{BoardSpec, Truth};

/// A target that is not known, and so teaches nothing.
const UNKNOWN: i8 = i8::MIN;

/// A picture of a board, and all that is known of it.
pub struct Subject<'a> {
    /// The picture.
    pub picture: &'a RgbImage,
    /// Where the board lies in it.
    pub lattice: &'a Lattice,
    /// What was to be shown.
    pub board: &'a BoardSpec,
    /// How it was shown.
    pub truth: &'a Truth,
    /// Whether it is none of ours, if that can be seen in every part of it.
    pub is_foreign: Option<bool>,
}

/// For each model, its examples one after another.
#[derive(Default)]
pub struct Examples {
    glyphs: Vec<u8>,
    layout: Vec<u8>,
    lettering: Vec<u8>,
}

impl Examples {
    /// Cuts examples for every model from a picture, with so many looks at its layout.
    pub fn of(subject: &Subject<'_>, looks: usize, random: &mut Random) -> Self {
        let (mut examples, mut contrast) =
            (Self { glyphs: glyphs::cut(subject, random), ..Self::default() }, 0.0_f32);
        for _ in 0..looks {
            contrast = contrast.max(layout::cut(subject, &mut examples.layout, random));
        }
        lettering::cut(subject, contrast, &mut examples.lettering, random);
        examples
    }

    /// Writes a file for each model, whose name is the stem with the model's for an extension.
    pub fn write(all: &[Self], stem: &Path) -> Result<()> {
        (0..3).try_for_each(|model| {
            let parts: Vec<&[u8]> =
                all.iter().map(|it| &[&it.layout, &it.lettering, &it.glyphs][model][..]).collect();
            let unfinished = stem.with_extension("part");
            std::fs::write(&unfinished, parts.concat())?;
            Ok(std::fs::rename(unfinished, stem.with_extension(["layout", "lettering", "glyphs"][model]))?)
        })
    }
}

/// Inputs and measures are stored in 32nds.
fn scaled(value: f32) -> i8 {
    (32.0 * value).round().clamp(-127.0, 127.0) as i8
}

/// Adds an example: its input, and then the targets at each of its outputs.
fn push(examples: &mut Vec<u8>, input: &[f32], targets: &[i8]) {
    examples.extend(
        input.iter().map(|&value| scaled(value)).chain(targets.iter().copied()).map(i8::cast_unsigned),
    );
}
