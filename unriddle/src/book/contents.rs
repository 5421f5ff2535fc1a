//! Where everything came to lie in one laying out of the pages.

use unriddle_render::print::Bookmark;

/// An entry of the table of contents. Pages count from 1.
#[derive(Clone, PartialEq)]
pub(super) struct Heading {
    pub title: String,
    pub page: usize,
    /// A few words after the title.
    pub remark: String,
    /// Titles and pages that only the bookmarks show.
    pub within: Vec<(String, usize)>,
}

#[derive(Clone, Default, PartialEq)]
pub(super) struct Contents {
    /// The page of the table itself, if there is one.
    pub table: Option<Heading>,
    pub headings: Vec<Heading>,
    /// In the order of the puzzles' numbers.
    pub puzzle_pages: Vec<usize>,
    pub answer_pages: Vec<usize>,
    pub pages_for_notes: usize,
}

impl Heading {
    pub fn new(title: &str, page: usize) -> Self {
        Self { title: title.replace('\n', " "), page, remark: String::new(), within: Vec::new() }
    }
}

impl Contents {
    pub fn bookmarks(&self) -> Vec<Bookmark> {
        let bookmark =
            |title: &str, page: usize, within| Bookmark { title: title.to_owned(), page: page - 1, within };
        let with_children = |heading: &Heading| {
            let within = heading.within.iter().map(|(title, page)| bookmark(title, *page, Vec::new()));
            bookmark(&heading.title, heading.page, within.collect())
        };
        self.table.iter().chain(&self.headings).map(with_children).collect()
    }
}
