// One HTTP download, by libcurl.
#pragma once
#include <lazy.h>
#include <stdbool.h>
#include <stdint.h>

lazy_library *curl_shim_library(void);

/// Takes the next bytes of the body, or returns false to end the download.
typedef bool (*curl_shim_receiver)(void *context, const uint8_t *bytes, long count);

typedef struct {
    bool is_done;
    /// The server would send only the whole file.
    bool cannot_resume;
    /// The last HTTP status, or zero if there was no answer.
    long status;
    /// libcurl's words for a failure. They are never freed.
    const char *reason;
} curl_shim_result;

/// Fetches the file from `offset` on. `certificates` names a bundle to trust, or is null for the system's.
curl_shim_result curl_shim_get(const char *url, long offset, const char *certificates, curl_shim_receiver receive,
                               void *context);
