//! Makes the pictures and the examples that the models learn from. `training/run` drives it.

use std::path::PathBuf;

use clap::{Args, Parser};
use unriddle_training::drawing::{Assets, Scans};
use unriddle_training::examples::Examples;
use unriddle_training::score::Score;
use unriddle_training::{Result, photos, round_trip, sample, synthetic};

#[derive(Parser)]
enum Job {
    /// Photographs made-up pages and cuts them into examples
    Synthetic {
        #[command(flatten)]
        files: AssetFiles,
        /// The number of the first page
        #[arg(long, default_value_t = 0)]
        first: u64,
        /// How many pages to make
        #[arg(long)]
        pages: u64,
        /// The stem of the files to write, one for each model
        out: PathBuf,
    },
    /// Writes labelled photos and screenshots of each variety of puzzle, in a folder for each
    Pictures(Batch),
    /// Writes photos and screenshots of puzzles that must be refused, in a folder for each
    Others(Batch),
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
    /// Cuts real photos into examples, and keeps a third of their puzzles aside
    Photos {
        /// The stem of the files to train on
        train: PathBuf,
        /// The stem of the files of the photos that are kept aside
        held_out: PathBuf,
        /// Folders of photos, each with an answers.tsv
        folders: Vec<PathBuf>,
    },
}

#[derive(Args)]
struct Batch {
    #[command(flatten)]
    files: AssetFiles,
    /// How many to make for each folder
    #[arg(long)]
    count: u64,
    /// The same seed gives the same pictures
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Where the folders go
    out: PathBuf,
}

#[derive(Args)]
struct AssetFiles {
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

impl AssetFiles {
    fn load(&self) -> Result<Assets> {
        let mut assets = Assets::built_in()?;
        if let (Some(print), Some(script)) = (&self.fonts, &self.script_fonts) {
            assets = assets.with_fonts(print, script)?;
        }
        let scans = [self.mnist.as_deref().map(Scans::mnist), self.handwriting.as_deref().map(Scans::sheets)];
        scans.into_iter().flatten().try_fold(assets, |assets, scans| Ok(assets.with_scans(scans?)))
    }
}

fn main() -> Result<()> {
    match Job::parse() {
        Job::Synthetic { files, first, pages, out } => {
            Examples::write(&synthetic::examples(&files.load()?, first..first + pages)?, &out)
        }
        Job::Pictures(Batch { files, count, seed, out }) => {
            round_trip::write_all(&files.load()?, seed, count, &out)
        }
        Job::Others(Batch { files, count, seed, out }) => {
            round_trip::write_others(&files.load()?, seed, count, &out)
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
            let sets = folders.iter().map(|folder| photos::examples(folder)).collect::<Result<Vec<_>>>()?;
            let (for_training, kept_aside): (Vec<_>, Vec<_>) = sets.into_iter().map(|[a, b]| (a, b)).unzip();
            Examples::write(&Vec::from_iter(for_training.into_iter().flatten()), &train)?;
            Examples::write(&Vec::from_iter(kept_aside.into_iter().flatten()), &held_out)
        }
    }
}
