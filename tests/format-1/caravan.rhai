// Some of these are lowered to native code, and some are left to the interpreter.

fn storms() { 1..=min(2, coins / 3) }

fn earn(amount) { coins += amount; }

fn set_back(distance) {
    for rival in players() {
        if rival == me { continue; }
        for camel in rival.pieces("camel", "board") {
            advance(camel, -distance);
            if camel.at("gate") && camel.enemies == 0 { send(camel, "reserve"); }
        }
    }
}

fn plunder() {
    let shares = #{ near: 2, far: 1 };
    let steps = [];
    for camel in pieces("camel", "in_play") { steps.push(camel.steps_to("home")); }
    steps.sort();
    let share = switch steps.len() { 1 => shares.near, _ => shares.far };
    let taken = min(share, chest);
    chest -= taken;
    coins += taken + abs(raider.step - scout.step) % 2;
}

fn worth() {
    let is_alone = total("raider", "well") == 0 && scout.place != "g1";
    10 * count("camel", "home") + coins + if is_alone && player(1).seat == 1 { 1 } else { 0 }
}
