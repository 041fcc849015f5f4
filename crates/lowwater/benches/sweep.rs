//! The right-down sweep beside its baselines, on loss-heavy `i32` grids.

use std::hint::black_box;
use std::time::Duration;

use criterion::{Criterion, SamplingMode, Throughput, criterion_group, criterion_main};
use lowwater::{Grid, Problem, Rules};

/// The textbook answer, with a helper row and column.
fn full_table(cells: &[i32], cols: usize) -> i32 {
    let rows = cells.len() / cols;
    let mut need = vec![vec![i32::MAX; cols + 1]; rows + 1];
    need[rows][cols - 1] = 1;
    for row in (0..rows).rev() {
        for col in (0..cols).rev() {
            need[row][col] =
                (need[row + 1][col].min(need[row][col + 1]) - cells[row * cols + col]).max(1);
        }
    }
    need[0][0]
}

/// The fastest of five ways of writing this loop. Those that use iterators compile to branches,
/// and run at a third of the speed.
#[inline(never)]
fn rolling_row(cells: &[i32], cols: usize) -> i32 {
    let mut need = vec![i32::MAX; cols + 1];
    need[cols - 1] = 1;
    for row in (0..cells.len() / cols).rev() {
        for col in (0..cols).rev() {
            need[col] = (need[col].min(need[col + 1]) - cells[row * cols + col]).max(1);
        }
    }
    need[0]
}

/// Reads four parts side by side, which draws more from memory than one stream does.
fn read(cells: &[i32]) -> i32 {
    let blocks = cells.as_chunks::<16>().0;
    let parts: Vec<_> = blocks.chunks_exact(blocks.len() / 4).collect();
    let mut seen = [0; 16];
    for (((a, b), c), d) in parts[0].iter().zip(parts[1]).zip(parts[2]).zip(parts[3]) {
        for lane in 0..16 {
            seen[lane] ^= a[lane] ^ b[lane] ^ c[lane] ^ d[lane];
        }
    }
    seen.into_iter().fold(0, |all, lane| all ^ lane)
}

fn read_on_two_threads(cells: &[i32]) -> i32 {
    let (first, second) = cells.split_at(cells.len() / 2);
    std::thread::scope(|scope| {
        let other = scope.spawn(|| read(first));
        read(second) ^ other.join().unwrap()
    })
}

fn sweep(criterion: &mut Criterion) {
    let shapes = [
        (200, 200),
        (1000, 1000),
        (8192, 8192),
        (10_000, 10_000),
        (1, 1_000_000),
        (8, 500_000),
        (500_000, 8),
    ];
    for (rows, cols) in shapes {
        let mut rng = fastrand::Rng::with_seed(1);
        let cells: Vec<i32> = (0..rows * cols).map(|_| rng.i32(-1000..=300)).collect();
        let grid = Grid::new(&cells[..], cols).unwrap();
        let plain = |threads| Problem::new(&grid, &Rules::new()).unwrap().threads(threads);
        assert_eq!(
            plain(0).least_start(),
            Ok(Some(rolling_row(&cells, cols).into()))
        );

        let mut group = criterion.benchmark_group(format!("{rows}x{cols}"));
        group
            .throughput(Throughput::Elements(cells.len() as u64))
            .sampling_mode(SamplingMode::Flat);
        let mut bench = |name: &str, run: &dyn Fn()| {
            group.bench_function(name, |bencher| bencher.iter(run));
        };
        bench("rolling row", &|| {
            _ = black_box(rolling_row(black_box(&cells), cols))
        });
        bench("answer", &|| _ = black_box(plain(1).least_start()));
        if rows == cols && rows != 8192 {
            bench("full table", &|| {
                _ = black_box(full_table(black_box(&cells), cols))
            });
            bench("read", &|| _ = black_box(read(black_box(&cells))));
        }
        if rows == cols && rows > 1000 {
            bench("answer on two threads", &|| {
                _ = black_box(plain(2).least_start())
            });
        }
        if rows == 10_000 {
            bench("read on two threads", &|| {
                _ = black_box(read_on_two_threads(black_box(&cells)))
            });
            bench("route", &|| _ = black_box(plain(1).solve()));
            bench("route on two threads", &|| _ = black_box(plain(2).solve()));
            let walled = grid.clone().with_wall(-7).unwrap();
            let capped = |threads| {
                Problem::new(&walled, &Rules::new().cap(2_000_000))
                    .unwrap()
                    .threads(threads)
            };
            assert!(capped(0).least_start().unwrap().is_some());
            bench("walls and cap", &|| _ = black_box(capped(1).least_start()));
            bench("walls and cap on two threads", &|| {
                _ = black_box(capped(2).least_start())
            });
        }
    }
}

criterion_group! {
    name = benches;
    config = Criterion::default().sample_size(10).warm_up_time(Duration::from_millis(50)).measurement_time(Duration::from_millis(200)).nresamples(1001);
    targets = sweep
}
criterion_main!(benches);
