//! Labelled pictures of proper puzzles, as people would take them, for testing the readers from end to end.

use std::f32::consts::{FRAC_PI_2, TAU};
use std::path::Path;

use rayon::prelude::*;
use unriddle::Random;
use unriddle_scene::geometry::point;

use crate::Result;
use crate::drawing::{Assets, BoardSpec, GridLayout, Kind, Medium, Style, take_picture};
use crate::others::Other;
use crate::puzzles::{self, Labelled};

/// What takes the picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Capture {
    /// A camera, mostly of paper and sometimes of a screen.
    Photo,
    /// A screenshot of an app.
    Screenshot,
}

/// Picture number `index` of a seed, as a JPEG or PNG file, and what it shows.
pub fn picture(
    kind: Kind,
    capture: Capture,
    assets: &Assets,
    seed: u64,
    index: u64,
) -> Result<(Vec<u8>, Labelled)> {
    let random = &mut Random::new(&format!("{kind:?} {capture:?}"), seed, index);
    let labelled = puzzles::any(kind, random)?;
    Ok((take(&labelled.board, capture, assets, index, random)?, labelled))
}

/// The same for a puzzle that must be refused. Photos and screenshots take turns.
pub fn other_picture(other: Other, assets: &Assets, seed: u64, index: u64) -> Result<Vec<u8>> {
    let random = &mut Random::new(&format!("{other:?}"), seed, index);
    let capture = if index.is_multiple_of(2) { Capture::Photo } else { Capture::Screenshot };
    take(&other.board(random)?, capture, assets, index, random)
}

fn take(
    board: &BoardSpec,
    capture: Capture,
    assets: &Assets,
    index: u64,
    random: &mut Random,
) -> Result<Vec<u8>> {
    let kind = board.kind;
    let medium =
        if capture == Capture::Photo && random.chance(0.85) { Medium::Paper } else { Medium::Screen };
    let style = Style::random(kind, medium, assets, random);
    let style = match (kind, capture, index % 8) {
        (Kind::Sudoku, Capture::Screenshot, 0) => style.with_bold_givens(),
        (Kind::Sudoku, Capture::Screenshot, 1) => style.with_shaded_givens(),
        _ => style,
    };
    let (size, nearest) = (board.size(), if kind == Kind::Skyscrapers { 1.7 } else { 0.8 });
    let layout = GridLayout {
        size,
        pixels_in_a_cell: random.between(30.0..30.0 + 360.0 / size as f32),
        margin: point(random.between(nearest..3.0), random.between(nearest..3.0)),
    };
    // Bare regions do not say which way is up, so people's habit of holding a camera level must.
    let turn = match random.below(4) {
        _ if kind == Kind::StarBattle => random.between(-0.4..0.4),
        0 => random.between(0.0..TAU),
        1 => random.below(4) as f32 * FRAC_PI_2,
        _ => 0.0,
    };
    let camera = (capture == Capture::Photo).then(|| (turn, random.between(0.0..0.5)));
    Ok(take_picture(board, &style, layout, camera, random)?.file)
}

/// Writes a folder for each kind and capture. Its `answers.tsv` has each file, its puzzle and its entries.
pub fn write_all(assets: &Assets, seed: u64, count: u64, out: &Path) -> Result<()> {
    let kinds = [Kind::Sudoku, Kind::StarBattle, Kind::Skyscrapers];
    for (kind, capture) in
        kinds.into_iter().flat_map(|kind| [(kind, Capture::Photo), (kind, Capture::Screenshot)])
    {
        write_folder(&out.join(format!("{kind:?}-{capture:?}").to_lowercase()), count, |index| {
            let (file, Labelled { puzzle, entries, .. }) = picture(kind, capture, assets, seed, index)?;
            Ok((file, format!("\t{puzzle}\t{entries}")))
        })?;
    }
    Ok(())
}

/// Writes a folder for each puzzle that must be refused. Its `answers.tsv` has only the files.
pub fn write_others(assets: &Assets, seed: u64, count: u64, out: &Path) -> Result<()> {
    Other::ALL.into_iter().try_for_each(|other| {
        let make = |index| Ok((other_picture(other, assets, seed, index)?, String::new()));
        write_folder(&out.join(format!("{other:?}").to_lowercase()), count, make)
    })
}

/// `make` gives a picture file, and what follows its name in `answers.tsv`.
fn write_folder(
    folder: &Path,
    count: u64,
    make: impl Fn(u64) -> Result<(Vec<u8>, String)> + Sync,
) -> Result<()> {
    std::fs::create_dir_all(folder)?;
    let write = |index| {
        let (file, label) = make(index)?;
        let name = format!("{index}.{}", if file.starts_with(b"\x89PNG") { "png" } else { "jpg" });
        std::fs::write(folder.join(&name), file)?;
        Ok(format!("{name}{label}\n"))
    };
    let answers = (0..count).into_par_iter().map(write).collect::<Result<String>>()?;
    Ok(std::fs::write(folder.join("answers.tsv"), answers)?)
}
