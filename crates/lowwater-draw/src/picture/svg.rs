//! Graphics as an SVG document.

use base64::prelude::{BASE64_STANDARD, Engine};

use super::graphic::{Drawing, Frame, Graphic, Pixels, Point, RIM, Rgb};
use super::png;
use crate::escape_markup;

/// Beyond this many cells, an image is embedded as a PNG. Not every viewer keeps its edges sharp.
const MAX_RECTANGLES: usize = 2500;
const MIDDLE_TO_BASELINE: f32 = 4.0;

pub(super) fn render(
    Drawing {
        width,
        height,
        graphics,
    }: &Drawing,
) -> String {
    let body = graphics.iter().map(element).collect::<Vec<_>>().join("\n");
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" xmlns:xlink=\"http://www.w3.org/1999/xlink\" \
         width=\"{width}\" height=\"{height}\" viewBox=\"0 0 {width} {height}\" \
         font-family=\"monospace\" font-size=\"11.7\" stroke-linejoin=\"round\" stroke-linecap=\"round\">\n\
         <rect width=\"100%\" height=\"100%\" fill=\"#fff\"/>\n{body}\n</svg>\n"
    )
}

fn element(graphic: &Graphic) -> String {
    match graphic {
        Graphic::Image(frame, pixels) if pixels.colours.len() > MAX_RECTANGLES => {
            embedded_png(*frame, pixels)
        }
        Graphic::Image(frame, pixels) => rectangles(*frame, pixels),
        Graphic::Polygon(corners, colour) => format!(
            r##"<polygon points="{}" fill="{}" stroke="#fff" stroke-width="{RIM}" paint-order="stroke"/>"##,
            list(corners),
            hex(*colour)
        ),
        Graphic::Line(points, width, colour) => format!(
            r#"<polyline points="{}" fill="none" stroke="{}" stroke-width="{width}"/>"#,
            list(points),
            hex(*colour)
        ),
        Graphic::Text((x, middle), text, colour) => {
            let y = middle + MIDDLE_TO_BASELINE;
            format!(
                r#"<text x="{x:.1}" y="{y:.1}" fill="{}">{}</text>"#,
                hex(*colour),
                escape_markup(text)
            )
        }
    }
}

fn embedded_png(
    Frame {
        left,
        top,
        width,
        height,
    }: Frame,
    pixels: &Pixels,
) -> String {
    let data = BASE64_STANDARD.encode(png::encode(pixels));
    format!(
        "<image x=\"{left}\" y=\"{top}\" width=\"{width}\" height=\"{height}\" preserveAspectRatio=\"none\" \
         style=\"image-rendering:pixelated\" xlink:href=\"data:image/png;base64,{data}\"/>"
    )
}

fn rectangles(
    Frame {
        left,
        top,
        width,
        height,
    }: Frame,
    Pixels { cols, colours }: &Pixels,
) -> String {
    let mut cells = String::new();
    for (y, row) in colours.chunks(*cols).enumerate() {
        for (x, &colour) in row.iter().enumerate() {
            cells += &format!(
                r#"<rect x="{x}" y="{y}" width="1" height="1" fill="{}"/>"#,
                hex(colour)
            );
        }
    }
    let across = width / *cols as f32;
    let down = height / (colours.len() / cols) as f32;
    format!(
        r#"<g transform="translate({left} {top}) scale({across} {down})" shape-rendering="crispEdges">{cells}</g>"#
    )
}

fn hex([red, green, blue]: Rgb) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

fn list(points: &[Point]) -> String {
    points
        .iter()
        .map(|(x, y)| format!("{x:.1},{y:.1}"))
        .collect::<Vec<_>>()
        .join(" ")
}
