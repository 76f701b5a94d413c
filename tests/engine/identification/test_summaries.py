from datetime import date

from engine.commands.people import add_alias
from engine.identification.summaries import get_person_summaries, list_named_people, list_unnamed_faces


def test_list_named_people_gives_roles_shots_and_dates(two_bulletins):
    listings = {listing.summary.name: listing for listing in list_named_people(two_bulletins.storage)}

    assert {name: (listing.summary.role, len(listing.summary.shot_ids)) for name, listing in listings.items()} == {
        "Jane Pauley": ("Anchor", 10),
        "Kevin Tibbles": ("Reporter", 5),
        "Boris Yeltsin": ("", 4),
        "Tom Hoover": ("City Councillor", 2),
    }
    yeltsin = listings["Boris Yeltsin"]
    assert (yeltsin.first_seen, yeltsin.last_seen) == (date(2003, 3, 1), date(2003, 3, 2))


def test_list_unnamed_faces_gives_only_recurring_identities(two_bulletins):
    assert [len(listing.summary.shot_ids) for listing in list_unnamed_faces(two_bulletins.storage)] == [2]


def test_get_person_summaries_orders_edited_people_by_key(two_bulletins):
    storage = two_bulletins.storage
    people = [two_bulletins.get_person(listing.summary.name) for listing in list_named_people(storage)]
    assert len(people) == 4
    for person in people:
        add_alias(storage, person, f"{person.name} Junior")
    assert list(get_person_summaries(storage)) == sorted(person.key for person in people)
