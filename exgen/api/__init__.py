"""The public functions. The command line and the app call nothing else."""

from exgen.api.bank import Source, Worksheet, read_worksheet
from exgen.api.making import (
    DEFAULT_FORMATS,
    DEFAULT_VERSIONS,
    MAX_VERSIONS,
    ClassSet,
    draw_key,
    export,
    list_templates,
    make,
    new_folder,
)

__all__ = [
    "DEFAULT_FORMATS",
    "DEFAULT_VERSIONS",
    "MAX_VERSIONS",
    "ClassSet",
    "Source",
    "Worksheet",
    "draw_key",
    "export",
    "list_templates",
    "make",
    "new_folder",
    "read_worksheet",
]
