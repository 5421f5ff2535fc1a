//! Corrections to clues, in words: the user's, and those that the rules make.

use unriddle_core::wording::{list, quoted};
use unriddle_core::{Cell, Error, Extent, Message, Place, message, option_with};
use unriddle_grid::{BoardKind, Clue, ClueKind, Line, Sums};

use super::{Choice, Clues, Seen, cages, runs, signs};
use crate::Fix;
use crate::fix::Part;
use crate::layout::Between;

impl Clues {
    /// Makes what the user says of a clue its only option.
    pub(crate) fn correct(&mut self, fix: &Fix, kind: &BoardKind, extent: Extent) -> Result<(), Error> {
        let Some((part, text)) = &fix.clue else { return Ok(()) };
        if *part == Part::Region {
            return self.move_cell(fix, text, extent);
        }
        let parts: Vec<Part> = self
            .choices
            .iter()
            .filter_map(|it| it.site)
            .filter(|site| site.0 == fix.place)
            .map(|site| site.1)
            .collect();
        let missing = || {
            let known = list(parts.iter().map(|part| format!(":{}", part.name())), "or");
            let others = if parts.is_empty() { String::new() } else { format!(", but it takes {known}") };
            fix.refusal(format!("as read, this puzzle has no such clue at {}{others}", fix.place))
        };
        let choice =
            self.choices.iter_mut().find(|it| it.site == Some((fix.place, *part))).ok_or_else(missing)?;
        let cell = Cell::new(fix.place.row.max(0) as usize, fix.place.column.max(0) as usize);
        let cells = [
            cell,
            Cell::new(
                cell.row + usize::from(*part == Part::Below),
                cell.column + usize::from(*part == Part::Right),
            ),
        ];
        let (seen, wanted) = match (part, text.as_str()) {
            (Part::Runs, _) => {
                let line = Line::all(extent).find(|line| line.head() == fix.place).ok_or_else(missing)?;
                (
                    runs::lengths(text).map(|lengths| Seen::Clue(Clue::Runs(line, lengths))),
                    "lengths such as 2.1",
                )
            }
            (Part::Right | Part::Below, _) if matches!(choice.options[0].0, Seen::Line(..)) => {
                let odds = [".", "|"].iter().position(|sign| sign == text);
                (odds.map(|odds| Seen::Line(cells, odds as f32)), "| for a cage's border")
            }
            (_, ".") => (Some(Seen::Nothing), ""),
            (Part::Label, _) => {
                (cages::label(text).map(|label| cages::labelled(cell, label)), "a label such as 23 or 12x")
            }
            (Part::Block, _) => {
                (sums(text).map(|sums| Seen::Clue(Clue::Block(cell, sums))), r"# or sums such as 17\23")
            }
            _ => {
                let (known, wanted) = match kind.has(ClueKind::Less) {
                    true => ([("<^∧", Between::Less), (">vV∨", Between::Greater)], "< or >"),
                    false => ([("=", Between::Same), ("xX×", Between::Differ)], "= or x"),
                };
                let sign =
                    known.into_iter().find(|(signs, _)| signs.chars().any(|sign| sign.to_string() == *text));
                (sign.map(|(_, sign)| signs::clue(cells, sign)), wanted)
            }
        };
        let seen =
            seen.ok_or_else(|| fix.refusal(format!("{} is not {wanted}, or . for none", quoted(text))))?;
        *choice = Choice::new(choice.site, [(seen, 1.0)]);
        Ok(())
    }

    fn move_cell(&mut self, fix: &Fix, text: &str, extent: Extent) -> Result<(), Error> {
        let (cell, last) =
            (fix.place.cell(extent).ok_or_else(|| fix.outside(extent))?, b'A' + extent.rows as u8 - 1);
        let letter = (b'A'..=last).find(|&letter| text.as_bytes().eq_ignore_ascii_case(&[letter]));
        let letter = letter.ok_or_else(|| {
            fix.refusal(format!("{} is not a region from A to {}", quoted(text), char::from(last)))
        })?;
        let has_regions = |choice: &&mut Choice| matches!(choice.options[0].0, Seen::Clue(Clue::Regions(_)));
        let choice = self
            .choices
            .iter_mut()
            .find(has_regions)
            .ok_or_else(|| fix.refusal("as read, this puzzle has no regions"))?;
        choice.options.retain_mut(|(seen, _)| {
            let Seen::Clue(Clue::Regions(regions)) = seen else { return false };
            regions[cell] = letter;
            true
        });
        Ok(())
    }
}

/// `#`, or the sums down and across with a backslash between them. Either may be left out.
fn sums(text: &str) -> Option<Sums> {
    let (down, across) = if text == "#" { ("", "") } else { text.split_once('\\')? };
    let sum = |text: &str| if text.is_empty() { Some(None) } else { text.parse().ok().map(Some) };
    Some(Sums { down: sum(down)?, across: sum(across)? })
}

/// Says that the rules took a site for something other than it looked like.
pub(super) fn settled(site: Option<(Place, Part)>, seen: &Seen, taken: &Seen) -> Option<String> {
    let Some((place, part)) = site else {
        let houses = match taken {
            Seen::Clue(Clue::Diagonals) => "the two long diagonals",
            Seen::Clue(Clue::Windows) => "the four windows of a windoku",
            Seen::Clue(Clue::Distinct) => {
                return Some("It has one solution only if no two rows and no two columns are alike, so that is taken as a rule.".to_owned());
            }
            _ => return None,
        };
        return Some(format!(
            "It has one solution only if {houses} hold each number once too, so that is taken as a rule."
        ));
    };
    let [seen, taken] = [seen, taken].map(in_words);
    Some(format!("Settled by the rules: {} looked like {seen}, but is read as {taken}.", named(place, part)))
}

/// Says which clues are unclear and what they are read as, and how to correct the first.
pub(super) fn unclear(clues: &[(Place, Part, &Seen)]) -> Option<Message> {
    const MOST_NAMED: usize = 5;
    let &(place, part, seen) = clues.first()?;
    let each = clues
        .iter()
        .take(MOST_NAMED)
        .map(|&(place, part, seen)| format!("{} as {}", named(place, part), in_words(seen)));
    let more = (clues.len() > MOST_NAMED).then(|| format!("{} more", clues.len() - MOST_NAMED));
    let example = match (part, seen) {
        (Part::Label, _) => "12",
        (Part::Block, _) => r"17\23",
        (Part::Runs, _) => "2.1",
        (_, Seen::Line(..)) => "|",
        (_, Seen::Clue(Clue::Less(..))) => "<",
        (_, Seen::Clue(_)) => "x",
        _ => ".",
    };
    let advice = message!(
        " Correct such a clue as in ",
        option_with("set", format!("'{place}={example}:{}'", part.name())),
        "."
    );
    Some(message!("Read with some doubt: ", list(each.chain(more), "and"), ".", advice.advisory()))
}

fn named(place: Place, part: Part) -> String {
    match part {
        Part::Label => format!("the label in {place}"),
        Part::Right => format!("the line to the right of {place}"),
        Part::Below => format!("the line below {place}"),
        Part::Runs if place.row < 0 => format!("the clue of column {}", place.column + 1),
        Part::Runs => format!("the clue of row {}", place.row + 1),
        Part::Block | Part::Region => place.to_string(),
    }
}

fn in_words(seen: &Seen) -> String {
    match seen {
        Seen::Line(_, odds) => if *odds > 0.5 { "a cage's border" } else { "a plain line" }.to_owned(),
        Seen::Clue(Clue::Cage(cage)) => cage.label.to_string(),
        Seen::Clue(Clue::Less(smaller, larger)) => format!("{smaller} < {larger}"),
        Seen::Clue(Clue::Same(..)) => "an equals sign".to_owned(),
        Seen::Clue(Clue::Differ(..)) => "a cross".to_owned(),
        Seen::Clue(Clue::Block(_, Sums { down: None, across: None })) => "a bare block".to_owned(),
        Seen::Clue(Clue::Block(_, Sums { down, across })) => list(
            [(down, "down"), (across, "across")]
                .iter()
                .filter_map(|(sum, way)| sum.map(|sum| format!("{sum} {way}"))),
            "with",
        ),
        Seen::Clue(Clue::Runs(_, lengths)) if !lengths.is_empty() => {
            lengths.iter().map(u8::to_string).collect::<Vec<_>>().join(" ")
        }
        _ => "nothing".to_owned(),
    }
}
