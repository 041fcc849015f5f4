//! Random grids written in each layout read back the same, and every path agrees with every other.

#![cfg(feature = "files")]

use std::io::Write;

use fastrand::Rng;
use lowwater::{Outcome, Pos, Problem};

use crate::cells::collect::Collector;
use crate::number::Syntax;
use crate::{
    Decimal, DecimalMark, Error, ErrorKind, Input, Options, Question, Sheet, Streamed, read_grids, text, write,
};

type Cells = Vec<Vec<Option<Decimal>>>;

/// The first cell is negative, so that no row or column can be taken for a header or an index.
fn random_cells(rng: &mut Rng, rows: usize, cols: usize) -> Cells {
    let (size, decimals, walls) = (10_i64.pow(rng.u32(1..11)), rng.choice([0, 0, 1, 2]).unwrap(), rng.bool());
    let mut cell = || {
        (!walls || rng.u8(..) > 8)
            .then(|| Decimal::new(rng.i64(-size..size / 3), if rng.u8(..) < 4 { decimals } else { 0 }))
    };
    let mut cells: Cells = (0..rows).map(|_| (0..cols).map(|_| cell()).collect()).collect();
    (cells[0][0], cells[rows - 1][cols - 1]) = (Some((-3).into()), Some((-4).into()));
    cells
}

fn joined(cells: &Cells, between_cells: &str, row: impl Fn(usize, String) -> String) -> String {
    let shown = |cell: &Option<Decimal>| cell.map_or("nan".to_owned(), |cell| cell.to_string());
    cells
        .iter()
        .enumerate()
        .map(|(at, cells)| row(at, cells.iter().map(shown).collect::<Vec<_>>().join(between_cells)))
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
        cells.iter().flatten().map(|cell| cell.map(|cell| cell.units(2).unwrap())),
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
        joined(cells, between, |at, row| format!("{}[{row}]", if at > 0 { gap } else { "" }))
    };
    let counting = (0..cols).map(|col| col.to_string()).collect::<Vec<_>>().join(",");
    let texts = [
        ("csv", true, lines(",")),
        ("crlf with a mark", true, "\u{feff}".to_owned() + lines(", ").replace('\n', "\r\n").trim_end()),
        ("old mac", false, lines("\t").replace('\n', "\r")),
        ("spaces and comments", true, joined(cells, "  ", |_, row| format!("# note\n {row} # more words\n\n"))),
        ("decimal commas", true, "sep=;\n".to_owned() + &lines(";").replace('.', ",")),
        ("quoted", true, joined(cells, "\",\"", |_, row| format!("\"{row}\",\n"))),
        ("pandas", true, format!(",{counting}\n") + &joined(cells, ",", |at, row| format!("{at},{row}\n"))),
        ("labels", true, "A title\n".to_owned() + &joined(cells, "|", |at, row| format!("| r{at} |{row}|\n"))),
        ("full width", true, lines("，").replace('-', "−")),
        ("contest", true, format!("{rows} {cols}\n") + &lines(" ")),
        (
            "esri",
            true,
            format!("ncols {cols}\nnrows {rows}\ncellsize 1\nNODATA_value -0.125\n")
                + &lines(" ").replace("nan", "-0.125"),
        ),
        ("json", true, format!("[{}]", lists(",", ","))),
        ("json object", true, format!("{{\"at\": [0, 0],\n \"grid\": [\n{}\n], \"n\": 3}}", lists(",\n  ", ",\n"))),
        ("numpy print", true, format!("[{}]\n", lists("  ", "\n "))),
        (
            "c",
            false,
            format!(
                "int d[{rows}][{cols}] = {{\n{}}};",
                joined(cells, ", ", |at, row| format!("{{{row}}}, // row {at}\n"))
            ),
        ),
        ("matlab", false, format!("D = [{}];", joined(cells, " ", |_, row| row + ";"))),
        ("one list a line", false, lists(", ", "\n")),
    ];
    let mut layouts: Vec<_> =
        texts.into_iter().map(|(name, streams, text)| (name, streams, text.into_bytes())).collect();
    layouts.push((
        "utf-16",
        false,
        format!("\u{feff}{}", lines("\t")).encode_utf16().flat_map(u16::to_le_bytes).collect(),
    ));
    layouts.push(("gzip", false, gzip(lines(",").as_bytes())));
    layouts.push(("npy", true, npy(cells)));
    layouts
}

fn cells_of(sheet: &Sheet) -> Cells {
    let all: Vec<_> = sheet.grid().iter().map(|cell| cell.map(|units| Decimal::new(units, sheet.places()))).collect();
    all.chunks(sheet.grid().cols()).map(<[_]>::to_vec).collect()
}

fn small_blocks(rng: &mut Rng) -> Options {
    Options { block: rng.usize(8..200), ..Options::new().wall("nan").threads(rng.usize(1..4)) }
}

#[test]
fn every_layout_reads_back_the_same() {
    for seed in 0..150 {
        let rng = &mut Rng::with_seed(seed);
        // Every tenth text outgrows the head, so that blocks end inside rows and numbers.
        let (rows, cols) = if seed % 10 == 0 { (rng.usize(200..300), 150) } else { (rng.usize(1..9), rng.usize(3..9)) };
        let cells = random_cells(rng, rows, cols);
        for (name, _, bytes) in layouts(&cells) {
            let sheets = read_grids(Input::bytes(name, bytes), &small_blocks(rng))
                .unwrap_or_else(|error| panic!("seed {seed}: {error}"));
            assert!(sheets.len() == 1 && cells_of(&sheets[0]) == cells, "seed {seed}, {name}");
        }
    }
}

#[test]
fn the_fast_loop_agrees_with_the_number_reader() {
    let options = Options::new().wall("7").wall("x");
    let rng = &mut Rng::with_seed(1);
    let (mut accepted, syntax) = (0, Syntax::Code(DecimalMark::Point));
    for _ in 0..40_000 {
        let cell = |rng: &mut Rng| match rng.u8(..40) {
            0 => (0..rng.usize(..10)).map(|_| char::from(rng.choice(*b"0123456789 -+.e/:x\t").unwrap())).collect(),
            digits => format!("{}{}", ["", " "][rng.usize(..2)], rng.i64(..) % 10_i64.pow(u32::from(digits % 11))),
        };
        let row = (0..rng.usize(1..60)).map(|_| cell(rng)).collect::<Vec<String>>().join(",");
        let (mut fast, mut careful) = (Collector::new(&options), Collector::new(&options));
        let expected =
            row.split(',').try_for_each(|cell| careful.push_text(cell.trim(), syntax)).ok().map(|()| careful.len());
        assert_eq!(text::fast::row(row.as_bytes(), b',', syntax, &mut fast), expected, "{row}");
        if expected.is_some() {
            assert_eq!((fast.decimals(), fast.pending), (careful.decimals(), careful.pending), "{row}");
            accepted += 1;
        }
    }
    assert!(accepted > 10_000);
}

#[test]
fn the_fast_loop_agrees_with_the_number_reader_on_decimals() {
    use DecimalMark::{Comma, Point};
    let syntaxes = [Syntax::Plain, Syntax::Sheet, Syntax::Code].into_iter().flat_map(|kind| [Point, Comma].map(kind));
    let syntaxes: Vec<_> = syntaxes.chain([Syntax::Unsettled]).collect();
    let mut accepted = 0;
    for seed in 0..6000 {
        let rng = &mut Rng::with_seed(seed);
        let walls = rng.choice([&[][..], &["7", "-0.5"], &["-0,5", "x"], &["1.25", "0.0000001"]]).unwrap();
        let options = walls.iter().fold(Options::new().places(rng.u8(..3)), |options, wall| options.wall(wall));
        let (syntax, delimiter) = (rng.choice(&syntaxes).copied().unwrap(), rng.choice([',', ';', ' ']).unwrap());
        let mark = match syntax {
            Syntax::Plain(mark) | Syntax::Sheet(mark) | Syntax::Code(mark) => char::from(mark.byte()),
            Syntax::Unsettled => '.',
        };
        let (most_digits, most_places, len) = (rng.u32(1..15), rng.usize(1..9), rng.choice([4, 30, 400]).unwrap());
        let cell = |rng: &mut Rng| {
            if rng.usize(..2 * len) == 0 {
                return (0..rng.usize(..10))
                    .map(|_| rng.choice("00159 -+..,,e/:xº".chars().collect::<Vec<_>>()).unwrap())
                    .collect();
            }
            let size = 10_u64.pow(rng.u32(..=most_digits));
            let fraction: String =
                (0..rng.usize(..=most_places)).map(|_| rng.choice(['0', '0', '2', '5', '9']).unwrap()).collect();
            let number =
                format!("{}{}{mark}{fraction}", rng.choice(["", "", "-", " ", " -"]).unwrap(), rng.u64(..size));
            number.trim_end_matches(mark).to_owned()
        };
        let row = (0..rng.usize(1..len)).map(|_| cell(rng)).collect::<Vec<String>>().join(&delimiter.to_string());
        let (mut fast, mut careful) = (Collector::new(&options), Collector::new(&options));
        let mut cells = row.split(delimiter).filter(|cell| delimiter != ' ' || !cell.is_empty());
        let expected = cells.try_for_each(|cell| careful.push_text(cell.trim(), syntax)).ok().map(|()| careful.len());
        assert_eq!(text::fast::row(row.as_bytes(), delimiter as u8, syntax, &mut fast), expected, "seed {seed}");
        if expected.is_some_and(|count| count > 0) {
            let result = |cells: Collector<'_>| {
                let sheet = cells.finish(1).unwrap();
                (sheet.places(), cells_of(&sheet), sheet.notes().collect::<Vec<_>>())
            };
            assert_eq!(result(fast), result(careful), "seed {seed}");
            accepted += 1;
        }
    }
    assert!(accepted > 2000, "{accepted}");
}

type Answer = Result<(Outcome<Pos>, u8, Vec<String>), String>;

fn held(path: &std::path::Path, options: &Options) -> Answer {
    let attempt = || -> Result<_, Error> {
        let sheet = read_grids(Input::path(path)?, options)?.remove(0);
        let rules = Question::default().for_grid(sheet.grid().rows(), sheet.grid().cols(), sheet.places(), None)?;
        Ok((Problem::new(sheet.grid(), &rules)?.solve()?, sheet.places(), sheet.notes().collect()))
    };
    attempt().map_err(|error| error.to_string())
}

fn streamed(path: &std::path::Path, options: &Options) -> Option<Answer> {
    let file = Streamed::open(&Input::path(path).unwrap(), options).unwrap()?;
    let outcome = file.ask(&Question::default(), |stream| stream.solve()).transpose()?;
    Some(outcome.map(|outcome| (outcome, file.places(), file.notes().collect())).map_err(|error| error.to_string()))
}

#[test]
fn streaming_agrees_with_holding_on_answers_and_on_errors() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("grid");
    let mut refusals = 0;
    for seed in 0..60 {
        let rng = &mut Rng::with_seed(seed);
        let (rows, cols) = (rng.usize(60..150), rng.usize(8..40));
        let cells = random_cells(rng, rows, cols);
        for (name, streams, mut bytes) in layouts(&cells) {
            let options = Options { block: rng.usize(40..200), ..small_blocks(rng) };
            std::fs::write(&path, &bytes).unwrap();
            let answer = streamed(&path, &options);
            assert_eq!(answer.is_some(), streams, "seed {seed}, {name}");
            assert!(answer.is_none_or(|answer| answer == held(&path, &options)), "seed {seed}, {name}");

            let at = rng.usize(..bytes.len());
            match rng.u8(..3) {
                0 => bytes.truncate(at.max(1)),
                1 => _ = bytes.remove(at),
                _ => bytes[at] = rng.choice(*b"x,;\n\r[]#.- \"0").unwrap(),
            }
            std::fs::write(&path, &bytes).unwrap();
            if let Some(answer) = streamed(&path, &options) {
                refusals += usize::from(answer.is_err());
                assert_eq!(answer, held(&path, &options), "seed {seed}, {name}, damaged at {at}");
            }
        }
    }
    assert!(refusals > 100);
}

#[test]
fn a_file_that_shrinks_is_an_error() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, "-1,-2,-3\n".repeat(200_000)).unwrap();
    let (first, second) = (Input::path(&file).unwrap(), Input::path(&file).unwrap());
    let streamed = Streamed::open(&first, &Options::new()).unwrap().unwrap();
    file.as_file().set_len(9 * 1000).unwrap();
    let errors = [
        streamed.ask(&Question::default(), |stream| stream.least_start()).unwrap_err(),
        read_grids(second, &Options::new()).unwrap_err(),
    ];
    for error in errors {
        assert!(error.to_string().contains("changed while it was being read"), "{error}");
    }
}

#[test]
fn cells_are_held_in_the_narrowest_type_and_within_the_limit() {
    for (cell, bytes) in [("-127", 1), ("128", 2), ("-32767", 2), ("327.68", 4), ("2147483648", 8)] {
        let text = format!("-1,{cell},0,0\n").repeat(5000);
        let read = |limit: usize| {
            read_grids(Input::bytes("", gzip(text.as_bytes())), &Options::new().max_memory(limit as u64))
        };
        assert_eq!(read(20_000 * bytes).unwrap()[0].bytes, 20_000 * bytes);
        assert_eq!(read(20_000 * bytes - 1).unwrap_err().kind(), &ErrorKind::Limit);
    }
}

#[test]
fn endless_input_is_refused() {
    let endless = |byte| {
        read_grids(Input::reader("", std::io::repeat(byte)), &Options::new().max_memory(8 << 20))
            .unwrap_err()
            .to_string()
    };
    assert!(endless(b'1').contains("a cell is longer than the limit"));
    assert!(endless(b'[').contains("nested too deep"));
    assert!(endless(b' ').contains("--max-memory"));
    assert!(endless(0).contains("binary"));
}

#[test]
fn text_that_holds_no_cells_is_limited() {
    let options = Options { max_filler: 1 << 18, block: 1 << 14, ..Options::new() };
    let endless = |opening: &str, filler: &str| {
        let text = opening.to_owned() + &filler.repeat((1 << 20) / filler.len());
        Input::bytes("", gzip(text.as_bytes()))
    };
    let is_refused = |error: Error| error.to_string().contains("of text that holds no cells");
    let esri = "ncols 1\nnrows 2\n";
    let rare_rows = format!("1{}", "\n".repeat(1000));
    for (opening, filler) in [
        ("", "\n"),
        ("", " "),
        ("1,2\n", "\r\n"),
        ("1,2\n", ";;\n"),
        ("", "# 1, 2\n"),
        ("", &rare_rows),
        (esri, "\n"),
        (&format!("{esri}1\n"), " \n"),
        ("[[1],", "\n"),
        ("[[1],[", "\n"),
        ("[[1],", "// 1\n"),
        ("[[1]]\n", "and so on\n"),
    ] {
        assert!(is_refused(read_grids(endless(opening, filler), &options).unwrap_err()), "{opening:?} {filler:?}");
    }
    for (opening, filler) in [("from,to,cost\n", "\n"), ("p sp 1 0\n", "c more\n")] {
        assert!(is_refused(crate::read_graph(endless(opening, filler), &options).unwrap_err()), "{opening:?}");
    }
    // Blank lines and indentation that come with the rows are no filler, however many there are.
    assert!(read_grids(endless("", "-1,2\r\r\n"), &options).is_ok());
    assert!(crate::read_graph(endless("from,to,cost\n", "a,b,1\n\n"), &options).is_ok());
    let indented = format!("[{}[1]]", "\n        [\n            1\n        ],".repeat(30_000));
    assert!(read_grids(Input::bytes("", indented), &options).is_ok());
}

#[cfg(feature = "archives")]
#[test]
fn a_workbook_that_is_mostly_padding_is_refused() {
    let mut zip = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    zip.start_file("xl/workbook.xml", zip::write::SimpleFileOptions::default()).unwrap();
    zip.write_all(&vec![b' '; 1 << 20]).unwrap();
    let workbook = Input::bytes("", zip.finish().unwrap().into_inner());
    let error = read_grids(workbook, &Options { max_filler: 1 << 18, ..Options::new() }).unwrap_err();
    assert!(error.to_string().contains("200 times its size"), "{error}");
}

#[test]
fn streaming_agrees_with_holding_on_encodings_and_notes() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let rows = "-1,-2,-3\n".repeat(10_000);
    let late = |line: &[u8]| [rows.as_bytes(), line, rows.as_bytes()].concat();
    let json = format!("{{\"seed\": 7, \"map\": [{}[0,0,0]]}}", "[-1,-2,-3],".repeat(500));
    let options = Options { block: 1000, ..Options::new() };
    for (bytes, options, words) in [
        (late(b"# Gen\xe8ve et Orl\xe9ans\n\x965,1,2\n"), options.clone(), "windows-1252"),
        (late("# Genève\n−5,1,2\n".as_bytes()), options.clone(), "skipped comments"),
        (late(b"# Gen\xe8ve\n"), options.clone().encoding("utf-8").unwrap(), "skipped comments"),
        (late(b"\x965,1,2\n"), options.clone().encoding("utf-8").unwrap(), ":10001:1"),
        (json.clone().into_bytes(), options.clone(), "the key `map`"),
        (json.into_bytes(), options.clone().header(false), "--header was not used"),
        (npy(&vec![vec![Some((-1).into()); 100]; 100]), options.clone().index(false), "--index was not used"),
    ] {
        std::fs::write(&file, bytes).unwrap();
        let answer = streamed(file.path(), &options).expect(words);
        assert!(answer == held(file.path(), &options), "{words}");
        let said = answer.map_or_else(|error| error, |(_, _, notes)| notes.join("\n"));
        assert!(said.contains(words), "no {words} in {said}");
    }
    // The file is now the array, which has no header to skip.
    let with_header = options.header(true);
    assert!(streamed(file.path(), &with_header).is_none());
    assert!(held(file.path(), &with_header).is_err_and(|error| error.contains("only to a table")));
}
