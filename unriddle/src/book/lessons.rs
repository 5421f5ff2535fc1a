//! The rules of each kind in the book, with a worked example.

use std::sync::Arc;

use unriddle_core::geometry::point;
use unriddle_core::scene::Scene;
use unriddle_render::print::Face;

use super::Plan;
use super::contents::Heading;
use super::entry::{Clerk, Entry, view};
use super::format::Frame;
use super::hints::notation;
use super::order::Part;
use super::press::{CENTRE, LEFT, Press};
use super::style::Type;
use crate::{Error, Request, Verb, kinds};

const STEPS_SHOWN: usize = 3;

pub(super) struct Lesson {
    rules: String,
    example: Entry,
    /// How the example's rules differ, and how to read its steps.
    remarks: Vec<String>,
    steps: Vec<(Arc<Scene>, String)>,
}

impl Lesson {
    /// A small picture that stands for the kind.
    pub fn emblem(&self) -> Arc<Scene> {
        Arc::clone(&self.example.answer.scene)
    }
}

/// A lesson for each kind that the book has, in the order of the catalogue.
pub(super) fn all(plan: &Plan, parts: &[Part], clerk: &Clerk<'_>) -> Result<Vec<Lesson>, Error> {
    let mut lessons = Vec::new();
    for info in kinds() {
        let entries =
            parts.iter().flat_map(|part| &part.entries).filter(|entry| entry.kind.kind == info.kind);
        let entries: Vec<&Entry> = entries.map(Arc::as_ref).collect();
        if entries.is_empty() {
            continue;
        }
        let ask = |verb| clerk.ask(Request::new(verb), info.kind.example);
        let example = clerk.entry(ask(Verb::Read)?)?;
        if let Some(rules) = plan.rules.get(info.kind.name) {
            lessons.push(Lesson { rules: rules.clone(), example, remarks: Vec::new(), steps: Vec::new() });
            continue;
        }
        let explained = info.verbs.contains(&Verb::Explain).then(|| ask(Verb::Explain)).transpose()?;
        let explained = explained.map(|mut response| view(&mut response)).unwrap_or_default();
        let rules = rules_of(&entries);
        let own: Vec<&str> = sentences(&example.rules).filter(|sentence| !rules.contains(sentence)).collect();
        let panels = explained.panels.into_iter().take(STEPS_SHOWN);
        let steps: Vec<_> = panels.map(|panel| (Arc::new(panel.scene), panel.passage.text)).collect();
        let key = explained.legend.or(notation(steps.iter().map(|(_, text)| text.as_str())));
        let own = (!own.is_empty()).then(|| format!("This example is a small one. {}", own.join(" ")));
        lessons.push(Lesson {
            rules,
            remarks: own.into_iter().chain(key.map(str::to_owned)).collect(),
            example,
            steps,
        });
    }
    Ok(lessons)
}

fn sentences(text: &str) -> impl Iterator<Item = &str> {
    text.split_inclusive(". ").map(str::trim)
}

/// Rules differ with a puzzle's size. Each form gets its own sentences, and those that all share are given once.
fn rules_of(entries: &[&Entry]) -> String {
    let mut forms: Vec<(&str, Vec<&str>)> = Vec::new();
    for Entry { rules, caption, .. } in entries {
        match forms.iter_mut().find(|(known, _)| known == rules) {
            Some((_, captions)) if captions.contains(&caption.as_str()) => {}
            Some((_, captions)) => captions.push(caption),
            None => forms.push((rules, vec![caption])),
        }
    }
    let is_shared = |sentence: &&str| forms.iter().all(|(rules, _)| rules.contains(sentence));
    let mut paragraphs = Vec::new();
    for (rules, captions) in &forms {
        let own: Vec<&str> = sentences(rules).filter(|sentence| !is_shared(sentence)).collect();
        paragraphs
            .extend((!own.is_empty()).then(|| format!("{}: {}", captions.join(" and "), own.join(" "))));
    }
    paragraphs.push(sentences(forms[0].0).filter(is_shared).collect::<Vec<_>>().join(" "));
    paragraphs.join("\n")
}

pub(super) fn print(press: &mut Press<'_>, lessons: &[Lesson]) -> Result<Heading, Error> {
    let (words, text) = (&press.style.words, press.format.text);
    let title = words.say("How to Play");
    press.open(&title)?;
    let mut heading = Heading::new(&title, press.folio());
    let block = press.format.block(1).size;
    let side = f32::min(0.27 * block.x, 0.155 * block.y);
    for (index, lesson) in lessons.iter().enumerate() {
        if index > 0 {
            press.skip(2.0 * text);
            press.need(if lesson.steps.is_empty() { 1.3 * side + 10.0 * text } else { block.y })?;
        }
        let name = words.say(lesson.example.kind.kind.title);
        heading.within.push((name.clone(), press.folio()));
        press.paragraph(&name, Type(Face::Heading, 1.45 * text), LEFT)?;
        press.skip(0.2 * text);
        for paragraph in lesson.rules.lines() {
            press.paragraph(paragraph, Type(Face::Text, text), LEFT)?;
            press.skip(0.4 * text);
        }
        press.skip(0.6 * text);
        example(press, lesson, side)?;
    }
    heading.remark = heading.within.iter().map(|(name, _)| name.as_str()).collect::<Vec<_>>().join(", ");
    Ok(heading)
}

/// The example beside its answer, and then its first steps, each beside its picture.
fn example(press: &mut Press<'_>, lesson: &Lesson, side: f32) -> Result<(), Error> {
    let (style, text) = (press.style, press.format.text);
    let (label, small) = (Type(Face::Heading, press.format.small), Type(Face::Label, press.format.small));
    let size = point(0.4 * press.rest.size.x, if lesson.steps.is_empty() { 1.3 * side } else { side });
    press.need(size.y + 2.0 * label.leading())?;
    let mut height: f32 = 0.0;
    for (left, name, board) in
        [(0.08, "Example", &lesson.example.puzzle), (0.52, "Its answer", &lesson.example.answer)]
    {
        let frame = Frame { corner: press.rest.corner + point(left * press.rest.size.x, 0.0), size };
        let mut used =
            press.page().lines(&style.wrap(&style.words.say(name), label, size.x)?, label, frame, CENTRE)
                + 2.0;
        used +=
            press.picture(&board.scene, Frame { corner: frame.corner + point(0.0, used), size }) + 0.6 * text;
        used += press.page().lines(
            &style.wrap(&board.words, small, size.x)?,
            small,
            frame.inset(point(0.0, used)),
            CENTRE,
        );
        height = height.max(used);
    }
    press.skip(height + 0.5 * text);
    press.paragraph(&lesson.remarks.join(" "), Type(Face::Italic, small.1.max(0.9 * text)), LEFT)?;

    let kind = Type(Face::Text, small.1.max(0.92 * text));
    for (number, (scene, words)) in (1..).zip(&lesson.steps) {
        let width = side * (scene.columns as f32 / scene.rows as f32).clamp(1.0, 1.4);
        let indent = width + 1.4 * text;
        let lines = style.wrap(words, kind, press.rest.size.x - indent)?;
        press.skip(0.9 * text);
        // A step that would stand alone on another page is not worth that page.
        if number > 1
            && press.rest.size.y < side.max((lines.len() + 1) as f32 * kind.leading())
            && !press.format.is_large_print
        {
            break;
        }
        press.need(side.max((lines.len() + 1) as f32 * kind.leading()))?;
        let (page, bottom) = (press.folio(), press.rest.corner.y + side);
        press.picture(scene, Frame { corner: press.rest.corner, size: point(width, side) });
        let title = Type(Face::Heading, kind.1);
        press.flow(&[style.set(&style.words.fill("Step {}", number), title.0)?], title, indent, LEFT)?;
        press.flow(&lines, kind, indent, LEFT)?;
        press.skip(if press.folio() == page { (bottom - press.rest.corner.y).max(0.0) } else { 0.0 });
    }
    Ok(())
}
