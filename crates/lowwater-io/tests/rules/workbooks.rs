//! Excel's files.

use super::*;

/// A workbook with a sheet of notes, and a sheet with these cells.
fn workbook(cells: &[(&str, &str)]) -> Vec<u8> {
    const OFFICE: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    let sheet = |cells: &[(&str, &str)]| {
        let cells = cells
            .iter()
            .map(|(at, value)| match value.chars().next().unwrap() {
                '=' => format!("<row><c r=\"{at}\"><f>1+1</f></c></row>"),
                '#' => format!("<row><c r=\"{at}\" t=\"e\"><v>{value}</v></c></row>"),
                '-' | '0'..='9' => format!("<row><c r=\"{at}\"><v>{value}</v></c></row>"),
                _ => {
                    format!("<row><c r=\"{at}\" t=\"inlineStr\"><is><t>{value}</t></is></c></row>")
                }
            });
        format!(
            "<worksheet><sheetData>{}</sheetData></worksheet>",
            cells.collect::<String>()
        )
    };
    let link = |id: &str, kind: &str, target: &str| {
        format!("<Relationship Id=\"{id}\" Type=\"{OFFICE}/{kind}\" Target=\"{target}\"/>")
    };
    let main = format!(
        "<workbook xmlns:r=\"{OFFICE}\"><sheets><sheet name=\"Notes\" r:id=\"a\"/><sheet name=\"Level\" r:id=\"b\"/></sheets></workbook>"
    );
    let links =
        link("a", "worksheet", "worksheets/a.xml") + &link("b", "worksheet", "worksheets/b.xml");
    zip(&[
        (
            "_rels/.rels",
            format!(
                "<Relationships>{}</Relationships>",
                link("w", "officeDocument", "xl/workbook.xml")
            )
            .as_bytes(),
        ),
        ("xl/workbook.xml", main.as_bytes()),
        (
            "xl/_rels/workbook.xml.rels",
            format!("<Relationships>{links}</Relationships>").as_bytes(),
        ),
        (
            "xl/worksheets/a.xml",
            sheet(&[("A1", "Read me")]).as_bytes(),
        ),
        ("xl/worksheets/b.xml", sheet(cells).as_bytes()),
    ])
}

#[test]
fn workbooks() {
    let options = Options::new();
    let level = |last| {
        workbook(&[
            ("A1", "Title"),
            ("B3", "-1.25"),
            ("C3", "2.125"),
            ("B4", "3"),
            last,
        ])
    };
    assert_eq!(
        read(level(("C4", "0.1")), &options).unwrap(),
        "-1.25 2.125/3 0.1"
    );
    refuses(level(("C4", "#DIV/0!")), &options, "sheet `Level`, cell C4");
    refuses(level(("C4", "=")), &options, "never calculated");
    refuses(level(("XFD1048576", "5")), &options, "sheet `Level`");
    assert_eq!(
        read(level(("C4", "0")), &Options::new().blank(0.into())).unwrap(),
        "-1.25 2.125/3 0"
    );
    let sparse = workbook(&[("B2", "-1"), ("C4", "-2"), ("D4", "-3"), ("B5", "-4")]);
    assert_eq!(
        read(&sparse, &Options::new().wall("")).unwrap(),
        "-1 # #/# # #/# -2 -3/-4 # #"
    );
    assert_eq!(
        read(
            &sparse,
            &Options::new().blank(0.into()).range("C3:E4").unwrap()
        )
        .unwrap(),
        "0 0 0/-2 -3 0"
    );
    let whole = level(("C4", "0"));
    refuses(&whole[..whole.len() / 2], &options, "cut short");
}

#[test]
fn merged_and_hidden_cells() {
    let book = include_bytes!("../../../../tests/workbooks/merged-and-hidden.xlsx");
    let sheet = |name| Options::new().wall("X").pick(name);
    assert_eq!(
        read(book, &sheet("Merged")).unwrap(),
        "-1 # -3/-4 # -6/-7 -7 -7/-7 -7 -7"
    );
    assert_eq!(
        read(book, &sheet("Merged").range("B4:C5").unwrap()).unwrap(),
        "# -6/-7 -7"
    );
    assert_eq!(read(book, &sheet("Hidden")).unwrap(), "-1 -2/-3 -4");
    let cells = Note::HiddenCellsRead {
        sheet: "Hidden".into(),
        rows: vec![2],
        cols: vec!["B".into()],
    };
    assert_eq!(
        notes(book, &sheet("Hidden")),
        [cells, Note::HiddenSheetRead("Hidden".into())]
    );
    assert_eq!(
        notes(book, &sheet("Hidden").range("A1:A1").unwrap()),
        [Note::HiddenSheetRead("Hidden".into())]
    );
    refuses(book, &sheet("Year"), "one merged number");
    assert!(read(book, &sheet("Year").header(true)).is_ok());
}
