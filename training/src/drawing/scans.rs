//! Digits that real people wrote.

use std::path::Path;

use unriddle_core::Random;
use unriddle_scene::geometry::{Point, point};

use crate::Result;

/// A collection of handwritten digits, sorted by digit.
pub struct Scans([Vec<Scan>; 10]);

/// One digit: its ink to 255, row by row, and where that lies.
pub(super) struct Scan {
    side: usize,
    ink: Vec<u8>,
    centre: Point,
    extent: f32,
}

impl Scans {
    /// The training half of MNIST, from the folder of its idx files.
    pub fn mnist(folder: &Path) -> Result<Self> {
        const SIDE: usize = 28;
        let images = std::fs::read(folder.join("train-images-idx3-ubyte"))?;
        let labels = std::fs::read(folder.join("train-labels-idx1-ubyte"))?;
        let mut digits: [Vec<Scan>; 10] = Default::default();
        for (image, &label) in images[16..].chunks_exact(SIDE * SIDE).zip(&labels[8..]) {
            digits[usize::from(label)].extend(Scan::new(SIDE, image));
        }
        Ok(Self(digits))
    }

    /// The PNG sheets in a folder: dark digits on white, ten rows of square tiles, with digit d in row d.
    pub fn sheets(folder: &Path) -> Result<Self> {
        let mut files =
            std::fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
        files.retain(|file| file.extension().is_some_and(|extension| extension == "png"));
        files.sort();
        let mut digits: [Vec<Scan>; 10] = Default::default();
        for file in files {
            let sheet = image::open(file)?.into_luma8();
            let side = sheet.height() / 10;
            for (row, column) in (0..10).flat_map(|row| (0..sheet.width() / side).map(move |at| (row, at))) {
                let pixel = |index| sheet.get_pixel(column * side + index % side, row * side + index / side);
                let ink: Vec<u8> = (0..side * side).map(|index| 255 - pixel(index)[0]).collect();
                digits[row as usize].extend(Scan::new(side as usize, &ink));
            }
        }
        Ok(Self(digits))
    }

    pub(super) fn pick(&self, digit: u8, random: &mut Random) -> &Scan {
        random.pick(&self.0[usize::from(digit)])
    }
}

impl Scan {
    /// `None` for an empty tile.
    fn new(side: usize, ink: &[u8]) -> Option<Self> {
        let darkest = usize::from(*ink.iter().max().filter(|&&darkest| darkest > 30)?);
        let ink: Vec<u8> = ink.iter().map(|&ink| (usize::from(ink) * 255 / darkest) as u8).collect();
        let strokes = (0..ink.len()).filter(|&index| ink[index] > 90);
        let span = |along: &dyn Fn(usize) -> usize| {
            let along = strokes.clone().map(along);
            Some((along.clone().min()? as f32, along.max()? as f32))
        };
        let ((left, right), (top, bottom)) = (span(&|index| index % side)?, span(&|index| index / side)?);
        let (centre, extent) =
            (point(left + right, top + bottom) * 0.5, (bottom - top).max(right - left) + 1.0);
        Some(Self { side, ink, centre, extent })
    }

    /// The ink, from 0 to 1, at an offset from the digit's centre that is measured in its own heights.
    pub fn ink(&self, offset: Point) -> f32 {
        let at = self.centre + offset * self.extent;
        if at.x.min(at.y) < 0.0 || at.x.max(at.y) >= (self.side - 1) as f32 {
            return 0.0;
        }
        let ink =
            |right, down| f32::from(self.ink[(at.y as usize + down) * self.side + at.x as usize + right]);
        let along = |down| ink(0, down) + (ink(1, down) - ink(0, down)) * at.x.fract();
        (along(0) + (along(1) - along(0)) * at.y.fract()) / 255.0
    }
}
