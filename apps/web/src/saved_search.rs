//! A recording and its player as one HTML page, which needs no other file.

use unriddle::Response;

const PLAYER: &str = include_str!("../page/search/player.js");
const STYLE: &str = concat!(
    include_str!("../page/style/base.css"),
    include_str!("../page/style/controls.css"),
    include_str!("../page/style/board.css"),
    include_str!("../page/style/search.css"),
);

/// The page that plays a response's search, if that was recorded.
pub fn saved_search(response: &Response) -> Option<String> {
    let recording = unriddle::play::recording(response)?;
    // Without a `<`, no text can end the script that holds it.
    let data = recording.to_string().replace('<', "\\u003c");
    Some(format!(
        "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n\
         <meta name=\"viewport\" content=\"width=device-width,initial-scale=1\">\n\
         <meta name=\"color-scheme\" content=\"light dark\">\n\
         <title>A search</title>\n<style>{STYLE}</style>\n\
         <main class=\"watching\"><h1></h1><noscript>Playing the search needs JavaScript.</noscript></main>\n\
         <script type=\"application/json\" id=\"recording\">{data}</script>\n\
         <script type=\"module\">\n{PLAYER}\n\
         const saved = JSON.parse(document.getElementById(\"recording\").textContent);\n\
         document.title = document.querySelector(\"h1\").textContent = saved.caption;\n\
         document.querySelector(\"main\").append(player(saved));\n\
         </script>\n</html>\n"
    ))
}

#[cfg(test)]
mod tests {
    use unriddle::{Detail, Engine, Request, Verb};

    #[test]
    fn users_text_stays_text() {
        let mut request =
            Request::new(Verb::Solve).with_option("method", "backtrack").with_detail(Detail::View);
        request.record = true;
        let answers =
            Engine::new().answers(&request, &b"dice <b>/[<b>][<!--][<script>]/[x][y][z]"[..]).unwrap();
        let page = super::saved_search(&answers[0]).unwrap();
        assert!(page.contains("die 1: \\u003cb> at 1"));
        assert!(!page.contains("<b>") && !page.contains("<!--") && !page.contains("<script>"));
    }
}
