//! Taking a solution's text as the judge and its tools do, whatever then runs it.

use super::rules::Judge;

/// A Python module that runs a solution with the judge's imports, and finds its method.
///
/// It touches no file and starts no thread. Its functions document themselves.
pub const PYTHON_LOADER: &str = include_str!("loader.py");

/// What comes before a C++ solution: the judge's headers, and a function that calls the solution.
pub const CPP_PRELUDE: &str = include_str!("prelude.hpp");

/// The module `watcher`, which the loader imports to see the tables that a solution fills.
pub const PYTHON_WATCHER: &str = include_str!("watcher.py");

/// A script whose value is a function that runs a JavaScript solution, and finds what the judge calls.
pub const JAVASCRIPT_LOADER: &str = include_str!("loader.js");

/// What the plug-ins of VS Code and of JetBrains put before and after the part that they submit.
const MARKERS: [(&str, &str); 2] = [
    ("@lc code=start", "@lc code=end"),
    ("leetcode submit region begin", "leetcode submit region end"),
];

/// What the judge would be sent: no byte order mark, and only what lies between the markers of an
/// editor's plug-in, if both are there. Every line keeps its number.
///
/// ```
/// let file = "import mine\n# @lc code=start\nx = 1\n# @lc code=end\nmine.test()\n";
/// assert_eq!(lowwater_tutor::judge::submitted_part(file), "\n\nx = 1\n");
/// ```
pub fn submitted_part(source: &str) -> String {
    let source = source.strip_prefix('\u{feff}').unwrap_or(source);
    let lines: Vec<&str> = source.lines().collect();
    let find = |marker| lines.iter().position(|line| line.contains(marker));
    let kept = MARKERS
        .iter()
        .find_map(|&(start, end)| Some(find(start)? + 1..find(end)?))
        .filter(|between| between.start <= between.end)
        .unwrap_or(0..lines.len());
    "\n".repeat(kept.start) + &lines[kept].join("\n") + "\n"
}

/// The function that the judge calls. It has none if it takes a whole program.
pub fn function_name(judge: Judge) -> Option<&'static str> {
    match judge {
        Judge::LeetCode => Some("calculateMinimumHP"),
        Judge::Gfg => Some("minPoints"),
        Judge::Spoj => None,
    }
}

/// The names and keywords of a source, in order.
pub fn identifiers(source: &str) -> Vec<&str> {
    source
        .split(|c: char| !c.is_alphanumeric() && c != '_')
        .filter(|word| !word.is_empty())
        .collect()
}

/// Whether Python's complaint is about a template that has not been filled in.
pub fn is_empty_python(source: &str, complaint: &str) -> bool {
    complaint.contains("expected an indented block") && !source.contains("return")
}
