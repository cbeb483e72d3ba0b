BINARY := .build/release/daybook
PACKAGES := libsqlite3-dev libicu-dev libstemmer-dev libncurses-dev libarchive-dev libyaml-dev libxml2 zlib1g-dev tzdata \
	libmd4c-dev libdnnl-dev libcurl4-openssl-dev nettle-dev libsodium-dev
TEST_PACKAGES := tmux zsh fish groff-base binutils python3 bsdutils
BENCH_PACKAGES := python3 python3-venv sqlite3 xapian-tools xapian-omega ripgrep time
SWIFT_SOURCES := Package.swift Sources Tests Benchmark Examples
# Most of a search is start-up, so the binary is one piece at a fixed address, with few libraries to find and relocate.
# docs/performance.md says what each flag saves. `make build ARCHIVES=libstdc++.a` uses the system's shared SQLite.
ARCHIVES ?= libstdc++.a libsqlite3.a
STATIC_LIBS := $(CURDIR)/.build/static
FUNCTION_ORDER := $(CURDIR)/scripts/function-order.txt
LINKER_FLAGS := --section-ordering-file=$(FUNCTION_ORDER) --no-export-dynamic \
	--wrap=_swift_stdlib_getUnsafeArgvArgc --wrap=swift_copyAuxiliaryExecutablePath
RELEASE_FLAGS := -c release --static-swift-stdlib --disable-local-rpath $(addprefix -Xswiftc ,-warnings-as-errors \
	-enforce-exclusivity=unchecked -Xfrontend -function-sections \
	-Xfrontend -disable-concrete-type-metadata-mangled-name-accessors \
	-Xclang-linker -no-pie -Xclang-linker -static-libgcc -L$(STATIC_LIBS)) \
	$(addprefix -Xlinker ,$(LINKER_FLAGS))

PREFIX ?= /usr/local
# zsh and fish leave the ~ of PREFIX=~/.local as it is.
override PREFIX := $(patsubst ~/%,$(HOME)/%,$(PREFIX))
ENTRIES ?= 100000

.PHONY: packages build test lint format demo install uninstall dist picture function-order bench quality clean

packages:
	@scripts/install-packages $(PACKAGES)

build: packages
	@mkdir -p $(STATIC_LIBS) && rm -f $(STATIC_LIBS)/*.a
	@for archive in $(ARCHIVES); do ln -s "$$(clang -print-file-name=$$archive)" $(STATIC_LIBS)/; done
	swift build --product daybook $(RELEASE_FLAGS)

# The command-line tests run the release binary: zones and lazy loading differ from a debug build's.
test: build
	@scripts/install-packages $(TEST_PACKAGES)
	swift test --explicit-target-dependency-import-check error

lint:
	swift format lint --strict --recursive --parallel $(SWIFT_SOURCES)

format:
	swift format --in-place --recursive --parallel $(SWIFT_SOURCES)

demo: build
	@scripts/demo $(BINARY)

# Under sudo there is often no Swift on the PATH, so the binary that `make build` left is taken as it is.
install: $(if $(and $(SUDO_USER),$(wildcard $(BINARY))),,build)
	@scripts/install-packages binutils
	scripts/install-files add "$(DESTDIR)$(PREFIX)" $(BINARY)

uninstall:
	scripts/install-files remove "$(DESTDIR)$(PREFIX)"

dist: build
	@scripts/install-packages binutils dpkg-dev
	@scripts/dist $(BINARY)

picture: build
	@scripts/install-packages python3
	scripts/picture $(BINARY) docs/search.svg

# It takes effect at the next link.
function-order: build
	@scripts/install-packages python3 valgrind binutils
	scripts/function-order $(BINARY) > $(FUNCTION_ORDER).new && mv $(FUNCTION_ORDER).new $(FUNCTION_ORDER)

# JOURNAL=file.jsonl measures that journal instead of a generated one. LARGE=0 leaves out the million entries.
bench: build
	@scripts/install-packages $(BENCH_PACKAGES)
	swift build --product keystrokes $(RELEASE_FLAGS)
	@python3 -B Benchmark/bench.py --daybook $(BINARY) --keystrokes $(dir $(BINARY))keystrokes \
		$(if $(JOURNAL),--journal "$(JOURNAL)",--entries $(ENTRIES)) $(if $(RUNS),--runs $(RUNS)) \
		$(if $(LARGE),--large $(LARGE))
	@python3 -B Benchmark/meaning.py --daybook $(BINARY) --entries $(ENTRIES) \
		$(if $(JOURNAL),--journal "$(JOURNAL)") $(if $(RUNS),--runs $(RUNS)) $(if $(PYTORCH),--python "$(PYTORCH)")

# DATA is a judged collection, or a list of descriptions of the days in JOURNAL. See docs/quality.md.
quality: build
	$(if $(DATA),,$(error Name what to measure on: make quality DATA=PATH))
	@scripts/install-packages python3
	@python3 -B Benchmark/quality.py --daybook $(BINARY) "$(DATA)" $(if $(JOURNAL),--journal "$(JOURNAL)") \
		$(if $(LANGUAGES),--languages $(LANGUAGES)) $(if $(MEANING),--meaning "$(MEANING)")

clean:
	rm -rf .build dist
