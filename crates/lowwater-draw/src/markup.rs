//! Text inside HTML and SVG.

/// `text` as it must be written in HTML or SVG to stay text, in an element or a quoted attribute.
pub fn escape_markup(text: &str) -> String {
    let lines: Vec<String> = text.split('\n').map(lowwater_base::printable).collect();
    lines
        .join("\n")
        .replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace('"', "&quot;")
        .replace('\'', "&#39;")
}
