//! The code that the course shows: four versions of `need`, each a file in `listings/` that is ready to submit.

/// A programming language in which the course shows its code.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum CodeLanguage {
    /// C++.
    Cpp,
    /// Java.
    Java,
    /// Python.
    #[default]
    Python,
}

impl CodeLanguage {
    /// All of them.
    pub const ALL: &[Self] = &[Self::Cpp, Self::Java, Self::Python];

    /// Its name on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::Cpp => "cpp",
            Self::Java => "java",
            Self::Python => "python",
        }
    }

    pub(super) fn title(self) -> &'static str {
        match self {
            Self::Cpp => "C++",
            Self::Java => "Java",
            Self::Python => "Python",
        }
    }
}

/// One way to code the recurrence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Version {
    Recursion,
    Memo,
    Table,
    Row,
}

impl Version {
    pub(super) fn source(self, code: CodeLanguage) -> &'static str {
        macro_rules! listing {
            ($name:literal) => {
                match code {
                    CodeLanguage::Cpp => include_str!(concat!("listings/", $name, ".cpp")),
                    CodeLanguage::Java => include_str!(concat!("listings/", $name, ".java")),
                    CodeLanguage::Python => include_str!(concat!("listings/", $name, ".py")),
                }
            };
        }
        match self {
            Self::Recursion => listing!("recursion"),
            Self::Memo => listing!("memo"),
            Self::Table => listing!("table"),
            Self::Row => listing!("row"),
        }
    }
}

/// A line that a step can run. It has the same job in every language.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Line {
    /// Makes the first call, or puts the 1 beside the goal.
    Start,
    /// Asks for both neighbours.
    Ask,
    /// The recursion's base case.
    Goal,
    /// Returns what the memo holds.
    Recall,
    /// Works out a cell.
    Fill,
}

impl Line {
    /// The job of a line in a listing, which is known by words that all three languages share.
    pub(super) fn of(text: &str) -> Option<Self> {
        let signs = [
            ("return need(", Self::Start),
            ("return int(need(", Self::Start),
            ("] = 1", Self::Start),
            ("best = ", Self::Ask),
            ("r, c + 1)", Self::Ask),
            ("max(1, 1 - ", Self::Goal),
            ("memo[r][c] > 0", Self::Recall),
            ("max(1, best - ", Self::Fill),
        ];
        signs
            .into_iter()
            .find(|(sign, _)| text.contains(sign))
            .map(|(_, line)| line)
    }
}

#[test]
fn every_listing_has_the_lines_that_its_steps_run() {
    for version in [
        Version::Recursion,
        Version::Memo,
        Version::Table,
        Version::Row,
    ] {
        let expected: &[Line] = match version {
            Version::Recursion => &[Line::Start, Line::Goal, Line::Fill],
            Version::Memo => &[Line::Start, Line::Goal, Line::Recall, Line::Fill],
            Version::Table | Version::Row => &[Line::Start, Line::Fill],
        };
        for &code in CodeLanguage::ALL {
            let lines: Vec<Line> = version.source(code).lines().filter_map(Line::of).collect();
            assert!(lines.contains(&Line::Ask), "{version:?} {code:?}");
            for line in expected {
                assert_eq!(
                    lines.iter().filter(|&found| found == line).count(),
                    1,
                    "{version:?} {code:?} {line:?}"
                );
            }
        }
    }
}
