"""The sample world's grader: a pure function of the rubric, the conversation, the log of calls and the files left."""

from hermesbench_tracks.sample.grading.verdict import Grade, grade
