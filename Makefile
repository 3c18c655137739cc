# Each target installs the system packages that it lacks, so all work on a fresh Debian with Swift.

PREFIX ?= $(shell [ -w /usr/local/bin ] && echo /usr/local || echo "$$HOME/.local")
# Given to every Swift build: a change of flags between two steps would compile everything again.
SWIFT_FLAGS ?=

BUILD_PACKAGES := pkg-config libfreetype-dev libharfbuzz-dev libfontconfig-dev libicu-dev \
	libyaml-dev libcmark-gfm-dev libcmark-gfm-extensions-dev fonts-dejavu-core
FONT_PACKAGES := fonts-inter fonts-inter-variable fonts-noto-core fonts-noto-cjk \
	fonts-noto-color-emoji
BROWSER_PACKAGES := chromium chromium-driver firefox-esr webkit2gtk-driver xvfb iproute2 \
	librsvg2-bin
SITE_PACKAGES := hugo jekyll nodejs
REFERENCE_PACKAGES := libharfbuzz-bin

SWIFT_FILES = $$(find . -name .build -prune -o -name '*.swift' -print)
DEBUG := .build/debug/kinetype
RELEASE := .build/release/kinetype
DEMO := .build/demo
GECKODRIVER := $(CURDIR)/.build/geckodriver
VENV := .build/venv
PYTHON_TOOLS := $(VENV)/installed

.PHONY: build release demo install test test-swift test-command test-browser bench lint format clean
.NOTPARALLEL:

build:
	@Scripts/install-packages $(BUILD_PACKAGES)
	swift build --build-tests $(SWIFT_FLAGS)

release:
	@Scripts/install-packages $(BUILD_PACKAGES)
	swift build -c release --static-swift-stdlib --product kinetype $(SWIFT_FLAGS)

demo: release
	$(RELEASE) gallery -o $(DEMO)
	@echo "Open $(abspath $(DEMO))/index.html"

install: release
	install -d "$(DESTDIR)$(PREFIX)/bin"
	install -s $(RELEASE) "$(DESTDIR)$(PREFIX)/bin/kinetype"
	@case ":$$PATH:" in *":$(PREFIX)/bin:"*) ;; *) echo "Add $(PREFIX)/bin to your PATH." ;; esac

test: test-swift test-command test-browser

test-swift: build
	@Scripts/install-packages $(FONT_PACKAGES) $(REFERENCE_PACKAGES)
	swift test --skip-build $(SWIFT_FLAGS)

test-command: build $(PYTHON_TOOLS)
	@Scripts/install-packages $(FONT_PACKAGES) librsvg2-bin librlottie0-1 ninja-build nodejs
	KINETYPE="$(abspath $(DEBUG))" $(VENV)/bin/pytest Tests/Command $(PYTEST_FLAGS)

# To run a part: make test-browser PYTEST_FLAGS='-k "firefox and motion"'
test-browser: build $(PYTHON_TOOLS)
	@Scripts/install-packages $(FONT_PACKAGES) $(BROWSER_PACKAGES) $(SITE_PACKAGES)
	@Scripts/install-geckodriver "$(GECKODRIVER)"
	@rm -rf .build/browser-failures
	KINETYPE="$(abspath $(DEBUG))" PATH="$$PATH:$(GECKODRIVER)/bin" \
		Scripts/offline $(VENV)/bin/pytest $(PYTEST_FLAGS)

# To measure some topics only: make bench TOPICS=size
bench: release
	@Scripts/install-packages $(REFERENCE_PACKAGES) fontconfig fonts-noto-cjk hyperfine python3
	@# SwiftPM can leave these compiled against an earlier library, which crashes.
	@rm -rf .build/release/Specimens.build/*.o .build/release/specimen.build/*.o
	swift build -c release --static-swift-stdlib --product specimen $(SWIFT_FLAGS)
	KINETYPE="$(abspath $(RELEASE))" PYTHONPATH=Tests python3 -m Benchmark $(TOPICS)

lint: $(PYTHON_TOOLS)
	swift format lint --strict --parallel $(SWIFT_FILES)
	$(VENV)/bin/ruff check
	$(VENV)/bin/ruff format --check
	$(VENV)/bin/mypy

format: $(PYTHON_TOOLS)
	swift format --in-place --parallel $(SWIFT_FILES)
	$(VENV)/bin/ruff check --fix-only
	$(VENV)/bin/ruff format

clean:
	rm -rf .build

$(PYTHON_TOOLS): Scripts/requirements.txt
	@python3 -c 'import ensurepip' 2>/dev/null || Scripts/install-packages python3-venv
	python3 -m venv $(VENV)
	$(VENV)/bin/pip install --quiet --disable-pip-version-check --requirement $<
	@touch $@
