//! Language tags, as people and systems spell them.

/// `fr_CA.UTF-8` as `fr-ca`.
fn tidy(tag: &str) -> String {
    let without_encoding = tag.split(['.', '@']).next().unwrap_or_default();
    without_encoding.to_lowercase().replace('_', "-")
}

fn primary(tag: &str) -> &str {
    tag.split('-').next().unwrap_or_default()
}

/// The index of the tag that serves `wanted` best: itself, its language alone, or that language
/// with another region.
pub fn best_match<'a>(wanted: &str, known: impl IntoIterator<Item = &'a str>) -> Option<usize> {
    let wanted = tidy(wanted);
    let language = primary(&wanted);
    let known: Vec<String> = known.into_iter().map(tidy).collect();
    known
        .iter()
        .position(|tag| *tag == wanted)
        .or_else(|| known.iter().position(|tag| tag == language))
        .or_else(|| known.iter().position(|tag| primary(tag) == language))
}
