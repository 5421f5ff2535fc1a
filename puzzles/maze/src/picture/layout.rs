//! One view of where a maze's inside ends, and where it opens.

use unriddle_core::{OutOfBudget, Search};
use unriddle_raster::{Bounds, Component, Connectivity, Plane, STEP, steps};
use unriddle_scene::geometry::Point;

use super::drawing::Drawing;
use super::ink::{COVERED, PALE, Widths};
use super::marks::Mark;
use super::metrics::{CLEAN, Metrics};
use super::openings::{Opening, by_the_page, openings};
use super::passes::{components, distances};
use super::scaled::Tone;

/// The outside is wherever a ball can roll whose radius is this many corridors.
const BALL: f32 = 1.25;
/// Cells nearer to a wall than this share of a corridor are only passed in a crack.
pub(super) const CRACK: f32 = 0.12;
/// Signs beyond this many are litter.
const MOST_SIGNS: usize = 200;

/// All planes and places are in a window of the picture, whose outermost cells are never inside.
pub(super) struct WallLayout {
    pub window: Bounds,
    pub widths: Widths,
    pub firm: Plane<bool>,
    pub faint: Plane<u8>,
    pub inside: Plane<bool>,
    pub clearance: Plane<u16>,
    /// The largest network of corridors.
    pub network: Plane<bool>,
    /// That and the other networks, without the closed shapes that are too small to be one.
    pub corridors: Plane<bool>,
    /// Widest first.
    pub openings: Vec<Opening>,
    /// Gaps that something outside shuts off from the page: a pale piece of the border, or a picture at an opening.
    pub barred: Vec<Opening>,
    pub marks: Vec<Mark>,
    /// Letters, dots and stickers that stand free inside. None lies in another.
    pub signs: Vec<Bounds>,
    pub metrics: Metrics,
    pub tone: Tone,
    /// Whether its corridors are what is drawn, so that it has no outer wall and may be entered anywhere.
    pub is_of_paths: bool,
}

fn counted_from(window: &Bounds, bounds: &Bounds) -> Bounds {
    Bounds {
        x: bounds.x.start - window.x.start..bounds.x.end - window.x.start,
        y: bounds.y.start - window.y.start..bounds.y.end - window.y.start,
    }
}

impl WallLayout {
    /// The maze whose outer wall is among `walls`.
    pub fn walled(
        drawing: &Drawing,
        walls: &[&Component],
        search: &mut Search<'_>,
    ) -> Result<Option<Self>, OutOfBudget> {
        let Some(bounds) = walls.iter().map(|wall| wall.bounds.clone()).reduce(|a, b| a.joined(&b)) else {
            return Ok(None);
        };
        let radius = BALL * drawing.widths.corridor + 1.0;
        let window = bounds.grown(radius + 3.0);
        let walls = drawing.painted(walls).window(&window, false);
        let room = distances(&walls, search)?.map(|distance| distance > steps(radius));
        let spaces = components(&room, Connectivity::Eight, search)?;
        let rolled = room.mask_of(spaces.iter().filter(|space| space.bounds.x.start == 0));
        let inside = distances(&rolled, search)?
            .zip(&walls, |distance, wall| wall | (distance > steps(radius) + STEP));
        Self::new(drawing, window, inside, &walls, search)
    }

    /// The maze that has no outer wall, or has lost it to the picture's edge: all that is drawn, in a box.
    pub fn boxed(drawing: &Drawing, search: &mut Search<'_>) -> Result<Option<Self>, OutOfBudget> {
        let parts = drawing.pieces.iter().map(|piece| &piece.bounds);
        let parts = parts.chain(drawing.marks.iter().map(|mark| &mark.bounds));
        let Some(bounds) = parts.cloned().reduce(|a, b| a.joined(&b)) else { return Ok(None) };
        let window = bounds.grown(2.0);
        let inside = Plane::filled(bounds.x.len(), bounds.y.len(), true);
        let inside = inside.window(&inside.bounds().grown(2.0), false);
        let walls = drawing.ink.firm.window(&window, false);
        let Some(mut layout) = Self::new(drawing, window, inside, &walls, search)? else { return Ok(None) };
        // A side that is mostly gaps has no wall, so those are not ways out.
        let is_walled =
            |side: Bounds| 2 * walls.indices(&side).filter(|&cell| walls[cell]).count() > side.area();
        let Bounds { x, y } = walls.bounds().grown(-2.0);
        let sides = [
            Bounds { x: x.clone(), y: y.start..y.start + 1 },
            Bounds { x: x.clone(), y: y.end - 1..y.end },
            Bounds { x: x.start..x.start + 1, y: y.clone() },
            Bounds { x: x.end - 1..x.end, y },
        ];
        let bare: Vec<Bounds> = sides.into_iter().filter(|side| !is_walled(side.clone())).collect();
        // Nor is it one maze if the box takes in a margin or a desk.
        let vast = steps(BALL * drawing.widths.corridor + 1.0);
        let empty = layout.clearance.values.iter().filter(|&&clearance| clearance > vast).count();
        let is_full = match layout.marks_inside().len() {
            2 => 8 * empty < bounds.area(),
            _ => 40 * empty < bounds.area() && layout.openings.len() > 4,
        };
        layout.openings.retain(|gap| !bare.iter().any(|side| side.grown(1.0).has(walls.centre_of(gap.cell))));
        Ok((!bare.is_empty() && is_full).then_some(layout))
    }

    pub fn new(
        drawing: &Drawing,
        window: Bounds,
        inside: Plane<bool>,
        walls: &Plane<bool>,
        search: &mut Search<'_>,
    ) -> Result<Option<Self>, OutOfBudget> {
        let widths = drawing.widths;
        let (firm, faint) = (drawing.ink.firm.window(&window, false), drawing.ink.faint.window(&window, 0));
        let spaces =
            components(&inside.zip(&firm, |inside, firm| inside & !firm), Connectivity::Four, search)?;
        let Some(largest) = spaces.first() else { return Ok(None) };
        let network = inside.mask_of([largest]);
        let clearance = distances(&firm, search)?;

        let crack = steps(CRACK * widths.corridor);
        let roomy = network.zip(&clearance, |is_in, clearance| is_in & (clearance > crack));
        let clean = components(
            &roomy.zip(&faint, |roomy, faint| roomy & (faint < PALE)),
            Connectivity::Four,
            search,
        )?;
        let roomy_area = roomy.values.iter().filter(|&&roomy| roomy).count();
        let clean = clean.iter().max_by_key(|part| part.area);
        let cleanness = clean.map_or(0.0, |part| part.area as f32 / roomy_area as f32);
        let rim = inside.zip(&inside.shrunk(), |inside, deep| inside & !deep);
        let gaps = components(&rim.zip(walls, |rim, wall| rim & !wall), Connectivity::Eight, search)?;
        // Where faint lines are everywhere, as on squared paper, they shut nothing.
        let least = crack.min(2 * STEP);
        let passable = clearance
            .zip(&faint, |clearance, faint| clearance > least && (faint < PALE || cleanness < CLEAN));
        let doors = by_the_page(&inside, &passable, widths, search)?.zip(&roomy, |near, roomy| near & roomy);
        let mut openings = self::openings(&gaps, &doors, &clearance, widths);
        if let Some(part) = clean.filter(|_| openings.len() > 2) {
            // The rest are where the outer wall is faint or broken.
            let clean = inside.mask_of([part]);
            let plain = self::openings(&gaps, &clean.zip(&doors, |a, b| a & b), &clearance, widths);
            if plain.len() >= 2 || cleanness > CLEAN {
                openings = plain;
            }
        }
        let is_unused =
            |gap: &&Component| !gap.indices().any(|cell| openings.iter().any(|known| known.cell == cell));
        let barred = self::openings(gaps.iter().filter(is_unused), &roomy, &clearance, widths);

        let shifted = |bounds: &Bounds| counted_from(&window, bounds);
        let is_within = |piece: &&Component| {
            let bounds = shifted(&piece.bounds);
            bounds.extent() < 2.0 * widths.pitch()
                && inside.bounds().holds(&bounds)
                && inside.indices(&bounds).all(|cell| inside[cell])
        };
        let islands: Vec<&Component> = drawing.pieces.iter().filter(is_within).collect();
        let litter =
            islands.iter().filter(|island| !drawing.is_long(island)).map(|island| island.perimeter as f32);
        // Those outside a jagged border are no part of the maze.
        let is_nook = |space: &Component| {
            space.thickness() < 0.3 * widths.corridor
                && space.bounds.extent() < 2.0 * widths.pitch()
                && space.indices().any(|cell| rim[cell])
        };
        // The slivers in a scribbled wall are no rooms.
        let rooms = spaces.iter().filter(|space| space.thickness() > 0.1 * widths.corridor);
        let floor = inside.mask_of(rooms.clone().chain([largest]));
        let networks = rooms.clone().filter(|room| room.perimeter as f32 > 8.0 * widths.pitch());
        let corridors = inside.mask_of(networks.chain([largest]));
        let perimeter = largest.perimeter as f32;
        let all_perimeters =
            rooms.filter(|room| !is_nook(room)).map(|room| room.perimeter as f32).sum::<f32>().max(perimeter);
        let count = |plane: &Plane<bool>| plane.values.iter().filter(|&&is_set| is_set).count() as f32;
        let vast = steps(BALL * widths.corridor + 1.0);
        let metrics = Metrics {
            perimeter,
            unity: perimeter / all_perimeters,
            linework: 1.0 - litter.sum::<f32>() / all_perimeters,
            intricacy: perimeter / count(&rim),
            cleanness,
            enclosure: 1.0
                - gaps.iter().flat_map(Component::indices).filter(|&cell| floor[cell]).count() as f32
                    / count(&rim),
            cover: count(&inside) / drawing.ink.firm.values.len() as f32,
            fullness: count(&inside.zip(&clearance, |inside, clearance| inside & (clearance < vast)))
                / count(&inside),
        };
        let mut signs: Vec<Bounds> = Vec::new();
        for sign in islands.iter().filter(|island| drawing.is_sign(island)).take(MOST_SIGNS) {
            let sign = shifted(&sign.bounds);
            if !signs.iter().any(|other| other.holds(&sign)) {
                signs.retain(|other| !sign.holds(other));
                signs.push(sign);
            }
        }
        let marks =
            drawing.marks.iter().map(|mark| Mark { bounds: shifted(&mark.bounds), ..*mark }).collect();
        Ok(Some(Self {
            window,
            widths,
            firm,
            faint,
            inside,
            clearance,
            network,
            corridors,
            openings,
            barred,
            marks,
            signs,
            metrics,
            tone: drawing.ink.tone,
            is_of_paths: false,
        }))
    }

    /// A part of the picture, counted from the window's corner.
    pub fn within_window(&self, bounds: &Bounds) -> Bounds {
        counted_from(&self.window, bounds)
    }

    pub fn is_open(&self, cell: usize) -> bool {
        self.inside[cell] && !self.firm[cell]
    }

    /// Makes open floor of the mark or the sign that an end lies on. Walls that pass close to it stay.
    pub fn uncover(&mut self, end: Point, search: &mut Search<'_>) -> Result<(), OutOfBudget> {
        let marks =
            self.marks.iter().map(|mark| mark.rubbed_out(self.widths)).filter(|rubbed| rubbed.has(end));
        for cell in marks.flat_map(|rubbed| self.firm.indices(&rubbed)) {
            if self.faint[cell] == COVERED {
                self.faint[cell] = 0;
            }
        }
        let Some(sign) = self.signs.iter().find(|sign| sign.has(end)) else { return Ok(()) };
        let near = sign.grown(1.0);
        let is_joined = self.firm.indices(&near).any(|cell| self.network[cell]);
        for piece in components(&self.firm, Connectivity::Eight, search)? {
            if sign.holds(&piece.bounds) {
                piece.paint(&mut self.firm, false);
            }
        }
        self.clearance = distances(&self.firm, search)?;
        for cell in self.firm.indices(&near).filter(|&cell| self.inside[cell] && !self.firm[cell]) {
            self.faint[cell] = 0;
            self.network[cell] |= is_joined;
            self.corridors[cell] |= is_joined;
        }
        Ok(())
    }

    /// The nearest cell within `reach` of a point that `suits`.
    pub fn nearest(&self, to: Point, reach: f32, suits: impl Fn(usize) -> bool) -> Option<usize> {
        let near = self.firm.indices(&Bounds::at(to).grown(reach)).filter(|&cell| suits(cell));
        let distance = |cell: &usize| (self.firm.centre_of(*cell) - to).length();
        near.min_by(|a, b| distance(a).total_cmp(&distance(b))).filter(|cell| distance(cell) <= reach + 0.75)
    }

    /// The marks that lie in the maze, each with its cell.
    pub fn marks_inside(&self) -> Vec<(usize, &Mark)> {
        let cell = |mark: &Mark| {
            self.nearest(mark.bounds.centre(), 0.3 * self.widths.corridor, |cell| self.is_open(cell))
        };
        let is_in_a_corridor = |&cell: &usize| {
            // Not in a nook of the outer wall.
            self.network[cell]
                || self
                    .nearest(self.firm.centre_of(cell), 0.35 * self.widths.corridor, |cell| {
                        !self.inside[cell]
                    })
                    .is_none()
        };
        self.marks.iter().filter_map(|mark| Some((cell(mark).filter(is_in_a_corridor)?, mark))).collect()
    }
}
