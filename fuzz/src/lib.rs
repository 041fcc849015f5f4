//! What the fuzz targets share: the options, and what must hold of anything that is read.

use lowwater::{Map, Node, Outcome, Problem, Rules, Vehicle};
use lowwater_base::{DecimalMark, Error};
use lowwater_case::Case;
use lowwater_case::write::RouteFormat;
use lowwater_io::{Delimiter, Input, Options, Sheet, read_graph, read_grids, write};

/// Larger maps are read but not solved, which keeps the fuzzer on the parsers.
const MAX_DECIMALS: usize = 400;

/// The options that the first two bytes stand for, and the other bytes. `00` gives the defaults.
pub fn split_options(bytes: &[u8]) -> Option<(Options, &[u8])> {
    let (flags, rest) = bytes.split_first_chunk::<2>()?;
    let flags = u16::from_le_bytes(*flags) ^ u16::from_le_bytes(*b"00");
    let bit = |at: usize| flags >> at & 1 == 1;
    let walls = ["#", "", "nan", "-1"]
        .into_iter()
        .enumerate()
        .filter(|&(at, _)| bit(at));
    let mut options = walls.fold(
        Options::new().max_memory(1 << 20).threads(1),
        |all, (_, wall)| all.wall(wall),
    );
    if bit(4) {
        options = options.header(bit(5));
    }
    if bit(6) {
        options = options.index(bit(7));
    }
    if bit(8) {
        options = options.decimal(if bit(9) {
            DecimalMark::Comma
        } else {
            DecimalMark::Point
        });
    }
    if bit(10) {
        let delimiters = [
            Delimiter::Tab,
            Delimiter::Semicolon,
            Delimiter::Comma,
            Delimiter::Space,
        ];
        options = options.delimiter(delimiters[usize::from(flags >> 11 & 3)]);
    }
    if bit(11) && !bit(10) {
        options = options.range("B2:C3").unwrap();
    }
    if bit(15) {
        options = options.blank(0.into());
    }
    if bit(13) {
        options = options.pick("2");
    }
    if bit(14) {
        options = options.heights().decimals(2);
    }
    Some((options, rest))
}

/// A refusal must be safe to print.
pub fn check_error(error: &Error) {
    assert!(
        !error
            .to_string()
            .contains(|c: char| c.is_control() && c != '\n')
    );
}

/// Reads `signature` and then the bytes, so that every input reaches one parser.
pub fn read_as_grids(signature: &[u8], bytes: &[u8]) {
    if let Some((options, rest)) = split_options(bytes) {
        check_grids([signature, rest].concat(), &options);
    }
}

pub fn check_grids(content: Vec<u8>, options: &Options) {
    match read_grids(Input::bytes("input", content), options) {
        Ok(sheets) => sheets.iter().for_each(check_sheet),
        Err(error) => check_error(&error),
    }
}

pub fn terrain(
    sheet: &Sheet,
    vehicle: Vehicle,
) -> Result<(lowwater::Terrain<'_>, Vec<lowwater_base::Note>), Error> {
    lowwater_geo::heights::terrain(
        sheet.grid(),
        sheet.decimals(),
        sheet.georef(),
        None,
        None,
        vehicle,
    )
}

fn check_sheet(sheet: &Sheet) {
    let grid = sheet.grid();
    assert!(
        sheet
            .notes()
            .iter()
            .all(|note| !note.to_string().contains(char::is_control))
    );
    if grid.rows() * grid.cols() > MAX_DECIMALS {
        return;
    }
    check_route(grid, &Rules::new());
    let Some(georef) = sheet.georef() else { return };
    let mut vehicle = Vehicle::default();
    vehicle.regen_efficiency = 0.6;
    vehicle.max_ground_slope = Some(90.0);
    let Ok((terrain, _)) = terrain(sheet, vehicle) else {
        return;
    };
    check_route(&terrain, &Rules::new());
    if let Ok(table) = Problem::new(&terrain, &Rules::new()).and_then(|problem| problem.table()) {
        write::geotiff(&mut Vec::new(), &table, 6, georef).ok();
        write::esri(&mut Vec::new(), &table, 6, georef).unwrap();
    }
}

pub fn check_graph(content: Vec<u8>, options: &Options) {
    match read_graph(Input::bytes("input", content), options) {
        Ok(named) if (1..MAX_DECIMALS).contains(&named.graph().nodes()) => {
            let rules = Rules::new()
                .start(Node(0))
                .goal(Node(named.graph().nodes() - 1));
            check_route(named.graph(), &rules);
            check_route(named.graph(), &rules.cap(20));
        }
        Ok(_) => {}
        Err(error) => check_error(&error),
    }
}

/// A route that is found succeeds with the least start, and fails with less.
fn check_route<M: Map>(map: &M, rules: &Rules<M::Place>) {
    let Ok(problem) = Problem::new(map, rules) else {
        return;
    };
    if let Ok(Outcome::Solved(solution)) = problem.solve() {
        assert!(solution.replay().succeeds());
        assert!(
            problem
                .replay(solution.route(), solution.least_start() - 1)
                .is_ok_and(|walk| !walk.succeeds())
        );
    }
}

/// A route along a track or roads survives, its heights are numbers, and it can be written in every format.
pub fn check_ride(case: &Case<'_>) -> Result<(), Error> {
    let answer = case.solve()?;
    lowwater_case::write::answer_json(&mut Vec::new(), case, &answer)?;
    let Some(journey) = answer.journey() else {
        return Ok(());
    };
    assert!(journey.in_units().replay().succeeds());
    let profile = case.profile(journey).expect("a ride is over the ground");
    assert!(profile.iter().all(|point| point.height.is_finite()));
    for &(_, format) in RouteFormat::EXTENSIONS {
        lowwater_case::write::route(&mut Vec::new(), format, case, journey)?;
    }
    Ok(())
}
