//! Decides whether the best cube is to be believed, and which of its stickers are in doubt.

use unriddle_core::wording::list;
use unriddle_core::{Code, Error};

use super::arrangement::Arrangement;
use super::fit::Fit;
use super::search::BestFits;
use super::shade::{Shade, colour_gap, is_centre};
use crate::geometry::sticker_name;
use crate::{Colour, Cube, Draft};

/// A cube that costs less than this more than the best is nearly as good.
const DOUBT_MARGIN: f32 = 5.0;
/// As many as when two pairs of colours cannot be told apart.
const MOST_DOUBTS: usize = 36;
/// A reading that favours another colour by this much was overruled, not merely unclear.
const OVERRULING_MARGIN: f32 = 4.0;
/// With more clear stickers than this against the best cube, naming them helps nobody.
const MOST_NAMED: usize = 4;
/// The least variance of the readings' colours.
const LEAST_VARIANCE: f32 = 0.003;
/// Colours are blurred if they leave this share of the variance unexplained, and noise at twice that.
const BLURRED: f32 = 0.25;
/// Blurred colours are believed only if they make a real cube almost of their own accord.
const MOST_FORCING: f32 = 10.0;

/// A cube as it was read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scan {
    /// The solvable cube that best explains what was seen.
    pub cube: Cube,
    /// The stickers of `cube` that the user should confirm, as rising numbers in `0..54`.
    pub doubts: Vec<usize>,
    /// Whole sentences on what was put right, such as a photo that was turned.
    pub notes: Vec<String>,
    /// Whether the faces came in another order, which leaves open how the cube is held.
    pub is_reordered: bool,
    /// Whether the photos seem to be mirror images. The centres that would show it are among the doubts.
    pub may_be_mirrored: bool,
}

/// The stickers that were seen, which may be no real cube's.
pub(super) struct Verdict {
    pub(super) stickers: [Colour; 54],
    pub(super) arrangement: Arrangement,
    pub(super) doubts: Vec<usize>,
    pub(super) notes: Vec<String>,
    pub(super) may_be_mirrored: bool,
    /// Why they are not to be taken for a cube.
    pub(super) refusal: Option<Error>,
}

impl Verdict {
    fn of(fit: &Fit, noun: &str) -> Self {
        let (stickers, arrangement, notes) = (fit.colours, fit.arrangement, fit.arrangement.notes(noun));
        Self { stickers, arrangement, doubts: Vec::new(), notes, may_be_mirrored: false, refusal: None }
    }

    pub(super) fn scan(self) -> Result<Scan, Error> {
        let Self { stickers, arrangement, doubts, notes, may_be_mirrored, refusal } = self;
        let cube = refusal.map_or_else(|| Draft::new(stickers).validate(), Err)?;
        Ok(Scan { cube, doubts, notes, is_reordered: arrangement.is_reordered(), may_be_mirrored })
    }
}

/// What the best fits amount to. `noun` is what the user gave six of. Fails if not even the colours are clear.
pub(super) fn verdict(
    BestFits { fits, unsolvable, free_cost }: &BestFits,
    noun: &str,
) -> Result<Verdict, Error> {
    let no_cube = || {
        Code::Misread
            .error("the colours fit no real cube")
            .with_advice("scan each of the six faces once, in even light and without glare")
    };
    let best = fits.first().ok_or_else(no_cube)?;
    let total = scatter(best, |_| true);
    if total < 48.0 * LEAST_VARIANCE {
        return Err(Code::Misread.error("the colours are all alike, and a cube has six"));
    }
    let unexplained =
        |fit: &Fit| (0..6).map(|colour| scatter(fit, |label| label == colour)).sum::<f32>() / total;
    let unsolvable = unsolvable.as_ref().filter(|fit| fit.cost < best.cost);
    if let Some(fit) = unsolvable.filter(|fit| fit.cost + DOUBT_MARGIN < best.cost) {
        let is_plain = unexplained(fit) < BLURRED && fit.overruled(OVERRULING_MARGIN).next().is_none();
        let refusal = Draft::new(fit.colours).validate().err().filter(|_| is_plain).ok_or_else(no_cube)?;
        return Ok(Verdict { refusal: Some(refusal), ..Verdict::of(fit, noun) });
    }

    let overruled: Vec<usize> = best.overruled(OVERRULING_MARGIN).collect();
    let rivals = || fits.iter().filter(|fit| fit.cost < best.cost + DOUBT_MARGIN);
    let is_disputed = |sticker: usize| {
        rivals().chain(unsolvable).any(|rival| rival.colours[sticker] != best.colours[sticker])
    };
    let doubts: Vec<usize> =
        (0..54).filter(|&sticker| overruled.contains(&sticker) || is_disputed(sticker)).collect();

    let is_ambiguous =
        rivals().any(|rival| rival.arrangement != best.arrangement && rival.colours != best.colours);

    let most_unexplained = if best.cost - free_cost > MOST_FORCING { BLURRED } else { 2.0 * BLURRED };
    let is_vague = doubts.len() > MOST_DOUBTS && !is_ambiguous;
    if unexplained(best) > most_unexplained || is_vague || overruled.len() > MOST_NAMED {
        return Err(no_cube());
    }
    let clear: Vec<usize> = overruled.into_iter().filter(|&sticker| best.is_legible(sticker)).collect();
    let mut verdict = Verdict { doubts, ..Verdict::of(best, noun) };
    if !clear.is_empty() {
        clear.iter().for_each(|&sticker| verdict.stickers[sticker] = best.colour_as_seen(sticker));
        let names = list(clear.into_iter().map(sticker_name), "and");
        let refusal = Code::Misread
            .error(format!("the colours fit no real cube: the nearest one differs in {names}"))
            .with_advice("scan again in even light and without glare, and see that no piece is twisted");
        verdict.refusal = Some(refusal);
    }
    if is_ambiguous {
        verdict.notes.push(format!(
            "The {noun}s fit together about as well in another way, which makes a different cube."
        ));
    }
    Ok(verdict)
}

/// The sum of squared distances in colour from their mean, over the pieces' stickers with the chosen labels.
fn scatter(fit: &Fit, chosen: impl Fn(usize) -> bool) -> f32 {
    let stickers = (0..54).filter(|&sticker| !is_centre(sticker) && chosen(fit.labels[sticker]));
    let shades: Vec<Shade> = stickers.map(|sticker| fit.shades[sticker]).collect();
    let mean =
        std::array::from_fn(|axis| shades.iter().map(|shade| shade[axis]).sum::<f32>() / shades.len() as f32);
    shades.iter().map(|&shade| colour_gap(shade, mean)).sum()
}
