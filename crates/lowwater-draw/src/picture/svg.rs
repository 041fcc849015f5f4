//! Shapes as an SVG document.

use base64::prelude::{BASE64_STANDARD, Engine};

use super::png;
use super::shape::{Drawing, Frame, Point, Rgb, Shape};
use crate::escape_markup;

/// Beyond this many cells, an image is embedded as a PNG. Not every viewer keeps its edges sharp.
const MAX_RECTANGLES: usize = 2500;

pub(super) fn render(Drawing { width, height, shapes }: &Drawing) -> String {
    let body: Vec<String> = shapes.iter().map(element).collect();
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" xmlns:xlink=\"http://www.w3.org/1999/xlink\" width=\"{width}\" height=\"{height}\" viewBox=\"0 0 {width} {height}\" \
         font-family=\"monospace\" font-size=\"11.7\" stroke-linejoin=\"round\" stroke-linecap=\"round\">\n<rect width=\"100%\" height=\"100%\" fill=\"#fff\"/>\n{}\n</svg>\n",
        body.join("\n")
    )
}

fn element(shape: &Shape) -> String {
    match shape {
        Shape::Image(Frame { left, top, width, height }, pixels) if pixels.colours.len() > MAX_RECTANGLES => {
            let data = BASE64_STANDARD.encode(png::encode(pixels));
            format!(
                r#"<image x="{left}" y="{top}" width="{width}" height="{height}" preserveAspectRatio="none" style="image-rendering:pixelated" xlink:href="data:image/png;base64,{data}"/>"#
            )
        }
        Shape::Image(Frame { left, top, width, height }, pixels) => {
            let (cols, rows) = (pixels.cols, pixels.colours.len() / pixels.cols);
            let cell = |(index, colour): (usize, &Rgb)| {
                format!(
                    r#"<rect x="{}" y="{}" width="1" height="1" fill="{}"/>"#,
                    index % cols,
                    index / cols,
                    hex(*colour)
                )
            };
            let cells: String = pixels.colours.iter().enumerate().map(cell).collect();
            format!(
                r#"<g transform="translate({left} {top}) scale({} {})" shape-rendering="crispEdges">{cells}</g>"#,
                width / cols as f32,
                height / rows as f32
            )
        }
        Shape::Polygon(corners, colour) => format!(
            r##"<polygon points="{}" fill="{}" stroke="#fff" stroke-width="3" paint-order="stroke"/>"##,
            list(corners),
            hex(*colour)
        ),
        Shape::Line { points, width, colour } => format!(
            r#"<polyline points="{}" fill="none" stroke="{}" stroke-width="{width}"/>"#,
            list(points),
            hex(*colour)
        ),
        Shape::Text((x, y), text, colour) => {
            format!(r#"<text x="{x:.1}" y="{:.1}" fill="{}">{}</text>"#, y + 4.0, hex(*colour), escape_markup(text))
        }
    }
}

fn hex([red, green, blue]: Rgb) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

fn list(points: &[Point]) -> String {
    points.iter().map(|(x, y)| format!("{x:.1},{y:.1}")).collect::<Vec<_>>().join(" ")
}
