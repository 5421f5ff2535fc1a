//! Reads cages, regions, diagonals and windows, from their lines, from maps and from titles.

use unriddle_core::wording::{counted, quoted};
use unriddle_core::{Code, Error, Fault, Grid, message, option};
use unriddle_grid::Clue;
use unriddle_grid::text::{cages, covered_size, expect_on_grid, expect_short, names};
use unriddle_text::{Block, Likeness, Line, has_word, is_word, tokens};

use super::Game;
use super::outline::Outline;
use super::part::{self, Part, is_a_map};
use super::variants::{self, Named};
use crate::genre::SIZES;

/// Whether a block has more than givens.
pub(super) fn are_in(block: &Block) -> bool {
    // In a puzzle on one line, the splitter has not looked at each part.
    let is_clue = |line: &Line| part::clue_likeness(&[], line) > Likeness::None || is_a_name(line);
    block.is_clued()
        || (block.only_line().is_none()
            && (block.rows.iter().any(is_clue) || block.titles.iter().any(is_a_name)))
}

fn is_a_name(line: &Line) -> bool {
    line.text.starts_with(char::is_alphabetic)
        && has_word(&line.text)
        && matches!(variants::named_in(line), Some(Named::Ours { is_a_name: true, .. }))
}

/// Reads a puzzle with clue lines, and gives its names too. `givens` reads a block that has only those, and `said` is the
/// size that the header or the user gives.
pub(super) fn read(
    block: &Block,
    said: Option<usize>,
    givens: impl FnOnce(&Block) -> Result<Game, Error>,
) -> Result<(Game, Vec<Line>), Error> {
    expect_short(block)?;
    let mut block = block.clone();
    let titles = block.rows.extract_if(.., |line| Part::of(line) == Part::Row && is_a_name(line)).collect();
    let outline = Outline::of(&block);
    outline.all(Part::Row).into_iter().try_for_each(expect_row)?;
    let (maps, rows) = maps_and_givens(&outline);
    if let Some(word) = rows.iter().find(|row| is_word(&row.text) && row.text.contains(char::is_lowercase)) {
        return Err(word.fault(0, format!("{} is no clue and no row", quoted(&word.text))).into());
    }
    let mut clues = listed(&block)?;
    clues.extend(mapped(&block, &maps, &outline.all(Part::Labels))?);
    let mut game = if rows.is_empty() {
        let mapped =
            clues.iter().find_map(|clue| if let Clue::Regions(map) = clue { Some(map.size()) } else { None });
        let size = maps.first().map(Vec::len).or(covered_size(&clues));
        let size =
            size.or(mapped.filter(|_| block.header.is_some())).or(said).ok_or_else(|| no_rows(&block))?;
        Game::new(Grid::blank(size.min(SIZES.end() + 1)))
    } else {
        let mut bare = block.clone();
        bare.rows = rows.into_iter().cloned().collect();
        givens(&bare)?
    };
    let extent = game.givens.extent();
    if let Some(map) = maps.iter().find(|map| map.len() != extent.rows) {
        let message = format!("this map has {}, and the grid is {extent}", counted(map.len(), "row"));
        return Err(map[0].fault(0, message).coded(Code::Shape).into());
    }
    outline.all(Part::Cage).into_iter().try_for_each(|line| expect_on_grid(line, extent))?;
    game.clues = clues;
    Ok((game, titles))
}

/// Fails if a line that is no clue of ours is another variant's, or words.
fn expect_row(line: &Line) -> Result<(), Fault> {
    if let Some(Named::Other(fault)) = has_word(&line.text).then(|| variants::named_in(line)).flatten() {
        return Err(fault);
    }
    let first = line.text.split(' ').next().unwrap_or_default();
    if part::is_foreign_clue(line) && has_word(first) {
        return Err(line.fault(0, format!("a Sudoku has no {} clues", quoted(first))).coded(Code::Variant));
    }
    if part::is_mistyped_clue(line) {
        return Err(line.fault(0, format!("{} is neither cage nor regions", quoted(first))));
    }
    Ok(())
}

fn maps_and_givens<'a>(outline: &Outline<'a>) -> (Vec<Vec<&'a Line>>, Vec<&'a Line>) {
    let (mut maps, mut others): (Vec<_>, Vec<_>) =
        outline.squares().into_iter().partition(|rows| is_a_map(rows));
    // A map with a row too many or too few has put the squares out of step. Its letters still tell it from the givens.
    let rows = outline.all(Part::Row);
    if !maps.is_empty() && maps.iter().chain(&others).any(|square| square.len() != part::width(rows[0])) {
        let (map, givens): (Vec<_>, Vec<_>) =
            rows.into_iter().partition(|row| row.text.starts_with(char::is_alphabetic));
        if !map.is_empty() {
            (maps, others) = (vec![map], vec![givens]);
        }
    }
    (maps, others.concat())
}

fn listed(block: &Block) -> Result<Vec<Clue>, Error> {
    let mut clues = Vec::new();
    for line in &block.rows {
        match Part::of(line) {
            Part::Cage => clues.extend(cages::read_line(line)?),
            Part::Regions => {
                clues.extend(part::regions_in(line).as_ref().map(regions_on_a_line).transpose()?)
            }
            Part::Switch(rule) => clues.extend(rule.fixed_clue()),
            Part::Labels | Part::Row => {}
        }
    }
    Ok(clues)
}

/// Of two maps, the one with more names has the cages.
fn mapped(block: &Block, maps: &[Vec<&Line>], labels: &[&Line]) -> Result<Vec<Clue>, Error> {
    let count = |map: &[&Line]| {
        std::collections::BTreeSet::from_iter(map.iter().flat_map(|row| part::names_in(row))).len()
    };
    let fullest = (0..maps.len()).max_by_key(|&index| count(&maps[index]));
    let of_cages =
        fullest.filter(|&index| !labels.is_empty() || count(&maps[index]) > 3 * maps[index].len() / 2);
    if of_cages.is_none() && !labels.is_empty() {
        let message = "these sums have no map: give each cell its cage's letter";
        return Err(labels[0].fault(0, message).coded(Code::Shape).into());
    }
    let mut clues = Vec::new();
    for (index, map) in maps.iter().enumerate() {
        if map.len() > *SIZES.end() {
            return Err(block.fault("this map has too many rows").coded(Code::Shape).into());
        } else if Some(index) == of_cages {
            clues.extend(cages::read_map(map, labels, &["."])?);
        } else {
            clues.push(regions(map)?);
        }
    }
    Ok(clues)
}

/// The rows of a map are words, or else all its letters run on.
fn regions_on_a_line(map: &Line) -> Result<Clue, Error> {
    let mut rows: Vec<Line> =
        tokens(&map.text, |mark| " ,;|".contains(mark)).map(|word| map.part(word)).collect();
    let size = map.text.len().isqrt();
    if rows.len() == 1 && map.text.is_ascii() && size * size == map.text.len() {
        rows = (0..size).map(|row| map.part(row * size..(row + 1) * size)).collect();
    }
    regions(&Vec::from_iter(&rows))
}

fn regions(rows: &[&Line]) -> Result<Clue, Error> {
    let (mut letters, size) = (Vec::new(), rows.len());
    for row in rows {
        let places = names(row);
        if places.len() != size {
            let (height, width) = (counted(size, "row"), counted(places.len(), "cell"));
            let message =
                format!("the map of regions must be square, but it has {height}, and this one has {width}");
            return Err(row.fault(0, message).coded(Code::Shape).into());
        }
        for place in places {
            let name = &row.text[place.clone()];
            let letter = match (name.as_bytes(), name.parse::<u8>()) {
                ([letter], _) if letter.is_ascii_alphanumeric() => letter.to_ascii_uppercase(),
                (_, Ok(number @ 10..=35)) => b'A' + number - 10,
                _ => {
                    let message =
                        format!("{} is not the name of a region: use a letter or a digit", quoted(name));
                    return Err(row.fault(row.text[..place.start].chars().count(), message).into());
                }
            };
            letters.push(letter);
        }
    }
    let map = Grid::from_values(letters).filter(|_| size > 0);
    Ok(Clue::Regions(map.ok_or_else(|| Code::Shape.error("the map of regions is empty"))?))
}

fn no_rows(block: &Block) -> Error {
    let cause = "the puzzle has no rows, and no cages that fill a square, so its size is not known";
    Error::from(block.fault(cause).coded(Code::Unclear)).with_advice(message!(
        message!("give ", option("size"), ", or ").advisory(),
        "write the rows, with . for each blank"
    ))
}

/// Adds the clues that a title stands for, and says so for each. Fails if it names a rule whose clues are missing.
pub(super) fn heed(title: &Line, game: &mut Game) -> Result<Vec<String>, Fault> {
    let (rules, is_a_name) = match variants::named_in(title) {
        Some(Named::Ours { rules, is_a_name }) => (rules, is_a_name),
        Some(Named::Other(fault)) => return Err(fault),
        None => return Ok(Vec::new()),
    };
    let mut reasons = Vec::new();
    for rule in rules {
        if !rule.is_in(&game.clues) {
            game.clues
                .push(rule.fixed_clue().filter(|_| is_a_name).ok_or_else(|| variants::lack(title, rule))?);
            reasons.push(variants::reason(title, rule));
        }
    }
    Ok(reasons)
}
