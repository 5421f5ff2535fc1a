//! The cover, as one page: the back, the spine and the front.

mod colours;
mod geometry;
mod painter;

use colours::Colours;
use geometry::{BLEED, Geometry};
use painter::{MARGIN, Painter};
use unriddle_core::wording::capitalised;
use unriddle_core::{Code, IndirectSort};
use unriddle_media::RgbImage;
use unriddle_render::print::{INCH, PrintedPage};
use unriddle_scene::geometry::{Point, point};

use super::entry::BookPuzzle;
use super::format::Area;
use super::lessons::Lesson;
use super::plan::{Plan, chosen};
use super::style::Typography;
use super::typesetter::Page;
use super::words::Words;
use super::{artwork, kdp};
use crate::Error;

/// A finished picture may lose this share of itself without a word.
const SLIGHT_CROP: f32 = 0.02;

/// What the user's picture is.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Art {
    Panel,
    Front,
    Whole,
}

/// What the plan says of the cover. It is read before any puzzle is made, so that a fault is found at once.
pub(super) struct Design {
    colours: Colours,
    art: Option<(Art, RgbImage)>,
}

pub(super) struct Cover {
    pub page: Page,
    pub notes: Vec<String>,
}

/// What the cover tells of the book.
pub(super) struct Facts<'a> {
    pub plan: &'a Plan,
    pub entries: &'a [&'a BookPuzzle],
    pub lessons: &'a [Lesson],
    pub trim: Point,
    pub spine: f32,
}

impl Design {
    pub fn of(plan: &Plan) -> Result<Self, Error> {
        let names = [("panel", Art::Panel), ("front", Art::Front), ("whole", Art::Whole)];
        let art = match (chosen("cover-art", plan.cover_art.as_deref(), &names)?, &plan.cover_picture) {
            (Some(_), None) => return Err(Code::Missing.error("cover-art needs a cover-picture")),
            (art, Some(name)) => Some((art.unwrap_or(Art::Panel), artwork::decoded(plan, name)?)),
            (None, None) => None,
        };
        Ok(Self { colours: Colours::named(plan.cover_colour.as_deref())?, art })
    }

    pub fn cover(&self, book: &Facts<'_>, style: &Typography) -> Result<Cover, Error> {
        let (geometry, words, plan) = (Geometry::new(book.trim, book.spine), &style.words, book.plan);
        let mut page =
            Page { sheet: PrintedPage::with_bleed(geometry.size, BLEED), ..Page::new(geometry.size) };
        let (whole, art) =
            (Area { corner: point(0.0, 0.0), size: geometry.size }, self.art.as_ref().map(|(art, _)| *art));
        page.sheet.rectangle(whole.corner, whole.size, self.colours.ground);
        let mut painter = Painter { page: &mut page, style, colours: self.colours, geometry: &geometry };
        let (title, samples) = (plan.title_or(words), samples(book.entries));
        let frame = match art {
            Some(Art::Whole) => whole,
            Some(Art::Front) => geometry.across_front(0.0, geometry.size.y),
            Some(Art::Panel) | None => painter.front(&title, plan, &summary(book.entries, words))?,
        };
        if art != Some(Art::Whole) {
            painter.spine(&title, plan.author.as_deref())?;
            let rest = painter.back(&title, plan, &features(book, words))?;
            let hardest = book.entries.iter().rfind(|entry| entry.title() == samples[0].title());
            painter.cards(&Vec::from_iter(hardest.copied()), rest);
        }
        let mut notes = Vec::new();
        match &self.art {
            None => painter.cards(
                &samples,
                Area { size: frame.size - point(BLEED + MARGIN, 0.0), ..frame }.inset(point(MARGIN, 0.0)),
            ),
            Some((art, picture)) => {
                let (image, lost) = artwork::cropped(picture, frame.size);
                page.sheet.image(&image, frame.corner, frame.size);
                let [width, height] =
                    [frame.size.x, frame.size.y].map(|side| (side / INCH * kdp::PIXELS_TO_AN_INCH).ceil());
                if *art != Art::Panel && lost > SLIGHT_CROP {
                    notes.push(format!(
                        "The cover's picture has another shape than its place, so {:.0}% of it is cut off.",
                        100.0 * lost
                    ));
                }
                if !notes.is_empty() || (image.pixels()[0] as f32) < 0.99 * width {
                    notes.push(format!("The cover's picture should be {width} by {height} pixels."));
                }
            }
        }
        Ok(Cover { page, notes })
    }
}

/// The first puzzle of each variety, the commonest first.
fn samples<'a>(entries: &[&'a BookPuzzle]) -> Vec<&'a BookPuzzle> {
    let mut firsts: Vec<(usize, &BookPuzzle)> = Vec::new();
    for &entry in entries {
        match firsts.iter_mut().find(|(_, first)| first.title() == entry.title()) {
            Some((count, _)) => *count += 1,
            None => firsts.push((1, entry)),
        }
    }
    firsts.indirect_sort_by_key(|(count, _)| std::cmp::Reverse(*count));
    firsts.into_iter().map(|(_, first)| first).collect()
}

/// How many puzzles, and how hard.
fn summary(entries: &[&BookPuzzle], words: &Words) -> String {
    let grades = || entries.iter().filter_map(|entry| entry.grade);
    let name = |grade: crate::Grade| words.say(&capitalised(&grade.to_string()));
    let range = grades().min().zip(grades().max()).map(|(easiest, hardest)| match easiest == hardest {
        true => name(easiest),
        false => format!("{} – {}", name(easiest), name(hardest)),
    });
    let count = (entries.len() > 1).then(|| words.fill("{} puzzles", entries.len()));
    count.into_iter().chain(range).collect::<Vec<_>>().join("  ·  ")
}

/// The list on the back.
fn features(book: &Facts<'_>, words: &Words) -> Vec<String> {
    let kinds: Vec<String> = book
        .lessons
        .iter()
        .map(|lesson| match book.lessons {
            [_] => lesson.title.clone(),
            _ => format!("{}\u{a0}({})", lesson.title, lesson.count),
        })
        .collect();
    let has_techniques = book.lessons.iter().any(|lesson| !lesson.techniques.is_empty());
    let claims = [
        (book.plan.large_print, "Large print"),
        (has_techniques, "Rules and techniques, with examples"),
        (book.entries.iter().all(|entry| entry.hint.is_some()), "A hint for every puzzle"),
        (true, "All the answers at the back"),
    ];
    let claims = claims.into_iter().filter(|(is_so, _)| *is_so).map(|(_, claim)| words.say(claim));
    (!kinds.is_empty()).then(|| kinds.join(", ")).into_iter().chain(claims).collect()
}
