#include "md4c_shim.h"

#include <lazy.h>

static lazy_library library = {"libmd4c.so.0", "libmd4c0", 0};

int md4c_shim_parse(const char *text, unsigned size, const MD_PARSER *parser, void *context) {
    return LAZY(library, md_parse)(text, size, parser, context);
}
