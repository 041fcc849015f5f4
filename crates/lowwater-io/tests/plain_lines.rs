//! The lines that threads scan ahead give what they would give as ordinary records.
//!
//! The records of an edge list's first block are never scanned, so a text that is one block is the
//! reference for the same text in small blocks. In a DIMACS file, a line that has a tab after its
//! `a` is never scanned.

use std::collections::HashMap;

use fastrand::Rng;
use lowwater_base::{DecimalMark, Error};
use lowwater_io::{Input, Name, NamedGraph, NodeNames, Options, read_graph};

/// Stands for a byte that does not decode.
const BAD_BYTE: char = '\u{1}';

/// Texts between commas, of which some are names or numbers and some are refused.
const ODD_FIELDS: &str = "007,-0,+5,2.0,1e+02,1.23457E+11,-3,0,1.0,1.00,-1.0,0.0,-0.0,0.000,.5,5.,1e3,\
    12345678,123456789,1234567890123456,12345678901234567,9223372036854775807,-9223372036854775808,\
    99999999999999999999,0.30000000000000004,99999999.9999999,0.0000001,-0.0000001,1 000,(4),−2,２,\
    ,nan,#N/A,####,#1,% x,a # b c,1.5 km,0:02:10,yes,B,F,é,e\u{301},\u{feff}7,\u{a0}7,a\"b,\"a\"b,\
    \"a\"\"b\",\"\",\"#N/A\",\" 7 \",\"7\" ,\"x\n1;2;3\ny\",\"open,\u{1},Ab,ab,\t3";

const ODD_LINES: [&str; 8] = ["", " ", "# 1 2", ",,", "|--|--|", "```", "1", "c 1 2 3"];

fn pick<'a>(rng: &mut Rng, items: impl IntoIterator<Item = &'a str>) -> &'a str {
    rng.choice(Vec::from_iter(items)).unwrap()
}

fn name(rng: &mut Rng) -> String {
    match rng.u8(..6) {
        0 => (4_000_000_000 + rng.u64(..20)).to_string(),
        1 => format!("n{}", rng.u8(..20)),
        2 => format!("\"{}\"", rng.u8(..20)),
        _ => rng.u8(..50).to_string(),
    }
}

fn number(rng: &mut Rng, mark: char) -> String {
    let whole = rng.u32(2..200);
    let fraction: String = (0..rng.usize(1..20)).map(|_| rng.digit(10)).collect();
    match rng.u8(..4) {
        0 if mark == ',' => format!("\"{whole},{fraction}\""),
        0 => format!("{whole}.{fraction}"),
        _ => whole.to_string(),
    }
}

/// An edge list, and the options that it is meant for.
fn edge_list(rng: &mut Rng) -> (String, Options) {
    let (header, options) = match rng.u8(..6) {
        0 => ("from to cost", Options::new()),
        1 => ("note gain to from time", Options::new().times()),
        2 => ("u v cost reverse_cost note", Options::new()),
        3 => ("u v oneway gain", Options::new().decimals(2)),
        4 => ("u v length rise time", Options::new().heights()),
        _ => ("u v length_km grade_% oneway", Options::new().heights()),
    };
    let delimiter = pick(rng, [",", ",", ", ", ";", "\t", " ", " \t ", "|"]);
    let mark = rng
        .choice([DecimalMark::Point, DecimalMark::Comma])
        .unwrap();
    let mut lines = vec![header.replace(' ', delimiter)];
    for _ in 0..rng.usize(10..40) {
        let mut fields = Vec::new();
        for column in header.split(' ') {
            fields.push(match column {
                _ if rng.u8(..60) == 0 => pick(rng, ODD_FIELDS.split(',')).to_owned(),
                "from" | "to" | "u" | "v" => name(rng),
                "oneway" => pick(rng, ["yes", "no", "1", "0", "-1", "1.0"]).to_owned(),
                "note" => pick(rng, ["x", "5", "\"a, b; c\""]).to_owned(),
                "gain" | "rise" | "reverse_cost" if rng.bool() => format!("-{}", rng.u8(..9)),
                "rise" | "grade_%" => number(rng, '.')[..1].to_owned(),
                _ => number(rng, mark.byte().into()),
            });
        }
        let ending = pick(rng, [" ", delimiter, " # a note", "\r"]);
        lines.push(fields.join(delimiter) + if rng.u8(..15) == 0 { ending } else { "" });
        if rng.u8(..60) == 0 {
            lines.push(pick(rng, ODD_LINES).to_owned());
        }
    }
    (lines.join("\n"), options.decimal(mark))
}

fn dimacs(rng: &mut Rng) -> String {
    let count = rng.usize(10..40);
    let mut text = format!("p sp 100 {count}\n");
    for _ in 0..count {
        text += "a ";
        for most in [101, 101, 1000] {
            text += &match rng.u8(..100) {
                0 => pick(rng, ODD_FIELDS.split(',')).to_owned(),
                _ => rng.u32(1..=most).to_string(),
            };
            text += pick(rng, [" ", " ", "  ", "\t"]);
        }
        text.truncate(text.trim_end().len() + rng.usize(..2));
        text += pick(rng, ["\n", "\n", "\n", "\r\n", "\nc a remark\n"]);
    }
    text
}

/// The first 64 KiB are scanned together, whatever the size of a block. This fills most of them.
fn padding(rng: &mut Rng) -> String {
    let len = if rng.u8(..20) == 0 { 65_400 } else { 0 };
    format!("``` {}\n", "x".repeat(len))
}

fn read(text: &str, options: &Options) -> Result<NamedGraph, Error> {
    let parts: Vec<&[u8]> = text.split(BAD_BYTE).map(str::as_bytes).collect();
    let options = options.clone().encoding("utf-8")?;
    read_graph(Input::bytes("f", parts.join(&0xff)), &options)
}

/// All that can be seen of a graph.
fn shown(named: &NamedGraph) -> String {
    let graph = named.graph();
    let names = Vec::from_iter((0..graph.nodes()).map(|node| named.name(lowwater::Node(node))));
    let arcs = Vec::from_iter(graph.numbered_arcs());
    let decimals = [named.decimals(), named.time_decimals()];
    let rest = (graph.times(), named.roads(), named.rows(), named.notes());
    format!("{names:?} {arcs:?} {decimals:?} {rest:?}")
}

fn limited(rng: &mut Rng, options: Options) -> Options {
    match rng.u8(..8) {
        0 => options.max_memory(rng.u64(1000..10_000)),
        _ => options,
    }
}

fn in_small_blocks(rng: &mut Rng, options: Options) -> Options {
    options.block(rng.usize(60..200)).threads(rng.usize(1..5))
}

#[test]
fn an_edge_list_is_the_same_whichever_lines_are_scanned() {
    let mut accepted = 0;
    for seed in 0..600 {
        let rng = &mut Rng::with_seed(seed);
        let (text, options) = edge_list(rng);
        let padded = padding(rng) + &text;
        let options = limited(rng, options);
        let outcome = |options: &Options| {
            let graph = read(&padded, options).map_err(|error| error.to_string());
            graph.map(|graph| shown(&graph))
        };
        let expected = outcome(&options);
        let found = outcome(&in_small_blocks(rng, options));
        match &expected {
            // The first block is split before any of its cells is read.
            Err(error) if error.contains("quote is not closed") => assert!(found.is_err()),
            _ => assert_eq!(found, expected, "seed {seed}:\n{text}"),
        }
        accepted += usize::from(expected.is_ok());
    }
    assert!((100..500).contains(&accepted), "{accepted}");
}

#[test]
fn a_dimacs_file_is_the_same_whichever_lines_are_scanned() {
    let mut accepted = 0;
    for seed in 0..200 {
        let rng = &mut Rng::with_seed(seed);
        let text = padding(rng) + &dimacs(rng);
        let options = limited(rng, Options::new());
        let outcome = |text: &str, options: &Options| {
            let graph = read(text, options).map_err(|error| error.to_string().replace('\t', " "));
            graph.map(|graph| shown(&graph))
        };
        let expected = outcome(&text.replace("\na ", "\na\t"), &options);
        let found = outcome(&text, &in_small_blocks(rng, options));
        assert_eq!(found, expected, "seed {seed}");
        accepted += usize::from(expected.is_ok());
    }
    assert!((30..170).contains(&accepted), "{accepted}");
}

#[test]
fn names_are_numbered_as_they_appear_while_their_tables_grow() {
    let rng = &mut Rng::with_seed(1);
    let mut names = NodeNames::default();
    let mut expected = HashMap::new();
    for _ in 0..20_000 {
        let name = match rng.u8(..4) {
            0 => rng.i64(-50..5000).to_string(),
            1 => (rng.i64(-500..500) << 40).to_string(),
            2 => format!("0{}", rng.u32(..1000)),
            _ => format!("n{}", rng.u32(..1000)),
        };
        let node = names.node(Name::of(&name)).unwrap();
        let next = expected.len();
        assert_eq!(node.0, *expected.entry(name).or_insert(next));
    }
    for (node, name) in names.iter().enumerate() {
        assert_eq!(expected[&*name.text()], node);
    }
}
