// Hashing and encrypting a piece at a time, for files of any size. The caller owns each state.
#pragma once
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    STREAM_HEADER_BYTES = 24,
    /// What sealing adds to each piece.
    STREAM_SEAL_BYTES = 17,
};

/// Room for the state of either library.
typedef struct {
    uint64_t words[16];
} stream_state;

/// nettle's SHA-256. The digest has 32 bytes.
void stream_hash_start(stream_state *state);
void stream_hash_add(stream_state *state, const uint8_t *bytes, size_t length);
void stream_hash_finish(stream_state *state, uint8_t *digest);

/// libsodium's secretstream, with a key of 32 bytes. Sealing writes the header, and unsealing reads it.
bool stream_seal_start(stream_state *state, uint8_t *header, const uint8_t *key);
void stream_seal(stream_state *state, const uint8_t *plain, size_t length, bool is_last, uint8_t *sealed);
bool stream_unseal_start(stream_state *state, const uint8_t *header, const uint8_t *key);
/// False unless the piece is authentic and comes next.
bool stream_unseal(stream_state *state, const uint8_t *sealed, size_t length, uint8_t *plain, bool *is_last);

/// Base64 in the usual alphabet: four signs for every three bytes, or part of three.
void stream_base64(const uint8_t *bytes, size_t length, uint8_t *text);
