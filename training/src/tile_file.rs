//! The file that `train.py` reads: for each tile, a byte for its class and then a byte for each pixel.

use std::path::Path;

use unriddle_vision::Tile;

use crate::Result;

/// One labelled tile, as it is stored.
pub type Record = Vec<u8>;

/// Ink runs from -0.5 to 1.5, and is stored as 0 to 255.
pub fn record(class: u8, tile: &Tile) -> Record {
    std::iter::once(class).chain(tile.iter().map(|ink| ((ink + 0.5) * 127.5).round() as u8)).collect()
}

pub fn write(path: &Path, records: &[Record]) -> Result<()> {
    std::fs::write(path, records.concat())?;
    println!("{}: {} tiles", path.display(), records.len());
    Ok(())
}
