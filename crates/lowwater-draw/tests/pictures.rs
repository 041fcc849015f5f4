//! What a picture shows: the colours in the PNG, cell by cell, and the words in the SVG.

use lowwater::{Grid, Pos};
use lowwater_base::Error;
use lowwater_case::settings::TerrainRules;
use lowwater_case::{Answer, Case, Layer, Power, Question, Spot};
use lowwater_draw::{ImageFormat, draw_needs, draw_reach, draw_route};
use lowwater_io::{Input, Options};
use tiny_skia::Pixmap;

type Rgb = [u8; 3];

const WALL: Rgb = [20, 20, 20];
const NO_ROUTE: Rgb = [205, 205, 205];
const CLOSED: Rgb = [196, 124, 132];
const CHARGER: Rgb = [0, 110, 255];
const ROUTE: Rgb = [230, 80, 10];
const START: Rgb = [29, 35, 43];
const GOAL: Rgb = [0, 150, 70];
const TIGHTEST: Rgb = [214, 0, 110];

/// The only route goes down, right twice, down and right. A wall cuts off the top-right corner.
/// It is not square, so that swapped rows and columns show.
fn dungeon() -> Grid<'static> {
    const W: i64 = 99;
    let rows = [[-1, W, 0, 0], [-2, -37, 50, W], [W, W, -3, 4]];
    Grid::new(rows.concat(), 4).unwrap().with_wall(W).unwrap()
}

fn on_terrain() -> Question {
    let rules = TerrainRules {
        terrain: Some(true),
        cell_size: Some((30.0, 30.0)),
        ..TerrainRules::default()
    };
    Question::new(Default::default(), rules, None).unwrap()
}

/// A picture as an SVG and as a decoded PNG, and where its cells lie.
struct Decoded {
    svg: String,
    pixels: Pixmap,
    left: f32,
    top: f32,
    cell_width: f32,
    cell_height: f32,
}

impl Decoded {
    /// The SVG has the same layout, and states where its first image, the map, is placed.
    fn new(draw: impl Fn(ImageFormat) -> Result<Vec<u8>, Error>) -> Self {
        let svg = String::from_utf8(draw(ImageFormat::Svg).unwrap()).unwrap();
        let pixels = Pixmap::decode_png(&draw(ImageFormat::Png).unwrap()).unwrap();
        let pair_after = |opening: &str| -> (f32, f32) {
            let inside = svg
                .split_once(opening)
                .unwrap()
                .1
                .split_once(')')
                .unwrap()
                .0;
            let (x, y) = inside.split_once(' ').unwrap();
            (x.parse().unwrap(), y.parse().unwrap())
        };
        let (left, top) = pair_after("translate(");
        let (cell_width, cell_height) = pair_after("scale(");
        Self {
            svg,
            pixels,
            left,
            top,
            cell_width,
            cell_height,
        }
    }

    /// The colour at a point that is measured in cells from the map's top-left.
    fn at(&self, row: f32, col: f32) -> Rgb {
        let (x, y) = (
            self.left + col * self.cell_width,
            self.top + row * self.cell_height,
        );
        let pixel = self.pixels.pixel(x as u32, y as u32).unwrap();
        [pixel.red(), pixel.green(), pixel.blue()]
    }

    /// A cell's own colour, from the corner that its number and the route leave free.
    fn fill(&self, row: u8, col: u8) -> Rgb {
        self.at(f32::from(row) + 0.12, f32::from(col) + 0.12)
    }

    fn filled_with(&self, colour: Rgb) -> Vec<(u8, u8)> {
        cells_where(|row, col| self.fill(row, col) == colour)
    }

    /// The cells that have this colour in their lower right, where the route and its marks go.
    fn marked_with(&self, colour: Rgb) -> Vec<(u8, u8)> {
        cells_where(|row, col| self.at(f32::from(row) + 0.8, f32::from(col) + 0.8) == colour)
    }
}

/// The dungeon's cells for which `is_so` holds, row after row.
fn cells_where(is_so: impl Fn(u8, u8) -> bool) -> Vec<(u8, u8)> {
    (0..3)
        .flat_map(|row| (0..4).map(move |col| (row, col)))
        .filter(|&(row, col)| is_so(row, col))
        .collect()
}

fn texts(svg: &str) -> Vec<&str> {
    svg.split("<text ")
        .skip(1)
        .map(|rest| rest.split_once('>').unwrap().1.split_once('<').unwrap().0)
        .collect()
}

#[test]
fn a_table_shows_walls_dead_ends_and_needs() {
    let grid = dungeon();
    let case = Case::of_grid(&grid, 0, None, &Question::default()).unwrap();
    let needs = case.table().unwrap();
    let png = Decoded::new(|format| draw_needs(&case, &needs, format));
    assert_eq!(png.filled_with(WALL), [(0, 1), (1, 3), (2, 0), (2, 1)]);
    assert_eq!(png.filled_with(NO_ROUTE), [(0, 3)]);

    // The scale runs from purple, for a need of 1, to yellow, for 41.
    let (low, high) = (png.fill(2, 3), png.fill(0, 0));
    assert!(low[2] > low[0] && low[0] > low[1], "{low:?}");
    assert!(high[0] > 240 && high[1] > 220 && high[2] < 60, "{high:?}");
    assert_eq!(png.filled_with(low), [(0, 2), (1, 2), (2, 3)]);
    let greens = [(2, 3), (2, 2), (1, 1), (1, 0), (0, 0)].map(|(row, col)| png.fill(row, col)[1]);
    assert!(
        greens.is_sorted_by(|lower, higher| lower < higher),
        "{greens:?}"
    );

    let texts = texts(&png.svg);
    assert_eq!(texts[0], "The least start from each cell   (3×4 cells)");
    assert!(
        texts
            .windows(7)
            .any(|cells| cells == ["41", "1", "40", "38", "1", "4", "1"]),
        "{texts:?}"
    );
    assert!(
        texts.contains(&"need") && texts.ends_with(&["goal", "wall", "no route"]),
        "{texts:?}"
    );
}

#[test]
fn a_solution_shows_its_route_and_marks() {
    let grid = dungeon();
    let case = Case::of_grid(&grid, 0, None, &Question::default()).unwrap();
    let png = Decoded::new(|format| draw_route(&case, &case.solve()?, format));
    assert_eq!(png.marked_with(START), [(0, 0)]);
    assert_eq!(png.marked_with(GOAL), [(2, 3)]);
    assert_eq!(png.marked_with(TIGHTEST), [(1, 1)]);
    assert_eq!(png.marked_with(ROUTE), [(1, 0), (1, 2), (2, 2)]);
    let goes_right =
        cells_where(|row, col| png.at(f32::from(row) + 0.8, f32::from(col) + 1.1) == ROUTE);
    let goes_down =
        cells_where(|row, col| png.at(f32::from(row) + 1.1, f32::from(col) + 0.8) == ROUTE);
    assert_eq!(
        (goes_right, goes_down),
        (vec![(1, 0), (1, 1), (2, 2)], vec![(0, 0), (1, 2)])
    );

    // A loss is red, and a gain blue.
    let loss = png.fill(1, 1).map(u32::from);
    let gain = png.fill(1, 2).map(u32::from);
    assert!(
        loss[0] > loss[2] + 50 && gain[2] > gain[0] + 50,
        "{loss:?} {gain:?}"
    );

    let texts = texts(&png.svg);
    assert_eq!(texts[0], "Least start 41   (3×4 cells)");
    assert!(
        texts
            .windows(4)
            .any(|key| key == ["start", "goal", "tightest point", "wall"]),
        "{texts:?}"
    );
    assert!(
        texts.contains(&"gain") && texts.contains(&"-37") && !texts.contains(&"no route"),
        "{texts:?}"
    );
}

#[test]
fn a_start_with_no_route_is_marked_alone() {
    let grid = dungeon();
    let mut question = Question::default();
    question.rules.start = Some(Spot::Cell(Pos::new(0, 3)));
    let case = Case::of_grid(&grid, 0, None, &question).unwrap();
    let answer = case.solve().unwrap();
    let png = Decoded::new(|format| draw_route(&case, &answer, format));
    assert_eq!(png.marked_with(START), [(0, 3)]);
    assert_eq!(png.marked_with(GOAL), [(2, 3)]);
    assert_eq!(png.marked_with(ROUTE), []);
    assert_eq!(texts(&png.svg)[0], "No route succeeds   (3×4 cells)");
}

#[test]
fn a_terrain_shows_chargers_and_tells_closed_cells_from_no_data() {
    let heights = Grid::new(vec![0, 0, 0, 9, 0, 0, 0, 0, 0, 0, 0, 0], 4)
        .unwrap()
        .with_wall(9)
        .unwrap();
    let closed = "[[0, 1, 0, 1], [0, 1, 0, 0], [0, 0, 0, 0]]";
    let mut question = on_terrain();
    question.rules.avoid = Some("closed".into());
    question
        .read_layers(&Options::new(), |_, _, options| {
            Layer::read(Input::bytes("closed", closed), &options)
        })
        .unwrap();
    question.cap = Some(100.into());
    let rules = question.terrain.as_mut().unwrap();
    rules.chargers.push(Spot::Cell(Pos::new(2, 1)));
    rules.charge_power = Some(Power(60.0));
    let case = Case::of_grid(&heights, 0, None, &question).unwrap();
    let png = Decoded::new(|format| draw_route(&case, &Answer::NoRoute, format));
    assert_eq!(png.filled_with(CLOSED), [(0, 1), (1, 1)]);
    assert_eq!(png.filled_with(WALL), [(0, 3)]);
    assert_eq!(png.marked_with(CHARGER), [(2, 1)]);
    assert!(texts(&png.svg).ends_with(&["charger", "closed", "wall or no data"]));
}

#[test]
fn heights_are_drawn_in_metres_whatever_their_unit() {
    let draw = |heights: [i32; 3], decimals: u8| {
        let heights = Grid::new(heights.to_vec(), 3).unwrap();
        let case = Case::of_grid(&heights, decimals, None, &on_terrain()).unwrap();
        Decoded::new(|format| draw_route(&case, &Answer::NoRoute, format)).svg
    };
    let in_centimetres = draw([1000, 1300, 1100], 2);
    assert_eq!(in_centimetres, draw([10, 13, 11], 0));
    assert!(
        texts(&in_centimetres)
            .windows(3)
            .any(|cells| cells == ["10", "13", "11"])
    );
}

#[test]
fn a_route_over_terrain_is_charted_by_distance_under_a_scale_bar() {
    // Fifty cells of 30 m, which rise by 1 m each.
    let heights = Grid::new((100..150).collect::<Vec<i32>>(), 50).unwrap();
    let case = Case::of_grid(&heights, 0, None, &on_terrain()).unwrap();
    let png = Decoded::new(|format| draw_route(&case, &case.solve()?, format));
    let texts = texts(&png.svg);
    let has = |run: &[&str]| texts.windows(run.len()).any(|window| window == run);
    assert!(has(&["200 m", "start"]), "{texts:?}");
    assert!(
        has(&["Height, m", "149", "100", "Reserve, Wh"]),
        "{texts:?}"
    );
    assert!(texts.ends_with(&["1 km", "1.2 km", "1.4 km"]), "{texts:?}");

    // The bar is as long as 200 m of the map.
    let bar = png
        .svg
        .lines()
        .find(|line| line.contains(r#"stroke-width="1.5""#));
    let corners: Vec<_> = bar
        .unwrap()
        .split('"')
        .nth(1)
        .unwrap()
        .split([' ', ','])
        .collect();
    let right: f32 = corners[4].parse().unwrap();
    assert!((right - png.left - png.cell_width * 200.0 / 30.0).abs() < 0.1);
}

#[test]
fn a_reserve_has_one_colour_on_sunny_and_on_shaded_slopes() {
    let ridge = Grid::new(vec![0, 9, 18, 9, 0], 5).unwrap();
    let mut question = on_terrain();
    question.rules.start = Some(Spot::Cell(Pos::new(0, 2)));
    question.cap = Some(100.into());
    let case = Case::of_grid(&ridge, 0, None, &question).unwrap();
    let png = Decoded::new(|format| draw_reach(&case, &case.reach()?, format));
    assert_eq!(png.fill(0, 1), png.fill(0, 3));
}
