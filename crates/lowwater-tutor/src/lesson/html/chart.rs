//! A chart of the health of two knights, against the least that keeps them alive.

use super::escape;
use crate::lesson::walk::{Race, Walk};
use crate::words::{Language, say};

const WIDTH: f64 = 520.0;
const HEIGHT: f64 = 260.0;
/// Past this many points, only the first, the lowest, the highest and the last are marked.
const MAX_MARKS: usize = 16;
/// The room that a character takes.
const CHAR_WIDTH: f64 = 11.0;
const LINE_HEIGHT: f64 = 21.0;

pub(super) fn draw(race: &Race, language: Language) -> String {
    let kept = series(&race.kept);
    let dropped = series(&race.dropped);
    let all = || kept.iter().chain(&dropped).copied();
    let mut chart = Chart {
        low: all().min().unwrap_or(0).min(0),
        high: all().max().unwrap_or(0).max(2),
        last_step: dropped.len() - 1,
        labels: Labels::default(),
        svg: String::new(),
    };
    chart.axes(race, language);
    chart.line("kept", &kept, &dropped);
    chart.line("dropped", &dropped, &kept);

    let title = escape(&say!(language, ChartTitle, race.kept.start));
    let kept_name = escape(&say!(language, KeptWay));
    let dropped_name = escape(&say!(language, DroppedWay));
    let svg = chart.svg;
    format!(
        r#"<figure class="chart"><figcaption>{title}</figcaption><svg viewBox="0 0 {WIDTH} {HEIGHT}" role="img" aria-label="{kept_name} {kept:?}. {dropped_name} {dropped:?}">{svg}</svg><p><span class="kept">┅ {kept_name}</span> <span class="dropped">━ {dropped_name}</span></p></figure>"#
    )
}

/// The health at the outset, and after each cell.
fn series(walk: &Walk) -> Vec<i64> {
    [&[walk.start], &walk.health[..]].concat()
}

struct Chart {
    low: i64,
    high: i64,
    last_step: usize,
    labels: Labels,
    svg: String,
}

impl Chart {
    fn x(&self, step: usize) -> f64 {
        34.0 + step as f64 / self.last_step as f64 * (WIDTH - 140.0)
    }

    fn y(&self, health: i64) -> f64 {
        28.0 + (self.high - health) as f64 / (self.high - self.low) as f64 * (HEIGHT - 86.0)
    }

    /// The floor, and an upright line at each of A and B.
    fn axes(&mut self, race: &Race, language: Language) {
        let floor = self.y(1);
        let foot = HEIGHT - 6.0;
        self.svg += &format!(
            r#"<g class="axis"><path d="M10 {floor:.1}H{}"/>"#,
            WIDTH - 92.0
        );
        self.svg += &self
            .labels
            .place(WIDTH - 45.0, floor + 5.0, &say!(language, ChartFloor));
        // On a long route the two lines can be neighbours, so their letters lean apart.
        for ((at, letter), lean) in race.marks.into_iter().zip([-6.0, 6.0]) {
            let x = self.x(at.row + at.col + 1);
            self.svg += &format!(r#"<path d="M{x:.1} 8V{}"/>"#, foot - 18.0);
            self.svg += &self.labels.place(x + lean, foot, &letter.to_string());
        }
        let outset = self.x(0);
        self.svg += &self.labels.place(outset, foot, &say!(language, ChartStart));
        self.svg += "</g>";
    }

    /// One knight's health. Its labels go on the side that is away from his `rival`.
    fn line(&mut self, class: &str, series: &[i64], rival: &[i64]) {
        let point = |(step, &health)| format!("{:.1},{:.1}", self.x(step), self.y(health));
        let points: Vec<String> = series.iter().enumerate().map(point).collect();
        self.svg += &format!(
            r#"<g class="{class}"><polyline points="{}"/>"#,
            points.join(" ")
        );
        for step in marked_steps(series) {
            let health = series[step];
            let x = self.x(step);
            let y = self.y(health);
            let is_below = rival.get(step).is_some_and(|&rival| health < rival);
            let baseline = if is_below { y + 22.0 } else { y - 10.0 };
            self.svg += &format!(r#"<circle cx="{x:.1}" cy="{y:.1}" r="4"/>"#);
            self.svg += &self.labels.place(x, baseline, &health.to_string());
        }
        self.svg += "</g>";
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
            (x - other_x).abs() < half + other_half && (y - other_y).abs() < LINE_HEIGHT
        };
        if self.0.iter().any(collides) {
            return String::new();
        }
        self.0.push((x, y, half));
        format!(r#"<text x="{x:.1}" y="{y:.1}">{}</text>"#, escape(text))
    }
}
