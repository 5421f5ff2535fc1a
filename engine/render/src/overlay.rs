//! Draws a solution, or the marks on an attempt, into the picture that its puzzle was read from.

use unriddle_core::{Cell, Error, Extent, value_of};
use unriddle_media::RgbImage;
use unriddle_scene::geometry::{Lattice, Point, middle, point, square};
use unriddle_scene::{Ground, Ink, Rgb, Scene, Shape, Sign};

use crate::layout::Layout;
use crate::{Canvas, Figure};

const ANSWER_ON_DARK: Rgb = [255, 214, 70];

/// What the picture already has in a cell: its ground, and the player's entry as the text form writes it.
pub type Backdrop = (Ground, Option<char>);

/// How a picture shows each value from 1. Either list may be empty.
#[derive(Clone, Copy, Debug, Default)]
pub struct Spelling<'a> {
    /// Its own signs, where they are not those of the text form.
    pub signs: &'a [String],
    /// Cells of its board that show them, where they are pictures.
    pub samples: &'a [Cell],
}

/// Draws what a scene adds to its puzzle, in the picture's perspective.
///
/// The player's right answers stay, and wrong ones are painted over. `cells` are in reading order, and `spelling`
/// says how the picture itself shows values.
pub fn overlay(
    scene: &Scene,
    photo: &RgbImage,
    board: &Lattice,
    cells: &[Backdrop],
    spelling: Spelling<'_>,
) -> Result<RgbImage, Error> {
    let (mut canvas, origin) = (Canvas::over(photo)?, scene.origin);
    let in_scene = |cell: Cell| Cell::new(cell.row + origin.row, cell.column + origin.column);
    let (place, layout) = (placing(scene, board), Layout::of(scene));
    for (own, &(ground, entry)) in board.extent().cells().zip(cells) {
        let (cell, answer) = (in_scene(own), answer_in(scene, in_scene(own)));
        let is_in_the_way = match answer {
            Some((_, sign)) if entry == Some(sign) => continue,
            Some(_) => entry.is_some() || ground.has_notes,
            None => matches!(entry, Some('*' | '#')),
        };
        if is_in_the_way {
            canvas.draw(&Figure::Polygon(cover(cell, scene), ground.paper), None, &place)?;
        }
        let Some((shape, sign)) = &answer else { continue };
        if let Some(&sample) = sign.to_digit(2).and_then(|bit| spelling.samples.get(bit as usize)) {
            copy_cell(&mut canvas, (photo, board), sample, own)?;
            continue;
        }
        let respelled =
            value_of(*sign).and_then(|value| spelling.signs.get(usize::from(value).checked_sub(1)?));
        let shape = match (shape, respelled) {
            (Shape::Text(cell, _, ink), Some(text)) => &Shape::Text(*cell, text.clone(), *ink),
            _ => shape,
        };
        for mut figure in Figure::of(shape, &layout) {
            if let (Figure::Text { colour, .. } | Figure::Polygon(_, colour), true) =
                (&mut figure, ground.is_dark)
            {
                *colour = ANSWER_ON_DARK;
            }
            canvas.draw(&figure, None, &place)?;
        }
    }
    point_out(scene, canvas, board)
}

/// What a scene answers in a cell, and how the text form writes that.
fn answer_in(scene: &Scene, cell: Cell) -> Option<(Shape, char)> {
    let spelled = |sign: Sign| match sign {
        Sign::Sun => '0',
        Sign::Moon => '1',
        Sign::Filled => '#',
        _ => '*',
    };
    scene.shapes.iter().find_map(|shape| match *shape {
        Shape::Text(at, ref text, Ink::Answer) if at == cell => Some((shape.clone(), text.chars().next()?)),
        Shape::Mark(at, sign, Ink::Answer) if at == cell => Some((shape.clone(), spelled(sign))),
        Shape::Marks(ref areas, sign, Ink::Answer)
            if areas.iter().any(|it| it.cells().any(|at| at == cell)) =>
        {
            Some((Shape::Mark(cell, sign, Ink::Answer), spelled(sign)))
        }
        _ => None,
    })
}

/// The patch that hides a cell's marks, and leaves its lines, its cage and its label.
fn cover(cell: Cell, scene: &Scene) -> Vec<Point> {
    let reach = match () {
        () if scene.has_gaps() => 0.25,
        () if scene.has_labels() => 0.36,
        () => 0.44,
    };
    let mut patch = square(middle(cell), reach);
    if scene.shapes.iter().any(|shape| matches!(shape, Shape::Label(at, _) if *at == cell)) {
        patch[..2].iter_mut().for_each(|corner| corner.y += 0.18);
    }
    patch.into()
}

/// Copies the middle of one cell of a photo into another, a little smaller so that it is not taken for a given.
fn copy_cell(
    canvas: &mut Canvas,
    (photo, board): (&RgbImage, &Lattice),
    from: Cell,
    to: Cell,
) -> Result<(), Error> {
    const REACH: f32 = 0.4;
    const SHRINK: f32 = 0.75;
    let steps = (board.pitch() as usize).clamp(8, 32);
    let step = 2.0 * REACH / steps as f32;
    Cell::all(steps, steps).try_for_each(|part| {
        let offset = middle(part) * step - point(REACH, REACH);
        let dot = square(middle(to) + offset * SHRINK, step * SHRINK).into();
        canvas.draw(&Figure::Polygon(dot, pixel(photo, board.map(middle(from) + offset))), None, &|at| {
            board.map(at)
        })
    })
}

fn pixel(photo: &RgbImage, at: Point) -> Rgb {
    photo.get_pixel((at.x as u32).min(photo.width() - 1), (at.y as u32).min(photo.height() - 1)).0
}

/// Draws only a scene's rings and highlights, and leaves the player's own marks as they are.
pub fn marked_up(scene: &Scene, photo: &RgbImage, board: &Lattice) -> Result<RgbImage, Error> {
    point_out(scene, Canvas::over(photo)?, board)
}

fn point_out(scene: &Scene, mut canvas: Canvas, board: &Lattice) -> Result<RgbImage, Error> {
    let is_pointer = |shape: &Shape| {
        matches!(shape, Shape::Route(_) | Shape::Highlight(_) | Shape::Ring(_) | Shape::Outline(_))
    };
    for (_, figure) in Figure::all(scene).filter(|(shape, _)| is_pointer(shape)) {
        canvas.draw(&figure, None, &placing(scene, board))?;
    }
    Ok(canvas.finish())
}

/// From a point of the scene to its pixel.
fn placing(scene: &Scene, board: &Lattice) -> impl Fn(Point) -> Point {
    |at| board.map(at - middle(scene.origin) + point(0.5, 0.5))
}

/// The part of a photo that shows a board and `border` cells all round it, as if seen from straight above.
pub fn straightened(photo: &RgbImage, board: &Lattice, border: f32) -> RgbImage {
    const LONGER_SIDE: f32 = 800.0;
    const SUBSAMPLES: [(f32, f32); 4] = [(0.25, 0.25), (0.75, 0.25), (0.25, 0.75), (0.75, 0.75)];
    let Extent { rows, columns } = board.extent();
    let [width, height] = [columns, rows].map(|cells| cells as f32 + 2.0 * border);
    let scale = width.max(height) / LONGER_SIDE;
    RgbImage::from_fn((width / scale).round() as u32, (height / scale).round() as u32, |x, y| {
        let samples = SUBSAMPLES.map(|(across, down)| {
            pixel(photo, board.map(point(x as f32 + across, y as f32 + down) * scale - point(border, border)))
        });
        [0, 1, 2]
            .map(|part| (samples.iter().map(|sample| u16::from(sample[part])).sum::<u16>() / 4) as u8)
            .into()
    })
}

#[cfg(all(test, feature = "font"))]
mod tests {
    use super::*;

    const GREY: Rgb = [200; 3];
    const PLAIN: Ground = Ground { paper: GREY, is_dark: false, has_notes: false };
    const BLACK: Ground = Ground { paper: [0; 3], is_dark: true, has_notes: false };

    /// A star in the last cell of a slanted 2×2 board that has a border of clues.
    fn drawn(last: Backdrop) -> RgbImage {
        let mut scene = Scene::new(4, 4);
        scene.origin = Cell::new(1, 1);
        scene.text(Cell::new(1, 1), 8, Ink::Given);
        scene.add(Shape::Mark(Cell::new(2, 2), Sign::Star, Ink::Answer));
        let slanted =
            Lattice::from_fn(2, |row, column| point((40 * column + 10 * row) as f32, (30 * row) as f32));
        let blank = (PLAIN, None);
        overlay(
            &scene,
            &RgbImage::from_pixel(100, 60, GREY.into()),
            &slanted,
            &[blank, blank, blank, last],
            Spelling::default(),
        )
        .unwrap()
    }

    #[test]
    fn answers_are_added_in_place_and_the_print_is_left() {
        let drawn = drawn((PLAIN, None));
        assert_eq!(drawn.get_pixel(75, 45).0, [18, 82, 204]);
        assert!(drawn.enumerate_pixels().all(|(x, y, pixel)| pixel.0 == GREY || (x > 50 && y > 30)));
    }

    #[test]
    fn a_right_entry_stays_and_a_wrong_one_is_painted_over() {
        let right = drawn((BLACK, Some('*')));
        assert!(right.pixels().all(|pixel| pixel.0 == GREY));
        let wrong = drawn((BLACK, Some('x')));
        assert_eq!((wrong.get_pixel(75, 45).0, wrong.get_pixel(58, 35).0), (ANSWER_ON_DARK, [0; 3]));
    }
}
