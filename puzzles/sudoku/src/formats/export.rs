//! Writes a Sudoku in another program's format, where that can hold it.

use unriddle_core::wording::list;
use unriddle_core::{Code, Error, Export, Exported, FileFormat, Search};

use super::{codes, solo};
use crate::Sudoku;
use crate::rule::Rule;

impl Export for Sudoku {
    const FORMATS: &'static [FileFormat] = &[
        FileFormat::new("sdk", Some("sdk"), "nine rows, for SadMan and SudoCue"),
        FileFormat::new("sdm", Some("sdm"), "81 digits on a line for each puzzle"),
        FileFormat::TABLE,
        FileFormat::LINK,
        FileFormat::GAME_ID,
    ];

    fn export(&self, format: &str, search: &mut Search<'_>) -> Result<Exported, Error> {
        match format {
            "csv" => Exported::table_row(self, search),
            _ if Self::FORMATS.iter().all(|known| known.name != format) => Err(Self::no_such_format(format)),
            _ if !self.limits().is_empty() => Err(Code::Unsupported
                .error(format!("{format} holds only givens, and this Sudoku needs its pencil marks"))),
            "tatham" => solo::write(&self.to_board()).map(Exported::entry),
            _ if !self.is_plain() => {
                let clues = list(Rule::all_in(&self.to_board()).map(Rule::clues).collect::<Vec<_>>(), "and");
                Err(Code::Unsupported
                    .error(format!("{format} holds only givens, and this Sudoku has {clues}")))
            }
            "link" => codes::link(self).map(Exported::entry),
            _ if self.size() != 9 => Err(Code::Unsupported
                .error(format!("{format} holds only 9×9 grids, and this is {0}×{0}", self.size()))),
            "sdm" => Ok(Exported::entry(self.givens().line().replace('.', "0"))),
            _ => {
                let rows = self.givens().rows();
                Ok(Exported::new(move |out| rows.iter().try_for_each(|row| writeln!(out, "{row}"))))
            }
        }
    }
}
