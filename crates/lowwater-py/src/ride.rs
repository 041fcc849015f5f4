//! Tracks, and roads that follow a raster of heights.

use std::path::PathBuf;

use lowwater_base::Error;
use lowwater_geo::ride::{LonLat, Track, TrackPoint};
use lowwater_io::{NamedGraph, Options, WrittenLines};
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::graph::Graph;
use crate::keywords::Keywords;
use crate::layers::layered_question;
use crate::wording::{Words, refusal};
use crate::work::detached;

/// A longitude, a latitude, the metres along the track, and a height.
type Point = (f64, f64, f64, f64);
/// Each row's geometry, and each road's heights.
type Lines = (Vec<String>, Vec<Vec<f64>>);

/// The same roads, laid on the raster that the keyword `heights` gives. `file` is where they were read from.
#[pyfunction]
pub(crate) fn lay_roads(
    py: Python<'_>,
    graph: &Graph,
    keywords: Bound<'_, PyDict>,
    file: Option<PathBuf>,
) -> PyResult<Graph> {
    let question = layered_question(&Keywords(Some(keywords)))?;
    let options = question.reading(Options::new().without_default_limit());
    let laid = detached(py, |_| {
        let laid = question.lay_roads(graph.graph.clone(), &options.map_err(refusal)?);
        laid.map_err(|error| match &file {
            Some(file) => Words::FOR_FILES.refusal(error.in_source(file.display())),
            None => refusal(error),
        })
    })?;
    Ok(Graph {
        graph: laid,
        is_loaded: graph.is_loaded,
    })
}

/// What a pickle holds of roads with a geometry, if these have one.
#[pyfunction]
pub(crate) fn lines_of(graph: &Graph) -> Option<Lines> {
    let geometries = graph.graph.written_lines()?.geometries();
    let profiles = graph.graph.geography()?.profiles();
    Some((geometries.map(str::to_owned).collect(), profiles.to_vec()))
}

/// The same roads, with what `lines_of` gave.
#[pyfunction]
pub(crate) fn with_lines(graph: &Graph, lines: Lines) -> PyResult<Graph> {
    let (geometries, profiles) = lines;
    let mut written = WrittenLines::default();
    for geometry in geometries {
        // Bridges and tunnels are in the heights by now.
        written.push(&geometry, false);
    }
    let placed = graph.graph.clone().with_lines(written, profiles);
    Ok(Graph {
        graph: placed.map_err(refusal)?,
        is_loaded: false,
    })
}

/// The points of a track. Any other graph has none.
#[pyfunction]
pub(crate) fn points_of(graph: &Graph) -> Vec<Point> {
    let points = graph.graph.track().map_or(&[][..], Track::points);
    let as_tuple = |point: &TrackPoint| {
        let LonLat {
            longitude,
            latitude,
        } = point.position;
        (longitude, latitude, point.distance, point.height)
    };
    points.iter().map(as_tuple).collect()
}

/// The kilometre of each of those points, as results name it.
#[pyfunction]
pub(crate) fn kilometres_of(graph: &Graph) -> Vec<f64> {
    let of_track = |track: &Track| {
        let points = 0..track.points().len();
        points.map(|point| track.kilometre(point)).collect()
    };
    graph.graph.track().map_or(Vec::new(), of_track)
}

/// The track that `points_of` gave these.
#[pyfunction]
pub(crate) fn track_through(points: Vec<Point>) -> PyResult<Graph> {
    let point = |(longitude, latitude, distance, height): Point| {
        Ok(TrackPoint {
            position: LonLat::new(longitude, latitude)?,
            distance,
            height,
        })
    };
    let points: Result<Vec<TrackPoint>, Error> = points.into_iter().map(point).collect();
    let track = points.and_then(Track::of_points);
    let graph = track.and_then(|track| NamedGraph::of_track(track, Vec::new()));
    Ok(Graph {
        graph: graph.map_err(refusal)?,
        is_loaded: true,
    })
}
