//! A recording and its player as one HTML page, which needs no other file.

use serde_json::json;
use unriddle_render::escaped;

use super::Recording;

/// The web app's own player and styles, so that there is only one of each.
const PLAYER: &str = include_str!("../../../apps/web/page/search/player.js");
const STYLE: &str = concat!(
    include_str!("../../../apps/web/page/style/base.css"),
    include_str!("../../../apps/web/page/style/controls.css"),
    include_str!("../../../apps/web/page/style/board.css"),
    include_str!("../../../apps/web/page/style/search.css"),
);

pub(crate) fn page(recording: &Recording) -> String {
    let title = escaped(&recording.caption);
    // Without a `<`, no text can end the script that holds it.
    let data = json!(recording).to_string().replace('<', "\\u003c");
    format!(
        "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n\
         <meta name=\"viewport\" content=\"width=device-width,initial-scale=1\">\n\
         <meta name=\"color-scheme\" content=\"light dark\">\n\
         <title>{title}</title>\n<style>{STYLE}</style>\n\
         <main class=\"watching\"><h1>{title}</h1><noscript>Playing the search needs JavaScript.</noscript></main>\n\
         <script type=\"application/json\" id=\"recording\">{data}</script>\n\
         <script type=\"module\">\n{PLAYER}\n\
         document.querySelector(\"main\").append(player(JSON.parse(document.getElementById(\"recording\").textContent)));\n\
         </script>\n</html>\n"
    )
}
