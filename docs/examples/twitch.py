"""Lets a Twitch channel's chat vote in a crowd: twitch.py GAME_LINK CHANNEL, with TWITCH_NICK, TWITCH_TOKEN and BRANCHESS_TOKEN set."""

import json
import os
import queue
import re
import socket
import ssl
import sys
import threading
import time
from http.client import HTTPException
from urllib.error import HTTPError
from urllib.parse import urlsplit
from urllib.request import Request, urlopen

# "e4", "Nf3" or "e2e4", after a board's number if it is not for the first live board.
VOTE = re.compile(r"(?:([1-5]) +)?([KQRBN]?[a-h]?[1-8]?x?[a-h][1-8](?:=?[QRBNqrbn])?[+#]?|O-O(?:-O)?)")
MESSAGE = re.compile(r":(\w+)!\S+ PRIVMSG #\w+ :(.*)")
# Well within what one request may hold.
BATCH = 500


def call(url, body=None):
    headers = {"Authorization": f"Bearer {os.environ['BRANCHESS_TOKEN']}"} if body else {}
    return json.load(urlopen(Request(url, body and json.dumps(body).encode(), headers), timeout=10))


def relay(game, heard):
    """Passes on what has been heard, a few times a second. It follows the game into a rematch."""
    while True:
        said = [heard.get()]
        time.sleep(0.25)
        said += [heard.get() for _ in range(heard.qsize())]
        try:
            while rematch := (view := call(game))["progress"]["rematch"]:
                game = f"{game.rpartition('/')[0]}/{rematch}"
            state = view["state"]
            first = min((branch["board"] for branch in state["branches"] if branch["status"] == "live"), default=1)
            votes = [{"voter": who, "ply": state["ply"], "board": int(board or first), "move": move} for who, board, move in said]
            for start in range(0, len(votes), BATCH):
                call(f"{game}/votes", {"votes": votes[start : start + BATCH]})
        except (OSError, HTTPException) as error:
            print(f"Votes were not counted: {error.read().decode() if isinstance(error, HTTPError) else error}", file=sys.stderr)


def listen(channel, heard):
    """Until Twitch hangs up, or asks for a new connection. It pings about every five minutes."""
    chat = urlsplit(os.environ.get("TWITCH_CHAT", "ircs://irc.chat.twitch.tv:6697"))
    stream = socket.create_connection((chat.hostname, chat.port), timeout=600)
    if chat.scheme != "irc":
        stream = ssl.create_default_context().wrap_socket(stream, server_hostname=chat.hostname)
    with stream:
        token = os.environ["TWITCH_TOKEN"].removeprefix("oauth:")
        stream.sendall(f"PASS oauth:{token}\r\nNICK {os.environ['TWITCH_NICK'].lower()}\r\nJOIN #{channel.lower()}\r\n".encode())
        for line in map(str.strip, stream.makefile(encoding="utf-8", errors="replace", newline="\r\n")):
            if line.startswith("PING "):
                stream.sendall(f"PONG {line[5:]}\r\n".encode())
            elif line == ":tmi.twitch.tv RECONNECT":
                return
            elif line.startswith(":tmi.twitch.tv NOTICE * :"):
                sys.exit(line.split(":", 2)[2])
            elif (message := MESSAGE.fullmatch(line)) and (vote := VOTE.fullmatch(message[2])):
                heard.put((message[1], *vote.groups()))


if __name__ == "__main__":
    if len(sys.argv) != 3 or not {"TWITCH_NICK", "TWITCH_TOKEN", "BRANCHESS_TOKEN"} <= os.environ.keys():
        sys.exit(__doc__)
    link, heard = urlsplit(sys.argv[1]), queue.SimpleQueue()
    threading.Thread(target=relay, args=(f"{link.scheme}://{link.netloc}/api/v1{link.path}", heard), daemon=True).start()
    while True:
        try:
            listen(sys.argv[2], heard)
        except OSError as error:
            print(f"Twitch is away: {error}", file=sys.stderr)
        time.sleep(1)
