//! `completions` and `man`: the command line's definition in other forms.

use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::Command;

use crate::console;
use crate::verdict::Verdict;

/// Print a shell's completion script
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  lowwater completions bash > ~/.local/share/bash-completion/completions/lowwater"
)]
pub(crate) struct CompletionsArgs {
    shell: clap_complete::Shell,
}

/// Print the man page, or write one for each command
#[derive(clap::Args)]
#[command(after_help = "Example:\n  lowwater man ~/.local/share/man/man1")]
pub(crate) struct ManArgs {
    /// The folder to write the pages to
    folder: Option<PathBuf>,
}

pub(crate) fn completions(args: &CompletionsArgs, mut program: Command) -> Result<Verdict> {
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut program, "lowwater", &mut script);
    console::stream(|out| Ok(out.write_all(&script)?))?;
    Ok(Verdict::Yes)
}

pub(crate) fn man(args: &ManArgs, program: Command) -> Result<Verdict> {
    match &args.folder {
        Some(folder) => std::fs::create_dir_all(folder)
            .and_then(|()| clap_mangen::generate_to(program, folder))
            .with_context(|| format!("cannot write to {}", folder.display()))?,
        None => console::stream(|out| Ok(clap_mangen::Man::new(program).render(out)?))?,
    }
    Ok(Verdict::Yes)
}
