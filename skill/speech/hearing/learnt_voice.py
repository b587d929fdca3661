"""One speaker's prints of some phrases, and the file that keeps them."""

import io
import zipfile
import zlib
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from skill.speech.hearing.voiceprint import CEPSTRA, Gallery, Print
from skill.system.drafts import write_whole

FORMAT_VERSION = 1


class UnreadableVoiceError(ValueError):
    """The file is damaged, or from a later release."""


@dataclass(frozen=True)
class Likeness:
    text: str
    distance: float  # 0 is as close as a phrase's own takes are, and 1 as far as other phrases
    lead: float  # how many times as far the next phrase is


class LearntVoice:
    def __init__(self, takes: list[tuple[str, Print]]) -> None:
        self.takes = takes
        self._texts = np.array([text for text, _ in takes])
        self._gallery = Gallery([one for _, one in takes])
        apart = np.stack([self._gallery.distances(one) for _, one in takes])
        np.fill_diagonal(apart, np.inf)
        is_same = self._texts[:, None] == self._texts
        own, other = (np.where(mask, apart, np.inf).min(axis=1) for mask in (is_same, ~is_same))
        self._near, self._far = (float(np.median(np.minimum(one, 1e6))) for one in (own, other))

    def likeness(self, heard: Print, wanted: set[str]) -> Likeness | None:
        """To the nearest phrase, if that is a wanted one."""
        distances = self._gallery.distances(heard)
        distances[~np.isin(self._texts, list(wanted))] = np.inf
        text, best = self._texts[distances.argmin()], distances.min()
        if not np.isfinite(best):
            return None
        second = np.where(self._texts == text, np.inf, distances).min()
        span = max(self._far - self._near, self._near / 10, 1e-6)
        return Likeness(str(text), (best - self._near) / span, second / max(best, 1e-6))

    def save(self, path: Path) -> None:
        content = io.BytesIO()
        np.savez_compressed(
            content,
            version=FORMAT_VERSION,
            texts=self._texts,
            lengths=[len(one) for _, one in self.takes],
            frames=np.concatenate([one for _, one in self.takes]).astype(np.float16),
        )
        write_whole(path, content.getvalue())


def read_voice(path: Path) -> LearntVoice:
    try:
        with np.load(path) as file:
            version, texts, lengths, frames = (
                file[name] for name in ("version", "texts", "lengths", "frames")
            )
        if version != FORMAT_VERSION or frames.shape != (lengths.sum(), CEPSTRA):
            raise ValueError("another format")
        prints = np.split(frames.astype(np.float32), np.cumsum(lengths)[:-1])
        return LearntVoice(list(zip(map(str, texts), prints, strict=True)))
    except (OSError, ValueError, TypeError, LookupError, EOFError, zipfile.BadZipFile, zlib.error):
        raise UnreadableVoiceError(path.name) from None
