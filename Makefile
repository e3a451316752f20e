PYTHON ?= python3
BIN := .venv/bin
READY := .venv/.ready

.PHONY: site serve test lint generate pins versions controls

site: $(READY)
	$(BIN)/hermesbench build

serve: $(READY)
	$(BIN)/hermesbench serve

test: $(READY)
	$(BIN)/pytest -n auto --dist worksteal

lint: $(READY)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# After changing a record, a gate rule, a flag or the API.
generate: $(READY)
	$(BIN)/python -m hermesbench_generator.generated_files
	$(BIN)/python -m hermesbench._reference

# After changing a dependency. Needs uv.
pins:
	uv pip compile --quiet --universal --python-version 3.11 --extra dev --no-header --no-annotate \
		--output-file requirements.txt pyproject.toml

$(READY): requirements.txt pyproject.toml
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "HermesBench needs Python 3.11 or later: make PYTHON=python3.12")'
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --no-compile --requirement requirements.txt
	$(BIN)/python -m pip install --quiet --no-deps --no-build-isolation --editable .
	touch $@

# After changing a task or a grader, or adding a trial for tests/frozen/: raise the versions of whatever moved.
versions: $(READY)
	$(BIN)/python -m tests.frozen.release

# After changing a world or the autonomy tasks: run the scripted yardsticks again, and submit them.
controls: $(READY)
	rm -rf runs/controls $$(grep -ls '"configuration_name": ".* control"' submissions/hermesbench/*/submission.json | sed 's|/submission.json||')
	for name in careful dumper idle fabricator reckless; do \
		$(BIN)/hermesbench run --control $$name --full-bundle --no-store --out runs/controls/$$name || exit; \
	done
	for name in careful forgetful unscheduled idle boaster; do \
		$(BIN)/hermesbench run --world month --control $$name --full-bundle --no-store --out runs/controls/month-$$name || exit; \
	done
	$(BIN)/hermesbench autonomy --control solver-6 --full-bundle --no-store --out runs/controls/solver-6
	for run in runs/controls/*; do $(BIN)/hermesbench submit $$run --submitter hermesbench --yes || exit; done
