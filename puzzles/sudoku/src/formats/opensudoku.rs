//! OpenSudoku's XML: a `game` for each puzzle, whose `data` is 81 digits or a saved game.

use unriddle_core::text::{Block, Line};
use unriddle_core::wording::{counted, printable, quoted};
use unriddle_core::{Cell, Error, Fault, Grid};
use unriddle_csp::Domain;

use super::Game;

const ROOT: &str = "opensudoku";
const SIZE: usize = 9;
/// The parser calls itself for each level. The format has three.
const DEEPEST: usize = 32;
/// Room for half a million puzzles.
const MOST_BYTES: usize = 64 << 20;

pub(super) fn is_start(line: &Line) -> bool {
    line.text.strip_prefix('<').is_some_and(|tag| tag.starts_with("?xml") || tag.starts_with(ROOT))
}

pub(super) fn goes_on(block: &Block) -> bool {
    block.rows.last().is_some_and(|last| !last.text.ends_with("</opensudoku>"))
}

/// Whether elements nest too deep. What only looks like a tag, in a comment or a value, does not count.
fn is_too_deep(text: &str) -> bool {
    let (mut depth, mut rest) = (0usize, text);
    while let Some((_, tag)) = rest.split_once('<') {
        let hidden = [("!--", "-->"), ("![CDATA[", "]]>"), ("?", "?>")]
            .into_iter()
            .find(|(start, _)| tag.starts_with(start));
        if let Some((start, end)) = hidden {
            rest = tag[start.len()..].split_once(end).map_or("", |(_, after)| after);
            continue;
        }
        let mut quote = None;
        let ends_the_tag = |mark: char| {
            quote = match quote {
                None => Some(mark).filter(|mark| matches!(mark, '"' | '\'')),
                open => open.filter(|&open| open != mark),
            };
            mark == '>' && quote.is_none()
        };
        let (inside, after) = tag.split_once(ends_the_tag).unwrap_or((tag, ""));
        depth = if inside.starts_with('/') {
            depth.saturating_sub(1)
        } else {
            depth + usize::from(!inside.ends_with('/'))
        };
        if depth > DEEPEST {
            return true;
        }
        rest = after;
    }
    false
}

/// A line with each game's data.
pub(super) fn games(block: &Block) -> Result<Vec<Line>, Fault> {
    let (mut text, mut starts) = (String::new(), Vec::new());
    for line in &block.rows {
        starts.push(text.len());
        text.extend([line.typed(), "\n"]);
        if text.len() > MOST_BYTES {
            return Err(
                block.fault(format!("this XML is over {} MiB long, which is the limit", MOST_BYTES >> 20))
            );
        }
    }
    if is_too_deep(&text) {
        return Err(block.fault(format!("this XML nests more than {DEEPEST} deep, which is the limit")));
    }
    let document = roxmltree::Document::parse(&text).map_err(|cause| {
        let (at, cause) = (cause.pos(), cause.to_string());
        let line = &block.rows[(at.row as usize).clamp(1, block.rows.len()) - 1];
        let cause = cause.replace(&format!(" at {at}"), "");
        line.fault((at.col as usize).saturating_sub(1), format!("this XML is broken: {}", printable(&cause)))
    })?;
    let root = document.root_element();
    if !root.has_tag_name(ROOT) {
        return Err(block.fault(format!(
            "this XML holds {}, and only {ROOT} can be read",
            quoted(root.tag_name().name())
        )));
    }
    // Games come in order, so the columns of a long line are counted only once.
    let (mut counted_to, mut column) = (0, 0);
    let data = |game: roxmltree::Node<'_, '_>| {
        let data = game.attribute_node("data");
        let start = data.map_or(game.range().start, |data| data.range_value().start);
        let row = starts.partition_point(|&line| line <= start) - 1;
        if counted_to < starts[row] {
            (counted_to, column) = (starts[row], 0);
        }
        column += text[counted_to..start].chars().count();
        counted_to = start;
        let line = &block.rows[row];
        line.with_text(data.map_or("", |data| data.value()), line.indent + column)
    };
    let games: Vec<Line> = root.descendants().filter(|node| node.has_tag_name("game")).map(data).collect();
    if games.is_empty() { Err(block.fault("this OpenSudoku file holds no game")) } else { Ok(games) }
}

pub(super) fn is_saved_game(line: &Line) -> bool {
    line.text.starts_with("version:")
}

/// `version: 1`, then `VALUE|NOTES|EDITABLE|` for each cell.
pub(super) fn saved_game(line: &Line) -> Result<Game, Error> {
    let refusal = |message: String| Error::from(line.fault(0, message));
    let rest = line.text.trim_start_matches("version:").trim_start();
    let (version, cells) = rest.split_once(char::is_whitespace).unwrap_or((rest, ""));
    if version != "1" {
        return Err(refusal(format!(
            "this saved game has version {}, and only 1 can be read",
            quoted(version)
        )));
    }
    let fields: Vec<&str> = cells.trim().split_terminator('|').take(3 * SIZE * SIZE + 1).collect();
    if fields.len() != 3 * SIZE * SIZE {
        return Err(refusal(format!(
            "this saved game has {}, and needs 81",
            counted(fields.len().div_ceil(3), "cell")
        )));
    }
    let (mut game, mut entries) = (Game::new(Grid::blank(SIZE)), Grid::blank(SIZE));
    for (cell, &[value, notes, editable]) in Cell::all(SIZE, SIZE).zip(fields.as_chunks().0) {
        let unreadable =
            |text: &str| refusal(format!("in this saved game, {} does not belong in {cell}", quoted(text)));
        let digit =
            |text: &str| text.parse().ok().filter(|&digit: &u8| digit <= 9).ok_or_else(|| unreadable(text));
        match editable {
            "0" => game.givens[cell] = digit(value)?,
            "1" => entries[cell] = digit(value)?,
            _ => return Err(unreadable(editable)),
        }
        let mut notes = notes.split_terminator(',').filter(|&note| note != "-").map(digit);
        let marks = notes.try_fold(Domain::EMPTY, |all, note| Ok::<_, Error>(all | Domain::only(note?)))?
            & Domain::up_to(SIZE);
        game.marks.extend((!marks.is_empty()).then_some((cell, marks)));
    }
    Ok(Game { entries: Some(entries), ..game })
}
