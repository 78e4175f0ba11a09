"""A client for the terminal's `env` command, which plays many games at once. It needs NumPy."""

import json
import shutil
import subprocess
from binascii import a2b_base64
from pathlib import Path
from typing import Any

import numpy as np

Message = dict[str, Any]
Option = str | int | list | tuple | None


def terminal() -> list[str]:
    """The terminal that is built in this clone, or else the installed one."""
    built = Path(__file__).parent / "../../apps/terminal/dist/main.js"
    if built.exists():
        return ["node", str(built)]
    if installed := shutil.which("skip-table"):
        return [installed]
    raise FileNotFoundError("skip-table is not on the PATH. In a clone, run `npm run build` first")


def flag(name: str, value: Option) -> str:
    text = ",".join(map(str, value)) if isinstance(value, list | tuple) else value
    return f"--{name}={text}"


class Games:
    """Games of one kind. The options are the command's, as in Games("skip-bo", seats="agent,frog", stock=10)."""

    def __init__(self, game: str, **options: Option) -> None:
        flags = [flag(name, value) for name, value in options.items() if value is not None]
        command = [*terminal(), "env", game, "--packed", *flags]
        self.process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self.spec = self.ask({"op": "spec"})
        parts = self.spec["layout"].values()
        self.most = np.concatenate([np.full(part["shape"], part["most"], np.float32).ravel() for part in parts])

    def ask_all(self, requests: list[Message]) -> list[Message]:
        """Sends requests in one line, and gives their answers in order. If one is refused, the others still count."""
        self.process.stdin.write(json.dumps(requests).encode() + b"\n")
        self.process.stdin.flush()
        line = self.process.stdout.readline()
        if not line:
            raise RuntimeError(f"skip-table stopped with exit code {self.process.wait()}, as it says above")
        answers = json.loads(line)
        for answer in answers:
            if "error" in answer:
                raise ValueError(answer["error"])
        return answers

    def ask(self, request: Message) -> Message:
        return self.ask_all([request])[0]

    def observations(self, answers: list[Message]) -> np.ndarray:
        """A row of float32 for each answer."""
        return unpack(answers, "counts", np.uint8) / self.most

    def parts(self, answers: list[Message]) -> dict[str, np.ndarray]:
        """The observations cut into their parts, each in its shape, after one dimension for the answers."""
        layout = self.spec["layout"]
        cut = np.split(self.observations(answers), [part["start"] for part in layout.values()][1:], axis=1)
        return {name: rows.reshape(-1, *layout[name]["shape"]) for name, rows in zip(layout, cut, strict=True)}

    def masks(self, answers: list[Message]) -> np.ndarray:
        """A row for each answer, which is True at the legal actions."""
        return unpack(answers, "mask", np.bool_)

    def close(self) -> None:
        if not self.process.stdin.closed:
            self.process.communicate()

    def __enter__(self) -> "Games":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


def unpack(answers: list[Message], field: str, dtype: type) -> np.ndarray:
    packed = bytearray().join([a2b_base64(answer[field]) for answer in answers])
    return np.frombuffer(packed, dtype).reshape(len(answers), -1)
