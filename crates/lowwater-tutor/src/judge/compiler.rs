//! Reading what a compiler says, whether it runs on this machine or in a browser.

use super::build_error::{BuildError, Obstacle};
use super::source::identifiers;

const MAX_MESSAGE_LINES: usize = 30;

/// The start of a compiler's complaints, less any warnings that come before the first error.
pub fn first_errors(messages: &str) -> String {
    let lines: Vec<&str> = messages.lines().collect();
    let first = lines
        .iter()
        .position(|line| line.contains(" error: ") || line.contains("undefined reference"));
    let is_noise = |line: &str| {
        line.starts_with("In file included from driver") || line.starts_with("# command-line")
    };
    let shown = lines[first.unwrap_or(0)..]
        .iter()
        .copied()
        .filter(|line| !is_noise(line));
    shown.take(MAX_MESSAGE_LINES).collect::<Vec<_>>().join("\n")
}

/// The first line of `file` that a message names.
pub fn line_in(file: &str, message: &str) -> Option<usize> {
    message.split(file).skip(1).find_map(|rest| {
        let rest = rest
            .strip_prefix(':')
            .or_else(|| rest.strip_prefix("\", line "))?;
        rest.split(|c: char| !c.is_ascii_digit())
            .next()?
            .parse()
            .ok()
    })
}

/// The form in which a judge takes a solution in one language.
pub struct Template {
    /// The function that the judge calls.
    pub function: &'static str,
    /// What stands around that function.
    pub class: Option<ClassForm>,
}

/// What a language puts around the judge's function.
#[derive(Clone, Copy)]
pub struct ClassForm {
    /// How the judge's template opens it.
    pub opening: &'static str,
    /// The keywords that can open it.
    pub keywords: &'static [&'static str],
    /// Whether it must be called `Solution`.
    pub needs_name: bool,
}

impl ClassForm {
    /// The usual form.
    pub const CLASS: Self = Self {
        opening: "class Solution",
        keywords: &["class"],
        needs_name: true,
    };
    /// The form in C++.
    pub const CLASS_OR_STRUCT: Self = Self {
        keywords: &["class", "struct"],
        ..Self::CLASS
    };
}

impl Template {
    /// How a `source` that does not compile departs from this form, if it does. The compiler's own
    /// words would then be about the driver, or about a stray indent.
    pub fn departure(
        &self,
        file: &str,
        source: &str,
        is_driver_at_fault: bool,
    ) -> Option<BuildError> {
        let words = identifiers(source);
        if !words.contains(&self.function) {
            return is_driver_at_fault.then(|| BuildError::missing_function(file, self.function));
        }
        let class = self.class?;
        let has_class = words.windows(2).any(|pair| {
            class.keywords.contains(&pair[0]) && (pair[1] == "Solution" || !class.needs_name)
        });
        let class = class.opening;
        let function = self.function.to_owned();
        (!has_class).then(|| Obstacle::NoClass { function, class }.into())
    }
}
