//! Prints a plan in some style, photographs it, and judges a tracing against the truth.

use unriddle_core::Random;
use unriddle_media::RgbImage;
use unriddle_render::{Camera, Canvas, Figure};
use unriddle_scene::geometry::{Point, point};

use super::super::Tracing;
use super::plan::{FloorPlan, Shape};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ends {
    Openings,
    /// Openings, with an arrow at each.
    Arrows,
    Dots,
    Letters,
    /// One opening, and the middle of a round maze or else a dot.
    OneOpening,
}

#[derive(Clone, Copy, Debug)]
pub struct Style {
    pub shape: Shape,
    pub size: usize,
    pub ends: Ends,
    /// The walls' share of the pitch.
    pub wall: f32,
    pub paper: [u8; 3],
    pub print: [u8; 3],
    /// The share of walls that are printed palely.
    pub faint: f32,
    /// How far a hand strays, in pitches.
    pub wobble: f32,
    /// The paper round the maze, as a share of its side. With enough there is a heading and a frame.
    pub margin: f32,
    pub has_border: bool,
    /// How bad the camera is, if there is one.
    pub damage: Option<f32>,
}

impl Style {
    pub const PLAIN: Self = Self {
        shape: Shape::Square,
        size: 10,
        ends: Ends::Openings,
        wall: 0.12,
        paper: [255; 3],
        print: [20; 3],
        faint: 0.0,
        wobble: 0.0,
        margin: 0.08,
        has_border: true,
        damage: None,
    };

    pub fn random(random: &mut Random) -> Self {
        let shape =
            *random.pick(&[Shape::Square, Shape::Square, Shape::Bitten, Shape::Hexagonal, Shape::Round]);
        let (paper, print) = *random.pick(&[
            ([255; 3], [20; 3]),
            ([255; 3], [20; 3]),
            ([250, 245, 225], [40, 60, 160]),
            ([255; 3], [130; 3]),
            ([20, 25, 40], [240; 3]),
        ]);
        let thickest = if shape == Shape::Square { 0.5 } else { 0.22 };
        let wall = *random.pick(&[0.08, 0.12, 0.2, thickest]);
        let ends = [Ends::Openings, Ends::Openings, Ends::Arrows, Ends::Dots, Ends::OneOpening];
        Self {
            shape,
            size: 8 + random.below(14),
            ends: *random.pick(&ends),
            wall,
            paper,
            print,
            faint: *random.pick(&[0.0, 0.0, 0.0, 0.03]),
            wobble: if wall < 0.15 { *random.pick(&[0.0, 0.06]) } else { 0.0 },
            margin: *random.pick(&[0.08, 0.12, 0.25]),
            has_border: true,
            damage: *random.pick(&[None, Some(0.1), Some(0.3), Some(0.5)]),
        }
    }
}

pub struct Sample {
    pub picture: RgbImage,
    /// In the picture's pixels.
    pub plan: FloorPlan,
}

impl Sample {
    pub fn new(style: Style, random: &mut Random) -> Self {
        let openings = match style.ends {
            Ends::Openings | Ends::Arrows => 2,
            Ends::OneOpening => 1,
            Ends::Dots | Ends::Letters => 0,
        };
        let mut plan = FloorPlan::new(style.shape, style.size, openings, random);
        let side = 30.0 * style.size.max(14) as f32;
        let (pitch, page) = (plan.pitch * side, side * (1.0 + 2.0 * style.margin));
        plan.move_by(|at| (at + point(style.margin, style.margin)) * side);
        plan.pitch = pitch;
        let mut canvas = Canvas::new(page as u32, page as u32, style.paper).unwrap();
        let mut draw = |figure: Figure<'_>| canvas.draw(&figure, None, &|at| at).unwrap();
        let pale =
            [0, 1, 2].map(|at| (0.67 * f32::from(style.paper[at]) + 0.33 * f32::from(style.print[at])) as u8);
        let mut walls: Vec<_> = plan.sides.iter().filter(|side| !side.is_open).collect();
        walls.retain(|wall| style.has_border || !wall.is_on_border());
        for (nth, wall) in walls.iter().enumerate() {
            let mut stray = || random.between(-1.0..1.0) * style.wobble * pitch;
            let line =
                wall.line.iter().map(|&at| at + point(stray(), stray()) * (2.0 / wall.line.len() as f32));
            let colour = if (nth as f32) < style.faint * walls.len() as f32 { pale } else { style.print };
            draw(Figure::Stroke(line.collect(), style.wall * pitch, colour));
        }
        let room = (1.0 - style.wall) * pitch;
        let text =
            |text, centre, height| Figure::Text { text, centre, height, bold: false, colour: style.print };
        for (nth, end) in plan.ends.into_iter().enumerate() {
            let dot = (0..12)
                .map(|hour| end + Point::heading(hour as f32 * std::f32::consts::FRAC_PI_6) * (0.33 * room));
            let dot = Figure::Polygon(dot.collect(), [[40, 190, 70], [230, 50, 40]][nth]);
            match style.ends {
                Ends::Dots => draw(dot),
                Ends::OneOpening if nth == 1 && style.shape != Shape::Round => draw(dot),
                Ends::Letters => draw(text(["S", "E"][nth], end, 0.5 * room)),
                Ends::Arrows => {
                    let door =
                        plan.sides.iter().find(|side| side.is_open && side.is_on_border() && side.has(end));
                    let line = &door.unwrap().line;
                    let across = line[line.len() - 1] - line[0];
                    let across =
                        across * ((across.length() - style.wall * pitch).min(room) / across.length());
                    let out = point(across.y, -across.x);
                    draw(Figure::Stroke(vec![end + out * 0.4, end + out * 1.1], 0.08 * room, style.print));
                    let head = [across * 0.2 + out * 0.4, across * -0.2 + out * 0.4, out * -0.1];
                    draw(Figure::Polygon(head.map(|at| end + at).into(), style.print));
                }
                _ => {}
            }
        }
        if style.margin > 0.2 {
            draw(text("Help the mouse to find its way", point(0.5, 0.09) * page, 0.03 * page));
            draw(text("Puzzle 12 of 40, answers on page 86", point(0.5, 0.92) * page, 0.02 * page));
            let frame = unriddle_scene::geometry::square(point(0.5, 0.5) * page, 0.47 * page);
            draw(Figure::Stroke(frame.into_iter().cycle().take(5).collect(), 3.0, style.print));
        }
        let mut picture = canvas.finish();
        if let Some(damage) = style.damage {
            let frame = [1.4, 1.15].map(|share| (share * page) as u32);
            let camera = Camera::random(&picture, frame, random.between(-0.2..0.2), damage, random);
            picture = camera.photograph(&picture, random).unwrap();
            plan.move_by(|at| camera.project(at));
        }
        Self { picture, plan }
    }

    /// The route must join the true ends, cross no wall, and go through every door of the true route.
    pub fn judge(&self, tracing: &Tracing) -> Result<(), &'static str> {
        let line = tracing.outline(tracing.route.as_ref().ok_or("no route")?);
        let is_reached = |end: &Point| {
            [line[0], line[line.len() - 1]].iter().any(|&at| (at - *end).length() < self.plan.pitch)
        };
        if !self.plan.ends.iter().all(is_reached) {
            return Err("wrong ends");
        }
        for side in &self.plan.sides {
            let is_crossed = side.line.windows(2).any(|wall| line.windows(2).any(|step| cross(wall, step)));
            if is_crossed && !side.is_open {
                return Err("crosses a wall");
            }
            if !is_crossed && side.is_on_route {
                return Err("misses a door");
            }
        }
        Ok(())
    }
}

fn cross(a: &[Point], b: &[Point]) -> bool {
    let straddles =
        |a: &[Point], b: &[Point]| (a[1] - a[0]).cross(b[0] - a[0]) * (a[1] - a[0]).cross(b[1] - a[0]) <= 0.0;
    let are_near = (a[0] - b[0]).length() <= (a[1] - a[0]).length() + (b[1] - b[0]).length();
    are_near && straddles(a, b) && straddles(b, a)
}
