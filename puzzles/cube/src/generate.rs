//! Scrambled cubes.

use schemars::JsonSchema;
use serde::Deserialize;
use unriddle_core::{Error, Generate, Parsed, Random};

use crate::{Cube, Face, Move, Moves};

const MOST_MOVES: usize = 10_000;

/// How a cube is scrambled.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default)]
#[non_exhaustive]
pub struct Settings {
    /// Random turns in the scramble (default: 25)
    pub moves: Option<usize>,
}

impl Generate for Cube {
    type Settings = Settings;

    fn generate(settings: &Settings, random: &mut Random) -> Result<Parsed<Self>, Error> {
        let length = settings.moves.unwrap_or(25);
        if length > MOST_MOVES {
            return Err(Error::new(format!("--moves is {length}, and the limit is {MOST_MOVES}")));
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
        let scramble: Moves =
            faces.into_iter().map(|face| Move::turn(face, 1 + random.below(3) as u8)).collect();
        let mut made = Parsed::from(Cube::solved().turned(&scramble));
        made.notes.push(format!("Scramble: {scramble}"));
        made.facts.insert("scramble".to_owned(), scramble.to_string().into());
        Ok(made)
    }
}
