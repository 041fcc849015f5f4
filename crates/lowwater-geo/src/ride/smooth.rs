//! Taking the noise out of the heights along a network of lines, so that it does not count as climbing.
//!
//! One *fit* finds the heights `z` that minimise
//!
//! ```text
//! Σ weight × (z − measured)²  +  reach² × Σ (difference in z)² / length
//! ```
//!
//! over the points and the links between them. A point's weight is the length of ground that it stands for. The whole
//! network is fitted at once, so heights agree at junctions, and no loop ends lower than it began.
//!
//! A fit also flattens real hills, which would understate the climbing. Two things give that back. What the first fit
//! left over is fitted again and added (Tukey's twicing), so a hill that is 10 reaches from foot to foot keeps 92% of
//! its height, and one of 20 keeps 99%. And the ends of lines are pinned, so an even slope stays as it is.

/// In metres. A pinned point weighs as much as so long a line.
const PINNED_WEIGHT: f64 = 1e7;
/// In metres. A shorter link counts as this long, since it would slow the fit.
pub(super) const SHORTEST_LINK: f64 = 1.0;
/// In metres. A fit ends when no point is further than this from where its neighbours would put it.
const TOLERANCE: f64 = 1e-6;
/// A fit takes a few hundred rounds, whatever the network's size.
const MAX_ROUNDS: usize = 5000;

/// Points with measured heights, and the links between them.
pub(super) struct Mesh {
    reach: f64,
    measured: Vec<Option<f64>>,
    weights: Vec<f64>,
    links: Vec<Link>,
}

struct Link {
    from: usize,
    to: usize,
    /// The square of the reach, over the length.
    stiffness: f64,
}

impl Mesh {
    /// `reach` is about how far along a line, in metres, one height affects the others.
    pub(super) fn new(reach: f64) -> Self {
        Self {
            reach,
            measured: Vec::new(),
            weights: Vec::new(),
            links: Vec::new(),
        }
    }

    /// Adds a point, and returns its number. One with no height takes it from its neighbours.
    pub(super) fn add_point(&mut self, height: Option<f64>) -> usize {
        self.measured.push(height);
        self.weights.push(0.0);
        self.measured.len() - 1
    }

    /// Links two points along the ground.
    pub(super) fn join(&mut self, from: usize, to: usize, length: f64) {
        self.span(from, to, length);
        self.weigh(from, length / 2.0);
        self.weigh(to, length / 2.0);
    }

    /// Links two points by a bridge or a tunnel, which says nothing for the ground's height at either.
    pub(super) fn span(&mut self, from: usize, to: usize, length: f64) {
        let stiffness = self.reach * self.reach / length.max(SHORTEST_LINK);
        self.links.push(Link {
            from,
            to,
            stiffness,
        });
    }

    /// Holds a point at its measured height.
    pub(super) fn pin(&mut self, point: usize) {
        self.weigh(point, PINNED_WEIGHT);
    }

    fn weigh(&mut self, point: usize, weight: f64) {
        if self.measured[point].is_some() {
            self.weights[point] += weight;
        }
    }

    /// The height of each point.
    pub(super) fn smoothed(&self) -> Vec<f64> {
        let measured: Vec<f64> = self.measured.iter().map(|h| h.unwrap_or(0.0)).collect();
        let mut heights = self.fit(&measured);
        let mut left_over = measured;
        add_scaled(&mut left_over, -1.0, &heights);
        add_scaled(&mut heights, 1.0, &self.fit(&left_over));
        heights
    }

    /// Solves the minimum's linear equations by conjugate gradients, with Jacobi's preconditioner.
    fn fit(&self, targets: &[f64]) -> Vec<f64> {
        let mut diagonal = self.weights.clone();
        for link in &self.links {
            diagonal[link.from] += link.stiffness;
            diagonal[link.to] += link.stiffness;
        }
        let precondition = |residual: &[f64], into: &mut [f64]| {
            for ((step, residual), &diagonal) in into.iter_mut().zip(residual).zip(&diagonal) {
                // A point with no links has nothing to go by.
                *step = residual / diagonal.max(f64::MIN_POSITIVE);
            }
        };

        let mut heights = targets.to_vec();
        let mut product = vec![0.0; targets.len()];
        self.multiply(&heights, &mut product);
        let weighted = self.weights.iter().zip(targets).map(|(a, b)| a * b);
        let mut residual: Vec<f64> = weighted.collect();
        add_scaled(&mut residual, -1.0, &product);
        let mut steps = vec![0.0; targets.len()];
        precondition(&residual, &mut steps);
        let mut direction = steps.clone();
        let mut error = dot(&residual, &steps);
        for _ in 0..MAX_ROUNDS {
            if steps.iter().all(|step| step.abs() < TOLERANCE) {
                break;
            }
            self.multiply(&direction, &mut product);
            let stride = error / dot(&direction, &product);
            add_scaled(&mut heights, stride, &direction);
            add_scaled(&mut residual, -stride, &product);
            precondition(&residual, &mut steps);
            let last_error = std::mem::replace(&mut error, dot(&residual, &steps));
            let kept = error / last_error;
            for (direction, step) in direction.iter_mut().zip(&steps) {
                *direction = step + kept * *direction;
            }
        }
        heights
    }

    /// Multiplies by the equations' matrix.
    fn multiply(&self, heights: &[f64], product: &mut [f64]) {
        for ((product, weight), height) in product.iter_mut().zip(&self.weights).zip(heights) {
            *product = weight * height;
        }
        for link in &self.links {
            let pull = link.stiffness * (heights[link.from] - heights[link.to]);
            product[link.from] += pull;
            product[link.to] -= pull;
        }
    }
}

fn dot(left: &[f64], right: &[f64]) -> f64 {
    left.iter().zip(right).map(|(a, b)| a * b).sum()
}

fn add_scaled(sums: &mut [f64], factor: f64, terms: &[f64]) {
    for (sum, term) in sums.iter_mut().zip(terms) {
        *sum += factor * term;
    }
}

#[cfg(test)]
mod tests {
    use std::f64::consts::TAU;

    use super::Mesh;

    /// A line of 6 km with a point every 10 m, smoothed with a reach of 50 m.
    fn smoothed(height: impl Fn(f64) -> f64) -> Vec<f64> {
        let mut mesh = Mesh::new(50.0);
        for point in 0..=600 {
            mesh.add_point(Some(height(f64::from(point) * 10.0)));
        }
        for point in 0..600 {
            mesh.join(point, point + 1, 10.0);
        }
        mesh.pin(0);
        mesh.pin(600);
        mesh.smoothed()
    }

    #[test]
    fn an_even_slope_stays_as_it_is() {
        for (point, height) in smoothed(|metres| 900.0 + metres / 10.0).iter().enumerate() {
            assert!((height - 900.0 - point as f64).abs() < 0.001, "{point}");
        }
    }

    #[test]
    fn hills_keep_the_stated_share_of_their_height() {
        for (width, share) in [(250.0, 0.63), (500.0, 0.92), (1000.0, 0.99)] {
            let heights = smoothed(|metres| (metres / width * TAU).cos());
            assert!((heights[300] - share).abs() < 0.005, "{}", heights[300]);
        }
    }
}
