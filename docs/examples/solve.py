from ctypes import (
    CDLL,
    Structure,
    byref,
    c_bool,
    c_char,
    c_char_p,
    c_int,
    c_int64,
    c_size_t,
    c_uint8,
    c_uint32,
    c_uint64,
    c_void_p,
)


class Value(Structure):
    _fields_ = (("name", c_char_p), ("type", c_int), ("number", c_int64), ("text", c_char * 256))


class Fault(Structure):
    _fields_ = (
        ("part", c_int),
        ("message", c_char * 380),
        ("reason", c_char_p),
        ("count", c_size_t),
        ("values", Value * 5),
    )


class Rules(Structure):
    _fields_ = (("kinds", c_uint32), ("switches", c_bool * 4))


class Play(Structure):
    _fields_ = (("cards", c_uint64), ("kind", c_uint8), ("rank", c_uint8), ("length", c_uint8))


class Position(Structure):
    _fields_ = (("hands", c_uint64 * 3), ("last", Play), ("seats", c_uint8), ("turn", c_uint8), ("by", c_uint8))


class Verdict(Structure):
    _fields_ = (("winner", c_int), ("method", c_int), ("play", Play), ("nodes", c_uint64))


shed = CDLL("libshedsolve.so.2")
shed.shed_solver_new.restype = c_void_p


def call(function: str, *arguments: object) -> None:
    fault = Fault()
    if shed[function](*arguments, byref(fault)):
        raise ValueError(fault.message.decode())


def winner(solver: c_void_p, *hands: str) -> str:
    rules, deal, verdict = Rules(), Position(seats=len(hands)), Verdict()
    call("shed_rules_named", b"standard", byref(rules))
    for seat, hand in enumerate(hands):
        cards = c_uint64()
        call("shed_cards_parse", hand.encode(), byref(cards))
        deal.hands[seat] = cards
    call("shed_solve", solver, byref(rules), byref(deal), None, byref(verdict))
    return {1: "A", 2: "BC"[: len(hands) - 1]}[verdict.winner]


solver = c_void_p(shed.shed_solver_new(None))
if not solver:
    raise MemoryError
print(winner(solver, "34567KK", "AA2"), winner(solver, "34567KK", "2rR"), winner(solver, "34", "5", "6"))
shed.shed_solver_free(solver)
