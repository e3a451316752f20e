"""The autonomy track's tasks: families declared as data, drawn from a seed, and graded from the files produced."""

from hermesbench_tracks.autonomy.bank.catalogue import load, tasks
from hermesbench_tracks.autonomy.bank.grading import grade
from hermesbench_tracks.autonomy.bank.local import load_local, looks_like_task_file
from hermesbench_tracks.autonomy.bank.onet import Domain, Skill, Taxonomy, taxonomy
from hermesbench_tracks.autonomy.bank.records import Criterion, CriterionResult, Task, TaskInfo
from hermesbench_tracks.autonomy.bank.solver import solve
