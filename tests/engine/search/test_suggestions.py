from engine.commands.people import rename_person
from engine.search.suggestions import suggest_queries
from tests.support.library_builder import ShotSpec


def test_suggest_queries_resolves_former_name_to_person(library_builder, storage):
    library_builder.add_video("a", [ShotSpec("Tom", caption="Tom Hoover"), ShotSpec("Tom")])
    rename_person(storage, library_builder.get_person("Tom Hoover"), "Thomas Vacuum")
    assert suggest_queries(storage, "tom hoover", ["Thomas Vacuum"])[0].title == "Person: Thomas Vacuum"
