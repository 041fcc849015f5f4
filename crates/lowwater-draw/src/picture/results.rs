//! The picture of each kind of result. Each function refuses a map that is a graph or is not held.

use lowwater_base::Error;
use lowwater_case::{Answer, AnyTable, Case, Reach};

use super::layout::compose;
use super::subject::{Fill, Picture, not_cells};
use super::{png, svg};
use crate::amounts::{time_in_words, with_unit};

/// A format for a picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ImageFormat {
    /// Pixels.
    Png,
    /// Shapes, as UTF-8 text.
    Svg,
}

/// Draws the answer to [`Case::solve`]. A grid is coloured by its gains, and a terrain by its needs, which are
/// found here.
pub fn draw_solution(
    case: &Case<'_>,
    answer: &Answer,
    format: ImageFormat,
) -> Result<Vec<u8>, Error> {
    let needs = case.terrain().map(|_| case.table()).transpose()?;
    draw_answer(case, answer, needs.as_ref(), format)
}

/// [`Case::solve`] and [`draw_solution`] together, so that on terrain the route and the needs share one search.
pub fn solve_and_draw(case: &Case<'_>, format: ImageFormat) -> Result<(Answer, Vec<u8>), Error> {
    let (answer, needs) = match case.terrain() {
        Some(_) => case
            .solve_with_table()
            .map(|(answer, needs)| (answer, Some(needs)))?,
        None => (case.solve()?, None),
    };
    let picture = draw_answer(case, &answer, needs.as_ref(), format)?;
    Ok((answer, picture))
}

/// Draws the answer to [`Case::trip`]. A grid is coloured by its gains, and a terrain by its heights.
pub fn draw_trip(case: &Case<'_>, answer: &Answer, format: ImageFormat) -> Result<Vec<u8>, Error> {
    draw_answer(case, answer, None, format)
}

/// Draws a case, coloured by its needs.
pub fn draw_needs(
    case: &Case<'_>,
    needs: &AnyTable,
    format: ImageFormat,
) -> Result<Vec<u8>, Error> {
    let mut picture = Picture::of_map(case)?;
    picture.fill = Fill::Needs(needs.on_cells().ok_or_else(not_cells)?);
    (_, picture.goals) = case.start_and_goals()?;
    Ok(render(&picture, "The least start from each cell", format))
}

/// Draws three zones: where the traveller can go and still get to a goal, where only go, and the rest.
pub fn draw_reach(case: &Case<'_>, reach: &Reach, format: ImageFormat) -> Result<Vec<u8>, Error> {
    let reserves = reach.reserves.on_cells().ok_or_else(not_cells)?;
    let mut picture = Picture::of_map(case)?;
    picture.fill = match reach.margins.as_ref().and_then(AnyTable::on_cells) {
        Some(margins) => Fill::Margins {
            margins,
            reserves,
            is_there_and_back: reach.is_there_and_back(),
        },
        None => Fill::Reserves(reserves),
    };
    picture.start = reach.start.cell();
    picture.goals = reach
        .goals
        .iter()
        .filter(|&&goal| goal != reach.start)
        .filter_map(|goal| goal.cell())
        .collect();
    let title = format!("Reach with {}", with_unit(case, reach.outset));
    Ok(render(&picture, &title, format))
}

fn draw_answer(
    case: &Case<'_>,
    answer: &Answer,
    needs: Option<&AnyTable>,
    format: ImageFormat,
) -> Result<Vec<u8>, Error> {
    let mut picture = Picture::of_map(case)?;
    if let Some(needs) = needs.and_then(AnyTable::on_cells) {
        picture.fill = Fill::Needs(needs);
    }
    (picture.start, picture.goals) = case.start_and_goals()?;
    let Some(journey) = answer.journey() else {
        return Ok(render(&picture, "No route succeeds", format));
    };
    picture.journey = Some(journey);
    picture.goals.extend(journey.route().end().cell());
    let title = match journey.trip {
        Some(trip) => {
            format!(
                "Quickest trip with {}: {}",
                with_unit(case, journey.outset()),
                time_in_words(case, trip.time)
            )
        }
        None => format!("Least start {}", with_unit(case, journey.least_start())),
    };
    Ok(render(&picture, &title, format))
}

fn render(picture: &Picture<'_>, title: &str, format: ImageFormat) -> Vec<u8> {
    let drawing = compose(picture, title);
    match format {
        ImageFormat::Png => png::render(&drawing),
        ImageFormat::Svg => svg::render(&drawing).into_bytes(),
    }
}
