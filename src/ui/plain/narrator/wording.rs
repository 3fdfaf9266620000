//! Small joins that any sentence may need.

use crate::i18n::{Messages, Phrase};

/// "a, b and c".
pub fn series(messages: &Messages, parts: &[String]) -> String {
    match parts {
        [] => String::new(),
        [only] => only.clone(),
        [others @ .., last] => {
            format!("{} {} {last}", others.join(", "), messages.get(Phrase::And))
        }
    }
}

pub fn with_article(article: Option<&str>, name: &str) -> String {
    match article {
        Some(article) if article.ends_with(['\'', '’']) => format!("{article}{name}"),
        Some(article) => format!("{article} {name}"),
        None => name.into(),
    }
}

/// With a full stop, at which a voice pauses.
pub fn sentence(text: &str) -> String {
    if text.ends_with(['.', '!', '?', '…', '。', '！', '？', '।']) {
        text.into()
    } else {
        format!("{text}.")
    }
}

/// A line each, from 1.
pub fn numbered(labels: impl IntoIterator<Item = String>) -> Vec<String> {
    let mut lines = Vec::new();
    for (index, label) in labels.into_iter().enumerate() {
        lines.push(format!("{}. {label}", index + 1));
    }
    lines
}
