"""A part as plain boxes and ranges, for an LMS or a page that cannot run the judge."""
