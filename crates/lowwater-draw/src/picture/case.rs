//! The picture of a case.

use lowwater::{Pos, Terrain};
use lowwater_base::Error;
use lowwater_case::{Answer, AnyTable, Case, Reach};

use super::subject::{Picture, Zones};
use crate::amounts::{time_in_words, with_unit};

/// A format for a picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ImageFormat {
    /// Pixels.
    Png,
    /// Shapes, as UTF-8 text.
    Svg,
}

/// Solves a case, and draws it with its route, or with a mark on its start if it has none. A grid
/// is coloured by its gains, and a terrain by its needs.
///
/// # Errors
///
/// The map is a graph or is not held, or the case is refused.
pub fn solve_and_draw(case: &Case<'_>, format: ImageFormat) -> Result<(Answer, Vec<u8>), Error> {
    let (answer, needs) = if case.terrain().is_some() {
        let (answer, needs) = case.solve_with_table()?;
        (answer, Some(needs))
    } else {
        (case.solve()?, None)
    };
    let picture = draw_answer(case, &answer, needs.as_ref(), None, format)?;
    Ok((answer, picture))
}

/// Draws a case, coloured by its needs.
///
/// # Errors
///
/// The map is a graph or is not held.
pub fn draw_needs(case: &Case<'_>, needs: &AnyTable, format: ImageFormat) -> Result<Vec<u8>, Error> {
    let ((_, goals), terrain) = (case.start_and_goals()?, case.terrain());
    Ok(render(Picture { needs: needs.on_cells(), goals: &goals, ..of_map(case, terrain.as_ref())? }, format))
}

/// Draws the answer to [`Case::trip`]. A grid is coloured by its gains, and a terrain by its heights.
///
/// # Errors
///
/// The map is a graph or is not held.
pub fn draw_trip(case: &Case<'_>, answer: &Answer, format: ImageFormat) -> Result<Vec<u8>, Error> {
    let title = answer.journey().and_then(|journey| {
        let (outset, time) = (with_unit(case, journey.outset()), time_in_words(case, journey.time()?));
        Some(format!("Quickest trip with {outset}: {time}"))
    });
    draw_answer(case, answer, None, title.as_deref(), format)
}

/// Draws three zones: where the traveller can go and still get to a goal, where only go, and the rest.
///
/// # Errors
///
/// The map is a graph or is not held.
pub fn draw_reach(case: &Case<'_>, reach: &Reach, format: ImageFormat) -> Result<Vec<u8>, Error> {
    let name = match reach.margins {
        Some(_) if reach.is_there_and_back() => "there and back",
        Some(_) => "there and on to a goal",
        None => "in reach",
    };
    let reserves = reach.margins.as_ref().and(reach.reserves.on_cells());
    let goals: Vec<Pos> =
        reach.goals.iter().filter(|&&goal| goal != reach.start).filter_map(|goal| goal.cell()).collect();
    let (title, terrain) = (format!("Reach with {}", with_unit(case, reach.outset)), case.terrain());
    let picture = Picture {
        needs: reach.main_table().on_cells(),
        reach: reach.start.cell().map(|start| Zones { start, reserves, name }),
        goals: &goals,
        title: Some(&title),
        ..of_map(case, terrain.as_ref())?
    };
    Ok(render(picture, format))
}

fn draw_answer(
    case: &Case<'_>,
    answer: &Answer,
    needs: Option<&AnyTable>,
    title: Option<&str>,
    format: ImageFormat,
) -> Result<Vec<u8>, Error> {
    let ((start, goals), terrain) = (case.start_and_goals()?, case.terrain());
    let solution = answer.journey().and_then(|journey| journey.on_cells());
    let picture = Picture {
        needs: needs.and_then(AnyTable::on_cells),
        solution,
        stranded: start.filter(|_| solution.is_none()),
        goals: &goals,
        title,
        ..of_map(case, terrain.as_ref())?
    };
    Ok(render(picture, format))
}

/// The bare map. `terrain` is the case's own, if it has one.
fn of_map<'a>(case: &'a Case<'a>, terrain: Option<&'a Terrain<'a>>) -> Result<Picture<'a>, Error> {
    let Some((cells, decimals)) = case.cells() else {
        return Err(lowwater::Error::DoesNotApply { rule: "a picture", map: "a map that is not held as cells" }.into());
    };
    let picture = match terrain {
        Some(terrain) => Picture::of_terrain(terrain, decimals),
        None => Picture::of_grid(cells, decimals),
    };
    Ok(picture.bare_heights(case.bare_heights().unwrap_or(cells)))
}

fn render(picture: Picture<'_>, format: ImageFormat) -> Vec<u8> {
    match format {
        ImageFormat::Png => picture.png(),
        ImageFormat::Svg => picture.svg().into_bytes(),
    }
}
