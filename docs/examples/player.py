"""A program that plays Business Chess: player.py SERVER takes an open challenge, and player.py LINK follows a team's invite."""

import json
import secrets
import sys
import time
from http.client import HTTPException
from urllib.error import HTTPError
from urllib.parse import urlsplit
from urllib.request import Request, urlopen

import chess

VALUES = {chess.PAWN: 1, chess.KNIGHT: 3, chess.BISHOP: 3, chess.ROOK: 5, chess.QUEEN: 9}


def call(url, token=None, body=None):
    """Asks until the server answers. Every request here is safe to repeat."""
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    while True:
        try:
            return json.load(urlopen(Request(url, body and json.dumps(body).encode(), headers), timeout=10))
        except (OSError, HTTPException) as error:
            if isinstance(error, HTTPError) and error.code < 500 and error.code != 429:
                return json.load(error)
            print(f"Trying again: {error}", file=sys.stderr)
            time.sleep(1)


def worth(board, move):
    """What the move takes, less the piece itself if it can be taken in turn."""
    after = board.copy()
    after.push(move)
    risk = VALUES.get(after.piece_type_at(move.to_square), 0) * after.is_attacked_by(after.turn, move.to_square)
    return 100 * after.is_checkmate() + VALUES.get(board.piece_type_at(move.to_square), 0) - risk


def choose_turn(game):
    """The best move on each board, and a Branching where the second is as good."""
    live = [branch for branch in game["state"]["branches"] if branch["status"] == "live"]
    turn = {"moves": {}}
    for branch in live:
        board = chess.Board(branch["fen"])
        best, *others = sorted(board.legal_moves, key=lambda move: (-worth(board, move), secrets.randbits(8)))
        turn["moves"][branch["board"]] = best.uci()
        can_branch = len(live) < game["setup"]["settings"]["boards"] and branch["rating"] > 1
        if can_branch and others and worth(board, others[0]) == worth(board, best):
            turn["split"] = {"board": branch["board"], "move": others[0].uci(), "rating": branch["rating"] // 2}
    return turn


def join(url, invite):
    return call(f"{url}/join", body={"invite": invite, "name": "Example", "program": True, "key": secrets.token_hex(16)})


def take_a_challenge(api):
    print("Waiting for a challenge that is open to programs.", flush=True)
    while True:
        for game in checked(call(f"{api}/games"))["challenges"]:
            url = f"{api}/games/{game['id']}"
            if game["setup"]["open_to_programs"] and game["open_seats"]["free"]:
                if "token" in (seat := join(url, "challenge")):  # Someone else may be quicker.
                    return url, seat
        time.sleep(1)


def checked(answer):
    return sys.exit(answer["error"]["message"]) if "error" in answer else answer


def play(url, seat):
    token, side = seat["token"], seat["side"]
    while (game := checked(call(url, token)))["progress"]["phase"] not in ("over", "aborted"):
        phase, state = game["progress"]["phase"], game["state"]
        answer = {}
        if phase == "waiting" and not game["progress"]["queued"]:
            answer = call(f"{url}/actions", token, {"type": "agree", "to": "start"})
        elif phase == "playing" and state["to_move"] == side:
            answer = call(f"{url}/turns", token, {"ply": state["ply"], "turn": choose_turn(game), "after_seq": game["seq"]})
        if "error" in answer:  # The game may have moved on: a pause, a takeback or a flag.
            print(answer["error"]["message"], file=sys.stderr)
        time.sleep(0.5)
    print("{}: White {white}, Black {black}".format(game["progress"]["phase"], **game["state"]["score"]))


if __name__ == "__main__":
    link = urlsplit(sys.argv[1] if len(sys.argv) == 2 else "")
    if link.scheme not in ("http", "https"):
        sys.exit(__doc__)
    api = f"{link.scheme}://{link.netloc}/api/v1"
    if link.path.startswith("/games/"):
        play(api + link.path, checked(join(api + link.path, link.fragment.removeprefix("invite="))))
    else:
        play(*take_a_challenge(api))
