//! Gives a genre's type the traits that follow from its description. Other crates define those traits, so Rust allows
//! no blanket implementation.

/// Implements `Puzzle`, `Enumerate`, `Quiz`, `Play` and `FromStr` for a type that is a
/// [`GridPuzzle`](crate::GridPuzzle) of a [`Genre`](crate::Genre), and can `Parse` its text.
#[macro_export]
macro_rules! grid_puzzle {
    ($puzzle:ty, $genre:expr) => {
        const _: () = {
            use unriddle_core::{
                Cell, Error, Facts, Grid, Kind, OutOfBudget, Outcome, Search, Visitor, facts,
            };
            use unriddle_play::{Game, GameView, Touch};
            use $crate::{GridPuzzle, SolveOptions};

            impl unriddle_core::Puzzle for $puzzle {
                const KIND: Kind = $genre.boards.kind;
                type SolveOptions = SolveOptions;
                /// Each cell's number. A star or a filled cell is 1, and an empty cell or a block is 0. The 0 and 1 of a
                /// binary puzzle are 1 and 2.
                type Solution = Grid;

                fn to_text(&self) -> String {
                    <dyn GridPuzzle>::text(self)
                }

                fn to_line(&self) -> String {
                    self.bare_line().unwrap_or_else(|| self.to_text())
                }

                fn solve_with(&self, options: &SolveOptions, search: &mut Search<'_>) -> Outcome<Grid> {
                    <dyn GridPuzzle>::solve(self, options.method, search)
                }

                fn check(&self, solution: &Grid) -> Result<(), Error> {
                    $genre.check(&self.board(), solution)
                }

                fn draw(&self, solution: Option<&Grid>) -> unriddle_scene::Scene {
                    self.board().draw_solved($genre.boards, solution)
                }

                fn caption(&self) -> String {
                    <dyn GridPuzzle>::caption(self)
                }

                fn rules(&self) -> String {
                    ($genre.rules)(&self.board())
                }

                fn canonical(&self) -> Vec<u8> {
                    self.standard_form()
                }

                fn solution_facts(&self, solution: &Grid) -> Facts {
                    facts([("solution", <dyn GridPuzzle>::solution_rows(self, solution).into())])
                }

                fn solution_line(&self, solution: &Grid) -> String {
                    <dyn GridPuzzle>::solution_line(self, solution)
                }

                fn describe_cell(&self, solution: &Grid, cell: Cell) -> Option<String> {
                    Some(<dyn GridPuzzle>::describe(self, solution[cell]))
                }
            }

            impl unriddle_core::Enumerate for $puzzle {
                fn each_solution(
                    &self,
                    search: &mut Search<'_>,
                    visit: Visitor<'_, Grid>,
                ) -> Result<(), OutOfBudget> {
                    <dyn GridPuzzle>::each_solution(self, None, search, visit)
                }

                fn each_solution_with(
                    &self,
                    options: &SolveOptions,
                    search: &mut Search<'_>,
                    visit: Visitor<'_, Grid>,
                ) -> Result<(), OutOfBudget> {
                    <dyn GridPuzzle>::each_solution(self, options.method, search, visit)
                }
            }

            impl unriddle_text::quiz::Quiz for $puzzle {
                type Answer = Grid;

                fn question(&self) -> String {
                    self.board().question($genre.boards)
                }

                fn answer_form(&self) -> String {
                    self.board().answer_form($genre.boards)
                }

                fn read_answer(&self, text: &str) -> Result<Grid, Error> {
                    <dyn GridPuzzle>::read_answer(self, text)
                }

                fn mark(&self, answer: &Grid) -> Result<(), Error> {
                    <dyn GridPuzzle>::mark(self, answer)
                }

                fn is_a_draft(&self, draft: &Grid, answer: &Grid) -> bool {
                    <dyn GridPuzzle>::is_a_draft(self, draft, answer)
                }

                fn credit(&self, answer: &Grid, search: &mut Search<'_>) -> Result<f64, OutOfBudget> {
                    <dyn GridPuzzle>::credit(self, answer, search)
                }
            }

            impl unriddle_play::Play for $puzzle {
                fn play(game: Game, is_editing: bool, touch: Option<&Touch>) -> Result<GameView, Error> {
                    unriddle_grid::play($genre.boards, &$genre, game, is_editing, touch)
                }
            }

            impl std::str::FromStr for $puzzle {
                type Err = Error;

                fn from_str(text: &str) -> Result<Self, Error> {
                    unriddle_text::parse(text)
                }
            }
        };
    };
}
