#include "yaml_shim.h"

#include <lazy.h>
#include <stdlib.h>
#include <yaml.h>

static lazy_library library = {"libyaml-0.so.2", "libyaml-0-2", 0};

lazy_library *yaml_shim_library(void) { return &library; }

typedef struct {
    yaml_parser_t parser;
    yaml_event_t event;
} parsing;

void *yaml_shim_open(const uint8_t *text, long length) {
    parsing *state = calloc(1, sizeof *state);
    if (!state || !LAZY(library, yaml_parser_initialize)(&state->parser)) {
        free(state);
        return 0;
    }
    LAZY(library, yaml_parser_set_input_string)(&state->parser, length ? text : (const uint8_t *)"", length);
    return state;
}

void yaml_shim_close(void *parser) {
    parsing *state = parser;
    LAZY(library, yaml_event_delete)(&state->event);
    LAZY(library, yaml_parser_delete)(&state->parser);
    free(state);
}

yaml_shim_event yaml_shim_next(void *parser) {
    parsing *state = parser;
    yaml_event_t *event = &state->event;
    for (;;) {
        LAZY(library, yaml_event_delete)(event);
        if (!LAZY(library, yaml_parser_parse)(&state->parser, event)) return (yaml_shim_event){.kind = YAMLKindError};
        switch (event->type) {
        case YAML_SCALAR_EVENT:
            return (yaml_shim_event){YAMLKindScalar, event->data.scalar.value, event->data.scalar.length,
                                     event->data.scalar.anchor, event->data.scalar.style == YAML_PLAIN_SCALAR_STYLE};
        case YAML_ALIAS_EVENT:
            return (yaml_shim_event){.kind = YAMLKindAlias, .anchor = event->data.alias.anchor};
        case YAML_SEQUENCE_START_EVENT:
            return (yaml_shim_event){.kind = YAMLKindList, .anchor = event->data.sequence_start.anchor};
        case YAML_MAPPING_START_EVENT:
            return (yaml_shim_event){.kind = YAMLKindMap, .anchor = event->data.mapping_start.anchor};
        case YAML_SEQUENCE_END_EVENT:
        case YAML_MAPPING_END_EVENT:
            return (yaml_shim_event){.kind = YAMLKindClose};
        case YAML_STREAM_END_EVENT:
        case YAML_NO_EVENT:
            return (yaml_shim_event){.kind = YAMLKindFinished};
        default:
            continue;
        }
    }
}
