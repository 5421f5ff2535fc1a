//! Makes the pictures and the labelled tiles that the glyph model learns from. `training/run` drives it.

use std::path::PathBuf;

use clap::{Args, Parser};
use unriddle_training::score::Score;
use unriddle_training::studio::{Kit, Scans};
use unriddle_training::{Result, photos, round_trip, sample, synthetic, tile_file};

#[derive(Parser)]
enum Job {
    /// Photographs made-up pages and cuts them into labelled tiles
    Synthetic {
        #[command(flatten)]
        materials: Materials,
        /// How many pages to make
        #[arg(long)]
        pages: u64,
        /// The tile file to write
        out: PathBuf,
    },
    /// Writes labelled photos and screenshots of each kind of puzzle, in a folder for each
    Pictures {
        #[command(flatten)]
        materials: Materials,
        /// How many to make for each folder
        #[arg(long)]
        count: u64,
        /// The same seed gives the same pictures
        #[arg(long, default_value_t = 0)]
        seed: u64,
        /// Where the folders go
        out: PathBuf,
    },
    /// Writes photos and screenshots of puzzles that must be refused, in a folder for each
    Others {
        #[command(flatten)]
        materials: Materials,
        /// How many to make for each folder
        #[arg(long)]
        count: u64,
        /// The same seed gives the same pictures
        #[arg(long, default_value_t = 0)]
        seed: u64,
        /// Where the folders go
        out: PathBuf,
    },
    /// Reads folders of labelled pictures, and prints how many are right
    Score {
        /// Folders of pictures, each with an answers.tsv
        folders: Vec<PathBuf>,
    },
    /// Makes the sample photo of a 9×9 Sudoku
    Sample {
        /// The puzzle, in the text form
        puzzle: PathBuf,
        /// The JPEG file to write
        out: PathBuf,
        /// The photo's width in pixels. Its height is three quarters of that
        #[arg(long, default_value_t = 640)]
        width: u32,
    },
    /// Makes the other sample pictures
    Samples {
        /// Where they go
        folder: PathBuf,
    },
    /// Cuts real photos into labelled tiles, and keeps a third of their puzzles aside
    Photos {
        /// The tile file to train on
        train: PathBuf,
        /// The tile file of the photos that are kept aside
        held_out: PathBuf,
        /// Folders of photos, each with an answers.tsv
        folders: Vec<PathBuf>,
    },
}

#[derive(Args)]
struct Materials {
    /// A file that lists print fonts, one on each line (default: a few built-in ones)
    #[arg(long, requires = "script_fonts")]
    fonts: Option<PathBuf>,
    /// A file that lists fonts that look handwritten
    #[arg(long, requires = "fonts")]
    script_fonts: Option<PathBuf>,
    /// The folder of MNIST's idx files
    #[arg(long)]
    mnist: Option<PathBuf>,
    /// A folder of sheets of handwritten digits
    #[arg(long)]
    handwriting: Option<PathBuf>,
}

impl Materials {
    fn kit(&self) -> Result<Kit> {
        let mut kit = Kit::built_in()?;
        if let (Some(print), Some(script)) = (&self.fonts, &self.script_fonts) {
            kit = kit.with_fonts(print, script)?;
        }
        let scans = [self.mnist.as_deref().map(Scans::mnist), self.handwriting.as_deref().map(Scans::sheets)];
        scans.into_iter().flatten().try_fold(kit, |kit, scans| Ok(kit.with_scans(scans?)))
    }
}

fn main() -> Result<()> {
    match Job::parse() {
        Job::Synthetic { materials, pages, out } => {
            tile_file::write(&out, &synthetic::tiles(&materials.kit()?, pages)?)
        }
        Job::Pictures { materials, count, seed, out } => {
            round_trip::write_all(&materials.kit()?, seed, count, &out)
        }
        Job::Others { materials, count, seed, out } => {
            round_trip::write_others(&materials.kit()?, seed, count, &out)
        }
        Job::Score { folders } => folders.iter().try_for_each(|folder| {
            println!("{}: {}", folder.display(), Score::of_folder(folder)?);
            Ok(())
        }),
        Job::Sample { puzzle, out, width } => {
            Ok(std::fs::write(out, sample::photo(&std::fs::read_to_string(puzzle)?, width)?)?)
        }
        Job::Samples { folder } => sample::write_others(&folder),
        Job::Photos { train, held_out, folders } => {
            let sets = folders.iter().map(|folder| photos::tiles(folder)).collect::<Result<Vec<_>>>()?;
            let (for_training, kept_aside): (Vec<_>, Vec<_>) = sets.into_iter().map(|[a, b]| (a, b)).unzip();
            tile_file::write(&train, &for_training.concat())?;
            tile_file::write(&held_out, &kept_aside.concat())
        }
    }
}
