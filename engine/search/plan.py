"""The operands of one conjunction, grouped by how they are evaluated."""

from dataclasses import dataclass, field

from engine.concepts.presence import ConceptPresence
from engine.domain.query import And, Field, Not, Or, Query, Term
from engine.search.matchers.visual import VisualQuery
from engine.storage.scope import Scope


@dataclass
class QueryPlan:
    """A conjunction whose video and concept terms are already applied to `scope`."""

    scope: Scope
    concepts: list[ConceptPresence] = field(default_factory=list)
    visual_queries: list[VisualQuery] = field(default_factory=list)  # The first is fitted to the judgements.
    required_queries: list[Query] = field(default_factory=list)
    excluded_queries: list[Query] = field(default_factory=list)

    @property
    def is_single_query(self) -> bool:
        """Whether one required query determines the ranking, so that its first hits are those of the plan."""
        return len(self.required_queries) == 1 and not (self.concepts or self.visual_queries or self.excluded_queries)

    @property
    def is_word_driven(self) -> bool:
        """Whether there are word queries and no other required ones, so that a common word matches very many shots."""
        has_word_query = any(map(_is_word_query, self.required_queries + self.excluded_queries))
        return has_word_query and all(map(_is_word_query, self.required_queries))

    @property
    def spoken_phrases(self) -> list[str]:
        """The values of the required `said:` terms."""
        return [query.value for query in self.required_queries if isinstance(query, Term) and query.field is Field.SAID]


def _is_word_query(query: Query) -> bool:
    match query:
        case Term():
            return query.field in (Field.SAID, Field.TEXT, None)
        case And(operands) | Or(operands):
            return all(map(_is_word_query, operands))
        case Not(operand):
            return _is_word_query(operand)
