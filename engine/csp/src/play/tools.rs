//! The tools of a grid puzzle, and what each does.

use unriddle_core::reasoning::Attempt;
use unriddle_core::{Cell, Error, symbol};
use unriddle_play::{Tool, ToolKind, Touch};
use unriddle_scene::Sign;

use super::{Drawing, GridText};

pub(super) fn offered(drawing: &Drawing, is_editing: bool) -> Vec<Tool> {
    let each_value = |kind, name| {
        (1..=drawing.size() as u8).map(move |value| {
            let sign = symbol(value);
            Tool::new(kind, format!("{name}:{value}"), sign).on([sign, sign.to_ascii_lowercase()])
        })
    };
    let erase = Tool::new(ToolKind::Key, "erase", "Erase").on(["Backspace", "Delete", "0", "."]);
    let Some(sign) = drawing.sign else {
        let swap = Tool::new(ToolKind::Key, "swap", "Printed or mine").on(["Enter"]);
        let more = if is_editing { vec![swap] } else { each_value(ToolKind::Note, "note").collect() };
        return each_value(ToolKind::Key, "put").chain([erase]).chain(more).collect();
    };
    let star =
        Tool::new(ToolKind::Key, "put:1", if sign == Sign::Queen { "Queen" } else { "Star" }).on(["*"]);
    let cross = Tool::new(ToolKind::Key, "cross", "Cross").on(["-"]);
    if is_editing {
        drawing.editors.iter().cloned().chain([star, cross, erase]).collect()
    } else {
        vec![Tool::new(ToolKind::Brush, "cycle", "Mark"), star.on(["s", "q"]), cross.on(["x"]), erase]
    }
}

pub(super) fn advice(drawing: &Drawing, is_editing: bool) -> &'static str {
    match (drawing.sign, is_editing) {
        (None, false) => "Choose a cell, then a number.",
        (None, true) => {
            "To correct a cell, choose it, then its number. Bold numbers are printed, and blue ones are yours."
        }
        (Some(Sign::Queen), false) => "Tap once for a cross and twice for a queen. Drag to cross out many.",
        (Some(_), false) => "Tap once for a cross and twice for a star. Drag to cross out many.",
        (Some(_), true) => "To correct a cell, choose it, then its region's letter.",
    }
}

pub(super) fn apply(
    touch: &Touch,
    is_editing: bool,
    drawing: &Drawing,
    source: &mut GridText,
    attempt: &mut Attempt,
) -> Result<(), Error> {
    if offered(drawing, is_editing).iter().all(|tool| tool.name != touch.tool) {
        return Err(touch.refusal());
    }
    let (name, detail) = touch.parts();
    if name == "header" {
        detail.clone_into(&mut source.header);
    }
    let Some(at) = touch.cell(&drawing.scene).filter(|&at| drawing.is_used(at)) else { return Ok(()) };
    let (own, value) = (drawing.place(at).cell(drawing.size()), detail.parse().unwrap_or(0));
    let entry = own.map_or(0, |cell| attempt.entries[cell]);
    let printed = if drawing.sign.is_none() { source.values()[at] } else { 0 };
    let edits_print = is_editing && drawing.sign.is_none() && entry == 0;
    match (name, own) {
        ("print", _) => source.cells[at] = detail.as_bytes()[0],
        ("swap", Some(cell)) => (source.cells[at], attempt.entries[cell]) = (symbol(entry) as u8, printed),
        ("put" | "erase", _) if edits_print => {
            source.cells[at] = symbol(value) as u8;
            own.into_iter().for_each(|cell| attempt.clear(cell));
        }
        ("put", Some(cell)) if is_editing && drawing.sign.is_none() => attempt.entries[cell] = value,
        (_, Some(cell)) if printed == 0 => mark(touch, value, attempt, cell),
        _ => {}
    }
    Ok(())
}

/// Using a tool again takes its mark away.
fn mark(touch: &Touch, value: u8, attempt: &mut Attempt, cell: Cell) {
    let (entry, notes) = (attempt.entries[cell], attempt.candidates(cell));
    let is_blank = entry == 0 && notes.is_none();
    match touch.parts().0 {
        "cycle" if is_blank => attempt.note(cell, []),
        "cycle" if touch.is_dragged => {}
        "cycle" if entry == 0 => attempt.entries[cell] = 1,
        "put" if entry != value => attempt.entries[cell] = value,
        "cross" if notes.is_none() => {
            attempt.clear(cell);
            attempt.note(cell, []);
        }
        "note" => {
            let mut values: Vec<u8> = notes.into_iter().flatten().collect();
            match values.iter().position(|&noted| noted == value) {
                Some(index) => drop(values.remove(index)),
                None => values.push(value),
            }
            attempt.clear(cell);
            if !values.is_empty() {
                attempt.note(cell, values);
            }
        }
        "put" | "cycle" | "cross" | "erase" => attempt.clear(cell),
        _ => {}
    }
}
