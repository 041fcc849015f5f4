//! Reading a file from its end gives the answer, or the refusal, that holding it does.
#![no_main]

use std::os::unix::fs::FileExt;
use std::path::Path;
use std::sync::LazyLock;

use lowwater::Problem;
use lowwater_io::{Decimal, Error, ErrorKind, Input, Options, Question, Streamed, read_grids};
use tempfile::NamedTempFile;

static FILE: LazyLock<NamedTempFile> = LazyLock::new(|| NamedTempFile::new().unwrap());

fn held(path: &Path, options: &Options) -> Result<Vec<Option<Decimal>>, Error> {
    let answer = |sheet: &lowwater_io::Sheet| {
        let (grid, places) = (sheet.grid(), sheet.places());
        let rules = Question::default().for_grid(grid.rows(), grid.cols(), places, None)?;
        Ok(Problem::new(grid, &rules)?.least_start()?.map(|least| Decimal::new(least, places)))
    };
    read_grids(Input::path(path)?, options)?.iter().map(answer).collect()
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((options, content)) = lowwater_fuzz::split_options(bytes) else { return };
    FILE.as_file().write_all_at(content, 0).unwrap();
    FILE.as_file().set_len(content.len() as u64).unwrap();
    let Some(file) = Streamed::open(&Input::path(FILE.path()).unwrap(), &options).unwrap() else { return };
    let Some(streamed) = file.ask(&Question::default(), |stream| stream.least_start()).transpose() else { return };
    let streamed = streamed.map(|least| vec![least.map(|least| Decimal::new(least, file.places()))]);
    let verdict = |result: Result<_, Error>| result.map_err(|error| matches!(error.kind(), ErrorKind::Solver(_)));
    assert_eq!(verdict(streamed), verdict(held(FILE.path(), &options)));
});
