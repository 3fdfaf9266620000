//! Colours.

use super::context::Context;
use crate::game::{Rgb, named_color};
use crate::load::format::{Color, Written};
use crate::load::problem::Problem;

/// `[r, g, b]`, or a colour as CSS writes it. Anything else is reported.
pub fn color(cx: &mut Context, written: &Option<Written<Color>>) -> Option<Rgb> {
    let written = written.as_ref()?;
    let mut report = |message: String| {
        let fix = "write one such as `#336699`, `[51, 102, 153]` or `teal`";
        cx.findings
            .report(Problem::warning("bad-color", written.origin, message, fix));
    };
    match &written.value {
        Color::Parts(parts) => {
            if parts.iter().any(|part| !(0.0..=255.0).contains(part)) {
                report("the parts of a colour are from 0 to 255".into());
            }
            Some(parts.map(|part| part as u8))
        }
        Color::Named(name) => {
            // advterm's own shades come first, since they suit a terminal better.
            if let Some(own) = named_color(&name.to_lowercase()) {
                return Some(own);
            }
            let Ok(css) = csscolorparser::parse(name) else {
                report(format!("`{name}` is not a colour"));
                return None;
            };
            let [red, green, blue, opacity] = css.to_rgba8();
            (opacity > 0).then_some([red, green, blue])
        }
    }
}
