"""Quizzes for learning platforms, one module for each. They lay out boxes and decide no marks."""
