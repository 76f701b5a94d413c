"""A recursive descent parser for the query language.

    person:"Bill Clinton" (said:budget OR text:breaking) -video:cnn*

Adjacent terms form a conjunction. Any input either parses or raises a SightingsError that describes the problem.
"""

import re

from engine.common.errors import SightingsError
from engine.domain.query import Field, Not, Or, Query, Term, build_conjunction

MAX_QUERY_LENGTH = 2000
MAX_NESTING_DEPTH = 20

_TOKEN_PATTERN = re.compile(
    r"""(?P<operator>[()]|-(?=[^\s-]))
      | (?:(?P<field>[^\W\d]+):\s*)? (?: ["“„«](?P<quoted>(?:""|[^"“”»])*)
                                       (?:["“”»](?P<wildcard>\*)?|$) | (?P<word>[^\s()]+) )""",
    re.VERBOSE,
)

type _Token = Term | str  # A string is an operator or a parenthesis.


def parse_query(text: str) -> Query:
    """Return the syntax tree of `text`. Raise SightingsError if it is not a valid query."""
    if len(text) > MAX_QUERY_LENGTH:
        raise SightingsError(f"A query can be at most {MAX_QUERY_LENGTH:,} characters long.")
    token_stack = _tokenize_query(text)[::-1]
    if not token_stack:
        raise SightingsError("Type a name, or something to search for.")
    query = _parse_disjunction(token_stack, depth=0)
    if token_stack:
        raise SightingsError("The query has a “)” with no “(” before it.")
    return query


def _tokenize_query(text: str) -> list[_Token]:
    tokens: list[_Token] = []
    open_term: Term | None = None  # The last token, if it is an unquoted term that another word may extend.
    for match in _TOKEN_PATTERN.finditer(text):
        field = _parse_field(match["field"])
        word = match["word"]
        is_bare_word = bool(word) and field is None
        if match["operator"] or (is_bare_word and word in ("OR", "AND")):
            tokens.append(match["operator"] or word)
            open_term = None
        elif is_bare_word and word.endswith(":") and word[:-1].lower() in Field:
            raise SightingsError(f"There is nothing after “{word}”.")
        elif is_bare_word and open_term and _can_extend_term(open_term, word):
            tokens[-1] = open_term = Term(open_term.field, f"{open_term.value} {word}")
        elif word:
            open_term = Term(field, word)
            tokens.append(open_term)
        else:
            tokens.append(Term(field, match["quoted"].replace('""', '"') + (match["wildcard"] or "")))
            open_term = None
    return tokens


def _can_extend_term(term: Term, word: str) -> bool:
    return term.field is None or (term.field is Field.PERSON and word[0].isupper())


def _parse_field(name: str | None) -> Field | None:
    if not name:
        return None
    if name.lower() not in Field:
        valid_fields = ", ".join(f"{field}:" for field in Field)
        raise SightingsError(f"“{name}:” is not something to search by. Use {valid_fields}")
    return Field(name.lower())


def _parse_disjunction(token_stack: list[_Token], depth: int) -> Query:
    operands = [_parse_conjunction(token_stack, depth)]
    while token_stack and token_stack[-1] == "OR":
        token_stack.pop()
        operands.append(_parse_conjunction(token_stack, depth))
    return operands[0] if len(operands) == 1 else Or(tuple(operands))


def _parse_conjunction(token_stack: list[_Token], depth: int) -> Query:
    operands = [_parse_operand(token_stack, depth)]
    while token_stack and token_stack[-1] not in ("OR", ")"):
        if token_stack[-1] == "AND":
            token_stack.pop()
        operands.append(_parse_operand(token_stack, depth))
    return build_conjunction(operands)


def _parse_operand(token_stack: list[_Token], depth: int) -> Query:
    if depth > MAX_NESTING_DEPTH:
        raise SightingsError(f"A query's brackets can be at most {MAX_NESTING_DEPTH} deep.")
    if not token_stack:
        raise SightingsError("The query needs something to search for before the end.")
    token = token_stack.pop()
    if isinstance(token, Term):
        return token
    if token == "-":
        return Not(_parse_operand(token_stack, depth + 1))
    if token != "(":
        raise SightingsError(f"The query needs something to search for before “{token}”.")
    query = _parse_disjunction(token_stack, depth + 1)
    if not token_stack:
        raise SightingsError("The query has a “(” that is never closed.")
    token_stack.pop()
    return query
