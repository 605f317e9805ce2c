"""Helps a Python program to play Gridcade, in the page or under `gridcade run --exec`. Keep it beside your agent.

A state is the protocol's JSON as a dict. A cell is (row, col), counted from 1, or in Mathmosaic (q, r).
"""

from __future__ import annotations

import contextlib
import io
import json
import os
import random
import sys
from collections import deque
from collections.abc import Callable, Iterable
from typing import Any, TextIO

State = dict[str, Any]
Cell = tuple[int, int]

STEPS = {"up": (-1, 0), "left": (0, -1), "down": (1, 0), "right": (0, 1)}
WALLS = "X%-"

# What a program draws by chance before its game begins is then the same on every run too.
random.seed(0)
# What it prints by then must wait for `play`, or the tool would take it for an answer.
if isinstance(sys.stdout, io.TextIOWrapper):
    sys.stdout.reconfigure(write_through=False)


def legal_moves(state: State) -> list[str]:
    """The commands that would do something now."""
    return list(state["legal"])


# Key Maze and PacMan


def cell_of(figure: dict[str, Any]) -> Cell:
    """The cell that a ghost, a key or the player is nearest to."""
    return round(figure["row"]), round(figure["col"])


def position(state: State) -> Cell:
    """The cell of your own figure, which in Versus is the ghost in every second round."""
    is_ghost = state.get("pacman", state["you"]) != state["you"]
    return _inside(state, cell_of(state["ghosts"][0] if is_ghost else state["player"]))


def symbol(state: State, cell: Cell) -> str:
    """What the grid has there. Outside it, that is a wall."""
    row, col = cell
    grid: list[str] = state["grid"]
    return grid[row - 1][col - 1] if 1 <= row <= len(grid) and 1 <= col <= len(grid[0]) else "X"


def find(state: State, symbols: str) -> list[Cell]:
    """The cells that have one of those symbols, in reading order."""
    rows = enumerate(state["grid"], 1)
    return [(row, col) for row, line in rows for col, found in enumerate(line, 1) if found in symbols]


def goals(state: State) -> list[Cell]:
    """The dots and pellets, or the keys, or the targets once no key is left."""
    if state["game"] == "arcade":
        return find(state, ".o")
    return [cell_of(each) for each in state["keys"] or state["targets"]]


def ghosts(state: State) -> list[Cell]:
    """The cells of the ghosts that can catch you."""
    harmless = ("frightened", "eaten")
    return [_inside(state, cell_of(ghost)) for ghost in state["ghosts"] if ghost.get("mode") not in harmless]


def neighbours(state: State, cell: Cell) -> dict[str, Cell]:
    """Each move that is open from a cell, with the cell that it leads to, through a tunnel too."""
    _check_cell(cell)
    beside = {move: _inside(state, (cell[0] + down, cell[1] + right)) for move, (down, right) in STEPS.items()}
    return {move: there for move, there in beside.items() if symbol(state, there) not in WALLS}


def distances(state: State, start: Cell, avoid: Iterable[Cell] = ()) -> dict[Cell, int]:
    """The fewest steps from the start to each cell that can be reached, the nearest first."""
    steps, closed, queue = {_check_cell(start): 0}, _check_cells(avoid, "avoid"), deque([start])
    while queue:
        cell = queue.popleft()
        for there in neighbours(state, cell).values():
            if there not in steps and there not in closed:
                steps[there] = steps[cell] + 1
                queue.append(there)
    return steps


class Path(list[Cell]):
    """The cells to step on, one after another. If there are none, the first move is empty."""

    first_move = ""


def shortest_path(state: State, goals: Iterable[Cell], avoid: Iterable[Cell] = ()) -> Path:
    """From your position to the nearest other goal, found by breadth-first search."""
    start, wanted, closed = position(state), _check_cells(goals, "goals"), _check_cells(avoid, "avoid")
    came_from, queue = {start: (start, "")}, deque([start])
    while queue and (queue[0] == start or queue[0] not in wanted):
        cell = queue.popleft()
        for move, there in neighbours(state, cell).items():
            if there not in came_from and there not in closed:
                came_from[there] = cell, move
                queue.append(there)
    path, cell = Path(), queue[0] if queue else start
    while cell != start:
        path.insert(0, cell)
        cell, path.first_move = came_from[cell]
    return path


def _check_cell(cell: Cell) -> Cell:
    if not isinstance(cell, tuple) or len(cell) != 2:
        raise TypeError(f"{cell!r} is not a cell, such as (3, 5)")
    return cell


def _check_cells(cells: Iterable[Cell], name: str) -> set[Cell]:
    """One cell, or a dict of moves, would otherwise match nothing and give no error."""
    listed = list(cells)
    if not all(isinstance(cell, tuple) for cell in listed):
        raise TypeError(f"{name} must be a list of cells, such as [(3, 5)], and not {cells!r}")
    return set(listed)


def _inside(state: State, cell: Cell) -> Cell:
    """PacMan's board wraps round at its edges."""
    if state["game"] != "arcade":
        return cell
    return (cell[0] - 1) % len(state["grid"]) + 1, (cell[1] - 1) % len(state["grid"][0]) + 1


# Mathmosaic

_AROUND = [(0, -1), (1, -1), (1, 0), (0, 1), (-1, 1), (-1, 0)]


def vortices(state: State, move: str) -> list[list[str]]:
    """The three symbols at each corner where that move makes three tiles meet."""
    tiles = {(tile["q"], tile["r"]): tile["corners"] for tile in state["board"]}
    _, q, r, own = _read_move(state, move)
    around = [tiles.get((q + right, r + down)) for right, down in _AROUND]
    found = []
    for corner in range(6):
        before, behind = around[corner], around[(corner + 1) % 6]
        if before and behind:
            found.append([own[corner], before[(corner + 2) % 6], behind[(corner + 4) % 6]])
    return found


def after(state: State, move: str) -> State:
    """The board, the hand and the legal moves after that move. It adds no points, no new tile and no chain."""
    slot, q, r, corners = _read_move(state, move)
    hand = state["hand"][:slot] + state["hand"][slot + 1 :]
    cells = dict.fromkeys(tuple(each.split()[2:4]) for each in state["legal"])
    del cells[str(q), str(r)]
    legal = [
        f"place {each} {' '.join(cell)} {turns}" for each in range(len(hand)) for cell in cells for turns in range(6)
    ]
    tile = {"q": q, "r": r, "corners": corners, "stable": False}
    return {**state, "board": [*state["board"], tile], "hand": hand, "legal": legal}


def _read_move(state: State, move: str) -> tuple[int, int, int, list[str]]:
    slot, q, r, turns = map(int, move.split()[1:])
    corners = state["hand"][slot]["corners"]
    return slot, q, r, corners[6 - turns :] + corners[: 6 - turns]


# Notes and playing


def mark(cell: Cell) -> None:
    """Draws a ring round a cell, until your next decision."""
    print("mark", *_check_cell(cell))


def draw(path: Iterable[Cell]) -> None:
    """Draws a line through some cells, until your next decision."""
    if numbers := [number for cell in path for number in _check_cell(cell)]:
        print("path", *numbers)


class Notes(io.TextIOBase):
    """Passes on what is printed as the protocol's notes."""

    def __init__(self, output: TextIO) -> None:
        self._output = output
        self._is_in_line = False

    def write(self, text: str) -> int:
        for piece in io.StringIO(text, newline=None):
            self._output.write(piece if self._is_in_line else "# " + piece)
            self._is_in_line = not piece.endswith("\n")
        return len(text)

    def end_line(self) -> None:
        if self._is_in_line:
            self.write("\n")


class Player:
    """Answers the questions of one game. Its output must pass each line on at once."""

    def __init__(self, choose: Callable[[State], str | None], output: TextIO, notes: Notes) -> None:
        self._choose = choose
        self._output = output
        self._notes = notes
        self._is_seeded = False

    def answer(self, question: str) -> None:
        state = json.loads(question)
        if not self._is_seeded:
            # The hash follows from the game's seed. The seed itself would give the ghosts' dice away.
            random.seed(int(state["hash"], 16) + state["you"])
            self._is_seeded = True
        try:
            with contextlib.redirect_stdout(self._notes):
                move = self._choose(state)
        finally:
            self._notes.end_line()
        if not isinstance(move, (str, type(None))):
            raise TypeError(f"choose must return a command, such as 'up', and not {move!r}")
        self._output.write(" ".join((move or "").split()) + "\n")


def play(choose: Callable[[State], str | None]) -> None:
    """Plays one game. At each decision, `choose` gets the state and returns a command, or None for no command."""
    # Only notes and answers may reach the tool, so whatever else is printed goes to standard error.
    with open(os.dup(1), "w", encoding="utf-8", buffering=1) as output:
        os.dup2(2, 1)
        player = Player(choose, output, Notes(output))
        for question in sys.stdin:
            player.answer(question)
