"""Reads PGN with python-chess, which logs any error, and writes it again with a commentator's additions."""

import sys

import chess
import chess.pgn

while game := chess.pgn.read_game(sys.stdin):
    if game.errors:
        sys.exit(str(game.errors))
    nodes = [game]
    for node in nodes:
        nodes.extend(node.variations)
    for node in nodes[1::3]:
        node.nags.add(chess.pgn.NAG_GOOD_MOVE)
        node.set_clock(61)
        idea = node.parent.add_variation(chess.Move.null(), comment="with a threat", starting_comment="Or")
        idea.nags.add(chess.pgn.NAG_DUBIOUS_MOVE)
    print(game.accept(chess.pgn.StringExporter(columns=50)), end="\n\n")
