//! Decides whether the best cube is to be believed, and which of its stickers are in doubt.

use unriddle_core::Error;

use super::Scan;
use super::arrangement::Arrangement;
use super::fit::Fit;
use super::search::Findings;
use super::shade::{Shade, colour_gap, is_centre};
use crate::Draft;

/// A cube that costs less than this more than the best is nearly as good.
const DOUBT_MARGIN: f32 = 5.0;
/// As many as when two pairs of colours cannot be told apart.
const MOST_DOUBTS: usize = 36;
/// A reading that favours another colour by this much was overruled, not merely unclear.
const OVERRULING_MARGIN: f32 = 4.0;
/// Enough for a twisted corner and a flipped edge.
const MOST_OVERRULED: usize = 5;
/// Among so many arrangements, one comes fairly close to any stickers at all.
const MOST_OVERRULED_IF_REARRANGED: usize = 3;
/// The least variance of the readings' colours.
const LEAST_VARIANCE: f32 = 0.003;
/// Colours are blurred if they leave this share of the variance unexplained, and noise at twice that.
const BLURRED: f32 = 0.25;
/// Blurred colours are believed only if they make a real cube almost of their own accord.
const MOST_FORCING: f32 = 10.0;

/// The scan that the findings amount to. `noun` is what the user gave six of.
pub(super) fn verdict(Findings { fits, free_cost }: &Findings, noun: &str) -> Result<Scan, Error> {
    let no_cube = || {
        Error::new("the colours fit no real cube")
            .with_advice("scan each of the six faces once, in even light and without glare")
    };
    let best = fits.first().ok_or_else(no_cube)?;
    let total = scatter(best, |_| true);
    if total < 48.0 * LEAST_VARIANCE {
        return Err(Error::new("the colours are all alike, and a cube has six"));
    }
    let overruled: Vec<usize> = best.overruled(OVERRULING_MARGIN).collect();
    let rivals = || fits.iter().filter(|fit| fit.cost < best.cost + DOUBT_MARGIN);
    let is_disputed = |sticker: usize| rivals().any(|rival| rival.colours[sticker] != best.colours[sticker]);
    let doubts: Vec<usize> =
        (0..54).filter(|&sticker| overruled.contains(&sticker) || is_disputed(sticker)).collect();

    let is_ambiguous =
        rivals().any(|rival| rival.arrangement != best.arrangement && rival.colours != best.colours);

    let unexplained = (0..6).map(|colour| scatter(best, |label| label == colour)).sum::<f32>() / total;
    let most_unexplained = if best.cost - free_cost > MOST_FORCING { BLURRED } else { 2.0 * BLURRED };
    let is_vague = doubts.len() > MOST_DOUBTS && !is_ambiguous;
    let most_overruled =
        if best.arrangement == Arrangement::GIVEN { MOST_OVERRULED } else { MOST_OVERRULED_IF_REARRANGED };
    if unexplained > most_unexplained || is_vague || overruled.len() > most_overruled {
        return Err(no_cube());
    }

    let mut notes = best.arrangement.notes(noun);
    if is_ambiguous {
        notes.push(format!(
            "The {noun}s fit together about as well in another way, which makes a different cube."
        ));
    }
    if !overruled.is_empty() {
        notes.push(
            "Some stickers had to be given another colour to make a cube that can be solved: \
             if they were read correctly, a piece is twisted or out of place."
                .to_owned(),
        );
    }
    Ok(Scan { cube: Draft::new(best.colours).validate()?, doubts, notes })
}

/// The sum of squared distances in colour from their mean, over the pieces' stickers with the chosen labels.
fn scatter(fit: &Fit, chosen: impl Fn(usize) -> bool) -> f32 {
    let stickers = (0..54).filter(|&sticker| !is_centre(sticker) && chosen(fit.labels[sticker]));
    let shades: Vec<Shade> = stickers.map(|sticker| fit.shades[sticker]).collect();
    let mean =
        std::array::from_fn(|axis| shades.iter().map(|shade| shade[axis]).sum::<f32>() / shades.len() as f32);
    shades.iter().map(|&shade| colour_gap(shade, mean)).sum()
}
