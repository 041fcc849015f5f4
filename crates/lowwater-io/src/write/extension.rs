//! Choosing a format by a file's name.

use std::path::Path;

use lowwater_base::Error;

/// The format that the extension of `path` names, among these.
///
/// # Errors
///
/// It names none of them.
pub(super) fn format_of<F: Copy>(path: &Path, formats: &[(&str, F)]) -> Result<F, Error> {
    let extension = path.extension().unwrap_or_default();
    if let Some(&(_, format)) = formats
        .iter()
        .find(|(name, _)| extension.eq_ignore_ascii_case(name))
    {
        return Ok(format);
    }
    let names: Vec<String> = formats.iter().map(|(name, _)| format!(".{name}")).collect();
    Err(Error::bad(format!(
        "cannot tell what format to write {} in",
        path.display()
    ))
    .help(format!("end its name with one of {}", names.join(", "))))
}
