import pytest


def test_clip_order_note_and_trim_persist_after_restart(window_driver, sample_library):
    first_hit, second_hit, *_ = window_driver.run_search("Grace Hopper")
    window_driver.press_keys("Shift+Right")
    window_driver.press_keys("B")
    window_driver.submit_dialog_text("Promo")

    window_driver.run_search("set:promo")
    window_driver.press_keys("Alt+Right")
    window_driver.press_keys("F2")
    window_driver.submit_dialog_text("Best take")
    in_time = first_hit.shot.start + 1
    for time, key in ((in_time, "I"), (in_time + 1, "O")):
        window_driver.workspace.playback_controller.seek(time)
        window_driver.press_keys(key)
    window_driver.press_keys("T")

    window_driver.restart_window(sample_library)
    hits = window_driver.run_search("set:promo")
    assert [(hit.shot, hit.note) for hit in hits] == [(second_hit.shot, ""), (first_hit.shot, "Best take")]
    assert hits[1].span == pytest.approx((in_time, in_time + 1.04))  # The span includes the frame at the out point.
