"""Times random play beside OpenSpiel's, on one thread: `backgammon`, and `ludo` beside its near relative `maedn`.

    pip install open_spiel
    cargo build --release && python3 benches/rivals.py target/release/mehen
"""

import json
import random
import subprocess
import sys
import time

import pyspiel

# Our ruleset, their game, and the players.
GAMES = [("ludo", "maedn", 4), ("backgammon", "backgammon", 2)]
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
    bots = [pyspiel.make_uniform_random_bot(seat, seat) for seat in range(game.num_players())]
    start = time.perf_counter()
    for seed in range(games):
        pyspiel.evaluate_bots(game.new_initial_state(), bots, seed)
    return games * length / (time.perf_counter() - start)


def mehen_rate(program: str, ruleset: str, players: int, games: int = 50_000) -> float:
    command = [program, "sim", ruleset, "--json", "--threads=1", f"--players={players}", f"--games={games}"]
    report = json.loads(subprocess.run(command, check=True, capture_output=True).stdout)
    return report["throws"] / report["seconds"]


def main(program: str) -> None:
    for ruleset, rival, players in GAMES:
        game = pyspiel.load_game(rival, {"players": players} if players > 2 else {})
        length = throws_in_a_game(game)
        rounds = [(mehen_rate(program, ruleset, players), open_spiel_rate(game, length)) for _ in range(ROUNDS)]
        ours, theirs = map(max, zip(*rounds))
        print(f"{ruleset} {ours:.0f} throws a second, {rival} {theirs:.0f}: {ours / theirs:.1f} times as fast")


if __name__ == "__main__":
    main(sys.argv[1])
