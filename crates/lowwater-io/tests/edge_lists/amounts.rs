//! Times, lengths and slopes, and their units.

use super::*;

#[test]
fn times_are_exact_and_read_only_when_asked_for() {
    let text = "from,to,cost,duration,travel_time\na,b,1,x,2.5\nb,c,1,x,0.0000011";
    assert_eq!(read(text, &Options::new()).unwrap().graph().times(), None);
    let timed = read(text, &Options::new().times()).unwrap();
    assert_eq!(
        (timed.graph().times(), timed.time_decimals()),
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
