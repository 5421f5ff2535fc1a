//! OpenSudoku's XML: a `game` for each puzzle, whose `data` is 81 digits or a saved game.

use unriddle_core::wording::{counted, quoted};
use unriddle_core::{Cell, Error, Grid};
use unriddle_csp::Domain;
use unriddle_text::{Line, XmlNode, XmlPuzzle};

use super::Game;

pub(super) const ROOT: &str = "opensudoku";
const SIZE: usize = 9;

/// Each game's data, under the names of its collection and its folder.
pub(super) fn games<'a>(root: XmlNode<'a, '_>) -> Vec<XmlPuzzle<'a>> {
    let texts = |name: &str| {
        root.children()
            .find(|node| node.has_tag_name(name))
            .and_then(|node| Some((node.range().start, node.text()?)))
    };
    let collection: Vec<_> = ["name", "description", "level"].into_iter().filter_map(texts).collect();
    let value = |node: XmlNode<'a, '_>, name: &str| {
        node.attribute_node(name).map(|value| (value.range_value().start, value.value()))
    };
    let puzzle = |game: XmlNode<'a, '_>| XmlPuzzle {
        text: value(game, "data").unwrap_or((game.range().start, "")),
        titles: collection
            .iter()
            .copied()
            .chain(game.parent().and_then(|folder| value(folder, "name")))
            .collect(),
    };
    root.descendants().filter(|node| node.has_tag_name("game")).map(puzzle).collect()
}

pub(super) fn is_saved_game(line: &Line) -> bool {
    line.text.starts_with("version:")
}

/// `version: N`, then `VALUE|NOTES|EDITABLE|` for each cell. Version 1 lists the notes, and later ones have a bit for
/// each. Version 4 adds a second field of notes, and 5 a colour after that.
pub(super) fn saved_game(line: &Line) -> Result<Game, Error> {
    let refusal = |message: String| Error::from(line.fault(0, message));
    let rest = line.text.trim_start_matches("version:").trim_start();
    let (version, cells) = rest.split_once(char::is_whitespace).unwrap_or((rest, ""));
    let (per_cell, note_fields) = match version {
        "1" | "2" | "3" => (3, 1),
        "4" => (4, 2),
        "5" => (5, 2),
        _ => {
            return Err(refusal(format!(
                "this saved game has version {}, and only 1 to 5 can be read",
                quoted(version)
            )));
        }
    };
    // Version 2 may have two bars after the notes.
    let fields: Vec<&str> = cells.trim().split('|').filter(|field| !field.is_empty()).collect();
    if fields.len() != per_cell * SIZE * SIZE {
        return Err(refusal(format!(
            "this saved game has {}, and needs 81",
            counted(fields.len().div_ceil(per_cell), "cell")
        )));
    }
    let (mut game, mut entries) = (Game::new(Grid::blank(SIZE)), Grid::blank(SIZE));
    for (cell, fields) in Cell::all(SIZE, SIZE).zip(fields.chunks(per_cell)) {
        let unreadable =
            |text: &str| refusal(format!("in this saved game, {} does not belong in {cell}", quoted(text)));
        let digit =
            |text: &str| text.parse().ok().filter(|&digit: &u8| digit <= 9).ok_or_else(|| unreadable(text));
        match fields[per_cell - 1] {
            "0" => game.givens[cell] = digit(fields[0])?,
            "1" => entries[cell] = digit(fields[0])?,
            editable => return Err(unreadable(editable)),
        }
        let mut marks = Domain::EMPTY;
        for &notes in &fields[1..=note_fields] {
            let values: Vec<u8> = if version == "1" {
                notes
                    .split_terminator(',')
                    .filter(|&note| note != "-")
                    .map(digit)
                    .collect::<Result<_, _>>()?
            } else {
                let bits = notes
                    .parse::<u16>()
                    .ok()
                    .filter(|&bits| bits < 1 << SIZE)
                    .ok_or_else(|| unreadable(notes))?;
                (1..=SIZE as u8).filter(|value| bits >> (value - 1) & 1 == 1).collect()
            };
            marks =
                values.into_iter().fold(marks, |all, value| all | Domain::only(value)) & Domain::up_to(SIZE);
        }
        game.marks.extend((!marks.is_empty()).then_some((cell, marks)));
    }
    Ok(Game { entries: Some(entries), ..game })
}
