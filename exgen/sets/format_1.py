"""Bringing a format-1 key up to date as it is opened. Its file is left as it is."""

import hashlib

import msgspec
from msgspec.structs import replace

from exgen.sets.key import FORMAT, Key


def upgraded(key: Key) -> Key:
    return replace(key, format=FORMAT, id=_id_of(key))


def _id_of(key: Key) -> str:
    """The name that format 1 worked out afresh each time, which its LMS exports carry."""
    issued = [(s.id, [(p.template, p.given, p.question) for p in s.problems]) for s in key.sheets]
    return hashlib.sha256(msgspec.json.encode([key.title, issued])).hexdigest()[:12]
