"""Running a plan's trials: the players' seam, the queue of jobs, and the run folder while it fills."""
