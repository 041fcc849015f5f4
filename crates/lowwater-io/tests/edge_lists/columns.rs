//! Which column is which.

use super::*;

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
fn speeds_are_not_passed_over_where_roads_have_no_times() {
    let table = |column: &str| format!("from,to,length,rise,{column}\na,b,1000,0,120");
    for column in ["speed", "speed_kph", "Speed (km/h)"] {
        refuses(&table(column), &for_roads("", ""), "comes from its time");
        assert_eq!(
            roads(table(column), &for_roads("time=", "")),
            ["a>b 1000 0"]
        );
    }
    assert_eq!(roads(table("maxspeed"), &for_roads("", "")), ["a>b 1000 0"]);
    let timed = "from,to,length,rise,speed_kph,time\na,b,1000,0,120,30";
    assert_eq!(roads(timed, &for_roads("", "")), ["a>b 1000 0 30"]);
}
