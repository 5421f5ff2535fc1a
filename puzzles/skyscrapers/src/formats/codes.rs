//! Links to puzz.link, and the game IDs of Tatham's Towers. Both list the clues above, below, left and right.

use unriddle_core::wording::{counted, quoted};
use unriddle_core::{Code, Error, Export, Exported, FileFormat, Grid, Search};
use unriddle_text::game_id::{self, GameId};
use unriddle_text::link::{self, Link};
use unriddle_text::{Field, Line, fields};

use crate::orders::LARGEST_SIZE;
use crate::{Draft, Side, Skyscrapers};

const NAMES: [&str; 3] = ["skyscrapers", "skyscraper", "building"];

fn link_in(line: &Line) -> Option<Link<'_>> {
    Link::of(line).filter(|link| NAMES.contains(&link.name))
}

/// The ID and its size. Only the slashes tell it from those of other games, and from a time of day.
fn id_in(line: &Line) -> Option<(GameId, usize)> {
    let id = GameId::of(line, "towers")?;
    let size = id.parameters.text.split('d').next()?.parse().ok()?;
    (id.is_seed() || id.description().is_ok_and(|clues| clues.text.contains('/'))).then_some((id, size))
}

pub(super) fn is_code(line: &Line) -> bool {
    link_in(line).is_some() || id_in(line).is_some()
}

pub(super) fn read(line: &Line) -> Option<Result<Draft, Error>> {
    link_in(line).map(from_link).or_else(|| id_in(line).map(|(id, size)| from_id(&id, size)))
}

fn draft(clues: Vec<u8>, givens: Vec<u8>) -> Draft {
    let givens = Grid::from_values(givens).expect("their number is a square");
    let clues = Side::places(givens.size()).zip(clues).filter(|&(_, seen)| seen != 0);
    Draft { clues: clues.map(|((side, line), seen)| (side, line, seen)).collect(), givens }
}

fn from_link(mut link: Link<'_>) -> Result<Draft, Error> {
    let size = link.size()?;
    let draft = draft(link.slots(4 * size)?, link.slots(size * size)?);
    link.finish()?;
    Ok(draft)
}

fn from_id(id: &GameId, size: usize) -> Result<Draft, Error> {
    let text = id.description()?;
    if !(1..=LARGEST_SIZE).contains(&size) {
        return Err(id
            .parameters
            .fault(0, format!("the grid is {size}×{size}, and Skyscrapers goes up to 9×9"))
            .coded(Code::Shape)
            .into());
    }
    let comma = text.text.find(',');
    let clue = |field: Field<'_>| match field.text.parse() {
        _ if field.text.is_empty() => Ok(0),
        Ok(seen @ 1..) => Ok(seen),
        _ => Err(text.fault(field.start, format!("{} is not a clue", quoted(field.text)))),
    };
    let clues = fields(&text.text[..comma.unwrap_or(text.text.len())], &['/'])
        .map(clue)
        .collect::<Result<Vec<_>, _>>()?;
    if clues.len() != 4 * size {
        let message =
            format!("the game ID has {} for clues, and needs {}", counted(clues.len(), "place"), 4 * size);
        return Err(text.fault(0, message).into());
    }
    let givens = comma.map(|comma| game_id::cells(&text.part(comma + 1..text.text.len()), size * size));
    Ok(draft(clues, givens.transpose()?.unwrap_or_else(|| vec![0; size * size])))
}

impl Export for Skyscrapers {
    const FORMATS: &'static [FileFormat] = &[FileFormat::TABLE, FileFormat::LINK, FileFormat::GAME_ID];

    fn export(&self, format: &str, search: &mut Search<'_>) -> Result<Exported, Error> {
        let clues = Side::places(self.size()).map(|(side, line)| self.clue(side, line));
        let givens = Some(self.givens().values()).filter(|givens| givens.iter().any(|&given| given != 0));
        match format {
            "csv" => Exported::table_row(self, search),
            "link" => {
                let clues = link::write_slots(&clues.map(Option::unwrap_or_default).collect::<Vec<_>>());
                let body = clues + &givens.map(link::write_slots).unwrap_or_default();
                Ok(Exported::entry(link::write(NAMES[0], self.size(), &body)))
            }
            "tatham" => {
                let clues: Vec<_> =
                    clues.map(|clue| clue.map(|seen| seen.to_string()).unwrap_or_default()).collect();
                let givens =
                    givens.map(|givens| format!(",{}", game_id::write_cells(givens))).unwrap_or_default();
                Ok(Exported::entry(format!("{}:{}{givens}", self.size(), clues.join("/"))))
            }
            _ => Err(Self::no_such_format(format)),
        }
    }
}
