//! Lines drawn by a finger.

use serde_json::json;

use super::*;

fn advised(tracing: &Tracing, line: &[Point], wants_hint: bool) -> unriddle_core::Facts {
    let words: Vec<String> = line.iter().map(|at| format!("{},{}", at.y, at.x)).collect();
    advice_on_line(tracing, &words.join(" "), wants_hint, &mut Search::new(&Budget::unlimited())).unwrap()
}

#[test]
fn a_shaky_line_is_accepted_and_a_short_cut_is_ringed_where_it_leaves() {
    for seed in 1..4 {
        let (tracing, mut random) = (solves(&sample(Style::PLAIN, seed)), Random::new("finger", seed, 0));
        let (way, corridor) = (tracing.outline(tracing.route.as_ref().unwrap()), tracing.corridor_width);
        let mut shake = || random.between(-0.35..0.35) * corridor;
        let shaky: Vec<Point> = way.iter().map(|&at| at + point(shake(), shake())).collect();
        assert_eq!(advised(&tracing, &shaky, false)["verdict"], "complete", "{seed}");

        let (part, exit) = (&way[..way.len() / 4], way[way.len() - 1]);
        let (last, hint) = (part[part.len() - 1], advised(&tracing, part, true));
        let at = |pair: &serde_json::Value| {
            point(pair[0].as_f64().unwrap() as f32, pair[1].as_f64().unwrap() as f32)
        };
        assert_eq!((&hint["summary"], &hint["sound"]), (&json!("Go on along the green line."), &json!(null)));
        assert!((at(&hint["way"][0]) - last).length() < corridor);

        let cut = advised(&tracing, &[part, &[exit]].concat(), false);
        assert_eq!(cut["verdict"], "mistaken", "{seed}");
        assert!(cut["sound"].as_u64().unwrap() as usize >= part.len() - 1);
        let off_the_cut = (at(&cut["ring"]) - last).cross(exit - last) / (exit - last).length();
        assert!(off_the_cut.abs() < 2.0, "{seed}");
    }
}
