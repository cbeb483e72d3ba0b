BINARY := .build/release/daybook
PACKAGES := libsqlite3-dev libicu-dev libstemmer-dev libncurses-dev libarchive-dev libyaml-dev
TEST_PACKAGES := tmux
SWIFT_FLAGS := -Xswiftc -warnings-as-errors

.PHONY: build test lint format demo clean

build:
	@scripts/install-packages $(PACKAGES)
	swift build -c release --product daybook --static-swift-stdlib $(SWIFT_FLAGS)

# The command-line tests run the release binary: zones and lazy loading differ from a debug build's.
test: build
	@scripts/install-packages $(TEST_PACKAGES)
	swift test

lint:
	swift format lint --strict --recursive --parallel Package.swift Sources Tests

format:
	swift format --in-place --recursive --parallel Package.swift Sources Tests

demo: build
	@scripts/demo $(BINARY)

clean:
	rm -rf .build dist
