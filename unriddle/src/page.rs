//! An answer as one HTML page, which needs no other file and no script.

use std::fmt::Write;

use unriddle_core::{Illustration, ProofLine};
use unriddle_render::{escaped, legible_width, svg};
use unriddle_scene::Scene;

use crate::view::{Passage, View};

const STYLE: &str = "body{font:17px/1.5 system-ui,sans-serif;color:#18181c;background:#fff;max-width:62rem;margin:0 auto;padding:1rem}\
section{display:flex;flex-wrap:wrap;gap:0 1.5rem;border-top:1px solid #ccc;padding:.75rem 0;break-inside:avoid}\
svg{width:28rem;max-width:100%;height:auto;flex:none}section>div{flex:1 1 16rem}\
h2{font-size:1.15rem;margin:1rem 0 .5rem}p{white-space:pre-wrap}summary{cursor:pointer;color:#1252cc}\
details div{margin-left:1rem;padding-left:.5rem;border-left:2px solid #ddd}details p{margin:.2rem 0;font-size:.95rem}\
.figures{flex-basis:100%;display:grid;grid-template-columns:repeat(auto-fill,minmax(9.5rem,1fr));gap:.75rem}\
figure{margin:0;font-size:.9rem;line-height:1.3;break-inside:avoid}figure svg{width:100%}figure b{display:block}\
.key{color:#555;font-size:.9rem}";

const KEY: &str = "<p class=\"key\">In the pictures, <b style=\"color:#1252cc\">blue</b> outlines and discs and \
<b style=\"color:#e86e00\">orange</b> frames and discs are what a step reasons from, <b style=\"color:#8c32be\">purple</b> is what it \
supposes, <b style=\"color:#00873c\">green</b> is what it places and <b style=\"color:#d7141e\">red</b> is what it rules out. \
r3c4 is row 3, column 4, and a cell sees the others in its row, column and box. \
A dashed arrow leads to what is ruled out, and a solid one to what is forced.</p>\n";

/// A longer proof starts folded away.
const LONGEST_OPEN_PROOF: usize = 14;
/// In cells.
const LARGEST_USUAL_BOARD: usize = 12;

pub(crate) fn page(view: &View) -> String {
    let title = escaped(&view.caption);
    let mut page = format!(
        "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n\
         <meta name=\"viewport\" content=\"width=device-width,initial-scale=1\">\n\
         <title>{title}</title>\n<style>{STYLE}</style>\n<h1>{title}</h1>\n"
    );
    page.extend(view.scene.iter().map(|scene| picture(scene, &view.caption)));
    page += &figures(&view.illustrations);
    page.extend(view.prose.iter().map(passage));
    page.extend(view.footer.iter().map(|footer| format!("<p>{}</p>\n", escaped(footer))));
    let key =
        view.legend.map_or(KEY.to_owned(), |legend| format!("<p class=\"key\">{}</p>\n", escaped(legend)));
    page += if view.panels.is_empty() { "" } else { &key };
    for panel in &view.panels {
        let heading =
            panel.title.as_ref().map(|title| format!("<h2>{}</h2>", escaped(title))).unwrap_or_default();
        let picture = picture(&panel.scene, panel.title.as_ref().unwrap_or(&view.caption));
        let _ = writeln!(
            page,
            "<section>{picture}<div>{heading}{}</div>{}</section>",
            passage(&panel.passage),
            figures(&panel.illustrations)
        );
    }
    page + "</html>\n"
}

/// A large board is wider than the usual picture, and a close-up of a few columns is narrower.
fn picture(scene: &Scene, title: &str) -> String {
    let picture = svg(scene, title);
    match legible_width(scene).filter(|_| scene.rows.max(scene.columns) > LARGEST_USUAL_BOARD) {
        Some(width) => picture.replacen("<svg", &format!("<svg style=\"width:{width}px\""), 1),
        None => picture,
    }
}

fn figures(illustrations: &[Illustration]) -> String {
    if illustrations.is_empty() {
        return String::new();
    }
    let figure = |Illustration { title, caption, scene }: &Illustration| {
        let (picture, title, caption) = (svg(scene, title), escaped(title), escaped(caption));
        format!("<figure>{picture}<figcaption><b>{title}</b>{caption}</figcaption></figure>\n")
    };
    format!("<div class=\"figures\">{}</div>\n", illustrations.iter().map(figure).collect::<String>())
}

fn passage(Passage { text, proof }: &Passage) -> String {
    let mut html = format!("<p>{}</p>\n", escaped(text));
    if proof.is_empty() {
        return html;
    }
    let open = if proof.len() <= LONGEST_OPEN_PROOF { " open" } else { "" };
    let _ = write!(html, "<details{open}><summary>Step by step</summary>");
    let mut level = 0;
    for ProofLine { depth, text, .. } in proof {
        html += &("</div>".repeat(usize::saturating_sub(level, *depth))
            + &"<div>".repeat(depth.saturating_sub(level)));
        let _ = write!(html, "<p>{}</p>", escaped(text));
        level = *depth;
    }
    html + &"</div>".repeat(level) + "</details>\n"
}
