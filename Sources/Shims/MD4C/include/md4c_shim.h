// md4c, loaded only when a text has Markdown's marks in it.
#pragma once
#include <md4c.h>

/// Calls `md_parse`. Without the library it calls nothing back.
int md4c_shim_parse(const char *text, unsigned size, const MD_PARSER *parser, void *context);
