//! The lesson's answers and tables as JSON. A table goes straight from its run to the writer.

use std::io::{self, Write};

use serde::ser::SerializeSeq;
use serde::{Serialize, Serializer};

use super::failure::Failure;
use crate::methods::method::Method;
use crate::methods::run::Run;
use crate::methods::trace::{Pair, Value};
use crate::puzzle::Puzzle;

pub(super) fn write_lesson(puzzle: &Puzzle, out: impl Write) -> io::Result<()> {
    let least_start = puzzle.least_start();
    let forward_failure = Failure::find(puzzle).map(FailureJson::new);
    write_line(
        &LessonJson {
            least_start,
            methods: AllMethods {
                puzzle,
                least_start,
            },
            forward_failure,
        },
        out,
    )
}

pub(super) fn write_method(
    puzzle: &Puzzle,
    method: Method,
    run: &Run,
    out: impl Write,
) -> io::Result<()> {
    write_line(&MethodJson::new(method, run, puzzle.least_start()), out)
}

fn write_line(value: &impl Serialize, mut out: impl Write) -> io::Result<()> {
    serde_json::to_writer(&mut out, value)?;
    out.write_all(b"\n")
}

#[derive(Serialize)]
struct LessonJson<'a> {
    least_start: i64,
    methods: AllMethods<'a>,
    forward_failure: Option<FailureJson>,
}

/// Runs each method only when its turn comes to be written, so that one table is held at a time.
struct AllMethods<'a> {
    puzzle: &'a Puzzle,
    least_start: i64,
}

impl Serialize for AllMethods<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut list = serializer.serialize_seq(Some(Method::ALL.len()))?;
        for &method in Method::ALL {
            match method.run(self.puzzle, 0) {
                Ok(run) => {
                    list.serialize_element(&MethodJson::new(method, &run, self.least_start))?
                }
                Err(error) => list.serialize_element(&SkippedJson {
                    method: method.name(),
                    skipped: error.to_string(),
                })?,
            }
        }
        list.end()
    }
}

#[derive(Serialize)]
struct SkippedJson {
    method: &'static str,
    skipped: String,
}

#[derive(Serialize)]
struct MethodJson<'a> {
    method: &'static str,
    answer: i64,
    correct: bool,
    table: TableJson<'a>,
    work: u64,
}

impl<'a> MethodJson<'a> {
    fn new(method: Method, run: &'a Run, least_start: i64) -> Self {
        Self {
            method: method.name(),
            answer: run.answer(),
            correct: run.answer() == least_start,
            table: TableJson(run.trace().table()),
            work: run.trace().work(),
        }
    }
}

struct TableJson<'a>(&'a [Vec<Value>]);

impl Serialize for TableJson<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.iter().map(|row| RowJson(row)))
    }
}

struct RowJson<'a>(&'a [Value]);

impl Serialize for RowJson<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.iter().map(CellJson))
    }
}

struct CellJson<'a>(&'a Value);

impl Serialize for CellJson<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.0 {
            Value::Nothing => serializer.serialize_none(),
            Value::Number(number) => serializer.serialize_i64(*number),
            Value::Pair(pair) => serializer.serialize_i64(pair.lowest),
            Value::Pairs(pairs) => {
                serializer.collect_seq(pairs.iter().map(|pair| [pair.lowest, pair.total]))
            }
        }
    }
}

#[derive(Serialize)]
struct FailureJson {
    dropped_at: [usize; 2],
    kept: PairJson,
    dropped: PairJson,
    matters_at: [usize; 2],
}

impl FailureJson {
    fn new(failure: Failure) -> Self {
        let pair = |Pair { lowest, total }| PairJson { lowest, total };
        Self {
            dropped_at: [failure.dropped_at.row, failure.dropped_at.col],
            kept: pair(failure.kept),
            dropped: pair(failure.dropped),
            matters_at: [failure.matters_at.row, failure.matters_at.col],
        }
    }
}

#[derive(Serialize)]
struct PairJson {
    lowest: i64,
    total: i64,
}
