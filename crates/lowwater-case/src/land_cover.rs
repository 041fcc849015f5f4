//! Telling classes of land cover from the rolling coefficients that a layer of ground must hold.

use lowwater_base::{Error, Setting, message};

/// Refuses a layer whose values, held with these decimal places, go up to `highest`.
///
/// Loose sand is about 0.3, and a coefficient of 1 would take the vehicle's whole weight to push it along.
pub(crate) fn refuse_classes(highest: f64, decimals: u8) -> Result<(), Error> {
    let is_mask = highest == 1.0 && decimals == 0;
    if highest <= 1.0 && !is_mask {
        return Ok(());
    }
    let cause = message![
        "the layer for ",
        Setting::Ground,
        format!(
            " has values up to {highest}, which are classes of land cover or the like, and not rolling coefficients"
        )
    ];
    Err(Error::bad(cause).help(
        "give each class its coefficient, as in: gdal_calc.py -A cover.tif --type=Float32 --NoDataValue=-9999 \
        --outfile=ground.tif --calc='select([A==30,A==50],[0.06,0.015],-9999)'",
    ))
}
