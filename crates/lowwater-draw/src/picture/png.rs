//! Graphics as a PNG. The letters come with the program, so no system font is needed.

use noto_sans_mono_bitmap::{FontWeight, RasterHeight, get_raster};
use tiny_skia::{
    Color, FillRule, LineCap, LineJoin, Paint, PathBuilder, Pixmap, PixmapPaint,
    PremultipliedColorU8, Stroke, Transform,
};

use super::graphic::{CHAR, Drawing, Graphic, Pixels, Point, RIM, Rgb, WHITE};

const SIZES: &str = "a picture's sizes are positive and small";
const FONT_HEIGHT: RasterHeight = RasterHeight::Size16;
const OPAQUE: u8 = u8::MAX;

pub(super) fn render(drawing: &Drawing) -> Vec<u8> {
    let mut canvas = Pixmap::new(drawing.width, drawing.height).expect(SIZES);
    canvas.fill(Color::WHITE);
    for graphic in &drawing.graphics {
        match graphic {
            Graphic::Image(frame, pixels) => {
                let image = pixmap(pixels);
                let across = frame.width / image.width() as f32;
                let down = frame.height / image.height() as f32;
                let stretch = Transform::from_row(across, 0.0, 0.0, down, frame.left, frame.top);
                canvas.draw_pixmap(0, 0, image.as_ref(), &PixmapPaint::default(), stretch, None);
            }
            Graphic::Polygon(corners, colour) => {
                let closed = [&corners[..], &corners[..1]].concat();
                stroke(&mut canvas, &closed, RIM, WHITE);
                if let Some(path) = path(corners) {
                    canvas.fill_path(
                        &path,
                        &paint(*colour),
                        FillRule::Winding,
                        Transform::identity(),
                        None,
                    );
                }
            }
            Graphic::Line(points, width, colour) => stroke(&mut canvas, points, *width, *colour),
            Graphic::Text(at, text, colour) => write(&mut canvas, *at, text, *colour),
        }
    }
    canvas.encode_png().expect(SIZES)
}

pub(super) fn encode(pixels: &Pixels) -> Vec<u8> {
    pixmap(pixels).encode_png().expect(SIZES)
}

fn pixmap(pixels: &Pixels) -> Pixmap {
    let rows = pixels.colours.len() / pixels.cols;
    let mut image = Pixmap::new(pixels.cols as u32, rows as u32).expect(SIZES);
    for (pixel, &colour) in image.pixels_mut().iter_mut().zip(&pixels.colours) {
        *pixel = opaque(colour);
    }
    image
}

fn opaque([red, green, blue]: Rgb) -> PremultipliedColorU8 {
    tiny_skia::ColorU8::from_rgba(red, green, blue, OPAQUE).premultiply()
}

fn paint([red, green, blue]: Rgb) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, OPAQUE);
    paint
}

fn path(points: &[Point]) -> Option<tiny_skia::Path> {
    let (&(x, y), rest) = points.split_first()?;
    let mut builder = PathBuilder::new();
    builder.move_to(x, y);
    rest.iter().for_each(|&(x, y)| builder.line_to(x, y));
    builder.finish()
}

fn stroke(canvas: &mut Pixmap, points: &[Point], width: f32, colour: Rgb) {
    let stroke = Stroke {
        width,
        line_cap: LineCap::Round,
        line_join: LineJoin::Round,
        ..Stroke::default()
    };
    if let Some(path) = path(points) {
        canvas.stroke_path(&path, &paint(colour), &stroke, Transform::identity(), None);
    }
}

fn write(canvas: &mut Pixmap, (left, middle): Point, text: &str, colour: Rgb) {
    let width = canvas.width() as usize;
    let top = (middle - FONT_HEIGHT.val() as f32 / 2.0) as usize;
    for (index, letter) in text.chars().enumerate() {
        let Some(glyph) = get_raster(letter, FontWeight::Regular, FONT_HEIGHT) else {
            continue;
        };
        let left = (left + index as f32 * CHAR) as usize;
        for (y, row) in (top..).zip(glyph.rows()) {
            for (x, &cover) in (left..width).zip(row.iter()) {
                let Some(pixel) = canvas.pixels_mut().get_mut(y * width + x) else {
                    continue;
                };
                let under = [pixel.red(), pixel.green(), pixel.blue()];
                *pixel = opaque(std::array::from_fn(|channel| {
                    blend(colour[channel], under[channel], cover)
                }));
            }
        }
    }
}

fn blend(over: u8, under: u8, cover: u8) -> u8 {
    let sum = u32::from(over) * u32::from(cover) + u32::from(under) * u32::from(OPAQUE - cover);
    (sum / u32::from(OPAQUE)) as u8
}
