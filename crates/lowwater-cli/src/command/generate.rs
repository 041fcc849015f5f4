//! `generate`: a seeded grid, or a teacher's test pack.

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use clap::builder::RangedU64ValueParser;
use lowwater_base::{Error, printable};
use lowwater_case::settings::one_of;
use lowwater_io::write;
use lowwater_tutor::generate::{Kind, cell_count, cells, forward_trap};
use lowwater_tutor::judge::{Judge, pack};

use crate::progress::Progress;
use crate::verdict::Verdict;
use crate::{console, save};

/// Make a seeded grid, or a test pack for a class
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  lowwater generate --rows 4 --cols 6 --seed 7
  lowwater generate --rows 3 --cols 4 --forward-fails
  lowwater generate --rows 10000 --cols 10000 --kind loss-heavy -o big.npy
  lowwater generate --pack test --judge spoj")]
pub(crate) struct Args {
    /// The number of rows
    #[arg(long, value_name = "R", default_value_t = 5, value_parser = side())]
    rows: usize,

    /// The number of columns
    #[arg(long, value_name = "C", default_value_t = 5, value_parser = side())]
    cols: usize,

    /// The least value of a cell
    #[arg(long, value_name = "N", default_value_t = -10, allow_negative_numbers = true)]
    min: i64,

    /// The greatest value of a cell
    #[arg(
        long,
        value_name = "N",
        default_value_t = 10,
        allow_negative_numbers = true
    )]
    max: i64,

    /// How the values are drawn
    #[arg(long, default_value = "uniform", value_parser = one_of(Kind::ALL, Kind::name))]
    kind: Kind,

    /// The same seed gives the same grid, on every platform and in every release
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,

    /// Draw grids until going forward fails on one, as an exercise
    #[arg(long)]
    forward_fails: bool,

    /// Write to a .json, .csv or .npy file [default: JSON on standard output]
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,

    /// Write numbered .in and .out files on which every known mistake fails, to a folder that holds no tests
    #[arg(long, value_name = "DIR", conflicts_with_all = ["rows", "cols", "min", "max", "kind", "forward_fails", "output"])]
    pack: Option<PathBuf>,

    /// Whose limits the pack keeps to [default: leetcode]
    #[arg(long, value_name = "NAME", requires = "pack", value_parser = one_of(Judge::ALL, Judge::name))]
    judge: Option<Judge>,
}

fn side() -> RangedU64ValueParser<usize> {
    RangedU64ValueParser::new().range(1..=u64::from(u32::MAX))
}

#[derive(Clone, Copy)]
enum Format {
    Json,
    Csv,
    Npy,
}

const FORMATS: [(&str, Format); 3] = [
    ("json", Format::Json),
    ("csv", Format::Csv),
    ("npy", Format::Npy),
];

pub(crate) fn run(args: &Args, progress: &Progress) -> Result<Verdict> {
    if let Some(folder) = &args.pack {
        return write_pack(folder, args.judge.unwrap_or_default(), args.seed);
    }
    let file = save::admitted(&mut save::guard([]), args.output.as_deref(), &FORMATS)?;
    let cells = cells(args.kind, args.min..=args.max, args.seed)?;
    if args.forward_fails {
        return write_grid(
            args,
            file,
            forward_trap(args.rows, args.cols, cells)?
                .gains()
                .iter()
                .flatten()
                .copied(),
        );
    }
    let count = cell_count(args.rows, args.cols)?;
    let cells = cells.take(count).enumerate().map(|(index, cell)| {
        if index % (1 << 20) == 0 {
            // Ctrl-C takes effect at the next write.
            let _ = progress.show("generating", index as f64 / count as f64);
        }
        cell
    });
    write_grid(args, file, cells)
}

fn write_grid(
    args: &Args,
    file: Option<(&Path, Format)>,
    cells: impl Iterator<Item = i64> + Clone,
) -> Result<Verdict> {
    let write = |out: &mut dyn Write, format| -> Result<(), Error> {
        match format {
            Format::Csv => write::csv(out, cells.clone().map(Some), args.cols, 0),
            Format::Npy => write::whole_npy(
                out,
                cells.clone(),
                args.rows,
                args.cols,
                &(args.min..=args.max),
            ),
            Format::Json => write::json(out, cells.clone().map(Some), args.cols, 0)
                .and_then(|()| Ok(out.write_all(b"\n")?)),
        }
    };
    match file {
        Some((path, format)) => save::file(path, |out| write(out, format))?,
        None => console::stream(|out| write(out, Format::Json))?,
    }
    Ok(Verdict::Yes)
}

fn write_pack(folder: &Path, judge: Judge, seed: u64) -> Result<Verdict> {
    std::fs::create_dir_all(folder).with_context(|| format!("cannot create {}", shown(folder)))?;
    refuse_tests_in(folder)?;
    let cases = pack(judge, seed);
    for (number, case) in (1..).zip(&cases) {
        for (extension, text) in [("in", &case.input), ("out", &case.output)] {
            save::bytes(
                &folder.join(format!("{number:02}.{extension}")),
                text.as_bytes(),
            )?;
        }
    }
    console::notes([format!(
        "wrote {} tests for {} to {}",
        cases.len(),
        judge.name(),
        shown(folder)
    )]);
    Ok(Verdict::Yes)
}

/// A pack would replace the tests that have its names, and be mixed up with the others.
fn refuse_tests_in(folder: &Path) -> Result<()> {
    let unlisted = || format!("cannot list {}", shown(folder));
    for entry in folder.read_dir().with_context(unlisted)? {
        let name = PathBuf::from(entry.with_context(unlisted)?.file_name());
        if is_test(&name) {
            bail!(
                "{} already holds tests, such as {}\nhelp: give --pack a new folder, or move those tests away",
                shown(folder),
                shown(&name)
            );
        }
    }
    Ok(())
}

fn is_test(name: &Path) -> bool {
    let extension = name.extension().unwrap_or_default();
    let is_compiled_program = name == Path::new("a.out");
    ["in", "out", "ans"]
        .iter()
        .any(|known| extension.eq_ignore_ascii_case(known))
        && !is_compiled_program
}

fn shown(path: &Path) -> String {
    printable(&path.to_string_lossy())
}
