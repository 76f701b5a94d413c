"""Opening a media file without letting it reference other files or URLs."""

from pathlib import Path

import av
from av.container import InputContainer

from engine.common.errors import SightingsError, describe_os_error

# Playlist demuxers (HLS, DASH, concat) are excluded, because they open other files and URLs.
ALLOWED_DEMUXERS = (
    "asf,avi,dv,flv,gxf,h264,hevc,lxf,m4v,matroska,mov,mpeg,mpegts,mpegvideo,mxf,nut,ogg,rm,wtv,yuv4mpegpipe,"
    "aac,flac,mp3,wav"
)
MAX_FRAME_PIXELS = 8192 * 4352  # 8K.


class UnreadableVideoError(SightingsError):
    """A file cannot be decoded. The message gives only the cause, and the caller adds the file name."""


def open_container(path: Path) -> InputContainer:
    """Open `path` for demuxing, or raise `UnreadableVideoError`."""
    try:
        if path.stat().st_size == 0:
            raise UnreadableVideoError("the file is empty")
        return av.open(
            f"file:{path}",
            options={"max_pixels": str(MAX_FRAME_PIXELS)},
            container_options={"format_whitelist": ALLOWED_DEMUXERS, "protocol_whitelist": "file"},
        )
    except OSError as error:
        raise UnreadableVideoError(describe_os_error(error)) from error
    except av.FFmpegError as error:
        raise UnreadableVideoError("it is not a video, or its header is damaged or missing") from error


def format_read_error(error: OSError) -> str:
    """Return the `UnreadableVideoError` message for an I/O error in an open file."""
    return f"reading stopped partway ({describe_os_error(error)}). Check that its drive is connected, and try again"
