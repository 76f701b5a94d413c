"""The records that the engine's layers exchange and that the public API returns. They perform no I/O.

Times and durations are in seconds, and a time counts from its video's first frame. An integer id refers to a row of
the index, and changes when the video is indexed again. A fingerprint refers to a video's content, and does not.
"""
