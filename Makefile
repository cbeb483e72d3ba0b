BINARY := .build/release/daybook
OLDEST_SWIFT := 6.0
PACKAGES := g++ pkgconf tzdata libsqlite3-dev libicu-dev libstemmer-dev libxml2-dev liblzma-dev zlib1g-dev \
	libncurses-dev libarchive-dev libyaml-dev libmd4c-dev libcurl4-openssl-dev nettle-dev libsodium-dev
TEST_PACKAGES := tmux zsh fish groff-base binutils python3 bsdutils chafa tesseract-ocr poppler-utils \
	imagemagick libtimezonemap-data vim sensible-utils
BENCH_PACKAGES := python3 python3-venv sqlite3 xapian-tools xapian-omega ripgrep time
SWIFT_SOURCES := Package.swift Sources Tests Benchmark Examples Fuzz

# These are linked into the program, each before those that it needs. ICU and libxml2 have another file name on each
# release of a system, and the others would slow the start of every search.
ARCHIVES ?= libsqlite3.a libxml2.a libicui18n.a libicuuc.a libicudata.a liblzma.a libz.a libstdc++.a
ARCHIVE_FOLDER := $(CURDIR)/.build/static
# Debug information is five times the size of the code, and installing would strip it.
NO_DEBUG_INFO := -debug-info-format none
# These replace steps of Swift's start with those in Sources/Shims/Startup.
STARTUP_FLAGS := --wrap=_swift_stdlib_getUnsafeArgvArgc --wrap=swift_copyAuxiliaryExecutablePath \
	--defsym=libdispatch_init=startup_without_dispatch
# docs/performance.md says what each flag saves.
RELEASE_FLAGS := -c release $(NO_DEBUG_INFO) --static-swift-stdlib --disable-local-rpath --pkg-config-path $(ARCHIVE_FOLDER) \
	$(addprefix -Xswiftc ,-warnings-as-errors -enforce-exclusivity=unchecked \
		-Xfrontend -disable-concrete-type-metadata-mangled-name-accessors \
		-Xfrontend -enable-single-module-llvm-emission \
		-Xclang-linker -no-pie -Xclang-linker -static-libgcc) \
	$(addprefix -Xlinker ,--no-export-dynamic $(STARTUP_FLAGS) $(addprefix -l:,$(ARCHIVES)))
# With these, a module waits only for the interfaces of those below it, so that all cores stay busy. SwiftPM has
# deprecated the first, and the build is only slower without them.
PARALLEL_FLAGS := --use-integrated-swift-driver -Xswiftc -disable-cmo -Xswiftc -emit-module-separately-wmo
HAS_PARALLEL_FLAGS = $(findstring $(firstword $(PARALLEL_FLAGS)),$(shell swift build --help-hidden))
# The compiler spends less time on its own memory with these. Other C libraries ignore them.
COMPILER_HEAP := GLIBC_TUNABLES=glibc.malloc.hugetlb=1:glibc.malloc.tcache_count=20000
BUILD_RELEASE = $(COMPILER_HEAP) DAYBOOK_TUNED=1 swift build $(if $(HAS_PARALLEL_FLAGS),$(PARALLEL_FLAGS)) $(RELEASE_FLAGS)

# Swift 6.0's shared Observation library names a function that no library has.
LENIENT_LINKING := -Xlinker --allow-shlib-undefined
TEST_FLAGS := $(NO_DEBUG_INFO) $(LENIENT_LINKING) --explicit-target-dependency-import-check error
MODEL_TESTS := PublishedModelTests
# A whole module at a time, unoptimised, is the quickest way to build from nothing.
SANITIZER_FLAGS := -c release -Xswiftc -Onone $(NO_DEBUG_INFO) $(LENIENT_LINKING)
UNSAFE_TESTS := TextTests MarkdownTests ZoneTests PageTests KeyTests JrnlTests ModelFileTests CoreDataTests CSVTests \
	FormatsTests.JSONTests FormatsTests.AppTests IndexReadingTests RescueTests MeaningSearchTests MatchingTests \
	NearTests TypingTests SortedListTests PackTests
THREADED_TESTS := WorkerTests WorkQueueTests TypingTests IndexReadingTests ModelFileTests ImportSourceTests \
	FollowingTests PackTests

PREFIX ?= /usr/local
# zsh and fish leave the ~ of PREFIX=~/.local as it is.
override PREFIX := $(patsubst ~/%,$(HOME)/%,$(PREFIX))
ENTRIES ?= 100000
FUZZ_SECONDS ?= 600

.PHONY: packages test-packages build test test-models test-address test-threads fuzz lint format demo install \
	uninstall dist picture bench quality clean

packages:
	@scripts/require-swift $(OLDEST_SWIFT)
	@scripts/install-packages $(PACKAGES)

build: packages
	@scripts/gather-archives $(ARCHIVE_FOLDER) $(ARCHIVES)
	$(BUILD_RELEASE) --product daybook
# The linker leaves the file cached in small pages, which would slow every search until the next restart.
	@sync $(BINARY) && dd if=$(BINARY) iflag=nocache count=0 status=none || true

test-packages:
	@scripts/install-packages $(TEST_PACKAGES)

# The command-line tests run the release binary: zones and lazy loading differ from a debug build's.
test: build test-packages
	swift test $(TEST_FLAGS) --skip $(MODEL_TESTS)

# These fetch the real models into .build/cache, once.
test-models: build test-packages
	swift test $(TEST_FLAGS) --filter $(MODEL_TESTS)

# Foundation and Swift Testing leak by design, so only wrong uses of memory count.
test-address: build test-packages
	ASAN_OPTIONS=detect_leaks=0 swift test $(SANITIZER_FLAGS) --sanitize address --scratch-path .build/address \
		$(addprefix --filter ,$(UNSAFE_TESTS)) --no-parallel

test-threads: build test-packages
	swift test $(SANITIZER_FLAGS) --sanitize thread --scratch-path .build/threads \
		$(addprefix --filter ,$(THREADED_TESTS)) --no-parallel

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

# JOURNAL=file.jsonl measures that journal instead of a generated one. LARGE=0 leaves out the million entries.
bench: build
	@scripts/install-packages $(BENCH_PACKAGES)
	$(BUILD_RELEASE) --product keystrokes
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

# Each reader is fuzzed for FUZZ_SECONDS. READERS="csv org" chooses among the folders of Fuzz/Seeds.
fuzz: packages
	DAYBOOK_FUZZ=1 swift build --product fuzz -c release --scratch-path .build/fuzz $(NO_DEBUG_INFO) \
		$(addprefix -Xswiftc ,-enable-testing -sanitize=address -sanitize=fuzzer)
	@scripts/fuzz .build/fuzz/release/fuzz .build/fuzz/corpus $(FUZZ_SECONDS) $(READERS)

clean:
	rm -rf .build dist
