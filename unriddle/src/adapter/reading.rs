//! Puts what was read from a picture, beyond the puzzle itself, into words and JSON keys.

use std::sync::Arc;

use serde_json::{Value, json};
use unriddle_core::reasoning::Attempt;
use unriddle_core::wording::list;
use unriddle_core::{Error, Parsed, facts, symbol};
use unriddle_media::{RgbImage, decode};
use unriddle_text::Parse;
use unriddle_vision::{Candidate, Correction, Evidence, Fix, GlyphModel, Guess, Reading};

use super::answer::{Seen, Subject};
use crate::pictures::{NO_LONGER_A_PUZZLE, nothing_found};
use crate::play::Opening;
use crate::view::{Photo, View};
use crate::{Detail, Response, Verb};

/// Where in an input a puzzle was seen.
pub(crate) struct Whereabouts {
    pub pixels: Arc<RgbImage>,
    /// Counted from 1, if the file has several.
    pub page: Option<usize>,
    /// Counted from 1, if the input may have several.
    pub number: Option<usize>,
}

impl Whereabouts {
    /// What tells this puzzle from the input's others, if it has any.
    pub fn name(&self) -> Option<String> {
        let page = self.page.map(|page| format!(", on page {page}")).unwrap_or_default();
        self.number.map(|number| format!("Puzzle {number}{page}."))
    }
}

/// The first puzzle of one kind on the first page of a picture file, and that page.
pub(crate) fn first_in<P: Parse>(
    file: &[u8],
    glyphs: &GlyphModel,
    fixes: &[Fix],
    read: impl Fn(&Candidate<'_>, &[Fix]) -> Result<Option<Guess<P>>, Error>,
) -> Result<(Reading<P>, RgbImage), Error> {
    let picture = decode(file)?;
    let reading = {
        let evidence = Evidence::new(&picture, glyphs);
        let puzzles =
            evidence.puzzles(1, |_, grid| Ok(read(grid, &[])?.map(|guess| (guess.claim, guess.reading))))?;
        let chosen =
            puzzles.into_iter().next().ok_or_else(|| nothing_found(&evidence, P::KIND.title, None))?;
        match fixes {
            [] => chosen.found?,
            [first, ..] => {
                read(chosen.grid, fixes)?.ok_or_else(|| first.refusal(NO_LONGER_A_PUZZLE))?.reading?
            }
        }
    };
    Ok((reading, picture))
}

/// The failure to read a whole picture. With a photo that is to be `shown`, it still opens as that photo.
pub(super) fn refusal<P: Parse>(
    error: Error,
    verb: Verb,
    page: Option<usize>,
    shown: Option<Arc<RgbImage>>,
) -> Response {
    let painting = shown.filter(|_| !error.is_out_of_budget());
    let mut response = Response::failure(Some(P::KIND.name), error);
    response.facts.extend(page.map(|page| ("page".to_owned(), page.into())));
    match painting {
        Some(_) if verb == Verb::Read => {
            let page = painting.filter(|_| page.is_some());
            response.opening = Some(Box::new(Opening { page, ..Opening::default() }));
        }
        Some(_) => response.view = Some(Box::new(View { painting, ..View::default() })),
        None => {}
    }
    response
}

pub(super) fn subject<P: Parse>(
    reading: Reading<P>,
    spell: fn(u8) -> char,
    at: Whereabouts,
    detail: Detail,
) -> Subject<P> {
    let Reading {
        puzzle,
        entries,
        candidates,
        doubts,
        rivals,
        blurred,
        corrections,
        notes,
        warning,
        lattice,
        grounds,
        spelling,
        ..
    } = reading;
    let value = |value: u8| if value == 0 { "no given".to_owned() } else { symbol(value).to_string() };
    let settled = |&Correction { place, seen, taken, .. }: &Correction| {
        format!("Settled by the rules: {place} looked like {}, but is read as {}.", value(seen), value(taken))
    };
    let mut parsed = Parsed::from(puzzle);
    parsed.notes.extend(
        at.name()
            .filter(|_| !detail.is_bare())
            .into_iter()
            .chain(notes)
            .chain(corrections.iter().map(settled))
            .chain(warning),
    );
    if let Some(first) = doubts.first() {
        let number = at.number.map(|number| format!("{number}:")).unwrap_or_default();
        parsed.notes.push(format!(
            "Please check {} against the picture. To correct one: --set {number}{first}=VALUE",
            list(&doubts, "and")
        ));
    }

    let rows = entries.rows_with(spell);
    let corner = |(row, column): (usize, usize)| {
        let at = lattice.crossing(row * lattice.size(), column * lattice.size());
        json!([at.x.round() as i32, at.y.round() as i32])
    };
    let corrections = corrections
        .iter()
        .map(|Correction { place, seen, taken, .. }| json!({"cell": place, "seen": seen, "taken": taken}));
    parsed.facts = facts([
        ("doubts", json!(doubts)),
        ("corrections", corrections.collect()),
        ("entries", json!(rows)),
        (
            "candidates",
            candidates.iter().map(|(cell, values)| json!({"cell": cell, "values": values})).collect(),
        ),
        ("corners", [(0, 0), (0, 1), (1, 1), (1, 0)].map(corner).into_iter().collect()),
    ]);
    parsed.facts.extend(at.page.map(|page| ("page".to_owned(), Value::from(page))));

    let mut attempt = Vec::from_iter(
        entries.values().iter().any(|&entry| entry != 0).then(|| format!("Entries: {}", rows.join("/"))),
    );
    let noted = candidates
        .iter()
        .map(|(cell, values)| format!("{cell}={}", values.iter().copied().map(symbol).collect::<String>()));
    attempt.extend(
        (!candidates.is_empty()).then(|| format!("Pencil notes: {}", noted.collect::<Vec<_>>().join(" "))),
    );

    let cells = grounds
        .into_iter()
        .zip(entries.values().iter().map(|&entry| (entry != 0).then(|| spell(entry))))
        .collect();
    let mut marks = Attempt::from(entries);
    marks.rivals = rivals;
    marks.doubts = doubts.iter().filter_map(|place| place.cell(lattice.size())).collect();
    for cell in marks.entries.cells() {
        if spell(marks.entries[cell]) == 'x' {
            marks.clear(cell);
            marks.note(cell, []);
        }
    }
    Subject::seen(
        parsed,
        Seen {
            doubts,
            attempt,
            marks,
            notes: candidates,
            blurred,
            photo: Photo { pixels: at.pixels, board: lattice, cells, spelling },
        },
        detail,
    )
}
