"""The public functions. The command line and the app call nothing else."""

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
    "draw_key",
    "export",
    "list_templates",
    "make",
    "new_folder",
]
