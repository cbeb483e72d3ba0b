// libsodium's XChaCha20-Poly1305 and BLAKE2b, for what leaves the machine.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    BOX_NONCE_BYTES = 24,
    BOX_TAG_BYTES = 16,
};

/// Writes a random nonce, the ciphertext and the tag, which also covers `bound`. False if libsodium cannot start.
bool box_seal(const uint8_t *key, const uint8_t *plain, size_t length, const uint8_t *bound, size_t bound_length,
              uint8_t *box);

/// `length` is that of the plain text. False unless this key sealed just this box with just this `bound`.
bool box_open(const uint8_t *key, const uint8_t *box, size_t length, const uint8_t *bound, size_t bound_length,
              uint8_t *plain);

/// With a `key_length` of zero it is an unkeyed hash.
void box_hash(const uint8_t *key, size_t key_length, const uint8_t *bytes, size_t length, uint8_t *digest,
              size_t digest_length);
