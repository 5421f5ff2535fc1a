//! What each kind of clue looks for on a board, as a choice at each of its sites.

mod blocks;
mod cages;
mod corrections;
mod houses;
pub(super) mod margins;
mod runs;
mod signs;

use unriddle_core::{Cell, Extent, Place};
use unriddle_grid::{Board, BoardKind, Clue, ClueKind, Values};

use crate::fix::Part;
use crate::numbers::Givens;
use crate::small_print::likeliest;
use crate::{GridScan, Marking, Reading};

/// So many options of one site are kept.
const MOST_OPTIONS: usize = 12;

/// What a site may show.
#[derive(Clone, Debug, PartialEq)]
enum Seen {
    Nothing,
    /// A cage has only the cell of its label so far.
    Clue(Clue),
    /// A line between two cells, and how surely it parts two cages.
    Line([Cell; 2], f32),
}

/// One site, and the probability of each thing that it may show, the likeliest first.
struct Choice {
    /// None for what holds for the whole board.
    site: Option<(Place, Part)>,
    options: Vec<(Seen, f32)>,
    /// Whether something is there that could not be made out.
    is_illegible: bool,
}

impl Choice {
    fn new(site: Option<(Place, Part)>, options: impl IntoIterator<Item = (Seen, f32)>) -> Self {
        Self { site, options: likeliest(options.into_iter(), MOST_OPTIONS), is_illegible: false }
    }

    /// At the line between a cell and the one to its right or below it.
    fn between([first, second]: [Cell; 2], options: impl IntoIterator<Item = (Seen, f32)>) -> Self {
        Self::new(
            Some((first.into(), if first.row == second.row { Part::Right } else { Part::Below })),
            options,
        )
    }

    /// Whether the board has one clue, with this probability.
    fn whether(clue: Clue, odds: f32) -> Self {
        Self::new(None, [(Seen::Nothing, 1.0 - odds), (Seen::Clue(clue), odds)])
    }
}

/// The clues that a genre sees on a board, other than its numbers.
pub(super) struct Clues {
    choices: Vec<Choice>,
    /// The markings that they account for.
    pub explains: Vec<Marking>,
    /// Whether they mark the board out as one of the genre's.
    pub are_telling: bool,
    /// How many givens they leave room for.
    pub givens: Givens,
}

impl Clues {
    /// `None` if the board lacks what every board of the genre has.
    pub fn of(kind: &BoardKind, board: &GridScan<'_>) -> Option<Self> {
        let mut clues =
            Self { choices: Vec::new(), explains: Vec::new(), are_telling: false, givens: Givens::Many };
        for clue in kind.clues {
            match clue {
                ClueKind::Boxes => houses::boxes_or_regions(board, kind, &mut clues)?,
                ClueKind::Diagonals => houses::marked(board, Clue::Diagonals, Marking::Diagonals, &mut clues),
                ClueKind::Windows => houses::marked(board, Clue::Windows, Marking::Windows, &mut clues),
                ClueKind::SumCage => cages::with_sums(board, &mut clues),
                ClueKind::Cage => cages::with_operations(board, &mut clues)?,
                ClueKind::Less => signs::inequalities(board, &mut clues)?,
                ClueKind::Likeness => signs::likenesses(board, &mut clues),
                ClueKind::Block => blocks::find(board, &mut clues)?,
                ClueKind::Runs => runs::find(board, &mut clues)?,
                ClueKind::Margin => margins::find(board, &mut clues)?,
                // No mark shows this rule, so it is taken only if the puzzle needs it.
                ClueKind::Distinct if clues.givens == Givens::Many => {
                    clues.choices.push(Choice::whether(Clue::Distinct, 0.1))
                }
                ClueKind::Distinct | ClueKind::Regions | ClueKind::Stars | ClueKind::Candidates => {}
            }
        }
        if let Values::Binary { .. } = kind.values {
            clues.are_telling = true;
            clues.explains.extend([Marking::Tokens, Marking::Shading, Marking::Diagonals]);
        }
        Some(clues)
    }

    /// Whether any is small print or a sign, as opposed to lines.
    pub fn are_small(&self) -> bool {
        self.choices.iter().any(|choice| choice.site.is_some())
    }

    /// The probability of each option of each site.
    pub fn odds(&self) -> impl Iterator<Item = Vec<f32>> {
        self.choices.iter().map(|choice| choice.options.iter().map(|(_, odds)| *odds).collect())
    }

    /// The clues of one option at each site.
    pub fn taken(&self, options: &[u8], extent: Extent) -> Vec<Clue> {
        let (mut clues, mut lines) = (Vec::new(), Vec::new());
        for (choice, &option) in self.choices.iter().zip(options) {
            match &choice.options[usize::from(option)].0 {
                Seen::Nothing => {}
                Seen::Clue(clue) => clues.push(clue.clone()),
                &Seen::Line(cells, odds) => lines.push((cells, odds)),
            }
        }
        cages::grow(&mut clues, lines, extent);
        clues
    }

    /// Adds the sites that are in doubt, and those that the rules settled, to a reading.
    pub fn report(&self, options: &[u8], doubts: impl Iterator<Item = usize>, reading: &mut Reading<Board>) {
        let (doubts, mut places): (Vec<usize>, _) = (doubts.collect(), reading.doubts.clone());
        let mut unclear = Vec::new();
        for (index, (choice, &option)) in self.choices.iter().zip(options).enumerate() {
            let [seen, taken] = [0, usize::from(option)].map(|option| &choice.options[option].0);
            let is_open = option != 0 || choice.is_illegible || doubts.contains(&index);
            match choice.site {
                Some((place, part)) => {
                    places.extend(is_open.then_some(place));
                    unclear.extend((is_open && option == 0).then_some((place, part, taken)));
                }
                None if is_open => places.extend(houses::in_question(choice, option)),
                None => {}
            }
            let settled = (option != 0).then(|| corrections::settled(choice.site, seen, taken));
            reading.notes.extend(settled.flatten().map(Into::into));
        }
        reading.notes.extend(corrections::unclear(&unclear));
        reading.set_doubts(places);
    }
}
