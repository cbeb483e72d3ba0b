#include "zlib_shim.h"

#include <zlib.h>

static lazy_library library = {"libz.so.1", "zlib1g", 0};

lazy_library *gzip_library(void) { return &library; }

bool gzip_is_sound(const char *path) {
    gzFile file = LAZY(library, gzopen)(path, "rbe");
    if (!file) return false;
    char buffer[1 << 15];
    int count;
    while ((count = LAZY(library, gzread)(file, buffer, sizeof buffer)) > 0) continue;
    return LAZY(library, gzclose)(file) == Z_OK && count == 0;
}
