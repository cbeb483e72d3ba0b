BINARY := .build/release/daybook
PACKAGES := libsqlite3-dev libicu-dev libstemmer-dev libncurses-dev libarchive-dev libyaml-dev
TEST_PACKAGES := tmux
# Most of a search is start-up, so the binary is one piece at a fixed address, with few libraries to find and relocate.
RELEASE_FLAGS := -c release --static-swift-stdlib --disable-local-rpath -Xswiftc -warnings-as-errors \
	-Xswiftc -enforce-exclusivity=unchecked -Xswiftc -cross-module-optimization \
	-Xswiftc -Xclang-linker -Xswiftc -no-pie -Xswiftc -Xclang-linker -Xswiftc -static-libstdc++ \
	-Xswiftc -Xclang-linker -Xswiftc -static-libgcc

.PHONY: build test lint format demo clean

build:
	@scripts/install-packages $(PACKAGES)
	swift build --product daybook $(RELEASE_FLAGS)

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
