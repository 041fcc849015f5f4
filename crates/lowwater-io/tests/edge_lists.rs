//! Edge lists as people save them.

use fastrand::Rng;
use lowwater_io::{Decimal, Error, Input, NamedGraph, Note, Options, Setting, read_graph};

fn read(bytes: impl AsRef<[u8]>, options: &Options) -> Result<NamedGraph, Error> {
    read_graph(Input::bytes("f", bytes.as_ref()), options)
}

/// Each arc as `from>to gain`, sorted.
fn arcs(bytes: impl AsRef<[u8]>) -> Vec<String> {
    arcs_under(bytes, &Options::new())
}

fn arcs_under(bytes: impl AsRef<[u8]>, options: &Options) -> Vec<String> {
    let named = read(bytes, options).unwrap();
    let shown =
        |(from, to, gain)| format!("{}>{} {}", named.name(from), named.name(to), Decimal::new(gain, named.places()));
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
        let files = ["from,to,gain\na,b,1\n", "\n", " \n", "# a comment\n", "\"b\",c,2\n", "\u{feff}c,d,3\n", ""];
        let joined = files.map(|file| "\u{feff}".to_owned() + &file.replace(',', delimiter)).concat();
        assert_eq!(arcs(&joined), ["a>b 1", "b>c 2", "c>d 3"], "{joined:?}");
    }
}

#[test]
fn a_line_of_marks_alone_is_passed_over_or_refused_with_its_place() {
    let rng = &mut Rng::with_seed(1);
    let marks: Vec<char> = " \t,，\"“\u{feff}\u{2028}\u{85}\u{3000}".chars().collect();
    for _ in 0..3000 {
        let header = rng.choice(["from,to,gain\na,b,1", "from，to，gain\na，b，1", "from to gain\na b 1"]).unwrap();
        let line: String = (0..rng.usize(1..5)).map(|_| rng.choice(&marks).unwrap()).collect();
        match read(format!("{header}\n{line}\n"), &Options::new()) {
            Ok(named) => assert_eq!(named.graph().arcs().count(), 1, "{header:?}, {line:?}"),
            Err(error) => assert!(error.location().line_and_column().is_some(), "{header:?}, {line:?}"),
        }
    }
}

#[test]
fn a_quoted_name_may_hold_anything() {
    let rng = &mut Rng::with_seed(1);
    for _ in 0..500 {
        let inside: String =
            (0..rng.usize(..8)).map(|_| rng.choice(b",;|\t \n\"#x").map(|&c| c as char).unwrap()).collect();
        let (name, mark) = (format!("é{inside}z"), rng.choice([',', ';', '|', '\t', ' ']).unwrap());
        let text = format!("from{mark}to{mark}gain\na{mark}\"{}\"{mark}1\n", name.replace('"', "\"\""));
        assert_eq!(arcs(&text), [format!("a>{name} 1")], "{text:?}");
    }
}

#[test]
fn a_fault_is_refused_with_its_place() {
    for (bytes, words, place) in [
        (b"from,to,cost,note\na,b,1,\"open\nb,c,2,x\n".as_slice(), "not closed", (2, 7)),
        (b"from,to,cost\n\"a,b,1\n\"b\",c,2\n", "not closed", (2, 1)),
        ("from，to，cost\na，b\u{2028}1\n".as_bytes(), "2 fields", (2, 1)),
        (b"note,from,to,cost\n\"x\ny\",a,b,oops\n", "not a number", (3, 8)),
        (b"note,from,to,cost\n\"x\ny\",a,b,1\n,a,,1", "empty", (4, 4)),
        (b"\xef\xbb\xbffrom,to,cost\n# \xff\na,H\xe4g,1\n", "--encoding", (3, 3)),
    ] {
        let error = read(bytes, &Options::new()).unwrap_err();
        assert!(error.to_string().contains(words), "{error}");
        assert_eq!(error.location().line_and_column(), Some(place), "{error}");
    }
}

#[test]
fn the_encoding_is_detected_wherever_it_first_shows() {
    assert_eq!(arcs(b"from,to,gain\nOrl\xe9ans,Gen\xe8ve,3\n"), ["Orléans>Genève 3"]);
    assert_eq!(arcs(b"from,to,gain\n\xb1\xb1\xbe\xa9,\xc9\xcf\xba\xa3,3\n"), ["北京>上海 3"]);
    let late = [b"from,to,gain\n", "a,b,1\n".repeat(60_000).as_bytes(), b"H\xe4g,H\xf6g,2\n"].concat();
    assert_eq!(arcs(late)[0], "Häg>Hög 2");
}

#[test]
fn similar_names_and_unused_settings_are_noted() {
    for (first, second) in [("bern", "Bern"), ("St Gallen", "St\u{a0} Gallen"), ("Café", "Cafe\u{301}"), ("A1", "Ａ１")]
    {
        let graph = read(format!("from,to,gain\n{first},x,1\n{second},x,1"), &Options::new()).unwrap();
        assert_eq!(graph.typed_notes(), [Note::SimilarNames { first: first.into(), second: second.into(), others: 0 }]);
    }
    let graph = read("from,to,gain\nCafe,Café,1", &Options::new().pick("2")).unwrap();
    assert!(matches!(graph.typed_notes(), [Note::SettingUnused { setting: Setting::Pick, .. }]));
}

fn with_columns(columns: &str) -> Options {
    if columns.is_empty() { Options::new() } else { Options::new().columns(columns).unwrap() }
}

#[test]
fn columns_by_their_usual_names_or_as_given() {
    for (text, columns) in [
        ("u,v,key,cost,travel_time\na,b,0,1.5,[oops]\nb,c,0,2,", ""),
        ("u,v,Source,Target,cost\n1,2,a,b,1.5\n2,3,b,c,2", ""),
        ("Roads from source to target\nfrom_id;to_id;cost\na;b;1,5\nb;c;2", ""),
        ("source,target,weight,gain\na,b,1.5,x\nb,c,2,x", "cost=Weight"),
        ("Roads\nhead,tail,w\nb,a,-1.5\nc,b,-2", "from=tail, to=head, gain=3"),
        ("a b 1.5\nb c 2", "from=1,to=2,cost=3"),
        ("1,5;b;a\n2;c;b", "from=3,to=2,cost=1"),
        ("x,y,z\na,b,1.5\nb,c,2", "from=1,to=2,cost=3"),
        ("x,y,cost\na,b,1.5\nb,c,2", "from=1,to=2"),
        ("a,b,1.5,soon\nb,c,2,", "from=1,to=2,cost=3,time=4"),
    ] {
        assert_eq!(arcs_under(text, &with_columns(columns)), ["a>b -1.5", "b>c -2"], "{text}");
    }
    let numbered_header = with_columns("from=1,to=2,cost=3").header(true);
    assert_eq!(arcs_under("0,1,2\na,b,1", &numbered_header), ["a>b -1"]);
}

#[test]
fn columns_that_cannot_be_found_are_refused() {
    for (text, columns, words) in [
        ("source,target,weight\n1,2,3", "", "--columns cost=NAME"),
        ("u,v,length,grade\n1,2,3,0", "", "pass --terrain"),
        ("1 2 3", "", "--columns from=1,to=2,cost=3"),
        ("from,to,cost\na,b,1", "cost=kwh", "`kwh`"),
        ("from,to,cost\na,b,1", "time=secs", "`secs`"),
        ("from,to,cost\na,b,1", "from=start", "`start`"),
        ("from,to,cost,Cost\na,b,1,2", "", "more than one column"),
        ("1 2 3", "from=1,to=2,cost=4", "column 4"),
        ("1 2 3", "from=1,to=2,cost=2", "something else too"),
        ("1 2 nan\n2 3 4", "from=1,to=2,cost=3", "not a number"),
        ("1 2 3\n2 3", "from=1,to=2,cost=3", "2 fields"),
    ] {
        let error = read(text, &with_columns(columns)).unwrap_err();
        assert!(error.to_string().contains(words), "{text}: {error}");
    }
    for columns in ["", "weight=3", "cost", "cost=0", "cost=1,cost=2", "cost=1,gain=2", "rise=1,grade=2"] {
        assert!(Options::new().columns(columns).unwrap_err().to_string().contains("--columns"), "{columns}");
    }
    let dimacs = read("p sp 2 1\na 1 2 3", &with_columns("cost=3")).unwrap();
    assert!(matches!(dimacs.typed_notes(), [Note::SettingUnused { setting: Setting::Columns, .. }]));
}

#[test]
fn times_are_exact_and_read_only_when_asked_for() {
    let text = "from,to,cost,duration,travel_time\na,b,1,x,2.5\nb,c,1,x,0.0000011";
    assert_eq!(read(text, &Options::new()).unwrap().graph().times(), None);
    let timed = read(text, &Options::new().times()).unwrap();
    assert_eq!((timed.graph().times(), timed.time_places()), (Some(&[2_500_000, 2][..]), 6));
    assert_eq!(read("from,to,cost\na,b,1", &Options::new().times()).unwrap().graph().times(), None);
    for time in ["-1", "-0.0000001", "", "soon"] {
        let error = read(format!("from,to,cost,time\na,b,1,1\nb,c,1,{time}"), &Options::new().times()).unwrap_err();
        assert_eq!(error.location().line_and_column(), Some((3, 7)), "{error}");
    }
}

#[test]
fn roads_keep_every_digit() {
    for (text, columns, expected) in [
        (
            "u,v,length,grade,travel_time,cost\na,b,1024,-1.23456789e-5,1.0000001,x",
            "",
            (1024.0, -1.23456789e-5 * 1024.0, Some(1_000_001)),
        ),
        ("from;to;length;rise;grade\na;b;1.200,12345678;-3,5;x", "", (1200.12345678, -3.5, None)),
        ("a b 7 100 2", "from=1,to=2,time=3,length=4,rise=5", (100.0, 2.0, Some(7_000_000))),
    ] {
        let graph = read(text, &with_columns(columns).heights()).unwrap();
        let roads: Vec<_> = graph.roads().unwrap().iter().map(|road| (road.length, road.rise, road.time)).collect();
        assert_eq!(roads, [expected], "{text}");
    }
    for (fields, words) in [("5,", "no grade"), ("5,NaN", "no grade"), ("5,inf", "not a number"), ("-5,0", "negative")]
    {
        let error = read(format!("u,v,length,grade\na,b,1,0\nb,c,{fields}"), &Options::new().heights()).unwrap_err();
        assert!(error.to_string().contains(words) && error.to_string().contains("f:3:"), "{error}");
    }
}
