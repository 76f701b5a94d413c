from threading import Event

START_TIMEOUT_SECONDS = 30


def test_submit_query_interrupts_running_search(window_driver):
    search_controller = window_driver.workspace.search_controller
    search_started = Event()

    def search_indefinitely(library, _options):
        search_started.set()
        while True:
            library.videos.list_anchor_shots()

    search_controller.submit_search("Infinite loop", search_indefinitely)
    assert search_started.wait(START_TIMEOUT_SECONDS)
    search_controller.submit_query("Grace Hopper")
    window_driver.wait_until_idle()
    assert search_controller.results.hits[0].person_names == "Grace Hopper"
