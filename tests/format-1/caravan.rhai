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

// The rest of what a script may use. It is true while each part means what it did.
fn library_holds() {
    let list = [3, 1, 2];
    list.reverse();
    let map = #{ a: 1, b: 2 };
    let sum = 0;
    for number in range(1, 4) { sum += number; }
    while sum > 4 { sum -= 2; }
    list.pop() == 3 && list.index_of(1) == 1 && list.contains(2) && !list.is_empty()
        && map.keys() == ["a", "b"] && map.values() == [1, 2] && sum == 4 && sign(-4) == -1
        && is_odd(7 / 2) && is_even(7 % 5) && to_string(12) == "12" && 2 in [1, 2]
}
