//! NumPy's files.

use super::*;

#[test]
fn arrays() {
    let options = Options::new();
    assert_eq!(
        read(
            npy("|i1", "True", "(2, 3)", &[1, 2, 3, 4, 5, 128]),
            &options
        )
        .unwrap(),
        "1 3 5/2 4 -128"
    );
    assert_eq!(
        read(npy(">u2", "False", "(1, 1)", &[255, 1]), &options).unwrap(),
        "65281"
    );
    assert_eq!(
        read(
            npy("<f4", "False", "(1, 1)", &(-0.1_f32).to_le_bytes()),
            &options
        )
        .unwrap(),
        "-0.1"
    );
    assert_eq!(
        read(npy(">f2", "False", "(1, 1)", &[0x2e, 0x66]), &options).unwrap(),
        "0.1"
    );
    refuses(
        npy("<u8", "False", "(1, 1)", &[255; 8]),
        &options,
        "too large",
    );
    refuses(
        npy("<i8", "False", "(99999999, 99999999)", &[0; 8]),
        &options,
        "ends after 1",
    );
    refuses(
        npy("|i1", "False", "(1, 1)", &[0; 2]),
        &options,
        "more data",
    );
    refuses(
        npy("|i1", "False", "(2,)", &[0; 2]),
        &options,
        "two dimensions",
    );
    refuses(npy("|O", "False", "(1, 1)", &[0; 8]), &options, "pickled");
}

#[test]
#[cfg(feature = "archives")]
fn an_archive_may_hold_other_data_beside_its_grids() {
    let grid = npy("|i1", "False", "(1, 1)", &[7]);
    let flat = npy("|i1", "False", "(1,)", &[7]);
    let scalar = npy("|i1", "False", "()", &[7]);
    let text = npy("|S1", "False", "(1, 1)", b"x");
    let npz = zip(&[
        ("seed.npy", &scalar),
        ("good.npy", &grid),
        ("flat.npy", &flat),
        ("names.npy", &text),
    ]);
    let new = Options::new;
    for options in [new(), new().pick("good"), new().pick("1"), new().pick("2")] {
        assert_eq!(read(&npz, &options).unwrap(), "7");
    }
    assert_eq!(
        notes(&npz, &new()),
        [Note::SkippedArrays(
            ["seed", "flat", "names"].map(String::from).into()
        )]
    );
    refuses(&npz, &new().pick("flat"), "array `flat`");
    refuses(zip(&[("flat.npy", &flat)]), &new(), "two dimensions");
}
