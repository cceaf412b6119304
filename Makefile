PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check --constraint constraints.txt

COMPATIBILITY := tests/compatibility/node_modules
TEMPLATES := $(BIN)/djhtml --tabwidth 2 src tests

# They need no browser, no PostgreSQL and no root.
FAST_TESTS := tests/wizards tests/cowboys tests/contract tests/table tests/packs tests/saves tests/test_design.py tests/test_manual.py

.PHONY: run check test programs lint format

run: .venv/.run
	@$(BIN)/gonzo serve --lan $(FLAGS)

check: lint
	$(BIN)/pytest -n auto --dist worksteal -q $(FAST_TESTS)

test:
	@$(MAKE) --no-print-directory -j2 programs lint
	@$(MAKE) --no-print-directory $(COMPATIBILITY)
	@[ -n "$$CHROMIUM$$(which chromium chromium-browser)" ] || $(BIN)/playwright install chromium
	@# The tests start the command a hundred times, perhaps where Python keeps no bytecode.
	@$(BIN)/python -m compileall -q src
	$(BIN)/pytest -n auto --dist worksteal -q

programs:
	scripts/install-test-programs

lint: .venv/.test
	$(BIN)/ruff format --check .
	$(BIN)/ruff check .
	$(TEMPLATES) --check
	$(BIN)/mypy
	$(BIN)/lint-imports

format: .venv/.test
	$(BIN)/ruff check --quiet --fix-only .
	$(BIN)/ruff format --quiet .
	$(TEMPLATES)

$(COMPATIBILITY): tests/compatibility/package-lock.json
	cd tests/compatibility && npm ci --ignore-scripts --no-audit --no-fund --loglevel=error
	@touch $@

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Gonzo Table needs Python 3.11 or later: try make PYTHON=python3.11")'
	@$(PYTHON) -m venv .venv || (rm -rf .venv; exit 1)

.venv/.run: pyproject.toml constraints.txt | $(BIN)/python
	@echo "Installing into .venv, which takes a minute the first time..."
	@$(INSTALL) --editable .
	@touch $@

.venv/.test: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) --editable '.[dev]'
	@touch $@
