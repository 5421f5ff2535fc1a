//! A line of a terminal's output.

use unriddle_scene::Rgb;

/// The character for each meeting of lines. Its index has the arms up, right, down and left as digits in base
/// 3: none, thin or heavy.
const JOINTS: &str = " ╴╸╷┐┑╻┒┓╶─╾┌┬┭┎┰┱╺╼━┍┮┯┏┲┳╵┘┙│┤┥╽┧┪└┴┵├┼┽┟╁╅┕┶┷┝┾┿┢╆╈╹┚┛╿┦┩┃┨┫┖┸┹┞╀╃┠╂╉┗┺┻┡╄╇┣╊╋";

/// A line of output that changes style only where it must.
pub(super) struct Painter {
    text: String,
    style: String,
    colour: bool,
}

impl Painter {
    pub fn new(colour: bool) -> Self {
        Self { text: String::new(), style: String::new(), colour }
    }

    /// The line, with its style ended and its line break.
    pub fn finish(mut self) -> String {
        self.write("", "", None);
        format!("{}\n", self.text.trim_end())
    }

    pub fn rule(&mut self, arms: [usize; 4], repeats: usize) {
        let joint = JOINTS.chars().nth(arms.iter().fold(0, |index, arm| 3 * index + arm)).unwrap_or(' ');
        let is_thin = arms.iter().max() == Some(&1);
        self.write(&joint.to_string().repeat(repeats), if is_thin { "2" } else { "" }, None);
    }

    pub fn write(&mut self, text: &str, style: &str, tint: Option<Rgb>) {
        let style = match tint {
            // Tints are light, so text on them is dark whatever the terminal's own colours are.
            Some(tint) if style == "2" => format!("38;5;243;48;5;{}", nearest_of_256(tint)),
            Some(tint) if style.contains("38;5;") => format!("{style};48;5;{}", nearest_of_256(tint)),
            Some(tint) => format!("1;38;5;16;48;5;{}", nearest_of_256(tint)),
            None => style.to_owned(),
        };
        if self.colour && style != self.style {
            self.text += &format!("\x1b[0{}{style}m", if style.is_empty() { "" } else { ";" });
            self.style = style;
        }
        self.text += text;
    }
}

/// The nearest entry of the 6×6×6 colour cube, which more terminals have than true colour.
fn nearest_of_256(colour: Rgb) -> usize {
    const LEVELS: [u8; 6] = [0, 95, 135, 175, 215, 255];
    let level = |channel: u8| (0..6).min_by_key(|&level| LEVELS[level].abs_diff(channel)).unwrap_or(0);
    16 + colour.into_iter().fold(0, |index, channel| 6 * index + level(channel))
}
