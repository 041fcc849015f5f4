//! A chart of health along a route, against the floor.

use lowwater::Pos;
use lowwater_draw::escape_markup as escape;

use crate::puzzle::Puzzle;
use crate::words::{Language, say};

const WIDTH: f64 = 560.0;
const HEIGHT: f64 = 230.0;
/// Past this many points, only the first, the lowest, the highest and the last are marked.
const MAX_MARKS: usize = 16;
/// The room that a character takes at the size that a phone uses, which is the larger.
const CHAR_WIDTH: f64 = 11.0;
const LINE_HEIGHT: f64 = 21.0;

/// The health at the outset and after each cell, on the best route and perhaps on the way that `forward` kept.
pub(super) struct Chart {
    route: Vec<Pos>,
    best: Vec<i64>,
    forward: Option<Vec<i64>>,
}

impl Chart {
    pub(super) fn new(puzzle: &Puzzle, start: i64, best: &[Pos], forward: Option<&[Pos]>) -> Self {
        let health = |route: &[Pos]| {
            let after = route.iter().scan(start, |health, &at| {
                *health += puzzle[at];
                Some(*health)
            });
            std::iter::once(start).chain(after).collect()
        };
        Self {
            route: best.to_vec(),
            best: health(best),
            forward: forward.map(health),
        }
    }

    pub(super) fn html(&self, language: Language) -> String {
        let all = || {
            self.best
                .iter()
                .chain(self.forward.iter().flatten())
                .copied()
        };
        let (low, high) = (
            all().min().unwrap_or(1).min(0),
            all().max().unwrap_or(1).max(2),
        );
        let x = |step: usize| 34.0 + step as f64 / (self.best.len() - 1) as f64 * (WIDTH - 150.0);
        let y = |health: i64| 28.0 + (high - health) as f64 / (high - low) as f64 * (HEIGHT - 82.0);

        let mut labels = Labels::default();
        let floor = say!(language, ChartFloor);
        let mut svg = format!(
            r#"<path class="floor" d="M10 {:.1}H{}"/>"#,
            y(1),
            WIDTH - 84.0
        );
        svg += &format!(
            r#"<g class="axis">{}</g>"#,
            labels.place(WIDTH - 40.0, y(1) + 4.0, &floor)
        );
        for (class, series) in [
            ("forward", self.forward.as_ref()),
            ("best", Some(&self.best)),
        ] {
            let Some(series) = series else { continue };
            let is_best = class == "best";
            let other = if is_best {
                self.forward.as_ref()
            } else {
                Some(&self.best)
            };
            let points: Vec<String> = series
                .iter()
                .enumerate()
                .map(|(step, &health)| format!("{:.1},{:.1}", x(step), y(health)))
                .collect();
            svg += &format!(
                r#"<g class="{class}"><polyline points="{}"/>"#,
                points.join(" ")
            );
            for step in marked_steps(series) {
                let health = series[step];
                let rival = other.and_then(|other| other.get(step)).copied();
                if !is_best && rival == Some(health) {
                    continue;
                }
                let (x, y) = (x(step), y(health));
                svg += &if is_best {
                    format!(r#"<circle cx="{x:.1}" cy="{y:.1}" r="3.5"/>"#)
                } else {
                    format!(
                        r#"<rect x="{:.1}" y="{:.1}" width="7" height="7"/>"#,
                        x - 3.5,
                        y - 3.5
                    )
                };
                let is_dip = step > 0 && series[1..].iter().all(|&other| other >= health);
                let is_below = rival.map_or(is_dip, |rival| health < rival);
                svg += &labels.place(
                    x,
                    if is_below { y + 19.0 } else { y - 9.0 },
                    &health.to_string(),
                );
            }
            svg += "</g>";
        }
        svg += r#"<g class="axis">"#;
        let last = self.best.len() - 1;
        for step in [0, last]
            .into_iter()
            .chain((1..last).filter(|step| step % last.div_ceil(8) == 0))
        {
            let label = match step {
                0 => say!(language, ChartStart),
                // Two ways share step numbers, but not cells.
                _ if self.forward.is_some() => step.to_string(),
                _ => self.route[step - 1].to_string(),
            };
            svg += &labels.place(x(step), HEIGHT - 6.0, &label);
        }
        svg += "</g>";
        let title = escape(&say!(language, ChartTitle, self.best[0]));
        let key = self.forward.as_ref().map(|_| {
            format!(
                r#"<p><span class="best">{}</span> <span class="forward">{}</span></p>"#,
                escape(&say!(language, ChartBest)),
                escape(&say!(language, ChartForward))
            )
        });
        let values = self
            .best
            .iter()
            .map(i64::to_string)
            .collect::<Vec<_>>()
            .join(", ");
        format!(
            r#"<figure class="chart"><figcaption>{title}</figcaption><svg viewBox="0 0 {WIDTH} {HEIGHT}" role="img" aria-label="{title}: {values}">{svg}</svg>{}</figure>"#,
            key.unwrap_or_default()
        )
    }
}

/// The steps that get a mark, the most telling first, since those have the first claim on a label.
fn marked_steps(series: &[i64]) -> Vec<usize> {
    let steps = 0..series.len();
    let lowest = steps.clone().skip(1).min_by_key(|&step| series[step]);
    let highest = steps.clone().max_by_key(|&step| series[step]);
    let rest = steps.filter(|_| series.len() <= MAX_MARKS);
    let mut marked = Vec::new();
    for step in lowest
        .into_iter()
        .chain([0])
        .chain(highest)
        .chain([series.len() - 1])
        .chain(rest)
    {
        if !marked.contains(&step) {
            marked.push(step);
        }
    }
    marked
}

/// The centre, baseline and half width of each label so far.
#[derive(Default)]
struct Labels(Vec<(f64, f64, f64)>);

impl Labels {
    /// A label's SVG, or nothing if it would overprint an earlier one.
    fn place(&mut self, x: f64, y: f64, text: &str) -> String {
        let half = lowwater_draw::terminal::width(text) as f64 * CHAR_WIDTH / 2.0;
        let x = x.clamp(half, WIDTH - half);
        let collides = |&(other_x, other_y, other_half): &(f64, f64, f64)| {
            (x - other_x).abs() < half + other_half + 2.0 && (y - other_y).abs() < LINE_HEIGHT
        };
        if self.0.iter().any(collides) {
            return String::new();
        }
        self.0.push((x, y, half));
        format!(r#"<text x="{x:.1}" y="{y:.1}">{}</text>"#, escape(text))
    }
}
