//! The fonts and the handwriting that pictures are made with.

use std::path::Path;

use unriddle_render::Font;

use super::Scans;
use crate::Result;

/// Fonts and handwriting.
pub struct Assets {
    pub(super) print: Vec<Font<'static>>,
    pub(super) script: Vec<Font<'static>>,
    /// One face, regular and bold.
    pub(super) weights: [Font<'static>; 2],
    pub(super) scans: Vec<Scans>,
}

impl Assets {
    /// A few fonts that need no files, and handwriting that is all made up.
    pub fn built_in() -> Result<Self> {
        let faces = [
            dejavu::sans::regular(),
            dejavu::sans::bold(),
            dejavu::sans_condensed::regular(),
            dejavu::serif::regular(),
            dejavu::serif_condensed::bold(),
        ];
        let print = faces.into_iter().map(|face| Ok(Font::new(face)?)).collect::<Result<_>>()?;
        Ok(Self {
            print,
            script: vec![Font::new(dejavu::sans::extra_light())?],
            weights: [false, true].map(Font::built_in),
            scans: Vec::new(),
        })
    }

    /// The fonts that two files list, one on each line: those for print, and those that look handwritten.
    pub fn with_fonts(self, print: &Path, script: &Path) -> Result<Self> {
        let load = |list: &Path| -> Result<Vec<Font<'static>>> {
            std::fs::read_to_string(list)?
                .lines()
                .map(|file| Ok(Font::new(std::fs::read(file)?.leak())?))
                .collect()
        };
        Ok(Self { print: load(print)?, script: load(script)?, ..self })
    }

    /// Adds real people's digits.
    pub fn with_scans(mut self, scans: Scans) -> Self {
        self.scans.push(scans);
        self
    }
}
