// Parses YAML into events through libyaml, which is loaded at the first call.
#pragma once
#include <lazy.h>
#include <stdbool.h>
#include <stdint.h>

lazy_library *yaml_shim_library(void);

typedef enum __attribute__((enum_extensibility(closed))) {
    YAMLKindError,
    YAMLKindFinished,
    YAMLKindScalar,
    YAMLKindAlias,
    YAMLKindList,
    YAMLKindMap,
    YAMLKindClose,
} YAMLKind;

/// Its pointers last until the next event.
typedef struct {
    YAMLKind kind;
    const uint8_t *text;
    long length;
    const uint8_t *anchor;
    bool is_plain;
} yaml_shim_event;

/// `text` must outlast the parser.
void *yaml_shim_open(const uint8_t *text, long length);
void yaml_shim_close(void *parser);
yaml_shim_event yaml_shim_next(void *parser);
