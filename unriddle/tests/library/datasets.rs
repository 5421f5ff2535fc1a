use serde_json::json;
use unriddle::maze::Algorithm;
use unriddle::{Code, Engine, Request, Response, Verb};

use crate::one;

fn request(kind: &str, first: u64, count: u64) -> Request {
    let mut request = Request::new(Verb::Generate).with_kind(kind);
    (request.seed, request.first, request.count) = (1, first, Some(count));
    request
}

fn made(request: &Request) -> Vec<Response> {
    Engine::new().answers(request, b"").unwrap()
}

fn ids(request: &Request) -> Vec<String> {
    made(request).iter().map(|made| made.facts["id"].as_str().unwrap().to_owned()).collect()
}

/// A change to any of these needs a new generator version.
#[test]
fn seeds_keep_their_mazes_cubes_and_dice() {
    let pinned = ["cube", "dice", "maze"].map(|kind| ids(&request(kind, 3, 1)).remove(0));
    assert_eq!(
        pinned,
        [
            "dea29b29afffd6278765848abd70fa82",
            "89721ec795567cd3f6c2bcdca5515ced",
            "f25f142f9263b0814327a3ca4bacf71d"
        ]
    );
    let carved = |algorithm: &Algorithm| {
        let request = request("maze", 0, 1).with_option("algorithm", algorithm.to_string());
        ids(&request.with_option("braid", 20).with_option("mask", "42"))[0][..8].to_owned()
    };
    assert_eq!(
        Algorithm::ALL.iter().map(carved).collect::<Vec<_>>().join(" "),
        "8dd9d27d 4a25f3be c9417400 c3deaeac 7bb80154 ed4f477d dd9c728a 4fbfa516 ea0bf324 2249ea76 693b8cb4"
    );
}

#[test]
fn an_excluded_puzzle_gives_way_and_no_other_changes() {
    let mut request = request("sudoku", 0, 3);
    let before = ids(&request);
    request.exclude.insert(before[1].clone());
    let after = ids(&request);
    assert!(after[0] == before[0] && after[2] == before[2] && !before.contains(&after[1]));

    let mut tiny = self::request("maze", 0, 1).with_option("size", "2x1");
    tiny.exclude.extend(ids(&tiny));
    assert_eq!(Engine::new().answers(&tiny, b"").unwrap_err().code(), Code::Infeasible);
}

#[test]
fn ids_are_read_from_any_list_of_puzzles() {
    let made = made(&request("sudoku", 0, 1)).remove(0);
    let (id, line) = (made.facts["id"].as_str().unwrap(), made.line().unwrap());
    let (turned, solution): (String, _) = (line.chars().rev().collect(), made.solution_line().unwrap());
    for list in [
        turned.clone(),
        id.to_owned(),
        json!(made).to_string(),
        json!({"id": 7, "puzzle": turned}).to_string(),
        format!("number,Puzzle,solution\r\n1,\"{turned}\",{solution}\r\n"),
        format!("{turned}\t1\t{solution}\n"),
    ] {
        assert_eq!(Engine::new().ids(list.as_bytes()), Ok(vec![id.to_owned()]), "{list}");
    }
    let foreign = "d41d8cd98f00b204e9800998ecf8427e";
    for list in [
        format!("{turned} (tough)"),
        format!("id,puzzle\n#1,{turned}"),
        format!("{foreign},{turned}"),
        json!({"id": foreign, "grid": turned}).to_string(),
    ] {
        assert!(Engine::new().ids(list.as_bytes()).unwrap().contains(&id.to_owned()), "{list}");
    }
    assert_eq!(one(Verb::Grade, &turned).facts["id"], id);
    let broken = format!("puzzle,solution\n{line},\n{},\n", &line[1..]);
    assert!(Engine::new().ids(broken.as_bytes()).unwrap_err().to_string().starts_with("line 3"));
}

#[test]
fn a_photo_reads_back_as_its_label_says() {
    let mut request = request("sudoku", 0, 1);
    (request.photos, request.steps) = (true, true);
    let made = made(&request).remove(0);
    let read =
        Engine::new().answers(&Request::new(Verb::Read), made.photo.as_ref().unwrap()).unwrap().remove(0);
    assert_eq!(read.facts["puzzle"], made.facts["puzzle"]);
    let corners = |answer: &Response| {
        serde_json::from_value::<Vec<[i32; 2]>>(answer.facts["corners"].clone()).unwrap().concat()
    };
    assert!(corners(&read).iter().zip(corners(&made)).all(|(read, label)| read.abs_diff(label) < 8));
    assert_eq!(made.facts["steps"], one(Verb::Explain, made.line().unwrap()).facts["steps"]);
}
