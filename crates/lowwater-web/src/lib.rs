//! The playground's Rust: one function that takes a request in JSON, and answers in JSON.

mod check;
mod course;
#[cfg(target_arch = "wasm32")]
mod exports;
mod grid;
mod read;

use serde::Deserialize;
use serde_json::{Value, json};

/// `{"read": …}`, `{"grid": {…}}`, `{"course": {…}}` or `{"check": {…}}`.
#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Request {
    Read(read::Request),
    Grid(grid::Request),
    Course(course::Request),
    Check(check::Request),
}

/// Answers with `{"ok": …}`, or with `{"error": "…"}` and a message for the user.
pub fn answer(request: &[u8]) -> String {
    let reply = match serde_json::from_slice(request) {
        Ok(Request::Read(request)) => Ok(read::answer(request)),
        Ok(Request::Grid(request)) => grid::answer(request),
        Ok(Request::Course(request)) => course::answer(request)
            .map(Value::from)
            .map_err(|error| error.to_string()),
        Ok(Request::Check(request)) => check::answer(request),
        Err(error) => Err(error.to_string()),
    };
    let reply: Value = match reply {
        Ok(value) => json!({ "ok": value }),
        Err(message) => json!({ "error": message }),
    };
    reply.to_string()
}
