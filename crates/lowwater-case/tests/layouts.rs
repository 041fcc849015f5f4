//! Random grids written in each layout read back the same, and streaming one agrees with holding it.

use std::io::Write;
use std::path::Path;

use fastrand::Rng;
use lowwater_base::{Decimal, Error, Note};
use lowwater_case::{Answer, Case, Question};
use lowwater_io::{Input, Options, Sheet, Streamed, read_grids, write};

type Cells = Vec<Vec<Option<Decimal>>>;

/// The first cell is negative, so that no row or column can be taken for a header or an index.
fn random_cells(rng: &mut Rng, rows: usize, cols: usize) -> Cells {
    let size = 10_i64.pow(rng.u32(1..11));
    let decimals = rng.choice([0, 0, 1, 2]).unwrap();
    let walls = rng.bool();
    let mut cell = || {
        (!walls || rng.u8(..) > 8).then(|| {
            Decimal::new(
                rng.i64(-size..size / 3),
                if rng.u8(..) < 4 { decimals } else { 0 },
            )
        })
    };
    let mut cells: Cells = (0..rows)
        .map(|_| (0..cols).map(|_| cell()).collect())
        .collect();
    (cells[0][0], cells[rows - 1][cols - 1]) = (Some((-3).into()), Some((-4).into()));
    cells
}

fn joined(cells: &Cells, between_cells: &str, row: impl Fn(usize, String) -> String) -> String {
    let shown = |cell: &Option<Decimal>| cell.map_or("nan".to_owned(), |cell| cell.to_string());
    cells
        .iter()
        .enumerate()
        .map(|(at, cells)| {
            row(
                at,
                cells
                    .iter()
                    .map(shown)
                    .collect::<Vec<_>>()
                    .join(between_cells),
            )
        })
        .collect()
}

fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

fn npy(cells: &Cells) -> Vec<u8> {
    let mut bytes = Vec::new();
    write::npy(
        &mut bytes,
        cells
            .iter()
            .flatten()
            .map(|cell| cell.map(|cell| cell.units(2).unwrap())),
        cells[0].len(),
        2,
    )
    .unwrap();
    bytes
}

/// Each layout's name, whether a file of it can be streamed, and its bytes. The grid needs at
/// least three columns.
fn layouts(cells: &Cells) -> Vec<(&'static str, bool, Vec<u8>)> {
    let (rows, cols) = (cells.len(), cells[0].len());
    let lines = |between| joined(cells, between, |_, row| row + "\n");
    let lists = |between, gap: &'static str| {
        joined(cells, between, |at, row| {
            format!("{}[{row}]", if at > 0 { gap } else { "" })
        })
    };
    let counting = (0..cols)
        .map(|col| col.to_string())
        .collect::<Vec<_>>()
        .join(",");
    let texts = [
        ("csv", true, lines(",")),
        (
            "crlf with a mark",
            true,
            "\u{feff}".to_owned() + lines(", ").replace('\n', "\r\n").trim_end(),
        ),
        ("old mac", false, lines("\t").replace('\n', "\r")),
        (
            "spaces and comments",
            true,
            joined(cells, "  ", |_, row| {
                format!("# note\n {row} # more words\n\n")
            }),
        ),
        (
            "decimal commas",
            true,
            "sep=;\n".to_owned() + &lines(";").replace('.', ","),
        ),
        (
            "quoted",
            true,
            joined(cells, "\",\"", |_, row| format!("\"{row}\",\n")),
        ),
        (
            "pandas",
            true,
            format!(",{counting}\n") + &joined(cells, ",", |at, row| format!("{at},{row}\n")),
        ),
        (
            "labels",
            true,
            "A title\n".to_owned() + &joined(cells, "|", |at, row| format!("| r{at} |{row}|\n")),
        ),
        ("full width", true, lines("，").replace('-', "−")),
        ("contest", true, format!("{rows} {cols}\n") + &lines(" ")),
        (
            "esri",
            true,
            format!("ncols {cols}\nnrows {rows}\ncellsize 1\nNODATA_value -0.125\n")
                + &lines(" ").replace("nan", "-0.125"),
        ),
        ("json", true, format!("[{}]", lists(",", ","))),
        (
            "json object",
            true,
            format!(
                "{{\"at\": [0, 0],\n \"grid\": [\n{}\n], \"n\": 3}}",
                lists(",\n  ", ",\n")
            ),
        ),
        ("numpy print", true, format!("[{}]\n", lists("  ", "\n "))),
        (
            "c",
            false,
            format!(
                "int d[{rows}][{cols}] = {{\n{}}};",
                joined(cells, ", ", |at, row| format!("{{{row}}}, // row {at}\n"))
            ),
        ),
        (
            "matlab",
            false,
            format!("D = [{}];", joined(cells, " ", |_, row| row + ";")),
        ),
        ("one list a line", false, lists(", ", "\n")),
    ];
    let mut layouts: Vec<_> = texts
        .into_iter()
        .map(|(name, streams, text)| (name, streams, text.into_bytes()))
        .collect();
    layouts.push((
        "utf-16",
        false,
        format!("\u{feff}{}", lines("\t"))
            .encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect(),
    ));
    layouts.push(("gzip", false, gzip(lines(",").as_bytes())));
    layouts.push(("npy", true, npy(cells)));
    layouts
}

fn cells_of(sheet: &Sheet) -> Cells {
    let all: Vec<_> = sheet
        .grid()
        .iter()
        .map(|cell| cell.map(|units| Decimal::new(units, sheet.decimals())))
        .collect();
    all.chunks(sheet.grid().cols()).map(<[_]>::to_vec).collect()
}

fn small_blocks(rng: &mut Rng) -> Options {
    Options::new()
        .block(rng.usize(8..200))
        .wall("nan")
        .threads(rng.usize(1..4))
}

#[test]
fn every_layout_reads_back_the_same() {
    for seed in 0..60 {
        let rng = &mut Rng::with_seed(seed);
        // The first text outgrows the head, so that blocks end inside rows and numbers.
        let (rows, cols) = if seed == 0 {
            (rng.usize(200..220), 100)
        } else {
            (rng.usize(1..9), rng.usize(3..9))
        };
        let cells = random_cells(rng, rows, cols);
        for (name, _, bytes) in layouts(&cells) {
            let sheets = read_grids(Input::bytes(name, bytes), &small_blocks(rng))
                .unwrap_or_else(|error| panic!("seed {seed}: {error}"));
            assert!(
                sheets.len() == 1 && cells_of(&sheets[0]) == cells,
                "seed {seed}, {name}"
            );
        }
    }
}

type Solved = Result<(Answer, Vec<Note>), String>;

fn held(path: &Path, options: &Options) -> Solved {
    let attempt = || -> Result<_, Error> {
        let sheet = read_grids(Input::path(path)?, options)?.remove(0);
        let case = Case::of_sheet(&sheet, &Question::default())?;
        Ok((case.solve()?, case.notes().to_vec()))
    };
    attempt().map_err(|error| error.to_string())
}

fn streamed(path: &Path, options: &Options) -> Option<Solved> {
    let file = Streamed::open(&Input::path(path).unwrap(), options).unwrap()?;
    let solved =
        Case::ask_streamed(&file, &Question::default(), |case| case.solve()).transpose()?;
    Some(
        solved
            .map(|(case, answer)| (answer, case.notes().to_vec()))
            .map_err(|error| error.to_string()),
    )
}

#[test]
fn streaming_agrees_with_holding_on_answers_and_on_errors() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("grid");
    let mut refusals = 0;
    for seed in 0..12 {
        let rng = &mut Rng::with_seed(seed);
        let (rows, cols) = (rng.usize(60..100), rng.usize(8..20));
        let cells = random_cells(rng, rows, cols);
        for (name, streams, mut bytes) in layouts(&cells) {
            let options = small_blocks(rng).block(rng.usize(40..200));
            std::fs::write(&path, &bytes).unwrap();
            let answer = streamed(&path, &options);
            assert_eq!(answer.is_some(), streams, "seed {seed}, {name}");
            assert!(
                answer.is_none_or(|answer| answer == held(&path, &options)),
                "seed {seed}, {name}"
            );

            let at = rng.usize(..bytes.len());
            match rng.u8(..3) {
                0 => bytes.truncate(at.max(1)),
                1 => _ = bytes.remove(at),
                _ => bytes[at] = rng.choice(*b"x,;\n\r[]#.- \"0").unwrap(),
            }
            std::fs::write(&path, &bytes).unwrap();
            if let Some(answer) = streamed(&path, &options) {
                refusals += usize::from(answer.is_err());
                assert_eq!(
                    answer,
                    held(&path, &options),
                    "seed {seed}, {name}, damaged at {at}"
                );
            }
        }
    }
    assert!(refusals > 20);
}

#[test]
fn a_file_that_shrinks_is_an_error() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, "-1,-2,-3\n".repeat(200_000)).unwrap();
    let (first, second) = (Input::path(&file).unwrap(), Input::path(&file).unwrap());
    let streamed = Streamed::open(&first, &Options::new()).unwrap().unwrap();
    file.as_file().set_len(9 * 1000).unwrap();
    let errors = [
        Case::ask_streamed(&streamed, &Question::default(), |case| case.least_start()).unwrap_err(),
        read_grids(second, &Options::new()).unwrap_err(),
    ];
    for error in errors {
        assert!(
            error
                .to_string()
                .contains("changed while it was being read"),
            "{error}"
        );
    }
}

#[test]
fn streaming_agrees_with_holding_on_encodings_and_notes() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let rows = "-1,-2,-3\n".repeat(10_000);
    let late = |line: &[u8]| [rows.as_bytes(), line, rows.as_bytes()].concat();
    let json = format!(
        "{{\"seed\": 7, \"map\": [{}[0,0,0]]}}",
        "[-1,-2,-3],".repeat(500)
    );
    let options = Options::new().block(1000);
    for (bytes, options, words) in [
        (
            late(b"# Gen\xe8ve et Orl\xe9ans\n\x965,1,2\n"),
            options.clone(),
            "windows-1252",
        ),
        (
            late("# Genève\n−5,1,2\n".as_bytes()),
            options.clone(),
            "skipped comments",
        ),
        (
            late(b"# Gen\xe8ve\n"),
            options.clone().encoding("utf-8").unwrap(),
            "skipped comments",
        ),
        (
            late(b"\x965,1,2\n"),
            options.clone().encoding("utf-8").unwrap(),
            ":10001:1",
        ),
        (json.clone().into_bytes(), options.clone(), "the key `map`"),
        (
            json.into_bytes(),
            options.clone().header(false),
            "--header was not used",
        ),
        (
            npy(&vec![vec![Some((-1).into()); 100]; 100]),
            options.clone().index(false),
            "--index was not used",
        ),
    ] {
        std::fs::write(&file, bytes).unwrap();
        let answer = streamed(file.path(), &options).expect(words);
        assert!(answer == held(file.path(), &options), "{words}");
        let said = answer.map_or_else(
            |error| error,
            |(_, notes)| notes.iter().map(Note::to_string).collect(),
        );
        assert!(said.contains(words), "no {words} in {said}");
    }
    // The file is now the array, which has no header to skip.
    let with_header = options.header(true);
    assert!(streamed(file.path(), &with_header).is_none());
    assert!(held(file.path(), &with_header).is_err_and(|error| error.contains("only to a table")));
}
