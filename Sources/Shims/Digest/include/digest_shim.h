// SHA-256, from Nettle.
#pragma once
#include <lazy.h>
#include <stdint.h>

lazy_library *digest_library(void);

void digest_sha256(const void *bytes, long count, uint8_t digest[32]);
