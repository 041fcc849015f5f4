//! `solve --json`. It is written by hand, so that a decimal keeps exactly its digits.

use lowwater::Outcome;

use super::{Scene, Spoken};

pub fn json<P: Spoken>(outcome: &Outcome<P>, scene: &Scene<'_, P>) -> String {
    let mut out = match outcome {
        Outcome::Solved(solution) => {
            format!(r#"{{"feasible":true,"least_start":{}"#, scene.number(solution.least_start()))
        }
        Outcome::CapTooSmall { least_cap } => {
            format!(r#"{{"feasible":false,"reason":"cap-too-small","least_cap":{}"#, scene.number(*least_cap))
        }
        _ => r#"{"feasible":false,"reason":"no-route""#.to_owned(),
    };
    if let Some((rows, cols)) = scene.shape {
        out += &format!(r#","rows":{rows},"cols":{cols}"#);
    }
    if let Outcome::Solved(solution) = outcome {
        let (route, replay) = (solution.route(), solution.replay());
        out += r#","start":"#;
        route.start().write_json(scene, &mut out);
        out += r#","route":"#;
        list(&mut out, route.legs(), |out, leg| {
            *out += r#"{"path":"#;
            list(out, leg.path(), |out, place| place.write_json(scene, out));
            *out += &format!(r#","repeat":{}}}"#, leg.repeat());
        });
        out += r#","reserves":"#;
        list(&mut out, replay.steps().filter(|step| step.lap() == 1), |out, step| {
            *out += &scene.number(step.reserve()).to_string()
        });
        let tightest = replay.tightest();
        out += r#","tightest":{"place":"#;
        tightest.place().write_json(scene, &mut out);
        let [lowest, arrival, spilled] =
            [tightest.reserve(), replay.arrival(), replay.spilled()].map(|units| scene.number(units));
        out += &format!(r#","reserve":{lowest}}},"arrival":{arrival},"spilled":{spilled}"#);
    }
    out + &terrain_fields(scene) + "}\n"
}

/// The values that a terrain's answer rests on, to follow another field. Empty on other maps.
pub fn terrain_fields<P>(scene: &Scene<'_, P>) -> String {
    let Some(terrain) = scene.terrain else { return String::new() };
    let vehicle = terrain.vehicle();
    let values = serde_json::json!({
        "mass": vehicle.mass, "rolling": vehicle.rolling, "drive_efficiency": vehicle.drive_efficiency,
        "regen_efficiency": vehicle.regen_efficiency, "max_slope": vehicle.max_slope, "cell_size": terrain.cell_size(),
    });
    format!(r#","unit":"Wh","terrain":{values}"#)
}

fn list<T>(out: &mut String, items: impl Iterator<Item = T>, write: impl Fn(&mut String, T)) {
    out.push('[');
    for (index, item) in items.enumerate() {
        if index > 0 {
            out.push(',');
        }
        write(out, item);
    }
    out.push(']');
}
