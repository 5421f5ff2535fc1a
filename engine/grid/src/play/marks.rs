//! The player's marks: made, drawn, spoken and written as text.

use unriddle_core::reasoning::{Attempt, Notation, Style};
use unriddle_core::wording::{capitalised, list};
use unriddle_core::{Cell, Extent, Place, symbol};
use unriddle_play::{Tool, ToolKind, Touch};
use unriddle_scene::{Area, Ink, Scene, Shape, Sign, Spot};

use super::editor::Editor;
use super::position::Position;
use crate::Alphabet;

/// The tools that correct the stars and crosses that were read from a picture.
pub(super) struct Corrector;

impl Editor for Corrector {
    fn tools(&self, position: &Position<'_>) -> Vec<Tool> {
        let alphabet = position.alphabet();
        alphabet.mark().into_iter().flat_map(star_and_cross).chain([erase(alphabet)]).collect()
    }

    fn apply(&self, position: &mut Position<'_>, touch: &Touch, at: Place) {
        if let Some(cell) = position.cell(at) {
            mark(&mut position.attempt, touch, cell);
        }
    }
}

/// A tool for each value, named as in `put:3`.
pub(super) fn each_value(
    position: &Position<'_>,
    kind: ToolKind,
    name: &'static str,
) -> impl Iterator<Item = Tool> {
    let alphabet = position.alphabet();
    (1..=alphabet.largest()).map(move |value| {
        let label = capitalised(&spoken(alphabet, value));
        let mut keys: Vec<char> =
            label.chars().take(1).flat_map(|it| [it, it.to_ascii_lowercase()]).collect();
        keys.extend((alphabet == Alphabet::SunsAndMoons).then(|| Notation::Binary.symbol(value)));
        Tool::new(kind, format!("{name}:{value}"), label).on(keys)
    })
}

pub(super) fn eraser() -> Tool {
    Tool::new(ToolKind::Key, "erase", "Erase").on(["Backspace", "Delete"])
}

/// The eraser of cells, which has the keys for a blank too.
pub(super) fn erase(alphabet: Alphabet) -> Tool {
    eraser().on(alphabet.numbered(0).is_none().then_some("0")).on(["."])
}

/// The number that a touch puts in a cell, which is 0 if it erases.
pub(super) fn number_put(touch: &Touch) -> Option<u8> {
    match touch.parts() {
        ("put", value) => value.parse().ok(),
        (name, _) => (name == "erase").then_some(0),
    }
}

pub(super) fn star_and_cross(sign: Sign) -> [Tool; 2] {
    let star = Tool::new(ToolKind::Key, "put:1", if sign == Sign::Queen { "Queen" } else { "Star" });
    [star.on(["*"]), Tool::new(ToolKind::Key, "cross", "Cross").on(["-"])]
}

/// The brushes that fill cells and cross them out.
pub(super) fn brushes() -> [Tool; 2] {
    let fill = Tool::new(ToolKind::Ruler, "put:1", "Fill").on(["f", "#", "1"]);
    [fill, Tool::new(ToolKind::Ruler, "cross", "Cross").on(["x", "-"])]
}

/// What a tap makes of a cell that has one of two values, or none.
pub(super) fn cycled(value: u8, touch: &Touch) -> Option<u8> {
    (touch.tool == "cycle" && !touch.is_dragged).then_some((value + 1) % 3)
}

/// A drag marks blank cells, or rubs out its own kind of mark if it starts on one. It spares the other kind.
pub(super) fn mark_along(position: &mut Position<'_>, touch: &Touch, at: Place) {
    let cells =
        if touch.tool == "cycle" { Vec::from_iter(position.cell(at)) } else { position.stroke(touch, at) };
    let first = touch.from.filter(|_| touch.is_dragged).map_or(at, |from| position.place(from));
    let Some(first) = position.cell(first) else { return };
    let (attempt, own) = (&mut position.attempt, number_put(touch).unwrap_or(0));
    let mark_in = |attempt: &Attempt, cell: Cell| match attempt.entries[cell] {
        0 => attempt.candidates(cell).map(|_| 0),
        entry => Some(entry),
    };
    // By now a drag has changed its first cell.
    let rubs_out = mark_in(attempt, first) == (!touch.is_dragged).then_some(own);
    for cell in cells {
        match mark_in(attempt, cell) {
            Some(mark) if rubs_out && mark == own => attempt.clear(cell),
            None if !rubs_out && own == 0 => attempt.note(cell, []),
            None if !rubs_out => attempt.entries[cell] = own,
            _ => {}
        }
    }
}

/// Using a tool again takes its mark away.
pub(super) fn mark(attempt: &mut Attempt, touch: &Touch, cell: Cell) {
    let (name, detail) = touch.parts();
    let (entry, notes, value) =
        (attempt.entries[cell], attempt.candidates(cell), detail.parse().unwrap_or(0));
    let is_blank = entry == 0 && notes.is_none();
    match name {
        "cycle" if is_blank => attempt.note(cell, []),
        "cycle" if entry == 0 => attempt.entries[cell] = 1,
        "put" if entry != value => attempt.entries[cell] = value,
        "cross" if notes.is_none() => {
            attempt.clear(cell);
            attempt.note(cell, []);
        }
        "put" | "cycle" | "cross" | "erase" => attempt.clear(cell),
        _ => {}
    }
}

pub(super) fn draw(position: &Position<'_>, scene: &mut Scene) {
    let (attempt, alphabet, origin) = (&position.attempt, position.alphabet(), scene.origin);
    let (mut crosses, slots) = (Vec::new(), alphabet.largest());
    // A mark takes the place of its region's letter.
    let is_marked = |at: Cell| {
        let cell = position.cell(Place::new(
            at.row as isize - origin.row as isize,
            at.column as isize - origin.column as isize,
        ));
        cell.is_some_and(|cell| attempt.entries[cell] != 0 || attempt.candidates(cell).is_some())
    };
    scene.shapes.retain(|shape| !matches!(*shape, Shape::Text(at, ..) if is_marked(at)));
    for cell in attempt.entries.cells() {
        let at = scene.locate(cell);
        match (attempt.entries[cell], attempt.candidates(cell)) {
            (0, None) => {}
            (entry, None) => scene.add(alphabet.shape(at, entry, Ink::Answer)),
            (_, Some(values)) if alphabet.has_notes() => scene.shapes.extend(values.map(|value| {
                Shape::Note(Spot { cell: at, slot: value - 1, slots }, symbol(value).into(), Ink::Faint)
            })),
            (_, Some(_)) => crosses.push(at),
        }
    }
    if !crosses.is_empty() {
        scene.add(Shape::Marks(Area::joining(crosses), Sign::Cross, Ink::Faint));
    }
}

/// What a cell holds, for a screen reader.
pub(super) fn describe(position: &Position<'_>, alphabet: Alphabet, cell: Cell) -> String {
    let (given, attempt) = (position.board.givens[cell], &position.attempt);
    match (attempt.entries[cell], attempt.candidates(cell), alphabet.mark()) {
        _ if given != 0 => format!("printed {}", spoken(alphabet, given)),
        (0, None, _) => "empty".to_owned(),
        (_, Some(values), None) => format!("notes {}", list(values.map(symbol), "and")),
        (entry, None, None) => format!("your {}", spoken(alphabet, entry)),
        (_, Some(_), _) => "crossed out".to_owned(),
        (_, None, Some(Sign::Filled)) => "filled".to_owned(),
        _ => alphabet.noun().to_owned(),
    }
}

fn spoken(alphabet: Alphabet, value: u8) -> String {
    if alphabet.has_notes() { symbol(value).into() } else { alphabet.name(value, &Style::default()) }
}

/// An attempt as text that reads back.
pub fn written(attempt: &Attempt, notation: Notation) -> String {
    let spell = |cell: Cell| match (notation, attempt.entries[cell], attempt.candidates(cell)) {
        (Notation::Marks | Notation::Shading, _, Some(_)) => "x".to_owned(),
        (Notation::Numbers | Notation::Digits, _, Some(values)) => {
            format!("[{}]", values.map(symbol).collect::<String>())
        }
        (_, entry, _) => notation.symbol(entry).to_string(),
    };
    let Extent { rows, columns } = attempt.entries.extent();
    let row = |row| (0..columns).map(|column| spell(Cell::new(row, column))).collect::<String>();
    (0..rows).map(row).collect::<Vec<_>>().join("/")
}
