//! The picture of each kind of result. Each function refuses a map that is not held, or a graph with no geometry.

use lowwater_base::Error;
use lowwater_case::{Answer, AnyTable, Case, Journey, Reach};

use super::graphic::Drawing;
use super::layout::compose;
use super::subject::{Fill, Picture, not_cells};
use super::{png, ride, svg};
use crate::amounts::{time_in_words, with_unit};

/// A format for a picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ImageFormat {
    /// Pixels.
    Png,
    /// Shapes, as UTF-8 text.
    Svg,
}

impl ImageFormat {
    /// Each format, with the extension of its files.
    pub const EXTENSIONS: &[(&str, Self)] = &[("png", Self::Png), ("svg", Self::Svg)];
}

/// Draws the answer to [`Case::solve`] or [`Case::trip`]. A grid is coloured by its gains, and a terrain by its heights.
pub fn draw_route(case: &Case<'_>, answer: &Answer, format: ImageFormat) -> Result<Vec<u8>, Error> {
    let journey = answer.journey();
    let title = match answer {
        Answer::Solved(journey) => title_of(case, journey),
        Answer::CapTooSmall { least_cap } => {
            format!(
                "The cap is too small: it takes {}",
                with_unit(case, *least_cap)
            )
        }
        Answer::ReserveTooSmall { least_start } => format!(
            "The reserve is too small: it takes {}",
            with_unit(case, *least_start)
        ),
        Answer::NoRoute => "No route succeeds".to_owned(),
    };
    if case.graph().is_some() {
        return Ok(encode(&ride::route(case, answer, &title)?, format));
    }
    let mut picture = Picture::of_map(case)?;
    (picture.start, picture.goals) = case.start_and_goals()?;
    picture.journey = journey;
    picture
        .goals
        .extend(journey.and_then(|journey| journey.route().end().cell()));
    Ok(render(&picture, &title, format))
}

fn title_of(case: &Case<'_>, journey: &Journey) -> String {
    match journey.trip {
        Some(trip) => {
            let outset = with_unit(case, journey.outset());
            let time = time_in_words(case, trip.time);
            if trip.is_proved() {
                format!("Quickest trip with {outset}: {time}")
            } else {
                format!("Trip with {outset}: {time}, not proved the quickest")
            }
        }
        None => format!("Least start {}", with_unit(case, journey.least_start())),
    }
}

/// Draws a case, coloured by its needs.
pub fn draw_needs(
    case: &Case<'_>,
    needs: &AnyTable,
    format: ImageFormat,
) -> Result<Vec<u8>, Error> {
    if case.graph().is_some() {
        return Err(
            Error::bad("a graph's table has no cells").help("write it to a .csv or .json file")
        );
    }
    let mut picture = Picture::of_map(case)?;
    picture.fill = Fill::Needs(needs.on_cells().ok_or_else(not_cells)?);
    (_, picture.goals) = case.start_and_goals()?;
    Ok(render(&picture, "The least start from each cell", format))
}

/// Draws three zones: where the traveller can go and still get to a goal, where only go, and the rest.
pub fn draw_reach(case: &Case<'_>, reach: &Reach, format: ImageFormat) -> Result<Vec<u8>, Error> {
    let title = format!("Reach with {}", with_unit(case, reach.outset));
    if case.graph().is_some() {
        return Ok(encode(&ride::reach(case, reach, &title)?, format));
    }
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
    Ok(render(&picture, &title, format))
}

fn render(picture: &Picture<'_>, title: &str, format: ImageFormat) -> Vec<u8> {
    encode(&compose(picture, title), format)
}

fn encode(drawing: &Drawing, format: ImageFormat) -> Vec<u8> {
    match format {
        ImageFormat::Png => png::render(drawing),
        ImageFormat::Svg => svg::render(drawing).into_bytes(),
    }
}
