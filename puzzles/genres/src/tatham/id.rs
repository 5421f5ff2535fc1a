//! What the IDs of the square games share: their parameters are a size, and then letters.

use unriddle_core::{Code, Error};
use unriddle_grid::BoardKind;
use unriddle_text::Line;
use unriddle_text::game_id::GameId;

/// A game, as far as it is needed to recognise its IDs.
pub(super) struct IdSyntax {
    /// Its name in the address of its page.
    pub page: &'static str,
    /// The letters that may follow the size.
    pub flags: &'static str,
    /// Whether what follows the colon looks like this game's.
    pub is_description: fn(&str) -> bool,
}

impl IdSyntax {
    pub fn has_id(&self, line: &Line) -> bool {
        GameId::of(line, self.page).is_some_and(|id| {
            let looks_so = id.description().map_or(true, |text| (self.is_description)(&text.text));
            line.text.contains(".html#")
                || (looks_so && flags(&id).chars().all(|flag| self.flags.contains(flag)))
        })
    }

    /// The ID that a line is, and its size.
    pub fn id(&self, line: &Line, kind: &BoardKind) -> Result<(GameId, usize), Error> {
        let id = GameId::of(line, self.page).ok_or_else(|| line.fault(0, "this is not a game ID"))?;
        id.description()?;
        let digits = &id.parameters.text[..id.parameters.text.len() - flags(&id).len()];
        let size = digits.parse().unwrap_or(usize::MAX);
        kind.expect_size(size).map_err(|cause| id.parameters.fault(0, cause).coded(Code::Shape))?;
        Ok((id, size))
    }
}

/// The letters after the size.
pub(super) fn flags(id: &GameId) -> &str {
    id.parameters.text.trim_start_matches(|digit: char| digit.is_ascii_digit())
}
