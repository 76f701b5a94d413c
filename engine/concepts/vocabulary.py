"""The built-in concepts, which are defined in resources/concepts.txt."""

from functools import cache
from hashlib import blake2b
from importlib.resources import files

from engine.domain.concept import Category, Concept

# Three of the paper's most frequent concepts, which other stages detect more reliably than the image model.
SPEECH_CONCEPT = Concept("speech", Category.OTHER)
TEXT_OVERLAY_CONCEPT = Concept("text overlay", Category.GRAPHICS)
FACE_CONCEPT = Concept("face", Category.PEOPLE)

COMMONNESS_BY_PREFIX = {"+": 1, "-": -1}


@cache
def get_vocabulary_version() -> str:
    """Return a short hash of the vocabulary file."""
    return blake2b(_read_vocabulary_file().encode(), digest_size=4).hexdigest()


@cache
def load_vocabulary() -> tuple[Concept, ...]:
    """Return the concepts that the image model detects, in file order. The file's header describes its syntax."""
    concepts = []
    category = Category.OTHER
    top_level_name = ""
    for line in _read_vocabulary_file().splitlines():
        if line.startswith("["):
            category = Category(line.strip("[]"))
        elif line and not line.startswith("#"):
            name, _, prompt = line.lstrip(" +-").partition(": ")
            is_child = line.startswith(" ")
            if not is_child:
                top_level_name = name
            concepts.append(
                Concept(
                    name=name,
                    category=category,
                    prompt=prompt or name,
                    commonness=COMMONNESS_BY_PREFIX.get(line.lstrip()[0], 0),
                    parent_name=top_level_name if is_child else "",
                )
            )
    return tuple(concepts)


def _read_vocabulary_file() -> str:
    return (files("resources") / "concepts.txt").read_text(encoding="utf-8")
