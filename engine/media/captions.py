"""Extraction of embedded captions while a video is decoded."""

from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

import av
from av.container import InputContainer
from av.packet import Packet
from av.stream import Disposition, Stream
from av.subtitles.stream import SubtitleStream
from av.subtitles.subtitle import AssSubtitle
from av.video.frame import VideoFrame

UNSUPPORTED_CAPTION_CODECS = {
    "dvbsub": "DVB subtitles",
    "dvb_subtitle": "DVB subtitles",
    "dvb_teletext": "teletext",
    "dvdsub": "DVD subtitles",
    "dvd_subtitle": "DVD subtitles",
    "pgssub": "Blu-ray subtitles",
    "hdmv_pgs_subtitle": "Blu-ray subtitles",
    "smpte_436m_anc": "ancillary data",
}

# ATSC A/53 caption data is a sequence of triplets: a header byte, whose low bits are flags, and a byte pair.
_FLAGS_MASK = 0b111
_VALID_FIRST_FIELD_FLAGS = 0b100
_PADDING_PAIR = b"\x80\x80"


@dataclass
class EmbeddedCaptions:
    """The raw caption data that a `VideoDecoder` has read so far."""

    # CEA-608 byte pairs, each with the time of its frame.
    line21_pairs: list[tuple[float, bytes]] = field(default_factory=list)
    # The (start, end, dialogue) events of each text subtitle stream, by stream index.
    text_tracks: dict[int, list[tuple[float, float, str]]] = field(default_factory=dict)
    unsupported_formats: list[str] = field(default_factory=list)

    def select_text_streams(self, container: InputContainer) -> list[Stream]:
        """Return the text subtitle streams, with the default first. Record the others in `unsupported_formats`."""
        text_streams = []
        for stream in [*container.streams.subtitles, *container.streams.data]:
            codec_name = stream.codec_context.name if stream.codec_context else getattr(stream, "name", "")
            if codec_name in UNSUPPORTED_CAPTION_CODECS:
                self.unsupported_formats.append(UNSUPPORTED_CAPTION_CODECS[codec_name])
            elif stream.type == "subtitle" and stream.codec_context is None:
                self.unsupported_formats.append("teletext or another subtitle track")
            elif stream.type == "subtitle":
                text_streams.append(stream)
        text_streams.sort(
            key=lambda stream: (Disposition.forced in stream.disposition, Disposition.default not in stream.disposition)
        )
        self.text_tracks = {stream.index: [] for stream in text_streams}
        return text_streams

    def add_packet(self, stream: SubtitleStream, packet: Packet[Any], origin: float) -> None:
        """Decode a subtitle `packet` into `text_tracks`, with times relative to `origin`."""
        if packet.pts is None or not packet.time_base:
            return
        start = float(packet.pts * packet.time_base) - origin
        end = start + float((packet.duration or 0) * packet.time_base)
        with suppress(av.FFmpegError):
            self.text_tracks[stream.index] += [
                (start, end, subtitle.dialogue.decode(errors="replace"))
                for subtitle in stream.codec_context.decode(packet)
                if isinstance(subtitle, AssSubtitle)
            ]

    def add_frame(self, frame: VideoFrame, time: float) -> None:
        """Append the CEA-608 data of `frame` to `line21_pairs`."""
        if side_data := frame.side_data.get("A53_CC"):
            data = bytes(side_data)
            for offset in range(0, len(data) - 2, 3):
                pair = data[offset + 1 : offset + 3]
                if data[offset] & _FLAGS_MASK == _VALID_FIRST_FIELD_FLAGS and pair != _PADDING_PAIR:
                    self.line21_pairs.append((time, pair))
