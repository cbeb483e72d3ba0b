// Detects and converts text encodings through ICU, which is loaded at the first call.
#pragma once
#include <lazy.h>
#include <stdbool.h>
#include <stdint.h>

/// The half of ICU that detects encodings. Loading it loads the half that converts them.
lazy_library *encoding_library(void);

/// A converter from the named encoding to UTF-8, or null if ICU does not know the name.
void *encoding_open(const char *name);
void encoding_close(void *converter);
/// The length of the UTF-8 in `result`, or -1 if the bytes are not in that encoding. A character may span two calls.
long encoding_convert(void *converter, const uint8_t *bytes, long length, bool is_last, uint8_t *result, long capacity);
/// The likeliest encoding's name, which is never freed, and a confidence from 0 to 100. Null if there is none.
const char *encoding_detect(const uint8_t *bytes, int32_t length, int32_t *confidence);
