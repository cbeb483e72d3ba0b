#include "box_shim.h"

#include <sodium.h>

#include "crypto_shim.h"

#define SODIUM(function) LAZY(*crypto_sodium(), function)

bool box_seal(const uint8_t *key, const uint8_t *plain, size_t length, const uint8_t *bound, size_t bound_length,
              uint8_t *box) {
    if (SODIUM(sodium_init)() < 0) return false;
    SODIUM(randombytes_buf)(box, BOX_NONCE_BYTES);
    return SODIUM(crypto_aead_xchacha20poly1305_ietf_encrypt)(box + BOX_NONCE_BYTES, NULL, plain, length, bound,
                                                              bound_length, NULL, box, key) == 0;
}

bool box_open(const uint8_t *key, const uint8_t *box, size_t length, const uint8_t *bound, size_t bound_length,
              uint8_t *plain) {
    if (SODIUM(sodium_init)() < 0) return false;
    return SODIUM(crypto_aead_xchacha20poly1305_ietf_decrypt)(
               plain, NULL, NULL, box + BOX_NONCE_BYTES, length + BOX_TAG_BYTES, bound, bound_length, box, key) == 0;
}

void box_hash(const uint8_t *key, size_t key_length, const uint8_t *bytes, size_t length, uint8_t *digest,
              size_t digest_length) {
    SODIUM(crypto_generichash)(digest, digest_length, bytes, length, key, key_length);
}
