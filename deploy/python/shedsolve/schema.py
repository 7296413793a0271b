"""The requests and replies, for type checkers and editors. At run time they are plain dicts."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal, NotRequired, Required, TypedDict

Cards = str | Sequence[str | int | None]
Plays = str | Sequence[Cards | tuple[int | str, Cards] | Mapping[str, Any]]
Encoded = str | list[int]
Seat = Literal["A", "B", "C"]
Winner = Literal["A", "B", "BC"] | None
Grade = Literal["easy", "medium", "hard"]


class Request(TypedDict, total=False):
    rules: int | str | Mapping[str, Any] | None
    encoding: str | None
    timeout_ms: int | None
    id: str | int | None


class GameRequest(Request, total=False):
    hands: Required[Mapping[str, Cards | None] | Sequence[Cards | None]]
    turn: str | None
    last: Mapping[str, Any] | None
    plays: Plays | None
    card_ids: Mapping[str, Sequence[int]] | None


class SolveRequest(GameRequest, total=False):
    detail: Literal["winner", "summary", "moves"] | None
    tree_depth: int | None
    distance: bool | None


class AdviceRequest(GameRequest, total=False):
    unseen: Cards | None
    played: Cards | None
    history: Plays | None
    layouts: int | None
    seed: int | None
    objective: Literal["win", "points"] | None


class BidRequest(Request, total=False):
    hand: Required[Cards]
    highest: int | None
    seed: int | None


class PuzzleRequest(Request, total=False):
    sizes: Sequence[int] | str | None
    seed: int | None
    grade: Grade | None
    solution_kind: str | None
    min_distance: int | None
    max_distance: int | None
    one_way: bool | None
    with_bomb: bool | None
    mid_trick: bool | None
    allow_obvious: bool | None


# It is itself a request, as in solve(**reply["position"]).
Position = dict[str, Any]


class Timing(TypedDict):
    queue_us: int
    solve_us: int
    total_us: int


class Reply(TypedDict):
    id: NotRequired[str | int]
    complete: bool
    timing: Timing
    cached: bool


class Play(TypedDict):
    play: str
    encoded: NotRequired[Encoded]


class Step(Play):
    by: Seat


class Suggestion(Play):
    basis: Literal["win", "resistance", "estimate"]
    chance: float


class LegalMove(Play):
    kind: str
    next: Position | None


class LegalPlays(Reply):
    game_over: bool
    position: Position
    moves: list[LegalMove]


class Move(LegalMove):
    winner: Winner
    distance: NotRequired[int | None]


class Tree(TypedDict):
    legal_plays: int
    searched: int
    line: list[Step]
    root: NotRequired[dict[str, Any]]
    truncated: NotRequired[bool]


class Block(TypedDict):
    cards: str
    bp: int


class Matching(TypedDict):
    takes: list[list[str | None]]
    missed: str


class Solution(Reply):
    winner: Winner
    game_over: bool
    best: str | None
    best_encoded: NotRequired[Encoded | None]
    distance: NotRequired[int | None]
    method: Literal["linear", "search"]
    suggestion: Suggestion | None
    position: Position
    tree: NotRequired[Tree]
    moves: NotRequired[list[Move]]
    blocks: NotRequired[dict[Seat, list[Block]]]
    matchings: NotRequired[dict[Seat, Matching]]


class AdvisedMove(Play):
    kind: str
    table_chance: float | None
    points: float | None
    chance: float
    wins: int
    losses: int
    estimated: int


class Advice(Reply):
    best: str | None
    best_encoded: NotRequired[Encoded | None]
    layouts: int
    exhaustive: bool
    seed: int
    moves: list[AdvisedMove]
    position: Position


class Prospect(TypedDict):
    table_chance: float
    points: float


class Bid(Reply):
    bid: int
    landlord: Prospect
    peasant: Prospect
    position: Position


class ReviewedPlay(TypedDict):
    by: Seat
    play: str
    winner: Winner
    threw_win: bool | None
    winning: NotRequired[list[str]]
    winning_encoded: NotRequired[list[Encoded]]


class Review(Reply):
    winner: Winner
    position: Position
    plays: list[ReviewedPlay]


class Puzzle(Reply):
    seed: int
    position: Position | None
    solution: NotRequired[str]
    choices: NotRequired[int]
    distance: NotRequired[int]
    difficulty: NotRequired[int]
    grade: NotRequired[Grade]
    line: NotRequired[list[Step]]
