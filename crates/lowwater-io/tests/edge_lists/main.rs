//! Edge lists as people save them.

mod amounts;
mod columns;
mod directions;

use fastrand::Rng;
use lowwater_base::{Decimal, Error, Note, Setting};
use lowwater_io::{Input, NamedGraph, Options, read_graph};

fn read(bytes: impl AsRef<[u8]>, options: &Options) -> Result<NamedGraph, Error> {
    read_graph(Input::bytes("f", bytes.as_ref()), options)
}

/// Each arc as `from>to gain`, sorted.
fn arcs(bytes: impl AsRef<[u8]>) -> Vec<String> {
    arcs_under(bytes, &Options::new())
}

fn arcs_under(bytes: impl AsRef<[u8]>, options: &Options) -> Vec<String> {
    let named = read(bytes, options).unwrap();
    let shown = |(from, to, gain)| {
        format!(
            "{}>{} {}",
            named.name(from),
            named.name(to),
            Decimal::new(gain, named.decimals())
        )
    };
    let mut arcs: Vec<String> = named.graph().arcs().map(shown).collect();
    arcs.sort();
    arcs
}

#[test]
fn ways_of_writing_one_list() {
    for text in [
        "from,to,cost,note\na,b c,1.5,\"see\n\n# not a comment\nb,d,0,\"\"old\"\"\"\nb c,d,2,\n",
        "\"long\nnote\",from,to,\"another\nnote\",cost\r\n,a,b c,\"x\r\ny\",1.5\r\n,b c,d,,2",
        "A \"title\n# a comment\nFrom , To , Cost\n a , b c , 1.5 # uphill\n\n \"b c\" ,d, \"2\",\n",
        "sep=;\ncost;from;to\n1,5;a;b c\n2;b c;d",
        "from\tto\tgain\na\tb c\t-1.5\nb c\td\t−2",
        "from  to\tcost\n a \t\"b c\"\t1.5 \n\"b c\"   d 2",
        "| from | to | cost |\n|--|--|--|\n| a | b c | 1.5 |\n| b c | d | 2 |",
        "from，to，cost\na，“b c”，1.5\nb c，d，２",
    ] {
        assert_eq!(arcs(text), ["a>b c -1.5", "b c>d -2"], "{text}");
    }
}

#[test]
fn the_byte_order_marks_of_joined_files_are_passed_over() {
    for delimiter in [",", ";", "\t", " "] {
        let files = [
            "from,to,gain\na,b,1\n",
            "\n",
            " \n",
            "# a comment\n",
            "\"b\",c,2\n",
            "\u{feff}c,d,3\n",
            "",
        ];
        let joined = files
            .map(|file| "\u{feff}".to_owned() + &file.replace(',', delimiter))
            .concat();
        assert_eq!(arcs(&joined), ["a>b 1", "b>c 2", "c>d 3"], "{joined:?}");
    }
}

#[test]
fn a_line_of_marks_alone_is_passed_over_or_refused_with_its_place() {
    let rng = &mut Rng::with_seed(1);
    let marks: Vec<char> = " \t,，\"“\u{feff}\u{2028}\u{85}\u{3000}".chars().collect();
    for _ in 0..3000 {
        let header = rng
            .choice([
                "from,to,gain\na,b,1",
                "from，to，gain\na，b，1",
                "from to gain\na b 1",
            ])
            .unwrap();
        let line: String = (0..rng.usize(1..5))
            .map(|_| rng.choice(&marks).unwrap())
            .collect();
        match read(format!("{header}\n{line}\n"), &Options::new()) {
            Ok(named) => assert_eq!(named.graph().arcs().count(), 1, "{header:?}, {line:?}"),
            Err(error) => assert!(
                error.location().line_and_column().is_some(),
                "{header:?}, {line:?}"
            ),
        }
    }
}

#[test]
fn a_quoted_name_may_hold_anything() {
    let rng = &mut Rng::with_seed(1);
    for _ in 0..500 {
        let inside: String = (0..rng.usize(..8))
            .map(|_| rng.choice(b",;|\t \n\"#x").map(|&c| c as char).unwrap())
            .collect();
        let name = format!("é{inside}z");
        let mark = rng.choice([',', ';', '|', '\t', ' ']).unwrap();
        let text = format!(
            "from{mark}to{mark}gain\na{mark}\"{}\"{mark}1\n",
            name.replace('"', "\"\"")
        );
        assert_eq!(arcs(&text), [format!("a>{name} 1")], "{text:?}");
    }
}

#[test]
fn a_fault_is_refused_with_its_place() {
    for (bytes, words, place) in [
        (
            b"from,to,cost,note\na,b,1,\"open\nb,c,2,x\n".as_slice(),
            "not closed",
            (2, 7),
        ),
        (b"from,to,cost\n\"a,b,1\n\"b\",c,2\n", "not closed", (2, 1)),
        (
            "from，to，cost\na，b\u{2028}1\n".as_bytes(),
            "2 fields",
            (2, 1),
        ),
        (
            b"note,from,to,cost\n\"x\ny\",a,b,oops\n",
            "not a number",
            (3, 8),
        ),
        (b"note,from,to,cost\n\"x\ny\",a,b,1\n,a,,1", "empty", (4, 4)),
        (
            b"\xef\xbb\xbffrom,to,cost\n# \xff\na,H\xe4g,1\n",
            "--encoding",
            (3, 3),
        ),
    ] {
        let error = read(bytes, &Options::new()).unwrap_err();
        assert!(error.to_string().contains(words), "{error}");
        assert_eq!(error.location().line_and_column(), Some(place), "{error}");
    }
}

#[test]
fn the_encoding_is_detected_wherever_it_first_shows() {
    assert_eq!(
        arcs(b"from,to,gain\nOrl\xe9ans,Gen\xe8ve,3\n"),
        ["Orléans>Genève 3"]
    );
    assert_eq!(
        arcs(b"from,to,gain\n\xb1\xb1\xbe\xa9,\xc9\xcf\xba\xa3,3\n"),
        ["北京>上海 3"]
    );
    let late = [
        b"from,to,gain\n",
        "a,b,1\n".repeat(60_000).as_bytes(),
        b"H\xe4g,H\xf6g,2\n",
    ]
    .concat();
    assert_eq!(arcs(late)[0], "Häg>Hög 2");
}

#[test]
fn similar_names_and_unused_settings_are_noted() {
    for (first, second) in [
        ("bern", "Bern"),
        ("St Gallen", "St\u{a0} Gallen"),
        ("A1", "Ａ１"),
    ] {
        let graph = read(
            format!("from,to,gain\n{first},x,1\n{second},x,1"),
            &Options::new(),
        )
        .unwrap();
        assert_eq!(
            graph.notes(),
            [Note::SimilarNames {
                first: first.into(),
                second: second.into(),
                others: 0
            }]
        );
    }
    let graph = read("from,to,gain\nCafe,Café,1", &Options::new().pick("2")).unwrap();
    assert!(matches!(
        graph.notes(),
        [Note::SettingUnused {
            setting: Setting::Pick,
            ..
        }]
    ));
}

fn with_columns(columns: &str) -> Options {
    if columns.is_empty() {
        Options::new()
    } else {
        Options::new().columns(columns).unwrap()
    }
}

fn for_roads(columns: &str, units: &str) -> Options {
    let options = with_columns(columns).heights();
    if units.is_empty() {
        options
    } else {
        options.units(units).unwrap()
    }
}

/// Each road as `from>to length rise`, with its seconds if it has a time.
fn roads(bytes: impl AsRef<[u8]>, options: &Options) -> Vec<String> {
    let named = read(bytes, options).unwrap();
    let shown = |road: &lowwater_io::Road| {
        let [length, rise] = [road.length, road.rise].map(|metres| (metres * 1e6).round() / 1e6);
        let time = road
            .time
            .map(|time| format!(" {}", Decimal::new(time, 6)))
            .unwrap_or_default();
        format!(
            "{}>{} {length} {rise}{time}",
            named.name(road.from),
            named.name(road.to)
        )
    };
    named.roads().unwrap().iter().map(shown).collect()
}

fn refuses(text: &str, options: &Options, words: &str) {
    let error = read(text, options).unwrap_err().to_string();
    assert!(error.contains(words), "{text}: {error}");
}

#[test]
fn spellings_of_one_name_are_one_node() {
    for (plain, other) in [
        ("2", "2.0"),
        ("-7", "-7.000"),
        ("100000", "1e+05"),
        ("12", "1.200000e+01"),
        ("Café", "Cafe\u{301}"),
    ] {
        let text = format!("from,to,gain\na,{other},1\n{plain},z,1");
        let graph = read(&text, &Options::new()).unwrap();
        assert_eq!(graph.graph().nodes(), 3, "{text}");
        assert_eq!(graph.name(graph.node(other).unwrap()), plain);
    }
    assert_eq!(
        arcs("from,to,gain\n1.10,1.1,1\n07,7,1\n1e5,+1,1"),
        ["07>7 1", "1.10>1.1 1", "1e5>+1 1"]
    );
    for (name, words) in [
        ("1.23457E+11", "lost digits"),
        ("1.2e+17", "lost digits"),
        ("#N/A", "spreadsheet"),
        ("2,0", "one node or two"),
    ] {
        refuses(&format!("from;to;gain\n2;{name};1"), &Options::new(), words);
    }
}

/// `tests/workbooks/make-roads.py` wrote it.
#[test]
#[cfg(feature = "archives")]
fn a_worksheet_keeps_its_names_times_and_percentages() {
    let book = include_bytes!("../../../../tests/workbooks/roads.xlsx");
    let expected = [
        "1.5>2 1125 56.25 130",
        "2>3 200 10 93600",
        "3>4 0 0 0",
        "2>1.5 1125 -56.25 130",
    ];
    assert_eq!(roads(book, &for_roads("", "")), expected);
    assert_eq!(
        roads(
            book,
            &for_roads("", "").decimal(lowwater_base::DecimalMark::Comma)
        ),
        expected
    );
}

#[test]
fn a_network_in_another_format_is_refused_by_name() {
    for (text, words) in [
        ("\0\0\0\r\n\tOSMHeader\x18", "OpenStreetMap"),
        (
            "<?xml version='1.0'?>\n<osm version='0.6'>",
            "OpenStreetMap",
        ),
        ("<?xml version='1.0'?>\n<graphml>", "GraphML"),
        ("{\n\"type\": \"FeatureCollection\"", "GeoJSON"),
        ("\0\0'\n\0\0\0\0", "shapefile"),
        ("SQLite format 3\0\x10\0GPKG", "GeoPackage"),
    ] {
        refuses(text, &Options::new(), words);
    }
}
