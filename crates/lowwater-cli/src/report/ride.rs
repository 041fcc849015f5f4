//! Places along a track, and along roads that follow a raster, in words.

use lowwater::Node;
use lowwater_case::{AnyPlace, AnyTable, Case, Journey, ProfilePoint};

use super::words::{counted, place_name};

/// In kilometres. A place on a track that differs by less from the distance ridden is the same to a reader.
const SAME_DISTANCE: f64 = 0.005;

/// "km 12.40", "km 3.10, after 21.70 km", or "2.35 km from the start, on the road to lodge".
pub(crate) fn whereabouts(case: &Case<'_>, point: &ProfilePoint) -> String {
    let place = place_name(case, point.place);
    let ridden = point.kilometres();
    match case.kilometre(point.place) {
        Some(kilometre) if (kilometre - ridden).abs() < SAME_DISTANCE => place,
        Some(_) => format!("{place}, after {ridden:.2} km"),
        None if point.is_at_place => format!("{place}, after {ridden:.2} km"),
        None => format!("{ridden:.2} km from the start, on the road to {place}"),
    }
}

/// Of some places along a track, those at which the rider turns round, and the last.
pub(crate) fn turns(from: AnyPlace, path: impl Iterator<Item = AnyPlace>) -> Vec<AnyPlace> {
    let places: Vec<AnyPlace> = std::iter::once(from).chain(path).collect();
    let turns = places.windows(3).filter(|three| three[0] == three[2]);
    let last = places.last().copied();
    turns.map(|three| three[1]).chain(last).collect()
}

/// "Route: 12 steps from depot to lodge". A track's steps are not the user's, so they are not counted.
pub(crate) fn route_heading(case: &Case<'_>, journey: &Journey) -> String {
    let route = journey.route();
    let start = place_name(case, route.start());
    let end = place_name(case, route.end());
    match case.track() {
        Some(_) => "Route along the track:".to_owned(),
        None => {
            let steps = counted(route.step_count(), "step");
            format!("Route: {steps} from {start} to {end}")
        }
    }
}

/// The part of a track that has an amount in a table: "from km 0.00 to km 12.40".
pub(crate) fn part_of_track(case: &Case<'_>, table: &AnyTable) -> String {
    let points = case.track().map_or(0, |track| track.points().len());
    let places = (0..points).map(|point| AnyPlace::from(Node(point)));
    let mut reached = places.filter(|&place| table.get(place).is_some());
    let Some(first) = reached.next() else {
        return "none of the track".to_owned();
    };
    let last = reached.next_back().unwrap_or(first);
    format!(
        "from {} to {}",
        place_name(case, first),
        place_name(case, last)
    )
}
