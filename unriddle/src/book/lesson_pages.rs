//! The pages of rules and techniques.

use unriddle_core::wording::capitalised;
use unriddle_render::print::{Face, Line, SMALLEST_TYPE, is_ruled, numbering};
use unriddle_scene::geometry::{Point, point};
use unriddle_scene::{Ink, Shape};

use super::contents::Heading;
use super::entry::Figure;
use super::format::Area;
use super::hint::CELL_NOTATION;
use super::lessons::{Example, Lesson, Teaching};
use super::style::TextStyle;
use super::typesetter::{CENTRE, LEFT, RIGHT, Typesetter};
use crate::Error;

const PICTURE_KEY: &str = "Each picture reasons from its dotted cells.";
const DISC_KEY: &str =
    "A large black disc marks what is found, and a frame what rules out the other choices.";
const SYMBOLS_KEY: &str = "What is said of numbers here holds for the symbols.";
const NOTES_KEY: &str = "Small digits are candidates, which a cell may still take, and those struck through are ruled out. A cell sees the cells that may not hold the same number.";
/// The shortest line of text that may stand beside a picture, in ems.
const NARROWEST_COLUMN: f32 = 13.0;

pub(super) fn print(setter: &mut Typesetter<'_>, lessons: &[Lesson]) -> Result<Heading, Error> {
    let (words, text) = (&setter.style.words, setter.format.text);
    let title = words.say("How to Play");
    setter.open(&title)?;
    let mut heading = Heading::new(&title, setter.folio());
    let mut told = Vec::new();
    for (index, lesson) in lessons.iter().enumerate() {
        if index > 0 {
            setter.skip(2.0 * text);
            setter.need(0.55 * setter.format.block(1).size.y)?;
        }
        heading.within.push((lesson.title.clone(), setter.folio()));
        setter.paragraph(&lesson.title, TextStyle(Face::Heading, 1.45 * text), LEFT)?;
        setter.skip(0.2 * text);
        for paragraph in &lesson.rules {
            setter.paragraph(paragraph, TextStyle(Face::Text, text), LEFT)?;
            setter.skip(0.4 * text);
        }
        setter.skip(0.6 * text);
        example(setter, &lesson.example)?;
        techniques(setter, lesson, &mut told)?;
    }
    heading.remark =
        heading.within.iter().map(|(name, _)| name.replace(' ', "\u{a0}")).collect::<Vec<_>>().join(", ");
    Ok(heading)
}

/// The example beside its answer, or over it if they need the whole width.
fn example(
    setter: &mut Typesetter<'_>,
    Example { puzzle, answer, small_answer }: &Example,
) -> Result<(), Error> {
    let (block, text) = (setter.format.block(1).size, setter.format.text);
    let usual = point(0.44 * block.x, 0.3 * block.y);
    let cell = |figure: &Figure, room| {
        let most = if is_ruled(&figure.scene) { 2.6 * text } else { 4.0 * text };
        figure
            .largest_cell(room)
            .min(most)
            .max(figure.least_cell)
            .min(figure.largest_cell(point(block.x, 0.9 * block.y)))
    };
    let (first, gap) = (cell(puzzle, usual), 1.5 * text);
    let beside = point(block.x - gap - puzzle.size(first).x, usual.y);
    let answer = if answer.size(answer.least_cell).x <= beside.x { answer } else { small_answer };
    let second = cell(answer, point(beside.x.min(usual.x), usual.y));
    let (puzzle, answer) = (("Example", puzzle, first), ("Its answer", answer, second));
    if answer.1.size(second).x <= beside.x + 0.01 && beside.x > 7.0 * text {
        return row(setter, &[puzzle, answer]);
    }
    row(setter, &[puzzle])?;
    row(setter, &[(answer.0, answer.1, cell(answer.1, usual))])
}

/// Boards side by side, each under its name.
fn row(setter: &mut Typesetter<'_>, boards: &[(&str, &Figure, f32)]) -> Result<(), Error> {
    let (style, text, small) = (setter.style, setter.format.text, setter.format.small);
    let (label, aside) = (TextStyle(Face::Heading, small), TextStyle(Face::Label, small));
    let sizes = || boards.iter().map(|(_, figure, cell)| figure.size(*cell));
    let tallest = sizes().map(|size| size.y).fold(0.0, f32::max);
    setter.need(tallest + 2.0 * label.leading())?;
    let spare = setter.rest.size.x - sizes().map(|size| size.x).sum::<f32>();
    let gap = (spare / (boards.len() + 1) as f32).max(spare.min(1.5 * text));
    let mut corner = setter.rest.corner + point(0.5 * (spare - gap * (boards.len() - 1) as f32), 0.0);
    let mut height: f32 = 0.0;
    for (&(name, figure, cell), size) in boards.iter().zip(sizes()) {
        setter.write(&style.words.say(name), label, corner + point(0.5 * size.x, label.capital()), CENTRE)?;
        let top = label.leading() + 2.0;
        setter.board(&figure.scene, corner + point(0.0, top), cell);
        let under = Area { corner: corner + point(0.0, top + size.y + 0.6 * text), size };
        let words = setter.page().lines(&style.wrap(&figure.words, aside, size.x)?, aside, under, CENTRE);
        height = height.max(under.corner.y - corner.y + words);
        corner.x += size.x + gap;
    }
    setter.skip(height + 0.8 * text);
    Ok(())
}

/// `told` has the keys to the pictures that earlier lessons gave.
fn techniques(
    setter: &mut Typesetter<'_>,
    lesson: &Lesson,
    told: &mut Vec<&'static str>,
) -> Result<(), Error> {
    let (style, text, techniques) = (setter.style, setter.format.text, &lesson.techniques);
    let shapes = || techniques.iter().flat_map(|it| &it.picture).flat_map(|(figure, _)| &figure.scene.shapes);
    let has_notes = shapes().any(|shape| matches!(shape, Shape::Note(..)))
        || techniques.iter().any(|it| it.technique.idea.contains("candidate"));
    let keys = [
        shapes().next().map(|_| CELL_NOTATION),
        shapes().any(|shape| matches!(shape, Shape::Outline(_))).then_some(PICTURE_KEY),
        shapes().any(|shape| matches!(shape, Shape::Text(.., Ink::Found))).then_some(DISC_KEY),
        has_notes.then_some(NOTES_KEY),
        lesson.has_symbols.then_some(SYMBOLS_KEY),
    ];
    let keys: Vec<&str> = keys.into_iter().flatten().filter(|key| !told.contains(key)).collect();
    told.extend(&keys);
    let keys: Vec<String> = keys.into_iter().map(|key| style.words.say(key)).collect();
    let size = setter.format.small.max(0.92 * text);
    for (index, teaching) in techniques.iter().enumerate() {
        if index == 0 {
            let first =
                teaching.picture.as_ref().map_or(0.0, |(figure, _)| figure.size(cell(setter, figure)).y);
            setter.need(first + (6 + 2 * keys.len()) as f32 * text)?;
            setter.paragraph(&style.words.say("Techniques"), TextStyle(Face::Heading, 1.15 * text), LEFT)?;
            setter.paragraph(&keys.join(" "), TextStyle(Face::Italic, size), LEFT)?;
        }
        setter.skip(0.8 * text);
        technique(setter, teaching, size)?;
    }
    Ok(())
}

fn cell(setter: &Typesetter<'_>, step: &Figure) -> f32 {
    let block = setter.format.block(1).size;
    let usual = step.largest_cell(point(0.42 * block.x, 0.3 * block.y)).min(2.6 * setter.format.text);
    let large = (step.least_cell * setter.format.text / SMALLEST_TYPE)
        .min(step.largest_cell(point(0.9 * block.x, 0.62 * block.y)));
    usual.max(step.least_cell).max(if setter.format.is_large_print { large } else { 0.0 })
}

/// Its name and its idea, and then any picture with its sentence.
fn technique(setter: &mut Typesetter<'_>, teaching: &Teaching, size: f32) -> Result<(), Error> {
    let (style, width) = (setter.style, setter.rest.size.x);
    let (title, kind, aside) =
        (TextStyle(Face::Heading, size), TextStyle(Face::Text, size), TextStyle(Face::Italic, size));
    let (label, first_use) =
        (TextStyle(Face::Label, setter.format.small), style.words.fill("From puzzle {}", teaching.first_use));
    let beside_name = style.set(&first_use, label.0)?.width(label.1) + size;
    let name =
        style.wrap(&style.words.say(&capitalised(teaching.technique.name)), title, width - beside_name)?;
    let idea = style.wrap(&style.words.say(teaching.technique.idea), kind, width)?;
    let picture = teaching
        .picture
        .as_ref()
        .map(|(figure, sentence)| Illustration::new(setter, figure, sentence, aside));
    let picture = picture.transpose()?;
    setter.need(
        (name.len() + idea.len()) as f32 * kind.leading()
            + picture.as_ref().map_or(0.0, Illustration::height),
    )?;
    setter.write(&first_use, label, setter.rest.corner + point(width, title.capital()), RIGHT)?;
    setter.flow(&name, title, 0.0, LEFT)?;
    setter.flow(&idea, kind, 0.0, LEFT)?;
    picture.map_or(Ok(()), |picture| picture.print(setter))
}

/// A step's picture, with its sentence beside it or under it.
struct Illustration<'a> {
    figure: &'a Figure,
    cell: f32,
    /// From the corner of its place to that of the board, which has numbers around it.
    offset: Point,
    /// From the corner of its place to the sentence.
    words: Point,
    lines: Vec<Line>,
    kind: TextStyle,
}

impl<'a> Illustration<'a> {
    fn new(
        setter: &Typesetter<'_>,
        figure: &'a Figure,
        sentence: &str,
        kind: TextStyle,
    ) -> Result<Self, Error> {
        let (cell, width) = (cell(setter, figure), setter.rest.size.x);
        let mut offset = numbering(&figure.scene, cell).room * cell + point(0.0, 0.4 * kind.1);
        let end = offset + figure.size(cell);
        let mut words = point(end.x + 1.2 * kind.1, offset.y);
        if sentence.is_empty() || width - words.x < NARROWEST_COLUMN * kind.1 {
            (offset.x, words) = (offset.x + 0.5 * (width - end.x), point(0.0, end.y + 0.8 * kind.1));
        }
        Ok(Self {
            figure,
            cell,
            offset,
            words,
            lines: setter.style.wrap(sentence, kind, width - words.x)?,
            kind,
        })
    }

    fn height(&self) -> f32 {
        let board = self.offset.y + self.figure.size(self.cell).y + 0.6 * self.kind.1;
        board.max(self.words.y + self.lines.len() as f32 * self.kind.leading())
    }

    fn print(&self, setter: &mut Typesetter<'_>) -> Result<(), Error> {
        setter.need(self.offset.y + self.figure.size(self.cell).y)?;
        let (page, bottom) = (setter.folio(), setter.rest.corner.y + self.height());
        setter.board(&self.figure.scene, setter.rest.corner + self.offset, self.cell);
        setter.skip(self.words.y);
        setter.flow(&self.lines, self.kind, self.words.x, LEFT)?;
        setter.skip(if setter.folio() == page { (bottom - setter.rest.corner.y).max(0.0) } else { 0.0 });
        Ok(())
    }
}
