//! Finds the first grid puzzle in a picture, or says why there is none.

use unriddle_core::wording::list;
use unriddle_core::{Code, Error, Message, message, option, option_with};
use unriddle_media::{RgbImage, decode};
use unriddle_vision::{Candidate, Claim, Degree, Evidence, Fix, Models};

use crate::kinds;

pub(crate) const NO_LONGER_A_PUZZLE: &str = "with this, the grid is no longer a puzzle";

/// The first puzzle that `read` finds on the first page of a picture file, and that page.
pub(crate) fn first_in<T>(
    file: &[u8],
    models: &Models,
    title: &str,
    fixes: &[Fix],
    read: impl Fn(&Candidate<'_>, &[Fix]) -> Result<Option<(Claim, T)>, Error>,
) -> Result<(T, RgbImage), Error> {
    let picture = decode(file)?;
    let found = {
        let evidence = Evidence::new(&picture, models);
        let puzzles = evidence.puzzles(1, |_, grid| read(grid, &[]))?;
        let chosen = puzzles.into_iter().next().ok_or_else(|| nothing_found(&evidence, title, None))?;
        match fixes {
            [] => chosen.found,
            [first, ..] => read(chosen.grid, fixes)?.ok_or_else(|| first.refusal(NO_LONGER_A_PUZZLE))?.1,
        }
    };
    Ok((found, picture))
}

pub(crate) fn clearest_grid<'e, 'p>(evidence: &'e Evidence<'p>) -> Option<&'e Candidate<'p>> {
    evidence.candidates.iter().find(|grid| grid.fit.clarity > 0.6)
}

/// Why a picture has none of the kinds that are `wanted`, and what would help.
pub(crate) fn nothing_found(evidence: &Evidence<'_>, wanted: &str, size: Option<u64>) -> Error {
    let Some(grid) = clearest_grid(evidence) else {
        let wholes = kinds().iter().filter(|info| info.reads_pictures && !info.reads_grids);
        let naming = |name| message!("; for a {name}, give ", option_with("kind", name)).advisory();
        return Code::NoPuzzle.error("found no puzzle in the picture").with_advice(message!(
            "it should show the whole grid, sharp and evenly lit, with cells at least 20 pixels wide",
            wholes.map(|info| naming(info.kind.name)).collect::<Message>()
        ));
    };
    let (board, extent) = (grid.board(), grid.board().extent());
    let found = format!("found {}", board.described());
    match size.filter(|&size| extent != (size as usize).into()) {
        Some(size) => Code::Conflict.error(message!("{found}, but ", option("size"), " says {size}")),
        None if !board.is_whole || board.is_cut_off() => {
            Code::NoPuzzle.error("found only part of a grid").with_advice(
                "the picture should show all of the grid and its clues, sharp and with nothing over them",
            )
        }
        None => Code::NoPuzzle
            .error(format!("{found}{}, but no {wanted} in it", with_markings(grid)))
            .with_advice(what_is_read()),
    }
}

fn what_is_read() -> String {
    let grids = crate::varieties().iter().filter(|variety| variety.info.reads_grids);
    format!(
        "the whole puzzle and its clues must be in the picture, close and sharp; pictures are read for {}",
        list(grids.map(|variety| variety.title), "and")
    )
}

/// What a grid shows beyond its lines, as the end of a phrase.
fn with_markings(grid: &Candidate<'_>) -> String {
    let markings = grid.board().unexplained(Degree::Faint, &[]);
    if markings.is_empty() { String::new() } else { format!(" with {}", list(markings, "and")) }
}
