//! The flags for a book's text, pages and cover, which override its plan.

use std::path::PathBuf;

use unriddle::Error;
use unriddle::book::Plan;

use crate::input::Input;

#[derive(clap::Args)]
pub struct Look {
    #[command(flatten)]
    text: Text,
    #[command(flatten)]
    pages: Pages,
    #[command(flatten)]
    cover: Cover,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Text (these override a plan)")]
struct Text {
    /// The book's title
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    /// A line under the title
    #[arg(long, value_name = "TEXT")]
    subtitle: Option<String>,
    /// For the title page, the copyright notice and the cover
    #[arg(long, value_name = "NAME")]
    author: Option<String>,
    /// A few lines on a page before the contents
    #[arg(long, value_name = "TEXT")]
    dedication: Option<String>,
    /// Text for a page at the back
    #[arg(long, value_name = "TEXT")]
    about_author: Option<String>,
    /// The language of the rules and of the book's own words (default: en)
    #[arg(long, value_name = "en|de|fr|es|pt|it")]
    language: Option<String>,
    /// Add a hint for the hardest step of each puzzle
    #[arg(long)]
    hints: bool,
    /// Leave out the title, the contents, the rules and the openings of chapters, as for a handout
    #[arg(long)]
    plain: bool,
    /// Keep the puzzles in the order given, rather than rising in difficulty
    #[arg(long)]
    keep_order: bool,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Pages (these override a plan)")]
struct Pages {
    /// letter (the default), a4, a5, or a size such as 6x9 in inches or 170x240mm
    #[arg(long, value_name = "SIZE")]
    trim: Option<String>,
    /// kdp meets and checks Amazon KDP's rules, and is the default unless --plain. any keeps bookmarks, and adds no pages
    #[arg(long, value_name = "kdp|any")]
    printer: Option<String>,
    /// Puzzles to a page (default: 2, where they have room enough)
    #[arg(long, value_name = "1|2|4|6")]
    per_page: Option<usize>,
    /// Answers to a page (default: as many as can be read easily)
    #[arg(long, value_name = "1|2|4|6|9|12")]
    answers_per_page: Option<usize>,
    /// Type of 16 points, and large bold digits
    #[arg(long)]
    large_print: bool,
    /// For children's Sudokus: shapes, letters, or your own symbol for each digit
    #[arg(long, value_name = "SYMBOLS")]
    symbols: Option<String>,
    /// Print only the number over each puzzle
    #[arg(long)]
    no_captions: bool,
    /// The outer, top and bottom margins, such as 0.5in or 12mm
    #[arg(long, value_name = "LENGTH")]
    margin: Option<String>,
    /// The margin at the binding (default: it grows with the number of pages)
    #[arg(long, value_name = "LENGTH")]
    inner_margin: Option<String>,
    /// The width of the lines between cells (default: 0.75 or more)
    #[arg(long, value_name = "POINTS")]
    thin_line: Option<f32>,
    /// The width of borders and walls (default: by the size of the cells)
    #[arg(long, value_name = "POINTS")]
    heavy_line: Option<f32>,
    /// A TrueType or OpenType font for the text, as other scripts than Latin, Greek and Cyrillic need
    #[arg(long, value_name = "FILE")]
    font: Option<PathBuf>,
    /// A TrueType or OpenType font for the digits on the boards
    #[arg(long, value_name = "FILE")]
    digit_font: Option<PathBuf>,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Cover, for --cover (these override a plan)")]
struct Cover {
    /// The paper, which decides the width of the spine (default: white)
    #[arg(long, value_name = "white|cream|colour")]
    paper: Option<String>,
    /// navy (the default), blue, teal, green, red, purple, orange, yellow, black, or such as #1d4e89
    #[arg(long, value_name = "COLOUR", alias = "cover-color")]
    cover_colour: Option<String>,
    /// Text for the back
    #[arg(long, value_name = "TEXT")]
    cover_text: Option<String>,
    /// Your picture, in place of the puzzles on the front
    #[arg(long, value_name = "FILE")]
    cover_picture: Option<PathBuf>,
    /// What that picture is: a panel under the title (the default), the finished front, or the whole cover
    #[arg(long, value_name = "panel|front|whole")]
    cover_art: Option<String>,
}

impl Look {
    /// A file that a flag replaces need not exist.
    pub fn forget_replaced_files(&self, plan: &mut Plan) {
        plan.font.take_if(|_| self.pages.font.is_some());
        plan.digit_font.take_if(|_| self.pages.digit_font.is_some());
        plan.cover_picture.take_if(|_| self.cover.cover_picture.is_some());
    }

    /// The files that it reads are added to `inputs`.
    pub fn apply(self, plan: &mut Plan, inputs: &mut Vec<Input>) -> Result<(), Error> {
        let Self { text, pages, cover } = self;
        for (key, flag) in [
            (&mut plan.title, text.title),
            (&mut plan.subtitle, text.subtitle),
            (&mut plan.author, text.author),
            (&mut plan.dedication, text.dedication),
            (&mut plan.about_author, text.about_author),
            (&mut plan.language, text.language),
            (&mut plan.trim, pages.trim),
            (&mut plan.printer, pages.printer),
            (&mut plan.symbols, pages.symbols),
            (&mut plan.margin, pages.margin),
            (&mut plan.inner_margin, pages.inner_margin),
            (&mut plan.paper, cover.paper),
            (&mut plan.cover_colour, cover.cover_colour),
            (&mut plan.cover_text, cover.cover_text),
            (&mut plan.cover_art, cover.cover_art),
        ] {
            *key = flag.or(key.take());
        }
        plan.per_page = pages.per_page.or(plan.per_page);
        plan.answers_per_page = pages.answers_per_page.or(plan.answers_per_page);
        plan.thin_line = pages.thin_line.or(plan.thin_line);
        plan.heavy_line = pages.heavy_line.or(plan.heavy_line);
        plan.captions = pages.no_captions.then_some(false).or(plan.captions);
        plan.large_print |= pages.large_print;
        plan.hints |= text.hints;
        plan.plain |= text.plain;
        plan.keep_order |= text.keep_order;
        for (key, flag, what) in [
            (&mut plan.font, pages.font, "the font"),
            (&mut plan.digit_font, pages.digit_font, "the font"),
            (&mut plan.cover_picture, cover.cover_picture, "the cover's picture"),
        ] {
            let Some(path) = flag else { continue };
            let (name, file) = (path.display().to_string(), Input::File(path));
            plan.files.insert(name.clone(), file.whole(what)?);
            *key = Some(name);
            inputs.push(file);
        }
        Ok(())
    }
}
