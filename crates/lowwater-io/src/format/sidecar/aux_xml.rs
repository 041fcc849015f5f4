//! An `.aux.xml` file, as GDAL and ArcGIS write it.

use lowwater_base::Error;

use crate::format::xml::{Element, each_element};

/// What a raster's own file, or its `.aux.xml`, says of its band.
#[derive(Clone, Default, PartialEq)]
pub(crate) struct BandFacts {
    pub(crate) no_data: Option<String>,
    pub(crate) scale: Option<String>,
    pub(crate) offset: Option<String>,
    pub(crate) unit: Option<String>,
}

/// The parts that change a raster's meaning.
#[derive(Default, PartialEq)]
pub(super) struct AuxXml {
    pub(super) system: Option<String>,
    pub(super) transform: Option<String>,
    pub(super) has_control_points: bool,
    pub(super) band: BandFacts,
}

impl AuxXml {
    pub(super) fn parse(xml: &str) -> Result<Self, Error> {
        let mut aux = Self::default();
        let mut arcgis_system = None;
        let mut has_known_root = xml.is_empty();
        each_element(xml, |parents, element| {
            let path: Vec<&str> = parents
                .iter()
                .chain([element])
                .map(|element| element.name.as_str())
                .collect();
            match path[..] {
                // ArcGIS 9 wrote its `GeodataXform` alone. Later versions put it among GDAL's metadata.
                ["pamdataset" | "geodataxform"] => has_known_root = true,
                ["pamdataset", "srs"] => aux.system = element.text(),
                ["pamdataset", "geotransform"] => aux.transform = element.text(),
                ["pamdataset", "pamrasterband", _] if parents[1].attribute("band") == Some("1") => {
                    aux.band.take(element)
                }
                [.., "geodataxform", "spatialreference", "wkt"] => arcgis_system = element.text(),
                ["pamdataset", "gcplist", "gcp"] | [.., "sourcegcps" | "coeffx", _] => {
                    aux.has_control_points = true
                }
                _ => {}
            }
        })?;
        if !has_known_root {
            return Err(Error::bad("this is not the XML that GDAL or ArcGIS writes"));
        }
        aux.system = aux.system.or(arcgis_system);
        Ok(aux)
    }
}

impl BandFacts {
    fn take(&mut self, element: &Element) {
        match element.name.as_str() {
            "nodatavalue" => self.no_data = element.text(),
            "scale" => self.scale = element.text(),
            "offset" => self.offset = element.text(),
            "unittype" => self.unit = element.text(),
            _ => {}
        }
    }

    /// The scale and the offset, if either is given. They go together: the other is then neutral.
    pub(crate) fn scaling(&self) -> Result<Option<(f64, f64)>, Error> {
        if self.scale.is_none() && self.offset.is_none() {
            return Ok(None);
        }
        let number = |text: &Option<String>, role: &str, neutral: f64| {
            let value = text
                .as_ref()
                .map_or(Some(neutral), |text| text.parse().ok());
            let finite = value.filter(|value| value.is_finite());
            finite.ok_or_else(|| Error::bad(format!("the raster's {role} is not a number")))
        };
        Ok(Some((
            number(&self.scale, "scale", 1.0)?,
            number(&self.offset, "offset", 0.0)?,
        )))
    }
}
