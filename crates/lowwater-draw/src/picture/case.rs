//! The picture of a case.

use lowwater_io::{Answer, AnyTable, Case, Error};

use super::subject::Picture;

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
    let picture = draw(case, needs.as_ref(), Some(&answer), format)?;
    Ok((answer, picture))
}

/// Draws a case, coloured by its needs.
///
/// # Errors
///
/// The map is a graph or is not held.
pub fn draw_needs(case: &Case<'_>, needs: &AnyTable, format: ImageFormat) -> Result<Vec<u8>, Error> {
    draw(case, Some(needs), None, format)
}

fn draw(
    case: &Case<'_>,
    needs: Option<&AnyTable>,
    answer: Option<&Answer>,
    format: ImageFormat,
) -> Result<Vec<u8>, Error> {
    let Some((cells, decimals)) = case.cells() else {
        return Err(lowwater::Error::DoesNotApply { rule: "a picture", map: "a map that is not held as cells" }.into());
    };
    let (start, goals) = case.start_and_goals()?;
    let terrain = case.terrain();
    let mut picture = match &terrain {
        Some(terrain) => Picture::of_terrain(terrain, decimals),
        None => Picture::of_grid(cells, decimals),
    };
    picture = picture.bare_heights(case.bare_heights().unwrap_or(cells)).goals(&goals);
    if let Some(AnyTable::Cells(table)) = needs {
        picture = picture.needs(table);
    }
    if let Some(answer) = answer {
        if let Some(solution) = answer.journey().and_then(|journey| journey.on_cells()) {
            picture = picture.solution(solution);
        } else if let Some(start) = start {
            picture = picture.no_route(start);
        }
    }
    Ok(match format {
        ImageFormat::Png => picture.png(),
        ImageFormat::Svg => picture.svg().into_bytes(),
    })
}
