//! The model of a cube.

use pyo3::prelude::*;
use unriddle::Code;
use unriddle::cube::{Colour, Moves};

use crate::errors::{guarded, invalid, raised};

/// A cube that can be solved, as it is held.
#[pyclass(frozen, module = "unriddle._native")]
pub struct Cube(unriddle::Cube);

#[pymethods]
impl Cube {
    #[new]
    fn new(text: Option<&str>) -> PyResult<Self> {
        guarded(|| text.map_or(Ok(unriddle::Cube::solved()), str::parse))?.map(Self).map_err(raised)
    }

    fn turned(&self, moves: &str) -> PyResult<Self> {
        Ok(Self(self.0.turned(&moves.parse::<Moves>().map_err(raised)?)))
    }

    fn is_solved(&self) -> bool {
        self.0.is_solved()
    }

    fn facelets(&self) -> String {
        self.0.facelets()
    }

    fn stickers(&self) -> Vec<String> {
        self.0.stickers().iter().map(Colour::to_string).collect()
    }

    fn locate(&self, colours: Vec<String>) -> PyResult<Option<Vec<String>>> {
        let colour = |name: &String| {
            let known = Colour::ALL.into_iter().find(|colour| colour.to_string().eq_ignore_ascii_case(name));
            let names = || Colour::ALL.map(|colour| colour.to_string()).join(", ");
            known
                .ok_or_else(|| invalid(Code::BadOption, format!("'{name}' is not a colour: use {}", names())))
        };
        let faces = match colours.iter().map(colour).collect::<PyResult<Vec<_>>>()?[..] {
            [a] => self.0.locate([a]).map(Vec::from),
            [a, b] => self.0.locate([a, b]).map(Vec::from),
            [a, b, c] => self.0.locate([a, b, c]).map(Vec::from),
            _ => None,
        };
        Ok(faces.map(|faces| faces.iter().map(|face| format!("{face:?}")).collect()))
    }
}
