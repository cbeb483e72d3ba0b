// Reads zip, tar and compressed files through libarchive, which is loaded at the first call.
#pragma once
#include <lazy.h>
#include <stdbool.h>
#include <stdint.h>

lazy_library *unpack_library(void);

typedef struct {
    const char *path;  // Lasts until the next member. May be null.
    const char *link;  // What it links to, if it is a link. Lasts as long.
    bool is_symbolic;
    int64_t size;      // Zero if the archive does not say.
    int64_t modified;
    bool is_file;
    bool is_encrypted;
    bool is_bare;  // Compressed, but in no archive.
} unpack_member;

/// Null if the file cannot be opened as an archive. `as_one_stream` only decompresses it, as one bare member.
void *unpack_open(const char *path, bool as_one_stream);
void unpack_close(void *archive);
/// 1 for a member, 0 at the end, -1 for damage.
int unpack_next(void *archive, unpack_member *member);
/// The number of bytes read from the current member; negative for damage.
long unpack_read(void *archive, void *buffer, long capacity);
