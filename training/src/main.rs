//! Makes the pictures and the labelled tiles that the glyph model learns from. `training/run` drives it.

mod mnist;
mod page;
mod photos;
mod sample;
mod synthetic;
mod tile_file;

use std::path::PathBuf;

use clap::Parser;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error + Send + Sync>>;

#[derive(Parser)]
enum Job {
    /// Photographs made-up pages and cuts them into labelled tiles
    Synthetic {
        /// A file that lists font files, one on each line
        #[arg(long)]
        fonts: PathBuf,
        /// The folder of MNIST's idx files
        #[arg(long)]
        mnist: PathBuf,
        /// How many pages to make
        #[arg(long)]
        pages: u64,
        /// The tile file to write
        out: PathBuf,
    },
    /// Cuts real photos into labelled tiles, and keeps a third of their puzzles aside
    Photos {
        /// A folder of photos with an answers.tsv of file names and puzzles
        folder: PathBuf,
        /// The tile file to train on
        train: PathBuf,
        /// The tile file of the photos that are kept aside
        held_out: PathBuf,
    },
    /// Makes the sample photo of a 9×9 Sudoku
    Sample {
        /// The puzzle, in the text form
        puzzle: PathBuf,
        /// The JPEG file to write
        out: PathBuf,
    },
}

fn main() -> Result<()> {
    match Job::parse() {
        Job::Synthetic { fonts, mnist, pages, out } => {
            tile_file::write(&out, &synthetic::tiles(&fonts, &mnist, pages)?)
        }
        Job::Photos { folder, train, held_out } => {
            let [for_training, kept_aside] = photos::tiles(&folder)?;
            tile_file::write(&train, &for_training)?;
            tile_file::write(&held_out, &kept_aside)
        }
        Job::Sample { puzzle, out } => {
            Ok(std::fs::write(out, sample::photo(&std::fs::read_to_string(puzzle)?)?)?)
        }
    }
}
