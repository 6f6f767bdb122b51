PYTHON ?= python3
BIN := .venv/bin
# The slow tests often wait for a terminal or a server, so one more worker than cores keeps every core busy.
WORKERS ?= $(shell $(PYTHON) -c 'import os; print(os.cpu_count() + 1)')
# The tests start the game hundreds of times, and without cached bytecode each start would compile it anew.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: play test soak versions docs screenshots bench balance afresh

play: .venv/game
	@$(BIN)/zombienightmare

test: .venv/tools
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --platform win32 --cache-dir .mypy_cache/win32 & $(BIN)/mypy; status=$$?; wait $$! && exit $$status
	$(BIN)/lint-imports
	$(BIN)/pytest -n auto -m covered tests/scenes tests/games tests/playthroughs --cov
	$(BIN)/pytest -n $(WORKERS) -m "not covered" --dist worksteal

# The seeded runs and the fuzzing are this many percent of their whole length.
SOAK_PERCENT = $(or $(SOAK),100)

soak: .venv/tools versions
	SOAK=$(SOAK_PERCENT) $(BIN)/pytest -n auto --dist worksteal -m slow
	$(BIN)/python -m scripts.kills
	$(BIN)/python -m scripts.long_save

# uv fetches this Python if it is not installed. A path to one works too.
NEWEST_PYTHON ?= 3.15

# This runs the quick tests in a new environment, given its Python and which versions of the libraries to take.
define try_versions
	$(BIN)/uv venv --quiet --clear --python $(1) .venv/$(2)
	$(BIN)/uv pip install --quiet --python .venv/$(2) --resolution $(2) --editable '.[dev]'
	.venv/$(2)/bin/pytest -n auto --dist worksteal -m "not slow"
endef

versions: .venv/tools
	$(BIN)/python -m pip install --quiet --editable '.[soak]'
	$(call try_versions,$(BIN)/python,lowest-direct)
	$(call try_versions,$(NEWEST_PYTHON),highest)

bench: .venv/tools
	$(BIN)/python -m scripts.bench_host
	$(BIN)/python -m scripts.bench_farms
	$(BIN)/python -m scripts.bench_bots
	$(BIN)/python -m scripts.bench

balance: .venv/tools
	$(BIN)/python -m pip install --quiet --editable '.[bench]'
	$(BIN)/python -m scripts.balance speed
	$(BIN)/python -m scripts.balance
	$(BIN)/python -m scripts.duels

docs: .venv/tools
	$(BIN)/python -m scripts.rules_pages

screenshots: .venv/tools
	$(BIN)/python -m scripts.screenshots

# A .venv that was left half made, has been moved, or has lost its Python is made afresh.
IS_SOUND := $(shell grep -qsF "$$(pwd -P)/$(BIN)/" $(BIN)/pip && $(BIN)/python -c 'import pip' 2>/dev/null && echo yes)

.venv/pyvenv.cfg: $(if $(IS_SOUND),,afresh)
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or newer is needed: try make PYTHON=python3.11")'
	$(PYTHON) -m venv --clear .venv

.venv/game: pyproject.toml .venv/pyvenv.cfg
	$(BIN)/python -m pip install --quiet --editable '.[host]'
	@touch $@

.venv/tools: pyproject.toml .venv/pyvenv.cfg
	$(BIN)/python -m pip install --quiet --no-compile --editable '.[dev]'
	@touch $@ .venv/game
