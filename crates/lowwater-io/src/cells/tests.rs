//! Blocks, pieces and threads, held to printing one cell at a time.

use fastrand::Rng;
use lowwater_base::number::float::{Float, shortest};
use lowwater_base::{Error, Note};

use super::collect::Collector;
use super::pieces::{PIECE_CELLS, gather};
use super::refusal::cell_error;
use crate::{Options, Sheet, SheetBuilder};

type Outcome = Result<(Vec<Option<i64>>, u8, usize, Vec<Note>), String>;

fn outcome(sheet: Result<Sheet, Error>) -> Outcome {
    let parts = |sheet: Sheet| {
        (
            sheet.grid().iter().collect(),
            sheet.decimals(),
            sheet.bytes,
            sheet.notes,
        )
    };
    sheet.map(parts).map_err(|error| format!("{error:?}"))
}

fn printed<F: Float + ToString>(
    floats: &[F],
    masked: &[bool],
    cols: usize,
    options: &Options,
) -> Result<Sheet, Error> {
    let mut cells = Collector::new(options);
    for (index, &float) in floats.iter().enumerate() {
        if masked.get(index) == Some(&true) {
            cells.push_wall();
        } else if let Err(fault) = cells.push_float(float.into(), shortest(float, options.rounding))
        {
            return Err(cell_error(
                fault,
                &float.to_string(),
                index / cols,
                index % cols,
            ));
        }
    }
    cells.finish(cols)
}

fn check_floats<F: Float + ToString>(rng: &mut Rng) {
    let specials = [
        "nan",
        "-9999",
        "0",
        "0.1",
        "0.12345678",
        "-inf",
        "-3.4028235e38",
        "2e9",
        "3e17",
    ];
    let special = specials[rng.usize(..specials.len())];
    let rate = [0.0, 0.001, 0.2][rng.usize(..3)];
    let rows = rng.usize(1..70);
    let cols = rng.usize(1..70);
    let size = 10_f64.powi(rng.i32(-7..8));
    let unit = 10_f64.powi(rng.i32(0..14));
    let noise = [0.0, 1e-9][rng.usize(..2)];
    let usual = |rng: &mut Rng| ((rng.f64() - 0.5) * size * unit).round() / unit + noise;
    let cell = |rng: &mut Rng| {
        if rng.f64() < rate {
            special.parse().unwrap()
        } else {
            usual(rng)
        }
    };
    let floats: Vec<F> = (0..rows * cols).map(|_| F::nearest_to(cell(rng))).collect();
    let masked: Vec<bool> = (0..rng.usize(..=floats.len()) * rng.usize(..2))
        .map(|_| rng.bool())
        .collect();

    let options = if rng.bool() {
        Options::new().heights()
    } else {
        Options::new().decimals(rng.u8(..4))
    };
    let options = if rng.u8(..4) > 0 {
        options.wall(special)
    } else {
        options
    };
    let by_columns = rng.bool();
    let big_endian = rng.bool();
    let mut bytes = Vec::new();
    for at in 0..floats.len() {
        bytes.extend(bytemuck::bytes_of(
            &floats[if by_columns {
                at % rows * cols + at / rows
            } else {
                at
            }],
        ));
        if big_endian != cfg!(target_endian = "big") {
            bytes[at * size_of::<F>()..].reverse();
        }
    }
    let descr = format!("{}f{}", if big_endian { '>' } else { '<' }, size_of::<F>());
    let mut builder = SheetBuilder::new(cols, &options);
    let add = if by_columns {
        SheetBuilder::array_by_columns
    } else {
        SheetBuilder::array
    };
    let built = add(&mut builder, &descr, &bytes, &masked).and_then(|()| builder.finish());
    assert_eq!(
        outcome(built),
        outcome(printed(&floats, &masked, cols, &options)),
        "{descr} {special}"
    );
}

#[test]
fn a_block_of_floats_agrees_with_printing_each() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..150 {
        check_floats::<f32>(&mut rng);
        check_floats::<f64>(&mut rng);
    }
}

#[test]
fn pieces_on_threads_agree_with_one_thread() {
    let mut rng = Rng::with_seed(2);
    let rare = [
        f64::NAN,
        f64::INFINITY,
        0.5,
        -0.125,
        1e-9,
        -1e-9,
        300.0,
        7e4,
        -3e9,
        4e13,
        5e17,
    ];
    for _ in 0..300 {
        let cell = |_| {
            if rng.u8(..8) == 0 {
                rare[rng.usize(..rare.len())]
            } else {
                rng.i8(-9..9).into()
            }
        };
        let floats: Vec<f64> = (0..24).map(cell).collect();
        let options = Options::new().wall("nan").threads(3);
        let mut cells = Collector::new(&options);
        let gathered = gather(&mut cells, 8, 3, |piece, (), cells| {
            floats[3 * piece..][..3].iter().try_for_each(|&float| {
                let pushed = cells.push_float(float, float.number(options.rounding));
                pushed.map_err(|fault| {
                    cell_error(fault, &float.to_string(), cells.len() / 4, cells.len() % 4)
                })
            })
        });
        let sheet = gathered.and_then(|()| cells.finish(4));
        assert_eq!(
            outcome(sheet),
            outcome(printed(&floats, &[], 4, &options)),
            "{floats:?}"
        );
    }
}

#[test]
fn an_array_of_many_pieces_keeps_its_cells_and_its_mask_in_place() {
    let (rows, cols) = (4 * PIECE_CELLS / 501, 501);
    let value = |at: usize| (at % 30_011) as i16;
    let masked: Vec<bool> = (0..rows * cols).map(|at| at % 997 == 0).collect();
    let options = Options::new().threads(2);
    for by_columns in [false, true] {
        let order = (0..rows * cols).map(|at| {
            if by_columns {
                at % rows * cols + at / rows
            } else {
                at
            }
        });
        let bytes: Vec<u8> = order.flat_map(|at| value(at).to_le_bytes()).collect();
        let mut builder = SheetBuilder::new(cols, &options);
        let add = if by_columns {
            SheetBuilder::array_by_columns
        } else {
            SheetBuilder::array
        };
        add(&mut builder, "<i2", &bytes, &masked).unwrap();
        let expected = (0..rows * cols).map(|at| (!masked[at]).then_some(value(at).into()));
        assert!(builder.finish().unwrap().grid().iter().eq(expected));
    }
}
