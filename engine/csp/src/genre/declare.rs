//! The Rust type of a genre whose puzzles are plain boards.

/// Declares a genre's type with all its traits but `Generate`. `techniques` lists those of its constraints, its rows and
/// its columns, easiest first. `tidy` may put a board that was read into its usual form. `solver`
/// is an accelerator, which takes the board and then the arguments of `GridPuzzle::each_completion`.
#[macro_export]
macro_rules! declare {
    (
        $(#[$doc:meta])*
        pub struct $puzzle:ident { genre: $genre:expr, codes: $codes:expr, $(tidy: $tidy:expr,)? $(solver: $solver:path,)? techniques: [$($technique:expr),* $(,)?] $(,)? }
    ) => {
        $(#[$doc])*
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub struct $puzzle(unriddle_grid::Board);

        $crate::grid_puzzle!($puzzle, $genre);

        const _: () = {
            use unriddle_core::reasoning::{Explain, Style, Technique, Tutor};
            use unriddle_core::{Error, Export, Exported, FileFormat, Grid, Parsed, Search};
            use $crate::probing::{DEEP_WHAT_IF, LONG_WHAT_IF, WHAT_IF};
            use $crate::{FromBoard, Genre, GridPuzzle, Told, deducing};
            use unriddle_grid::text::{BoardCode, Format, Written, export};
            use unriddle_grid::{Board, BoardKind};
            use unriddle_text::{Block, Parse};

            impl $puzzle {
                /// The values that are given. 0 is blank.
                pub fn givens(&self) -> &Grid {
                    &self.0.givens
                }

                /// The number of rows.
                pub fn size(&self) -> usize {
                    self.0.extent().rows
                }

                /// The number of rows and the number of columns.
                pub fn extent(&self) -> unriddle_core::Extent {
                    self.0.extent()
                }
            }

            impl GridPuzzle for $puzzle {
                fn genre(&self) -> &'static Genre {
                    &$genre
                }

                fn board(&self) -> std::borrow::Cow<'_, Board> {
                    std::borrow::Cow::Borrowed(&self.0)
                }

                $(fn each_completion(
                    &self,
                    limits: &[(unriddle_core::Cell, $crate::Domain)],
                    search: &mut Search<'_>,
                    visit: unriddle_core::Visitor<'_, Grid>,
                ) -> Result<(), unriddle_core::OutOfBudget> {
                    $solver(&self.0, limits, search, visit)
                })?
            }

            impl Written for $puzzle {
                const BOARDS: &'static BoardKind = $genre.boards;
                const CODES: &'static [BoardCode] = &$codes;
            }

            impl FromBoard for $puzzle {
                const BOARD_KIND: &'static BoardKind = $genre.boards;

                fn of_board(board: Board) -> Result<Self, Error> {
                    $(let board = $tidy(board);)?
                    $genre.validate(board).map(Self)
                }

                fn told(format: &Format<Self>) -> Told {
                    Told { extent: format.extent(), stars: None }
                }
            }

            impl Parse for $puzzle {
                type Format = Format<Self>;

                fn from_block(block: &Block, format: &Format<Self>, _: &mut Search<'_>) -> Result<Parsed<Self>, Error> {
                    let mut parsed = Parsed::from(Self::of_board(format.board(block)?)?);
                    parsed.notes = format.notes(block);
                    Ok(parsed)
                }
            }

            impl Export for $puzzle {
                const FORMATS: &'static [FileFormat] = Format::<Self>::FORMATS;

                fn export(&self, format: &str, search: &mut Search<'_>) -> Result<Exported, Error> {
                    export(self, &self.0, format, search)
                }
            }

            impl Explain for $puzzle {
                const TECHNIQUES: &[&Technique] = &[$($technique,)* &WHAT_IF, &LONG_WHAT_IF, &DEEP_WHAT_IF];

                fn tutor<'a>(&'a self, style: &'a Style) -> Box<dyn Tutor + 'a> {
                    deducing::tutor(self, &self.0, style)
                }
            }
        };
    };
}
