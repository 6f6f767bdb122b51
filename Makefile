PYTHON ?= python3
BIN := .venv/bin
# The slow tests often wait for a terminal or a server, so one more worker than cores keeps every core busy.
WORKERS ?= $(shell $(PYTHON) -c 'import os; print(os.cpu_count() + 1)')
# The tests start the game hundreds of times, and without cached bytecode each start would compile it anew.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: play test soak docs screenshots bench balance

play: .venv/game
	@$(BIN)/zombienightmare

test: .venv/tools
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/pytest -n auto -m covered tests/scenes tests/games tests/playthroughs --cov
	$(BIN)/pytest -n $(WORKERS) -m "not covered" --dist worksteal

# The seeded runs and the fuzzing are this many percent of their whole length.
SOAK_PERCENT = $(or $(SOAK),100)

soak: .venv/tools
	SOAK=$(SOAK_PERCENT) $(BIN)/pytest -n auto --dist worksteal -m slow
	$(BIN)/python -m scripts.kills
	$(BIN)/python -m scripts.long_save

bench: .venv/tools
	$(BIN)/python -m scripts.bench_host
	$(BIN)/python -m scripts.bench_farms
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

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or newer is needed: try make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

.venv/game: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable .
	@touch $@

.venv/tools: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --no-compile --editable '.[dev]'
	@touch $@ .venv/game
