//! A check's report, with the known mistakes and the hints.

use super::message::catalogue;

catalogue! {
    ReportAccepted: "Accepted", "通过";
}
