//! A user's text as a field of a CSV file, or as a word of a command.

/// A field that stays text on a terminal and in a spreadsheet. A control character is written as
/// an escape, and an apostrophe goes before what would begin a formula.
///
/// ```
/// assert_eq!(lowwater_base::csv_text("=1+1"), "'=1+1");
/// assert_eq!(lowwater_base::csv_text("a,\x1b"), r#""a,\u{1b}""#);
/// ```
pub fn csv_text(text: &str) -> String {
    let mut field = String::with_capacity(text.len());
    if text
        .trim_start()
        .starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠'])
        && text.parse::<i64>().is_err()
    {
        field.push('\'');
    }
    for c in text.chars() {
        if c.is_control() {
            field.extend(c.escape_default());
        } else {
            field.push(c);
        }
    }
    // A spreadsheet in some languages parts fields at a semicolon.
    if field.contains([',', ';', '"']) {
        format!("\"{}\"", field.replace('"', "\"\""))
    } else {
        field
    }
}

/// A file's name as one word of a command, which neither a shell nor GDAL takes for anything else.
pub fn shell_word(file: &str) -> String {
    let folder = if file.starts_with('-') { "./" } else { "" };
    format!("'{folder}{}'", file.replace('\'', r"'\''"))
}
