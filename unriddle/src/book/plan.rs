//! What a book is to hold, and how it is to look.

use std::collections::{BTreeMap, BTreeSet};
use std::str::FromStr;

use serde::Deserialize;
use serde_json::Value;
use unriddle_core::wording::{list, quoted};
use unriddle_core::{Code, OptionSpelling};

use super::length;
use super::words::Words;
use crate::{Error, varieties};

/// More than any binding holds.
pub(super) const MOST_PUZZLES: usize = 10_000;
const LINE_WIDTHS: std::ops::RangeInclusive<f32> = 0.1..=6.0;
const TO_A_PAGE: [usize; 4] = [1, 2, 4, 6];
pub(super) const ANSWERS_TO_A_PAGE: [usize; 6] = [1, 2, 4, 6, 9, 12];

/// A book's plan. In TOML, its keys have hyphens for underscores.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
#[non_exhaustive]
pub struct Plan {
    /// The title. Without one, it is "Puzzles".
    pub title: Option<String>,
    /// A line under the title.
    pub subtitle: Option<String>,
    /// The author.
    pub author: Option<String>,
    /// The publisher.
    pub publisher: Option<String>,
    /// The year in the copyright notice.
    pub year: Option<u16>,
    /// The ISBN, for the copyright page.
    pub isbn: Option<String>,
    /// Text for the copyright page, in place of the usual notice.
    pub copyright: Option<String>,
    /// The size of a page: `letter` (the default), `a4`, `a5`, or one such as `6x9` in inches or `170x240mm`.
    pub trim: Option<String>,
    /// `white` (the default), `cream` or `colour`. It decides the width of the spine, and whether pictures are grey.
    pub paper: Option<String>,
    /// Whose rules the files are to meet: `kdp`, which is the default unless the book is plain, or `any`.
    pub printer: Option<String>,
    /// The outer, top and bottom margins, such as `0.5` in inches or `12mm`.
    #[serde(deserialize_with = "length::number_or_text")]
    pub margin: Option<String>,
    /// The margin at the binding, likewise. Without it, that grows with the number of pages.
    #[serde(deserialize_with = "length::number_or_text")]
    pub inner_margin: Option<String>,
    /// The width of the lines between cells, in points.
    pub thin_line: Option<f32>,
    /// The width of borders and walls, in points.
    pub heavy_line: Option<f32>,
    /// Whether each puzzle has its name, its grade and the page of its answer beside its number. It does by default.
    pub captions: Option<bool>,
    /// What stands for 1, 2, 3 and so on where no arithmetic is done: `shapes`, `letters`, or the symbols themselves.
    pub symbols: Option<String>,
    /// The language of the book's own words: `en` (the default), `de`, `fr`, `es`, `pt` or `it`.
    pub language: Option<String>,
    /// A few lines on a page of their own, before the contents.
    pub dedication: Option<String>,
    /// Text for a page at the back.
    pub about_author: Option<String>,
    /// Pages of the author's own. In TOML, each is a `[[page]]`.
    #[serde(rename = "page")]
    pub pages: Vec<FreePage>,
    /// The name in [`Plan::files`] of a picture for the cover.
    pub cover_picture: Option<String>,
    /// What that picture is: a `panel` under the title (the default), the finished `front`, or the `whole` cover.
    pub cover_art: Option<String>,
    /// The cover's colour, by its name or as `#1d4e89`.
    #[serde(alias = "cover-color")]
    pub cover_colour: Option<String>,
    /// Text for the back cover.
    pub cover_text: Option<String>,
    /// 1, 2, 4 or 6 puzzles to a page. Without it, 2 wherever they have room enough to be solved in.
    pub per_page: Option<usize>,
    /// 1, 2, 4, 6, 9 or 12 answers to a page. Without it, as many as can be read easily.
    pub answers_per_page: Option<usize>,
    /// Type of 16 points, and large bold digits.
    pub large_print: bool,
    /// Add a hint for the hardest step of each puzzle, before the answers.
    pub hints: bool,
    /// Only the puzzles, their hints and their answers, as for a handout.
    pub plain: bool,
    /// Keep each chapter's puzzles in the order given, rather than rising in difficulty.
    pub keep_order: bool,
    /// The name in [`Plan::files`] of a TrueType or OpenType font for all text.
    pub font: Option<String>,
    /// The same for the digits on the boards.
    pub digit_font: Option<String>,
    /// The seed of the puzzles that are made. Without one, it is 0.
    pub seed: Option<u64>,
    /// The names in [`Plan::files`] of files whose puzzles are kept out.
    pub exclude: Vec<String>,
    /// The ids of other puzzles to keep out.
    pub exclude_ids: BTreeSet<String>,
    /// What to print in place of the book's own words, such as "Contents" or "Easy".
    pub words: BTreeMap<String, String>,
    /// What to print in place of a kind's rules, by the name of the kind.
    pub rules: BTreeMap<String, String>,
    /// The chapters. In TOML, each is a `[[chapter]]`.
    #[serde(rename = "chapter")]
    pub chapters: Vec<Chapter>,
    /// The bytes of each file that the plan names. [`Plan::file_names`] lists them.
    #[serde(skip)]
    pub files: BTreeMap<String, Vec<u8>>,
    /// Whether it was read from text, so that its author knows it by its keys and entries, and not by a front end's options.
    #[serde(skip)]
    is_written: bool,
}

/// A chapter, whose puzzles are mixed and rise in difficulty.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
#[non_exhaustive]
pub struct Chapter {
    /// Its title. Without one, each grade is a chapter, unless the book is plain or keeps its order.
    pub title: Option<String>,
    /// A few words for its opening page.
    pub text: Option<String>,
    /// As [`Plan::per_page`], for this chapter alone.
    pub per_page: Option<usize>,
    /// Its puzzles.
    pub puzzles: Vec<Batch>,
}

/// A page of text, a picture or both. Long text runs on to further pages.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct FreePage {
    /// Its heading, which the contents list.
    pub title: Option<String>,
    /// The name in [`Plan::files`] of a picture, which stands over the text.
    pub picture: Option<String>,
    /// Its text. Line breaks are kept.
    pub text: Option<String>,
    /// `front` (the default), which is before the rules, or `back`, which is after the answers.
    pub place: Option<String>,
}

/// Some puzzles that are made alike, or that come from one file.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Batch {
    /// The kind to make, or that of the puzzles in a file that does not tell.
    pub kind: Option<String>,
    /// The name in [`Plan::files`] of a text or a picture that has the puzzles.
    pub file: Option<String>,
    /// How many to make, or to take from the start of the file.
    pub count: Option<usize>,
    /// The kind's own options, as in a [`Request`](crate::Request). In TOML they stand beside the other keys.
    #[serde(flatten)]
    pub options: BTreeMap<String, Value>,
}

impl FromStr for Plan {
    type Err = Error;

    /// Reads TOML.
    fn from_str(text: &str) -> Result<Self, Error> {
        let text = &unriddle_text::settings(text);
        let plan = toml::from_str(text).map_err(|cause| {
            let line =
                cause.span().map(|span| text.bytes().take(span.start).filter(|&byte| byte == b'\n').count());
            let place = line.map(|line| format!("line {}: ", line + 1)).unwrap_or_default();
            Code::BadConfig.error(format!("{place}{}", cause.message()))
        })?;
        Ok(Self { is_written: true, ..plan })
    }
}

impl Plan {
    /// The names of the files that must be put into [`Plan::files`].
    pub fn file_names(&self) -> BTreeSet<String> {
        let puzzles = self.batches().filter_map(|batch| batch.file.as_ref());
        let pictures = self.pages.iter().flat_map(|page| &page.picture).chain(&self.cover_picture);
        puzzles
            .chain(pictures)
            .chain(&self.font)
            .chain(&self.digit_font)
            .chain(&self.exclude)
            .cloned()
            .collect()
    }

    /// How many puzzles the book will have, unless that depends on a file.
    pub fn puzzle_count(&self) -> Option<usize> {
        self.batches().try_fold(0usize, |sum, batch| Some(sum.saturating_add(batch.count?)))
    }

    pub(super) fn batches(&self) -> impl Iterator<Item = &Batch> {
        self.chapters.iter().flat_map(|chapter| &chapter.puzzles)
    }

    pub(super) fn file(&self, name: &str) -> Result<&[u8], Error> {
        let file = self.files.get(name).map(Vec::as_slice);
        file.ok_or_else(|| {
            Code::Missing.error(format!("the plan names {}, which has not been given", quoted(name)))
        })
    }

    pub(super) fn title_or(&self, words: &Words) -> String {
        self.title.clone().unwrap_or_else(|| words.say("Puzzles"))
    }

    pub(super) fn validate(&self) -> Result<(), Error> {
        if self.chapters.is_empty() {
            return Err(Code::BadConfig
                .error("the plan has no chapters")
                .with_advice("add a [[chapter]] with puzzles"));
        }
        one_of("per-page", self.per_page, &TO_A_PAGE)?;
        one_of("answers-per-page", self.answers_per_page, &ANSWERS_TO_A_PAGE)?;
        for (key, width) in [("thin-line", self.thin_line), ("heavy-line", self.heavy_line)] {
            if let Some(width) = width.filter(|width| !LINE_WIDTHS.contains(width)) {
                let (least, most) = LINE_WIDTHS.into_inner();
                return Err(
                    Code::BadConfig.error(format!("{key} is {width}, and must be {least} to {most} points"))
                );
            }
        }
        if self.thin_line.zip(self.heavy_line).is_some_and(|(thin, heavy)| thin >= heavy) {
            return Err(
                Code::BadConfig.error("heavy-line must be wider than thin-line, or borders would not show")
            );
        }
        for (index, chapter) in self.chapters.iter().enumerate() {
            chapter.validate().map_err(|error| self.locate(error, index, None))?;
            for (entry, batch) in chapter.puzzles.iter().enumerate() {
                batch.validate().map_err(|error| self.locate(error, index, Some(entry)))?;
            }
        }
        let names = || varieties().iter().map(|variety| variety.name);
        if let Some(name) = self.rules.keys().find(|name| !names().any(|known| known == *name)) {
            return Err(Code::BadConfig.error(format!(
                "[rules] has {}: use {}",
                quoted(name),
                list(names(), "or")
            )));
        }
        refuse_too_many(self.batches().filter_map(|batch| batch.count).fold(0, usize::saturating_add))
    }

    /// Says which chapter an error is in, if there are several, and which entry of a written plan.
    pub(super) fn locate(&self, error: Error, chapter: usize, entry: Option<usize>) -> Error {
        match entry.filter(|_| self.is_written) {
            Some(entry) => error.within(format!("entry {} of chapter {}", entry + 1, chapter + 1)),
            None if self.chapters.len() > 1 => error.within(format!("chapter {}", chapter + 1)),
            None => error,
        }
    }

    /// How options are written in the plan, if it was written. A plan cannot correct what is read from a picture.
    pub(super) fn spelling(&self) -> Option<OptionSpelling<'static>> {
        self.is_written.then_some(&|name, value| match value {
            _ if name == "set" => None,
            Some(number) if number.parse::<u64>().is_ok() => Some(format!("`{name} = {number}`")),
            Some(word) => Some(format!("`{name} = \"{word}\"`")),
            None => Some(format!("`{name}`")),
        })
    }
}

impl Chapter {
    fn validate(&self) -> Result<(), Error> {
        one_of("per-page", self.per_page, &TO_A_PAGE)?;
        if self.puzzles.is_empty() { Err(Code::BadConfig.error("there are no puzzles")) } else { Ok(()) }
    }
}

impl Batch {
    fn validate(&self) -> Result<(), Error> {
        Err(Code::BadConfig.error(match (&self.kind, &self.file, self.count) {
            (None, None, _) => "puzzles need a kind or a file",
            (_, None, None) => "puzzles that are to be made need a count",
            (_, _, Some(0)) => "a count must be at least 1",
            _ => return Ok(()),
        }))
    }
}

fn one_of(key: &str, value: Option<usize>, choices: &[usize]) -> Result<(), Error> {
    match value.filter(|value| !choices.contains(value)) {
        Some(value) => {
            Err(Code::BadConfig.error(format!("{key} is {value}, and must be {}", list(choices, "or"))))
        }
        None => Ok(()),
    }
}

/// What the word that is given for a key stands for.
pub(super) fn chosen<T: Copy>(
    key: &str,
    given: Option<&str>,
    choices: &[(&str, T)],
) -> Result<Option<T>, Error> {
    let Some(given) = given else { return Ok(None) };
    let word = given.trim().to_lowercase().replace("color", "colour");
    match choices.iter().find(|(name, _)| *name == word) {
        Some(&(_, choice)) => Ok(Some(choice)),
        None => {
            let names = list(choices.iter().map(|(name, _)| name), "or");
            Err(Code::BadConfig.error(format!("{key} is {}, and must be {names}", quoted(given))))
        }
    }
}

pub(super) fn refuse_too_many(count: usize) -> Result<(), Error> {
    if count > MOST_PUZZLES {
        return Err(Code::Limit
            .error(format!("a book holds at most {MOST_PUZZLES} puzzles"))
            .with_advice("give a smaller count"));
    }
    Ok(())
}
