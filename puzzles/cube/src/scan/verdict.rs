//! Decides whether the best cube is to be believed, and which of its stickers are in doubt.

use unriddle_core::Error;

use super::Scan;
use super::fit::Fit;
use super::shade::{Shade, colour_gap, is_centre};
use crate::Draft;

/// A cube that costs less than this more than the best is nearly as good.
const DOUBT_MARGIN: f32 = 5.0;
/// A reading that favours another colour by this much was overruled, not merely unclear.
const OVERRULING_MARGIN: f32 = 4.0;
const MOST_OVERRULED: usize = 8;
/// The least variance of the readings' colours, and the share of it that a real cube may leave unexplained.
const LEAST_VARIANCE: f32 = 0.003;
const MOST_UNEXPLAINED: f32 = 0.33;

/// The scan that `fits`, best first, amount to. `noun` is what the user gave six of.
pub(super) fn verdict(fits: &[Fit], noun: &str) -> Result<Scan, Error> {
    let no_cube = || {
        Error::new("the colours fit no real cube")
            .with_advice("scan each of the six faces once, in even light and without glare")
    };
    let best = fits.first().ok_or_else(no_cube)?;
    let total = scatter(best, |_| true);
    if total < 48.0 * LEAST_VARIANCE {
        return Err(Error::new("the colours are all alike, and a cube has six"));
    }
    let unexplained: f32 = (0..6).map(|colour| scatter(best, |label| label == colour)).sum();
    let overruled: Vec<usize> = best.overruled(OVERRULING_MARGIN).collect();
    if unexplained > MOST_UNEXPLAINED * total || overruled.len() > MOST_OVERRULED {
        return Err(no_cube());
    }

    let rivals = || fits.iter().filter(|fit| fit.cost < best.cost + DOUBT_MARGIN);
    let differs = |rival: &Fit, sticker: usize| rival.colours[sticker] != best.colours[sticker];
    let in_doubt =
        |&sticker: &usize| overruled.contains(&sticker) || rivals().any(|rival| differs(rival, sticker));
    let mut notes = best.arrangement.notes(noun);
    if rivals().any(|rival| rival.arrangement != best.arrangement && rival.colours != best.colours) {
        notes.push(format!(
            "The {noun}s fit together about as well in another way, which makes a different cube."
        ));
    }
    if !overruled.is_empty() {
        notes.push(
            "Some stickers were given another colour than they seem to have, or the cube could not be solved: \
             if they were seen rightly, a piece is twisted or out of place."
                .to_owned(),
        );
    }
    Ok(Scan { cube: Draft::new(best.colours).validate()?, doubts: (0..54).filter(in_doubt).collect(), notes })
}

/// The sum of squared distances in colour from their mean, over the pieces' stickers with the chosen labels.
fn scatter(fit: &Fit, chosen: impl Fn(usize) -> bool) -> f32 {
    let stickers = (0..54).filter(|&sticker| !is_centre(sticker) && chosen(fit.labels[sticker]));
    let shades: Vec<Shade> = stickers.map(|sticker| fit.shades[sticker]).collect();
    let mean =
        std::array::from_fn(|axis| shades.iter().map(|shade| shade[axis]).sum::<f32>() / shades.len() as f32);
    shades.iter().map(|&shade| colour_gap(shade, mean)).sum()
}
