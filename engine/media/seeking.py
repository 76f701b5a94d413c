"""Positioning a demuxer at a keyframe shortly before a given time."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import chain, dropwhile, islice
from typing import Any

import av
from av.container import InputContainer
from av.packet import Packet
from av.stream import Stream

from engine.media.clock import StreamClock

MAX_GOP_FRAME_COUNT = 600

type PacketIterator = Iterator[Packet[Any]]


def seek_to_keyframe(
    container: InputContainer, stream: Stream, origin: float, time: float
) -> tuple[PacketIterator, float]:
    """Return the packets from a keyframe near `time`, and their timestamp origin.

    Seeking is inexact in many containers, so the caller must retry with an earlier `time` if it overshoots.
    """
    container.seek(int((origin + max(0.0, time)) / (stream.time_base or 1)), stream=stream)
    return dropwhile(lambda packet: not packet.is_keyframe, container.demux(stream)), origin


def scan_to_keyframe(
    container: InputContainer, stream: Stream, origins: Sequence[float], time: float
) -> tuple[PacketIterator, float]:
    """Return the packets from the last keyframe at or before `time`, and their timestamp origin from `origins`.

    This is for unseekable files. It reads, without decoding, the packets of a newly opened `container`.
    """
    origin = origins[0]
    clock = StreamClock(container, origin)
    packets = container.demux(stream)
    packet_time = 0.0
    packets_since_keyframe: list[Packet[Any]] = []
    for packet in packets:
        timestamp = None if packet.dts is None else float(packet.dts * (packet.time_base or 0))
        packet_time = clock.normalize_timestamp(timestamp, packet_time)
        if packet.is_keyframe and packet_time <= time:
            packets_since_keyframe = []
            origin = min(origins, key=lambda candidate: abs(candidate - clock.origin))
        packets_since_keyframe.append(packet)
        if packet_time > time:
            break
    return chain(packets_since_keyframe, packets), origin


def has_valid_seek_index(container: InputContainer, stream: Stream, keyframe: Packet[Any]) -> bool:
    """Return whether seeking to the timestamp of `keyframe` finds that packet, with the same timestamp.

    The MXF demuxer derives timestamps from an index table, which may be wrong.
    """
    with suppress(av.FFmpegError):
        container.seek(keyframe.pts or 0, stream=stream)
        packets = islice(container.demux(stream), MAX_GOP_FRAME_COUNT)
        return any((packet.pts, packet.size) == (keyframe.pts, keyframe.size) for packet in packets)
    return False
