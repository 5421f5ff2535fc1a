use unriddle_core::{Budget, Code, Error, Export, Generate, Random, Search};
use unriddle_text::{Format as _, Reader};

use super::*;
use crate::{Algorithm, Format, Maze, Settings};

const CONFIG: &str = "WIDTH=12\nHEIGHT=9\nENTRY=0,1\nEXIT=11,8\nPERFECT=True\n";

fn output(config: &str, index: u64) -> Result<String, Error> {
    let settings = Settings { config: Some(config.to_owned()), ..Settings::default() };
    let maze = Maze::generate(&settings, &mut Random::new("maze", 0, index))?.puzzle;
    Ok(String::from_utf8(maze.export("hex", &mut Search::new(&Budget::unlimited()))?.to_bytes().unwrap())
        .unwrap())
}

/// The rules that a file breaks, each once, and all that is said.
fn checked(file: &str, config: Option<&str>) -> (Vec<String>, String) {
    let format = Format { config: config.map(str::to_owned), ..Format::default() };
    let formats = [&format as &dyn unriddle_text::Format];
    let mut reader = Reader::new(&formats, Some(0));
    reader.feed(file.as_bytes()).and_then(|()| reader.finish()).unwrap();
    let [block] = &reader.take()[..] else { panic!("{file} is not one {}", format.names()[0]) };
    let judgement = format.audit(block, &mut Search::new(&Budget::unlimited())).unwrap().unwrap();
    let mut rules: Vec<String> = judgement.facts["mistakes"]
        .as_array()
        .unwrap()
        .iter()
        .map(|fault| fault["rule"].as_str().unwrap().into())
        .collect();
    rules.dedup();
    (rules, judgement.summary)
}

#[test]
fn what_a_config_makes_keeps_every_rule() {
    for (index, algorithm) in (0..).zip(Algorithm::ALL) {
        for (size, ends) in [
            ("3\nHEIGHT=3", "0,0\nEXIT=2,1"),
            ("9\nHEIGHT=7", "0,0\nEXIT=8,6"),
            ("14\nHEIGHT=11", "4,3\nEXIT=8,7"),
            ("40\nHEIGHT=2", "0,0\nEXIT=1,0"),
        ] {
            for perfect in ["True", "False"] {
                let config = format!("WIDTH={size}\nENTRY={ends}\nPERFECT={perfect}\nALGORITHM={algorithm}");
                let (rules, summary) = checked(&output(&config, index).unwrap(), Some(&config));
                assert!(rules.is_empty() && !summary.contains("Warning"), "{config}\n{summary}");
            }
        }
    }
}

#[test]
fn a_config_is_read_as_students_type_it() {
    let typed = "\u{feff}# size\r\n width = 12  \r\n\r\nHeight=9 # rows\r\nENTRY=(0, 1)\r\nEXIT=11 8\r\nPERFECT=yes\r\nSEED=\r\n";
    assert_eq!(typed.parse::<Config>(), CONFIG.parse());
    let config: Config =
        format!("{CONFIG}SEED=7\nALGORITHM=Kruksal\nDELAY=0\nOUTPUT_FILE=my maze.txt").parse().unwrap();
    assert_eq!(
        (config.seed, config.output_file.as_deref(), config.warnings.len()),
        (Some(7), Some("my maze.txt"), 2)
    );
    assert_eq!(format!("{CONFIG}WIDTH=13").parse::<Config>().unwrap_err().code(), Code::BadConfig);
    assert_eq!(format!("{CONFIG}ALGORITHM=Prim's").parse::<Config>().unwrap().algorithm, Algorithm::Prim);
}

#[test]
fn an_impossible_config_is_refused_with_its_line() {
    for (change, code, column) in [
        ("WIDTH=0", Code::BadConfig, Some(7)),
        ("EXIT=8,11", Code::BadConfig, Some(6)),
        ("EXIT=0,1", Code::BadConfig, None),
        ("PERFECT=maybe", Code::BadConfig, Some(9)),
        ("oops", Code::BadConfig, Some(1)),
        ("WIDTH=9\nHEIGHT=7\nEXIT=1,1", Code::Infeasible, None),
        ("WIDTH=2\nHEIGHT=2\nEXIT=1,1\nPERFECT=0", Code::Infeasible, None),
    ] {
        let keys = change.lines().filter_map(|line| line.split_once('='));
        let config = keys.fold(CONFIG.to_owned(), |config, (key, _)| config.replace(key, &format!("#{key}")));
        let refusal = output(&format!("{config}{change}"), 0).unwrap_err();
        let place = refusal.faults()[0].position.as_ref().map(|at| (at.line, at.column));
        assert_eq!((refusal.code(), place), (code, column.map(|column| (6, column))), "{refusal}");
    }
}

#[test]
fn each_broken_rule_is_named() {
    for (file, rules) in [
        ("D3\nD6\n\n0,0\n0,1\nESW\n", &[][..]),
        ("D3\nD6\n\n0,0\n0,1\n\nESW\n", &[]),
        ("D3\nD6\n\n0,0\n0,1\n['E', 'S', 'W']\n\n", &[]),
        ("D2\nD6\n\n0,0\n0,1\nESW\n", &["border"]),
        ("D3\nC6\n\n0,0\n0,1\nESW\n", &["agreement"]),
        ("D7\nD7\n\n0,0\n1,0\nE\n", &["reachable"]),
        ("D3\nFE\n\n0,0\n1,1\nES\n", &["reachable"]),
        ("D3\nD6\n\n0,0\n0,0\nEW\n", &["ends", "route"]),
        ("D3\nD6\n\n0,0\n0,1\nS\n", &["route"]),
        ("D3\nD6\n\n0,0\n0,1\nEWESW\n", &["route"]),
        ("D3\nD6\n\n0,0\n0,1\n", &["route"]),
        ("93\nC6\n\n0,0\n0,1\nS\n", &["loops"]),
        ("913\n802\nC46\n\n0,0\n1,0\nE\n", &["open-area"]),
    ] {
        assert_eq!(checked(file, None).0, rules, "{file}");
    }
    let perfect = output(CONFIG, 0).unwrap();
    assert_eq!(checked(&perfect, Some(&CONFIG.replace("True", "False"))).0, ["loops", "dead-ends"]);
    assert_eq!(checked(&perfect, Some(&CONFIG.replace("12", "13"))).0, ["size"]);
    let plain = Maze::generate(&Settings::default(), &mut Random::new("maze", 0, 0)).unwrap().puzzle;
    let plain = plain.export("hex", &mut Search::new(&Budget::unlimited())).unwrap().to_bytes().unwrap();
    assert_eq!(checked(&String::from_utf8(plain).unwrap(), None).0, ["42"]);
}

#[test]
fn swapped_coordinates_are_noticed_and_deviations_are_only_warnings() {
    assert!(checked("D3\nD6\n\n0,0\n1,0\nESW\n", None).1.contains("The coordinates are swapped"));
    let (rules, summary) = checked("d3\nd6\n(0, 0)\n0,1\nPATH=ESW", None);
    assert_eq!((rules.len(), summary.matches("Warning").count()), (0, 4), "{summary}");
}
