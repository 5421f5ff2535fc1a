//! Decides which of the candidates a label points out.

use unriddle_raster::Bounds;
use unriddle_scene::geometry::{Point, point};

use super::candidates::{Candidate, Role, Source, Standing};
use super::labels::Label;
use super::layout::WallLayout;

/// Gives a label to the candidate that it stands at. A word that names an end and stands at none is one itself.
pub(super) fn attach(label: &Label, found: &mut Vec<Candidate>, layout: &WallLayout) {
    found.extend(behind(label, found, layout));
    let (pitch, name) = (layout.widths.pitch(), label.name);
    if !label.is_outside && name.is_some() {
        // Its own letters.
        found.retain(|spot| spot.source == Source::Opening || !label.bounds.has(spot.bounds.centre()));
    }
    let reach = match (label.is_outside, name.is_some() || label.heading.is_some()) {
        (false, _) => pitch.max(label.bounds.size().y),
        (true, false) => (1.5 * pitch).max(0.04 * layout.window.extent()),
        (true, true) => (2.5 * pitch).max(0.07 * layout.window.extent()),
    };
    let distance = |spot: &Candidate| label.distance(layout.firm.centre_of(spot.cell));
    let may_have_it = |spot: &Candidate| {
        let is_named_spot = name.is_some() && spot.standing > Standing::Doubtful;
        (spot.source == Source::Opening || is_named_spot) && distance(spot) < reach
    };
    // A flaw in the border may be a little nearer than the opening that is meant.
    let remoteness =
        |spot: &Candidate| distance(spot) + if spot.standing > Standing::Doubtful { 0.0 } else { pitch };
    if let Some(least) = found.iter().filter(|spot| may_have_it(spot)).map(remoteness).reduce(f32::min) {
        // Between two places, it labels both, and the user is asked.
        for spot in
            found.iter_mut().filter(|spot| may_have_it(spot) && remoteness(spot) < least + 0.4 * pitch)
        {
            let pointed = label.heading.and_then(|heading| role_of_arrow(heading, spot.cell, layout));
            spot.role = name.or(spot.role).or(pointed).or(label.likely_name());
            spot.label(layout);
        }
    } else if name.is_some() || layout.is_of_paths && label.is_outside && label.heading.is_some() {
        let centre = label.bounds.centre();
        let (cell, standing) = if label.is_outside {
            let is_way = |cell: usize| layout.network[cell];
            let standing = if layout.is_of_paths { Standing::Labelled } else { Standing::Doubtful };
            let reach = label.bounds.extent() / 2.0 + pitch;
            let cell = match label.heading {
                Some(heading) => (0..reach as usize)
                    .flat_map(|step| [1.0, -1.0].map(|way| centre + heading * (way * step as f32)))
                    .find_map(|at| layout.nearest(at, 0.0, is_way)),
                None => layout.nearest(centre, reach, is_way),
            };
            (cell, standing)
        } else {
            (layout.nearest(centre, 0.0, |_| true), Standing::Labelled)
        };
        found.extend(cell.map(|cell| Candidate {
            bounds: if label.is_outside {
                Bounds::at(layout.firm.centre_of(cell))
            } else {
                label.bounds.clone()
            },
            role: name.or_else(|| role_of_arrow(label.heading?, cell, layout)),
            standing,
            ..Candidate::suggested(Source::Label, cell, layout)
        }));
    }
}

/// An arrow points into the entry, and out of the exit.
fn role_of_arrow(heading: Point, opening: usize, layout: &WallLayout) -> Option<Role> {
    let at = layout.firm.centre_of(opening);
    let near = layout.inside.indices(&Bounds::at(at).grown(1.5 * layout.widths.pitch()));
    let offsets = near.filter(|&cell| layout.inside[cell]).map(|cell| layout.firm.centre_of(cell) - at);
    let inwards = offsets.fold(point(0.0, 0.0), |sum, offset| sum + offset);
    let cosine = heading.dot(inwards) / inwards.length();
    (cosine.abs() > 0.4).then_some(if cosine > 0.0 { Role::Start } else { Role::Finish })
}

/// The opening that a picture stands so close to that it shuts it.
fn behind(label: &Label, found: &[Candidate], layout: &WallLayout) -> Option<Candidate> {
    let (corridor, size) = (layout.widths.corridor, label.bounds.size());
    let distance = |cell: usize| label.distance(layout.firm.centre_of(cell));
    let is_taken =
        found.iter().any(|spot| spot.source == Source::Opening && distance(spot.cell) < 1.5 * corridor);
    if !label.is_outside || size.x.min(size.y) < corridor || is_taken {
        return None;
    }
    let gaps = layout.barred.iter().filter(|gap| gap.fits(layout.widths));
    let mut near = gaps.filter(|gap| distance(gap.cell) < corridor);
    let gap = near.next().filter(|_| near.next().is_none())?;
    Some(Candidate::suggested(Source::Opening, gap.cell, layout))
}
