"""An exact solver for open-hand shedding card games, up to Dou Dizhu.

    >>> import shedsolve
    >>> shedsolve.solve(hands={"A": "445R", "B": "3448T"}, rules=1)["winner"]
    'A'

Keyword arguments are the fields of the HTTP request of that name, and the result is its reply. Running out of time is
no error: `complete` is then False. With `max_nodes`, a call is bounded by work in place of time, and its reply depends
on the request alone. Any number of threads may call at once, and they share their proofs.
"""

import io
import json
import math
import os
from collections.abc import Iterator, Mapping
from typing import IO, Any, Unpack, overload

from . import _native
from .schema import (
    Advice,
    AdviceRequest,
    Bid,
    BidRequest,
    GameRequest,
    LegalPlays,
    Puzzle,
    PuzzleRequest,
    Review,
    Solution,
    SolveRequest,
)

__all__ = [
    "Advice",
    "Bid",
    "Error",
    "LegalPlays",
    "Puzzle",
    "Review",
    "Solution",
    "advise",
    "bid",
    "plays",
    "prove",
    "puzzle",
    "review",
    "set_memory",
    "solve",
]
__version__ = _native.version()


class Error(ValueError):
    """A request that was refused. The attributes are the members of the HTTP API's error."""

    def __init__(self, message: str, code: str, reason: str, field: str | None, values: dict[str, Any]) -> None:
        super().__init__(message, code, reason, field, values)  # all of them, so that it can cross between processes
        self.message = message
        self.code = code
        self.reason = reason
        self.field = field
        self.values = values

    def __str__(self) -> str:
        return f"{self.field}: {self.message}" if self.field and self.field not in self.message else self.message


def solve(*, max_nodes: int | None = None, **request: Unpack[SolveRequest]) -> Solution:
    """Proves who wins a position with all hands open, and finds a play."""
    reply: Solution = _ask("solve", request, max_nodes)
    return reply


@overload
def prove(*, file: None = None, max_nodes: int | None = None, **request: Unpack[GameRequest]) -> str: ...
@overload
def prove(*, file: IO[str], max_nodes: int | None = None, **request: Unpack[GameRequest]) -> None: ...
def prove(*, file: IO[str] | None = None, max_nodes: int | None = None, **request: Unpack[GameRequest]) -> str | None:
    """Returns the winner's whole strategy as the text that shedsolve-verify checks, or writes it to an open `file`.

    Half a strategy proves nothing, so here running out of time, nodes or memory raises Error.
    """
    text = io.StringIO()
    write = (text if file is None else file).write
    _reply(_native.prove(_Shared.solver, _body(request), _nodes(max_nodes), _Shared.megabytes << 20, write))
    return text.getvalue() if file is None else None


def plays(**request: Unpack[GameRequest]) -> LegalPlays:
    """Lists the legal choices of the seat on turn, each with the position after it. Nothing is searched."""
    reply: LegalPlays = _ask("plays", request, None)
    return reply


def advise(*, max_nodes: int | None = None, **request: Unpack[AdviceRequest]) -> Advice:
    """Advises the seat on turn. Each card that it cannot see is a "?", or in a list None."""
    reply: Advice = _ask("advise", request, max_nodes)
    return reply


def bid(**request: Unpack[BidRequest]) -> Bid:
    """Advises a hand of 17 cards what to bid, and estimates how it does as the landlord and as a peasant."""
    reply: Bid = _ask("bid", request, None)
    return reply


def review(*, max_nodes: int | None = None, **request: Unpack[GameRequest]) -> Review:
    """Finds which of `plays` threw the win away, and what would have won."""
    reply: Review = _ask("review", request, max_nodes)
    return reply


def puzzle(*, max_nodes: int | None = None, **request: Unpack[PuzzleRequest]) -> Puzzle:
    """Makes the puzzle of a seed: a position that A wins with exactly one first play."""
    reply: Puzzle = _ask("puzzle", request, max_nodes)
    return reply


def set_memory(megabytes: int) -> None:
    """Forgets all proofs, and keeps later ones within this much. It is 512 at first, and taken only as needed."""
    if megabytes < 1:
        raise ValueError("the memory must be 1 MB or more")
    _Shared.solver = _native.new_solver(megabytes << 20)
    _Shared.megabytes = megabytes


class _Shared:
    megabytes = 512
    solver = _native.new_solver(megabytes << 20)


# Another thread of the parent may have been inside the solver, and its locks would never open in the child.
os.register_at_fork(after_in_child=lambda: set_memory(_Shared.megabytes))


def _plain(value: Any) -> Any:
    """NumPy's arrays and numbers, and mappings that are no dict, as JSON knows them."""
    if hasattr(value, "tolist"):
        return value.tolist()
    if isinstance(value, Mapping):
        return dict(value)
    raise TypeError(f"a request cannot hold a {type(value).__name__}; use a string, a number, a list or a dict")


_encode = json.JSONEncoder(default=_plain, check_circular=False, allow_nan=False).encode
_decode = json.JSONDecoder().raw_decode


def _fields_not_finite(value: Any, field: str) -> Iterator[str]:
    if hasattr(value, "tolist"):
        value = value.tolist()
    if isinstance(value, Mapping):
        for key, member in value.items():
            yield from _fields_not_finite(member, f"{field}.{key}" if field else key)
    elif isinstance(value, list | tuple):
        for index, item in enumerate(value):
            yield from _fields_not_finite(item, f"{field}[{index}]")
    elif isinstance(value, float) and not math.isfinite(value):
        yield field


def _body(request: Mapping[str, object]) -> str:
    try:
        return _encode(request)
    except ValueError:
        for field in _fields_not_finite(request, ""):
            message = f"{field} is NaN or infinite; give None for a value that is missing"
            raise Error(message, "bad_field", "not_finite", field, {"field": field}) from None
        raise


def _nodes(max_nodes: int | None) -> int:
    if max_nodes is not None and not 1 <= max_nodes < 1 << 63:
        message = "max_nodes must be a whole number from 1 up"
        raise Error(message, "bad_field", "not_a_count", "max_nodes", {"field": "max_nodes", "limit": 1})
    return max_nodes or 0


def _ask(question: str, request: Mapping[str, object], max_nodes: int | None) -> Any:
    return _reply(_native.ask(_Shared.solver, question, _body(request), _nodes(max_nodes)))


def _reply(text: str) -> Any:
    reply, _ = _decode(text)
    if "error" not in reply:
        return reply
    error = reply["error"]
    if error["code"] == "internal":
        raise MemoryError(error["message"])
    raise Error(error["message"], error["code"], error["reason"], error["field"], error["values"])
