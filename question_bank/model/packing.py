"""Packing the versions of a paper, so that what they have in common is stored once.

Two items of one template differ in little but their numbers. So each item is compressed with
samples of its question as zlib's preset dictionary, and can still be unpacked by itself.
"""

import hashlib
import zlib
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from question_bank.model.codec import DamagedError, from_data, json_data, json_text, to_data
from question_bank.model.item import Item

#: Samples are taken from this many versions, which is enough to meet most stories and statements.
VERSIONS_SAMPLED = 8
#: zlib cannot refer further back than this.
_WINDOW = 2**15
#: The only name in the object that stands for a picture. No field or parameter can have it.
_PICTURE = "$picture"


@dataclass(frozen=True, slots=True, eq=False)
class Packer:
    """It packs and unpacks the versions of one paper."""

    #: For each question, the JSON of a few of its items, compressed.
    samples: tuple[bytes, ...]
    #: Each picture that has been packed, by its digest.
    pictures: dict[str, bytes] = field(default_factory=dict)
    _dictionaries: list[bytes] = field(default_factory=list, init=False)

    def __post_init__(self) -> None:
        self._dictionaries.extend([decompressed(sample) for sample in self.samples])
        if any(_digest(picture) != digest for digest, picture in self.pictures.items()):
            raise DamagedError("a picture has changed")

    @classmethod
    def like(cls, versions: Sequence[Sequence[Item]]) -> "Packer":
        scratch = cls(())
        questions = [b"".join(map(scratch._json, items)) for items in zip(*versions, strict=True)]
        return cls(tuple([zlib.compress(text[-_WINDOW:]) for text in questions]))

    def pack(self, items: Sequence[Item]) -> "PackedItems":
        packed = []
        for item, dictionary in zip(items, self._dictionaries, strict=True):
            compressor = zlib.compressobj(zdict=dictionary)
            packed.append(compressor.compress(self._json(item)) + compressor.flush())
        return PackedItems(self, tuple(packed))

    def unpack(self, packed: Sequence[bytes]) -> tuple[Item, ...]:
        if len(packed) != len(self.samples):
            raise DamagedError(f"it has {len(packed)} questions, not {len(self.samples)}")
        read_object = self._with_picture if self.pictures else None
        texts = map(decompressed, packed, self._dictionaries)
        return tuple([from_data(Item, json_data(text, read_object)) for text in texts])

    def _json(self, item: Item) -> bytes:
        return json_text(to_data(item), self._kept_once).encode()

    def _kept_once(self, picture: bytes) -> dict[str, str]:
        digest = _digest(picture)
        self.pictures[digest] = picture
        return {_PICTURE: digest}

    def _with_picture(self, data: dict[str, Any]) -> object:
        return self.pictures.get(data[_PICTURE]) if _PICTURE in data else data


@dataclass(frozen=True, slots=True)
class PackedItems:
    packer: Packer
    content: tuple[bytes, ...]

    def unpacked(self) -> tuple[Item, ...]:
        return self.packer.unpack(self.content)


def _digest(picture: bytes) -> str:
    return hashlib.sha256(picture).hexdigest()


def decompressed(content: bytes, dictionary: bytes = b"") -> bytes:
    """zlib's checksum shows any damage, even to one digit of a key."""
    decompressor = zlib.decompressobj(zdict=dictionary)
    try:
        text = decompressor.decompress(content)
    except zlib.error as error:
        raise DamagedError(f"it cannot be decompressed: {error}") from None
    if not decompressor.eof:
        raise DamagedError("it stops short")
    return text
