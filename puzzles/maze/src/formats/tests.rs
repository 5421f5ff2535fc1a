use unriddle_core::{Budget, Export, Generate, Puzzle, Random, Search};
use unriddle_media::decode;

use super::*;
use crate::Settings;

fn read(text: &str) -> String {
    text.parse::<Maze>().map_or_else(|error| error.to_string(), |maze| maze.to_text())
}

fn exported(maze: &Maze, format: &str) -> Result<Vec<u8>, Error> {
    Ok(maze.export(format, &mut Search::new(&Budget::unlimited()))?.to_bytes().unwrap())
}

#[test]
fn a_matrix_reads_the_same_however_it_is_spelled() {
    for text in [
        "1 S 1 1\n1 0 0 1\n1 1 E 1",
        "1,S,1,1\r\n1,0,0,1\r\n1,1,\"E\",1\r\n",
        "[[1,0,1,1],[1,0,0,1],[1,1,0,1]]",
        "[\n  [1, 0, 1, 1],\n  [1, 0, 0, 1],\n  [1, 1, 0, 1],\n]\n",
        "maze = [[1, 'S', 1, 1],\n        [1, 0, 0, 1],\n        [1, 1, 'E', 1]]",
        "const int grid[3][4] = {{1,0,1,1}, # top\n {1,0,0,1},\n {1,1,0,1}};",
        "maze = [\n [1, 0, 1, 1],\n [1, 0, 0, 1],\n [1, 1, 0, 1]]",
        "1011\n1001\n1101",
        "# ##\n#  #\n## #",
        "  #S##\n  #..#\n  ##E#",
        "# S # #\n# . . #\n# # E #",
        "█ ██\n█  █\n██ █",
    ] {
        assert_eq!(read(text), "maze/1S11/1001/11E1", "{text}");
    }
    assert_eq!(read("S...\n.##.\n...E"), "maze/S000/0110/000E");
    assert_eq!(read("# A comment\n#####\n   ##\n## ##\n##   \n#####"), "maze/11111/S0011/11011/1100E/11111");
}

#[test]
fn banners_are_comments_and_a_row_of_spaces_is_a_corridor() {
    for banner in
        ["######\n# Maze\n######\n", "######\n#    #\n# Hi #\n#    #\n######\n\n", "### ### ###\n\n#...\n\n"]
    {
        assert_eq!(read(&format!("{banner}#####\n#S E#\n#####")), "maze/11111/1S0E1/11111", "{banner}");
    }
    assert_eq!(read("#####\n#S# #\n     \n#E###\n#####\n      \n"), "maze/11111/1S101/00000/1E111/11111");
    assert_eq!(
        read("+--+--+\n|S    |\n+--+  |\n       \n+  +--+\n|E    |\n+--+--+"),
        "maze square 2x3 from 0,0 to 2,0/12/30/10"
    );
}

#[test]
fn thin_walls_read_the_same_at_any_width() {
    for text in [
        "+--+--+\n|S    |\n+--+  +\n|E    |\n+--+--+",
        "+-+-+\n    |\n+-+ +\n    |\n+-+-+",
        "+   +---+\n|       |\n+---+   +\n|       |\n+   +---+",
        "o---o---o\n| S     |\no---o   o\n| G     |\no---o---o",
        "+-----+\n|S    |\n+--+  +\n|E    |\n+-----+",
        "D3\nD6\n\n0,0\n0,1\nESW\n",
        "d3\nd6\n\nENTRY=(0, 0)\nEXIT=0 1 # the way out\nPATH=ESW",
    ] {
        assert_eq!(read(text), "maze square 2x2 from 0,0 to 1,0/12/10", "{text}");
    }
    assert_eq!(
        read("o---o---o\n| S   G |\no   o---o\n| G     |\no---o---o"),
        "maze square 2x2 from 0,0 to 0,1 1,0/30/10"
    );
}

#[test]
fn a_stored_passage_to_nowhere_is_none() {
    assert_eq!(read("maze square 2x2 from 0,0 to 1,0/33/3."), "maze square 2x2 from 0,0 to 1,0/30/0.");
    assert_eq!(read("maze/42/D4/0,0/1,1"), read("maze/D3/D6/0,0/1,1"));
}

#[test]
fn faults_name_their_place() {
    for (text, fault) in [
        ("#S##\n#.?#\n##E#", "line 2, column 3: '?' is not part of a maze"),
        ("S,,1,0\n1,,0,E", "line 1, column 3: each field between commas"),
        ("S,10,0\n1,0,0,E", "line 1, column 3: each field between commas"),
        ("#S##\n#.#\n##E#", "line 2, column 4: this row is shorter"),
        ("+--+--+\n|S    |\n+--+  +\n|E  | |\n+--+--+", "line 4, column 5: this is out of line"),
        ("+--+--+\n|S   E|", "line 2, column 1: the maze has no bottom wall"),
        ("D3\nD6\n\n0,0\n0,2\n", "the exit 0,2 is outside the 2×2 grid"),
        ("D3\nD7\n\n0,0\n0,1\n", "cell 1,1 has its north wall closed, but 1,0 has its south wall open"),
        ("D53\nD5X\n\n0,0\n0,1\n", "line 2, column 3: 'X' is not a hex digit"),
        (
            "type octile\nheight 3\nwidth 2\nmap\n..\n..",
            "line 1, column 1: the map's height is 3, but it has 2 rows",
        ),
        ("maze hex 2x1 from 0,0 to 0,1/48", "line 1, column 31: '8' is not a cell of a hex maze"),
        ("maze circle 2 from 0,0 to 1,6/0/111111", "the exit (1, 6) is outside the circle"),
        ("10101\n10001\n11011\n", "the maze has no entry"),
    ] {
        assert!(read(text).starts_with(fault), "{}", read(text));
    }
}

#[test]
fn every_format_gives_back_the_maze() {
    let settings =
        Settings { size: Some("70x9".into()), mask: Some("42".into()), braid: 30, ..Settings::default() };
    let thin = Maze::generate(&settings, &mut Random::new("maze", 0, 0)).unwrap().puzzle;
    let back = |maze: &Maze, format| {
        String::from_utf8(exported(maze, format).unwrap()).unwrap().parse::<Maze>().unwrap()
    };
    let thick = back(&thin, "matrix");
    assert_eq!(thick.id(), thin.id());
    for maze in [&thin, &thick] {
        ["hex", "art"].into_iter().for_each(|format| assert_eq!(back(maze, format), thin));
        ["matrix", "csv", "list", "blocks"]
            .into_iter()
            .for_each(|format| assert_eq!(back(maze, format), thick));
        assert_eq!(back(maze, "map").walls(), thick.walls());
        assert_eq!(back(&back(maze, "micromouse"), "hex"), thin);
        let picture = decode(&exported(maze, "pixels").unwrap()).unwrap();
        assert_eq!(pixels::read(&picture, [None; 2], false), Some(Ok(thick.clone())));
    }
}

#[test]
fn a_format_that_would_lose_something_is_refused() {
    let refusal = |text: &str, format| exported(&text.parse().unwrap(), format).unwrap_err().to_string();
    assert!(refusal("maze/11111/1S001/10001/100E1/11111", "hex").starts_with("(1, 2) of the matrix is open"));
    assert!(refusal("maze square 2x2 from 0,0 to 0,1 1,0/30/10", "hex").starts_with("hex holds one exit"));
    assert!(refusal("maze hex 2x1 from 0,0 to 0,1/40", "art").starts_with("art holds only squares"));
}
