"""The syntax tree of a search query, and its conversion to text."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum


class Field(StrEnum):
    """The prefix of a term, such as `said` in `said:floods`."""

    PERSON = "person"
    SAID = "said"
    TEXT = "text"
    VIDEO = "video"
    DATE = "date"
    CATALOGUE = "catalogue"
    SET = "set"
    CONCEPT = "concept"
    LIKE = "like"
    TOPIC = "topic"


FIELD_TITLES = {
    Field.PERSON: "Person",
    Field.SAID: "Said",
    Field.TEXT: "On screen",
    Field.VIDEO: "Video",
    Field.DATE: "Date",
    Field.CATALOGUE: "Catalogue",
    Field.SET: "Result set",
    Field.CONCEPT: "Concept",
    Field.LIKE: "Like",
    Field.TOPIC: "Topic",
}


@dataclass(frozen=True)
class Term:
    """A single condition. `str` formats it in query syntax."""

    field: Field | None  # None for words without a prefix.
    value: str

    def __str__(self) -> str:
        if self.field and re.fullmatch(r"\w[\w.*@%-]*", self.value) and self.value not in ("AND", "OR"):
            return f"{self.field}:{self.value}"
        quoted_value = '"' + self.value.replace('"', '""') + '"'
        return f"{self.field}:{quoted_value}" if self.field else quoted_value


@dataclass(frozen=True)
class And:
    """Matches the shots that match all of `operands`."""

    operands: tuple[Query, ...]


@dataclass(frozen=True)
class Or:
    """Matches the shots that match any of `operands`."""

    operands: tuple[Query, ...]


@dataclass(frozen=True)
class Not:
    """Matches the shots that do not match `operand`."""

    operand: Query


type Query = Term | And | Or | Not


@dataclass(frozen=True)
class QuerySuggestion:
    """A query that is offered to the user."""

    title: str  # The text to display.
    query: str  # The text to search for, in query syntax.


def get_conjuncts(query: Query) -> tuple[Query, ...]:
    """Return the operands of an `And`, or else `query` alone."""
    return query.operands if isinstance(query, And) else (query,)


def build_conjunction(operands: Sequence[Query]) -> Query:
    """Return the `And` of `operands`, or the operand itself if there is only one."""
    return operands[0] if len(operands) == 1 else And(tuple(operands))


def format_query(query: Query) -> str:
    """Return text that parses to `query`."""
    return " ".join(map(format_operand, get_conjuncts(query)))


def format_operand(query: Query) -> str:
    """Return text that parses to `query`, with the parentheses that it needs inside a larger query."""
    match query:
        case Term():
            return str(query)
        case Not(operand):
            return f"-({format_operand(operand)})" if isinstance(operand, Not) else f"-{format_operand(operand)}"
    separator = " OR " if isinstance(query, Or) else " "
    return f"({separator.join(map(format_operand, query.operands))})"


def format_term_title(term: Term) -> str:
    """Return a label for `term`, such as "Said: floods"."""
    return f"{FIELD_TITLES[term.field]}: {term.value}" if term.field else f"“{term.value}”"


def format_query_title(query: Query) -> str:
    """Return the title of an export of the results of `query`."""
    return query.value if isinstance(query, Term) else format_query(query)
