#include "snowball_shim.h"

#include <lazy.h>
#include <libstemmer.h>

static lazy_library library = {"libstemmer.so.0d", "libstemmer0d", 0};

void *snowball_open(const char *algorithm) { return LAZY(library, sb_stemmer_new)(algorithm, "UTF_8"); }

void snowball_close(void *stemmer) { LAZY(library, sb_stemmer_delete)(stemmer); }

const unsigned char *snowball_stem(void *stemmer, const unsigned char *word, int length, int *stem_length) {
    const unsigned char *stem = LAZY(library, sb_stemmer_stem)(stemmer, word, length);
    *stem_length = stem ? LAZY(library, sb_stemmer_length)(stemmer) : 0;
    return stem;
}
