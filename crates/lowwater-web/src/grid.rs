#[derive(serde::Deserialize)]
pub(crate) enum Request {}

pub(crate) fn answer(request: Request) -> Result<serde_json::Value, String> {
    match request {}
}
