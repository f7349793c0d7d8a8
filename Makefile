PYTHON ?= python3
BIN := .venv/bin
# In the order of `testpaths`, which starts the longest files first.
PYTEST := $(BIN)/pytest --numprocesses 2 --dist loadfile --no-loadscope-reorder
TRANSLATIONS := service/chinese_ten_service/i18n/translations
CATALOGS := --output-dir $(TRANSLATIONS)
POT := .venv/messages.pot

.PHONY: run test test-slow lint soak bench translations

run: .venv/installed
	$(BIN)/chinese-ten serve

test: .venv/installed-dev
	$(PYTEST) -m "not slow" $(ARGS)

test-slow: .venv/installed-dev
	$(PYTEST) -m slow $(ARGS)

lint: .venv/installed-dev
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

soak: .venv/installed-dev
	$(BIN)/python -m tests.soak $(ARGS)

bench: .venv/installed-dev
	$(BIN)/python -m benchmarks $(ARGS)

translations: .venv/installed
	$(BIN)/pybabel --quiet extract --mapping-file pyproject.toml --add-location file --output-file $(POT) engine service templates
	$(if $(ARGS),$(BIN)/pybabel init $(CATALOGS) --input-file $(POT) --width 100 --locale $(ARGS))
	$(BIN)/pybabel --quiet update $(CATALOGS) --input-file $(POT) --width 100 --no-fuzzy-matching --ignore-obsolete --ignore-pot-creation-date
	$(BIN)/pybabel compile --directory $(TRANSLATIONS) --statistics

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or newer is needed.")'
	$(PYTHON) -m venv .venv

.venv/installed: requirements.txt pyproject.toml | $(BIN)/python
	$(BIN)/pip install --quiet --requirement requirements.txt
	$(BIN)/pip install --quiet --no-deps --editable .
	touch $@

.venv/installed-dev: requirements-dev.txt .venv/installed
	$(BIN)/pip install --quiet --requirement requirements-dev.txt
	touch $@
