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
mod artwork;
mod captions;
mod contents;
mod cover;
mod entry;
mod format;
mod free_pages;
mod front;
mod gather;
mod hint;
mod hint_pages;
mod kdp;
mod language;
mod length;
mod lesson_pages;
mod lessons;
mod loose;
mod mazes;
mod order;
mod pages;
mod paper;
mod plan;
mod requests;
mod rules;
mod slots;
mod spares;
mod style;
mod symbols;
mod typesetter;
mod words;

use std::sync::Arc;

use contents::Contents;
use entry::BookPuzzle;
use format::PageFormat;
use paper::Paper;
pub use plan::{Batch, Chapter, FreePage, Plan};
use rayon::prelude::*;
use serde::Serialize;
use style::Typography;
use unriddle_core::wording::counted;
use unriddle_core::{Code, message, option, option_with};
use unriddle_render::print::{DocumentInfo, pdf};

use crate::view::word;
use crate::{Budget, Error, Grade, Message, OutOfBudget, PictureFormat};

/// A book whose puzzles are made and whose pages are laid out.
pub struct Book {
    style: Typography,
    format: PageFormat,
    parts: Vec<order::Section>,
    pages: Vec<typesetter::Page>,
    cover: typesetter::Page,
    /// KDP refuses a file that has this.
    imprint: Option<DocumentInfo>,
    puzzles: Vec<Listing>,
    notes: Vec<Message>,
    meets_kdp_rules: bool,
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
        let (paper, is_for_kdp, design) =
            (Paper::of(plan)?, kdp::is_the_printer(plan)?, cover::Design::of(plan)?);
        let own_pages = free_pages::all(plan, &format, paper, &style.words)?;
        let requester = requests::Requester::new(plan, &format, &style.words, budget)?;
        let (chapters, mut notes) = gather::chapters(plan, &requester)?;
        let parts = order::parts(plan, chapters, &style.words);
        let entries: Vec<&BookPuzzle> =
            parts.iter().flat_map(|part| &part.entries).map(Arc::as_ref).collect();
        let lessons =
            if plan.plain { Vec::new() } else { lessons::all(plan, &entries, &format, &requester)? };
        let (entries, lessons) = (&entries[..], &lessons[..]);

        let fewest_pages = if is_for_kdp { kdp::FEWEST_PAGES } else { 0 };
        let matter =
            pages::Matter { plan, parts: &parts, entries, lessons, own_pages: &own_pages, fewest_pages };
        let (format, pages, contents) = pages::lay_out(&matter, &style, format)?;
        let (trim, spine) = (format.trim, paper.spine(pages.len()));
        let cover = design.cover(&cover::Facts { plan, entries, lessons, trim, spine }, &style)?;

        let mut breaches = Vec::new();
        if is_for_kdp {
            let measures: Vec<_> =
                pages.par_iter().map(|page| Ok(page.printed(&style)?.measures())).collect();
            breaches = kdp::breaches(&measures.into_iter().collect::<Result<Vec<_>, Error>>()?, trim, paper);
            breaches.extend(kdp::cover_breaches(&cover.page.printed(&style)?.measures()));
        }
        let meets_kdp_rules = is_for_kdp && breaches.is_empty();
        notes.extend(remarks(plan, entries, &contents));
        notes.extend(style.words.notes().into_iter().chain(breaches).chain(cover.notes).map(Message::from));
        let imprint = (!is_for_kdp).then(|| DocumentInfo {
            title: plan.title_or(&style.words).replace('\n', " "),
            author: plan.author.clone(),
            bookmarks: contents.bookmarks(),
        });
        let puzzles = listings(entries, &contents);
        Ok(Self { style, format, parts, pages, cover: cover.page, imprint, puzzles, notes, meets_kdp_rules })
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
        pdf(self.pages.iter().map(printed), self.imprint.as_ref())
    }

    /// Its cover as a PDF file of one page: the back, the spine and the front, with bleed.
    pub fn cover(&self) -> Result<Vec<u8>, Error> {
        pdf([self.cover.printed(&self.style)], None)
    }

    /// Whether both files were checked against Amazon KDP's rules, and break none. The notes name any that they break.
    pub fn meets_kdp_rules(&self) -> bool {
        self.meets_kdp_rules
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

/// What the book does that its maker may not expect.
fn remarks(plan: &Plan, entries: &[&BookPuzzle], contents: &Contents) -> Vec<Message> {
    let mut remarks = Vec::new();
    if contents.pages_for_notes > 0 {
        let (added, fewest) = (counted(contents.pages_for_notes, "page"), kdp::FEWEST_PAGES);
        let advice =
            message!(" For a book without them, give ", option_with("printer", "any"), ".").advisory();
        remarks.push(message!("KDP needs {fewest} pages, so the book ends with {added} for notes.", advice));
    }
    let with_digits = entries.iter().filter(|entry| entry.symbols.is_none()).count();
    if plan.symbols.is_some() && with_digits > 0 {
        let (count, all) = (with_digits, entries.len());
        remarks.push(message!(
            option("symbols"),
            " leaves {count} of the {all} puzzles as they are. It is for a Sudoku without cages, and needs a symbol for each of its digits."
        ));
    }
    remarks
}

fn listings(entries: &[&BookPuzzle], contents: &Contents) -> Vec<Listing> {
    let listing = |entry: &&BookPuzzle| Listing {
        number: entry.number,
        page: contents.puzzle_pages[entry.number - 1],
        answer_page: contents.answer_pages[entry.number - 1],
        kind: entry.kind.kind.name,
        id: entry.id.clone(),
        grade: entry.grade,
        rating: entry.rating,
        puzzle: entry.text.clone(),
    };
    entries.iter().map(listing).collect()
}
