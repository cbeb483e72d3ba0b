#include "stream_shim.h"

#include <nettle/base64.h>
#include <nettle/sha2.h>
#include <sodium.h>

#include "crypto_shim.h"

#define NETTLE(function) LAZY(*crypto_nettle(), function)
#define SODIUM(function) LAZY(*crypto_sodium(), function)
#define SECRETSTREAM(name) crypto_secretstream_xchacha20poly1305_##name

_Static_assert(sizeof(stream_state) >= sizeof(struct sha256_ctx), "room for a hash");
_Static_assert(sizeof(stream_state) >= sizeof(SECRETSTREAM(state)), "room for a cipher");
_Static_assert(STREAM_HEADER_BYTES == SECRETSTREAM(HEADERBYTES) && STREAM_SEAL_BYTES == SECRETSTREAM(ABYTES), "sizes");

void stream_hash_start(stream_state *state) { NETTLE(sha256_init)((void *)state); }

void stream_hash_add(stream_state *state, const uint8_t *bytes, size_t length) {
    NETTLE(sha256_update)((void *)state, length, bytes);
}

void stream_hash_finish(stream_state *state, uint8_t *digest) {
    NETTLE(sha256_digest)((void *)state, SHA256_DIGEST_SIZE, digest);
}

bool stream_seal_start(stream_state *state, uint8_t *header, const uint8_t *key) {
    return SODIUM(sodium_init)() >= 0 && SODIUM(SECRETSTREAM(init_push))((void *)state, header, key) == 0;
}

void stream_seal(stream_state *state, const uint8_t *plain, size_t length, bool is_last, uint8_t *sealed) {
    uint8_t tag = is_last ? SECRETSTREAM(TAG_FINAL) : SECRETSTREAM(TAG_MESSAGE);
    SODIUM(SECRETSTREAM(push))((void *)state, sealed, 0, plain, length, 0, 0, tag);
}

bool stream_unseal_start(stream_state *state, const uint8_t *header, const uint8_t *key) {
    return SODIUM(sodium_init)() >= 0 && SODIUM(SECRETSTREAM(init_pull))((void *)state, header, key) == 0;
}

bool stream_unseal(stream_state *state, const uint8_t *sealed, size_t length, uint8_t *plain, bool *is_last) {
    uint8_t tag = 0;
    if (SODIUM(SECRETSTREAM(pull))((void *)state, plain, 0, &tag, sealed, length, 0, 0) != 0) return false;
    *is_last = tag == SECRETSTREAM(TAG_FINAL);
    return true;
}

void stream_base64(const uint8_t *bytes, size_t length, uint8_t *text) {
    NETTLE(base64_encode_raw)((char *)text, length, bytes);
}
