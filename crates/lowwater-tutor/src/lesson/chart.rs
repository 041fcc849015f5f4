//! A chart of health along a route, against the floor.

use lowwater::Pos;
use lowwater_draw::escape_markup as escape;

use crate::puzzle::Puzzle;
use crate::words::{Language, say};

const WIDTH: f64 = 560.0;
const HEIGHT: f64 = 230.0;
/// Past this many points, they are too close together for labels.
const MAX_LABELS: usize = 16;

/// The health at the outset and after each cell, on the best route and perhaps on `forward`'s.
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
        Self { route: best.to_vec(), best: health(best), forward: forward.map(health) }
    }

    pub(super) fn html(&self, language: Language) -> String {
        let all = || self.best.iter().chain(self.forward.iter().flatten()).copied();
        let (low, high) = (all().min().unwrap_or(1).min(0), all().max().unwrap_or(1).max(2));
        let x = |step: usize| 34.0 + step as f64 / (self.best.len() - 1) as f64 * (WIDTH - 130.0);
        let y = |health: i64| 24.0 + (high - health) as f64 / (high - low) as f64 * (HEIGHT - 72.0);
        let is_labelled = self.best.len() <= MAX_LABELS;
        let tightest = (1..self.best.len()).min_by_key(|&step| self.best[step]);

        let (floor, end) = (y(1), WIDTH - 84.0);
        let mut svg = format!(
            r#"<path class="floor" d="M10 {floor:.1}H{end}"/><text class="side" x="{}" y="{:.1}">{}</text>"#,
            end + 6.0,
            floor + 4.0,
            escape(&say!(language, ChartFloor))
        );
        for (class, series) in [("forward", self.forward.as_ref()), ("best", Some(&self.best))] {
            let Some(series) = series else { continue };
            let points: Vec<String> =
                series.iter().enumerate().map(|(step, &health)| format!("{:.1},{:.1}", x(step), y(health))).collect();
            svg += &format!(r#"<g class="{class}"><polyline points="{}"/>"#, points.join(" "));
            for (step, &health) in
                series.iter().enumerate().filter(|&(step, &health)| class == "best" || health != self.best[step])
            {
                let (x, y) = (x(step), y(health));
                svg += &match class {
                    "best" => format!(r#"<circle cx="{x:.1}" cy="{y:.1}" r="3.5"/>"#),
                    _ => format!(r#"<rect x="{:.1}" y="{:.1}" width="7" height="7"/>"#, x - 3.5, y - 3.5),
                };
                let other = if class == "best" {
                    self.forward.as_ref().map_or(health, |forward| forward[step])
                } else {
                    self.best[step]
                };
                if is_labelled || (class == "best" && (step == 0 || Some(step) == tightest || health == high)) {
                    svg += &format!(
                        r#"<text x="{x:.1}" y="{:.1}">{health}</text>"#,
                        if health < other { y + 18.0 } else { y - 9.0 }
                    );
                }
            }
            svg += "</g>";
        }
        // Two routes share step numbers, but not cells.
        let name =
            |step: usize| if self.forward.is_some() { step.to_string() } else { self.route[step - 1].to_string() };
        for step in (0..self.best.len()).step_by(self.best.len().div_ceil(9)) {
            let label = if step == 0 { escape(&say!(language, ChartStart)) } else { name(step) };
            svg += &format!(r#"<text class="axis" x="{:.1}" y="{}">{label}</text>"#, x(step), HEIGHT - 6.0);
        }
        let title = escape(&say!(language, ChartTitle, self.best[0]));
        let key = self.forward.as_ref().map(|_| {
            format!(
                r#"<p><span class="best">{}</span> <span class="forward">{}</span></p>"#,
                escape(&say!(language, ChartBest)),
                escape(&say!(language, ChartForward))
            )
        });
        let values = self.best.iter().map(i64::to_string).collect::<Vec<_>>().join(", ");
        format!(
            r#"<figure class="chart"><figcaption>{title}</figcaption><svg viewBox="0 0 {WIDTH} {HEIGHT}" role="img" aria-label="{title}: {values}">{svg}</svg>{}</figure>"#,
            key.unwrap_or_default()
        )
    }
}
