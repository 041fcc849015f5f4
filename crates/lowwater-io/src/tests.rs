//! The fast paths of the readers agree with the careful ones, and the limits hold.

#![cfg(feature = "files")]

use std::io::Write;

use fastrand::Rng;
use lowwater_base::number::Syntax;
use lowwater_base::{Decimal, DecimalMark, Error, ErrorKind};

use crate::cells::collect::Collector;
use crate::{Input, Options, Sheet, read_grids, text};

type Cells = Vec<Vec<Option<Decimal>>>;

fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

fn cells_of(sheet: &Sheet) -> Cells {
    let all: Vec<_> = sheet
        .grid()
        .iter()
        .map(|cell| cell.map(|units| Decimal::new(units, sheet.decimals())))
        .collect();
    all.chunks(sheet.grid().cols()).map(<[_]>::to_vec).collect()
}

#[test]
fn the_fast_loop_agrees_with_the_number_reader() {
    let options = Options::new().wall("7").wall("x");
    let rng = &mut Rng::with_seed(1);
    let mut accepted = 0;
    let syntax = Syntax::Code(DecimalMark::Point);
    for _ in 0..40_000 {
        let cell = |rng: &mut Rng| match rng.u8(..40) {
            0 => (0..rng.usize(..10))
                .map(|_| char::from(rng.choice(*b"0123456789 -+.e/:x\t").unwrap()))
                .collect(),
            digits => format!(
                "{}{}",
                ["", " "][rng.usize(..2)],
                rng.i64(..) % 10_i64.pow(u32::from(digits % 11))
            ),
        };
        let row = (0..rng.usize(1..60))
            .map(|_| cell(rng))
            .collect::<Vec<String>>()
            .join(",");
        let mut fast = Collector::new(&options);
        let mut careful = Collector::new(&options);
        let expected = row
            .split(',')
            .try_for_each(|cell| careful.push_text(cell.trim(), syntax))
            .ok()
            .map(|()| careful.len());
        assert_eq!(
            text::fast::row(row.as_bytes(), b',', syntax, &mut fast),
            expected,
            "{row}"
        );
        if expected.is_some() {
            assert_eq!(
                (fast.decimals(), fast.pending),
                (careful.decimals(), careful.pending),
                "{row}"
            );
            accepted += 1;
        }
    }
    assert!(accepted > 10_000);
}

#[test]
fn the_fast_loop_agrees_with_the_number_reader_on_decimals() {
    use DecimalMark::{Comma, Point};
    let syntaxes = [Syntax::Plain, Syntax::Sheet, Syntax::Code]
        .into_iter()
        .flat_map(|kind| [Point, Comma].map(kind));
    let syntaxes: Vec<_> = syntaxes.chain([Syntax::Unsettled]).collect();
    let mut accepted = 0;
    for seed in 0..6000 {
        let rng = &mut Rng::with_seed(seed);
        let walls = rng
            .choice([
                &[][..],
                &["7", "-0.5"],
                &["-0,5", "x"],
                &["1.25", "0.0000001"],
            ])
            .unwrap();
        let options = walls
            .iter()
            .fold(Options::new().decimals(rng.u8(..3)), |options, wall| {
                options.wall(wall)
            });
        let syntax = rng.choice(&syntaxes).copied().unwrap();
        let delimiter = rng.choice([',', ';', ' ']).unwrap();
        let mark = match syntax {
            Syntax::Plain(mark) | Syntax::Sheet(mark) | Syntax::Code(mark) => {
                char::from(mark.byte())
            }
            Syntax::Unsettled => '.',
        };
        let most_digits = rng.u32(1..15);
        let most_places = rng.usize(1..9);
        let len = rng.choice([4, 30, 400]).unwrap();
        let cell = |rng: &mut Rng| {
            if rng.usize(..2 * len) == 0 {
                return (0..rng.usize(..10))
                    .map(|_| {
                        rng.choice("00159 -+..,,e/:xº".chars().collect::<Vec<_>>())
                            .unwrap()
                    })
                    .collect();
            }
            let size = 10_u64.pow(rng.u32(..=most_digits));
            let fraction: String = (0..rng.usize(..=most_places))
                .map(|_| rng.choice(['0', '0', '2', '5', '9']).unwrap())
                .collect();
            let number = format!(
                "{}{}{mark}{fraction}",
                rng.choice(["", "", "-", " ", " -"]).unwrap(),
                rng.u64(..size)
            );
            number.trim_end_matches(mark).to_owned()
        };
        let row = (0..rng.usize(1..len))
            .map(|_| cell(rng))
            .collect::<Vec<String>>()
            .join(&delimiter.to_string());
        let mut fast = Collector::new(&options);
        let mut careful = Collector::new(&options);
        let mut cells = row
            .split(delimiter)
            .filter(|cell| delimiter != ' ' || !cell.is_empty());
        let expected = cells
            .try_for_each(|cell| careful.push_text(cell.trim(), syntax))
            .ok()
            .map(|()| careful.len());
        assert_eq!(
            text::fast::row(row.as_bytes(), delimiter as u8, syntax, &mut fast),
            expected,
            "seed {seed}"
        );
        if expected.is_some_and(|count| count > 0) {
            let result = |cells: Collector<'_>| {
                let sheet = cells.finish(1).unwrap();
                (sheet.decimals(), cells_of(&sheet), sheet.notes().to_vec())
            };
            assert_eq!(result(fast), result(careful), "seed {seed}");
            accepted += 1;
        }
    }
    assert!(accepted > 2000, "{accepted}");
}

#[test]
fn cells_are_held_in_the_narrowest_type_and_within_the_limit() {
    for (cell, bytes) in [
        ("-127", 1),
        ("128", 2),
        ("-32767", 2),
        ("327.68", 4),
        ("2147483648", 8),
    ] {
        let text = format!("-1,{cell},0,0\n").repeat(5000);
        let read = |limit: usize| {
            read_grids(
                Input::bytes("", gzip(text.as_bytes())),
                &Options::new().max_memory(limit as u64),
            )
        };
        assert_eq!(read(20_000 * bytes).unwrap()[0].bytes, 20_000 * bytes);
        assert_eq!(
            read(20_000 * bytes - 1).unwrap_err().kind(),
            &ErrorKind::Limit
        );
    }
}

#[test]
fn endless_input_is_refused() {
    let endless = |byte| {
        read_grids(
            Input::reader("", std::io::repeat(byte)),
            &Options::new().max_memory(8 << 20),
        )
        .unwrap_err()
        .to_string()
    };
    assert!(endless(b'1').contains("a cell is longer than the limit"));
    assert!(endless(b'[').contains("nested too deep"));
    assert!(endless(b' ').contains("--max-memory"));
    assert!(endless(0).contains("binary"));
}

#[test]
fn empty_members_of_a_gzip_within_a_gzip_are_limited() {
    let read = |bytes: Vec<u8>| read_grids(Input::bytes("", bytes), &Options::new());
    let padded = [gzip(b"1,2\n"), gzip(b"").repeat(60_000), gzip(b"3,4\n")].concat();
    let error = read(gzip(&padded)).unwrap_err();
    assert!(error.to_string().contains("mostly empty"), "{error}");

    // Data that is not compressed at all is no padding, however long it is.
    let mut stored = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::none());
    stored.write_all(&b"-1000,2000\n".repeat(150_000)).unwrap();
    let sheets = read(gzip(&stored.finish().unwrap())).unwrap();
    assert_eq!(sheets[0].grid().rows(), 150_000);
}

#[test]
fn text_that_holds_no_cells_is_limited() {
    let options = Options {
        max_filler: 1 << 18,
        block: 1 << 14,
        ..Options::new()
    };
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
        assert!(
            is_refused(read_grids(endless(opening, filler), &options).unwrap_err()),
            "{opening:?} {filler:?}"
        );
    }
    for (opening, filler) in [("from,to,cost\n", "\n"), ("p sp 1 0\n", "c more\n")] {
        assert!(
            is_refused(crate::read_graph(endless(opening, filler), &options).unwrap_err()),
            "{opening:?}"
        );
    }
    // Blank lines and indentation that come with the rows are no filler, however many there are.
    assert!(read_grids(endless("", "-1,2\r\r\n"), &options).is_ok());
    assert!(crate::read_graph(endless("from,to,cost\n", "a,b,1\n\n"), &options).is_ok());
    let indented = format!(
        "[{}[1]]",
        "\n        [\n            1\n        ],".repeat(30_000)
    );
    assert!(read_grids(Input::bytes("", indented), &options).is_ok());
}

#[cfg(feature = "archives")]
#[test]
fn a_workbook_that_is_mostly_padding_is_refused() {
    let mut zip = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    zip.start_file("xl/workbook.xml", zip::write::SimpleFileOptions::default())
        .unwrap();
    zip.write_all(&vec![b' '; 1 << 20]).unwrap();
    let workbook = Input::bytes("", zip.finish().unwrap().into_inner());
    let error = read_grids(
        workbook,
        &Options {
            max_filler: 1 << 18,
            ..Options::new()
        },
    )
    .unwrap_err();
    assert!(error.to_string().contains("200 times its size"), "{error}");
}
