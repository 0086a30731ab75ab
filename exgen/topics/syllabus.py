"""The topic that templates draw on. This is the only place where the bank meets its subject."""

from exgen.topics.regression import statistics
from exgen.topics.regression.scatter import scatter
from exgen.topics.topic import Topic

TOPIC = Topic(statistics.KINDS, statistics.FUNCTIONS, statistics.COLUMNS, scatter)
