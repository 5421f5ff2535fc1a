//! The player's marks: made, drawn, spoken and written as text.

use unriddle_core::reasoning::{Attempt, Notation};
use unriddle_core::wording::list;
use unriddle_core::{Cell, Extent, Place, symbol};
use unriddle_play::{Tool, ToolKind, Touch};
use unriddle_scene::{Ink, Scene, Shape, Sign, Spot};

use super::editor::Editor;
use super::position::Position;

/// The tools that correct the stars and crosses that were read from a picture.
pub(super) struct Corrector;

impl Editor for Corrector {
    fn tools(&self, position: &Position<'_>) -> Vec<Tool> {
        position.sign().into_iter().flat_map(star_and_cross).chain([erase()]).collect()
    }

    fn apply(&self, position: &mut Position<'_>, touch: &Touch, at: Place) {
        if let Some(cell) = position.cell(at) {
            mark(&mut position.attempt, touch, cell);
        }
    }
}

/// A tool for each number, named as in `put:3`.
pub(super) fn each_value(
    position: &Position<'_>,
    kind: ToolKind,
    name: &'static str,
) -> impl Iterator<Item = Tool> {
    (1..=position.board.size() as u8).map(move |value| {
        let sign = symbol(value);
        Tool::new(kind, format!("{name}:{value}"), sign).on([sign, sign.to_ascii_lowercase()])
    })
}

pub(super) fn erase() -> Tool {
    Tool::new(ToolKind::Key, "erase", "Erase").on(["Backspace", "Delete", "0", "."])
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
    let (attempt, sign, slots) = (&position.attempt, position.sign(), position.board.size() as u8);
    for cell in attempt.entries.cells() {
        let at = scene.locate(cell);
        match (sign, attempt.entries[cell], attempt.candidates(cell)) {
            (_, 0, None) => {}
            (None, _, Some(values)) => scene.shapes.extend(values.map(|value| {
                Shape::Note(Spot { cell: at, slot: value - 1, slots }, symbol(value).into(), Ink::Faint)
            })),
            (None, entry, _) => scene.text(at, symbol(entry), Ink::Answer),
            (Some(sign), entry, _) => {
                scene.shapes.retain(|shape| !matches!(shape, Shape::Text(under, ..) if *under == at));
                let (sign, ink) = if entry == 0 { (Sign::Cross, Ink::Faint) } else { (sign, Ink::Answer) };
                scene.add(Shape::Mark(at, sign, ink));
            }
        }
    }
}

/// What a cell holds, for a screen reader.
pub(super) fn describe(position: &Position<'_>, cell: Cell) -> String {
    let (given, attempt) = (position.board.givens[cell], &position.attempt);
    match (attempt.entries[cell], attempt.candidates(cell)) {
        _ if given != 0 => format!("printed {}", symbol(given)),
        (0, None) => "empty".to_owned(),
        (entry, notes) => match (position.sign(), notes) {
            (None, Some(values)) => format!("notes {}", list(values.map(symbol), "and")),
            (None, None) => format!("your {}", symbol(entry)),
            (_, Some(_)) => "crossed out".to_owned(),
            (Some(Sign::Queen), _) => "queen".to_owned(),
            _ => "star".to_owned(),
        },
    }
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
