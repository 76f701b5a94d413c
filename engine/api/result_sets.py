"""Result sets and saved searches."""

from engine.annotations.result_sets import list_result_sets
from engine.annotations.topics import get_saved_searches
from engine.api.service import Service, expose_command, expose_query
from engine.commands.result_sets import (
    add_clips,
    annotate_clips,
    create_clips,
    delete_result_set,
    move_clips,
    remove_clips,
    rename_result_set,
    trim_clip,
)
from engine.commands.topics import save_search


class ResultSetService(Service):
    """`Library.result_sets`."""

    list_all = expose_query(list_result_sets)
    get_saved_searches = expose_query(get_saved_searches)
    create_clips = expose_query(create_clips)

    add_clips = expose_command(add_clips)
    trim_clip = expose_command(trim_clip)
    annotate_clips = expose_command(annotate_clips)
    move_clips = expose_command(move_clips)
    remove_clips = expose_command(remove_clips)
    rename = expose_command(rename_result_set)
    delete = expose_command(delete_result_set)
    save_search = expose_command(save_search)
