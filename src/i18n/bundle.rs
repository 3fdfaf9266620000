//! Fluent, set up as every `messages.ftl` expects.

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use super::tags::Tag;
use super::typed::folded;

/// The only function that a message can call.
pub const BEGINS: &str = "BEGINS";
/// The name of its second argument.
pub const BEGINS_WITH: &str = "with";

pub(super) type Bundle = FluentBundle<FluentResource>;

/// With the plural rules of a language, and no messages yet.
pub(super) fn empty_bundle(tag: &str) -> Bundle {
    let mut bundle = Bundle::new_concurrent(vec![Tag::parse(tag).identifier()]);
    // Fluent would put direction marks round each blank, which terminals draw.
    bundle.set_use_isolating(false);
    bundle.add_function(BEGINS, begins).ok();
    bundle
}

/// For elision: `BEGINS($name, with: "aeiou")` is `yes` or `no`, whatever the case and accents.
fn begins<'a>(positional: &[FluentValue<'a>], named: &FluentArgs) -> FluentValue<'a> {
    let [FluentValue::String(text)] = positional else {
        return FluentValue::Error;
    };
    let Some(FluentValue::String(letters)) = named.get(BEGINS_WITH) else {
        return FluentValue::Error;
    };
    let is_found = folded(text).starts_with(|initial| letters.contains(initial));
    FluentValue::from(if is_found { "yes" } else { "no" })
}
