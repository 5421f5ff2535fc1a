//! Scrambled cubes.

use schemars::JsonSchema;
use serde::Deserialize;
use unriddle_core::{Code, Error, Generate, Parsed, Random, Search, message, option};

use crate::pieces::{Pieces, as_move};
use crate::search::Heuristic;
use crate::solve::short;
use crate::{Cube, Face, Move, Moves};

const MOST_MOVES: usize = 10_000;

/// How a cube is scrambled.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default)]
#[schemars(extend("offers" = [{"values": {"moves": ["", "3", "5", "8", "12", "20"]}}]))]
#[non_exhaustive]
pub struct Settings {
    /// Scramble with this many random turns (default: draw from all positions alike)
    #[schemars(extend("form" = {"rank": 1, "label": "Scramble", "unset": "Full", "pattern": "{} turns"}))]
    pub moves: Option<usize>,
}

impl Generate for Cube {
    type Settings = Settings;

    fn generate_with(
        settings: &Settings,
        random: &mut Random,
        search: &mut Search<'_>,
    ) -> Result<Parsed<Self>, Error> {
        let scramble = match settings.moves {
            Some(length) => of_length(length, random)?,
            None => to_any_position(random, search)?,
        };
        let mut made = Parsed::from(Cube::solved().turned(&scramble));
        made.notes.push(format!("Scramble: {scramble}").into());
        made.facts.insert("scramble".to_owned(), scramble.to_string().into());
        Ok(made)
    }
}

fn to_any_position(random: &mut Random, search: &Search<'_>) -> Result<Moves, Error> {
    let found = short::usual(&Pieces::random(random), Heuristic::PLAIN_BYTES, search.clock())?;
    Ok(found.turns.into_iter().map(as_move).collect::<Moves>().inverse())
}

fn of_length(length: usize, random: &mut Random) -> Result<Moves, Error> {
    if length > MOST_MOVES {
        return Err(
            Code::BadOption.error(message!(option("moves"), " is {length}, and the limit is {MOST_MOVES}"))
        );
    }
    let mut faces: Vec<Face> = Vec::new();
    while faces.len() < length {
        let face = *random.pick(&Face::ALL);
        // No turn may merge with an earlier one, or the scramble would be shorter than it says.
        if !faces
            .iter()
            .rev()
            .take_while(|&&earlier| earlier == face || earlier == face.opposite())
            .any(|&earlier| earlier == face)
        {
            faces.push(face);
        }
    }
    Ok(faces.into_iter().map(|face| Move::turn(face, 1 + random.below(3) as u8)).collect())
}
