//! Values that are pictures: two kinds of disc or fill, or suns and moons; and the fills and crosses of a nonogram.

use unriddle_raster::stats::{argmax, mean, quantile};
use unriddle_scene::geometry::{middle, point};

use super::attribution::Attributions;
use crate::layout::{Content, Feature, Site};
use crate::models::logistic;
use crate::rectify::rectified;
use crate::{Colour, GridScan};

/// The side of the square in a cell's middle whose colours tell two tokens apart, in cells and in pixels.
const MIDDLE: (f32, usize) = (0.5, 4);
/// Two looks that are closer than this, in levels of colour, are one token's.
const ALIKE: f32 = 22.0;
/// Backgrounds that are further apart than this differ on purpose.
const OTHER_PAPER: f32 = 8.0;

type Look = Vec<Colour>;

fn token(site: &Site) -> f32 {
    [Content::Token, Content::Sun, Content::Moon, Content::Cross]
        .map(|content| site.holds(content))
        .iter()
        .sum()
}

/// Whether a board has more tokens than digits.
pub(super) fn are_on(board: &GridScan<'_>) -> bool {
    mean(board.sites().map(|site| token(site) - site.holds(Content::Value))) > 0.0
}

/// The odds of a blank, a fill and a cross in each cell, which are all the player's.
pub(super) fn fills(board: &GridScan<'_>) -> (Vec<Vec<f32>>, Attributions) {
    let odds = |site: &Site| {
        let (cross, filled) =
            (site.holds(Content::Cross), site.holds(Content::Token) + site.holds(Content::Moon));
        vec![1.0 - cross - filled, filled, cross]
    };
    let all = vec![vec![1.0; board.cells.len()]];
    (board.sites().map(odds).collect(), Attributions { all, plain: 0, is_copied_out: false })
}

/// The odds of a blank and of each of two tokens in each cell, and the ways to tell the player's.
pub(super) fn pairs(board: &GridScan<'_>) -> (Vec<Vec<f32>>, Attributions) {
    let sites: Vec<&Site> = board.sites().collect();
    let look = |cell| {
        let corner = middle(cell) - point(0.5, 0.5) * MIDDLE.0;
        rectified(board.picture, &board.lattice, corner, MIDDLE.1 as f32 / MIDDLE.0, [MIDDLE.1; 2]).values
    };
    let looks: Vec<Look> = in_even_light(board, board.extent().cells().map(look).collect());
    let is_printed = |&index: &usize| token(sites[index]) > 0.5 && sites[index].has(Feature::Hand) < 0.5;
    let printed: Vec<usize> = (0..sites.len()).filter(is_printed).collect();
    // From -1 for what looks like the first value to 1 for the second.
    let shape = |index: usize| {
        let site = sites[index];
        (site.holds(Content::Moon) + site.holds(Content::Cross) - site.holds(Content::Sun))
            / token(site).max(1e-6)
    };
    let kinds = two_kinds(&printed.iter().map(|&index| &looks[index]).collect::<Vec<_>>());
    let blanks: Vec<&Look> = looks
        .iter()
        .zip(&sites)
        .filter(|(_, site)| site.holds(Content::Blank) > 0.9)
        .map(|(look, _)| look)
        .collect();
    let blank = (!blanks.is_empty()).then(|| usual(blanks));
    let by_look = |index: usize| {
        kinds.as_ref().map_or(0.0, |[first, second]| {
            (distance(&looks[index], first) - distance(&looks[index], second)) / distance(first, second)
        })
    };
    let agreement = mean(printed.iter().map(|&index| by_look(index) * shape(index)));
    let sign = if agreement < -0.2 { -1.0 } else { 1.0 };
    let odds = |index: usize| {
        let is_written = sites[index].has(Feature::Hand) > 0.5;
        let look = if is_written { 0.0 } else { 7.0 * sign * by_look(index) };
        let second = logistic(
            look + shape(index)
                * if is_written || kinds.is_none() || agreement.abs() > 0.5 { 5.0 } else { 0.0 },
        );
        // A cell that looks just like the tokens is one, and a cell that looks just like the blanks is none.
        let own =
            kinds.as_ref().filter(|_| !is_written).map(|kinds| &kinds[usize::from(by_look(index) > 0.0)]);
        let likeness = own
            .zip(blank.as_ref())
            .filter(|(own, blank)| distance(own, blank) > 2.0 * ALIKE)
            .map_or(0.0, |(own, blank)| {
                (distance(&looks[index], blank) - distance(&looks[index], own)) / distance(own, blank)
            });
        let limit = if likeness == 0.0 { 1e-6 } else { 0.002 };
        let seen = token(sites[index]).clamp(limit, 1.0 - limit);
        let (there, other) = (
            logistic((seen / (1.0 - seen)).ln() + 9.0 * likeness.powi(3)),
            sites[index].holds(Content::Other),
        );
        [1.0 - there, there * (1.0 - second), there * second].map(|odds| odds * (1.0 - other)).into()
    };
    ((0..sites.len()).map(odds).collect(), ways(board, &printed))
}

/// Handwriting is the player's. So are tokens on bare paper, where others have a shaded cell.
fn ways(board: &GridScan<'_>, printed: &[usize]) -> Attributions {
    let by_hand: Vec<f32> = board.sites().map(|site| site.has(Feature::Hand)).collect();
    let ground = |index: usize| {
        let at = board.cells[index].centre;
        let corners =
            [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)].map(|(x, y)| at + point(x, y) * 0.35);
        Colour::median(corners.into_iter().map(|corner| Colour::at(board.picture, board.lattice.map(corner))))
    };
    let sites: Vec<&Site> = board.sites().collect();
    let paper = Colour::median(
        (0..sites.len()).filter(|&index| sites[index].holds(Content::Blank) > 0.5).map(ground),
    );
    let is_shaded = |index: &&usize| {
        let least = if (ground(**index) - paper).length() > OTHER_PAPER { 0.02 } else { 0.9 };
        sites[**index].has(Feature::Shade) > least
    };
    let (shaded, bare): (Vec<usize>, Vec<usize>) = printed.iter().partition(is_shaded);
    let [one, other] = [&shaded, &bare].map(|cells| Colour::median(cells.iter().map(|&index| ground(index))));
    let mut all = vec![by_hand.clone()];
    let are_fills = mean(printed.iter().map(|&index| sites[index].holds(Content::Token))) > 0.5;
    if !are_fills && shaded.len() >= 2 && !bare.is_empty() && (one - other).length() > OTHER_PAPER {
        let mut by_player = by_hand;
        bare.iter().for_each(|&index| by_player[index] = 0.999);
        all.insert(0, by_player);
    }
    Attributions { all, plain: 0, is_copied_out: false }
}

/// Each look as if the blank cells near it were as bright as the blank cells are in general.
fn in_even_light(board: &GridScan<'_>, mut looks: Vec<Look>) -> Vec<Look> {
    let blanks = board.cells.iter().zip(board.sites()).filter(|(_, site)| site.holds(Content::Blank) > 0.5);
    let usual = quantile(blanks.clone().map(|(slot, _)| slot.paper.light), 0.5);
    for (look, own) in looks.iter_mut().zip(&board.cells) {
        let near = blanks.clone().filter(|(slot, _)| (slot.centre - own.centre).length() < 2.5);
        let light = quantile(near.map(|(slot, _)| slot.paper.light), 0.5);
        let factor = if light > 0.0 { ((usual + 16.0) / (light + 16.0)).clamp(0.6, 1.7) } else { 1.0 };
        look.iter_mut().for_each(|colour| *colour = *colour * factor);
    }
    looks
}

fn usual(looks: Vec<&Look>) -> Look {
    (0..MIDDLE.1.pow(2)).map(|pixel| Colour::median(looks.iter().map(|look| look[pixel]))).collect()
}

fn distance(one: &Look, other: &Look) -> f32 {
    mean(one.iter().zip(other).map(|(&a, &b)| (a - b).dot(a - b))).sqrt()
}

/// The usual look of each of two kinds of token, the lighter first. `None` if all are of one kind.
fn two_kinds(looks: &[&Look]) -> Option<[Look; 2]> {
    // Most of a kind's looks are far from the other kind's, which a single odd one is not.
    let first = looks
        .get(argmax(looks.iter().map(|one| -quantile(looks.iter().map(|it| distance(one, it)), 0.3))))?;
    let far = quantile(looks.iter().map(|look| distance(first, look)), 0.85);
    let second = looks[argmax(looks.iter().map(|look| -(distance(first, look) - far).abs()))];
    let mut kinds = [(*first).clone(), second.clone()];
    for _ in 0..3 {
        let is_first = |look: &&Look| distance(look, &kinds[0]) <= distance(look, &kinds[1]);
        let (one, other): (Vec<&Look>, Vec<&Look>) = looks.iter().partition(|look| is_first(look));
        if one.is_empty() || other.is_empty() {
            return None;
        }
        kinds = [usual(one), usual(other)];
    }
    let light = |look: &Look| mean(look.iter().map(|colour| colour.light));
    let is_darker = light(&kinds[0]) < light(&kinds[1]);
    kinds.rotate_left(is_darker.into());
    (distance(&kinds[0], &kinds[1]) > ALIKE).then_some(kinds)
}
