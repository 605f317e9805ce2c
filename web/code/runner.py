"""Runs a student's program in the page, where it cannot wait for standard input and is called for each question."""

import io
import os
import sys
import traceback
import types
from collections.abc import Callable
from typing import Any

FILE_NAME = "<program>"

Report = Callable[[str, str, int], None]


class Ending(BaseException):
    """Leaves the program, past its own `except Exception`. Its argument is one of the kinds in events.js."""


class Output(io.TextIOBase):
    """Sends each line as it ends, so that it is not lost if the program has to be stopped."""

    def __init__(self, report: Report) -> None:
        self._report = report
        self._line = ""

    def write(self, text: str) -> int:
        self._line += text
        if self._line.endswith("\n") or len(self._line) > 10_000:
            self._report("output", self._line[:200_000], 0)
            self._line = ""
        return len(text)


class NoInput(io.TextIOBase):
    def read(self, size: int | None = -1) -> str:
        raise Ending("reads_input")

    def readline(self, size: int = -1) -> str:  # type: ignore[override]
        raise Ending("reads_input")

    @property
    def buffer(self) -> None:
        raise Ending("reads_input")


def refuse_files(event: str, arguments: tuple[Any, ...]) -> None:
    """Files would be kept in memory that is not counted."""
    if event == "open" and arguments[2] & (os.O_WRONLY | os.O_RDWR):
        raise Ending("writes_file")


def line_of(error: BaseException) -> int:
    """The innermost line that is the program's own, or else 0."""
    if isinstance(error, SyntaxError) and error.filename == FILE_NAME:
        return error.lineno or 0
    lines = [line for frame, line in traceback.walk_tb(error.__traceback__) if frame.f_code.co_filename == FILE_NAME]
    return lines[-1] if lines else 0


class Runner:
    def __init__(self, module_source: str, report: Report) -> None:
        self._module_code = compile(module_source, "gridcade.py", "exec")
        self._report = report
        self._player: Any = None
        sys.dont_write_bytecode = True
        sys.addaudithook(refuse_files)

    def answer(self, program: str | None, question: str) -> None:
        """With a program, a new game begins."""
        try:
            if program is not None:
                self._start(program)
            self._player.answer(question)
        except BaseException as error:
            self._player = None
            self._report_failure(error)

    def _start(self, program: str) -> None:
        gridcade: Any = types.ModuleType("gridcade")
        exec(self._module_code, vars(gridcade))
        output = Output(self._report)
        notes = gridcade.Notes(output)

        def play(choose: Callable[..., Any]) -> None:
            self._player = gridcade.Player(choose, output, notes)
            raise Ending("plays")

        gridcade.play = play
        main = types.ModuleType("__main__")
        sys.modules.update(gridcade=gridcade, __main__=main)
        sys.stdin, sys.stdout, sys.stderr = NoInput(), notes, notes
        try:
            exec(compile(program, FILE_NAME, "exec"), vars(main))
        except Ending as ending:
            if ending.args != ("plays",):
                raise
        else:
            raise Ending("never_plays")
        finally:
            notes.end_line()

    def _report_failure(self, error: BaseException) -> None:
        line = line_of(error)
        if isinstance(error, Ending):
            self._report(error.args[0], "", line)
        elif isinstance(error, MemoryError):
            self._report("out_of_memory", "", line)
        else:
            text = traceback.format_exception_only(error)[-1].strip()
            self._report("exception", text, line)
