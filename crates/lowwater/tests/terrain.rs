//! The energy model.

use lowwater::{Error, Grid, LayeredTerrain, Pos, Preset, Problem, Route, Rules, Terrain, Vehicle};

/// No ground is too steep for it.
fn vehicle(change: impl FnOnce(&mut Vehicle)) -> Vehicle {
    let mut vehicle = Vehicle::default();
    vehicle.max_ground_slope = Some(90.0);
    change(&mut vehicle);
    vehicle
}

#[test]
fn a_terrain_keeps_what_it_was_given_and_has_its_own_defaults() {
    let heights = Grid::from_rows(&[[5, 5], [-9, 5]]).unwrap();
    let light = vehicle(|vehicle| vehicle.mass = 36.0);
    let terrain = Terrain::new(&heights, 0, (30.0, 40.0), light).unwrap();
    assert_eq!(
        (
            terrain.cell_size(),
            terrain.vehicle(),
            terrain.lowest_height()
        ),
        ((30.0, 40.0), light, -9)
    );
    let problem = Problem::new(&terrain, &Rules::new()).unwrap();
    let solution = problem.solve().unwrap().solution().unwrap();
    // One diagonal of 50 m: 36 kg × 9.81 × 0.03 × 50 m / 0.8 is 662.175 J.
    assert_eq!(
        (problem.goals(), solution.least_start()),
        (&[Pos::new(1, 1)][..], 183_938)
    );
    assert_eq!(
        solution
            .replay()
            .steps()
            .map(|step| step.reserve())
            .collect::<Vec<_>>(),
        [183_938, 0]
    );
}

#[test]
fn each_row_may_have_its_own_size() {
    let exact = vehicle(|vehicle| {
        (vehicle.mass, vehicle.rolling, vehicle.drive_efficiency) = (400.0, 0.1, 1.0)
    });
    let heights = Grid::new(vec![0; 2 * 11], 11).unwrap();
    let bare = LayeredTerrain::new(Terrain::new(&heights, 0, (50.0, 5.0), exact).unwrap());
    assert!(bare.clone().with_row_sizes(vec![(1.0, 1.0)]).is_err());
    let layered = bare.with_row_sizes(vec![(10.0, 4.0), (90.0, 6.0)]).unwrap();
    let terrain = layered.terrain();
    assert_eq!(
        terrain.move_length(Pos::new(1, 0), Pos::new(0, 1)),
        50.0_f64.hypot(5.0)
    );

    // The narrow row is worth the detour: 5 m up to it, 100 m along it, and 5 m back.
    let rules = Rules::new().start(Pos::new(1, 0)).goal(Pos::new(1, 10));
    assert_eq!(
        Problem::new(&terrain, &rules).unwrap().least_start(),
        Ok(Some(110 * 109_000))
    );
}

/// With these figures a metre of climb is exactly 1,090,000 units, and one of level ground 109,000.
#[test]
fn a_cost_that_is_exactly_whole_is_not_rounded_up() {
    let exact = vehicle(|vehicle| {
        (vehicle.mass, vehicle.rolling, vehicle.drive_efficiency) = (400.0, 0.1, 1.0)
    });
    for (length, rise) in (1..60).flat_map(|length| (0..60).map(move |rise| (length, rise))) {
        let heights = Grid::new(vec![0, rise], 2).unwrap();
        let terrain = Terrain::new(&heights, 1, (length as f64, 1.0), exact).unwrap();
        assert_eq!(
            Problem::new(&terrain, &Rules::new()).unwrap().least_start(),
            Ok(Some(109_000 * (length + rise)))
        );
    }
}

#[test]
fn no_loop_gains_even_with_no_losses() {
    let perfect = vehicle(|v| {
        (v.mass, v.rolling, v.drive_efficiency, v.regen_efficiency) = (1e6, 0.0, 1.0, 1.0)
    });
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..2000 {
        let heights = Grid::new(
            (0..4)
                .map(|_| rng.i64(0..25_000_000_000))
                .collect::<Vec<_>>(),
            2,
        )
        .unwrap();
        let terrain = Terrain::new(&heights, 6, (1.0, 1.0), perfect).unwrap();
        let round = Route::new(
            Pos::new(0, 0),
            [(0, 1), (1, 1), (0, 0)].map(|(row, col)| Pos::new(row, col)),
        );
        let problem = Problem::new(&terrain, &Rules::new()).unwrap();
        assert!(
            (-6..=0).contains(&problem.replay(&round, 0).unwrap().arrival()),
            "{heights:?}"
        );
    }
}

#[test]
fn a_slope_of_exactly_the_limit_is_allowed() {
    let answer = |rise| {
        let heights = Grid::new(vec![0, rise], 2).unwrap();
        let terrain = Terrain::new(
            &heights,
            2,
            (10.0, 1.0),
            vehicle(|vehicle| vehicle.max_slope = Some(45.0)),
        );
        Problem::new(&terrain.unwrap(), &Rules::new())
            .unwrap()
            .least_start()
            .unwrap()
            .is_some()
    };
    assert_eq!(
        [1000, 1001, -1000, -1001].map(answer),
        [true, false, true, false]
    );

    let spire = Grid::from_rows(&[[0, 0, 0], [0, 99, 0], [0, 0, 0]]).unwrap();
    let terrain = Terrain::new(
        &spire,
        0,
        (1.0, 1.0),
        vehicle(|vehicle| vehicle.max_slope = Some(45.0)),
    )
    .unwrap();
    assert_eq!(
        Problem::new(&terrain, &Rules::new().goal(Pos::new(1, 1)))
            .unwrap()
            .least_start(),
        Ok(None)
    );
}

#[test]
fn impossible_values_are_refused_by_name() {
    let heights = Grid::from_rows(&[[0, 100]]).unwrap();
    let refused = |size, vehicle| match Terrain::new(&heights, 1, size, vehicle) {
        Err(Error::Impossible { quantity, .. }) => quantity,
        _ => "nothing",
    };
    type Change = fn(&mut Vehicle);
    let changes: [(Change, &str); 13] = [
        (|v| v.mass = 0.0, "mass"),
        (|v| v.mass = f64::INFINITY, "mass"),
        (|v| v.rolling = -0.1, "rolling resistance"),
        (|v| v.rolling = f64::INFINITY, "rolling resistance"),
        (|v| v.drive_efficiency = 0.0, "drive efficiency"),
        (|v| v.drive_efficiency = 1.1, "drive efficiency"),
        (|v| v.regen_efficiency = -0.1, "regeneration efficiency"),
        (|v| v.max_slope = Some(91.0), "maximum slope"),
        (
            |v| v.max_ground_slope = Some(f64::NAN),
            "maximum slope of the ground",
        ),
        (|v| v.top_speed = Some(0.5), "top speed"),
        // The diagonal is 500 m and the relief 10 m, so the limit falls at 826 million kg.
        (|v| v.mass = 8.2e8, "nothing"),
        (|v| v.mass = 8.3e8, "energy of one move"),
        (|v| v.mass = 1e308, "energy of one move"),
    ];
    for (change, quantity) in changes {
        assert_eq!(refused((300.0, 400.0), vehicle(change)), quantity);
    }
    for size in [
        (0.0, 1.0),
        (1.0, 0.0),
        (f64::INFINITY, 1.0),
        (1.0, f64::NAN),
    ] {
        assert_eq!(refused(size, Vehicle::default()), "cell size");
    }
}

#[test]
fn by_default_a_descent_regains_nothing() {
    assert_eq!(
        Vehicle::default().gain_on_road(1000.0, -200.0, None),
        Ok(Some(0))
    );
}

#[test]
fn each_preset_takes_its_published_figures_or_up_to_a_tenth_more() {
    for (preset, kilometres_an_hour, published) in [
        (Preset::Rover, 3.6, 480.0 / (3.0 * 3.6)),
        (Preset::Ebike, 25.0, 12.5),
        (Preset::Car, 31.5, 101.0),
        (Preset::Car, 78.0, 130.0),
        (Preset::Car, 120.0, 214.0),
    ] {
        let gain = preset
            .vehicle()
            .gain_on_road(1000.0, 0.0, Some(3600.0 / kilometres_an_hour));
        let watt_hours = -gain.unwrap().unwrap() as f64 / 1e6;
        assert!(
            (1.0..=1.1).contains(&(watt_hours / published)),
            "{preset:?} at {kilometres_an_hour}: {watt_hours}"
        );
    }
    // The rover's 480 Wh last for 8 hours of standing.
    assert_eq!(
        Preset::Rover
            .vehicle()
            .gain_on_road(0.0, 0.0, Some(8.0 * 3600.0)),
        Ok(Some(-480_000_000))
    );
}

#[test]
fn no_road_is_driven_faster_than_the_top_speed() {
    let bicycle = Preset::Ebike.vehicle();
    let times = [None, Some(0), Some(30_000_000), Some(200_000_000)]
        .map(|time| bicycle.time_on_road(1000.0, time));
    assert_eq!(
        times,
        [144_000_000, 144_000_000, 144_000_000, 200_000_000].map(Ok)
    );
    let gain = |seconds| bicycle.gain_on_road(1000.0, 0.0, seconds).unwrap();
    assert_eq!([gain(Some(0.0)), gain(Some(30.0))], [gain(None); 2]);
    assert!(gain(Some(200.0)) > gain(None));
}
