//! Books of puzzles, ready for print. This module is the cargo feature `book`, which is on by default.
//!
//! A [`Plan`] says what a book holds and how it looks. It is read from TOML, or with `serde` from any format, or built
//! in code. The same plan gives the same bytes.
//!
//! ```
//! use unriddle::book::{Book, Plan};
//! use unriddle::Budget;
//!
//! let mut plan: Plan = r#"
//!     title = "Pocket Puzzles"
//!     trim = "6x9"
//!
//!     [[chapter]]
//!     title = "A Little of Everything"
//!     puzzles = [{ kind = "dice", count = 3 }, { file = "mine.txt" }]
//! "#.parse()?;
//! plan.files.insert("mine.txt".to_owned(), b"sudoku/4.../..1./.3../...2".to_vec());
//!
//! let budget = Budget::unlimited();
//! let book = Book::new(&plan, &budget)?;
//! assert_eq!(book.puzzles().len(), 4);
//! assert!(book.pdf(&budget)?.starts_with(b"%PDF"));
//! # Ok::<(), unriddle::Error>(())
//! ```

mod answers;
mod contents;
mod entry;
mod format;
mod front;
mod gather;
mod hints;
mod lessons;
mod loose;
mod order;
mod pages;
mod plan;
mod requests;
mod rules;
mod slots;
mod style;
mod typesetter;
mod words;

use std::sync::Arc;

use contents::Contents;
use format::PageFormat;
pub use plan::{Batch, Chapter, Plan};
use serde::Serialize;
use style::Typography;
use unriddle_core::Code;
use unriddle_render::print::{DocumentInfo, pdf};

use crate::view::word;
use crate::{Budget, Error, Grade, Message, OutOfBudget, PictureFormat};

/// A book whose puzzles are made and whose pages are laid out.
pub struct Book {
    style: Typography,
    format: PageFormat,
    parts: Vec<order::Section>,
    pages: Vec<typesetter::Page>,
    imprint: DocumentInfo,
    puzzles: Vec<Listing>,
    notes: Vec<Message>,
}

/// One puzzle of a book. Written as JSON Lines, these keep a book's puzzles out of later volumes.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Listing {
    /// Its number in the book, from 1.
    pub number: usize,
    /// Its page, from 1. That is both the printed number and the place in the file.
    pub page: usize,
    /// The page of its answer.
    pub answer_page: usize,
    /// Its kind.
    pub kind: &'static str,
    /// Its [`id`](crate::Puzzle::id).
    pub id: String,
    /// Its grade, if its kind has grades.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub grade: Option<Grade>,
    /// Its rating, if its kind has grades.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rating: Option<f64>,
    /// Its text form, on one line.
    pub puzzle: String,
}

impl Book {
    /// Makes or reads the puzzles, on the threads of the current `rayon` pool, and lays out the pages.
    ///
    /// The budget's time is for each puzzle. It hears of each that is ready, as [`Progress::Answered`](crate::Progress).
    pub fn new(plan: &Plan, budget: &Budget) -> Result<Self, Error> {
        let Some(spelling) = plan.spelling() else { return Self::made(plan, budget) };
        let mut book = Self::made(plan, budget).map_err(|error| error.worded(spelling))?;
        book.notes.retain_mut(|note| word(note, spelling));
        Ok(book)
    }

    fn made(plan: &Plan, budget: &Budget) -> Result<Self, Error> {
        plan.validate()?;
        let (style, format) = (Typography::of(plan)?, PageFormat::of(plan)?);
        let requester = requests::Requester::new(plan, &format, budget);
        let (chapters, mut notes) = gather::chapters(plan, &requester)?;
        let parts = order::parts(plan, chapters, &style.words);
        let lessons = if plan.plain { Vec::new() } else { lessons::all(plan, &parts, &requester)? };
        let (format, pages, contents) = pages::lay_out(plan, &parts, &lessons, &style, format)?;
        notes.extend(style.words.unused().into_iter().map(Message::from));
        let puzzles = listings(&parts, &contents);
        let imprint = DocumentInfo {
            title: plan.title_or(&style.words).replace('\n', " "),
            author: plan.author.clone(),
            bookmarks: contents.bookmarks(),
        };
        Ok(Self { style, format, parts, pages, imprint, puzzles, notes })
    }

    /// The puzzles, in order.
    pub fn puzzles(&self) -> &[Listing] {
        &self.puzzles
    }

    /// How many pages it has.
    pub fn page_count(&self) -> usize {
        self.pages.len()
    }

    /// What its maker should know, as sentences, such as which of their puzzles were left out as repeats.
    pub fn notes(&self) -> &[Message] {
        &self.notes
    }

    /// The book as a PDF file. Cancelling the budget stops the work.
    pub fn pdf(&self, budget: &Budget) -> Result<Vec<u8>, Error> {
        let printed = |page: &typesetter::Page| {
            if budget.is_cancelled() { Err(OutOfBudget.into()) } else { page.printed(&self.style) }
        };
        pdf(self.pages.iter().map(printed), &self.imprint)
    }

    /// The puzzle with this number, and then its answer, as files for a layout of the caller's own.
    ///
    /// They may be SVG, PNG at 300 dots to the inch, or PDF, and have the size that the puzzle has in the book.
    pub fn pictures(&self, number: usize, format: PictureFormat) -> Result<[Vec<u8>; 2], Error> {
        let mut entries =
            self.parts.iter().flat_map(|part| part.entries.iter().map(move |entry| (part, entry)));
        let (part, entry) = entries
            .find(|(_, entry)| entry.number == number)
            .ok_or_else(|| Code::BadOption.error(format!("the book has no puzzle {number}")))?;
        loose::files(entry, part.per_page, &self.style, &self.format, format)
    }
}

fn listings(parts: &[order::Section], contents: &Contents) -> Vec<Listing> {
    let listing = |entry: &Arc<entry::BookPuzzle>| Listing {
        number: entry.number,
        page: contents.puzzle_pages[entry.number - 1],
        answer_page: contents.answer_pages[entry.number - 1],
        kind: entry.kind.kind.name,
        id: entry.id.clone(),
        grade: entry.grade,
        rating: entry.rating,
        puzzle: entry.text.clone(),
    };
    parts.iter().flat_map(|part| &part.entries).map(listing).collect()
}
