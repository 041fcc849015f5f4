//! `reach` for a person: how large each zone is, its farthest place, and the tables if they are small.

use lowwater::Node;
use lowwater_case::{AnyTable, Case, Reach, Zone};
use lowwater_draw::terminal::{FAINT, GOOD, STRONG, columns, side_by_side, styled};
use lowwater_draw::with_unit;

use super::ground::vehicle_line;
use super::ride::part_of_track;
use super::table::{MAX_ROWS, corner};
use super::words::{counted, heading, place_name};
use crate::console;

pub(crate) fn reach(case: &Case<'_>, reach: &Reach, title: Option<&str>) -> String {
    let mut lines = Vec::from_iter(heading(title));
    lines.push(format!(
        "Setting out from {} with {}",
        place_name(case, reach.start),
        with_unit(case, reach.outset)
    ));
    lines.push(String::new());
    lines.extend(match case.track() {
        Some(_) => zones_of_track(case, reach),
        None => zones(case, reach),
    });
    lines.push(String::new());
    match small_tables(case, reach) {
        Some(tables) => lines.extend(tables),
        None => lines.push(styled(FAINT, "--json or -o FILE gives every place.")),
    }
    lines.extend(vehicle_line(case));
    lines.join("\n") + "\n"
}

fn zones(case: &Case<'_>, reach: &Reach) -> Vec<String> {
    let in_reach = case.zone(reach.start, &reach.reserves);
    let mut lines = vec![format!("In reach: {}", extent(case, &in_reach))];
    lines.extend(farthest(case, &in_reach, &reach.reserves, "left"));
    if let Some(margins) = &reach.margins {
        let safe = case.zone(reach.start, margins);
        lines.push(format!("{}: {}", safe_zone(reach), extent(case, &safe)));
        lines.extend(farthest(case, &safe, margins, "to spare"));
        let area = in_reach.area.zip(safe.area).map(|(all, safe)| all - safe);
        lines.push(format!(
            "One way only: {}",
            size(case, in_reach.places - safe.places, area)
        ));
    }
    lines
}

fn zones_of_track(case: &Case<'_>, reach: &Reach) -> Vec<String> {
    let mut lines = vec![format!(
        "In reach: {}",
        part_of_track(case, &reach.reserves)
    )];
    if let Some(margins) = &reach.margins {
        lines.push(format!(
            "{}: {}",
            safe_zone(reach),
            part_of_track(case, margins)
        ));
    }
    lines
}

fn safe_zone(reach: &Reach) -> &'static str {
    if reach.is_there_and_back() {
        "There and back"
    } else {
        "There and on to a goal"
    }
}

/// A zone's size, and whether the raster is too small to show all of it.
fn extent(case: &Case<'_>, zone: &Zone) -> String {
    let size = styled(GOOD, size(case, zone.places, zone.area));
    if zone.meets_edge {
        format!("{size}, up to the raster's edge")
    } else {
        size
    }
}

/// "12 nodes", or "4.25 km² (4722 cells)".
fn size(case: &Case<'_>, places: usize, area: Option<f64>) -> String {
    let count = counted(
        places as u64,
        if case.graph().is_some() {
            "node"
        } else {
            "cell"
        },
    );
    match area {
        Some(area) if area >= 1e5 => format!("{:.2} km² ({count})", area / 1e6),
        Some(area) => format!("{area:.0} m² ({count})"),
        None => count,
    }
}

fn farthest(case: &Case<'_>, zone: &Zone, table: &AnyTable, what: &str) -> Option<String> {
    let place = zone.farthest?;
    let distance = zone
        .distance
        .map(|metres| format!(", {metres:.0} m away"))
        .unwrap_or_default();
    let amount = with_unit(case, case.amount(table.get(place)?));
    Some(format!(
        "  the farthest is {}{distance}, with {amount} {what}",
        place_name(case, place)
    ))
}

/// `None` if they do not fit the terminal.
fn small_tables(case: &Case<'_>, reach: &Reach) -> Option<Vec<String>> {
    let mut tables = vec![("Reserve", &reach.reserves)];
    tables.extend(reach.margins.as_ref().map(|margins| ("Margin", margins)));
    if let AnyTable::Nodes(reserves) = &reach.reserves {
        return (reserves.iter().len() <= MAX_ROWS)
            .then(|| node_list(case, reserves.iter().len(), &tables));
    }
    let mut panels = Vec::new();
    for (title, table) in tables {
        let (panel, is_whole) = corner(case, table.on_cells()?, title);
        panels.push(is_whole.then_some(panel)?);
    }
    Some(side_by_side(&panels, console::width()))
}

fn node_list(case: &Case<'_>, nodes: usize, tables: &[(&str, &AnyTable)]) -> Vec<String> {
    let titles = ["Node"]
        .into_iter()
        .chain(tables.iter().map(|&(title, _)| title));
    let mut rows = vec![titles.map(|title| styled(STRONG, title)).collect()];
    for node in (0..nodes).map(|node| Node(node).into()) {
        let amount = |table: &AnyTable| {
            table
                .get(node)
                .map_or("-".to_owned(), |units| case.amount(units).to_string())
        };
        rows.push(
            [place_name(case, node)]
                .into_iter()
                .chain(tables.iter().map(|(_, table)| amount(table)))
                .collect(),
        );
    }
    columns(&rows, |col| col > 0)
}
