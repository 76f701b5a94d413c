"""Time the real window: launch, event loop stalls, searches and a large face graph. Requires a display.

Usage: uv run python -m tests.bench.window WORK_DIRECTORY FOOTAGE [--library LIBRARY]
"""

import argparse
import os
import resource
import shutil
import sys
import time
from contextlib import contextmanager
from itertools import pairwise
from pathlib import Path

from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from engine.concepts.vocabulary import load_vocabulary
from engine.storage.storage import Storage
from engine.vision.jpeg import encode_jpeg
from gui.application import create_application
from gui.main_window import MainWindow
from gui.search.warmup import WARMUP_DEBOUNCE_MS
from gui.task_runner import TaskQueue
from tests.bench.harness import capture_output, compute_percentiles_ms, measure_duration, print_result
from tests.bench.large_library import load_spoken_words
from tests.support.library_builder import LibraryBuilder, ShotSpec, create_empty_shots
from tests.support.synthetic_media import generate_scene_image

PERSON_NAME = "Ann Archer"
GRAPH_FACE_COUNT = 2500
FACES_PER_STORY = 4
VIDEO_COUNT = 200
SHOTS_PER_VIDEO = 500
QUERY_COUNT = 20
LAUNCH_COUNT = 3
HEARTBEAT_INTERVAL_MS = 5
FRAME_INTERVAL_MS = 16
SCROLL_STEP_COUNT = 600

# Starts like the `sightings` command, and exits as soon as the window is painted with the library's videos.
LAUNCH_SCRIPT = """
import os, main
from PySide6.QtWidgets import QApplication
def exit_when_ready():
    (window,) = [widget for widget in QApplication.topLevelWidgets() if hasattr(widget, "workspace")]
    while not (window.windowHandle().isExposed() and window.workspace.videos_pane.video_tree.topLevelItemCount()):
        QApplication.processEvents()
    window.repaint()
    os._exit(0)
QApplication.exec = staticmethod(exit_when_ready)
main.main()
"""


def generate_library(library_directory):
    """Create a library in which a search for PERSON_NAME has a graph of GRAPH_FACE_COUNT faces."""
    with Storage(library_directory, create=True) as storage:
        builder = LibraryBuilder(storage, encode_jpeg(generate_scene_image(0, (320, 180))))
        for video_index in range(VIDEO_COUNT):
            shot_specs = []
            for story_index in range(video_index, GRAPH_FACE_COUNT // FACES_PER_STORY, VIDEO_COUNT):
                shot_specs += [
                    ShotSpec(f"Aide {story_index % 40}"),
                    ShotSpec("Ann", f"Today {PERSON_NAME} spoke."),
                    ShotSpec("Ann"),
                    ShotSpec(f"Passer-by {story_index}"),
                    *create_empty_shots(20),
                ]
            shot_specs += create_empty_shots(SHOTS_PER_VIDEO - len(shot_specs))
            builder.add_video(f"bulletin {video_index:03}", shot_specs)


def measure_launch(library_directory):
    return measure_duration(capture_output, sys.executable, "-c", LAUNCH_SCRIPT, "open", library_directory)


def wait_until(predicate, on_tick=lambda: None, interval_ms=2):
    """Run the event loop, and call `on_tick` at each interval, until `predicate` is true."""
    event_loop = QEventLoop()
    timer = QTimer(interval=interval_ms)
    timer.timeout.connect(lambda: event_loop.quit() if predicate() else on_tick())
    timer.start()
    event_loop.exec()
    timer.stop()


def wait_until_idle(workspace):
    wait_until(lambda: not workspace.library_model.is_busy)


@contextmanager
def measure_stalls(name):
    """Yield a dictionary for extra results, and print it with the longest gap between heartbeats of the GUI thread."""
    results = {}
    heartbeat_times = [time.perf_counter()]
    timer = QTimer(interval=HEARTBEAT_INTERVAL_MS, timerType=Qt.TimerType.PreciseTimer)
    timer.timeout.connect(lambda: heartbeat_times.append(time.perf_counter()))
    timer.start()
    yield results
    timer.stop()
    heartbeat_times.append(time.perf_counter())
    results["seconds"] = round(heartbeat_times[-1] - heartbeat_times[0], 2)
    results["max_stall_ms"] = round(1000 * max(end - start for start, end in pairwise(heartbeat_times)))
    results["peak_megabytes"] = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024
    print_result(name, results)


def type_query(workspace, query):
    workspace.search_bar.query_editor.select_all()
    QTest.keyClicks(workspace.search_bar.text_input, query)


def submit_query(workspace, query):
    type_query(workspace, query)
    QTest.keyClick(workspace.search_bar.text_input, Qt.Key.Key_Return)
    wait_until(lambda: not workspace.search_bar.text_input.text())


def set_graph_threshold(graph_pane, percentage):
    graph_pane.threshold_slider.setValue(percentage)
    wait_until(lambda: round(100 * graph_pane.view_model.graph.threshold) == percentage)
    graph_pane.canvas.repaint()


def scroll_to_end(scroll_bar):
    wait_until(scroll_bar.maximum)
    wait_until(
        lambda: scroll_bar.value() == scroll_bar.maximum(),
        lambda: scroll_bar.setValue(scroll_bar.value() + scroll_bar.maximum() // SCROLL_STEP_COUNT),
        FRAME_INTERVAL_MS,
    )


def measure_interactions(window, footage_directory):
    """Measure the graph, searching, scrolling and indexing on the output of `generate_library`."""
    workspace = window.workspace
    graph_pane = workspace.graph_pane
    wait_until_idle(workspace)
    with measure_stalls("search and graph") as results:
        submit_query(workspace, PERSON_NAME)
        wait_until(lambda: graph_pane.view_model)
        graph_pane.canvas.repaint()
        results["face_count"] = len(graph_pane.view_model.graph.faces)

    wait_until_idle(workspace)
    with measure_stalls("threshold slider") as results:
        durations = [measure_duration(set_graph_threshold, graph_pane, percentage) for percentage in range(10, 91, 5)]
        results["max_latency_ms"] = round(1000 * max(durations))

    with measure_stalls("searches"):
        for query in ("said:spoke", f"{PERSON_NAME} video:bulletin", "said:to*", PERSON_NAME):
            submit_query(workspace, query)
            wait_until_idle(workspace)

    with measure_stalls("scrolling") as results:
        workspace.videos_pane.video_tree.topLevelItem(0).setSelected(True)
        wait_until_idle(workspace)
        scroll_to_end(workspace.shots_pane.grid.verticalScrollBar())
        results["keyframe_count"] = len(workspace.shots_pane.grid.items)

    with measure_stalls("indexing"):
        workspace.show_tab(0)
        window.add_footage([footage_directory])
        wait_until(lambda: not workspace.library_model.indexing_controller.is_running, interval_ms=50)
        wait_until_idle(workspace)


def measure_key_latency(workspace, widget, key):
    """Return the seconds from pressing `key` in `widget` until the results change."""
    wait_until_idle(workspace)
    change_times = []
    workspace.search_controller.results_changed.connect(
        lambda: change_times.append(time.perf_counter()), Qt.ConnectionType.SingleShotConnection
    )
    start_time = time.perf_counter()
    QTest.keyClick(QApplication.activePopupWidget() or widget, key)  # An open suggestion popup takes the keys.
    wait_until(lambda: change_times)
    return change_times[0] - start_time


def measure_search_and_mark(workspace, queries):
    search_durations = []
    mark_durations = []
    grid = workspace.results_pane.grid
    for query in queries:
        type_query(workspace, query)
        search_durations.append(measure_key_latency(workspace, workspace.search_bar.text_input, Qt.Key.Key_Return))
        if grid.items:
            grid.activateWindow()  # Shortcuts need an active window, and Xvfb has no window manager.
            grid.setFocus()
            wait_until(grid.hasFocus)
            mark_durations.append(measure_key_latency(workspace, grid, Qt.Key.Key_C))
    return {"search": compute_percentiles_ms(search_durations), "mark": compute_percentiles_ms(mark_durations)}


def wait_for_warmup(workspace):
    """Pause as a user would between tasks, for long enough that the search warm-up runs."""
    deadline = time.monotonic() + 1.1 * WARMUP_DEBOUNCE_MS / 1000
    wait_until(lambda: time.monotonic() > deadline and not workspace.library_model.is_busy)


def measure_searches(workspace):
    """Measure searching and marking on the output of `tests.bench.large_library`."""
    model = workspace.library_model
    with measure_stalls("warm-up"):
        wait_until(
            lambda: model.person_names and not (model.is_busy or model.task_runner.has_pending_tasks(TaskQueue.WARMUP))
        )

    names = model.person_names
    concepts = load_vocabulary()
    queries_by_type = {
        "person": [f'person:"{name}"' for name in names[QUERY_COUNT :: len(names) // QUERY_COUNT]],
        "frequent person": [f'person:"{name}"' for name in names[:QUERY_COUNT]],
        "word": [f"said:{word}" for word in load_spoken_words()[:2000:100]],
        "description": [f"a shot of {concept.name.lower()}" for concept in concepts[:: len(concepts) // QUERY_COUNT]],
    }
    for query_type, queries in queries_by_type.items():
        wait_for_warmup(workspace)
        with measure_stalls(f"window, {query_type}") as results:
            results |= measure_search_and_mark(workspace, queries[:QUERY_COUNT])


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("work_directory", type=Path, help="holds the generated library, which later runs reuse")
    parser.add_argument("footage", type=Path, help="footage to index while stalls are measured")
    parser.add_argument("--library", type=Path, help="measure only searching and marking, on a copy of this library")
    arguments = parser.parse_args()

    os.environ.setdefault("SIGHTINGS_HOME", str(arguments.work_directory / "home"))
    source_directory = arguments.library or arguments.work_directory / "generated"
    if not (arguments.library or source_directory.exists()):
        generate_library(source_directory)
    library_directory = arguments.work_directory / "library"
    shutil.rmtree(library_directory, ignore_errors=True)
    shutil.copytree(source_directory, library_directory)
    print_result("launch", {"seconds": round(max(measure_launch(library_directory) for _ in range(LAUNCH_COUNT)), 2)})

    create_application()
    window = MainWindow()
    window.show()
    window.open_library(library_directory)
    if arguments.library:
        measure_searches(window.workspace)
    else:
        measure_interactions(window, arguments.footage)
    window.close()
    QApplication.processEvents()
    shutil.rmtree(library_directory)


if __name__ == "__main__":
    main()
