fn has_friend_beside(dancer) {
    let side = dancer.owner;
    side.count("dancer", dancer.step - 1) + side.count("dancer", dancer.step + 1) > 0
}

// This square, or the nearest empty one before it. Fourteen dancers cannot fill fifteen squares.
fn empty_square_from(square) {
    while total("dancer", square) > 0 {
        square -= 1;
    }
    square
}
