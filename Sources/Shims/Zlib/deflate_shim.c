#include "deflate_shim.h"

#include <zlib.h>

#include "zlib_shim.h"

// On prose, the usual level takes three times as long and saves a tenth.
enum { LEVEL = 2 };

size_t deflate_bound(size_t length) { return LAZY(*gzip_library(), compressBound)(length); }

size_t deflate_bytes(const uint8_t *bytes, size_t length, uint8_t *packed, size_t room) {
    uLongf written = room;
    return LAZY(*gzip_library(), compress2)(packed, &written, bytes, length, LEVEL) == Z_OK ? written : 0;
}

bool inflate_bytes(const uint8_t *packed, size_t packed_length, uint8_t *bytes, size_t length) {
    uLongf written = length;
    return LAZY(*gzip_library(), uncompress)(bytes, &written, packed, packed_length) == Z_OK && written == length;
}
