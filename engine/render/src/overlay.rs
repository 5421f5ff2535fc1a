//! Draws a solution, or the marks on an attempt, into the picture that its puzzle was read from.

use unriddle_core::{Cell, Error, value_of};
use unriddle_media::RgbImage;
use unriddle_scene::geometry::{Lattice, Point, middle, point, square};
use unriddle_scene::{Ground, Ink, Rgb, SQUARE_SIDE, Scene, Shape, Sign};

use crate::figure::ANSWER;
use crate::layout::Layout;
use crate::photo::Photo;
use crate::{Canvas, Figure};

const ANSWER_ON_DARK: Rgb = [255, 214, 70];
/// A copy of a token is a little smaller, so that it is not taken for a given.
const TOKEN_SCALE: f32 = 0.75;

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
    let (mut canvas, photo) = (Canvas::over(photo)?, Photo { pixels: photo, board });
    let (scale, layout, reach) = (cell_scale(scene, photo), Layout::of(scene), reach(scene));
    let tokens: Vec<_> = spelling.samples.iter().map(|&cell| photo.token(cell, reach.min(0.42))).collect();
    let backdrops = || board.extent().cells().zip(cells.iter().copied());
    let is_bare = |&(own, (_, entry)): &(Cell, Backdrop)| {
        matches!(entry, None | Some('x'))
            && (tokens.is_empty() || answer_in(scene, scene.locate(own)).is_some())
    };
    let bare: Vec<(Cell, Backdrop)> = backdrops().filter(is_bare).collect();
    for (own, (mut ground, entry)) in backdrops() {
        let (cell, answer) = (scene.locate(own), answer_in(scene, scene.locate(own)));
        let is_in_the_way = match answer {
            Some((_, sign)) if entry == Some(sign) => continue,
            Some(_) => entry.is_some() || ground.has_notes,
            None => matches!(entry, Some('*' | '#')),
        };
        // A fill or a token may be most of its cell, and then passes for the paper.
        if entry == Some('#') || (entry.is_some() && !tokens.is_empty()) {
            let distance = |at: Cell| at.row.abs_diff(own.row) + at.column.abs_diff(own.column);
            ground = bare.iter().min_by_key(|(at, _)| distance(*at)).map_or(ground, |(_, (near, _))| *near);
        }
        let place = placing(scene, board, cell, scale);
        if is_in_the_way {
            canvas.draw(&Figure::Polygon(cover(cell, reach, &layout), ground.paper), None, &place)?;
        }
        let Some((shape, sign)) = &answer else { continue };
        if let Some(token) = sign.to_digit(2).and_then(|bit| tokens.get(bit as usize)) {
            let place = |offset: Point| place(middle(cell) + offset * TOKEN_SCALE);
            token.iter().try_for_each(|dot| canvas.draw(dot, None, &place))?;
            continue;
        }
        let respelled =
            value_of(*sign).and_then(|value| spelling.signs.get(usize::from(value).checked_sub(1)?));
        let shape = match (shape, respelled) {
            (Shape::Text(cell, _, ink), Some(text)) => &Shape::Text(*cell, text.clone(), *ink),
            _ => shape,
        };
        for mut figure in Figure::of(shape, &layout) {
            if let Figure::Text { colour, .. } | Figure::Polygon(_, colour) = &mut figure {
                match () {
                    () if ground.is_dark => *colour = ANSWER_ON_DARK,
                    // Black fills could not be told from the player's, or from the lines.
                    () if *sign == '#' => *colour = ANSWER,
                    () => {}
                }
            }
            canvas.draw(&figure, None, &place)?;
        }
    }
    point_out(scene, canvas, board, scale)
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

/// How far from its middle a cell is clear of lines, cages and signs.
fn reach(scene: &Scene) -> f32 {
    match () {
        () if scene.has_gaps() => 0.3,
        () if scene.has_labels() || scene.shapes.iter().any(|it| matches!(it, Shape::Between(..))) => 0.36,
        () if scene.has_runs() => 0.47,
        () => 0.44,
    }
}

/// The patch that hides a cell's marks, and leaves its label.
fn cover(cell: Cell, reach: f32, layout: &Layout) -> Vec<Point> {
    let mut patch = square(middle(cell), reach);
    if layout.label_reach(cell).is_some() {
        patch[..2].iter_mut().for_each(|corner| corner.y += 0.2);
    }
    patch.into()
}

/// How much larger a photo's cells are than the scene's, at the same distance from one to the next.
fn cell_scale(scene: &Scene, photo: Photo<'_>) -> f32 {
    if scene.has_gaps() { photo.square_side() / SQUARE_SIDE } else { 1.0 }
}

/// Draws only a scene's rings and highlights, and leaves the player's own marks as they are.
pub fn marked_up(scene: &Scene, photo: &RgbImage, board: &Lattice) -> Result<RgbImage, Error> {
    point_out(scene, Canvas::over(photo)?, board, cell_scale(scene, Photo { pixels: photo, board }))
}

fn point_out(scene: &Scene, mut canvas: Canvas, board: &Lattice, scale: f32) -> Result<RgbImage, Error> {
    for (shape, figure) in Figure::all(scene) {
        let place = match *shape {
            Shape::Highlight(cell) | Shape::Ring(cell) => placing(scene, board, cell, scale),
            Shape::Route(_) | Shape::Outline(_) => placing(scene, board, scene.origin, 1.0),
            _ => continue,
        };
        canvas.draw(&figure, None, &place)?;
    }
    Ok(canvas.finish())
}

/// From a point of the scene to its pixel, magnified about the middle of a cell.
fn placing(scene: &Scene, board: &Lattice, cell: Cell, scale: f32) -> impl Fn(Point) -> Point {
    let centre = middle(cell) - middle(scene.origin) + point(0.5, 0.5);
    move |at| board.map(centre + (at - middle(cell)) * scale)
}

#[cfg(all(test, feature = "font"))]
mod tests {
    use unriddle_scene::Area;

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

    /// A row of cells of 50 pixels, painted by column and by distance from the middle, with some shapes drawn in.
    fn row(shapes: &[Shape], cells: &[Backdrop], samples: &[Cell], paint: fn(u32, f32) -> Rgb) -> RgbImage {
        let mut scene = Scene::new(1, cells.len());
        scene.shapes.extend_from_slice(shapes);
        let board = Lattice::from_fn(unriddle_core::Extent::new(1, cells.len()), |row, column| {
            point(column as f32, row as f32) * 50.0
        });
        let off = |along: u32| ((along % 50) as f32 - 24.5).abs() / 50.0;
        let photo =
            RgbImage::from_fn(50 * cells.len() as u32, 50, |x, y| paint(x / 50, off(x).max(off(y))).into());
        overlay(&scene, &photo, &board, cells, Spelling { signs: &[], samples }).unwrap()
    }

    #[test]
    fn a_wrong_fill_gives_way_to_the_paper_and_a_new_one_leaves_the_lines() {
        let fill = Shape::Marks(vec![Cell::new(0, 1).into()], Sign::Filled, Ink::Answer);
        let paint = |column, _| if column == 0 { [0; 3] } else { GREY };
        let drawn = row(&[fill], &[(BLACK, Some('#')), (PLAIN, None)], &[], paint);
        assert_eq!([25, 75, 99].map(|x| drawn[(x, 25)].0), [GREY, ANSWER, GREY]);
    }

    #[test]
    fn a_token_is_copied_without_its_tile() {
        const RED: Rgb = [200, 0, 0];
        let sun = Shape::Mark(Cell::new(0, 1), Sign::Sun, Ink::Answer);
        let paint = |column, off| match column {
            0 if off < 0.2 => RED,
            0 => [150; 3],
            _ => GREY,
        };
        let drawn = row(&[sun], &[(PLAIN, None); 2], &[Cell::new(0, 0)], paint);
        assert!(drawn[(75, 25)][1] < 40, "the token is red");
        assert_eq!(drawn[(87, 25)].0, GREY);
    }

    #[test]
    fn a_number_keeps_inside_a_small_square() {
        let cell = Cell::new(0, 0);
        let shapes = [Shape::Squares(Area::from(cell)), Shape::Text(cell, "8".into(), Ink::Answer)];
        let paint = |_, off| if (0.2..0.25).contains(&off) { [0; 3] } else { GREY };
        let drawn = row(&shapes, &[(PLAIN, None)], &[], paint);
        let inked = drawn.rows().filter(|row| row.clone().any(|pixel| pixel[2] > pixel[0])).count();
        assert!((8..=15).contains(&inked), "{inked}");
    }
}
