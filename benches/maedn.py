"""Times `ludo` beside `maedn`, its near relative in OpenSpiel, on one thread.

    pip install open_spiel
    cargo build --release && python3 benches/maedn.py target/release/mehen
"""

import json
import random
import subprocess
import sys
import time

import pyspiel

PLAYERS = 4
ROUNDS = 3


def throws_in_a_game(game: pyspiel.Game, games: int = 200) -> float:
    chooser = random.Random(1)
    throws = 0
    for _ in range(games):
        state = game.new_initial_state()
        while not state.is_terminal():
            throws += state.is_chance_node()
            state.apply_action(chooser.choice(state.legal_actions()))
    return throws / games


def open_spiel_rate(game: pyspiel.Game, length: float, games: int = 1000) -> float:
    """Whole games are played inside OpenSpiel's C++, so Python's speed does not count."""
    bots = [pyspiel.make_uniform_random_bot(seat, seat) for seat in range(PLAYERS)]
    start = time.perf_counter()
    for seed in range(games):
        pyspiel.evaluate_bots(game.new_initial_state(), bots, seed)
    return games * length / (time.perf_counter() - start)


def mehen_rate(program: str, games: int = 20_000) -> float:
    command = [program, "sim", "ludo", "--json", "--threads=1", f"--players={PLAYERS}", f"--games={games}"]
    report = json.loads(subprocess.run(command, check=True, capture_output=True).stdout)
    return report["throws"] / report["seconds"]


def main(program: str) -> None:
    game = pyspiel.load_game("maedn", {"players": PLAYERS})
    length = throws_in_a_game(game)
    rounds = [(mehen_rate(program), open_spiel_rate(game, length)) for _ in range(ROUNDS)]
    ours, theirs = map(max, zip(*rounds))
    print(f"ludo {ours:.0f} throws a second, maedn {theirs:.0f}: {ours / theirs:.1f} times as fast")


if __name__ == "__main__":
    main(sys.argv[1])
