PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/pip install --quiet --constraint constraints.txt --editable

.PHONY: run test lint bench constraints

run: .venv/run.stamp
	$(BIN)/diagnostician serve $(ARGS)

test: .venv/test.stamp
	$(BIN)/diagnostician text-model
	$(BIN)/python tests/support/chromium.py
	$(BIN)/pytest --quiet --numprocesses auto --dist loadfile

# Needs Node.js too, for ESLint and Prettier.
lint: .venv/test.stamp node_modules/.package-lock.json
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	npx eslint web
	npx prettier --check web

bench: .venv/bench.stamp
	$(BIN)/python -m benchmarks $(ARGS)

# Pins what is installed now. Run it after changing a dependency.
constraints: .venv/test.stamp .venv/bench.stamp
	$(BIN)/pip freeze --exclude-editable > constraints.txt

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/run.stamp: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) .
	touch $@

.venv/%.stamp: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) '.[$*]'
	touch $@

node_modules/.package-lock.json: package.json
	npm install --silent --no-audit --no-fund
	touch $@
