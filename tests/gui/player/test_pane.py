import numpy as np
import pytest
from PySide6.QtGui import QImage

from tests.support.numbered_video import NUMBERED_VIDEO_SPECS, decode_frame_number
from tests.support.shared_data import REAL_DATA_DIRECTORY, requires_shared_data

PLAYBACK_TIMEOUT_MS = 20_000


def read_displayed_frame_number(player_pane):
    image = player_pane.video_view.image.convertToFormat(QImage.Format.Format_RGB32)
    pixels = np.frombuffer(image.constBits(), np.uint8).reshape(image.height(), image.width(), 4)
    return decode_frame_number(pixels[..., :3])


def test_player_opens_selected_shot_and_steps_by_frame(window_driver):
    workspace = window_driver.workspace
    video_tree = workspace.videos_pane.video_tree
    shot_grid = workspace.shots_pane.grid
    player_pane = workspace.player_pane

    video_rect = video_tree.visualItemRect(video_tree.topLevelItem(0).child(0))
    window_driver.click_widget(video_tree.viewport(), video_rect.center())
    assert len(shot_grid.items) == 6

    window_driver.click_widget(shot_grid.viewport(), shot_grid.visualRect(shot_grid.model().index(1, 0)).center())
    assert [overlay.name for overlay in player_pane.video_view.face_overlays] == ["Grace Hopper"]
    assert player_pane.video_view.image.width() == 640
    assert player_pane.video_view.accessibleName() == "Picture"

    workspace.playback_controller.seek(4.0)
    window_driver.press_keys(",")
    assert player_pane.timecode_label.text() == "00:00:03:24"


def test_player_plays_hit_to_end_of_shot(window_driver, qtbot):
    playback = window_driver.workspace.playback_controller
    (hit,) = window_driver.run_search("said:1986")
    assert playback.time == pytest.approx(hit.quotes[0].start, abs=0.04)

    window_driver.press_keys("Return")
    qtbot.waitUntil(lambda: not playback.is_playing, timeout=PLAYBACK_TIMEOUT_MS)

    assert playback.time == pytest.approx(23.8, abs=0.1)
    assert window_driver.workspace.player_pane.video_view.message == ""


def test_shuttle_keys_reverse_stop_and_double_speed(window_driver, qtbot):
    playback = window_driver.workspace.playback_controller
    window_driver.run_search("said:1986")
    start_time = playback.time

    window_driver.press_keys("J")
    qtbot.waitUntil(lambda: playback.time < start_time - 0.2)
    window_driver.press_keys("K")
    pause_time = playback.time

    window_driver.press_keys("L")
    window_driver.press_keys("L")
    assert playback.speed == 2
    qtbot.waitUntil(lambda: playback.time > pause_time + 0.2)


@pytest.mark.parametrize("spec", NUMBERED_VIDEO_SPECS, ids=lambda spec: spec.file_name)
def test_player_is_frame_accurate_when_stepping_and_playing(driver_without_library, numbered_library, qtbot, spec):
    driver = driver_without_library
    driver.restart_window(numbered_library)
    player_pane = driver.workspace.player_pane
    playback = driver.workspace.playback_controller
    second_hit = driver.run_search(f"video:{spec.file_name}")[1]
    video_format = driver.workspace.library_model.get_video(second_hit.shot.video_id).format

    # The Right key selects the second shot, which starts at frame 37.
    for key, expected_frame_number in (("Right", 37), (".", 38), (",", 37), (",", 36)):
        driver.press_keys(key)
        expected_tick = spec.frame_to_tick(expected_frame_number)
        assert read_displayed_frame_number(player_pane) == expected_frame_number
        assert player_pane.timecode_label.text() == video_format.frame_to_timecode(spec.first_frame + expected_tick)

    displayed_frame_numbers = []
    playhead_ticks = []

    def record_position():
        displayed_frame_numbers.append(read_displayed_frame_number(player_pane))
        playhead_ticks.append(video_format.seconds_to_frame(playback.time))

    playback.position_changed.connect(record_position)
    driver.press_keys("Space")
    qtbot.waitUntil(lambda: displayed_frame_numbers[-1] > 42, timeout=PLAYBACK_TIMEOUT_MS)
    assert playhead_ticks == [spec.frame_to_tick(frame_number) for frame_number in displayed_frame_numbers]


@requires_shared_data
def test_player_preserves_orientation_of_each_archive_format(driver_without_library, cli, tmp_path, face_models, qtbot):
    library_directory = tmp_path / "formats"
    assert cli("index", library_directory, REAL_DATA_DIRECTORY / "formats", "--stages", "faces") == 0
    driver_without_library.restart_window(library_directory)
    playback = driver_without_library.workspace.playback_controller
    videos = driver_without_library.workspace.library_model.videos_by_id.values()
    assert videos
    played_images = []

    def record_image(image):
        if playback.is_playing:
            played_images.append(image)

    playback.frame_changed.connect(record_image)
    for video in videos:
        played_images.clear()
        playback.open_video(video, 0, video.duration)
        qtbot.waitUntil(lambda: bool(played_images), timeout=PLAYBACK_TIMEOUT_MS)
        is_portrait = played_images[0].width() < played_images[0].height()
        assert is_portrait == (video.format.width < video.format.height), video.path.name
