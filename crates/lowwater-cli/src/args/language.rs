//! The language that learners are addressed in.

use clap::ValueEnum;
use lowwater_tutor::lesson::Language;

#[derive(clap::Args)]
pub(crate) struct LanguageArgs {
    /// English or Simplified Chinese [default: from the locale]
    #[arg(long)]
    lang: Option<Lang>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Lang {
    En,
    Zh,
}

impl LanguageArgs {
    pub(crate) fn get(&self) -> Language {
        match self.lang {
            Some(Lang::En) => Language::English,
            Some(Lang::Zh) => Language::Chinese,
            None if locale().is_some_and(|locale| locale.starts_with("zh")) => Language::Chinese,
            None => Language::English,
        }
    }
}

/// POSIX's variables come first. `sys_locale` ignores them on macOS and Windows, and elsewhere lets
/// `LANGUAGE` override even `LC_ALL`.
fn locale() -> Option<String> {
    for name in ["LC_ALL", "LC_MESSAGES", "LANG"] {
        if let Ok(value) = std::env::var(name)
            && !value.is_empty()
        {
            return Some(value);
        }
    }
    sys_locale::get_locale()
}
