"""Plays both games. Try: skip-table play skip-bo --seats "exec:python3 bot.py",frog"""

import json
import sys


def worth(move: str) -> float:
    if ">" not in move:  # A hop in Skippity, such as e3-e5, is better than stopping.
        return 1 if "-" in move else 0
    source, target = move.split(">")  # Skip-Bo: the stock's card first, then any that fits, and else a discard.
    return 3 if source == "s" else 2 if target.startswith("b") else 0.5 if source == "hW" else 1


for line in sys.stdin:
    question = json.loads(line)  # {"game": ..., "seat": ..., "view": ..., "legal": [...]}
    print(max(question["legal"], key=worth), flush=True)
