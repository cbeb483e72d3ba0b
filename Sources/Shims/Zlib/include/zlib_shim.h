// Checks gzip files through zlib, which is loaded at the first call. libarchive does not look at their checksum.
#pragma once
#include <lazy.h>
#include <stdbool.h>

lazy_library *gzip_library(void);

/// Unpacks the whole file and keeps nothing. False if it is cut short, or its length or checksum is wrong.
bool gzip_is_sound(const char *path);
