//! Printing in colour, or with black ink alone.

use std::sync::LazyLock;

use super::picture::STYLE;

/// What a picture is printed with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "request", derive(clap::ValueEnum))]
#[non_exhaustive]
pub enum Ink {
    /// Answers are blue, and rules and steps have their colours.
    #[default]
    #[cfg_attr(feature = "request", value(alias = "colour"))]
    Color,
    /// Pure black and grey.
    Black,
}

impl Ink {
    /// The style sheet of pictures.
    pub(super) fn style(self) -> &'static str {
        static BLACK: LazyLock<String> = LazyLock::new(|| {
            let mut parts = STYLE.split('#');
            parts.next().map(String::from).into_iter().chain(parts.map(greyed)).collect()
        });
        if self == Self::Black { &BLACK } else { STYLE }
    }
}

/// What follows a `#` in a style sheet, with the colour that starts it made a grey of the same
/// lightness. Dark colours are those of digits and frames, and become black.
fn greyed(part: &str) -> String {
    const DARKEST_GREY: u32 = 95;
    let Some(color) = part.get(..6).and_then(|hex| u32::from_str_radix(hex, 16).ok()) else {
        return format!("#{part}");
    };
    let [_, red, green, blue] = color.to_be_bytes().map(u32::from);
    let lightness = (30 * red + 59 * green + 11 * blue) / 100;
    let grey = if lightness < DARKEST_GREY { 0 } else { lightness };
    format!("#{grey:02x}{grey:02x}{grey:02x}{}", &part[6..])
}
