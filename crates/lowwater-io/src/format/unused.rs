//! Which settings have no effect on which kind of input.

use lowwater_base::Setting::{Blank, Decimal, Delimiter, Encoding, Header, Index, Pick};
use lowwater_base::{Error, Note, Setting, message};

use crate::Options;

#[derive(Clone, Copy)]
pub(crate) enum InputKind {
    Array,
    #[cfg(feature = "geotiff")]
    Tiff,
    Brackets,
    Esri,
    Srtm,
    Contest,
    Range,
    #[cfg(feature = "archives")]
    Workbook,
    EdgeList,
    #[cfg(feature = "archives")]
    EdgeListInWorkbook,
    Dimacs,
    Gpx,
}

impl InputKind {
    /// A note on each setting that is given, and that this kind of input has no use for.
    pub(crate) fn unused_settings(self, options: &Options) -> Vec<Note> {
        let (input, unused): (_, &[Setting]) = match self {
            Self::Array => (
                "a NumPy array",
                &[Header, Index, Delimiter, Decimal, Encoding, Blank],
            ),
            #[cfg(feature = "geotiff")]
            Self::Tiff => (
                "a TIFF",
                &[Header, Index, Delimiter, Decimal, Encoding, Blank],
            ),
            Self::Brackets => ("a grid in brackets", &[Header, Index, Delimiter]),
            Self::Esri => ("an ESRI grid", &[Header, Index, Delimiter, Blank]),
            Self::Srtm => (
                "an SRTM tile",
                &[Header, Index, Delimiter, Decimal, Encoding, Blank],
            ),
            Self::Contest => ("a grid under a size line", &[Index]),
            Self::Range => ("a stated range", &[Header, Index]),
            #[cfg(feature = "archives")]
            Self::Workbook => ("a workbook", &[Delimiter, Encoding]),
            Self::EdgeList => ("an edge list in text", &[Header, Index, Pick]),
            #[cfg(feature = "archives")]
            Self::EdgeListInWorkbook => (
                "an edge list in a workbook",
                &[Header, Index, Delimiter, Encoding],
            ),
            Self::Dimacs => (
                "a DIMACS file",
                &[Header, Index, Delimiter, Decimal, Blank, Pick],
            ),
            Self::Gpx => ("GPX", &[Header, Index, Delimiter, Decimal, Blank]),
        };
        let given = unused.iter().filter(|setting| is_given(**setting, options));
        given
            .map(|&setting| Note::SettingUnused { setting, input })
            .collect()
    }
}

fn is_given(setting: Setting, options: &Options) -> bool {
    match setting {
        Header => options.header.is_some(),
        Index => options.index.is_some(),
        Delimiter => options.delimiter.is_some(),
        Decimal => options.decimal.is_some(),
        Encoding => options.encoding.is_some(),
        Blank => options.blank.is_some(),
        Pick => options.pick.is_some(),
        _ => false,
    }
}

/// Refuses the settings that leave cells out, where there is no table. To pass over one would answer for another map.
pub(crate) fn refuse_cropping(options: &Options) -> Result<(), Error> {
    let (what, setting) = if options.range.is_some() {
        ("a range", Setting::Range)
    } else if options.header == Some(true) {
        ("a header", Header)
    } else if options.index == Some(true) {
        ("an index", Index)
    } else {
        return Ok(());
    };
    Err(
        Error::bad(format!("{what} applies only to a table or a workbook"))
            .help(message!["leave out ", setting]),
    )
}
