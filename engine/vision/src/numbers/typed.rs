//! Tells an app's givens from what the player typed: by colour, by weight, by size, or by the cell's shading.
//!
//! Apps differ in which they use and which way round, so this only proposes. The rules choose.

use unriddle_core::{Extent, IndirectSort};
use unriddle_raster::stats::{mean, quantile};

use super::Givens;
use crate::appearance::Appearance;
use crate::{Colour, Slot};

const SURELY_TYPED: f32 = 1.0 - 1e-5;
/// A highlight may have changed the digit's colour, so it says little.
const PERHAPS_TYPED: f32 = 0.7;
/// A mark or two that are only just another colour may lie under a stain or a glare.
const SMUDGED: f32 = 0.2;
/// Two inks closer than this, as a share of their contrast, are the same.
const NEAREST_OTHER_INK: f32 = 0.11;
/// Weights or heights whose logarithms are closer than this are the same.
const OTHER_SIZE: f32 = 0.17;
/// Two backgrounds closer than this are the same.
const SAME_PAPER: f32 = 7.0;

/// One way to part the marks: for each, the probability that the player typed it.
pub(super) type Split = Vec<f32>;

/// The ways to part some marks.
#[derive(Default)]
pub(super) struct Splits {
    /// Those that find entries in the givens' own colour. They count only if they leave a proper puzzle.
    pub within_a_colour: Vec<Split>,
    /// The colour that looks most like givens, against the rest. Then other colours, and at last no split.
    pub by_colour: Vec<Split>,
}

/// `marks` are the machine-made numbers, and `blanks` the backgrounds of the cells without any.
/// A `strictness` above 1 takes closer inks for different.
pub(super) fn splits(
    marks: &[&Slot],
    blanks: &[Colour],
    extent: Extent,
    givens: Givens,
    strictness: f32,
) -> Splits {
    let (size, is_photo) = (extent.rows, is_photo(marks));
    let distances: Vec<Vec<f32>> =
        marks.iter().map(|a| marks.iter().map(|b| ink_distance(a, b, is_photo)).collect()).collect();
    // In a photo, even one ink varies from mark to mark.
    let nearest = distances
        .iter()
        .enumerate()
        .map(|(index, row)| quantile([&row[..index], &row[index + 1..]].concat(), 0.0));
    let tolerance =
        (3.5 * quantile(nearest, 0.7)).clamp(NEAREST_OTHER_INK, 2.0 * NEAREST_OTHER_INK) / strictness;
    let mut colours = groups(marks.len(), |a, b| distances[a][b] < tolerance);
    let is_clue = |index: &usize| marks[*index].place.cell(extent).is_none();
    let rank = |group: &Vec<usize>| {
        // Givens are many, and apps keep plain, strong ink for them. Clues are givens for certain.
        let plainness = |slot: &Slot| {
            slot.appearance.map(|look| (look.ink.light - slot.paper.light).abs() - 2.0 * look.ink.chroma())
        };
        let clues = group.iter().filter(|index| is_clue(index)).count();
        1e4 * clues as f32
            + 1e3 * f32::from(givens != Givens::Some && group.len() >= size.max(marks.len() / 6))
            + mean(group.iter().filter_map(|&index| plainness(marks[index])))
    };
    // A mark whose ink could not be measured goes with the givens.
    let unmeasured: Vec<usize> =
        colours.extract_if(.., |group| marks[group[0]].appearance.is_none()).flatten().collect();
    colours.indirect_sort_by(|a, b| rank(b).total_cmp(&rank(a)));
    let Some(first) = colours.first() else {
        return Splits { by_colour: vec![vec![0.0; marks.len()]], ..Splits::default() };
    };

    let usual_paper = Colour::median(marks.iter().map(|slot| slot.paper));
    let is_highlighted = |&index: &usize| (marks[index].paper - usual_paper).length() > 3.0 * SAME_PAPER;
    // Where a highlight is so strong that the ink had to be reversed, the ink says nothing at all.
    let is_reversed =
        |index: &usize| is_highlighted(index) && marks[*index].is_ink_light != marks[first[0]].is_ink_light;
    let given = |chosen: &[&Vec<usize>]| -> Split {
        let mut split = vec![0.0; marks.len()];
        for group in colours.iter().filter(|group| !chosen.contains(group) && !group.iter().any(is_clue)) {
            let gap = group
                .iter()
                .flat_map(|&a| first.iter().map(move |&b| (a, b)))
                .map(|(a, b)| distances[a][b])
                .fold(f32::MAX, f32::min);
            let odds = match (group.len(), gap / tolerance) {
                _ if group.iter().all(is_reversed) => SMUDGED,
                (..3, 0.5..2.5) if is_photo => SMUDGED,
                (..3, _) if is_photo => PERHAPS_TYPED,
                (..3, 0.5..1.4) => SMUDGED,
                (..3, 0.5..1.8) => PERHAPS_TYPED,
                _ if group.iter().all(is_highlighted) => PERHAPS_TYPED,
                _ => SURELY_TYPED,
            };
            group.iter().for_each(|&index| split[index] = odds);
        }
        unmeasured.iter().filter(|_| colours.len() > 1).for_each(|&index| split[index] = 0.1);
        split
    };
    let others = || colours[1..].iter().take(3);
    let mut by_colour = vec![given(&[first])];
    by_colour.extend(
        others()
            .filter(|group| group.len() >= size && !first.iter().any(is_clue))
            .map(|group| given(&[group])),
    );
    by_colour.extend(others().map(|group| given(&[first, group])));
    by_colour.push(vec![0.0; marks.len()]);
    by_colour.dedup();

    let members: Vec<usize> = first.iter().copied().filter(|index| !is_clue(index)).collect();
    let slots: Vec<&Slot> = members.iter().map(|&index| marks[index]).collect();
    let logarithms = |measure: fn(Appearance) -> f32| {
        slots.iter().map(|slot| Some(measure(slot.appearance?).ln())).collect::<Vec<_>>()
    };
    let stroke = lesser(&logarithms(|look| look.stroke / look.height), OTHER_SIZE);
    let height = lesser(&logarithms(|look| look.height), OTHER_SIZE);
    let greater = height
        .as_ref()
        .filter(|lesser| lesser.iter().any(|&odds| odds > 0.5))
        .map(|lesser| lesser.iter().map(|odds| SURELY_TYPED - odds).collect());
    let widened = |finer: Split| {
        let mut split = by_colour[0].clone();
        members.iter().zip(finer).for_each(|(&index, odds)| split[index] = odds);
        split
    };
    let within_a_colour =
        [more_colourful(&slots), stroke, height, greater, unshaded(&slots, blanks).filter(|_| !is_photo)]
            .into_iter()
            .flatten()
            .map(widened)
            .collect();
    Splits { within_a_colour, by_colour }
}

/// The edge of a glare or a shadow across a cell is measured with its mark, and greys a typed entry until it passes
/// for a given. So on a board with entries, a given in such a cell is in doubt if a `stricter` split sets it apart.
pub(super) fn doubt_uneven_cells(marks: &[&Slot], split: &mut Split, stricter: &Split) {
    if split.iter().filter(|&&odds| odds > 0.5).count() < 3 {
        return;
    }
    for ((mark, odds), stricter) in marks.iter().zip(split).zip(stricter) {
        if (mark.rim - mark.paper).length() > SAME_PAPER {
            *odds = odds.max(stricter.min(SMUDGED));
        }
    }
}

/// A screen's backgrounds repeat exactly, and a camera's never do.
pub(super) fn is_photo(marks: &[&Slot]) -> bool {
    quantile(marks.windows(2).map(|pair| (pair[0].paper - pair[1].paper).length()), 0.3) > 1.2
}

/// The sets of indices that chains of like pairs join.
fn groups(count: usize, is_like: impl Fn(usize, usize) -> bool) -> Vec<Vec<usize>> {
    let (mut left, mut groups): (Vec<usize>, _) = ((0..count).rev().collect(), Vec::new());
    while let Some(first) = left.pop() {
        let (mut group, mut next) = (vec![first], 0);
        while let Some(&member) = group.get(next) {
            group.extend(left.extract_if(.., |other| is_like(member, *other)));
            next += 1;
        }
        groups.push(group);
    }
    groups
}

/// How unlike two inks are, as a share of their contrast.
fn ink_distance(a: &Slot, b: &Slot, is_photo: bool) -> f32 {
    /// A thin stroke never reaches its full darkness, so that counts for less than its hue. Glare makes it less still.
    const LIGHT_WEIGHTS: [f32; 2] = [0.55, 0.25];
    let Some((one, two)) = a.appearance.zip(b.appearance) else { return f32::MAX };
    let apart = |difference: Colour| {
        Colour { light: difference.light * LIGHT_WEIGHTS[usize::from(is_photo)], ..difference }.length()
    };
    let contrast = (one.ink - a.paper).length().max((two.ink - b.paper).length()).max(60.0);
    // A highlight changes the paper and not the ink, though thin strokes let some through. A shadow changes both.
    let on_screen =
        (0..=2).map(|through| apart(one.ink - two.ink - (a.paper - b.paper) * (0.2 * through as f32)));
    let in_shadow =
        apart((one.ink - a.paper) - (two.ink - b.paper) * (a.paper.light / b.paper.light.max(1.0)));
    if is_photo && (a.paper - b.paper).chroma() < SAME_PAPER {
        // Glare and shadow scale a mark's difference from its paper, but do not turn it.
        let [one, two] =
            [one.ink - a.paper, two.ink - b.paper].map(|offset| offset * offset.length().max(1.0).recip());
        return (one - two).length();
    }
    on_screen.fold(in_shadow, f32::min) / contrast
}

/// If a measure parts the marks clearly in two, those with less of it.
fn lesser(values: &[Option<f32>], least_gap: f32) -> Option<Split> {
    /// Fewer marks than this may stand out by accident.
    const FEW: usize = 3;
    let mut sorted: Vec<f32> = values.iter().copied().flatten().collect();
    sorted.indirect_sort_by(f32::total_cmp);
    let spread = |part: &[f32]| {
        let middle = mean(part.iter().copied());
        part.iter().map(|value| (value - middle).powi(2)).sum::<f32>()
    };
    let scatter = |cut: usize| spread(&sorted[..cut]) + spread(&sorted[cut..]);
    let cut = (1..=sorted.len().checked_sub(FEW)?).min_by(|&a, &b| scatter(a).total_cmp(&scatter(b)))?;
    let [low, high] = [&sorted[..cut], &sorted[cut..]].map(|part| quantile(part.iter().copied(), 0.5));
    let deviation = (scatter(cut) / sorted.len() as f32).sqrt().max(least_gap / 8.0);
    let odds = |value: f32| {
        1.0 / (1.0 + ((value - (low + high) / 2.0) * (high - low) / deviation.powi(2) / 2.0).exp())
    };
    let (least_gap, surest) = if cut < FEW {
        ((7.0 * deviation).max(1.8 * least_gap), SMUDGED)
    } else {
        ((5.0 * deviation).max(least_gap), SURELY_TYPED)
    };
    (high - low > least_gap).then(|| values.iter().map(|value| value.map_or(0.4, odds).min(surest)).collect())
}

/// Compression can smear two close inks until a chain of marks joins them. They still form two heaps.
fn more_colourful(marks: &[&Slot]) -> Option<Split> {
    let plainness = |slot: &&Slot| {
        slot.appearance.map(|look| -look.ink.chroma() / (look.ink - slot.paper).length().max(60.0))
    };
    let split = lesser(&marks.iter().map(plainness).collect::<Vec<_>>(), 0.7 * NEAREST_OTHER_INK)?;
    // Coloured paper tints thin strokes, so the two heaps must lie on the same.
    let paper = |is_typed: bool| {
        Colour::median(
            marks
                .iter()
                .zip(&split)
                .filter(move |(_, odds)| (**odds > 0.5) == is_typed)
                .map(|(slot, _)| slot.paper),
        )
    };
    ((paper(true) - paper(false)).length() < 3.0 * SAME_PAPER).then_some(split)
}

/// If one shade is kept for filled cells, the marks that lack it.
fn unshaded(marks: &[&Slot], blanks: &[Colour]) -> Option<Split> {
    let shades = groups(marks.len(), |a, b| (marks[a].paper - marks[b].paper).length() < SAME_PAPER);
    let paper = |shade: &Vec<usize>| marks[shade[0]].paper;
    // On a full board, the plain background is taken to be the one farthest from mid-grey.
    let extreme = |shade: &&Vec<usize>| (paper(shade).light - 128.0).abs();
    let plainest = shades.iter().max_by(|a, b| extreme(a).total_cmp(&extreme(b))).map(paper);
    let commonest =
        |&&blank: &&Colour| blanks.iter().filter(|&&other| (other - blank).length() < SAME_PAPER).count();
    let plain = blanks.iter().max_by_key(commonest).copied().filter(|_| blanks.len() >= 3).or(plainest)?;
    let is_like = |shade: &Vec<usize>, paper: Colour| {
        shade.iter().any(|&index| (marks[index].paper - paper).length() < SAME_PAPER)
    };
    let is_plain = |shade: &Vec<usize>| is_like(shade, plain);
    let is_kept =
        |shade: &&Vec<usize>| !is_plain(shade) && !blanks.iter().any(|&blank| is_like(shade, blank));
    let kept = shades.iter().filter(is_kept).max_by_key(|shade| shade.len())?;
    let mut split = vec![0.0; marks.len()];
    for shade in shades.iter().filter(|shade| *shade != kept) {
        // Any third shade is a highlight, which hides whether the cell is shaded.
        shade.iter().for_each(|&index| split[index] = if is_plain(shade) { SURELY_TYPED } else { 0.4 });
    }
    shades.iter().any(is_plain).then_some(split)
}
