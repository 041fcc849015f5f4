//! A worksheet's cells. They are put in a sound workbook, since a zip file's sums stop a fuzzer.
#![no_main]

use std::io::{Cursor, Write};

use zip::write::{SimpleFileOptions, ZipWriter};

const RELATIONS: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

fn workbook(rows: &[u8]) -> zip::result::ZipResult<Vec<u8>> {
    let link = |kind, to| {
        format!(
            r#"<Relationships><Relationship Id="a" Type="{RELATIONS}/{kind}" Target="{to}"/></Relationships>"#
        )
    };
    let main = format!(
        r#"<workbook xmlns:r="{RELATIONS}"><sheets><sheet name="s" sheetId="1" r:id="a"/></sheets></workbook>"#
    );
    let parts = [
        (
            "_rels/.rels",
            link("officeDocument", "xl/workbook.xml").into_bytes(),
        ),
        ("xl/workbook.xml", main.into_bytes()),
        (
            "xl/_rels/workbook.xml.rels",
            link("worksheet", "worksheets/sheet1.xml").into_bytes(),
        ),
        (
            "xl/sharedStrings.xml",
            b"<sst><si><t>from</t></si><si><t>to</t></si><si><t>gain</t></si></sst>".to_vec(),
        ),
        (
            "xl/worksheets/sheet1.xml",
            [b"<worksheet><sheetData>", rows, b"</sheetData></worksheet>"].concat(),
        ),
    ];
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in parts {
        archive.start_file(
            name,
            SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored),
        )?;
        archive.write_all(&content)?;
    }
    Ok(archive.finish()?.into_inner())
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Some((options, rows)) = lowwater_fuzz::split_options(bytes) {
        let content = workbook(rows).unwrap();
        lowwater_fuzz::check_grids(content.clone(), &options);
        lowwater_fuzz::check_graph(content, &options);
    }
});
