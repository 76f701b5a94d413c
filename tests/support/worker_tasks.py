"""Tasks for the executor tests. They are in their own module because worker processes must import them."""

import os
import sys
import time


def return_process_id(report_progress):
    report_progress(0.5, "half")
    return os.getpid()


def return_import_path(report_progress):
    return sys.path


def exit_process(report_progress):
    os._exit(1)


def block_worker(report_progress):
    time.sleep(600)


def raise_value_error(report_progress):
    raise ValueError("invalid value")
