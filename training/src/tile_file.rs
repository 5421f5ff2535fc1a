//! The file that `train.py` reads: for each tile a byte for its class, one for its hand, and one for each pixel.

use std::path::Path;

use unriddle_vision::{Sign, Tile};

use crate::Result;

/// One labelled tile, as it is stored.
pub type Record = Vec<u8>;

/// Ink runs from -0.5 to 1.5, and is stored as 0 to 255.
pub fn record(sign: Sign, is_handwritten: bool, tile: &Tile) -> Record {
    let pixels = tile.iter().map(|ink| ((ink + 0.5) * 127.5).round() as u8);
    [sign.class() as u8, u8::from(is_handwritten)].into_iter().chain(pixels).collect()
}

/// Writes a tile file.
pub fn write(path: &Path, records: &[Record]) -> Result<()> {
    std::fs::write(path, records.concat())?;
    println!("{}: {} tiles", path.display(), records.len());
    Ok(())
}
