//! Pictures on roads or a track: a route with its charts, and the zones of a reach.

use std::collections::HashSet;

use lowwater_base::Error;
use lowwater_case::{Answer, AnyPlace, Case, Journey, Reach};
use lowwater_geo::ride::{Line, LonLat};

use super::colour::{NO_ROUTE, ONE_WAY};
use super::graphic::{
    Anchor, Drawing, GOAL, Graphic, INK, MARGIN, Point, Rgb, START, STOP, TIGHTEST,
};
use super::legend::{KeyEntry, draw_entries, name_of_safe_zone, swatch};
use super::plan::Plan;
use super::{overlay, profile, scale_bar};

const TITLE_MIDDLE: f32 = 24.0;
const ROAD_WIDTH: f32 = 1.2;
const ZONE_WIDTH: f32 = 2.5;
const SAFE: Rgb = [33, 102, 172];

/// The route on its roads. If none succeeds, it is the one that would with more, or else the roads alone.
pub(super) fn route(case: &Case<'_>, answer: &Answer, title: &str) -> Result<Drawing, Error> {
    let with_more = case.way_that_would_work(answer);
    let Some(journey) = answer.journey().or(with_more.as_ref()) else {
        let lines = case.layout()?.lines();
        let first = lines
            .first()
            .ok_or_else(|| Error::bad("there are no roads to draw"))?;
        let all = lines.iter().flat_map(Line::points).copied();
        let sketch = Sketch::new(case, Plan::around(first.start(), all), title)?;
        return Ok(sketch.finish(&[], None));
    };
    let course = case.course(journey)?;
    let positions = || course.iter().map(|point| point.position);
    let mut sketch = Sketch::new(case, Plan::around(course[0].position, positions()), title)?;
    let points = positions().map(|at| sketch.plan.point(at));
    overlay::draw_route(points, &mut sketch.graphics);
    sketch.mark(&case.chargers(), Graphic::charger)?;
    let vias: Vec<AnyPlace> = journey.vias().map(|via| via.place).collect();
    sketch.mark(&vias, |at| STOP.at(at))?;
    sketch.mark(&[journey.route().end()], |at| GOAL.at(at))?;
    sketch.mark(&[journey.route().start()], |at| START.at(at))?;
    let tightest = match case.tightest_point(journey) {
        Some(point) => case.position_of_point(&point)?,
        None => case.position(journey.tightest().place)?,
    };
    sketch
        .graphics
        .push(TIGHTEST.at(sketch.plan.point(tightest)));
    let runs_out = case.where_it_runs_out(answer);
    if let Some(point) = &runs_out {
        let at = sketch.plan.point(case.position_of_point(point)?);
        sketch.graphics.push(Graphic::cross(at));
    }
    let key: [KeyEntry<'_>; 6] = [
        (true, "start", &|at| START.at(at)),
        (!vias.is_empty(), "stop", &|at| STOP.at(at)),
        (true, "goal", &|at| GOAL.at(at)),
        (true, "tightest point", &|at| TIGHTEST.at(at)),
        (runs_out.is_some(), "your reserve runs out", &Graphic::cross),
        (!case.chargers().is_empty(), "charger", &Graphic::charger),
    ];
    Ok(sketch.finish(&key, Some(journey)))
}

pub(super) fn reach(case: &Case<'_>, reach: &Reach, title: &str) -> Result<Drawing, Error> {
    let zones = case.zone_lines(reach)?;
    let in_reach = zones.safe.iter().chain(&zones.one_way).flatten().copied();
    let plan = Plan::around(case.position(reach.start)?, in_reach);
    let mut sketch = Sketch::new(case, plan, title)?;
    for (lines, colour) in [(&zones.one_way, ONE_WAY), (&zones.safe, SAFE)] {
        sketch.draw_lines(lines.iter().map(Vec::as_slice), ZONE_WIDTH, colour);
    }
    let mut goals = reach.goals.clone();
    goals.retain(|&goal| goal != reach.start);
    sketch.mark(&case.chargers(), Graphic::charger)?;
    sketch.mark(&goals, |at| GOAL.at(at))?;
    sketch.mark(&[reach.start], |at| START.at(at))?;
    let has_margins = reach.margins.is_some();
    let safe = name_of_safe_zone(has_margins, reach.is_there_and_back());
    let key: [KeyEntry<'_>; 6] = [
        (true, "start", &|at| START.at(at)),
        (!goals.is_empty(), "goal", &|at| GOAL.at(at)),
        (!case.chargers().is_empty(), "charger", &Graphic::charger),
        (true, safe, &|at| swatch(at, SAFE)),
        (has_margins, "one way only", &|at| swatch(at, ONE_WAY)),
        (true, "out of reach", &|at| swatch(at, NO_ROUTE)),
    ];
    Ok(sketch.finish(&key, None))
}

/// A picture that has its title and its roads, and is being drawn on.
struct Sketch<'c> {
    case: &'c Case<'c>,
    plan: Plan,
    graphics: Vec<Graphic>,
}

impl<'c> Sketch<'c> {
    fn new(case: &'c Case<'c>, plan: Plan, title: &str) -> Result<Self, Error> {
        let title = Graphic::text((MARGIN, TITLE_MIDDLE), Anchor::Left, title, INK);
        let mut sketch = Self {
            case,
            plan,
            graphics: vec![title],
        };
        match case.track() {
            Some(track) => {
                let line: Vec<LonLat> = track.points().iter().map(|at| at.position).collect();
                sketch.draw_lines([&line[..]].into_iter(), ROAD_WIDTH, NO_ROUTE);
            }
            None => {
                let lines = case.layout()?.lines().iter().map(Line::points);
                sketch.draw_lines(lines, ROAD_WIDTH, NO_ROUTE);
            }
        }
        Ok(sketch)
    }

    /// Of the parts whose points fall on the same pixels, one is enough. That keeps the SVG of a large network small.
    fn draw_lines<'l>(
        &mut self,
        lines: impl Iterator<Item = &'l [LonLat]>,
        width: f32,
        colour: Rgb,
    ) {
        let pixel = |(x, y): Point| (x as u32, y as u32);
        let mut drawn = HashSet::new();
        for part in lines.flat_map(|line| self.plan.visible_parts(line)) {
            let mut pixels: Vec<(u32, u32)> = part.iter().copied().map(pixel).collect();
            pixels.sort_unstable();
            if drawn.insert(pixels) {
                self.graphics.push(Graphic::Line(part, width, colour));
            }
        }
    }

    fn mark(
        &mut self,
        places: &[AnyPlace],
        symbol: impl Fn(Point) -> Graphic,
    ) -> Result<(), Error> {
        for &place in places {
            let point = self.plan.point(self.case.position(place)?);
            if self.plan.shows(point) {
                self.graphics.push(symbol(point));
            }
        }
        Ok(())
    }

    /// Adds the scale bar, the key, and the charts of a journey.
    fn finish(mut self, key: &[KeyEntry<'_>], journey: Option<&Journey>) -> Drawing {
        let graphics = &mut self.graphics;
        let width = self.plan.frame.right() + MARGIN;
        let mut bottom = scale_bar::draw(self.plan.frame, self.plan.metres_wide(), graphics);
        bottom = draw_entries(key, bottom, width, graphics);
        if let Some(journey) = journey {
            bottom = profile::draw(self.case, journey, bottom, width, graphics);
        }
        Drawing {
            width: width as u32,
            height: (bottom + MARGIN) as u32,
            graphics: self.graphics,
        }
    }
}
