//! The editors of a genre, in sets of which one is out at a time.

use serde_json::{Value, json};
use unriddle_core::Error;
use unriddle_play::{Tool, Touch};

use super::blocks::{Blocks, Way};
use super::cages::Cages;
use super::editor::Editor;
use super::givens::Givens;
use super::margins::Margins;
use super::marks::Corrector;
use super::position::Position;
use super::regions::{Regions, Stars};
use super::runs::{Picture, Runs};
use super::signs::Signs;
use super::switches::Switches;
use crate::{BoardKind, ClueKind, Values};

/// The editors of a genre, in the order in which a puzzle is copied.
pub(super) fn editors<'a>(kind: &BoardKind) -> Vec<&'a dyn Editor> {
    let has_marks = matches!(kind.values, Values::Marks(_));
    let regions: &dyn Editor = if has_marks { &Regions::Coloured } else { &Regions::Jigsaw };
    let of_clues: [(ClueKind, &dyn Editor); 12] = [
        (ClueKind::Regions, regions),
        (ClueKind::Stars, &Stars),
        (ClueKind::Margin, &Margins),
        (ClueKind::Cage, &Cages::Arithmetic),
        (ClueKind::SumCage, &Cages::Sums),
        (ClueKind::Less, &Signs::Inequality),
        (ClueKind::Likeness, &Signs::Likeness),
        (ClueKind::Block, &Blocks),
        (ClueKind::Block, &Way::Across),
        (ClueKind::Block, &Way::Down),
        (ClueKind::Runs, &Runs),
        (ClueKind::Runs, &Picture),
    ];
    let of_cells: Option<&dyn Editor> = match kind.values {
        Values::Marks(_) => Some(&Corrector),
        Values::Shading => None,
        _ => Some(&Givens),
    };
    let of_clues = of_clues.into_iter().filter(|(clue, _)| kind.has(*clue)).map(|(_, editor)| editor);
    of_clues.chain(of_cells).chain([&Switches as &dyn Editor]).collect()
}

/// Every tool, marked with its set.
pub(super) fn tools(editors: &[&dyn Editor], position: &Position<'_>) -> Vec<Tool> {
    let of = |editor: &&dyn Editor| {
        let set = editor.set();
        editor.tools(position).into_iter().map(move |tool| Tool { set: Some(set), ..tool })
    };
    editors.iter().flat_map(of).collect()
}

/// Gives a touch to the editors of its set, which is the first that has its tool unless it names one.
pub(super) fn apply(
    editors: &[&dyn Editor],
    position: &mut Position<'_>,
    touch: &Touch,
) -> Result<(), Error> {
    let is_used =
        |tool: &Tool| tool.name == touch.tool && touch.set.as_deref().is_none_or(|set| tool.set == Some(set));
    let tool = tools(editors, position).into_iter().find(is_used).ok_or_else(|| touch.refusal())?;
    let at = position.place_of(touch);
    for editor in editors.iter().filter(|editor| Some(editor.set()) == tool.set) {
        editor.apply(position, touch, at);
    }
    Ok(())
}

/// What the page needs to know of each set that has tools.
pub(super) fn described(editors: &[&dyn Editor], position: &Position<'_>, tools: &[Tool]) -> Value {
    let describe = |set: &[&dyn Editor]| {
        let (stops, onwards) = set.iter().find_map(|editor| editor.stops(&position.board)).unzip();
        json!({
            "name": set[0].set(),
            "advice": set.iter().find_map(|editor| editor.advice(position)),
            "leads": set.iter().any(|editor| editor.leads(&position.board)),
            "stops": stops.unwrap_or_default(),
            "onwards": onwards,
        })
    };
    let sets = editors.chunk_by(|one, other| one.set() == other.set());
    sets.filter(|set| tools.iter().any(|tool| tool.set == Some(set[0].set()))).map(describe).collect()
}
