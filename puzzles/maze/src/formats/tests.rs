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
fn a_row_that_was_moved_sideways_is_named() {
    for (text, line) in [
        ("> #####\n#S  #\n# # #\n#  E#\n#####", "line 1"),
        ("#####\n#S  #\n # # #\n#  E#\n#####", "line 3"),
        ("#####\n  #S  #\n  # # #\n  #  E#\n  #####", "line 1"),
    ] {
        let error = read(text);
        assert!(error.contains("out of line") && error.contains(line), "{text}: {error}");
    }
    assert_eq!(read("  #####\n  #S E#\n  #####"), "maze/11111/1S0E1/11111");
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
    for (text, code, place) in [
        ("#S##\n#.?#\n##E#", Code::Syntax, Some((2, 3))),
        ("S,,1,0\n1,,0,E", Code::Syntax, Some((1, 3))),
        ("S,10,0\n1,0,0,E", Code::Syntax, Some((1, 3))),
        ("#S##\n#.#\n##E#", Code::Syntax, Some((2, 4))),
        ("+--+--+\n|S    |\n+--+  +\n|E  | |\n+--+--+", Code::Syntax, Some((4, 5))),
        ("+--+--+\n|S   E|", Code::Syntax, Some((2, 1))),
        ("D3\nD6\n\n0,0\n0,2\n", Code::Rule, None),
        ("D3\nD7\n\n0,0\n0,1\n", Code::Rule, None),
        ("D53\nD5X\n\n0,0\n0,1\n", Code::Syntax, Some((2, 3))),
        ("type octile\nheight 3\nwidth 2\nmap\n..\n..", Code::Syntax, Some((1, 1))),
        ("maze hex 2x1 from 0,0 to 0,1/48", Code::Syntax, Some((1, 31))),
        ("maze circle 2 from 0,0 to 1,6/0/111111", Code::Rule, None),
        ("10101\n10001\n11011\n", Code::Shape, None),
    ] {
        let error = text.parse::<Maze>().unwrap_err();
        let position = error.faults()[0].position.as_ref().map(|at| (at.line, at.column));
        assert_eq!((error.code(), position), (code, place), "{error}");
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
    for (text, format) in [
        ("maze/11111/1S001/10001/100E1/11111", "hex"),
        ("maze square 2x2 from 0,0 to 0,1 1,0/30/10", "hex"),
        ("maze hex 2x1 from 0,0 to 0,1/40", "art"),
    ] {
        assert_eq!(exported(&text.parse().unwrap(), format).unwrap_err().code(), Code::Unsupported, "{text}");
    }
}
