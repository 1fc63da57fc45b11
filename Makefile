# Two virtual environments, so that the system's Python is never touched:
#   .venv      the product as a player has it, compiled if a C compiler is at hand
#   .venv-dev  an editable, interpreted install with the test and lint tools
PYTHON ?= $(firstword $(foreach p,python3 python3.14 python3.13 python3.12 python3.11 python,\
	$(shell $(p) -c 'import sys; sys.version_info >= (3, 11) and print("$(p)")' 2>/dev/null)))
SOURCES := $(shell find src/lonehand -type f -not -name '*.pyc')
DEV := .venv-dev/bin

.PHONY: run install test test-browser test-compiled lint speed bench golden clean

run: install
	@.venv/bin/lonehand $(ARGS)

install: .venv/installed

test: .venv-dev/installed install
	LONEHAND_INSTALLED=$(CURDIR)/.venv $(DEV)/pytest -n 2 $(ARGS)

test-browser: .venv-dev/installed
	$(DEV)/pytest tests/browser

# Compiled code checks its types as it runs, so it can fail where the source does not.
test-compiled: .venv-dev/installed install
	PYTHONPATH=$$(echo $(CURDIR)/.venv/lib/*/site-packages) $(DEV)/pytest -n 2 \
		--ignore tests/test_installed.py

lint: .venv-dev/installed node_modules/installed
	$(DEV)/ruff check .
	$(DEV)/ruff format --check .
	$(DEV)/mypy
	$(DEV)/lint-imports
	npx biome check --error-on-warnings
	npx tsc

# catanatron is only a yardstick, and so is no dependency of the project.
speed: .venv-dev/installed install
	$(DEV)/python -m pip install -q catanatron==3.2.1
	$(DEV)/python benchmarks/speed.py .venv/bin/python $(DEV)/python

bench: speed
	.venv/bin/python benchmarks/memory.py
	.venv/bin/python benchmarks/strength.py
	.venv/bin/python benchmarks/battle.py
	.venv/bin/python benchmarks/patrol.py
	.venv/bin/python benchmarks/tactician.py
	.venv/bin/python benchmarks/tactician_arena.py
	.venv/bin/python benchmarks/table.py
	$(DEV)/python benchmarks/companion.py

golden: .venv-dev/installed
	$(DEV)/python tests/support/golden.py

clean:
	rm -rf .venv .venv-dev node_modules build dist src/*.egg-info

# Debian's Python may lack ensurepip; its own pip can then fill a bare environment.
.venv/bin/pip .venv-dev/bin/pip:
	@test -n "$(PYTHON)" || { echo "Lonehand needs Python 3.11 or later." >&2; exit 1; }
	@$(PYTHON) -m venv $(@:/bin/pip=) >/dev/null 2>&1 \
	|| { $(PYTHON) -m venv --without-pip $(@:/bin/pip=) && $(PYTHON) -m pip --python $(@D)/python install -q pip; } \
	|| { echo "This Python has neither venv nor pip. On Debian or Ubuntu: apt install python3-venv" >&2; exit 1; }

.venv/installed: pyproject.toml setup.py constraints.txt $(SOURCES) | .venv/bin/pip
	@echo "Installing Lonehand into .venv. Compiling takes about four minutes." >&2
	@.venv/bin/python -m pip install -q -c constraints.txt . >&2
	@touch $@

.venv-dev/installed: pyproject.toml constraints.txt | .venv-dev/bin/pip
	$(DEV)/python -m pip install -q --no-compile -c constraints.txt -e '.[dev]'
	@touch $@

# Only the page's lint needs Node.
node_modules/installed: package.json
	npm install --no-audit --no-fund --loglevel=error
	@touch $@
