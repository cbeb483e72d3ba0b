#include "digest_shim.h"

#include <nettle/sha2.h>

static lazy_library library = {"libnettle.so.8", "libnettle8", 0};

lazy_library *digest_library(void) { return &library; }

void digest_sha256(const void *bytes, long count, uint8_t digest[32]) {
    struct sha256_ctx state;
    LAZY(library, sha256_init)(&state);
    if (count > 0) LAZY(library, sha256_update)(&state, count, bytes);
    LAZY(library, sha256_digest)(&state, SHA256_DIGEST_SIZE, digest);
}
