// Compresses bytes in memory through zlib, which is loaded at the first call.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/// The most bytes that `length` bytes can become.
size_t deflate_bound(size_t length);

/// Returns how many bytes it wrote, or zero if there is not enough memory.
size_t deflate_bytes(const uint8_t *bytes, size_t length, uint8_t *packed, size_t room);

/// False unless the stream holds exactly `length` bytes. What follows the stream is ignored.
bool inflate_bytes(const uint8_t *packed, size_t packed_length, uint8_t *bytes, size_t length);
