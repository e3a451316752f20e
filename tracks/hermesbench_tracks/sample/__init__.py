"""The sample world: one invented, seeded life with known answers, its tools, and a grader that needs no judge."""
