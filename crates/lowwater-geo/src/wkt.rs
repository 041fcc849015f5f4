//! Well-known text (WKT 1, ESRI's dialect of it, and WKT 2), as a tree in which to look things up.

/// Real systems nest about six deep.
const MAX_DEPTH: usize = 16;

const GEOGRAPHIC: [&str; 4] = ["GEOGCS", "GEOGCRS", "GEODCRS", "GEOGRAPHICCRS"];
const PLANAR: [&str; 5] = ["PROJCS", "PROJCRS", "PROJECTEDCRS", "LOCAL_CS", "ENGCRS"];
const VERTICAL: [&str; 4] = ["VERT_CS", "VERTCS", "VERTCRS", "VERTICALCRS"];

/// `KEYWORD["value", 1, CHILD[…]]`.
#[derive(Default)]
pub struct Node<'t> {
    keyword: &'t str,
    /// All of the node, as it was written.
    pub text: &'t str,
    values: Vec<&'t str>,
    children: Vec<Self>,
}

impl<'t> Node<'t> {
    /// A root above the nodes of `text`. There may be two, since ESRI lists a vertical system
    /// after the horizontal one.
    pub fn parse(mut text: &'t str) -> Option<Self> {
        let mut root = Self::default();
        root.read_items(&mut text, 0)?;
        (text.is_empty() && !root.children.is_empty()).then_some(root)
    }

    /// Reads up to a closing bracket, or the end.
    fn read_items(&mut self, rest: &mut &'t str, depth: usize) -> Option<()> {
        loop {
            *rest = rest.trim_start_matches(|c: char| c == ',' || c.is_whitespace());
            let start = *rest;
            if start.is_empty() || start.starts_with(']') {
                return Some(());
            }
            if let Some(quoted) = start.strip_prefix('"') {
                let (value, after) = quoted.split_once('"')?;
                self.values.push(value);
                *rest = after;
                continue;
            }
            let (word, after) =
                start.split_at(start.find([',', '[', ']', '"']).unwrap_or(start.len()));
            *rest = after;
            let Some(inside) = after.strip_prefix('[') else {
                self.values.push(word.trim());
                continue;
            };
            if depth == MAX_DEPTH {
                return None;
            }
            let mut child = Self {
                keyword: word.trim(),
                ..Self::default()
            };
            *rest = inside;
            child.read_items(rest, depth + 1)?;
            *rest = rest.strip_prefix(']')?;
            child.text = &start[..start.len() - rest.len()];
            self.children.push(child);
        }
    }

    fn is(&self, keywords: &[&str]) -> bool {
        keywords
            .iter()
            .any(|keyword| keyword.eq_ignore_ascii_case(self.keyword))
    }

    fn child(&self, keywords: &[&str]) -> Option<&Self> {
        self.children.iter().find(|child| child.is(keywords))
    }

    /// The first node with one of these keywords: this one, or one at any depth under it.
    pub fn find(&self, keywords: &[&str]) -> Option<&Self> {
        if self.is(keywords) {
            Some(self)
        } else {
            self.children.iter().find_map(|child| child.find(keywords))
        }
    }

    /// The node's name, which is its first value.
    pub fn name(&self) -> &'t str {
        self.values.first().copied().unwrap_or_default()
    }

    /// The number after the name.
    fn size(&self) -> Option<f64> {
        self.values
            .get(1)?
            .parse()
            .ok()
            .filter(|size: &f64| size.is_finite() && *size > 0.0)
    }

    /// The value of a projection's parameter in WKT 1.
    pub(crate) fn parameter(&self, name: &str) -> Option<f64> {
        self.children
            .iter()
            .find(|child| child.is(&["PARAMETER"]) && child.name().eq_ignore_ascii_case(name))?
            .size()
    }

    /// All of its values, if they are numbers.
    pub fn numbers(&self) -> Option<Vec<f64>> {
        self.values
            .iter()
            .map(|value| value.parse().ok().filter(|number: &f64| number.is_finite()))
            .collect()
    }

    /// The horizontal part of a system.
    pub fn horizontal(&self) -> Option<&Self> {
        self.find(&PLANAR).or_else(|| self.find(&GEOGRAPHIC))
    }

    /// The vertical part of a compound system.
    pub fn vertical(&self) -> Option<&Self> {
        self.find(&VERTICAL)
    }

    /// Whether a vertical system counts downward: `AXIS["Depth",DOWN]`, or ESRI's `PARAMETER["Direction",-1]`.
    pub(crate) fn points_down(&self) -> bool {
        self.children.iter().any(|child| match child.values[..] {
            [_, direction, ..] if child.is(&["AXIS"]) => direction.eq_ignore_ascii_case("down"),
            ["Direction", sign, ..] => sign.starts_with('-'),
            _ => false,
        })
    }

    pub(crate) fn is_geographic(&self) -> bool {
        self.is(&GEOGRAPHIC)
    }

    pub(crate) fn has_projection(&self) -> bool {
        self.find(&["PROJECTION", "CONVERSION"]).is_some()
    }

    /// A system's unit, in metres or radians. WKT 2 may give it on each axis.
    pub fn unit(&self) -> Option<f64> {
        const UNITS: [&str; 3] = ["UNIT", "LENGTHUNIT", "ANGLEUNIT"];
        self.child(&UNITS)
            .or_else(|| self.child(&["AXIS"])?.child(&UNITS))?
            .size()
    }

    /// The radius at the equator.
    pub(crate) fn radius(&self) -> Option<f64> {
        let ellipsoid = self.find(&["SPHEROID", "ELLIPSOID"])?;
        Some(ellipsoid.size()? * ellipsoid.unit().unwrap_or(1.0))
    }

    /// The EPSG code that this node gives itself.
    pub fn epsg(&self) -> Option<u16> {
        let id = self
            .child(&["AUTHORITY", "ID"])
            .filter(|id| id.name().eq_ignore_ascii_case("EPSG"))?;
        id.values.get(1)?.parse().ok()
    }
}
