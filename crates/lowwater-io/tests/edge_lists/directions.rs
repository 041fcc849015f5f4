//! Which ways along a row are open.

use super::*;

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
