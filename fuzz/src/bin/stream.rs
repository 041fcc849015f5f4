//! Reading a file from its end gives the answer, or the refusal, that holding it does.
#![no_main]

use std::os::unix::fs::FileExt;
use std::path::Path;
use std::sync::LazyLock;

use lowwater_base::{Decimal, Error, ErrorKind};
use lowwater_case::{Case, Question};
use lowwater_io::{Input, Options, Streamed, read_grids};
use tempfile::NamedTempFile;

static FILE: LazyLock<NamedTempFile> = LazyLock::new(|| NamedTempFile::new().unwrap());

fn held(path: &Path, options: &Options) -> Result<Vec<Option<Decimal>>, Error> {
    let sheets = read_grids(Input::path(path)?, options)?;
    let answer = |sheet| Case::of_sheet(sheet, &Question::default())?.least_start();
    sheets.iter().map(answer).collect()
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((options, content)) = lowwater_fuzz::split_options(bytes) else {
        return;
    };
    FILE.as_file().write_all_at(content, 0).unwrap();
    FILE.as_file().set_len(content.len() as u64).unwrap();
    let Some(file) = Streamed::open(&Input::path(FILE.path()).unwrap(), &options).unwrap() else {
        return;
    };
    let Some(streamed) =
        Case::ask_streamed(&file, &Question::default(), |case| case.least_start()).transpose()
    else {
        return;
    };
    let streamed = streamed.map(|(_, least)| vec![least]);
    let verdict = |result: Result<_, Error>| {
        result.map_err(|error| matches!(error.kind(), ErrorKind::Solver(_)))
    };
    assert_eq!(verdict(streamed), verdict(held(FILE.path(), &options)));
});
