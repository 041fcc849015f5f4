//! Edge lists as people save them.

use fastrand::Rng;
use lowwater_io::{Decimal, Error, Input, NamedGraph, Note, Options, Setting, read_graph};

fn read(bytes: impl AsRef<[u8]>, options: &Options) -> Result<NamedGraph, Error> {
    read_graph(Input::bytes("f", bytes.as_ref()), options)
}

/// Each arc as `from>to gain`, sorted.
fn arcs(bytes: impl AsRef<[u8]>) -> Vec<String> {
    let named = read(bytes, &Options::new()).unwrap();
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
