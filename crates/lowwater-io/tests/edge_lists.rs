//! Edge lists as people save them.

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
            Decimal::new(gain, named.places())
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

#[test]
fn columns_by_their_usual_names_or_as_given() {
    for (text, columns) in [
        ("u,v,key,cost,travel_time\na,b,0,1.5,[oops]\nb,c,0,2,", ""),
        ("u,v,Source,Target,cost\n1,2,a,b,1.5\n2,3,b,c,2", ""),
        (
            "Roads from source to target\nfrom_id;to_id;cost\na;b;1,5\nb;c;2",
            "",
        ),
        (
            "source,target,weight,gain\na,b,1.5,x\nb,c,2,x",
            "cost=Weight",
        ),
        (
            "Roads\nhead,tail,w\nb,a,-1.5\nc,b,-2",
            "from=tail, to=head, gain=3",
        ),
        ("a b 1.5\nb c 2", "from=1,to=2,cost=3"),
        ("1,5;b;a\n2;c;b", "from=3,to=2,cost=1"),
        ("x,y,z\na,b,1.5\nb,c,2", "from=1,to=2,cost=3"),
        ("x,y,cost\na,b,1.5\nb,c,2", "from=1,to=2"),
        ("a,b,1.5,soon\nb,c,2,", "from=1,to=2,cost=3,time=4"),
    ] {
        assert_eq!(
            arcs_under(text, &with_columns(columns)),
            ["a>b -1.5", "b>c -2"],
            "{text}"
        );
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
    for columns in [
        "",
        "weight=3",
        "cost",
        "cost=0",
        "cost=1,cost=2",
        "cost=1,gain=2",
        "rise=1,grade=2",
    ] {
        assert!(
            Options::new()
                .columns(columns)
                .unwrap_err()
                .to_string()
                .contains("--columns"),
            "{columns}"
        );
    }
    let dimacs = read("p sp 2 1\na 1 2 3", &with_columns("gain=4")).unwrap_err();
    assert!(
        dimacs.to_string().contains("--columns does not apply"),
        "{dimacs}"
    );
}

#[test]
fn times_are_exact_and_read_only_when_asked_for() {
    let text = "from,to,cost,duration,travel_time\na,b,1,x,2.5\nb,c,1,x,0.0000011";
    assert_eq!(read(text, &Options::new()).unwrap().graph().times(), None);
    let timed = read(text, &Options::new().times()).unwrap();
    assert_eq!(
        (timed.graph().times(), timed.time_places()),
        (Some(&[2_500_000, 2][..]), 6)
    );
    assert_eq!(
        read("from,to,cost\na,b,1", &Options::new().times())
            .unwrap()
            .graph()
            .times(),
        None
    );
    for time in ["-1", "-0.0000001", "", "soon"] {
        let error = read(
            format!("from,to,cost,time\na,b,1,1\nb,c,1,{time}"),
            &Options::new().times(),
        )
        .unwrap_err();
        assert_eq!(error.location().line_and_column(), Some((3, 7)), "{error}");
    }
}

#[test]
fn roads_keep_every_digit() {
    for (text, columns, expected) in [
        (
            "u,v,length,grade,travel_time,cost\na,b,1024,-1.23456789e-5,91.0000001,x",
            "",
            (1024.0, -1.23456789e-5 * 1024.0, Some(91_000_001)),
        ),
        (
            "from;to;length;rise;grade\na;b;1.200,12345678;-3,5;x",
            "",
            (1200.12345678, -3.5, None),
        ),
        (
            "a b 7 100 2",
            "from=1,to=2,time=3,length=4,rise=5",
            (100.0, 2.0, Some(7_000_000)),
        ),
    ] {
        let graph = read(text, &with_columns(columns).heights()).unwrap();
        let roads: Vec<_> = graph
            .roads()
            .unwrap()
            .iter()
            .map(|road| (road.length, road.rise, road.time))
            .collect();
        assert_eq!(roads, [expected], "{text}");
    }
    for (fields, words) in [
        ("5,", "no grade"),
        ("5,NaN", "no grade"),
        ("5,inf", "not a number"),
        ("-5,0", "negative"),
    ] {
        let error = read(
            format!("u,v,length,grade\na,b,1,0\nb,c,{fields}"),
            &Options::new().heights(),
        )
        .unwrap_err();
        assert!(
            error.to_string().contains(words) && error.to_string().contains("f:3:"),
            "{error}"
        );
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
fn written_units_are_converted() {
    for (text, columns, units) in [
        ("u,v,length_km,grade_pct,time_min\na,b,1.524,2,2.5", "", ""),
        (
            "u,v,Length (ft),Rise [ft],Travel time (h:mm:ss)\na,b,5000,100,0:02:30",
            "",
            "",
        ),
        (
            "u,v,lengthInFeet,grade %,duration (mm:ss)\na,b,5000,2,2:30",
            "",
            "",
        ),
        (
            "u,v,length,length_m,grade (‰),time_ms\na,b,0.0137,1524,20,150000",
            "",
            "",
        ),
        ("u;v;length;grade;time\na;b;1,524 km;2,0 %;2,5 min", "", ""),
        (
            "u,v,length,grade,time\na,b,1524m,2%,0 days 00:02:30",
            "",
            "length=mi,grade=%,time=h",
        ),
        ("u,v,length,rise,time\na,b,1524,3048 cm,2min 30s", "", ""),
        (
            "u,v,length_m,grade,time\na,b,1.524,2,2.5",
            "",
            "length=km, grade=%, time=min",
        ),
        (
            "u,v,km,up_ft,minutes\na,b,1.524,100,2.5",
            "length=km,rise=up_ft,time=minutes",
            "",
        ),
        (
            "u,v,length,from_elevation_ft,to_elevation_ft,time\na,b,1524,50,150,150",
            "",
            "",
        ),
        (
            "u,v,Length (straight),length,rise,time\na,b,900,1524,30.48,150",
            "",
            "",
        ),
        (
            "u,v,length,rise,time,time_min,time_max\na,b,1524,30.48,150,100,200",
            "",
            "",
        ),
    ] {
        assert_eq!(
            roads(text, &for_roads(columns, units)),
            ["a>b 1524 30.48 150"],
            "{text}"
        );
    }
    assert_eq!(
        roads(
            "u,v,length,grade_deg,time_h\na,b,10,45,0.1",
            &for_roads("", "length=m")
        ),
        ["a>b 10 10 360"]
    );

    let times = |text, columns| {
        read(text, &with_columns(columns).times())
            .unwrap()
            .graph()
            .times()
            .unwrap()
            .to_vec()
    };
    assert_eq!(
        times("u,v,cost,time_min\na,b,1,2\nb,c,1,\"1 day, 0:00:01\"", ""),
        [120, 86_401]
    );
    assert_eq!(times("u,v,cost,minutes\na,b,1,2", "time=minutes"), [2]);
}

#[test]
fn units_that_are_not_understood_are_refused() {
    for (text, words) in [
        ("u,v,Length (chains),rise\na,b,9,0", "`chains`"),
        ("u,v,length,rise\na,b,9 min,0", "not a number"),
        ("u,v,length,rise,time\na,b,900,0,2:10", "--units time=min"),
        ("u,v,length,rise,time\na,b,900,0,10:30 AM", "not a number"),
        ("u,v,length,rise,time\na,b,900,0,-0:02:10", "not a number"),
        (
            "u,v,length,rise,drive_time\na,b,900,0,70",
            "--columns 'time=drive_time'",
        ),
        (
            "u,v,length_m,Length (m),rise\na,b,9,8,0",
            "more than one column",
        ),
    ] {
        refuses(text, &for_roads("", ""), words);
    }
    assert_eq!(
        roads(
            "u,v,length,rise,timestamp,created_time\na,b,9,0,1,2",
            &for_roads("", "")
        ),
        ["a>b 9 0"]
    );
    refuses(
        "u,v,cost\na,b,1",
        &Options::new().units("length=km").unwrap(),
        "only roads",
    );
    for units in ["", "cost=kWh", "length", "length=min", "time=s,time=s"] {
        assert!(
            Options::new()
                .units(units)
                .unwrap_err()
                .to_string()
                .contains("--units"),
            "{units}"
        );
    }
}

#[test]
fn an_impossible_network_is_refused_until_its_units_are_given() {
    for (text, advice, as_it_stands) in [
        (
            "u,v,length_km,grade\na,b,0.4,3\nb,c,3,0",
            "grade=%",
            "grade=ratio",
        ),
        (
            "u,v,length,grade\na,b,400,1%\nb,c,300,4",
            "grade=%",
            "grade=ratio",
        ),
        (
            "u,v,length,rise\na,b,2.5,80\nb,c,4,-20",
            "length=km",
            "length=m",
        ),
        (
            "u,v,length,grade\na,b,0.25,0.01\nb,c,0.4,0\nc,d,1.2,0",
            "length=km",
            "length=m",
        ),
        (
            "u,v,length_m,rise,time\na,b,2400,0,3\nb,b,0,0,600",
            "time=min",
            "time=s",
        ),
        (
            "u,v,length,grade,time\na,b,12,0,600",
            "length=km",
            "length=m",
        ),
    ] {
        refuses(text, &for_roads("", ""), &format!("--units {advice}"));
        refuses(text, &for_roads("", ""), &format!("--units {as_it_stands}"));
        assert!(read(text, &for_roads("", as_it_stands)).is_ok(), "{text}");
    }
    let noisy = format!(
        "u,v,length,grade,time\n{}b,c,3,2.7,0.01\nc,d,0.4,-9,0.01",
        "a,b,120,0,9\n".repeat(3)
    );
    assert_eq!(roads(noisy, &for_roads("", "")).len(), 5);
}

#[test]
fn a_road_of_length_0_needs_no_slope() {
    for (column, value) in [
        ("grade", ""),
        ("grade", "NaN"),
        ("grade", "-inf"),
        ("rise", ""),
    ] {
        assert_eq!(
            roads(
                format!("u,v,length,{column}\na,b,0,{value}"),
                &for_roads("", "")
            ),
            ["a>b 0 0"]
        );
    }
}

#[test]
fn pgrouting_gives_each_way_its_cost() {
    let table = "source,target,cost,reverse_cost,cost_s,reverse_cost_s,length_m,rise\n\
                 a,b,1,2.5,10,20,100,4\nb,c,-1,3,-30,30,200,6\nc,d,0,-1,40,-40,300,0\nd,e,-1,-1,,,,";
    assert_eq!(arcs(table), ["a>b -1", "b>a -2.5", "c>b -3", "c>d 0"]);
    let table = table.rsplit_once('\n').unwrap().0;
    assert_eq!(
        arcs_under(table, &with_columns("cost=cost_s")),
        ["a>b -10", "b>a -20", "c>b -30", "c>d -40"]
    );
    assert_eq!(
        arcs_under(table, &with_columns("cost=length_m")),
        ["a>b -100", "b>a -100", "c>b -200", "c>d -300"]
    );
    assert_eq!(
        arcs_under(table, &with_columns("oneway=")),
        ["a>b -1", "b>c 1", "c>d 0"]
    );
    assert_eq!(
        roads(table, &for_roads("time=cost_s", "")),
        [
            "a>b 100 4 10",
            "b>a 100 -4 20",
            "c>b 200 -6 30",
            "c>d 300 0 40"
        ]
    );
    assert_eq!(
        arcs("Source,Target,Cost,Reverse Cost\na,b,-1,2"),
        ["b>a -2"]
    );
    assert_eq!(read(table, &Options::new()).unwrap().rows(), [0, 0, 1, 2]);
    assert_eq!(
        roads(
            "u,v,cost,reverse_cost,length,rise\na,b,0.02,1000000,90,0",
            &for_roads("", "")
        ),
        ["a>b 90 0"]
    );
    assert_eq!(
        arcs_under(
            "u,v,there,back\na,b,1,2",
            &with_columns("cost=there,reverse_cost=back")
        ),
        ["a>b -1", "b>a -2"]
    );
}

#[test]
fn a_column_of_flags_gives_the_direction() {
    let forward = &["a>b -1"][..];
    let backward = &["b>a -1"][..];
    let both = &["a>b -1", "b>a -1"][..];
    for (header, values, expected) in [
        (
            "oneway",
            &["yes", "True", "1.0", "t", "\"[False, True]\""][..],
            forward,
        ),
        ("One_Way", &["no", "FALSE", "0", "f", "", "B"], both),
        ("oneway", &["-1", "REVERSED"], backward),
        ("oneway", &["reversible"], &[]),
        ("oneway,junction", &[",roundabout"], forward),
        ("directed", &["true", ""], forward),
        ("directed", &["0"], both),
        ("bidirectional", &["yes"], both),
        ("bidirectional", &["no"], forward),
        ("Type", &["Undirected"], both),
        ("type", &["Directed", "0", "road"], forward),
        ("direction", &["north"], forward),
        ("reversed,maxspeed:forward", &["True,50"], forward),
    ] {
        for value in values {
            assert_eq!(
                arcs(format!("u,v,cost,{header}\na,b,1,{value}")),
                expected,
                "{header}: {value}"
            );
        }
    }
    assert_eq!(
        arcs("u,v,cost,oneway\na,b,1,F\nb,c,1,T\nd,d,1,B"),
        ["a>b -1", "c>b -1", "d>d -1"]
    );
    for (header, value, words) in [
        ("oneway", "maybe", "`maybe`"),
        ("oneway", "F", "`F`"),
        ("direction", "-1", "`-1`"),
        ("bike_backward", "No", "`bike_backward`"),
    ] {
        let text = format!("u,v,cost,{header}\na,b,1,{value}");
        refuses(&text, &Options::new(), words);
        assert_eq!(arcs_under(&text, &with_columns("oneway=")), forward);
    }
}

#[test]
fn a_way_back_is_added_only_where_it_has_no_row() {
    let header = "u,v,oneway,length,rise,time\n";
    let both_listed = format!("{header}a,b,no,100,5,30\nb,a,no,100.2,-5,10\n");
    assert_eq!(
        roads(&both_listed, &for_roads("", "")),
        ["a>b 100 5 30", "b>a 100.2 -5 10"]
    );
    // Another street between the same nodes is not the way back.
    let streets =
        format!("{both_listed}b,c,no,200,4,20\nc,b,no,900,-4,90\nc,d,no,50,0,5\nd,c,yes,50,0,9");
    assert_eq!(
        roads(&streets, &for_roads("", ""))[6..],
        ["c>b 200 -4 20", "b>c 900 4 90", "d>c 50 0 5"]
    );

    let timed = read(
        "u,v,oneway,cost,time\na,b,yes,1,7\nb,c,no,2,8",
        &Options::new().times(),
    )
    .unwrap();
    assert_eq!(timed.graph().times(), Some(&[7, 8, 8][..]));
    assert_eq!(timed.rows(), [0, 1, 1]);
    assert_eq!(timed.notes(), [Note::WaysBackAdded(1)]);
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
    let book = include_bytes!("../../../tests/workbooks/roads.xlsx");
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
