//! Labelled pictures of proper puzzles, as people would take them, for testing the readers from end to end.

use std::f32::consts::{FRAC_PI_2, TAU};
use std::path::Path;

use rayon::prelude::*;
use unriddle::Random;
use unriddle_scene::geometry::point;

use crate::Result;
use crate::drawing::{Assets, BoardSpec, Family, GridLayout, Mark, Medium, Style, take_picture};
use crate::others::Other;
use crate::puzzles::{self, Labelled, VARIETIES};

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
    variety: &str,
    capture: Capture,
    assets: &Assets,
    seed: u64,
    index: u64,
) -> Result<(Vec<u8>, Labelled)> {
    let random = &mut Random::new(&format!("{variety} {capture:?}"), seed, index);
    let labelled = puzzles::any(variety, random)?;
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
    let is_plain_sudoku = board.family == Family::Boxes && board.extras.is_empty();
    let medium =
        if capture == Capture::Photo && random.chance(0.85) { Medium::Paper } else { Medium::Screen };
    let style = Style::random(board, medium, assets, random);
    let style = match (is_plain_sudoku, capture, index % 8) {
        (true, Capture::Screenshot, 0) => style.with_bold_givens(),
        (true, Capture::Screenshot, 1) => style.with_shaded_givens(),
        // Otherwise nothing would tell the player's tokens from the givens.
        _ if board.family == Family::Tokens && medium == Medium::Screen => style.with_shaded_givens(),
        _ => style,
    };
    let least = match board.has_small_print() {
        true => 10.0 / style.small,
        false => {
            if board.has_signs() {
                45.0
            } else {
                30.0
            }
        }
    };
    let pixels =
        random.between(least..least + 360.0 / board.extent().rows.max(board.extent().columns) as f32);
    let layout =
        GridLayout::of(board, &style, pixels, point(random.between(0.4..2.5), random.between(0.4..2.5)));
    // Without lettering, a board does not say which way is up, so people's habit of holding a camera level must.
    let givens = board.marks.iter().filter(|(_, mark)| matches!(mark, Mark::Given(_))).count();
    let has_lettering = board.has_small_print()
        || board.family == Family::Runs
        || (board.family != Family::Tokens && givens > 3);
    let turn = match random.below(4) {
        _ if !has_lettering => random.between(-0.4..0.4),
        0 => random.between(0.0..TAU),
        1 => random.below(4) as f32 * FRAC_PI_2,
        _ => 0.0,
    };
    let camera = (capture == Capture::Photo).then(|| (turn, random.between(0.0..0.5)));
    Ok(take_picture(board, &style, layout, camera, random)?.file)
}

/// Writes a folder for each variety and capture. Its `answers.tsv` has each file, its puzzle and its entries.
pub fn write_all(assets: &Assets, seed: u64, count: u64, out: &Path) -> Result<()> {
    for (variety, capture) in
        VARIETIES.iter().flat_map(|(name, _)| [(*name, Capture::Photo), (*name, Capture::Screenshot)])
    {
        write_folder(&out.join(format!("{variety}-{capture:?}").to_lowercase()), count, |index| {
            let (file, Labelled { puzzle, entries, .. }) = picture(variety, capture, assets, seed, index)?;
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
