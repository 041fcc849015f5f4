//! One small case for each rule of reading.

mod arrays;
#[cfg(feature = "archives")]
mod workbooks;

use lowwater_base::{Decimal, DecimalMark, Note, Setting};
use lowwater_io::{Delimiter, Input, Options, read_grids};

/// The grids as `1 2/3 4`, with `|` between several and `#` for a wall; or the refusal.
fn read(bytes: impl AsRef<[u8]>, options: &Options) -> Result<String, String> {
    let sheets = read_grids(Input::bytes("f", bytes.as_ref()), options)
        .map_err(|error| error.to_string())?;
    let grids = sheets.iter().map(|sheet| {
        let cells: Vec<_> = sheet
            .grid()
            .iter()
            .map(|cell| {
                cell.map_or("#".into(), |units| {
                    Decimal::new(units, sheet.decimals()).to_string()
                })
            })
            .collect();
        cells
            .chunks(sheet.grid().cols())
            .map(|row| row.join(" "))
            .collect::<Vec<_>>()
            .join("/")
    });
    Ok(grids.collect::<Vec<_>>().join("|"))
}

#[track_caller]
fn refuses(bytes: impl AsRef<[u8]>, options: &Options, words: &str) {
    let shown = String::from_utf8_lossy(bytes.as_ref()).into_owned();
    match read(bytes, options) {
        Ok(grid) => panic!("{shown:?} was read as {grid}"),
        Err(error) => assert!(error.contains(words), "{shown:?}: no {words:?} in {error}"),
    }
}

#[test]
fn ways_of_writing_one_grid() {
    for text in [
        "Input: dungeon = [[-5,4,3],[2,-6,7]]\nOutput: 6\nPath: (0,0) -> (0,1), see d[0][1].",
        "输入：dungeon = 【【-5，4，3】，【2，-6，7】】",
        "/*\n * d = [\n *  [-5,4,3],\n *  [2,-6,7]]\n */",
        "int[][] d = new int[][]{{-5, 4, 3}, new int[]{2, -6, 7}};",
        "vector<vector<long>> d({{-5L, 4, 3}, /* x */ {2, -6, 7},});",
        "let d: Vec<Vec<i32>> = vec![vec![-5i32, 4, 3], vec![2, -6, 7]];",
        "array([[-5.,  4.,  3.],\n       [ 2., -6.,  7.]], dtype=float32)",
        "[(-5, 4, 3), (np.int64(2), -6, 7)]",
        "(-5, 4, 3)\n(2, -6, 7)\n",
        "{\"columns\":[0,1,2],\"index\":[0,1],\"data\":[[\"-5\",4,3],[2,-6,7]]}",
        "// a note [1]\n```json\n[[-5,4,3],[2,-6,7]]\n```",
        r#"{"name": "\u001b[31mcave {", "grid": [[-5,4,3],[2,-6,7]]}"#,
        "let g: [[i32; 3]; 2] = [[-5, 4, 3], [2, -6, 7]];",
        "D = [-5 4 3 % first\n 2 -6 7];",
        "     [,1] [,2] [,3]\n[1,]   -5    4    3\n[2,]    2   -6    7",
        "   0  1  2\n0 -5  4  3\n1  2 -6  7",
        "| | a | b | c |\n|--|--|--|--|\n| x | -5 | 4 | 3 |\n| y | 2 | -6 | 7 |",
        "Level [2], a draft\nSaved;2026-01-31\n\n-5;4;3\n2;-6;7\n;;",
        ",,,\n,(5),4,3,\n,2,6-,+7,",
        "-5,\t4,\t3\n2,\t-6,\t7",
        "1\n2 3\n-5 4 3\n2 -6 7",
        "NROWS 2\nNCOLS 3\n-5 4\n3 2 -6\t7",
    ] {
        assert_eq!(
            read(text, &Options::new()).as_deref(),
            Ok("-5 4 3/2 -6 7"),
            "{text}"
        );
    }
    let gbk = [
        b"\xb5\xd8\xc0\xce\n\xa3\xad5,4\n".as_slice(),
        b"Caf\xe9 \n-5,4\n",
    ];
    assert_eq!(
        gbk.map(|bytes| read(bytes, &Options::new()).unwrap()),
        ["-5 4", "-5 4"]
    );
}

#[test]
fn decimal_marks() {
    for (text, grid) in [
        ("1,250;0,5", "1.25 0.5"),
        ("1.250;0,5", "1250 0.5"),
        ("1,250\t0.5", "1250 0.5"),
        ("\"1,250\",3", "1250 3"),
        ("   0\n0 -1.5\n1 -2", "-1.5/-2"),
        ("1.250 3", "1.25 3"),
        ("-1,5 -2,25", "-1.5 -2.25"),
        ("[[0.1, 1e-7, -1e-7]]", "0.1 0 -0.000001"),
    ] {
        assert_eq!(read(text, &Options::new()).as_deref(), Ok(grid), "{text}");
    }
}

#[test]
fn each_ambiguity_names_the_flag_that_settles_it() {
    let new = Options::new;
    for (text, flag, readings) in [
        (
            "0,1\n5,6",
            "--no-header",
            [
                (new().header(true), "5 6"),
                (new().header(false), "0 1/5 6"),
            ],
        ),
        (
            "1 2\n5 6",
            "--header",
            [
                (new().header(true), "5 6"),
                (new().header(false), "1 2/5 6"),
            ],
        ),
        (
            "0,5\n1,6\n2,7",
            "--index",
            [
                (new().index(true), "5/6/7"),
                (new().index(false), "0 5/1 6/2 7"),
            ],
        ),
        (
            "id,a\n1,5\n2,6\n3,7",
            "--no-index",
            [
                (new().index(true), "5/6/7"),
                (new().index(false), "1 5/2 6/3 7"),
            ],
        ),
        (
            ",a,b\n10,5,6",
            "--index",
            [(new().index(true), "5 6"), (new().index(false), "10 5 6")],
        ),
        (
            "1,250\t3",
            "--decimal",
            [
                (new().decimal(DecimalMark::Point), "1250 3"),
                (new().decimal(DecimalMark::Comma), "1.25 3"),
            ],
        ),
        (
            "1,000\n-2,500",
            "--delimiter",
            [
                (new().delimiter(Delimiter::Comma), "1 0/-2 500"),
                (new().decimal(DecimalMark::Point), "1000/-2500"),
            ],
        ),
        (
            "123,4 125,6",
            "--delimiter",
            [
                (new().delimiter(Delimiter::Comma), "123 4125 6"),
                (new().decimal(DecimalMark::Comma), "123.4 125.6"),
            ],
        ),
    ] {
        refuses(text, &new(), flag);
        for (options, grid) in readings {
            assert_eq!(read(text, &options).as_deref(), Ok(grid), "{text}");
        }
    }
}

#[test]
fn what_would_be_misread_is_refused_with_its_place() {
    for (text, words) in [
        ("", "empty"),
        ("-1,2\n3,oops\n", "f:2:3"),
        ("-1,2\n#N/A,3\n", "f:2:1"),
        ("#,-1\n3,4", "--wall '#'"),
        ("nan nan\n1 2", "f:1:1"),
        ("-1O,x\n1,2", "f:1:1"),
        ("a,b,c\n-1,2,\n3,4,", "empty"),
        ("-1,2\n3,4,5", "3 cells where row 1 has 2"),
        ("x,-1,2\nTotal,-1,2", "Total"),
        ("a,b,Sum\n-1,2,1", "Sum"),
        ("3 3\n1 2 3", "f:1:1"),
        ("1 3\n1 2 3\n4 5 6", "more lines follow"),
        ("3\n1 3\n1 2 3\n1 1\n4", "promises 3 grids"),
        ("ncols 2\nnrows 2\n1 2 3", "ends after 3 cells"),
        ("[[1,2],\n [3]]", "f:2:4"),
        ("[[1,2],[3,4]", "closing bracket"),
        ("[1,2],[3,4]]", "closes nothing"),
        ("[{\"g\":[[1]]},{\"g", "closing bracket"),
        ("[[oops,1],[2,3]]", "oops"),
        ("[oops, 1]\n[2, 3]", "oops"),
        ("[[1,,2]]", "empty"),
        ("[[1, 2 -3]]", "commas"),
        ("[[[1]]]", "too deep"),
        ("np.array([[1,2]]) * -1", "changes its shape"),
        ("np.array([[1,2],[3,4]])[1:]", "changes its shape"),
        ("np.flipud([[1,2],[3,4]])", "changes its shape"),
        ("[1] -2 -3  3", "R vector"),
        (
            "{\"rows\":2,\"cols\":2,\"data\":[1,2,3,4]}",
            "no list of rows",
        ),
        ("Name,2023,2024,2025\nx,-1,-2,-3", "--header"),
        ("Row,1,2\nx,-1,-2", "--header"),
        ("Level 1 map\n-1 -2 -3", "--header"),
        ("[1,[2]]", "too deep"),
        ("[[1, ..., 2]]", "left out"),
        ("[[010]]", "leading zero"),
        ("vec![0; 3]", "repeats"),
        ("[[0; 3]; 2]", "repeats"),
        ("[[1,2]] * 3", "changes its shape"),
        ("-np.array([[1,2]])", "changes its shape"),
        ("np.array([[1,2]], dtype=int).T", "changes its shape"),
        ("[1 2; 3 4]'", "changes its shape"),
        ("int d[2][2] = {1,2,3,4};", "changes its shape"),
        ("{\"a\":[1,2],\"b\":[3,4]}", "separate lists"),
        ("[{\"a\":1}]", "no list of numbers"),
        (r#"{"jsonVersion":"1.5.3","defs":{"rules":[[2]]}}"#, "LDtk"),
        (
            r#"{"height":1,"infinite":false,"layers":[{"data":[1,2]}]}"#,
            "Tiled",
        ),
        (
            "<map tiledversion=\"1.10\">\n<data>\n1,2,\n3,4\n</data></map>",
            "Tiled",
        ),
        ("# ndims: 3\n 1 2", "Octave"),
        ("[[9223372036854775807, 0.5]]", "64 bits"),
        ("[[1]]\n[[2,x]]", "grid 2"),
        ("-1,\x1b[31m", "\\u{1b}[31m"),
    ] {
        refuses(text, &Options::new(), words);
    }
}

#[test]
fn a_fault_beside_a_wide_character_is_shown() {
    for text in [
        "[[1]]é.T",
        "[-4, -6]à.reshape(",
        "x = 2 * [[1]]地",
        "[[1],é]",
        "[[1]地",
    ] {
        refuses(text, &Options::new(), "-->");
    }
}

#[test]
fn blanks_and_ranges() {
    let zero = Options::new().blank(0.into());
    let range = |corners| Options::new().range(corners).unwrap();
    assert_eq!(
        read("-1,,\n,,\n,,2.5", &zero).unwrap(),
        "-1 0 0/0 0 0/0 0 2.5"
    );
    let level = "Level 1,,,\n,1,2,notes\n1,-5,,mind the gap\n\n3,4,X,\nTotal,-1,0,";
    assert_eq!(
        read(level, &range("c5:$B$3").blank(0.into()).wall("X")).unwrap(),
        "-5 0/0 0/4 #"
    );
    assert_eq!(read(level, &range("A2:A3").wall("")).unwrap(), "#/1");
    refuses(level, &range("B3:B5"), "cell B4");
    refuses(level, &range("B3:D3").blank(0.into()), "f:3:7");
    refuses(
        "1 2\n# 3\n4 5",
        &range("A1:B3").blank(0.into()),
        "line 2, which is in the range",
    );
    refuses("[[1]]", &range("A1:A1"), "only to a table");
    refuses("1", &range("A1:XFD1048576"), "--max-memory");
    assert!(
        ["B2", "B0:C1", "2:3", "A:B", "A1:XFE1"]
            .iter()
            .all(|text| Options::new().range(text).is_err())
    );
}

#[test]
fn several_grids_and_walls() {
    let text = "easy = [[1]]\nhard = [[2],[3]]";
    assert_eq!(read(text, &Options::new()).unwrap(), "1|2/3");
    assert_eq!(read(text, &Options::new().pick("hard")).unwrap(), "2/3");
    assert_eq!(read(text, &Options::new().pick("1")).unwrap(), "1");
    refuses(text, &Options::new().pick("3"), "`easy`");
    assert_eq!(
        read("2\n1 2\n5 6\n2 1\n7\n8", &Options::new()).unwrap(),
        "5 6|7/8"
    );
    assert_eq!(read("2\n1 2\n5 6", &Options::new()).unwrap(), "1 2/5 6");
    assert_eq!(
        read("# #\n# 1", &Options::new().wall("#")).unwrap(),
        "# #/# 1"
    );
    assert_eq!(
        read(",1\n2,\n,", &Options::new().wall("")).unwrap(),
        "# 1/2 #/# #"
    );
    assert_eq!(
        read(
            "[[NaN, -9.0, -3.4028234663852886e38]]",
            &Options::new().wall("nan").wall("-9").wall("-3.4028235e38")
        )
        .unwrap(),
        "# # #"
    );
}

fn npy(descr: &str, fortran: &str, shape: &str, data: &[u8]) -> Vec<u8> {
    let header =
        format!("{{'descr': '{descr}', 'fortran_order': {fortran}, 'shape': {shape}, }}\n");
    [
        b"\x93NUMPY\x02\x00",
        &(header.len() as u32).to_le_bytes()[..],
        header.as_bytes(),
        data,
    ]
    .concat()
}

#[cfg(feature = "archives")]
fn zip(parts: &[(&str, &[u8])]) -> Vec<u8> {
    use std::io::Write;

    let mut archive = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    for (name, bytes) in parts {
        archive
            .start_file(*name, zip::write::SimpleFileOptions::default())
            .unwrap();
        archive.write_all(bytes).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

fn notes(bytes: impl AsRef<[u8]>, options: &Options) -> Vec<Note> {
    let sheets = read_grids(Input::bytes("f", bytes.as_ref()), options).unwrap();
    sheets
        .iter()
        .flat_map(|sheet| sheet.notes().to_vec())
        .collect()
}

#[test]
fn a_row_of_cells_is_never_skipped() {
    let new = Options::new;
    for (first, cells) in [("2,,3", "2 0 3"), ("2,3,", "2 3 0"), (",2,3", "0 2 3")] {
        for delimiter in [",", ";", "\t"] {
            let text = format!("{first}\n-4,5,6\n-1,-1,-1\n").replace(',', delimiter);
            assert!(read(&text, &new()).is_err(), "{text:?}");
            assert_eq!(
                read(&text, &new().blank(0.into())).unwrap(),
                format!("{cells}/-4 5 6/-1 -1 -1")
            );
        }
    }
    assert_eq!(
        read("2,3,\n-4,5,6\n-1,-1,-1", &new().header(true)).unwrap(),
        "-4 5 6/-1 -1 -1"
    );
    for text in [
        "-1\t2\n####\t4\n5\t-6",
        "-1 2\n  ####  4\n5 -6",
        "-1 2\n#### ####",
        "####,####\n5,-6",
        "####;1\n####;2",
        "-1 | 2\n#### | 4",
        "-1\n####\n5",
    ] {
        refuses(text, &new(), "`####`");
    }
    refuses("-1\t2\n#\t4", &new(), "--wall '#'");
    assert_eq!(
        read(
            "########\n#### Level 3\n#\twest\teast\n# 7 8\n-1\t2",
            &new()
        )
        .unwrap(),
        "-1 2"
    );
}

#[test]
fn a_row_of_years_is_a_header_only_if_the_user_says_so() {
    let table = "2021,2022,2023\n-2,-3,3";
    refuses(table, &Options::new(), "looks like years");
    assert_eq!(
        read(table, &Options::new().header(true)).unwrap(),
        "-2 -3 3"
    );
    let hillside = "2021,2022,2023\n2019,2020,2022";
    assert!(read(hillside, &Options::new()).is_ok());
}

#[test]
fn what_may_or_may_not_be_cells_is_refused() {
    let new = Options::new;
    refuses("1,2,3,4\n-1,-1,-1,-1", &new(), "--no-header");
    assert_eq!(read("1,2,3,4\n5,6,7,8", &new()).unwrap(), "1 2 3 4/5 6 7 8");
    refuses("X,-1\nX,-2", &new(), "--wall 'X'");
    assert_eq!(read("X,-1\nX,-2", &new().index(true)).unwrap(), "-1/-2");
    refuses("-1,-1,\n-2,-2,", &new().blank(0.into()), "--range");
    assert_eq!(
        read("a,b\n-1,\n-2,", &new().blank(0.into())).unwrap(),
        "-1 0/-2 0"
    );
}

#[test]
#[cfg(not(any(feature = "archives", feature = "geotiff")))]
fn a_format_that_is_left_out_is_refused_by_name() {
    refuses(b"PK\x03\x04", &Options::new(), "`archives`");
    refuses(b"II*\0", &Options::new(), "`geotiff`");
}

#[test]
fn only_cells_need_to_decode() {
    let utf8 = Options::new().encoding("utf-8").unwrap();
    assert_eq!(
        read(b"Gen\xe8ve\n# \xff\n-1,2 # \xe9t\xe9\n", &utf8).unwrap(),
        "-1 2"
    );
    for bytes in [
        b"-1,2\n3,\x964".as_slice(),
        b"\x961,2\n\x963,4",
        b"[[1,\x962]]",
        b"ncols 1\nnrows 1\n\x962",
    ] {
        refuses(bytes, &utf8, "--encoding");
    }
}

#[test]
fn a_sign_under_a_wrong_guess_is_not_skipped_as_a_label() {
    let gbk = b"\xa3\xad5,4\n\xa3\xad3,2\n";
    refuses(gbk, &Options::new(), "--encoding");
    assert_eq!(
        read(gbk, &Options::new().encoding("gbk").unwrap()).unwrap(),
        "-5 4/-3 2"
    );
}

#[test]
fn the_key_of_a_grid_among_other_data_is_noted() {
    for text in [
        r#"{"id": 3, "my map": [[1]]}"#,
        r#"{"my map": [[1]], "at": [0, 0]}"#,
        r#"{"my map": [[1]], "by": ["x"]}"#,
    ] {
        assert_eq!(
            notes(text, &Options::new()),
            [Note::GridFromKey("my map".into())],
            "{text}"
        );
    }
    for text in [
        r#"{"grid": [[1]]}"#,
        r#"{"a": [[1]], "b": [[2]]}"#,
        "Input: grid = [[1]]\nOutput: 1",
    ] {
        assert_eq!(notes(text, &Options::new()), [], "{text}");
    }
}

#[test]
fn a_setting_without_effect_is_noted() {
    use Setting::{Blank, Encoding, Header, Index};
    let all = Options::new()
        .header(false)
        .index(false)
        .blank(0.into())
        .encoding("gbk")
        .unwrap();
    for (bytes, expected) in [
        (
            npy("|i1", "False", "(1, 1)", &[7]),
            vec![Header, Index, Encoding, Blank],
        ),
        ("[[1]]".into(), vec![Header, Index]),
        ("ncols 1\nnrows 1\n5".into(), vec![Header, Index, Blank]),
        ("\u{feff}5,6".into(), vec![Encoding]),
        ("5,6".into(), vec![]),
    ] {
        let unused = notes(bytes, &all)
            .into_iter()
            .filter_map(|note| match note {
                Note::SettingUnused { setting, .. } => Some(setting),
                _ => None,
            });
        assert_eq!(unused.collect::<Vec<_>>(), expected);
    }
    let on_contest = notes("1 3\n4 5 6", &Options::new().index(false));
    assert!(
        matches!(
            on_contest[..],
            [_, Note::SettingUnused { setting: Index, .. }]
        ),
        "{on_contest:?}"
    );
    refuses(
        "[[0,1],[5,6]]",
        &Options::new().header(true),
        "leave out --header",
    );
    refuses(
        npy("|i1", "False", "(1, 1)", &[7]),
        &Options::new().index(true),
        "leave out --index",
    );
}

#[test]
fn every_dash_is_a_minus_or_a_wall_that_was_named() {
    let plain = Options::new();
    for dash in ["−", "–", "—", "－"] {
        let negatives = format!("{dash}5,1\n{dash}3,2\n");
        assert_eq!(
            read(negatives, &plain),
            read("-5,1\n-3,2\n", &plain),
            "{dash}"
        );
        let walled = read(format!("5,{dash}\n3,2\n"), &Options::new().wall(dash));
        assert_eq!(
            walled,
            read("5,X\n3,2\n", &Options::new().wall("X")),
            "{dash}"
        );
    }
}
