//! The examples and option texts of `--help`.

use unriddle::{OptionInfo, kinds, varieties};

const OVERVIEW: &str = "Examples (a slash stands for a line break):
  unriddle solve samples/sudoku.jpg -o solved.png
  unriddle solve sudoku/4.../..1./.3../...2
  unriddle solve \"cube/R U R' U'\"
  unriddle hint samples/killer.txt --level 3
  unriddle generate kakuro --size 8x6 --lines   # shows how any kind is written";

pub const SOLVE: &str = "Examples:
  unriddle solve samples/sudoku.jpg -o solved.png
  unriddle solve samples/starbattle.txt
  unriddle solve samples/maze.txt --method dfs --trace
  unriddle solve samples/sudoku.txt --method backtrack --trace -o search.html
  unriddle solve \"cube/R U R' U'\" --method beginner
  unriddle solve 'dice cab/abcdef/aabbcc/fedcba' --all
  unriddle solve samples/many-sudokus.txt --lines";

pub const COUNT: &str = "Examples:
  unriddle count sudoku/..../..../..../....
  unriddle count samples/dice.txt --limit 1000";

pub const READ: &str = "Examples:
  unriddle read samples/sudoku.jpg
  unriddle read samples/sudoku.jpg --json
  unriddle read samples/sudoku.jpg --debug stages";

pub const DRAW: &str = "Examples:
  unriddle draw samples/cube.txt
  unriddle draw samples/skyscrapers.txt -o puzzle.svg";

pub const CHECK: &str = "Examples:
  unriddle check samples/started.jpg -o checked.jpg
  unriddle check sudoku/4.../..1./.3../...2 --attempt 42../..1./.3../...2 --why";

pub const HINT: &str = "Examples:
  unriddle hint samples/queens.png
  unriddle hint samples/queens.png --level 3 -o hint.png
  unriddle hint sudoku/4.../..1./.3../...2 --attempt 41../..1./.3../...2 --level 2";

pub const EXPLAIN: &str = "Examples:
  unriddle explain samples/skyscrapers.txt
  unriddle explain samples/sudoku.jpg -o steps.html";

pub const GRADE: &str = "Examples:
  unriddle grade samples/starbattle.txt
  unriddle grade samples/many-sudokus.txt --lines";

pub const GENERATE: &str = "Examples:
  unriddle generate sudoku --grade hard
  unriddle generate killer --size 6 --grade easy
  unriddle generate starbattle --size 8 --count 20 --seed 1 -o puzzles.csv
  unriddle generate maze --size 30x20 --algorithm wilson -o maze.svg
  unriddle generate maze --config samples/config.txt
  unriddle generate sudoku grade=hard weight=3 killer size=6 maze --count 10 --lines
  unriddle generate cube --count 5
  unriddle generate dice --dice 5 --alphabet aeiost --seed 1";

pub const PROMPT: &str = "Examples:
  unriddle prompt samples/sudoku.txt
  unriddle prompt samples/many-sudokus.txt -o prompts.jsonl";

pub const VERIFY: &str = "Examples:
  unriddle verify sudoku/4.../..1./.3../...2 --reply 'Answer: 4123 3214 2341 1432'
  unriddle verify sudoku/4.../..1./.3../...2 --reply '4123 3214 .3.. ...2' --partial --json";

pub const CONVERT: &str = "Examples:
  unriddle convert samples/maze.txt --format art
  unriddle convert samples/maze.txt -o maze.hex
  unriddle convert samples/starbattle.txt --format link
  unriddle convert samples/many-sudokus.txt -o puzzles.sdm";

pub const COMPLETIONS: &str = "Examples:
  unriddle completions bash   # save as ~/.local/share/bash-completion/completions/unriddle
  unriddle completions zsh    # save as _unriddle in a folder of $fpath
  unriddle completions fish   # save as ~/.config/fish/completions/unriddle.fish";

pub const MAN: &str = "Examples:
  unriddle man   # save as ~/.local/share/man/man1/unriddle.1";

pub const WORDS: &str = "Examples:
  unriddle words samples/words.txt --dice boggle-new";

pub fn overview() -> String {
    format!(
        "Puzzles:\n{}\n\n{OVERVIEW}\n\nExit status: 0 done, 1 no solution or a mistake, 2 bad usage or input, 3 out of time.",
        families()
    )
}

pub fn kinds_to_make() -> String {
    format!("The kind of puzzle\n{}", families())
}

/// A line for each family, with the names of its members.
fn families() -> String {
    let lines = varieties().chunk_by(|one, other| one.family == other.family).map(|members| {
        let names: Vec<&str> = members.iter().map(|variety| variety.name).collect();
        format!("  {:23}{}", members[0].family, names.join(", "))
    });
    lines.collect::<Vec<_>>().join("\n")
}

/// The formats of each kind that has any.
pub fn formats() -> String {
    let lines = kinds().iter().filter(|info| !info.formats.is_empty()).flat_map(|info| {
        let formats = info.formats.iter().map(|format| format!("  {}: {}", format.name, format.help));
        std::iter::once(format!("[{}] The format to write", info.kind.name)).chain(formats)
    });
    lines.collect::<Vec<_>>().join("\n")
}

/// What an option does for each of the kinds that have it.
pub fn option(owners: &[(&str, &OptionInfo)]) -> String {
    // The grid puzzles share a method, which is told once.
    let alike =
        owners.chunk_by(|(_, one), (_, other)| (&one.help, &one.choices) == (&other.help, &other.choices));
    let lines = alike.flat_map(|owners| {
        let (kind, option) = (owners.iter().map(|owner| owner.0).collect::<Vec<_>>().join(", "), owners[0].1);
        let choices = option.choices.iter().map(|(word, help)| format!("  {word}: {help}"));
        std::iter::once(format!("[{kind}] {}", option.help)).chain(choices)
    });
    lines.collect::<Vec<_>>().join("\n")
}
