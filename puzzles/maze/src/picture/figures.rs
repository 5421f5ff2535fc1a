//! Pictures that have run together with the walls, and so show only as a swelling of them.

use unriddle_core::{OutOfBudget, Search};
use unriddle_raster::{Bounds, Component, Connectivity, Plane, STEP, steps};

use super::layout::WallLayout;
use super::passes::{components, distances};

/// With more swellings than this, they are the maze's style.
const MOST_FIGURES: usize = 4;

pub(super) struct Figure {
    pub bounds: Bounds,
    /// A cell of the network that is next to it.
    pub cell: usize,
    /// Whether only one corridor leads to it.
    pub has_one_door: bool,
    /// Whether it stands in the outer wall.
    pub is_on_the_rim: bool,
}

pub(super) fn find(layout: &WallLayout, search: &mut Search<'_>) -> Result<Vec<Figure>, OutOfBudget> {
    let (widths, deep) = (layout.widths, layout.inside.shrunk());
    // The shapes within an outline belong to it, unlike the nooks outside the outer wall.
    let mut solid = layout.firm.zip(&layout.inside, |firm, inside| firm && inside);
    let shut = layout.inside.zip(&solid, |inside, firm| inside && !firm);
    for shape in
        components(&shut.zip(&layout.network, |shut, open| shut && !open), Connectivity::Four, search)?
    {
        if shape.bounds.extent() < 0.3 * layout.window.extent() && shape.indices().all(|cell| deep[cell]) {
            shape.paint(&mut solid, true);
        }
    }
    let depths = distances(&solid.map(|solid| !solid), search)?;
    let least = steps((0.75 * widths.wall + 1.5).max(0.33 * widths.corridor));
    let cores = components(&depths.map(|depth| depth > least), Connectivity::Eight, search)?;
    let mut figures: Vec<Figure> = Vec::new();
    for next in cores.iter().take(4 * MOST_FIGURES).filter_map(|core| around(core, &depths, layout)) {
        if !figures.iter().any(|known| known.bounds.grown(widths.corridor).meets(&next.bounds)) {
            figures.push(next);
        }
    }
    Ok(if figures.len() > MOST_FIGURES { Vec::new() } else { figures })
}

/// The figure that has this core, if the network reaches it. `depths` are how far each cell is from any floor.
fn around(core: &Component, depths: &Plane<u16>, layout: &WallLayout) -> Option<Figure> {
    let (widths, deepest) = (layout.widths, core.indices().max_by_key(|&cell| depths[cell])?);
    let (centre, radius) = (depths.centre_of(deepest), f32::from(depths[deepest]) / f32::from(STEP));
    let nearest = layout.nearest(centre, 1.4 * radius + 1.0, |cell| layout.network[cell])?;
    let reach = (depths.centre_of(nearest) - centre).length() + 0.7 * widths.wall;
    let near = Bounds::at(centre).grown(reach + 0.4 * widths.corridor);
    let floor = layout.network.window(&near, false);
    let contact = |space: &Component| {
        let cells = space.indices().map(|cell| near.corner() + floor.centre_of(cell));
        Vec::from_iter(cells.filter(|&at| (at - centre).length() < reach))
    };
    let mut doors: Vec<_> =
        floor.components(Connectivity::Four, |is_floor| is_floor, |_| true).iter().map(contact).collect();
    let door = doors.swap_remove((0..doors.len()).max_by_key(|&nth| doors[nth].len())?);
    let is_on_the_rim = radius > 0.6 * widths.corridor
        && layout.nearest(centre, 1.2 * radius, |cell| !layout.inside[cell]).is_some();
    Some(Figure {
        bounds: Bounds::at(centre).grown(radius),
        cell: layout.nearest(*door.get(door.len() / 2)?, 0.0, |_| true)?,
        has_one_door: if is_on_the_rim {
            // A large picture also grazes the corridors beside its own.
            doors.iter().all(|other| 3 * other.len() < door.len())
        } else {
            // A long one is rather a stretch of corridor that something has shut off.
            doors.iter().all(Vec::is_empty) && core.bounds.extent() < radius
        },
        is_on_the_rim,
    })
}
