//! Decides whether the picture tells the ends that the user has not given.
//!
//! It does so only if exactly as many as are wanted stand out from the rest, and each of them plainly.

use unriddle_scene::geometry::point;

use super::candidates::{Candidate, Role, Source, Standing};
use super::layout::WallLayout;

/// One mark is the red one if it is this much redder than the other.
const REDDER: f32 = 0.15;
/// This many marks in a maze that has its openings are decoration.
const DECORATION: usize = 3;

/// The entry and the exit, where they are not given, or why they cannot be told.
pub(super) fn told<'a>(
    layout: &WallLayout,
    given: [Option<usize>; 2],
    shown: &'a [Candidate],
) -> Result<[Option<&'a Candidate>; 2], String> {
    let wanted = given.iter().filter(|end| end.is_none()).count();
    let foremost = foremost(layout, shown, wanted);
    let ends = match (given, &foremost[..]) {
        ([None, None], &[a, b]) => in_order(layout, a, b).map(Some),
        ([Some(_), None], &[exit]) => [None, Some(exit)],
        ([None, Some(_)], &[entry]) => [Some(entry), None],
        ([entry, _], &[a, b]) if a.role != b.role || (a.redness - b.redness).abs() > REDDER => {
            let [start, finish] = in_order(layout, a, b);
            if entry.is_none() { [Some(start), None] } else { [None, Some(finish)] }
        }
        ([None, None], []) => return Err("it has no openings or marks".to_owned()),
        (_, []) => return Err("it has no other opening or mark".to_owned()),
        (_, [_]) => return Err("it has only one opening or mark".to_owned()),
        _ => return Err(format!("it has {} openings or marks to choose from", shown.len())),
    };
    if foremost.iter().all(|end| end.standing > Standing::Doubtful) {
        Ok(ends)
    } else {
        Err("what looks like an end may be only a flaw in the picture".to_owned())
    }
}

/// The candidates without those that better ones leave no room for.
fn foremost<'a>(layout: &WallLayout, shown: &'a [Candidate], wanted: usize) -> Vec<&'a Candidate> {
    let those = |suits: &dyn Fn(&Candidate) -> bool| Vec::from_iter(shown.iter().filter(|spot| suits(spot)));
    let is_labelled = |spot: &Candidate| spot.standing == Standing::Labelled;
    let named = those(&|spot| spot.role.is_some());
    if matches!(named[..], [a, b] if a.role != b.role) {
        return named;
    }
    let labelled = those(&|spot| is_labelled(spot) || spot.role.is_some());
    if labelled.len() >= wanted {
        return labelled;
    }
    let is_plain = |spot: &Candidate| spot.standing > Standing::Doubtful;
    let has_its_openings = those(&|spot| spot.source == Source::Opening && is_plain(spot)).len() >= wanted;
    let is_decorated = has_its_openings && those(&|spot| spot.source == Source::Mark).len() >= DECORATION;
    let is_picture = |spot: &Candidate| matches!(spot.source, Source::Picture { .. });
    let others = those(&|spot| is_plain(spot) && !is_picture(spot)).len();
    let rivals = those(&|spot| match spot.source {
        _ if is_labelled(spot) || spot.role.is_some() => true,
        // A crack is no way in, but a wide gap may be.
        Source::Opening => is_plain(spot) || !has_its_openings || spot.width(layout) > layout.widths.corridor,
        // Where one end has a picture, so has the other.
        Source::Picture { is_on_the_rim } => others < wanted || is_on_the_rim && !labelled.is_empty(),
        _ => is_plain(spot) && !is_decorated,
    });
    if rivals.len() >= wanted { rivals } else { those(&|_| true) }
}

/// The candidates without the one that the user's end stands for, if it stands for any.
pub(super) fn besides(
    layout: &WallLayout,
    given: [Option<usize>; 2],
    mut shown: Vec<Candidate>,
) -> Vec<Candidate> {
    for at in given.into_iter().flatten().map(|cell| layout.firm.centre_of(cell)) {
        let distance = |index: &usize| (shown[*index].bounds.centre() - at).length();
        let near = (0..shown.len()).filter(|&index| shown[index].is_by(at, layout));
        if let Some(nearest) = near.min_by(|a, b| distance(a).total_cmp(&distance(b))) {
            shown.remove(nearest);
        }
    }
    shown
}

/// As words and arrows say; else from green to red; else inwards; else from the top left. `a` is the opening, if there
/// is only one.
fn in_order<'a>(layout: &WallLayout, a: &'a Candidate, b: &'a Candidate) -> [&'a Candidate; 2] {
    let is_backwards = if a.role != b.role {
        a.role == Some(Role::Finish) || b.role == Some(Role::Start)
    } else if a.source == Source::Opening && b.source != Source::Opening {
        b.redness < -0.1 && b.redness < a.redness - REDDER / 2.0
    } else if (a.redness - b.redness).abs() > REDDER {
        a.redness > b.redness
    } else {
        (layout.firm.centre_of(a.cell) - layout.firm.centre_of(b.cell)).dot(point(0.9, 1.0)) > 0.0
    };
    if is_backwards { [b, a] } else { [a, b] }
}
