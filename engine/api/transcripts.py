"""Reading, attaching and correcting transcripts."""

from pathlib import Path

from engine.api.service import Service
from engine.domain.edit import Action
from engine.domain.video import TranscriptLine, Video


class TranscriptService(Service):
    """`Library.transcripts`. The commands are imported on first use, since they load the indexing pipeline."""

    def list_lines(self, video_id: int) -> list[TranscriptLine]:
        """Return the lines of a video's transcript in order."""
        return self._storage.transcripts.get_by_video(video_id)

    def attach(self, video: Video, path: Path) -> Action:
        """Copy the transcript file at `path` into the library as the transcript of `video`."""
        from engine.commands.transcripts import attach_transcript

        return attach_transcript(self._storage, video, path)

    def detach(self, video: Video) -> Action:
        """Stop using the transcript that was attached to `video`."""
        from engine.commands.transcripts import detach_transcript

        return detach_transcript(self._storage, video)

    def correct_line(self, line: TranscriptLine, text: str) -> Action:
        """Replace the text of `line`."""
        from engine.commands.transcripts import correct_line

        return correct_line(self._storage, line, text)
