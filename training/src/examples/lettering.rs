//! Examples for the lettering model: small windows, most of them on some print, at the scales that it is read at.

use unriddle_core::{Cell, Extent, Place, Random};
use unriddle_scene::geometry::{Point, middle, point};
use unriddle_vision::extended;
use unriddle_vision::lettering::{CHARACTERS, HEIGHT, STRIDE, input};

use super::{Subject, UNKNOWN, push, scaled};
use crate::drawing::{Family, Printed, scatter};

/// The height and the width of an example, in pixels.
const SIZE: [usize; 2] = [32, 48];
/// Print with fewer pixels in the picture than this cannot be told.
const SMALLEST: f32 = 4.5;
/// How far beyond the board print may stand.
const ROOM: usize = 12;

/// A character's place among the model's outputs.
fn class(character: char) -> usize {
    let plain = match character {
        '−' | '–' => '-',
        '×' | 'X' | '*' => 'x',
        '÷' | '/' => ':',
        other => other,
    };
    1 + CHARACTERS.iter().position(|&known| known == plain).unwrap_or(CHARACTERS.len() - 1)
}

pub(super) fn cut(subject: &Subject<'_>, contrast: f32, examples: &mut Vec<u8>, random: &mut Random) {
    let Subject { picture, lattice, board, truth, .. } = subject;
    let (extent, room) = (board.extent(), point(1.0, 1.0) * ROOM as f32);
    let wide = extended(
        lattice,
        Place::new(-(ROOM as isize), -(ROOM as isize)),
        Extent::new(extent.rows + 2 * ROOM, extent.columns + 2 * ROOM),
    );
    let is_legible = |printed: &&Printed| {
        let at = wide.map(printed.centre + room);
        printed.height * lattice.pitch() > SMALLEST
            && (0.0..picture.width() as f32).contains(&at.x)
            && (0.0..picture.height() as f32).contains(&at.y)
    };
    let all: Vec<&Printed> = truth.characters.iter().filter(is_legible).collect();
    let is_clue = |printed: &&&Printed| {
        let is_inside = Place::new(printed.centre.y.floor() as isize, printed.centre.x.floor() as isize)
            .cell(extent)
            .is_some();
        class(printed.character) < CHARACTERS.len()
            && if board.has_small_print() { is_inside } else { !is_inside }
    };
    let clues: Vec<&Printed> = all.iter().filter(is_clue).copied().collect();
    let has_clues = board.has_small_print() || matches!(board.family, Family::Margins | Family::Runs);
    for _ in 0..if all.is_empty() {
        0
    } else if has_clues {
        (clues.len() + 10).min(56)
    } else {
        3
    } {
        let among = if clues.is_empty() || random.chance(0.1) { &all } else { &clues };
        let chosen = *random.pick(among);
        let scale = HEIGHT * random.between(-0.42..0.45_f32).exp() / chosen.height;
        let reach = if random.chance(0.12) { 1.2 * scale } else { 12.0 };
        let slip = scatter(random, reach);
        let corner = chosen.centre
            + (point(slip.x, 0.6 * slip.y) - point(SIZE[1] as f32, SIZE[0] as f32) * 0.5) * scale.recip();
        let near = |printed: &Printed| Printed {
            centre: (printed.centre - corner) * scale,
            height: printed.height * scale,
            ..*printed
        };
        let seen: Vec<Printed> =
            truth.characters.iter().map(near).filter(|it| it.centre.length() < 90.0).collect();
        let smallest = SMALLEST * scale / lattice.pitch();
        let of = |output: Cell| targets(&seen, middle(output) * STRIDE as f32, smallest);
        let targets: Vec<_> = Cell::all(SIZE[0] / STRIDE, SIZE[1] / STRIDE).map(of).collect();
        push(
            examples,
            &input((picture, &wide), corner + room, scale, SIZE, contrast),
            targets.as_flattened(),
        );
    }
}

/// The class at a pixel, whether its character starts a word, the way to its centre, and its height.
fn targets(characters: &[Printed], at: Point, smallest: f32) -> [i8; 5] {
    let nothing = [0, UNKNOWN, UNKNOWN, UNKNOWN, UNKNOWN];
    let distance = |printed: &&Printed| (printed.centre - at).length() / printed.height;
    let Some(nearest) = characters.iter().min_by(|a, b| distance(a).total_cmp(&distance(b))) else {
        return nothing;
    };
    let Printed { character, centre, height, starts } = *nearest;
    let (way, class) = (centre - at, class(character));
    let is_within =
        |x: f32, y: f32| way.x.abs() < (x * height).max(2.6) && way.y.abs() < (y * height).max(2.6);
    let is_whole = (0.3 * height..SIZE[1] as f32 - 0.3 * height).contains(&centre.x)
        && (0.42 * height..SIZE[0] as f32 - 0.42 * height).contains(&centre.y);
    if !is_within(0.4, 0.45) {
        return nothing;
    }
    if !is_whole || !(smallest.max(6.5)..25.0).contains(&height) {
        return [UNKNOWN; 5];
    }
    let starts = if character.is_ascii_digit() { starts.into() } else { UNKNOWN };
    let [x, y] = [way.x, way.y].map(|along| scaled(along / STRIDE as f32));
    [if is_within(0.26, 0.28) { class as i8 } else { 0 }, starts, x, y, scaled((height / HEIGHT).ln())]
}
