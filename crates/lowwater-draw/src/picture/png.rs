//! Shapes as a PNG. The letters come with the program, so no system font is needed.

use noto_sans_mono_bitmap::{FontWeight, RasterHeight, get_raster};
use tiny_skia::{
    Color, FillRule, LineCap, LineJoin, Paint, PathBuilder, Pixmap, PixmapPaint, PremultipliedColorU8, Stroke,
    Transform,
};

use super::shape::{CHAR, Drawing, Pixels, Point, Rgb, Shape, WHITE};

const SIZES: &str = "a picture's sizes are positive and small";

pub(super) fn render(drawing: &Drawing) -> Vec<u8> {
    let mut canvas = Pixmap::new(drawing.width, drawing.height).expect(SIZES);
    canvas.fill(Color::WHITE);
    for shape in &drawing.shapes {
        match shape {
            Shape::Image(frame, pixels) => {
                let image = pixmap(pixels);
                let (across, down) = (frame.width / image.width() as f32, frame.height / image.height() as f32);
                canvas.draw_pixmap(
                    0,
                    0,
                    image.as_ref(),
                    &PixmapPaint::default(),
                    Transform::from_row(across, 0.0, 0.0, down, frame.left, frame.top),
                    None,
                );
            }
            Shape::Polygon(corners, colour) => {
                stroke(&mut canvas, &[&corners[..], &corners[..1]].concat(), 3.0, WHITE);
                if let Some(path) = path(corners) {
                    canvas.fill_path(&path, &paint(*colour), FillRule::Winding, Transform::identity(), None);
                }
            }
            Shape::Line { points, width, colour } => stroke(&mut canvas, points, *width, *colour),
            Shape::Text(at, text, colour) => write(&mut canvas, *at, text, *colour),
        }
    }
    canvas.encode_png().expect(SIZES)
}

pub(super) fn encode(pixels: &Pixels) -> Vec<u8> {
    pixmap(pixels).encode_png().expect(SIZES)
}

fn pixmap(pixels: &Pixels) -> Pixmap {
    let mut image = Pixmap::new(pixels.cols as u32, (pixels.colours.len() / pixels.cols) as u32).expect(SIZES);
    image.pixels_mut().iter_mut().zip(&pixels.colours).for_each(|(pixel, &colour)| *pixel = opaque(colour));
    image
}

fn opaque([red, green, blue]: Rgb) -> PremultipliedColorU8 {
    tiny_skia::ColorU8::from_rgba(red, green, blue, 255).premultiply()
}

fn paint([red, green, blue]: Rgb) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, 255);
    paint
}

fn path(points: &[Point]) -> Option<tiny_skia::Path> {
    let (mut builder, &(x, y)) = (PathBuilder::new(), points.first()?);
    builder.move_to(x, y);
    points[1..].iter().for_each(|&(x, y)| builder.line_to(x, y));
    builder.finish()
}

fn stroke(canvas: &mut Pixmap, points: &[Point], width: f32, colour: Rgb) {
    let stroke = Stroke { width, line_cap: LineCap::Round, line_join: LineJoin::Round, ..Stroke::default() };
    if let Some(path) = path(points) {
        canvas.stroke_path(&path, &paint(colour), &stroke, Transform::identity(), None);
    }
}

fn write(canvas: &mut Pixmap, (left, middle): Point, text: &str, colour: Rgb) {
    let width = canvas.width() as usize;
    for (index, c) in text.chars().enumerate() {
        let Some(glyph) = get_raster(c, FontWeight::Regular, RasterHeight::Size16) else { continue };
        let (left, top) = ((left + index as f32 * CHAR) as usize, (middle - 8.0) as usize);
        for (y, row) in glyph.rows().enumerate() {
            for (x, &cover) in row.iter().enumerate().filter(|&(x, _)| left + x < width) {
                let Some(pixel) = canvas.pixels_mut().get_mut((top + y) * width + left + x) else { continue };
                let (under, cover) = ([pixel.red(), pixel.green(), pixel.blue()], u32::from(cover));
                *pixel =
                    opaque([0, 1, 2].map(|at| {
                        ((u32::from(colour[at]) * cover + u32::from(under[at]) * (255 - cover)) / 255) as u8
                    }));
            }
        }
    }
}
