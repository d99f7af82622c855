// The payments of the hyena game. The events of hyena-davies.yaml say when each is due.

// How far the mother has to go to the well or, from there on, to the village.
fn steps_left() {
    let to_the_well = mother.steps_to("well");
    if to_the_well > 0 { to_the_well } else { mother.steps_to("home") }
}

fn pay_for_last_step() {
    tabas -= 1;
    advance(mother, 1);
}

fn pay_well_toll() {
    tabas -= well_toll;
    mother_has_paid = true;
    advance(mother, banked);
    banked = 0;
}

fn release_hyena() {
    tabas -= hyena_release;
    send(hyena, 1);
}

fn pay_hyena_toll() {
    tabas -= hyena_toll;
    hyena_has_paid = true;
}
