//! `table` for a person: all of a small table, and a summary of a large one.

use lowwater::{Node, Place, Pos, Table};
use lowwater_draw::terminal::{FAINT, STRONG, columns, panel, styled};

use super::{Scene, Spoken};
use crate::console;

const MAX_ROWS: usize = 40;

pub fn grid_table(table: &Table<Pos>, scene: &Scene<'_, Pos>, title: Option<&str>) -> String {
    let shown = |need: i64| scene.number(need).to_string();
    let corner =
        (0..table.rows().min(MAX_ROWS)).flat_map(|row| (0..table.cols().min(100)).map(move |col| Pos::new(row, col)));
    let widest = corner.filter_map(|at| table.get(at)).map(|need| shown(need).len()).max().unwrap_or(1).max(2);
    let cols = table.cols().min(((console::width() - 5) / (widest + 2)).max(1));
    let is_whole = cols == table.cols() && table.rows() <= MAX_ROWS;
    let is_wall = |at| scene.grid.is_some_and(|grid| grid.get(at).is_none());
    let cell = |at| table.get(at).map_or(if is_wall(at) { "#" } else { "-" }.to_owned(), shown);

    let heading = if scene.terrain.is_some() { "Needs, in Wh" } else { "Needs" };
    let title = title.map_or(heading.to_owned(), |title| format!("{heading}: {title}"));
    let mut lines = panel(&title, 0..table.rows().min(if is_whole { MAX_ROWS } else { 10 }), 0..cols, &[], cell);
    if table.iter().any(|need| need.is_none()) {
        lines.push(styled(FAINT, "# is a wall, and - has no route."));
    }
    if !is_whole {
        lines.push(format!(
            "This is the top-left corner of {}×{} cells. {}",
            table.rows(),
            table.cols(),
            summary(table, scene)
        ));
    }
    lines.extend(scene.vehicle_in_words().map(|words| format!("With {words}.")));
    lines.join("\n") + "\n"
}

pub fn graph_table(table: &Table<Node>, scene: &Scene<'_, Node>) -> String {
    let header = ["Node", "Need"].map(|title| styled(STRONG, title)).to_vec();
    let row = |(node, need): (usize, Option<i64>)| {
        vec![Node(node).name(scene), need.map_or("no route".to_owned(), |need| scene.amount(need))]
    };
    let mut lines = columns(
        &std::iter::once(header).chain(table.iter().enumerate().take(MAX_ROWS).map(row)).collect::<Vec<_>>(),
        |col| col == 1,
    );
    if table.iter().len() > MAX_ROWS {
        lines.push(format!("These are the first of {} nodes. {}", table.iter().len(), summary(table, scene)));
    }
    lines.join("\n") + "\n"
}

fn summary<P: Place>(table: &Table<P>, scene: &Scene<'_, P>) -> String {
    let range = match (table.iter().flatten().min(), table.max()) {
        (Some(least), Some(most)) => format!(", and need from {} to {}", scene.amount(least), scene.amount(most)),
        _ => String::new(),
    };
    format!(
        "{} have a route{range}.\n{}",
        table.iter().flatten().count(),
        styled(FAINT, "--json or -o FILE gives them all.")
    )
}
