//! Finds the words of a teacher's text that YAML has taken for something else: a comment
//! after ` #`, or an anchor after `&`.

use super::source::Source;
use super::syntax::quoted;
use super::yaml::Spot;
use crate::problem::Problem;

/// The problem, if more was typed for the setting `name` than this text. `is_by_language`
/// is whether the text is one of several translations.
pub fn lost_words(
    source: &Source,
    name: &str,
    text: &str,
    spot: Spot,
    is_by_language: bool,
) -> Option<Problem> {
    // A place costs a parse, so most texts are cleared without one.
    let last_word = text.split_whitespace().next_back().unwrap_or_default();
    if !source.text.contains(&format!("{last_word} #")) && !source.text.contains(": &") {
        return None;
    }
    let place = source.place(spot)?;
    let rest_of_line: String = place.text.chars().skip(place.column - 1).collect();
    let mut typed = rest_of_line.as_str();
    // An empty value has the spot of its key.
    if text.is_empty() {
        typed = typed.split_once(':')?.1.trim_start();
    }
    if let Some(anchor) = typed.strip_prefix('&') {
        return unused_anchor(source, name, anchor);
    }

    let later_lines = source.text.lines().skip(place.line);
    let comment = comment_after(text, [typed].into_iter().chain(later_lines))?;
    let message = format!("YAML drops the `#` in `{name}` and all that follows it");
    let whole = format!("{text} #{comment}");
    let to_print = format!("to print it, write {}", quoted(whole.trim()));

    // Saved lessons must still build, so only what has always been refused is.
    let is_refused = comment.starts_with(|c: char| !c.is_whitespace())
        && typed.starts_with(text)
        && !is_by_language;
    let problem =
        if is_refused { Problem::error(message) } else { Problem::warning(message) };
    Some(
        problem
            .hint(to_print)
            .hint("for a comment, put two spaces before the `#`"),
    )
}

/// What follows the `#` that ends an unquoted text, if just one space comes before it. The
/// text may be folded over several `lines`.
fn comment_after<'l>(
    text: &str,
    lines: impl Iterator<Item = &'l str>,
) -> Option<&'l str> {
    let mut rest = text;
    for line in lines.map(str::trim) {
        if let Some(after) = line.strip_prefix(rest) {
            return after.strip_prefix(if text.is_empty() { "#" } else { " #" });
        }
        rest = rest.strip_prefix(line)?.trim_start();
    }
    None
}

/// A warning for a first word that YAML takes as a name for the rest, as in `&Co Maths`.
fn unused_anchor(source: &Source, name: &str, typed: &str) -> Option<Problem> {
    let anchor = typed.split_whitespace().next()?;
    if source.text.contains(&format!("*{anchor}")) {
        return None;
    }
    let hint =
        format!("to print it, write {}", quoted(&format!("&{}", typed.trim_end())));
    Some(Problem::warning(format!("YAML drops the `&{anchor}` in `{name}`")).hint(hint))
}
